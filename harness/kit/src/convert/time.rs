//! Values as time's types.

use time::{
    Date, Month, OffsetDateTime, PlainDateTime, SignedDuration, Time, UtcDateTime, UtcOffset,
    Weekday,
};

use super::from_value;
use crate::value::{self, Value};

from_value! {
    Date: Value::Date(fields) => date(fields);
    Time: Value::Time(fields) => time(fields);
    PlainDateTime: Value::DateTime(fields) => datetime(fields);
    UtcDateTime: Value::DateTime(utc) => Some(datetime(utc)?.as_utc());
    OffsetDateTime:
        Value::Stamp(fields) => stamp(fields),
        Value::DateTime(utc) => Some(datetime(utc)?.assume_utc());
    UtcOffset: Value::Int(seconds) => UtcOffset::from_whole_seconds(seconds.try_into().ok()?).ok();
    SignedDuration: Value::Int(nanos) => Some(SignedDuration::nanoseconds_i128(nanos));
    Weekday: Value::Int(position) => Some(Weekday::Monday.nth_next(position as u8));
    Month: Value::Int(position) => Some(Month::January.nth_next(position as u8));
}

#[inline]
fn date(fields: value::Date) -> Option<Date> {
    Date::from_calendar_date(fields.year, fields.month.try_into().ok()?, fields.day).ok()
}

#[inline]
fn time(fields: value::Time) -> Option<Time> {
    let (hour, minute, second) = fields.hms();
    Time::from_hms_nano(hour as u8, minute as u8, second as u8, fields.nano).ok()
}

#[inline]
fn datetime(fields: value::DateTime) -> Option<PlainDateTime> {
    Some(date(fields.date)?.with_time(time(fields.time)?))
}

fn stamp(fields: value::Stamp) -> Option<OffsetDateTime> {
    let offset = UtcOffset::from_whole_seconds(fields.offset).ok()?;
    Some(datetime(fields.local())?.assume_offset(offset))
}
