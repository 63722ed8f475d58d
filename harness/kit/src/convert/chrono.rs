//! Values as chrono's types.

use chrono::{
    DateTime, Days, FixedOffset, Month, Months, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta,
    Timelike, Utc, Weekday,
};

use super::from_value;
use crate::value::{self, SECOND, Value};

from_value! {
    NaiveDate: Value::Date(fields) => date(fields);
    NaiveTime: Value::Time(fields) => time(fields);
    NaiveDateTime: Value::DateTime(fields) => datetime(fields);
    DateTime<Utc>: Value::DateTime(utc) => Some(datetime(utc)?.and_utc());
    DateTime<FixedOffset>:
        Value::Stamp(stamp) => seen_at(stamp.utc, stamp.offset),
        Value::DateTime(utc) => seen_at(utc, 0);
    FixedOffset: Value::Int(seconds) => FixedOffset::east_opt(seconds.try_into().ok()?);
    TimeDelta: Value::Int(nanos) => delta(nanos);
    Days: Value::Int(count) => Some(Days::new(count.try_into().ok()?));
    Months: Value::Int(count) => Some(Months::new(count.try_into().ok()?));
    Weekday: Value::Int(position) => Weekday::try_from(u8::try_from(position).ok()?).ok();
    Month: Value::Int(position) => Month::try_from(u8::try_from(position + 1).ok()?).ok();
}

fn date(fields: value::Date) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(fields.year, fields.month.into(), fields.day.into())
}

fn time(fields: value::Time) -> Option<NaiveTime> {
    NaiveTime::from_num_seconds_from_midnight_opt(fields.second, 0)?.with_nanosecond(fields.nano)
}

fn datetime(fields: value::DateTime) -> Option<NaiveDateTime> {
    Some(date(fields.date)?.and_time(time(fields.time)?))
}

fn seen_at(utc: value::DateTime, offset: i32) -> Option<DateTime<FixedOffset>> {
    Some(datetime(utc)?.and_utc().with_timezone(&FixedOffset::east_opt(offset)?))
}

fn delta(nanos: i128) -> Option<TimeDelta> {
    TimeDelta::new(nanos.div_euclid(SECOND).try_into().ok()?, nanos.rem_euclid(SECOND) as u32)
}
