//! A mismatch as a Rust test, to paste into the subject's crate.

use timeproof_cases::catalog::{Batch, Case, Op, printable_json};
use timeproof_cases::source::Source;
use timeproof_cases::source::seeded::Seed;
use timeproof_cases::types::{DATE, DATE_TIME, DELTA, MONTH, TIME, Type, UTC_OFFSET, WEEKDAY};
use timeproof_engine::report::example;
use timeproof_engine::subject::Subject;
use timeproof_engine::triage::Mismatch;
use timeproof_kit::args::read_value;
use timeproof_kit::outcome::{Kind, Outcome, Outcomes};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, DateTime, SECOND, Time, Value};

use crate::{Operation, core_operation};

/// A test that fails until the subject gives the reference's answer.
///
/// It calls the library itself where the operation is a plain call. Where it is not, or the subject
/// is not shaped like chrono, it replays the case through `timeproof`.
pub fn rust_test(mismatch: &Mismatch, subject: &Subject) -> String {
    let is_crate = subject.greeting.dialect.as_deref() == Some(super::DIALECT);
    let name = subject.greeting.name.replace('-', "_");
    let direct = identifier(&name).filter(|_| is_crate).and_then(|name| direct(mismatch, name));
    let lines = direct.unwrap_or_else(|| through_timeproof(mismatch, &subject.spec));
    let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    format!(
        "#[test]\n#[allow(deprecated)]\nfn {}_matches_its_reference() {{\n{body}}}",
        mismatch
            .case
            .op
            .name
            .replace(|c: char| !c.is_ascii_alphanumeric(), "_")
            .trim_start_matches(|c: char| c.is_ascii_digit())
    )
}

fn direct(mismatch: &Mismatch, library: &str) -> Option<Vec<String>> {
    let Case { op, args } = &mismatch.case;
    let mut lines = vec![format!("use {library}::*;")];
    for (param, value) in op.params.iter().zip(args) {
        lines.push(format!("let {} = {};", param.name, literal(param.ty, value)?));
    }
    lines.push(assertion(op, &mismatch.theirs)?);
    Some(lines)
}

fn through_timeproof(mismatch: &Mismatch, subject: &str) -> Vec<String> {
    let example = example(mismatch);
    let case = printable_json(
        &serde_json::json!({ "op": example.op, "args": example.args, "expect": example.reference }),
    );
    vec![
        format!("let case = {case:?};"),
        "let mut replay = std::process::Command::new(\"timeproof\");".into(),
        format!("replay.args([\"replay\", case, \"--subject\", {subject:?}]);"),
        "assert!(replay.status().unwrap().success());".into(),
    ]
}

fn assertion(op: Op, expected: &Outcome) -> Option<String> {
    let core = core_operation(op)?;
    let source = core.source.split_whitespace().collect::<Vec<_>>().join(" ");
    let printed = |helper: &str| source.strip_prefix(helper)?.strip_suffix(')');
    let (call, result) = match (printed("display("), printed("debug(")) {
        (Some(value), _) => (format!("{value}.to_string()"), "String"),
        (_, Some(value)) => (format!("format!(\"{{:?}}\", {value})"), "String"),
        _ => (source.clone(), result_type(op, core)?),
    };
    // A lower-case function at the start is one of the bodies' helpers, which the pasted test would lack.
    let start = source.trim_start_matches("display(").trim_start_matches("debug(");
    if start.split('(').next()?.chars().all(|c| c.is_ascii_lowercase() || c == '_')
        || source.contains('|')
    {
        return None;
    }
    let (wrapper, inner) = result
        .split_once('<')
        .filter(|(wrapper, _)| !wrapper.ends_with("DateTime"))
        .unwrap_or(("", result));
    let (to_option, is_wrapped) = match wrapper.rsplit("::").next()? {
        "" => ("", false),
        "Option" => ("", true),
        "Result" => (".ok()", true),
        "LocalResult" => (".single()", true),
        _ => return None,
    };
    Some(match expected.kind {
        Kind::Panic => format!("assert!(std::panic::catch_unwind(|| {call}).is_err());"),
        Kind::Rejected if expected.text == "None" && is_wrapped => {
            format!("assert!({call}{to_option}.is_none());")
        }
        Kind::Rejected if inner.ends_with("ParseError>") => {
            format!(
                "assert_eq!({call}.unwrap_err().kind(), format::ParseErrorKind::{});",
                identifier(&expected.text)?
            )
        }
        Kind::Ok => {
            let (view, value) = expected_value(
                inner.split(['<', ',', '>']).next()?.rsplit("::").next()?,
                &expected.text,
            )?;
            format!(
                "let found = {call}{to_option}{};\n    assert_eq!({view}, {value});",
                if is_wrapped { ".unwrap()" } else { "" }
            )
        }
        _ => return None,
    })
}

/// What to look at in `found`, and what that must be, for a result of the type `name`.
fn expected_value(name: &str, text: &str) -> Option<(&'static str, String)> {
    let of = |ty: Type| literal(ty, &read_value(ty.shape, text)?);
    Some(match name {
        "NaiveDate" => ("found", of(DATE)?),
        "NaiveTime" => ("found", of(TIME)?),
        "NaiveDateTime" => ("found", of(DATE_TIME)?),
        "TimeDelta" => ("found", of(DELTA)?),
        "FixedOffset" => ("found", of(UTC_OFFSET)?),
        "Weekday" => ("found", of(WEEKDAY)?),
        "Month" => ("found", of(MONTH)?),
        "DateTime" => {
            let Value::Stamp(stamp) = read_value(Shape::Stamp, text)? else { return None };
            let view = "(found.naive_utc(), found.offset().fix().local_minus_utc())";
            (view, format!("({}, {})", datetime(stamp.utc), stamp.offset))
        }
        "IsoWeek" => {
            let (year, week) = text.split_once("-W")?;
            (
                "(found.year(), found.week())",
                format!("({}, {})", year.parse::<i32>().ok()?, week.parse::<u32>().ok()?),
            )
        }
        "String" | "&str" | "bool" | "u8" | "u32" | "i32" | "i64" => {
            ("found.to_string()", format!("{text:?}"))
        }
        _ => return None,
    })
}

/// The type that the core's body gives, seen on the first draw that does not panic.
fn result_type(op: Op, core: &Operation) -> Option<&'static str> {
    let (mut batch, mut outcomes) = (Batch::new(op), Outcomes::default());
    Source::Draws(Seed::DEFAULT).fill(op, 0..32, &mut batch);
    outcomes.answer(core.body, (0..batch.len()).map(|position| batch.args(position)));
    outcomes.result_type()
}

/// An expression for a value, in chrono's oldest calls.
fn literal(ty: Type, value: &Value) -> Option<String> {
    let offset = |seconds| format!("FixedOffset::east_opt({seconds}).unwrap()");
    Some(match (ty.name, ty.shape, value) {
        (_, _, Value::Date(fields)) => date(*fields),
        (_, _, Value::Time(fields)) => time(*fields),
        ("Instant", _, Value::DateTime(utc)) => {
            format!("Utc.from_utc_datetime(&{})", datetime(*utc))
        }
        (_, _, Value::DateTime(fields)) => datetime(*fields),
        (_, _, Value::Stamp(stamp)) => format!(
            "{}.from_utc_datetime(&{})",
            offset(i128::from(stamp.offset)),
            datetime(stamp.utc)
        ),
        (_, _, Value::Text(text)) => format!("{text:?}"),
        ("UtcOffset", _, Value::Int(seconds)) => offset(*seconds),
        ("Delta", _, Value::Int(nanos)) => format!(
            "Duration::seconds({}) + Duration::nanoseconds({})",
            nanos / SECOND,
            nanos % SECOND
        ),
        ("StdDuration", _, Value::Int(nanos)) => {
            format!("std::time::Duration::new({}, {})", nanos / SECOND, nanos % SECOND)
        }
        ("Days" | "Months", _, Value::Int(count)) => format!("{ty:?}::new({count})"),
        ("Weekday" | "Month" | "SecondsFormat", Shape::Choice(names), Value::Int(position)) => {
            format!("{ty:?}::{}", names[*position as usize])
        }
        ("Byte", _, Value::Int(number)) => format!("{number}_u8"),
        (_, Shape::Int(..), Value::Int(number)) => number.to_string(),
        (_, Shape::Bool, Value::Int(truth)) => (*truth != 0).to_string(),
        _ => return None,
    })
}

fn date(Date { year, month, day }: Date) -> String {
    format!("NaiveDate::from_ymd_opt({year}, {month}, {day}).unwrap()")
}

fn time(time: Time) -> String {
    let (hour, minute, second) = time.hms();
    let fraction = if time.nano == 0 {
        String::new()
    } else {
        format!(".with_nanosecond({}).unwrap()", time.nano)
    };
    format!("NaiveTime::from_hms_opt({hour}, {minute}, {second}).unwrap(){fraction}")
}

fn datetime(fields: DateTime) -> String {
    format!("{}.and_time({})", date(fields.date), time(fields.time))
}

/// A subject's text goes into code only as a string literal, or as a checked word.
fn identifier(text: &str) -> Option<&str> {
    let is_word = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (is_word && text.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(text)
}
