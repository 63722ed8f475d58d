//! A calendar date: its packed form, its limits and its text.

mod arithmetic;
mod construct;
mod fields;
mod iter;
#[cfg(test)]
mod tests;
mod usual_years;

use core::fmt;
use core::num::{NonZeroI32, NonZeroU16};

pub use arithmetic::Days;
pub use iter::{NaiveDateDaysIterator, NaiveDateWeeksIterator};

use crate::digits::{write_field, write_year};
use crate::{Weekday, gregorian};

/// A day of the proleptic Gregorian calendar, in the years -262,143 to 262,142.
///
/// ```
/// use timeproof_core::{Datelike, Days, NaiveDate, Weekday};
///
/// let landing = NaiveDate::from_ymd_opt(1969, 7, 20).unwrap();
/// assert_eq!(landing.weekday(), Weekday::Sun);
/// assert_eq!((landing + Days::new(4)).to_string(), "1969-07-24");
/// assert_eq!(NaiveDate::from_ymd_opt(1969, 2, 29), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NaiveDate {
    //  31             12 11    8 7    3 2       0
    // [  year (signed)  | month |  day | weekday ]
    //
    // Comparing the integers compares the dates. The weekday counts from Monday as 0. The month is
    // never 0, which leaves `Option` its niche. The year has room for the day beyond each limit,
    // where the local time of a `DateTime` can lie.
    bits: NonZeroI32,
}

const YEAR_SHIFT: u32 = 12;
const MONTH_SHIFT: u32 = 8;
const DAY_SHIFT: u32 = 3;

const MIN_YEAR: i32 = -262_143;
const MAX_YEAR: i32 = 262_142;

/// For each day from 1 March, its month and day bits. Their type spares `from_bits` its test.
const BITS_SINCE_MARCH: [NonZeroU16; 366] = {
    let mut table = [NonZeroU16::MIN; 366];
    let mut days = 0;
    while days < table.len() {
        let (month, day) = gregorian::month_and_day(days as u32);
        table[days] = NonZeroU16::new(pack(0, month, day) as u16).unwrap();
        days += 1;
    }
    table
};

#[inline]
const fn pack(year: i32, month: u32, day: u32) -> i32 {
    year << YEAR_SHIFT | (month << MONTH_SHIFT | day << DAY_SHIFT) as i32
}

impl NaiveDate {
    /// The earliest date: 1 January of the year -262,143.
    pub const MIN: NaiveDate = Self::from_valid_ymd(MIN_YEAR, 1, 1);

    /// The latest date: 31 December of the year 262,142.
    pub const MAX: NaiveDate = Self::from_valid_ymd(MAX_YEAR, 12, 31);

    pub(crate) const UNIX_EPOCH: NaiveDate = Self::from_valid_ymd(1970, 1, 1);

    #[inline]
    const fn from_bits(bits: i32) -> Self {
        // A fallback that can't panic lets the compiler drop whatever fields the caller ignores.
        match NonZeroI32::new(bits) {
            Some(bits) => Self { bits },
            None => Self { bits: NonZeroI32::MIN },
        }
    }

    /// The date with these fields, which must exist.
    #[inline]
    const fn from_valid_ymd(year: i32, month: u32, day: u32) -> Self {
        let weekday = gregorian::weekday(gregorian::day_number(year, month, day));
        Self::from_bits(pack(year, month, day) | weekday as i32)
    }

    /// The date with this day number, which may lie a little beyond the limits.
    #[inline]
    pub(crate) const fn from_day_number(day_number: u32) -> Self {
        let (year, days) = gregorian::year_and_days_since_march(day_number);
        let date = year << YEAR_SHIFT | BITS_SINCE_MARCH[days as usize].get() as i32;
        Self::from_bits(date | gregorian::weekday(day_number) as i32)
    }

    /// The date with this day number, if it is within the limits.
    #[inline]
    const fn from_day_number_opt(day_number: i64) -> Option<Self> {
        const FIRST: i64 = NaiveDate::MIN.day_number() as i64;
        const LAST: i64 = NaiveDate::MAX.day_number() as i64;
        match day_number {
            FIRST..=LAST => Some(Self::from_day_number(day_number as u32)),
            _ => None,
        }
    }

    /// The date's place in the count that `calendar` describes.
    #[inline]
    pub(crate) const fn day_number(self) -> u32 {
        if let Some(number) = usual_years::day_number(self) {
            return number;
        }
        let (year, month, day) = self.ymd();
        gregorian::day_number(year, month, day)
    }

    /// The year, month and day.
    #[inline]
    pub(crate) const fn ymd(self) -> (i32, u32, u32) {
        let bits = self.bits.get();
        (bits >> YEAR_SHIFT, bits as u32 >> MONTH_SHIFT & 0xF, bits as u32 >> DAY_SHIFT & 0x1F)
    }

    /// `Datelike::weekday`, for a `const fn`.
    #[inline]
    pub(crate) const fn day_of_week(self) -> Weekday {
        Weekday::after_monday(self.days_since_monday())
    }

    #[inline]
    pub(crate) const fn days_since_monday(self) -> u32 {
        self.bits.get() as u32 & 7
    }

    /// Whether the year is within the limits.
    #[inline]
    pub(crate) const fn has_year(year: i32) -> bool {
        matches!(year, MIN_YEAR..=MAX_YEAR)
    }

    /// Whether the year is within the limits, or the one beyond either.
    #[inline]
    pub(crate) const fn borders_year(year: i32) -> bool {
        year >= MIN_YEAR - 1 && year <= MAX_YEAR + 1
    }

    /// Refuses the day beyond either limit.
    #[inline]
    pub(crate) const fn if_in_range(self) -> Option<Self> {
        if Self::has_year(self.ymd().0) { Some(self) } else { None }
    }
}

/// 1970-01-01.
impl Default for NaiveDate {
    #[inline]
    fn default() -> Self {
        Self::UNIX_EPOCH
    }
}

/// ISO 8601, such as `2031-04-09`. A year outside 0 to 9999 has a sign.
impl fmt::Display for NaiveDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.ymd();
        write_year(f, year)?;
        write_field(f, '-', month)?;
        write_field(f, '-', day)
    }
}

/// The same text as `Display`.
impl fmt::Debug for NaiveDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
