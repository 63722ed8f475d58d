//! Dates and times as plain fields, with the little arithmetic that the harness needs.
//!
//! It goes by tables that are counted out day by day, and so shares no formula with a library under test.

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

/// The calendar repeats every 400 years, and one such cycle began with the year 0.
const DAYS_IN_CYCLE: i64 = 146_097;
/// Counted from so far back, no `i32` year is negative, and division is quicker.
const CYCLES_BEFORE_0: i64 = 1 << 23;
const DAYS_BEFORE_1970: i64 = 719_528;
const DAYS_BEFORE_MONTH: [u16; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/// The days of a cycle before each of its years, and then all of them.
static DAYS_BEFORE_YEAR: [u32; 401] = {
    let (mut days, mut year) = ([0; 401], 0);
    while year < 400 {
        days[year + 1] = days[year] + 365 + is_leap_year(year as i32) as u32;
        year += 1;
    }
    days
};

/// The month and day of each day of a leap year.
static MONTH_AND_DAY: [(u8, u8); 366] = {
    let (mut all, mut at) = ([(1, 1); 366], 1);
    while at < 366 {
        let (month, day) = all[at - 1];
        all[at] = if day < days_in_month(2000, month) { (month, day + 1) } else { (month + 1, 1) };
        at += 1;
    }
    all
};

/// Whether February of `year` has 29 days.
#[inline]
pub const fn is_leap_year(year: i32) -> bool {
    // Of the multiples of 25, those of 100 are those of 4, and those of 400 are those of 16.
    year & if year % 25 == 0 { 15 } else { 3 } == 0
}

/// The length of a month, in days.
#[inline]
pub const fn days_in_month(year: i32, month: u8) -> u8 {
    // No `match`: its branches are slow on random dates.
    const LENGTHS: [u8; 16] = [31, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31, 31, 31, 31];
    LENGTHS[month as usize % 16] + ((month == 2) & is_leap_year(year)) as u8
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
        let leap_day = (self.month > 2) & is_leap_year(self.year);
        DAYS_BEFORE_MONTH[self.month as usize - 1] + leap_day as u16 + self.day as u16
    }

    /// Days since 1970-01-01.
    #[inline]
    pub const fn days(self) -> i64 {
        let years = (self.year as i64 + 400 * CYCLES_BEFORE_0) as u64;
        let (cycle, year) = ((years / 400) as i64 - CYCLES_BEFORE_0, (years % 400) as usize);
        let [first, next] = [DAYS_BEFORE_YEAR[year], DAYS_BEFORE_YEAR[year + 1]];
        let leap_day = (self.month > 2) as u32 & (next - first - 365);
        let of_year =
            DAYS_BEFORE_MONTH[self.month as usize - 1] as u32 + leap_day + self.day as u32;
        cycle * DAYS_IN_CYCLE + (first + of_year) as i64 - 1 - DAYS_BEFORE_1970
    }

    /// The date `days` after 1970-01-01, stopping at the ends of the `i32` years.
    #[inline]
    pub fn from_days(days: i64) -> Date {
        const FIRST: i64 = Date { year: i32::MIN, month: 1, day: 1 }.days();
        const LAST: i64 = Date { year: i32::MAX, month: 12, day: 31 }.days();
        let days =
            (days.clamp(FIRST, LAST) + DAYS_BEFORE_1970 + CYCLES_BEFORE_0 * DAYS_IN_CYCLE) as u64;
        let cycle = (days / DAYS_IN_CYCLE as u64) as i64 - CYCLES_BEFORE_0;
        let days = (days % DAYS_IN_CYCLE as u64) as u32;
        // A cycle has 303 common years, so this falls short by less than a year.
        let guess = (days / 366) as usize;
        let year = guess + usize::from(DAYS_BEFORE_YEAR[guess + 1] <= days);
        let [first, next] = [DAYS_BEFORE_YEAR[year], DAYS_BEFORE_YEAR[year + 1]];
        let skips_leap_day = (next - first == 365) & (days - first >= 31 + 28);
        let (month, day) = MONTH_AND_DAY[(days - first) as usize + usize::from(skips_leap_day)];
        Date { year: (cycle * 400 + year as i64) as i32, month, day }
    }

    /// The next day.
    #[inline]
    pub fn succ(self) -> Date {
        if self.day < 28 { Date { day: self.day + 1, ..self } } else { self.plus_days(1) }
    }

    /// The date `days` later. With 0 it stays as it is, so a faulty library's 30 February shows.
    #[inline]
    pub fn plus_days(self, days: i64) -> Date {
        let day = i64::from(self.day) + days;
        match (days == 0) | (day >= 1) & (day <= days_in_month(self.year, self.month).into()) {
            true => Date { day: day as u8, ..self },
            false => Date::from_days(self.days() + days),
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
