//! Rounding, to a number of one unit.

use jiff::RoundMode::{Ceil, HalfExpand, Trunc};
use jiff::ZonedDateTimeRound;
use jiff::civil::{DateTimeRound, TimeRound};

use super::prelude::*;

answers! {
    "round.duration_round" (stamp: Stamp, span: Delta) =>
        stamp.round(ZonedDateTimeRound::from(increment(span.as_nanos())).mode(HalfExpand));
    "round.duration_trunc" (stamp: Stamp, span: Delta) =>
        stamp.round(ZonedDateTimeRound::from(increment(span.as_nanos())).mode(Trunc));
    "round.duration_round_up" (stamp: Stamp, span: Delta) =>
        stamp.round(ZonedDateTimeRound::from(increment(span.as_nanos())).mode(Ceil));
    "round.datetime_duration_round" (datetime: DateTime, span: Delta) =>
        datetime.round(DateTimeRound::from(increment(span.as_nanos())).mode(HalfExpand));
    "round.datetime_duration_trunc" (datetime: DateTime, span: Delta) =>
        datetime.round(DateTimeRound::from(increment(span.as_nanos())).mode(Trunc));
    "round.datetime_duration_round_up" (datetime: DateTime, span: Delta) =>
        datetime.round(DateTimeRound::from(increment(span.as_nanos())).mode(Ceil));
    "round.round_subsecs" (stamp: Stamp, digits: Digits) => stamp.round(last_digit(digits));
    "round.trunc_subsecs" (stamp: Stamp, digits: Digits) =>
        stamp.round(ZonedDateTimeRound::from(last_digit(digits)).mode(Trunc));
    "round.datetime_round_subsecs" (datetime: DateTime, digits: Digits) =>
        datetime.round(last_digit(digits));
    "round.datetime_trunc_subsecs" (datetime: DateTime, digits: Digits) =>
        datetime.round(DateTimeRound::from(last_digit(digits)).mode(Trunc));
    "round.time_round_subsecs" (time: Time, digits: Digits) => time.round(last_digit(digits));
    "round.time_trunc_subsecs" (time: Time, digits: Digits) =>
        time.round(TimeRound::from(last_digit(digits)).mode(Trunc));
}

/// A span in the largest unit that measures it, as a user would write it.
fn increment(nanos: i128) -> (Unit, i64) {
    let units = [
        (Unit::Day, 86_400 * SECOND),
        (Unit::Hour, 3600 * SECOND),
        (Unit::Minute, 60 * SECOND),
        (Unit::Second, SECOND),
        (Unit::Millisecond, 1_000_000),
        (Unit::Microsecond, 1000),
    ];
    let largest = units.into_iter().find(|(_, size)| nanos % size == 0);
    let (unit, size) = largest.unwrap_or((Unit::Nanosecond, 1));
    (unit, (nanos / size).try_into().unwrap_or(i64::MAX))
}

fn last_digit(digits: u16) -> (Unit, i64) {
    increment(10_i128.pow(9_u32.saturating_sub(digits.into())))
}
