//! The local times that a rule names, one period after another.

use std::cell::{Cell, LazyCell};
use std::iter::successors;
use std::ops::RangeInclusive;

use timeproof_kit::value::Date;
use timeproof_kit::value::civil::{days_in_month, is_leap_year};

use super::DAY;
use super::rule::{HOUR, MONTH, Rule, WEEK, YEAR};
use super::written::Written;
use crate::tzdata::CYCLE;

/// With the year before and the year after each, these are every kind of year that there is.
const KINDS_OF_YEAR: RangeInclusive<i32> = 2001..=2028;

/// The steps that a case may still take. Once they are spent, every search ends.
pub struct Budget(pub Cell<i64>);

impl Budget {
    /// Whether there were that many left.
    pub fn spend(&self, steps: i64) -> bool {
        self.0.set(self.0.get() - steps);
        self.0.get() >= 0
    }
}

/// A rule, with the start that gives it whatever it leaves out.
#[derive(Clone, Copy)]
pub struct Periods<'a> {
    pub rule: &'a Rule,
    pub start: &'a Written,
    pub budget: &'a Budget,
}

impl Periods<'_> {
    /// The rule's local times from the start on, in order: all that are `wanted`, and a few more.
    pub fn times(self, wanted: RangeInclusive<i64>) -> impl Iterator<Item = i64> {
        let Periods { rule, start, budget } = self;
        let (offsets, step) = (self.offsets(), rule.unit * rule.interval);
        let (first, origin) = (start.local(), self.beginning(0));
        let mut number = ((wanted.start() - first) / step - 2).max(0);
        // Rule and calendar come round together after this long.
        let cycle = (step / gcd(step, CYCLE)).saturating_mul(CYCLE);
        let (mut last_match, has_a_time) = (self.beginning(number), self.has_a_time(&offsets));
        let has_a_period = LazyCell::new(move || self.has_a_period());
        let periods = std::iter::from_fn(move || {
            while has_a_time && budget.spend(1) {
                let beginning =
                    if rule.unit < MONTH { origin + number * step } else { self.beginning(number) };
                let idle = beginning - last_match;
                if beginning > *wanted.end() || idle > cycle || idle > 4 * YEAR && !*has_a_period {
                    break;
                }
                if let Some(seconds) = self.seconds_ruled_out(beginning) {
                    number += (seconds + step - 1) / step;
                    continue;
                }
                number += 1;
                let times = self.chosen(&self.bases(beginning), &offsets);
                if !times.is_empty() {
                    last_match = beginning;
                    return Some(times);
                }
            }
            None
        });
        periods.flatten().filter(move |&local| local >= first)
    }

    /// The first second of the period that comes `number` intervals after the start's.
    pub fn beginning(self, number: i64) -> i64 {
        let (&Rule { unit, interval, .. }, date) = (self.rule, self.start.date);
        let (passed, year) = (number * interval, i64::from(date.year));
        let first_of_month = |months: i64| {
            let year = (months / 12).min(i32::MAX.into()) as i32;
            Date { year, month: (months % 12) as u8 + 1, day: 1 }.days() * DAY
        };
        match unit {
            YEAR => first_of_month((year + passed) * 12),
            MONTH => first_of_month(year * 12 + i64::from(date.month) - 1 + passed),
            WEEK => self.start.midnight() - self.days_into_week(date) * DAY + passed * WEEK,
            _ => (self.start.local().div_euclid(unit) + passed) * unit,
        }
    }

    /// For a period of up to a day that cannot match: how long no other can either.
    fn seconds_ruled_out(self, beginning: i64) -> Option<i64> {
        if self.rule.unit > DAY {
            return None;
        }
        let first_day = beginning.div_euclid(DAY);
        let date = Date::from_days(first_day);
        let days =
            (date.day..=days_in_month(date.year, date.month)).map(|day| Date { day, ..date });
        let has_month = self.has_month(date.month);
        match days
            .zip(first_day..)
            .take_while(|&(it, day)| !has_month || !self.has_day(it, day))
            .count() as i64
        {
            0 => {
                self.clock_field_ruled_out(beginning).map(|unit| unit - beginning.rem_euclid(unit))
            }
            days => Some(days * DAY - beginning.rem_euclid(DAY)),
        }
    }

    /// For a period under a day: the day, hour, minute or second around it that cannot match.
    pub fn unit_ruled_out(self, beginning: i64) -> Option<i64> {
        if self.rule.unit >= DAY {
            return None;
        }
        let day = beginning.div_euclid(DAY);
        let is_on_day = self.is_on(Date::from_days(day), day);
        if is_on_day { self.clock_field_ruled_out(beginning) } else { Some(DAY) }
    }

    fn clock_field_ruled_out(self, local: i64) -> Option<i64> {
        let mut limits = self.clock_fields().into_iter().filter(|field| field.0 >= self.rule.unit);
        let failed = limits.find(|&(unit, count, values)| {
            !values.is_empty() && !values.contains(&local.div_euclid(unit).rem_euclid(count))
        });
        failed.map(|(unit, ..)| unit)
    }

    /// Whether a period ever has a time, if its days match. Their times of day soon come round.
    fn has_a_time(self, offsets: &[i64]) -> bool {
        let step = self.rule.unit * self.rule.interval;
        let mut beginnings = (0..DAY / gcd(step, DAY)).map(|number| self.beginning(number));
        self.rule.unit > DAY
            || !self.chosen(&[0], offsets).is_empty()
                && beginnings.any(|local| self.clock_field_ruled_out(local).is_none())
    }

    /// Whether any period has a time, be it one that the interval skips. One under a day needs a day.
    fn has_a_period(self) -> bool {
        let [first, end] = [*KINDS_OF_YEAR.start(), KINDS_OF_YEAR.end() + 1]
            .map(|year| Date { year, month: 1, day: 1 }.days());
        if self.rule.unit <= DAY {
            let days = successors(Some(Date::from_days(first)), |date| Some(date.succ()));
            return days.zip(first..end).any(|(date, day)| self.is_on(date, day));
        }
        let (rule, offsets) = (&Rule { interval: 1, ..self.rule.clone() }, self.offsets());
        let number = (first * DAY - self.start.local()) / rule.unit - 2;
        (number..)
            .map(|number| Periods { rule, ..self }.beginning(number))
            .take_while(|&beginning| beginning < end * DAY)
            .any(|beginning| !self.chosen(&self.bases(beginning), &offsets).is_empty())
    }

    /// Each field's length, how many there are, and the rule's values for it.
    fn clock_fields(&self) -> [(i64, i64, &[i64]); 3] {
        let Rule { hours, minutes, seconds, .. } = self.rule;
        [(HOUR, 24, hours), (60, 60, minutes), (1, 60, seconds)]
    }

    /// The rule's times within a day, or within a shorter period.
    fn offsets(self) -> Vec<i64> {
        let mut offsets = vec![0];
        let Some(time) = self.start.time else { return offsets };
        let shorter = self.clock_fields().into_iter().filter(|field| field.0 < self.rule.unit);
        for (unit, count, values) in shorter {
            let own = [time / unit % count];
            let values = if values.is_empty() { &own } else { values };
            let real = values.iter().filter(|&&value| value < count);
            let finer = |offset| real.clone().map(move |value| offset + value * unit);
            offsets = offsets.into_iter().flat_map(finer).collect();
        }
        offsets
    }

    /// The midnight of each day of a period that matches; or the period itself, if it is shorter.
    pub fn bases(self, beginning: i64) -> Vec<i64> {
        let first_day = beginning.div_euclid(DAY);
        let first = Date::from_days(first_day);
        let days = match self.rule.unit {
            YEAR => days_in_year(first.year),
            MONTH => days_in_month(first.year, first.month).into(),
            WEEK => 7,
            DAY => 1,
            _ => return vec![beginning],
        };
        self.budget.spend(days);
        let (mut midnights, mut date, mut passed) = (Vec::new(), first, 0);
        while passed < days {
            let rest = days_in_month(date.year, date.month) - date.day + 1;
            let rest = i64::from(rest).min(days - passed);
            if self.has_month(date.month) {
                let is_on = |&later: &i64| {
                    self.has_day(
                        Date { day: date.day + later as u8, ..date },
                        first_day + passed + later,
                    )
                };
                midnights.extend((0..rest).filter(is_on).map(|it| beginning + (passed + it) * DAY));
            }
            passed += rest;
            date = Date {
                year: date.year.saturating_add((date.month / 12).into()),
                month: date.month % 12 + 1,
                day: 1,
            };
        }
        midnights
    }

    /// Each offset from each base, or those of them that `BYSETPOS` picks.
    fn chosen(self, bases: &[i64], offsets: &[i64]) -> Vec<i64> {
        let (positions, size) = (&self.rule.positions, (bases.len() * offsets.len()) as i64);
        if !self.budget.spend(size) {
            return Vec::new();
        }
        let all = bases.iter().flat_map(|base| offsets.iter().map(move |offset| base + offset));
        let (mut picked, mut nth) = (Vec::new(), 0);
        all.for_each(|local| {
            nth += 1;
            picked.extend(allows(positions, nth, size).then_some(local));
        });
        picked
    }

    fn is_on(self, date: Date, days: i64) -> bool {
        self.has_month(date.month) && self.has_day(date, days)
    }

    /// A yearly rule takes the start's month, unless it names days that need none.
    fn has_month(self, month: u8) -> bool {
        let Rule { unit, months, weeks, year_days, month_days, weekdays, .. } = self.rule;
        if !months.is_empty() {
            return months.contains(&month.into());
        }
        let needs_none = !weeks.is_empty()
            || !year_days.is_empty()
            || month_days.is_empty() && !weekdays.is_empty();
        *unit != YEAR || needs_none || month == self.start.date.month
    }

    /// `days` are those from 1970 to the date.
    #[inline]
    fn has_day(self, date: Date, days: i64) -> bool {
        let rule = self.rule;
        let weekday = || (days + 3).rem_euclid(7);
        let month_length = || days_in_month(date.year, date.month).into();
        let has_month_day = || allows(&rule.month_days, date.day.into(), month_length());
        let has_year_day =
            || allows(&rule.year_days, date.ordinal().into(), days_in_year(date.year));
        (rule.month_days.is_empty() || has_month_day())
            && (rule.year_days.is_empty() || has_year_day())
            && self.is_like_the_start(date, weekday)
            && (rule.weekdays.is_empty() || self.has_weekday(date, weekday()))
            && (rule.weeks.is_empty() || self.has_week(date))
    }

    /// A rule takes from the start the day that it does not name.
    fn is_like_the_start(self, date: Date, weekday: impl Fn() -> i64) -> bool {
        let (rule, start) = (self.rule, self.start.date);
        let names_no_day =
            rule.weekdays.is_empty() && rule.month_days.is_empty() && rule.year_days.is_empty();
        match rule.unit {
            _ if !names_no_day => true,
            _ if rule.unit == WEEK || !rule.weeks.is_empty() => {
                weekday() == i64::from(start.weekday())
            }
            YEAR | MONTH => date.day == start.day,
            _ => true,
        }
    }

    fn has_weekday(self, date: Date, own: i64) -> bool {
        let Rule { unit, months, month_days, year_days, .. } = self.rule;
        let has_a_month = !months.is_empty() || !month_days.is_empty() && year_days.is_empty();
        let place = || match *unit == MONTH || has_a_month {
            true => (date.day.into(), days_in_month(date.year, date.month).into()),
            false => (date.ordinal().into(), days_in_year(date.year)),
        };
        self.rule.weekdays.iter().any(|&(nth, weekday)| {
            weekday == own && nth.is_none_or(|nth| is_nth_of_its_weekday(&[nth], place()))
        })
    }

    /// A week belongs to the year that has four of its days, and so its fourth.
    pub fn has_week(self, date: Date) -> bool {
        let fourth = date.plus_days(3 - self.days_into_week(date));
        is_nth_of_its_weekday(
            &self.rule.weeks,
            (fourth.ordinal().into(), days_in_year(fourth.year)),
        )
    }

    pub fn days_into_week(self, date: Date) -> i64 {
        (i64::from(date.weekday()) - self.rule.week_start).rem_euclid(7)
    }
}

/// Whether the `nth` of `count` is in a list, by either end. An empty list allows any.
#[inline]
fn allows(list: &[i64], nth: i64, count: i64) -> bool {
    list.is_empty() || list.contains(&nth) || list.contains(&(nth - count - 1))
}

fn is_nth_of_its_weekday(list: &[i64], (day, days): (i64, i64)) -> bool {
    let (before, after) = ((day - 1) / 7, (days - day) / 7);
    allows(list, before + 1, before + 1 + after)
}

pub fn days_in_year(year: i32) -> i64 {
    365 + i64::from(is_leap_year(year))
}

fn gcd(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { gcd(other, one % other) }
}
