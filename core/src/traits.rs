//! The calendar and clock fields that several types share.

use crate::units::{SECS_PER_HOUR, SECS_PER_MINUTE};
use crate::{IsoWeek, Weekday, gregorian};

/// Reads and replaces the fields of a date.
///
/// Each `with_` method gives `None` if the result does not exist, or has no single meaning in the
/// value's time zone.
///
/// ```
/// use timeproof_core::{Datelike, NaiveDate};
///
/// let leap_day = NaiveDate::from_ymd_opt(2028, 2, 29).unwrap();
/// assert_eq!((leap_day.quarter(), leap_day.ordinal()), (1, 60));
/// assert_eq!(leap_day.with_year(2029), None);
/// ```
pub trait Datelike: Sized {
    /// The year, where 0 is 1 BCE.
    fn year(&self) -> i32;

    /// The same month and day in another year.
    fn with_year(&self, year: i32) -> Option<Self>;

    /// Whether the year is in the common era, and its number from 1 within its era.
    #[inline]
    fn year_ce(&self) -> (bool, u32) {
        match self.year() {
            year @ 1.. => (true, year as u32),
            year => (false, year.unsigned_abs() + 1),
        }
    }

    /// The month, 1 to 12.
    fn month(&self) -> u32;

    /// The same day in another month, counted from 1.
    fn with_month(&self, month: u32) -> Option<Self>;

    /// The month, 0 to 11.
    fn month0(&self) -> u32;

    /// The same day in another month, counted from 0.
    fn with_month0(&self, month0: u32) -> Option<Self>;

    /// The quarter, 1 to 4.
    #[inline]
    fn quarter(&self) -> u32 {
        self.month().div_ceil(3)
    }

    /// The length of the date's month in days.
    #[inline]
    fn num_days_in_month(&self) -> u8 {
        gregorian::days_in_month(self.year(), self.month()) as u8
    }

    /// The day of the month, 1 to 31.
    fn day(&self) -> u32;

    /// Another day of the same month, counted from 1.
    fn with_day(&self, day: u32) -> Option<Self>;

    /// The day of the month, 0 to 30.
    fn day0(&self) -> u32;

    /// Another day of the same month, counted from 0.
    fn with_day0(&self, day0: u32) -> Option<Self>;

    /// The day of the year, 1 to 366.
    fn ordinal(&self) -> u32;

    /// Another day of the same year, counted from 1.
    fn with_ordinal(&self, ordinal: u32) -> Option<Self>;

    /// The day of the year, 0 to 365.
    fn ordinal0(&self) -> u32;

    /// Another day of the same year, counted from 0.
    fn with_ordinal0(&self, ordinal0: u32) -> Option<Self>;

    /// The day of the week.
    fn weekday(&self) -> Weekday;

    /// The ISO 8601 week that holds the date.
    fn iso_week(&self) -> IsoWeek;

    /// The date's place in a count where 0001-01-01 is day 1.
    #[inline]
    fn num_days_from_ce(&self) -> i32 {
        // Not a day number: a user's type may have years that those don't reach.
        let years = i64::from(self.year()) - 1;
        let leap_days = years.div_euclid(4) - years.div_euclid(100) + years.div_euclid(400);
        (365 * years + leap_days + i64::from(self.ordinal())) as i32
    }
}

/// Reads and replaces the fields of a time of day.
///
/// Each `with_` method gives `None` if the field is out of range, or the result has no single
/// meaning in the value's time zone.
///
/// ```
/// use timeproof_core::{NaiveTime, Timelike};
///
/// let tea = NaiveTime::from_hms_opt(16, 45, 0).unwrap();
/// assert_eq!(tea.hour12(), (true, 4));
/// assert_eq!(tea.with_minute(60), None);
/// ```
pub trait Timelike: Sized {
    /// The hour, 0 to 23.
    fn hour(&self) -> u32;

    /// The same time with another hour.
    fn with_hour(&self, hour: u32) -> Option<Self>;

    /// Whether it is noon or later, and the hour on a clock face, 1 to 12.
    #[inline]
    fn hour12(&self) -> (bool, u32) {
        let hour = self.hour();
        (hour >= 12, if hour.is_multiple_of(12) { 12 } else { hour % 12 })
    }

    /// The minute, 0 to 59.
    fn minute(&self) -> u32;

    /// The same time with another minute.
    fn with_minute(&self, min: u32) -> Option<Self>;

    /// The second, 0 to 59. A leap second shows in [`nanosecond`](Self::nanosecond) instead.
    fn second(&self) -> u32;

    /// The same time with another second, 0 to 59.
    fn with_second(&self, sec: u32) -> Option<Self>;

    /// The nanoseconds past the second: a billion or more during a leap second.
    fn nanosecond(&self) -> u32;

    /// The same time with other nanoseconds, below two billion.
    fn with_nanosecond(&self, nano: u32) -> Option<Self>;

    /// The clock's reading as seconds, 0 to 86,399.
    #[inline]
    fn num_seconds_from_midnight(&self) -> u32 {
        self.hour() * SECS_PER_HOUR + self.minute() * SECS_PER_MINUTE + self.second()
    }
}
