//! The remedies for a move to time.

#[allow(clippy::duplicate_mod, reason = "the same remedies, for another library")]
#[path = "shared.rs"]
mod shared;

use time::format_description::parse_borrowed;
use time::{
    Date, Month, OffsetDateTime, OffsetDateTime as Stamp, PlainDateTime, PlainDateTime as DateTime,
    SignedDuration as Delta, Time, UtcDateTime as Instant, UtcOffset, Weekday,
};

use super::rewrite::time_description;
use super::{Remedy, remedies};
use crate::compat;

/// Those for one operation are in the order in which they are tried, the simplest first.
pub fn all() -> Vec<Remedy> {
    [with_formats(), others(), shared::all()].into_iter().flatten().collect()
}

fn with_formats() -> Vec<Remedy> {
    remedies! {
        "date.format" (format: &str, date: Date) with time_description => _:
            date.format(&parse_borrowed::<2>(format).unwrap());
        "time.format" (format: &str, time: Time) with time_description => _:
            time.format(&parse_borrowed::<2>(format).unwrap());
        "datetime.format" (format: &str, datetime: DateTime) with time_description => _:
            datetime.format(&parse_borrowed::<2>(format).unwrap());
        "format.format" (format: &str, stamp: Stamp) with time_description => _:
            stamp.format(&parse_borrowed::<2>(format).unwrap());
        "format.utc_format" (format: &str, instant: Instant) with time_description => _:
            instant.format(&parse_borrowed::<2>(format).unwrap());
        "date.parse_from_str" (format: &str, text: &str) with time_description => _:
            Date::parse(text, &parse_borrowed::<2>(format).unwrap());
        "time.parse_from_str" (format: &str, text: &str) with time_description => _:
            Time::parse(text, &parse_borrowed::<2>(format).unwrap());
        "datetime.parse_from_str" (format: &str, text: &str) with time_description => _:
            PlainDateTime::parse(text, &parse_borrowed::<2>(format).unwrap());
        "parse.parse_from_str" (format: &str, text: &str) with time_description => _:
            OffsetDateTime::parse(text, &parse_borrowed::<2>(format).unwrap());
    }
}

fn others() -> Vec<Remedy> {
    remedies! {
        "month.discriminant" (month: Month) => _: u8::from(month) - 1;
        "month.from_str" (text: &str) => _: compat::parse_month(text).map(Month::try_from);
        "weekday.to_string" | "weekday.debug" (weekday: Weekday) => _:
            weekday.to_string()[..3].to_owned();
        "weekday.from_str" (text: &str) => _:
            compat::parse_weekday(text).map(|days| Weekday::Monday.nth_next(days));

        "offset.east_opt" (seconds: i32) => _:
            UtcOffset::from_whole_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400);
        "offset.west_opt" (seconds: i32) => _:
            UtcOffset::from_whole_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400).map(|east| -east);
        "offset.east" (seconds: i32) => _:
            UtcOffset::from_whole_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400).unwrap();
        "offset.west" (seconds: i32) => _:
            -UtcOffset::from_whole_seconds(seconds).ok().filter(|_| seconds.abs() < 86_400).unwrap();
        "offset.fixed_to_string" | "offset.fixed_debug" (offset: UtcOffset) => _:
            compat::display_offset(offset.whole_seconds());
        "offset.fixed_from_str" (text: &str) => _:
            compat::parse_offset(text).map(UtcOffset::from_whole_seconds);
    }
}
