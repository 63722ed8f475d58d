//! A zone's clocks, from nothing but its offset at each instant.

use std::cell::Cell;
use std::ops::Range;

use jiff::tz::TimeZone;
use timeproof_kit::value::Date;

use super::calendar::Component;
use super::periods::{Budget, Periods};
use super::rule::Rule;
use super::written::Written;
use super::{DAY, ODD_TEXT, Stop, UNKNOWN_ZONE, require};
use crate::tzdata;

pub enum Clock {
    Iana(TimeZone),
    /// Each instant with the offset from then on, which is all that there are within `known`.
    Defined {
        changes: Vec<(i64, i64)>,
        known: Range<i64>,
        has_strayed: Cell<bool>,
    },
}

impl Clock {
    pub fn of(name: &str) -> Result<Clock, Stop> {
        let zone = if name == "UTC" { Some(TimeZone::UTC) } else { tzdata::zone(name) };
        zone.map(Clock::Iana).ok_or(UNKNOWN_ZONE)
    }

    /// The clocks of a `VTIMEZONE`, for some years around `year`.
    pub fn defined(definition: &Component, year: i32) -> Result<Clock, Stop> {
        let [first, from, to] =
            [-5, -3, 8].map(|by| Date { year: year + by, month: 1, day: 1 }.days() * DAY);
        let (mut changes, budget) = (Vec::new(), Budget(Cell::new(i64::MAX)));
        for part in &definition.inner {
            let value = |name| part.named(name).next().map(|it| &it.value).ok_or(ODD_TEXT);
            let offset = |name| -> Result<i64, Stop> {
                let text = value(name)?;
                let number: i64 = text.parse().map_err(|_| ODD_TEXT)?;
                let is_signed = text.len() == 5 && text.starts_with(['+', '-']);
                require(is_signed && number.abs() < 2400 && number.abs() % 100 < 60, ODD_TEXT)?;
                Ok(number / 100 * 3600 + number % 100 * 60)
            };
            let (before, after) = (offset("TZOFFSETFROM")?, offset("TZOFFSETTO")?);
            let start = Written::read(value("DTSTART")?)?;
            let mut locals = vec![start.local()];
            for date in part.named("RDATE").flat_map(|it| it.value.split(',')) {
                locals.push(Written::read(date)?.local());
            }
            for rule in part.named("RRULE") {
                let rule = Rule::read(&rule.value, &start)?;
                let last = rule.until.as_ref().map_or(to, |until| until.local() + before);
                let times =
                    Periods { rule: &rule, start: &start, budget: &budget }.times(first..=last);
                locals.extend(times.filter(|&local| local <= last));
            }
            changes.extend(locals.into_iter().map(|local| (local - before, before, after)));
        }
        changes.sort_unstable();
        let opening = changes.first().map(|change| (i64::MIN, change.1));
        let changes = opening.into_iter().chain(changes.iter().map(|it| (it.0, it.2))).collect();
        Ok(Clock::Defined { changes, known: from..to, has_strayed: Cell::new(false) })
    }

    pub fn offset(&self, instant: i64) -> i64 {
        match self {
            Clock::Iana(zone) => zone.to_offset(tzdata::equivalent(instant)).seconds().into(),
            Clock::Defined { changes, known, has_strayed } => {
                has_strayed.set(has_strayed.get() || !known.contains(&instant));
                changes.iter().rfind(|change| change.0 <= instant).map_or(0, |change| change.1)
            }
        }
    }

    /// Whether it was asked about a year that it does not know.
    pub fn has_strayed(&self) -> bool {
        matches!(self, Clock::Defined { has_strayed, .. } if has_strayed.get())
    }

    /// The first instant that shows `local`, unless the clocks skip it.
    pub fn showing(&self, local: i64) -> Option<i64> {
        let [one, other] = self.offsets_around(local).map(|offset| local - offset);
        [one.min(other), one.max(other)].into_iter().find(|&it| it + self.offset(it) == local)
    }

    /// The same, with a skipped time read at the offset from before the gap.
    pub fn instant(&self, local: i64) -> i64 {
        self.showing(local).unwrap_or_else(|| self.shifted(local))
    }

    /// The instant for a time that the clocks skip.
    pub fn shifted(&self, local: i64) -> i64 {
        local - self.offset(local - DAY)
    }

    /// No local time before the first of these, or after the second, can mean `instant`.
    pub fn local_bounds(&self, instant: i64) -> (i64, i64) {
        let [before, after] = self.offsets_around(instant);
        (instant + before.min(after), instant + before.max(after))
    }

    /// No offset is as long as a day, and no zone changes twice in two.
    fn offsets_around(&self, second: i64) -> [i64; 2] {
        [self.offset(second - DAY), self.offset(second + DAY)]
    }
}
