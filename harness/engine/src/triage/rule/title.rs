//! A rule as a sentence: what differs, and when.

use std::collections::BTreeSet;

use timeproof_kit::outcome::{INPUT_OUT_OF_RANGE, Kind, NO_REASON};
use timeproof_kit::shape::Shape;

use super::{Condition, Feature, Measure, READ, Test, shape_of, tags_of, write_end};
use crate::catalog::Op;
use crate::triage::cause::Cause;
use crate::triage::manner::{LATER_PARTS, OF_OFFSETS};
use crate::types::tags::{EXPLAINED, OUTSIDE_RANGE, OwnTag, REMOVED, Tags};

/// The title of a cause, for sides of these names and a catalog with these `own_tags`.
pub fn title(cause: &Cause, [ours, theirs]: [&str; 2], own_tags: &[OwnTag]) -> String {
    let (op, manner) = (cause.example.case.op, &cause.manner);
    let (name, often) = (op.name, if cause.is_exact { "" } else { "sometimes " });
    let what = match manner.kinds {
        _ if manner.explained == REMOVED => return format!("{ours} no longer has {name}"),
        _ if manner.explained == OUTSIDE_RANGE => {
            return format!("{ours} and {theirs} do not hold the same years");
        }
        _ if manner.explained != Tags::NONE => format!("{ours} and {theirs} differ in {name}"),
        (Kind::Ok, Kind::Ok) => {
            let values = values(&cause.differs);
            format!("{ours}'s {name} {often}{values} {theirs}'s")
        }
        (Kind::Rejected, Kind::Rejected)
            if manner.what.split_once(" / ").is_none_or(|(a, b)| a == b)
                || cause.differs.len() != 1 =>
        {
            format!("{ours}'s {name} {often}refuses with another error than {theirs}'s")
        }
        (own, other) => {
            let mut messages = manner.what.split(" / ").filter(|_| !cause.is_stray);
            let panics = [own, other].contains(&Kind::Panic);
            let [own, other] = [own, other].map(|kind| {
                let has_message = kind == Kind::Panic || kind == Kind::Rejected && !panics;
                ending(kind, has_message.then(|| messages.next()).flatten().unwrap_or_default())
            });
            format!("{ours}'s {name} {often}{own} where {theirs}'s {other}")
        }
    };
    let tags = tags_of(&cause.conditions);
    let tags = if tags & EXPLAINED == Tags::NONE { tags } else { tags & EXPLAINED };
    let same_feature = cause.conditions.chunk_by(|a, b| a.0 == b.0);
    let phrases = tags.each().map(|tag| tag.phrase(own_tags));
    let (clauses, others): (Vec<_>, Vec<_>) = phrases
        .chain(same_feature.filter_map(|conditions| phrase(op, conditions)))
        .chain(cause.needs_context.then(|| "with certain arguments beside its text".into()))
        .partition(|phrase| phrase.starts_with("when "));
    let when = [others.join(" and "), clauses.join(" and ").replace(" and when ", " and ")];
    let when = when.join(", ");
    let when = when.trim_matches([',', ' ']);
    match when.split_at_checked(1) {
        Some((first, rest)) => format!("{}{rest}, {what}", first.to_uppercase()),
        None => what,
    }
}

/// How the subject's value stands to the reference's, in each of the ways in which a cause `differs`.
fn values(differs: &[String]) -> String {
    let ways = differs.iter().map(|it| it.split_once(": ").unwrap_or((it, "")));
    let ways = ways.map(|(what, by)| (what, by.trim_end_matches(LATER_PARTS)));
    let (whats, amounts): (BTreeSet<_>, BTreeSet<_>) = ways.unzip();
    let amounts = Vec::from_iter(amounts);
    let what = whats.first().filter(|_| whats.len() == 1).unwrap_or(&"value");
    let [more, less] = match *what {
        "date" | "time" | "year" => ["later", "earlier"],
        _ => ["more", "less"],
    };
    let in_words = |by: &&str| match by.split_at_checked(1)? {
        ("+", amount) => Some(format!("{amount} {more}")),
        ("-", amount) => Some(format!("{amount} {less}")),
        _ if amounts == ["more"] => Some(more.into()),
        _ => (amounts == ["less"]).then(|| less.into()),
    };
    let article = if *what == "offset" { "an" } else { "a" };
    match (amounts.iter().map(in_words).collect::<Option<Vec<_>>>(), &amounts[..]) {
        (Some(all), [_, ..]) if whats.len() == 1 => {
            format!("gives {article} {what} that is {} than", all.join(" or "))
        }
        (_, [_, ..]) if amounts.iter().all(|by| OF_OFFSETS.contains(by)) => {
            format!("gives {article} {what} that is {} away from", amounts.join(" or "))
        }
        (_, ["lost"]) => "loses a leap second, unlike".into(),
        (_, ["gained"]) => "gives a leap second, unlike".into(),
        (_, [edit]) if edit.starts_with('`') => {
            format!("writes {}, unlike", edit.replace("``", "nothing"))
        }
        _ => format!("gives another {what} than"),
    }
}

/// What a side does.
fn ending(kind: Kind, message: &str) -> String {
    let verb = match kind {
        Kind::Ok => return "answers".into(),
        Kind::Crash => return "crashes".into(),
        Kind::Timeout => return "hangs".into(),
        Kind::Unsupported => return "gives no answer".into(),
        Kind::Rejected => "refuses",
        Kind::Panic => "panics",
    };
    match message {
        "" | NO_REASON => verb.into(),
        INPUT_OUT_OF_RANGE => "cannot hold the argument".into(),
        message => format!("{verb} (\"{message}\")"),
    }
}

/// For those on how far one date or time is `from` another.
fn apart(op: Op, conditions: &[Condition], [name, from]: [&str; 2]) -> Option<String> {
    let shape = shape_of(Measure::Whole, conditions[0].0.measure(op)?.1.ty.shape);
    let unit = if matches!(shape, Shape::Int(..)) { " d" } else { "" };
    let far = |number: i128| {
        let way = if number < 0 { "before" } else { "after" };
        format!("{}{unit} {way}", write_end(shape, number.abs(), false))
    };
    let place = match *conditions.iter().map(|it| it.1).collect::<Vec<_>>() {
        [Test::AtLeast(0), Test::AtMost(0)] => "the same as".into(),
        [Test::AtLeast(least), Test::AtMost(most)] if least == most => far(least),
        [Test::AtLeast(least @ 0..), Test::AtMost(most)] => {
            format!("from {} to {}", write_end(shape, least, false), far(most))
        }
        [Test::AtLeast(least), Test::AtMost(most)] => {
            format!("from {} to {}", far(least), far(most))
        }
        [Test::AtLeast(0)] => "not before".into(),
        [Test::AtLeast(1)] => "after".into(),
        [Test::AtMost(0)] => "not after".into(),
        [Test::AtMost(-1)] => "before".into(),
        [Test::AtLeast(end @ 0..) | Test::AtMost(end @ ..0)] => format!("at least {}", far(end)),
        [Test::AtLeast(end) | Test::AtMost(end)] => format!("at most {}", far(end)),
        _ => return None,
    };
    Some(format!("when {name} is {place} {from}"))
}

/// For the one or two conditions on a feature that is no tag.
fn phrase(op: Op, conditions: &[Condition]) -> Option<String> {
    let (measure, param) = match &conditions[0].0 {
        Feature::NearMiss => return Some("with text that its format does not print".into()),
        Feature::Word(at, word) => {
            return Some(format!("when {} has {word:?}", op.params[*at].name));
        }
        Feature::Apart(at, from) => {
            return apart(op, conditions, [at, from].map(|&at| op.params[at].name));
        }
        feature => feature.measure(op)?,
    };
    let name = if param.name == READ.name { "the value in the text" } else { param.name };
    let subject = match measure {
        Measure::Whole => name.into(),
        Measure::Utc => format!("{name} in UTC"),
        Measure::OffsetSize => format!("the size of {name}'s offset"),
        Measure::OffsetSecond => format!("the second of {name}'s offset"),
        Measure::Day => format!("the day of the month of {name}"),
        Measure::Ordinal => format!("the day of the year of {name}"),
        Measure::Padding => format!("the count of spaces around {name}"),
        Measure::Digits => format!("the count of digits in a row in {name}"),
        _ => format!("the {} of {name}", &Measure::ALL[measure as usize].1[1..]),
    };
    let shape = shape_of(measure, param.ty.shape);
    let end = |number, is_last| write_end(shape, number, is_last);
    let held = if measure == Measure::Whole { param.ty.shape } else { shape };
    let (first, last) = held.limits().unwrap_or((i128::MIN, i128::MAX));
    let (first, last) = measure.limits().unwrap_or((first, last));
    if matches!(shape, Shape::Choice(_) | Shape::Literal(_)) {
        let met = (first..=last).filter(|&at| conditions.iter().all(|it| it.1.passes(at)));
        let names: Vec<_> = met.map(|at| end(at, false)).collect();
        if names.len() <= 4 || conditions.iter().any(|it| matches!(it.1, Test::Among(_))) {
            return Some(format!("when {subject} is {}", names.join(" or ")));
        }
    }
    let range = match *conditions.iter().map(|it| it.1).collect::<Vec<_>>() {
        [Test::AtLeast(least), Test::AtMost(most)] => match (end(least, false), end(most, true)) {
            (least, most) if least == most => least,
            (least, most) => format!("from {least} to {most}"),
        },
        [Test::AtLeast(only)] if only == last => end(only, false),
        [Test::AtMost(only)] if only == first => end(only, true),
        [Test::AtLeast(least)] => format!("at least {}", end(least, false)),
        [Test::AtMost(most)] => format!("at most {}", end(most, true)),
        _ => return None,
    };
    Some(format!("when {subject} is {range}"))
}
