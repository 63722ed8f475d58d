//! The same as `with_chrono.rs`, after a move to jiff.

use jiff::civil::{Date, Weekday};
use jiff::{SignedDuration, Span, Timestamp, ToSpan, ZonedDateTime};

pub fn month_end(day: Date) -> Date {
    day.last_of_month()
}

pub fn due(start: Date, days: i64) -> Result<Date, jiff::Error> {
    start.checked_add(Span::new().try_days(days)?)
}

pub fn elapsed(from: Timestamp, to: Timestamp) -> SignedDuration {
    to.duration_since(from)
}

pub fn local_day(at: &ZonedDateTime) -> (i8, Weekday) {
    (at.day(), at.weekday())
}

pub fn week_from(start: Date) -> Vec<Date> {
    start.series(1.day()).take(7).collect()
}
