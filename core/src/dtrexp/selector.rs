//! A selector as it is written, and the values that it accepts.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::bits::Bits;
use crate::{Datelike, NaiveDate, gregorian};

/// What a selector tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Year,
    Quarter,
    Month,
    Week,
    Day,
    Weekday,
    Hour,
    Minute,
    Second,
}

impl Field {
    pub fn from_letter(letter: u8) -> Option<Field> {
        Some(match letter {
            b'Y' => Field::Year,
            b'Q' => Field::Quarter,
            b'M' => Field::Month,
            b'W' => Field::Week,
            b'D' => Field::Day,
            b'E' => Field::Weekday,
            b'H' => Field::Hour,
            b'm' => Field::Minute,
            b's' => Field::Second,
            _ => return None,
        })
    }

    /// Every value that the field can have. A day's are narrowed by its [`Scope`].
    pub fn values(self) -> RangeInclusive<u32> {
        match self {
            Field::Year => 1..=9999,
            Field::Quarter => 1..=4,
            Field::Month => 1..=12,
            Field::Week => 1..=53,
            Field::Day => 1..=366,
            Field::Weekday => 1..=7,
            Field::Hour => 0..=23,
            Field::Minute | Field::Second => 0..=59,
        }
    }
}

/// The period within which a branch numbers its days.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Month,
    Quarter,
    Year,
}

impl Scope {
    /// The lengths that such a period can have, in days.
    pub fn lengths(self) -> RangeInclusive<u32> {
        match self {
            Scope::Month => 28..=31,
            Scope::Quarter => 90..=92,
            Scope::Year => 365..=366,
        }
    }

    /// The length of the period that holds a month.
    #[inline]
    pub fn length(self, year: i32, month: u32) -> u32 {
        match (self, month) {
            (Scope::Month, _) => gregorian::days_in_month(year, month),
            (Scope::Quarter, 1..=3) => 90 + u32::from(gregorian::is_leap_year(year)),
            (Scope::Quarter, 4..=6) => 91,
            (Scope::Quarter, _) => 92,
            (Scope::Year, _) => gregorian::days_in_year(year),
        }
    }

    /// A date's number within its period, from 1.
    #[inline]
    pub fn day(self, date: NaiveDate) -> u32 {
        match self {
            Scope::Month => date.day(),
            Scope::Quarter => {
                let first_month = date.month() - date.month0() % 3;
                date.ordinal() + 1 - gregorian::ordinal(date.year(), first_month, 1)
            }
            Scope::Year => date.ordinal(),
        }
    }
}

/// A value or a range of them. `None` is a `*`, and a negative number counts from the end.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub first: Option<i32>,
    pub last: Option<i32>,
}

impl Item {
    /// Whether it runs past the greatest value and on from the least. Only the text decides.
    pub fn wraps(self) -> bool {
        self.first.zip(self.last).is_some_and(|(first, last)| last >= 0 && first > last)
    }
}

/// What is done with a selector's items.
#[derive(Clone, Copy)]
pub(super) enum Form {
    List,
    Exclusion,
    /// Of the one item, the first `width` values in every `step`.
    Stride {
        step: u32,
        width: u32,
    },
    /// Of the one weekday, this occurrence within the scope.
    Ordinal(i32),
}

pub(super) struct Selector {
    pub field: Field,
    pub position: usize,
    pub items: Vec<Item>,
    pub form: Form,
}

impl Selector {
    /// The accepted values, for a field whose greatest value never varies.
    pub fn accepted<const N: usize>(&self) -> Bits<N> {
        self.accepted_up_to(*self.field.values().end())
    }

    /// The accepted values, in a period whose greatest value is `greatest`.
    pub fn accepted_up_to<const N: usize>(&self, greatest: u32) -> Bits<N> {
        let least = *self.field.values().start();
        let value = |written: i32| match u32::try_from(written) {
            Ok(value) => value,
            Err(_) => (greatest + 1).saturating_add_signed(written),
        };
        let is_exclusion = matches!(self.form, Form::Exclusion);
        let mut bits = Bits::EMPTY;
        if is_exclusion {
            bits.set(least, greatest, true);
        }
        let mut mark = |first: u32, last: u32| {
            bits.set(first.max(least), last.min(greatest), !is_exclusion);
        };
        for item in &self.items {
            let first = item.first.map_or(least, value);
            let last = item.last.map_or(greatest, value);
            if let Form::Stride { step, width } = self.form {
                for start in (first..=last).step_by(step as usize) {
                    mark(start, last.min(start + width - 1));
                }
            } else if item.wraps() {
                mark(first, greatest);
                mark(least, last);
            } else {
                mark(first, last);
            }
        }
        bits
    }
}
