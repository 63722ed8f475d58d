//! A branch during one search, with what has been worked out about it.

use alloc::collections::BTreeMap;
use core::ops::Range;

use crate::budget::Budget;
use crate::dtrexp::bits::DayBits;
use crate::dtrexp::branch::Branch;
use crate::dtrexp::millis::{self, DAY, FOREVER};
use crate::dtrexp::run::{Run, walk};
use crate::{Datelike, NaiveDate, Zone, gregorian};

/// All that a year's accepted days depend on: its first weekday, and whether it and the years
/// beside it, into which its weeks reach, are leap years and are accepted.
type YearKind = (u32, [(bool, bool); 3]);

/// All that a branch's coverage of an accepted day depends on: whether its cadence's window is open
/// at midnight, and the next two times of day at which that changes. Further changes follow from
/// those.
pub(super) type Pattern = (bool, i64, i64);

/// What a branch does on one day.
pub(super) struct Day {
    /// `None` if its bounds, dates or cadence rule the day out.
    pub pattern: Option<Pattern>,
    /// The local time up to which the following days are like it.
    pub until: i64,
}

pub(super) struct Cursor<'a> {
    pub branch: &'a Branch,
    anchor_offset: Option<i64>,
    drift: i64,
    /// Whether the cadence misses all accepted times of day: under this drift, and each one so far.
    is_idle: bool,
    idle_drifts: BTreeMap<i64, bool>,
    /// The year last asked about, and its accepted days from 0.
    year: (Range<i64>, DayBits),
    years: BTreeMap<YearKind, DayBits>,
}

impl<'a> Cursor<'a> {
    pub fn new(branch: &'a Branch, zone: &Zone) -> Cursor<'a> {
        let cadence = branch.cadence.as_ref();
        Cursor {
            branch,
            anchor_offset: cadence.and_then(|cadence| cadence.anchor_offset(|| zone.clone())),
            drift: 0,
            is_idle: false,
            idle_drifts: BTreeMap::new(),
            year: (0..0, DayBits::EMPTY),
            years: BTreeMap::new(),
        }
    }

    /// Sets the offset under which local times are read.
    pub fn set_offset(&mut self, offset: i64, budget: &mut Budget) {
        let Some(cadence) = &self.branch.cadence else { return };
        self.drift = self.anchor_offset.map_or(0, |then| offset - then);
        let misses = || cadence.misses(&self.branch.times, self.drift, budget);
        self.is_idle = *self.idle_drifts.entry(self.drift).or_insert_with(misses);
    }

    /// `None` on a day within which the bounds start or end.
    pub fn day(&mut self, midnight: i64) -> Option<Day> {
        let next_midnight = midnight + DAY;
        let date = self.date_run(midnight);
        if date.until < next_midnight {
            return None;
        }
        let run = date.and(|| self.cadence_run(midnight));
        if run.until >= next_midnight {
            return Some(Day { pattern: run.holds.then_some((true, DAY, DAY)), until: run.until });
        }
        let second_change = self.cadence_run(run.until).until.min(next_midnight);
        let cadence = self.branch.cadence.as_ref();
        let is_daily = cadence.is_some_and(|cadence| cadence.is_daily_from(midnight, self.drift));
        Some(Day {
            pattern: Some((run.holds, run.until - midnight, second_change - midnight)),
            until: date.until.min(if is_daily { FOREVER } else { next_midnight }),
        })
    }

    fn run(&mut self, local: i64) -> Run {
        self.date_run(local).and(|| self.cadence_run(local)).and(|| self.branch.times.run(local))
    }

    fn cadence_run(&self, local: i64) -> Run {
        match &self.branch.cadence {
            None => Run::ALWAYS,
            Some(_) if self.is_idle => Run::NEVER,
            Some(cadence) => cadence.run(local, self.drift),
        }
    }

    /// Tests the bounds and the date.
    fn date_run(&mut self, local: i64) -> Run {
        Run::within(&self.branch.bounds, local).and(|| {
            if !self.year.0.contains(&local) {
                self.enter_year(millis::to_date(local).year());
            }
            Run::among(&self.year.1, DAY, self.year.0.clone(), local)
        })
    }

    fn enter_year(&mut self, year: i32) {
        let dates = &self.branch.dates;
        let first = gregorian::day_number(year, 1, 1);
        let date = |day: u32| NaiveDate::from_day_number(first + day);
        let length = gregorian::days_in_year(year);
        let traits = |year| (gregorian::is_leap_year(year), dates.accept_year(year));
        let kind = (gregorian::weekday(first), [year - 1, year, year + 1].map(traits));
        let span = millis::of_date(date(0))..millis::of_date(date(length));
        self.year = (span, *self.years.entry(kind).or_insert_with(|| dates.days_of(year)));
    }
}

/// [Walks](walk) the union of some branches.
pub(super) fn walk_all(
    cursors: &mut [Cursor<'_>],
    covered: bool,
    span: Range<i64>,
    budget: &mut Budget,
) -> i64 {
    walk(covered, span, (budget, cursors.len()), |local| {
        cursors.iter_mut().map(|cursor| cursor.run(local)).fold(Run::NEVER, Run::or)
    })
}
