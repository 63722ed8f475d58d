//! The core with faults planted in it, for `scripts/triage_benchmark.py`: `planted FAULT...`.
//!
//! A fault is a canary's name, or `OPERATIONS/WHEN/HOW`, such as `date.ordinal/leap-day/+1`. A `HOW`
//! that changes the arguments stands for a slip in code that the operations share.
//! `planted --canaries` lists the canaries, each with its operation.

use std::io;

use globset::Glob;
use timeproof_engine::catalog::{Case, Op};
use timeproof_engine::types::text::strftime::{SPECIFIERS, Token, tokens};
use timeproof_kit::outcome::{Body, Kind, Outcome, Outcomes};
use timeproof_kit::protocol::Greeting;
use timeproof_kit::serve::serve;
use timeproof_kit::value::{Date, DateTime, Stamp, Time, Value};
use timeproof_suites::{canary, catalog, chrono_api, core_operation, cron};

struct Fault {
    ops: Vec<Op>,
    when: String,
    how: String,
}

fn main() -> io::Result<()> {
    if std::env::args().any(|arg| arg == "--canaries") {
        let usable = canary::all().filter(|it| it.returns());
        usable.for_each(|canary| println!("{} {}", canary.name, canary.faults[0].name));
        return Ok(());
    }
    let (canaries, faults): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|name| name.starts_with("canary:"));
    let canaries = canaries.iter().flat_map(|name| canary::find(name).expect("a canary").faults);
    let (canaries, faults) = (Vec::from_iter(canaries), Vec::from_iter(faults.iter().map(read)));
    let ops = catalog().ops().iter().map(|op| op.name.into()).collect();
    let greeting =
        Greeting { ops, choices: cron::choices(), ..chrono_api::greeting("planted", "1.0") };
    serve(&greeting, io::stdin(), io::stdout(), |request, outcomes| {
        let case = Case::from_request(catalog(), &request.op, &request.args);
        let Case { op, mut args } = case.map_err(|error| error.to_string())?;
        let active = faults.iter().filter(|it| it.ops.contains(&op) && holds(&it.when, &args));
        let active = Vec::from_iter(active);
        active.iter().for_each(|fault| change_argument(&fault.how, &mut args));
        let honest = ask(core_operation(op).expect("it is built in").body, &args);
        let lies = canaries.iter().filter(|it| it.name == op.name).map(|it| ask(it.body, &args));
        let said = lies.into_iter().find(|lie| *lie != honest).unwrap_or(honest);
        let changed = active.iter().fold(said, |said, it| change_answer(&it.how, &args, said));
        outcomes.push(changed.as_ref());
        Ok(())
    })?;
    Ok(())
}

fn read(text: &String) -> Fault {
    let [glob, when, how] = Vec::from_iter(text.split('/'))[..] else { panic!("`{text}`?") };
    let glob = Glob::new(glob).expect("a glob").compile_matcher();
    let ops = catalog().ops().iter().copied().filter(|op| glob.is_match(op.name)).collect();
    Fault { ops, when: when.into(), how: how.into() }
}

fn ask(body: Body, args: &[Value]) -> Outcome {
    let mut outcomes = Outcomes::default();
    outcomes.answer(body, [args].into_iter());
    outcomes.get(0).into()
}

/// Whether the first date, time, offset or number of a case is as `when` says. `&` joins several.
fn holds(when: &str, args: &[Value]) -> bool {
    let date = args.iter().find_map(Value::wall_clock).map(|at| at.date);
    let time = args.iter().find_map(Value::time);
    let offset = args.iter().find_map(|value| match value {
        Value::Stamp(stamp) => Some(i128::from(stamp.offset)),
        _ => None,
    });
    when.split('&').all(|condition| {
        let (name, range) = condition.split_once('=').unwrap_or((condition, ".."));
        let number = match name {
            "always" => Some(0),
            "year" => date.map(|it| it.year.into()),
            "month" => date.map(|it| it.month.into()),
            "day" => date.map(|it| it.day.into()),
            "ordinal" => date.map(|it| it.ordinal().into()),
            "weekday" => date.map(|it| it.weekday().into()),
            "century" => date.map(|it| it.year.rem_euclid(100).into()),
            "remainder" => date.map(|it| it.days().rem_euclid(101).into()),
            "hour" => time.map(|it| it.hms().0.into()),
            "minute" => time.map(|it| it.hms().1.into()),
            "nano" => time.map(|it| it.nano.into()),
            "offset" => offset,
            "offset-seconds" => offset.map(|it| it.abs() % 60),
            "number" => args.iter().find_map(Value::int),
            "has" => return args.iter().filter_map(Value::text).any(|it| it.contains(range)),
            "prints" => return args.iter().filter_map(Value::text).any(|it| prints(it, range)),
            _ => panic!("`{condition}`?"),
        };
        let (least, most) = range.split_once("..").unwrap_or((range, range));
        let range = least.parse().unwrap_or(i128::MIN)..=most.parse().unwrap_or(i128::MAX);
        number.is_some_and(|number| range.contains(&number))
    })
}

/// Whether a format has the specifier of this name, with any flag.
fn prints(format: &str, name: &str) -> bool {
    tokens(format).any(|it| matches!(it.0, Token::Specifier(at, _) if SPECIFIERS[at] == name))
}

fn change_argument(how: &str, args: &mut [Value]) {
    let change = |at: DateTime| match how {
        "day-before" if at.date > Date::MIN => DateTime { date: at.date.plus_days(-1), ..at },
        "week-later" if at.date.year < 9999 => at.plus_seconds(7 * 86_400),
        "second-later" if at.date.year < 9999 => at.plus_seconds(1),
        "no-fraction" => DateTime { time: Time { nano: 0, ..at.time }, ..at },
        _ => at,
    };
    let Some(value) = args.iter_mut().find(|it| it.wall_clock().is_some() || it.time().is_some())
    else {
        return;
    };
    match value {
        Value::Date(date) => *date = change(DateTime { date: *date, time: Time::MIDNIGHT }).date,
        Value::Time(time) => *time = change(DateTime { date: Date::EPOCH, time: *time }).time,
        Value::DateTime(at) => *at = change(*at),
        Value::Stamp(stamp) if how == "whole-minutes" => stamp.offset -= stamp.offset % 60,
        Value::Stamp(stamp) => *stamp = Stamp { utc: change(stamp.utc), ..*stamp },
        _ => {}
    }
}

fn change_answer(how: &str, args: &[Value], said: Outcome) -> Outcome {
    let ordinal = || Some(args.iter().find_map(Value::wall_clock)?.date.ordinal().into());
    match (how, if how == "+ordinal" { ordinal() } else { how.parse::<i128>().ok() }) {
        _ if said.kind != Kind::Ok => said,
        ("refuse", _) => Outcome::new(Kind::Rejected, "None"),
        ("panic", _) => Outcome::new(Kind::Panic, "index out of bounds"),
        ("zero", _) => Outcome::new(Kind::Ok, "0"),
        (_, Some(step)) => {
            // The last number of the answer, in as many digits.
            let end = said.text.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
            let start = said.text[..end].trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let start = if &said.text[..start] == "-" { 0 } else { start };
            let number = said.text[start..end].parse::<i128>().unwrap_or(0) + step;
            let (before, after, width) = (&said.text[..start], &said.text[end..], end - start);
            Outcome::new(Kind::Ok, format!("{before}{number:0width$}{after}"))
        }
        _ => said,
    }
}
