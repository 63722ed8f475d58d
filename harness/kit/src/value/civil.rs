//! Dates and times as plain fields, with the little arithmetic that the harness needs.
//!
//! It is written the long way, apart from any library under test.

use serde::{Deserialize, Serialize};

use super::{DAY, SECOND};

/// A day of the proleptic Gregorian calendar, in any `i32` year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Date {
    /// Year 0 is 1 BCE.
    pub year: i32,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to the month's length.
    pub day: u8,
}

/// A time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Time {
    /// Seconds since midnight, below 86,400.
    pub second: u32,
    /// Below two billion. From one billion on, it lies in a leap second that follows `second`.
    pub nano: u32,
}

/// A date with a time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DateTime {
    /// The day.
    pub date: Date,
    /// The time on that day.
    pub time: Time,
}

/// An instant seen at an offset from UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Stamp {
    /// The instant.
    pub utc: DateTime,
    /// Seconds east of UTC.
    pub offset: i32,
}

const DAYS_IN_400_YEARS: i64 = 146_097;
const DAYS_BEFORE_MONTH: [u16; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/// Whether February of `year` has 29 days.
#[inline]
pub const fn is_leap_year(year: i32) -> bool {
    (year % 4 == 0) & ((year % 100 != 0) | (year % 400 == 0))
}

/// The length of a month, in days.
#[inline]
pub const fn days_in_month(year: i32, month: u8) -> u8 {
    match month {
        2 if is_leap_year(year) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Days from 1970-01-01 to 1 January of `year`.
#[inline]
const fn days_before_year(year: i64) -> i64 {
    let past = year - 1;
    let centuries = past.div_euclid(100);
    past * 365 + (past >> 2) - centuries + (centuries >> 2) - 719_162
}

/// The days in `nanos`, rounded down. A day is a multiple of 2^16 nanoseconds, so most counts need
/// only a division of 64 bits, which is many times quicker.
#[inline]
fn whole_days(nanos: i128) -> i128 {
    match i64::try_from(nanos >> 16) {
        Ok(small) => small.div_euclid((DAY >> 16) as i64).into(),
        Err(_) => nanos.div_euclid(DAY),
    }
}

impl Date {
    /// The first day that is drawn. Few libraries hold an earlier one.
    pub const MIN: Date = Date { year: -262_143, month: 1, day: 1 };
    /// The last day that is drawn.
    pub const MAX: Date = Date { year: 262_142, month: 12, day: 31 };
    /// 1970-01-01.
    pub const EPOCH: Date = Date { year: 1970, month: 1, day: 1 };

    /// The given day, or the month's last if the month is shorter.
    #[inline]
    pub fn clamped(year: i32, month: u8, day: u8) -> Date {
        Date { year, month, day: day.min(days_in_month(year, month)) }
    }

    /// The day of the year, from 1.
    #[inline]
    pub const fn ordinal(self) -> u16 {
        let leap_day = self.month > 2 && is_leap_year(self.year);
        DAYS_BEFORE_MONTH[self.month as usize - 1] + leap_day as u16 + self.day as u16
    }

    /// Days since 1970-01-01.
    #[inline]
    pub const fn days(self) -> i64 {
        days_before_year(self.year as i64) + self.ordinal() as i64 - 1
    }

    /// The date `days` after 1970-01-01, stopping at the ends of the `i32` years.
    #[inline]
    pub fn from_days(days: i64) -> Date {
        let last = days_before_year(i64::from(i32::MAX) + 1) - 1;
        let days = days.clamp(days_before_year(i32::MIN.into()), last);
        let mut year = 1971 + (days * 400).div_euclid(DAYS_IN_400_YEARS);
        while days_before_year(year) > days {
            year -= 1;
        }
        let ordinal = (days - days_before_year(year) + 1) as u16;
        let first_of = |month| Date { year: year as i32, month, day: 1 };
        let guess = (ordinal / 32 + 2).min(12) as u8;
        let first = first_of(guess - u8::from(first_of(guess).ordinal() > ordinal));
        Date { day: (ordinal - first.ordinal() + 1) as u8, ..first }
    }

    /// The next day.
    #[inline]
    pub fn succ(self) -> Date {
        if self.day < 28 || self.day < days_in_month(self.year, self.month) {
            Date { day: self.day + 1, ..self }
        } else {
            self.plus_days(1)
        }
    }

    /// The date `days` later.
    #[inline]
    pub fn plus_days(self, days: i64) -> Date {
        match i64::from(self.day) + days {
            day @ 1..=28 => Date { day: day as u8, ..self },
            _ if days == 0 => self,
            _ => Date::from_days(self.days() + days),
        }
    }

    /// Days since the last Monday.
    #[inline]
    pub fn weekday(self) -> u8 {
        (self.days() + 3).rem_euclid(7) as u8
    }

    /// The ISO 8601 week-year and week: those of the week's Thursday.
    #[inline]
    pub fn iso_week(self) -> (i32, u8) {
        let thursday = self.plus_days(3 - i64::from(self.weekday()));
        (thursday.year, thursday.ordinal().div_ceil(7) as u8)
    }
}

impl Time {
    /// 00:00:00.
    pub const MIDNIGHT: Time = Time { second: 0, nano: 0 };
    /// The last nanosecond of a day without a leap second.
    pub const LAST: Time = Time { second: 86_399, nano: 999_999_999 };

    /// Whether this lies in a leap second.
    #[inline]
    pub fn is_leap(self) -> bool {
        self.nano >= 1_000_000_000
    }

    /// The hour, minute and second. A leap second counts as the second before it.
    #[inline]
    pub fn hms(self) -> (u32, u32, u32) {
        (self.second / 3600, self.second / 60 % 60, self.second % 60)
    }

    /// Nanoseconds since midnight.
    #[inline]
    pub fn nanos(self) -> i128 {
        i128::from(self.second) * SECOND + i128::from(self.nano)
    }

    /// The time that a clock shows `nanos` after some midnight.
    #[inline]
    pub fn from_nanos(nanos: i128) -> Time {
        let of_day = (nanos - whole_days(nanos) * DAY) as u64;
        Time { second: (of_day / 1_000_000_000) as u32, nano: (of_day % 1_000_000_000) as u32 }
    }
}

impl DateTime {
    /// The first instant that is drawn.
    pub const MIN: DateTime = DateTime { date: Date::MIN, time: Time::MIDNIGHT };
    /// The last instant that is drawn, leap seconds aside.
    pub const MAX: DateTime = DateTime { date: Date::MAX, time: Time::LAST };

    /// Whole seconds since 1970-01-01T00:00:00.
    #[inline]
    pub fn seconds(self) -> i64 {
        self.date.days() * 86_400 + i64::from(self.time.second)
    }

    /// The start of the second `seconds` after 1970-01-01T00:00:00.
    #[inline]
    pub fn from_seconds(seconds: i64) -> DateTime {
        let time = Time { second: seconds.rem_euclid(86_400) as u32, nano: 0 };
        DateTime { date: Date::from_days(seconds.div_euclid(86_400)), time }
    }

    /// Nanoseconds since 1970-01-01T00:00:00.
    #[inline]
    pub fn nanos(self) -> i128 {
        i128::from(self.date.days()) * DAY + self.time.nanos()
    }

    /// The reading `nanos` after 1970-01-01T00:00:00.
    #[inline]
    pub fn from_nanos(nanos: i128) -> DateTime {
        let days = whole_days(nanos);
        let date = Date::from_days(days.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
        DateTime { date, time: Time::from_nanos(nanos - days * DAY) }
    }

    /// The reading `seconds` later, with the same fraction: a leap second stays one.
    #[inline]
    pub fn plus_seconds(self, seconds: i64) -> DateTime {
        let second = i64::from(self.time.second) + seconds;
        let time = Time { second: second.rem_euclid(86_400) as u32, ..self.time };
        DateTime { date: self.date.plus_days(second.div_euclid(86_400)), time }
    }
}

impl Stamp {
    /// The instant at which a clock at `offset` shows `local`.
    #[inline]
    pub fn from_local(local: DateTime, offset: i32) -> Stamp {
        Stamp { utc: local.plus_seconds(-i64::from(offset)), offset }
    }

    /// What a clock at this offset shows. It may lie past a library's last date.
    #[inline]
    pub fn local(self) -> DateTime {
        self.utc.plus_seconds(self.offset.into())
    }
}
