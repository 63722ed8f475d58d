//! What a correct parser makes of a case's text.

use timeproof_kit::outcome::Kind;
use timeproof_kit::value::{Date, DateTime, Stamp, Text, Time, Value, read};

use crate::catalog::Op;
use crate::types::Type;
use crate::types::text::strftime::print;

/// Whether a case has a format and a text, and the text does not come back when a correct subject parses
/// it and the value is printed again.
pub fn is_near_miss(op: Op, args: &[Value]) -> bool {
    let argument = |wanted: fn(Type) -> bool| {
        args[op.params.iter().position(|param| wanted(param.ty))?].text()
    };
    let (Some(format), Some(text)) =
        (argument(|ty| ty.is_format()), argument(|ty| ty.is_formatted()))
    else {
        return false;
    };
    parsed(op, args).is_none_or(|stamp| {
        let mut printed = Text::default();
        print(format, stamp, &mut printed);
        printed.0 != text.as_bytes()
    })
}

/// The value that it reads, with 1970-01-01, midnight and UTC for the parts that it lacks.
pub fn parsed(op: Op, args: &[Value]) -> Option<Stamp> {
    let usual = op.parses().then(|| op.rules.usual_outcome(args))?;
    let usual = usual.filter(|usual| usual.kind == Kind::Ok)?;
    let value = usual.text.split(' ').next()?;
    let utc = read::datetime(value)
        .or_else(|| Some(DateTime { date: read::date(value)?, time: Time::MIDNIGHT }))
        .or_else(|| Some(DateTime { date: Date::EPOCH, time: read::time(value)? }));
    read::stamp(value).or(utc.map(|utc| Stamp { utc, offset: 0 }))
}
