//! Where a Hebrew year begins, and how it divides into months.
//!
//! The rules are Maimonides's ("Sanctification of the New Moon", chapters 6 to 8). They repeat
//! after [`CYCLE_YEARS`], so counting from one cycle before year 1 keeps every division unsigned.

use super::Month;
use crate::NaiveDate;

const CYCLE_YEARS: i32 = 689_472;
const CYCLE_DAYS: i64 = 251_827_457;

/// The day number of day 0 of the count, a Monday: one cycle before 1 Tishrei of year 1.
const DAY_ZERO: i64 = crate::gregorian::day_number(-3760, 9, 7) as i64 - CYCLE_DAYS;

// Time is counted in parts.
const HOUR: u64 = 1_080;
const DAY: u64 = 24 * HOUR;
const LUNATION: u64 = 29 * DAY + 12 * HOUR + 793;

/// A molad (mean new moon) from noon on belongs to the next day, and days begin at 18:00. Adding
/// six hours to every molad applies that rule.
const NOON_RULE: u64 = 6 * HOUR;
const FIRST_MOLAD: u64 = 5 * HOUR + 204 + NOON_RULE;

/// From these times on, a Tuesday's molad would make a common year too long, and a Monday's would
/// leave the leap year before it too short.
const LATE_ON_TUESDAY: u64 = 9 * HOUR + 204 + NOON_RULE;
const LATE_ON_MONDAY: u64 = 15 * HOUR + 589 + NOON_RULE;

/// The days from new year to the start of each month and of the next year. A common year's Adar I
/// is empty.
type MonthStarts = [u16; 14];

/// For years of 353, 354, 355, 383, 384 and 385 days.
const MONTH_STARTS: [MonthStarts; 6] = [
    month_starts(29, 29, 0),
    month_starts(29, 30, 0),
    month_starts(30, 30, 0),
    month_starts(29, 29, 30),
    month_starts(29, 30, 30),
    month_starts(30, 30, 30),
];

pub(super) const fn month_starts(heshvan: u16, kislev: u16, adar_i: u16) -> MonthStarts {
    let lengths = [30, heshvan, kislev, 29, 30, adar_i, 29, 30, 29, 30, 29, 30, 29];
    let mut starts = [0; 14];
    let mut month = 0;
    while month < lengths.len() {
        starts[month + 1] = starts[month] + lengths[month];
        month += 1;
    }
    starts
}

/// The months before a year of the count, and the nineteenths of a month left over.
#[inline]
const fn months_before(year: i32) -> (u32, u32) {
    let nineteenths = 235 * (year + CYCLE_YEARS) as u32 - 234;
    (nineteenths / 19, nineteenths % 19)
}

#[inline]
pub(super) const fn is_leap(year: i32) -> bool {
    months_before(year).1 >= 12
}

/// The day number of 1 Tishrei.
#[inline]
fn new_year(year: i32) -> i64 {
    let (months, left_over) = months_before(year);
    let molad = FIRST_MOLAD + LUNATION * u64::from(months);
    let (day, time) = ((molad / DAY) as u32, molad % DAY);
    let (is_common, follows_leap_year) = (left_over < 12, left_over < 7);
    // The year never begins on a Wednesday, Friday or Sunday.
    let weekday = day % 7;
    let delay = [0, 0, 1, 0, 1, 0, 1][weekday as usize]
        + u32::from((weekday == 0) & follows_leap_year & (time >= LATE_ON_MONDAY))
        + 2 * u32::from((weekday == 1) & is_common & (time >= LATE_ON_TUESDAY));
    DAY_ZERO + i64::from(day + delay)
}

/// The layout of one year.
pub(super) struct Year {
    first_day: i64,
    month_starts: &'static MonthStarts,
}

impl Year {
    /// `None` for a year so far beyond every date that the arithmetic would not hold.
    #[inline]
    pub(super) fn new(year: i32) -> Option<Self> {
        (year.unsigned_abs() < CYCLE_YEARS as u32)
            .then(|| Self::between(new_year(year), new_year(year + 1)))
    }

    #[inline]
    fn between(first_day: i64, next_first_day: i64) -> Self {
        let extra_days = (next_first_day - first_day - 353) as usize;
        Self { first_day, month_starts: &MONTH_STARTS[extra_days / 30 * 3 + extra_days % 30] }
    }

    #[inline]
    pub(super) fn date(&self, month: Month, day: u32) -> Option<NaiveDate> {
        let start = self.month_starts[month as usize];
        let length = self.month_starts[month as usize + 1] - start;
        if day == 0 || day > u32::from(length) {
            return None;
        }
        let day_number = self.first_day + i64::from(start) + i64::from(day) - 1;
        NaiveDate::MIN.add_days(day_number - i64::from(NaiveDate::MIN.day_number()))
    }
}

/// The year, month and day of a date.
#[inline]
pub(super) fn fields_of(date: NaiveDate) -> (i32, Month, u8) {
    let day_number = i64::from(date.day_number());
    // This counts each molad a little early. So the guess is the date's year, or else the next.
    let months = ((day_number - DAY_ZERO + 1) as u64 * DAY / LUNATION) as u32;
    let guess = ((19 * months + 252) / 235) as i32 - CYCLE_YEARS;
    let first_day = new_year(guess);
    let (number, year) = if day_number < first_day {
        (guess - 1, Year::between(new_year(guess - 1), first_day))
    } else {
        (guess, Year::between(first_day, new_year(guess + 1)))
    };
    let days = (day_number - year.first_day) as u16;
    let month = year.month_starts[1..13].iter().filter(|&&start| start <= days).count();
    (number, Month::ALL[month], (days - year.month_starts[month] + 1) as u8)
}
