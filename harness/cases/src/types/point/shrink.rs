//! Simpler points: dates toward 1970, times toward midnight, and offsets toward zero.

use timeproof_kit::value::{DAY, Date, DateTime, Stamp, Time, Value};

use super::EPOCH;
use crate::types::UTC_OFFSET;
use crate::types::number::shrink::{candidates, halving};

/// Points of the same kind that may be simpler, the boldest first.
pub fn near(point: &Value) -> Vec<Value> {
    match point {
        Value::Date(date) => dates(*date).map(Value::Date).collect(),
        Value::Time(time) => times(*time).map(Value::Time).collect(),
        Value::DateTime(at) => datetimes(*at).map(Value::DateTime).collect(),
        Value::Stamp(stamp) => stamps(*stamp).map(Value::Stamp).collect(),
        Value::Int(_) | Value::Text(_) => Vec::new(),
    }
}

/// A value after `change`, if it lies on the calendar.
pub fn moved(value: &Value, change: &dyn Fn(DateTime) -> DateTime) -> Value {
    match *value {
        Value::Date(date) => Value::Date(change(DateTime { date, ..EPOCH }).date),
        Value::DateTime(at) => Value::DateTime(change(at)),
        Value::Stamp(stamp) => Value::Stamp(Stamp { utc: change(stamp.utc), ..stamp }),
        _ => value.clone(),
    }
}

/// The calendar repeats after 400 years and nearly so after 28, so most faults survive such steps.
pub fn years(year: i32) -> impl Iterator<Item = i32> {
    let steps =
        [400, 100, 28, 4, 1].into_iter().flat_map(move |unit| halving(year.into(), 1970, unit));
    (1970..1998).chain([2000, 2100, 1969, 1900, 0, -1, 10_000]).chain(steps.map(|year| year as i32))
}

/// Dates that may be simpler.
pub fn dates(date: Date) -> impl Iterator<Item = Date> {
    let Date { year, month, day } = date;
    let in_other_years = years(year).map(move |year| Date::clamped(year, month, day));
    let in_other_months = (1..=12).map(move |month| Date::clamped(year, month, day));
    let ends = [(1, 1), (12, 31), (month, 1), (month, 31)]
        .map(|(month, day)| Date::clamped(year, month, day));
    let by_days = [7, 1].into_iter().flat_map(move |unit| halving(date.days().into(), 0, unit));
    let same_weekday = Date::from_days(date.days().rem_euclid(7));
    [same_weekday]
        .into_iter()
        .chain(in_other_years)
        .chain(ends)
        .chain(in_other_months)
        .chain(by_days.map(|days| Date::from_days(days as i64)))
}

/// Times that may be simpler.
pub fn times(time: Time) -> impl Iterator<Item = Time> {
    let Time { second, nano } = time;
    let leap = nano - nano % 1_000_000_000;
    let nanos = [
        0,
        leap,
        nano - leap,
        leap + 1,
        leap + nano % 1000,
        nano - nano % 1000,
        nano - nano % 1_000_000,
    ];
    let nanos =
        nanos.into_iter().chain(halving(nano.into(), leap.into(), 1).map(|nano| nano as u32));
    let seconds = [0, second % 60, second % 3600, second - second % 60, second - second % 3600];
    let halves = [3600, 60, 1].into_iter().flat_map(move |unit| halving(second.into(), 0, unit));
    let seconds = seconds.into_iter().chain(halves.map(|second| second as u32));
    // A leap second stays after second 59 if it was there: elsewhere it is a rarer thing.
    let seconds = seconds.filter(move |other| leap == 0 || second % 60 != 59 || other % 60 == 59);
    seconds
        .map(move |second| Time { second, nano })
        .chain(nanos.map(move |nano| Time { second, nano }))
}

fn datetimes(at: DateTime) -> impl Iterator<Item = DateTime> {
    let on_other_days =
        [Date::EPOCH].into_iter().chain(dates(at.date)).map(move |date| DateTime { date, ..at });
    let at_other_times =
        times(at.time).chain([Time::LAST]).map(move |time| DateTime { time, ..at });
    let within_days =
        halving(at.nanos(), 0, 1).filter(move |nanos| (nanos - at.nanos()).abs() < 2 * DAY);
    on_other_days.chain(at_other_times).chain(within_days.map(DateTime::from_nanos))
}

fn stamps(stamp: Stamp) -> impl Iterator<Item = Stamp> {
    let offsets = [0]
        .into_iter()
        .chain(candidates(UTC_OFFSET, stamp.offset.into()))
        .map(|offset| offset as i32);
    let at_other_offsets = offsets.flat_map(move |offset| {
        [Stamp { offset, ..stamp }, Stamp::from_local(stamp.local(), offset)]
    });
    let by_utc = datetimes(stamp.utc).map(move |utc| Stamp { utc, ..stamp });
    let by_local = datetimes(stamp.local()).filter(move |_| stamp.offset != 0);
    at_other_offsets
        .chain(by_utc)
        .chain(by_local.map(move |local| Stamp::from_local(local, stamp.offset)))
}
