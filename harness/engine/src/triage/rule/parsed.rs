//! What a correct parser makes of a case's text.

use timeproof_kit::outcome::Kind;
use timeproof_kit::value::{Date, DateTime, Stamp, Text, Time, Value, read};

use crate::catalog::Op;
use crate::types::Role;
use crate::types::text::strftime::print;

/// Whether a case has a format and a text, and the text does not come back when a correct subject parses
/// it and the value is printed again.
pub fn is_near_miss(op: Op, args: &[Value]) -> bool {
    op.takes(|ty| ty.is_formatted())
        && parsed(op, args).and_then(|value| reprinted(op, args, value)).is_none_or(|it| it != args)
}

/// The same, but only where that can be told. An operation may have no format to print, or give
/// fields that are no value yet.
pub fn is_surely_near_miss(op: Op, args: &[Value]) -> bool {
    let is_refused = || op.rules.usual_outcome(args).is_some_and(|it| it.kind != Kind::Ok);
    op.takes(|ty| ty.is_format())
        && is_near_miss(op, args)
        && (parsed(op, args).is_some() || is_refused())
}

/// The same case, with the text that its format or its grammar prints for `value`.
pub fn reprinted(op: Op, args: &[Value], value: Stamp) -> Option<Vec<Value>> {
    let (mut args, mut text) = (args.to_vec(), Text::default());
    let at = op.position(|ty| ty.is_read())?;
    let format = match op.params[at].ty.role {
        Role::Grammar(format) => format,
        _ => args[op.position(|ty| ty.is_format())?].text()?,
    };
    print(format, value, &mut text);
    args[at] = Value::Text(text.as_str().into_owned());
    Some(args)
}

/// The value that it reads, with 1970-01-01, midnight and UTC for the parts that it lacks.
pub fn parsed(op: Op, args: &[Value]) -> Option<Stamp> {
    let usual = op.parses().then(|| op.rules.usual_outcome(args))?;
    let usual = usual.filter(|usual| usual.kind == Kind::Ok)?;
    let value = usual.text.split(' ').next()?;
    let utc = read::datetime(value)
        .or_else(|| Some(DateTime { date: read::date(value)?, time: Time::MIDNIGHT }))
        .or_else(|| Some(DateTime { date: Date::EPOCH, time: read::time(value)? }));
    let midnight = DateTime { date: Date::EPOCH, time: Time::MIDNIGHT };
    let at_offset = || Some(Stamp::from_local(midnight, read::offset(value)?));
    read::stamp(value).or(utc.map(|utc| Stamp { utc, offset: 0 })).or_else(at_offset)
}
