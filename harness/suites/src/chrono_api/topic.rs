//! What a difference between libraries of two dialects is about, as a migration guide would say it.
//!
//! Such libraries differ by design, and one design shows in many functions. A cause has at most one
//! topic, so that no chain of likenesses can join two that are unrelated.

use timeproof_engine::catalog::{Case, Op};
use timeproof_engine::triage::cause::Cause;
use timeproof_engine::triage::symptom::{Field, Symptom, is_text, parses, words};
use timeproof_engine::triage::{Mismatch, repeats_a_field};
use timeproof_engine::types::tags::*;
use timeproof_engine::types::{DELTA, text};
use timeproof_kit::outcome::{INPUT_OUT_OF_RANGE, Kind, Outcome};
use timeproof_kit::shape::MAX_DELTA;
use timeproof_kit::value::read;

use super::types::{self, DEBUG_FLAG, PRECISION_FLAG};
use crate::tag;

/// Whether the subject has a value, and whether the reference has.
type Answered = (bool, bool);

/// Causes with one topic are one finding. The engine compares topics by their `Debug`.
#[derive(Debug)]
pub enum Topic {
    /// A side cannot hold an argument with these tags.
    Unheld(Tags),
    /// A side holds longer durations.
    LongDurations,
    /// A side resolves a local time in a gap or a fold, where the other gives up.
    Ambiguity(Answered),
    /// A suite treats this place in a zone's history differently.
    Transition(&'static str, Tags),
    /// A suite refuses with a message that begins alike.
    Reason(Answered, &'static str, Vec<String>),
    /// A function refuses, on any type.
    Function(Answered, &'static str),
    /// A count since 1970 rounds a fraction of a second before then another way.
    BeforeEpoch,
    /// A constant, on any type.
    Constant(&'static str),

    /// A type's own text: that for people, or that of serde.
    TextOf(String, bool),
    /// The text of any value with these tags.
    TextWith(Tags),
    /// The width flag of `format!`.
    Width,
    /// What a specifier prints.
    Specifier(Tags),
    /// A specifier is printed as it stands.
    Verbatim,
    /// Specifiers, for a year before 0.
    NegativeYears,
    /// A side refuses some formats themselves.
    BadFormat(Answered),

    /// A field is parsed differently under these specifiers.
    Parsed(Field, Tags),
    /// A field that a format gives twice is settled differently.
    Repeated,
    /// A side refuses what a grammar prints.
    WellFormed(Answered, &'static str),
    /// A side refuses another spelling of a specifier's text.
    Spelling(Answered),
    /// A side refuses other text of a grammar, perhaps for a telling reason.
    NearMiss(Answered, &'static str, Option<&'static str>),
}

/// The topic of a cause, unless it is to be joined as between libraries of one dialect.
pub fn topic(cause: &Cause, all: &[&Cause]) -> Option<Topic> {
    let Mismatch { case, ours, theirs } = &cause.example;
    let answered = (ours.kind == Kind::Ok, theirs.kind == Kind::Ok);
    let either = |test: fn(&Outcome) -> bool| test(ours) || test(theirs);
    let is_bug = either(|it| it.kind.is_fatal() || it.as_ref().is_overflow())
        || cause.has_text() && either(|it| it.kind == Kind::Panic);
    if !cause.is_across_dialects || is_bug {
        return None;
    }
    let is_refused = answered != (true, true);
    let refuses_leap_second = answered.0 != answered.1
        && either(|it| it.kind == Kind::Ok && is_leap_second(&it.text))
        && !parses(case.op);
    let is_unheld = either(|it| it.text == INPUT_OUT_OF_RANGE);
    if refuses_leap_second || is_unheld && Tags::of(case.op, &case.args).contains(LEAP_SECOND) {
        Some(Topic::Unheld(LEAP_SECOND))
    } else if is_unheld {
        Some(Topic::Unheld(cause.tags.essential().without(ANY_SPECIFIER)))
    } else if either(is_long_duration) && (is_refused || case.args.is_empty()) {
        Some(Topic::LongDurations)
    } else if parses(case.op) {
        Some(of_parsing(cause, answered))
    } else if rounds_before_epoch(cause) {
        Some(Topic::BeforeEpoch)
    } else if cause.has_text() {
        Some(if is_refused { Topic::BadFormat(answered) } else { of_format(cause) })
    } else if let Some(place) = place_in_zone(cause) {
        Some(Topic::Transition(case.op.suite(), place))
    } else if is_refused {
        of_refusal(cause, answered)
    } else if prints(case.op) {
        Some(of_own_text(cause, all))
    } else {
        case.args.is_empty().then(|| Topic::Constant(&case.op.name[case.op.suite().len()..]))
    }
}

/// Whether both answers are counts, which differ for a fraction of a second before 1970.
fn rounds_before_epoch(cause: &Cause) -> bool {
    let Mismatch { case, ours, theirs } = &cause.example;
    cause.tags.contains(FRACTION)
        && Tags::of(case.op, &case.args).contains(BEFORE_1970)
        && [ours, theirs].iter().all(|it| it.kind == Kind::Ok && it.text.parse::<i128>().is_ok())
}

/// Where in a zone's history a cause lies. The very second of any change is one place.
fn place_in_zone(cause: &Cause) -> Option<Tags> {
    let Case { op, args } = &cause.example.case;
    let at_a_change = GAP_START | FOLD_END | AT_RENAME;
    let places = [
        if cause.tags & at_a_change == Tags::NONE { Tags::NONE } else { at_a_change },
        cause.tags & (TRANSITIONS | ONE_MONTH_RULE),
        Tags::of(op, args) & RULE_BEGINS,
    ];
    places.into_iter().find(|&place| place != Tags::NONE)
}

fn of_refusal(cause: &Cause, answered: Answered) -> Option<Topic> {
    let Mismatch { case: Case { op, .. }, ours, theirs } = &cause.example;
    let reason = words(ours.as_ref()).chain(words(theirs.as_ref())).filter(|&word| word != "None");
    let reason: Vec<_> = reason.take(2).map(String::from).collect();
    Some(if op.takes(|ty| ty.is_zone()) {
        return None;
    } else if op.name.starts_with("offset.shift_") {
        Topic::Ambiguity(answered)
    } else if cause.tags.contains(OFFSET_LONG) && answered.0 {
        Topic::Unheld(OFFSET_LONG)
    } else if reason.is_empty() || [ours.kind, theirs.kind].contains(&Kind::Panic) {
        Topic::Function(answered, &op.family)
    } else {
        Topic::Reason(answered, op.suite(), reason)
    })
}

fn of_own_text(cause: &Cause, all: &[&Cause]) -> Topic {
    let op = cause.example.case.op;
    let ty = op.params.first().map(|param| param.ty);
    let tags = cause.tags.essential().without(tag(DEBUG_FLAG) | OFFSET);
    let differs_anyway =
        all.iter().any(|other| other.example.case.op == op && other.is_everywhere());
    if tags.contains(tag(PRECISION_FLAG)) {
        Topic::TextWith(tag(PRECISION_FLAG))
    } else if tags.contains(OFFSET_SECONDS) && !differs_anyway {
        Topic::TextWith(OFFSET_SECONDS)
    } else if tags != Tags::NONE && ty != Some(DELTA) {
        Topic::TextWith(tags)
    } else if op.name.ends_with("padded") && !differs_anyway {
        Topic::Width
    } else if op.name.starts_with("format.to_") {
        Topic::TextOf(op.name.trim_end_matches("_opts").into(), false)
    } else {
        Topic::TextOf(format!("{ty:?}"), op.suite() == "serde")
    }
}

fn of_format(cause: &Cause) -> Topic {
    let Mismatch { ours, theirs, .. } = &cause.example;
    if ours.text.contains('%') != theirs.text.contains('%') {
        Topic::Verbatim
    } else if cause.tags & (YEAR_NEGATIVE | WEEK_YEAR_ODD) != Tags::NONE {
        Topic::NegativeYears
    } else if cause.tags.contains(OFFSET_SECONDS) {
        Topic::TextWith(OFFSET_SECONDS)
    } else if cause.tags.contains(PADDING_FLAG) {
        Topic::TextWith(PADDING_FLAG)
    } else {
        Topic::Specifier(cause.tags & ANY_SPECIFIER)
    }
}

fn of_parsing(cause: &Cause, answered: Answered) -> Topic {
    let Mismatch { case, ours, theirs } = &cause.example;
    let specifiers = cause.plain.map_or(Tags::NONE, |plain| plain.specifiers);
    let says = |kind: &str| ours.text == kind || theirs.text == kind;
    match Symptom::of(&cause.example) {
        Symptom::Parsed(field @ (Field::LeapSecond | Field::Other)) => {
            Topic::Parsed(field, Tags::NONE)
        }
        Symptom::Parsed(_) if repeats_a_field(case) => Topic::Repeated,
        Symptom::Parsed(field) => Topic::Parsed(field, specifiers),
        _ if cause.plain.is_some_and(|plain| plain.is_well_formed) => {
            Topic::WellFormed(answered, grammar(case.op))
        }
        _ if specifiers.count() == 1 => Topic::Spelling(answered),
        _ if says("BadFormat") => Topic::BadFormat(answered),
        _ => {
            // chrono's other kinds say no more than that the text does not fit.
            let kind = ["Impossible", "NotEnough"].into_iter().find(|kind| says(kind));
            Topic::NearMiss(answered, grammar(case.op), kind)
        }
    }
}

fn grammar(op: Op) -> &'static str {
    let grammars = [
        (text::FORMATTED, "strftime"),
        (text::RFC2822_TEXT, "RFC 2822"),
        (text::WEEKDAY_TEXT, "name"),
        (text::MONTH_TEXT, "name"),
        (types::WeekdayJson, "name"),
        (types::MonthJson, "name"),
        (types::DeltaJson, "duration"),
        (types::TimestampJson, "timestamp"),
    ];
    let last = op.params.iter().map(|param| param.ty).rfind(|&ty| is_text(ty));
    grammars.into_iter().find(|&(ty, _)| Some(ty) == last).map_or("ISO 8601", |(_, name)| name)
}

/// Whether `op` gives a value's own text. A timestamp in JSON is a number.
fn prints(op: Op) -> bool {
    let endings = ["debug", "to_string", "padded", "_serialize"];
    endings.iter().any(|ending| op.name.ends_with(ending)) && !op.name.contains("ts_")
        || op.name.starts_with("format.to_")
}

fn is_leap_second(text: &str) -> bool {
    text.contains(":60") || text.contains("(leap)")
}

fn is_long_duration(outcome: &Outcome) -> bool {
    read::duration(&outcome.text).is_some_and(|nanos| nanos.abs() > MAX_DELTA)
}
