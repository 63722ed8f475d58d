//! The seven days around a date, from any first weekday.

mod iso;
#[cfg(test)]
mod tests;

use core::hash::{Hash, Hasher};
use core::ops::RangeInclusive;

pub use iso::IsoWeek;

use crate::macros::{some, some_or_panic};
use crate::{NaiveDate, Weekday};

/// The week that holds a date. Two weeks are equal if they begin on the same date.
///
/// Comparing or hashing a week panics where [`first_day`](Self::first_day) does.
///
/// ```
/// use timeproof_core::{NaiveDate, Weekday};
///
/// let week = NaiveDate::from_ymd_opt(2031, 1, 1).unwrap().week(Weekday::Sun);
/// assert_eq!(week.first_day().to_string(), "2030-12-29");
/// assert_eq!(week.last_day().to_string(), "2031-01-04");
/// ```
#[derive(Clone, Copy, Debug, Eq)]
pub struct NaiveWeek {
    date: NaiveDate,
    start: Weekday,
}

impl NaiveWeek {
    #[inline]
    pub(crate) const fn new(date: NaiveDate, start: Weekday) -> Self {
        Self { date, start }
    }

    /// The date on which the week begins.
    ///
    /// # Panics
    /// If that is before [`NaiveDate::MIN`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn first_day(&self) -> NaiveDate {
        some_or_panic!(self.checked_first_day(), "the week begins before NaiveDate::MIN")
    }

    /// The date on which the week begins, or `None` if it is out of range.
    #[inline]
    #[must_use]
    pub const fn checked_first_day(&self) -> Option<NaiveDate> {
        self.day(0)
    }

    /// The date on which the week ends.
    ///
    /// # Panics
    /// If that is after [`NaiveDate::MAX`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn last_day(&self) -> NaiveDate {
        some_or_panic!(self.checked_last_day(), "the week ends after NaiveDate::MAX")
    }

    /// The date on which the week ends, or `None` if it is out of range.
    #[inline]
    #[must_use]
    pub const fn checked_last_day(&self) -> Option<NaiveDate> {
        self.day(6)
    }

    /// The week's dates, first to last.
    ///
    /// # Panics
    /// If one of them is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn days(&self) -> RangeInclusive<NaiveDate> {
        self.first_day()..=self.last_day()
    }

    /// The week's dates, first to last, or `None` if one of them is out of range.
    #[inline]
    #[must_use]
    pub const fn checked_days(&self) -> Option<RangeInclusive<NaiveDate>> {
        Some(some!(self.checked_first_day())..=some!(self.checked_last_day()))
    }

    #[inline]
    const fn day(&self, index: i64) -> Option<NaiveDate> {
        self.date.add_days(index - self.date.day_of_week().days_since(self.start) as i64)
    }
}

impl PartialEq for NaiveWeek {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.first_day() == other.first_day()
    }
}

impl Hash for NaiveWeek {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.first_day().hash(state);
    }
}
