//! Functions over chrono's types.

use chrono::{DateTime, Datelike, Days, NaiveDate, TimeDelta, TimeZone, Utc, Weekday};

mod private {
    use super::*;

    /// The last day of the month.
    pub fn month_end(date: NaiveDate) -> Option<NaiveDate> {
        (28..=31).rev().find_map(|day| date.with_day(day))
    }
}
pub use private::*;

pub fn due(start: &NaiveDate, days: u32) -> Option<NaiveDate> {
    start.checked_add_days(Days::new(days.into()))
}

pub fn elapsed(from: DateTime<Utc>, to: DateTime<Utc>) -> Option<TimeDelta> {
    Some(to - from)
}

pub fn local_day<Tz: TimeZone>(at: &DateTime<Tz>) -> (u32, Weekday) {
    (at.day(), at.weekday())
}

pub fn week_from(start: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    start.iter_days().take(7)
}
