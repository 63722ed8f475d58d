//! The local times that a rule names, with no regard to its zone or its two ends.
//!
//! A time must pass four tests: its time of day, its day, its period and its position in that
//! period. Each test can name the first time, from a given one on, that it would pass, so a search
//! jumps from test to test until all agree. This is the leapfrog join of Veldhuizen, "Leapfrog
//! Triejoin" (2014).

mod days;
mod periods;
mod positions;
#[cfg(test)]
mod tests;
mod times;

use alloc::vec::Vec;
use core::ops::Range;

use super::DAY;
use super::rule::{Frequency, Rule};
use super::stamp::Stamp;
use crate::budget::Budget;
use crate::units::gcd;
use days::Days;
use periods::Periods;
use positions::Positions;
use times::Times;

/// The 400 years after which dates and weekdays repeat.
pub(super) const CYCLE: i64 = 146_097 * DAY;

/// After this many jumps in one search, it pays to ask whether the rule can match at all.
const PATIENCE: u64 = 2_048;

/// The same, after this long with no time.
const LONG_WAIT: i64 = 4 * 366 * DAY;

/// In the 30 years from 1970, a year begins on each weekday in each place between leap years.
const EVERY_KIND_OF_YEAR: Range<i64> = 0..30 * 365 * DAY;

#[derive(Clone, Debug)]
pub(super) struct Pattern<'a> {
    rule: &'a Rule,
    times: Times,
    days: Days<'a>,
    periods: Periods,
    positions: Positions<'a>,
    /// `None` until that is known.
    can_match: Option<bool>,
    /// Likewise, and with no regard to the interval.
    fits_a_year: Option<bool>,
}

impl<'a> Pattern<'a> {
    pub fn new(rule: &'a Rule, start: &Stamp) -> Pattern<'a> {
        let times = Times::new(rule, start.time);
        Pattern {
            rule,
            times,
            days: Days::new(rule, start.date),
            periods: Periods::new(rule, start.seconds()),
            positions: Positions::new(rule, times),
            can_match: (times.count() == 0).then_some(false),
            fits_a_year: None,
        }
    }

    /// The first time in a range, which must not reach past the last date.
    pub fn first_in(&mut self, range: Range<i64>, budget: &mut Budget) -> Option<i64> {
        let end = range.end.min(range.start.saturating_add(self.cycle()));
        let soon = end.min(range.start.saturating_add(LONG_WAIT));
        match self.search(range.start..soon, budget) {
            None if soon < end && self.fits_a_year(budget) => self.search(soon..end, budget),
            found => found,
        }
    }

    fn search(&mut self, range: Range<i64>, budget: &mut Budget) -> Option<i64> {
        let Range { start: mut next, end } = range;
        let mut jumps = 0;
        while next < end && self.can_match != Some(false) && budget.spend(1) {
            let candidate = self.times.next(next);
            next = self.periods.next(self.days.first_in(candidate..end, budget)?);
            if next == candidate {
                next = self.positions.next(candidate, &self.periods, &mut self.days, budget);
            }
            if next == candidate {
                return Some(candidate);
            }
            jumps += 1;
            if jumps == PATIENCE && self.can_match.is_none() {
                self.can_match =
                    Some(self.rule.frequency > Frequency::Daily || self.ever_meets(budget));
            }
        }
        None
    }

    /// The seconds after which the times repeat: whole days, or else `i64::MAX`.
    pub fn cycle(&self) -> i64 {
        self.periods.cycle
    }

    /// Adds to `key` enough of one day's times to tell all the others.
    pub fn describe_day(&mut self, midnight: i64, key: &mut Vec<i64>, budget: &mut Budget) {
        let mut from = midnight;
        while let Some(time) = self.first_in(from..midnight + DAY, budget) {
            key.push(time - midnight);
            from = if self.days_differ() { time + 1 } else { midnight + DAY };
        }
        key.push(DAY);
    }

    /// Whether two days that have the same first time can have other times after it.
    pub fn days_differ(&self) -> bool {
        self.rule.frequency > Frequency::Daily && !self.rule.positions.is_empty()
    }

    /// No day has more times than this.
    pub fn most_in_a_day(&self) -> i64 {
        self.times.count()
    }

    /// Whether `local` is one of the times. That takes a few steps at most.
    pub fn names(&mut self, local: i64) -> bool {
        self.first_in(local..local + 1, &mut Budget::new(0)).is_some()
    }

    /// Whether some period would have a time if the interval visited them all. Under a week, a day
    /// is enough.
    fn fits_a_year(&mut self, budget: &mut Budget) -> bool {
        let fits = self.fits_a_year.unwrap_or_else(|| {
            if self.rule.frequency <= Frequency::Daily {
                return self.days.first_in(EVERY_KIND_OF_YEAR, budget).is_some();
            }
            let mut every = Pattern { periods: self.periods.every(), ..self.clone() };
            every.search(EVERY_KIND_OF_YEAR, budget).is_some()
        });
        *self.fits_a_year.insert(fits)
    }

    /// Whether a rule whose periods are a day or less has any time at all.
    ///
    /// Taken modulo the calendar's cycle, the periods that the interval visits are those congruent
    /// to the first, modulo the greatest common divisor of step and cycle (Bézout's identity).
    fn ever_meets(&mut self, budget: &mut Budget) -> bool {
        let (length, first) = (self.periods.length, self.periods.first_start());
        let modulus = gcd(length * i64::from(self.rule.interval), CYCLE);
        // Whatever the day, no other time of it can be congruent.
        let apart = gcd(modulus, DAY);
        let mut residues: Vec<i64> = (0..DAY / apart)
            .map(|nth| nth * apart + first.rem_euclid(apart))
            .filter(|&start| self.times.next(start) < start + length)
            .map(|start| start % modulus)
            .collect();
        residues.sort_unstable();
        budget.spend((DAY / apart) as usize);
        let mut from = if residues.is_empty() { CYCLE } else { 0 };
        while let Some(midnight) = self.days.first_in(from..CYCLE, budget) {
            budget.spend(1);
            if residues.binary_search(&(first - midnight).rem_euclid(modulus)).is_ok() {
                return self.positions.fit_in_a_day();
            }
            from = midnight + DAY;
        }
        false
    }
}

/// The index, from 0, of the item that a rule calls `nth`: 1 is the first, and -1 the last.
fn index_of(nth: i16, count: i64) -> Option<i64> {
    let index = if nth > 0 { i64::from(nth) - 1 } else { count + i64::from(nth) };
    (0..count).contains(&index).then_some(index)
}

/// A set of numbers under 64, one bit each.
fn bits_of(numbers: &[i16]) -> u64 {
    numbers.iter().fold(0, |bits, number| bits | 1 << number)
}

/// The least member of a set of bits that is at least `from`.
fn first_bit(bits: u64, from: u32) -> Option<u32> {
    let rest = bits >> from;
    (rest != 0).then(|| from + rest.trailing_zeros())
}
