//! The periods that `FREQ` cuts time into, and those of them that `INTERVAL` visits.

use core::ops::Range;

use super::CYCLE;
use super::days::{days_until, first_of_month, year_and_month};
use crate::NaiveDate;
use crate::rrule::DAY;
use crate::rrule::rule::{Frequency, Rule};
use crate::units::gcd;

/// A month past every period that holds a date, counted from the year 0.
const LAST_MONTH: i64 = 12 * (NaiveDate::MAX.ymd().0 as i64 + 1);

#[derive(Clone, Debug)]
pub(super) struct Periods {
    /// In seconds. For months and years it is the mean.
    pub length: i64,
    /// The seconds after which the visited periods fall on the same dates again, or `i64::MAX`.
    pub cycle: i64,
    unit: Unit,
    interval: i64,
    /// The number of the period that holds the start.
    first: i64,
}

#[derive(Clone, Copy, Debug)]
enum Unit {
    /// Periods of one length, of which number 0 starts here.
    Fixed {
        origin: i64,
    },
    Months(i64),
}

impl Periods {
    pub fn new(rule: &Rule, start: i64) -> Periods {
        let origin = days_until(rule.week_start, 0) * DAY;
        let (length, unit) = match rule.frequency {
            Frequency::Secondly => (1, Unit::Fixed { origin }),
            Frequency::Minutely => (60, Unit::Fixed { origin }),
            Frequency::Hourly => (3_600, Unit::Fixed { origin }),
            Frequency::Daily => (DAY, Unit::Fixed { origin }),
            Frequency::Weekly => (7 * DAY, Unit::Fixed { origin }),
            Frequency::Monthly => (CYCLE / 4_800, Unit::Months(1)),
            Frequency::Yearly => (CYCLE / 400, Unit::Months(12)),
        };
        let interval = i64::from(rule.interval);
        let cycle = CYCLE.saturating_mul(interval / gcd(CYCLE / length, interval));
        let periods = Periods { length, cycle, unit, interval, first: 0 };
        Periods { first: periods.number_at(start), ..periods }
    }

    /// The same periods, with none left out.
    pub fn every(&self) -> Periods {
        Periods { interval: 1, cycle: CYCLE, ..*self }
    }

    /// The first second, from `from` on, of a visited period.
    pub fn next(&self, from: i64) -> i64 {
        if self.interval == 1 {
            return from;
        }
        let number = self.number_at(from);
        match (self.first - number).rem_euclid(self.interval) {
            0 => from,
            ahead => self.start_of(number + ahead),
        }
    }

    pub fn around(&self, time: i64) -> Range<i64> {
        let number = self.number_at(time);
        self.start_of(number)..self.start_of(number + 1)
    }

    pub fn first_start(&self) -> i64 {
        self.start_of(self.first)
    }

    fn number_at(&self, time: i64) -> i64 {
        match self.unit {
            Unit::Fixed { origin } => (time - origin).div_euclid(self.length),
            Unit::Months(months) => {
                let (year, month) = year_and_month(time.div_euclid(DAY));
                (12 * i64::from(year) + i64::from(month - 1)) / months
            }
        }
    }

    fn start_of(&self, number: i64) -> i64 {
        match self.unit {
            Unit::Fixed { origin } => origin + number * self.length,
            Unit::Months(months) => {
                let month = (number * months).min(LAST_MONTH);
                first_of_month((month / 12) as i32, (month % 12) as u32 + 1) * DAY
            }
        }
    }
}
