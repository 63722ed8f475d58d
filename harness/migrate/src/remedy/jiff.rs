//! The remedies for a move to jiff.

#[allow(clippy::duplicate_mod, reason = "the same remedies, for another library")]
#[path = "shared.rs"]
mod shared;

use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::tz::{AmbiguousOffset, Disambiguation, Offset, OffsetConflict};
use jiff::{
    SignedDuration as Delta, Span, Timestamp as Instant, Unit, ZonedDateTime,
    ZonedDateTime as Stamp,
};
use timeproof_suites::jiff_zone_with_one_change as shift;

use super::rewrite::{jiff_parsing, jiff_printing};
use super::{Remedy, remedies};
use crate::compat;

/// Those for one operation are in the order in which they are tried, the simplest first.
pub fn all() -> Vec<Remedy> {
    [with_formats(), across_a_change(), others(), shared::all()].into_iter().flatten().collect()
}

fn with_formats() -> Vec<Remedy> {
    remedies! {
        "date.format" (format: &str, date: Date) with jiff_printing => _:
            date.strftime(format).to_string();
        "time.format" (format: &str, time: Time) with jiff_printing => _:
            time.strftime(format).to_string();
        "datetime.format" (format: &str, datetime: DateTime) with jiff_printing => _:
            datetime.strftime(format).to_string();
        "format.format" (format: &str, stamp: Stamp) with jiff_printing => _:
            stamp.strftime(format).to_string();
        "format.utc_format" (format: &str, instant: Instant) with jiff_printing => _:
            instant.strftime(format).to_string();
        "date.parse_from_str" (format: &str, text: &str) with jiff_parsing => _:
            Date::strptime(format, text);
        "time.parse_from_str" (format: &str, text: &str) with jiff_parsing => _:
            Time::strptime(format, text);
        "datetime.parse_from_str" (format: &str, text: &str) with jiff_parsing => _:
            DateTime::strptime(format, text);
        "parse.parse_from_str" (format: &str, text: &str) with jiff_parsing => _:
            ZonedDateTime::strptime(format, text);
    }
}

/// Where the clocks skip or repeat a time, chrono gives no value, and jiff picks one.
fn across_a_change() -> Vec<Remedy> {
    remedies! {
        "offset.shift_unwrap" (change: Stamp, after: Offset, local: DateTime)
            where zone = shift(&change, after) => _:
            zone.into_ambiguous_zoned_datetime(local).unambiguous().unwrap();
        "offset.shift_earliest" (change: Stamp, after: Offset, local: DateTime)
            where zone = shift(&change, after) => _:
            Some(zone.into_ambiguous_zoned_datetime(local))
                .filter(|it| !matches!(it.offset(), AmbiguousOffset::Gap { .. }))
                .and_then(|it| it.earlier().ok());
        "offset.shift_latest" (change: Stamp, after: Offset, local: DateTime)
            where zone = shift(&change, after) => _:
            Some(zone.into_ambiguous_zoned_datetime(local))
                .filter(|it| !matches!(it.offset(), AmbiguousOffset::Gap { .. }))
                .and_then(|it| it.later().ok());
        "offset.shift_with_hour" (change: Stamp, after: Offset, instant: Instant, hour: i8)
            where stamp = instant.to_zoned_datetime(shift(&change, after)) => _:
            stamp.with().hour(hour).offset_conflict(OffsetConflict::AlwaysTimeZone)
                .disambiguation(Disambiguation::Reject).build();
        "offset.shift_with_day" (change: Stamp, after: Offset, instant: Instant, day: i8)
            where stamp = instant.to_zoned_datetime(shift(&change, after)) => _:
            stamp.with().day(day).offset_conflict(OffsetConflict::AlwaysTimeZone)
                .disambiguation(Disambiguation::Reject).build();
        "offset.shift_with_year" (change: Stamp, after: Offset, instant: Instant, year: i16)
            where stamp = instant.to_zoned_datetime(shift(&change, after)) => _:
            stamp.with().year(year).offset_conflict(OffsetConflict::AlwaysTimeZone)
                .disambiguation(Disambiguation::Reject).build();
        "offset.shift_checked_add_days" (change: Stamp, after: Offset, instant: Instant, days: i64)
            where stamp = instant.to_zoned_datetime(shift(&change, after)) => _:
            if days == 0 { Some(stamp) } else {
                Span::new().try_days(days).ok().and_then(|by| compat::add_to_clock(&stamp, by))
            };
        "offset.shift_checked_sub_days" (change: Stamp, after: Offset, instant: Instant, days: i64)
            where stamp = instant.to_zoned_datetime(shift(&change, after)) => _:
            Span::new().try_days(days).ok().and_then(|by| compat::add_to_clock(&stamp, -by));
        "offset.shift_checked_add_months" (change: Stamp, after: Offset, instant: Instant, months: i64)
            where stamp = instant.to_zoned_datetime(shift(&change, after)) => _:
            Span::new().try_months(months).ok().and_then(|by| compat::add_to_clock(&stamp, by));
        "offset.shift_checked_sub_months" (change: Stamp, after: Offset, instant: Instant, months: i64)
            where stamp = instant.to_zoned_datetime(shift(&change, after)) => _:
            Span::new().try_months(months).ok().and_then(|by| compat::add_to_clock(&stamp, -by));
    }
}

fn others() -> Vec<Remedy> {
    remedies! {
        "offset.timestamp" (stamp: Stamp) => _:
            stamp.timestamp().as_nanosecond().div_euclid(1_000_000_000);
        "offset.timestamp_millis" (stamp: Stamp) => _:
            stamp.timestamp().as_nanosecond().div_euclid(1_000_000);
        "offset.timestamp_micros" (stamp: Stamp) => _:
            stamp.timestamp().as_nanosecond().div_euclid(1000);
        "offset.timestamp_subsec_millis" (stamp: Stamp) => _: stamp.millisecond();
        "offset.timestamp_subsec_micros" (stamp: Stamp) => _: stamp.subsec_nanosecond() / 1000;
        "offset.timestamp_subsec_nanos" (stamp: Stamp) => _: stamp.subsec_nanosecond();
        "datetime.timestamp" (datetime: DateTime) => _: compat::unix_time(&datetime, 1_000_000_000);
        "datetime.timestamp_millis" (datetime: DateTime) => _: compat::unix_time(&datetime, 1_000_000);
        "datetime.timestamp_micros" (datetime: DateTime) => _: compat::unix_time(&datetime, 1000);
        "datetime.timestamp_subsec_millis" (datetime: DateTime) => _: datetime.millisecond();
        "datetime.timestamp_subsec_micros" (datetime: DateTime) => _:
            datetime.subsec_nanosecond() / 1000;
        "datetime.timestamp_subsec_nanos" (datetime: DateTime) => _: datetime.subsec_nanosecond();

        "date.default" () => _: jiff::civil::date(1970, 1, 1);
        "datetime.default" () => _: jiff::civil::datetime(1970, 1, 1, 0, 0, 0, 0);
        "date.years_since" (date: Date, base: Date) => _:
            (date >= base).then(|| date.since((Unit::Year, base)).unwrap().get_years());
        "date.years_since" (date: Date, base: Date) => _: compat::years_since(&date, &base);
        "weekday.discriminant" (weekday: Weekday) => _: weekday.to_monday_zero_offset();
        "weekday.debug" (weekday: Weekday) => _: format!("{weekday:?}")[..3].to_owned();

        "offset.east_opt" (seconds: i32) => _:
            Offset::from_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400);
        "offset.west_opt" (seconds: i32) => _:
            Offset::from_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400).map(Offset::negate);
        "offset.east" (seconds: i32) => _:
            Offset::from_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400).unwrap();
        "offset.west" (seconds: i32) => _:
            -Offset::from_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400).unwrap();
        "offset.fixed_to_string" | "offset.fixed_debug" (offset: Offset) => _:
            compat::display_offset(offset.seconds());
        "offset.fixed_from_str" (text: &str) => _:
            compat::parse_offset(text).map(Offset::from_seconds);
    }
}
