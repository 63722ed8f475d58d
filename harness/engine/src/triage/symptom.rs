//! What a mismatch on text looks like, between libraries of two dialects.
//!
//! Two parsers differ in many ways at once, and a format's tags cannot tell those apart. The field
//! that comes out differently can, and so can the reason that a refusal gives.

use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, DateTime, Time, read};

use super::Mismatch;
use crate::catalog::Op;
use crate::types::Type;

/// How two outcomes of an operation on text differ. Shrinking keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// Both sides print.
    Printed,
    /// Both sides parse, and get another value of this field.
    Parsed(Field),
    /// A side has no value: the kinds of the outcomes, and the words of their messages.
    Refused((Kind, Kind), String),
}

/// The part of two parsed values that tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Field {
    LeapSecond,
    Offset,
    Year,
    Day,
    Clock,
    Fraction,
    /// The text left over, or a value that is no date or time.
    Other,
}

impl Symptom {
    /// The symptom of two outcomes of `op`.
    pub fn between(op: Op, ours: OutcomeRef, theirs: OutcomeRef) -> Symptom {
        match (ours.kind, theirs.kind) {
            (Kind::Ok, Kind::Ok) if !parses(op) => Symptom::Printed,
            (Kind::Ok, Kind::Ok) => Symptom::Parsed(field(ours, theirs)),
            kinds => Symptom::Refused(kinds, words(ours).chain(words(theirs)).collect()),
        }
    }

    /// The symptom of a mismatch.
    pub fn of(mismatch: &Mismatch) -> Symptom {
        Symptom::between(mismatch.case.op, mismatch.ours.as_ref(), mismatch.theirs.as_ref())
    }
}

/// Whether arguments of this type are text to parse, or a format.
pub fn is_text(ty: Type) -> bool {
    ty.shape == Shape::Text && !ty.is_zone()
}

/// Whether `op` takes text to parse, or a format.
pub fn has_text(op: Op) -> bool {
    op.params.iter().any(|param| is_text(param.ty))
}

/// Whether `op` takes text to parse.
pub fn parses(op: Op) -> bool {
    op.params.iter().any(|param| is_text(param.ty) && !param.ty.is_format())
}

/// The words of a refusal or a panic, without the numbers and the input that it quotes.
pub fn words(said: OutcomeRef<'_>) -> impl Iterator<Item = &str> {
    let is_message = matches!(said.kind, Kind::Rejected | Kind::Panic);
    let message = str::from_utf8(said.text).ok().filter(|_| is_message).unwrap_or_default();
    let words = message.split(' ').map(|word| word.trim_end_matches([',', ':']));
    words
        .filter(|word| word.len() > 1 && word.bytes().all(|c| c.is_ascii_alphabetic() || c == b'_'))
}

fn field(ours: OutcomeRef, theirs: OutcomeRef) -> Field {
    let Some(((ours, our_offset), (theirs, their_offset))) = reading(ours).zip(reading(theirs))
    else {
        return Field::Other;
    };
    let differing = [
        (Field::LeapSecond, ours.time.is_leap() != theirs.time.is_leap()),
        (Field::Offset, our_offset != their_offset),
        // A few days' difference may cross New Year.
        (Field::Year, ours.date.days().abs_diff(theirs.date.days()) >= 365),
        (Field::Day, ours.date != theirs.date),
        (Field::Clock, ours.time.second != theirs.time.second),
        (Field::Fraction, ours.time.nano != theirs.time.nano),
    ];
    differing.into_iter().find(|(_, differs)| *differs).map_or(Field::Other, |(field, _)| field)
}

/// The wall clock and the offset of the value that an answer begins with.
fn reading(said: OutcomeRef) -> Option<(DateTime, i32)> {
    let text = str::from_utf8(said.text).ok()?.split(' ').next()?;
    let epoch = DateTime { date: Date::EPOCH, time: Time::MIDNIGHT };
    let clock = read::datetime(text)
        .or_else(|| Some(DateTime { date: read::date(text)?, ..epoch }))
        .or_else(|| Some(DateTime { time: read::time(text)?, ..epoch }));
    clock
        .map(|clock| (clock, 0))
        .or_else(|| read::stamp(text).map(|stamp| (stamp.local(), stamp.offset)))
        .or_else(|| Some((epoch, read::offset(text)?)))
}
