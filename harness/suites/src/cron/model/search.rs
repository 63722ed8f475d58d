//! Fires, by walking each stretch of time in which a zone keeps one offset.

use std::ops::Range;

use jiff::tz::TimeZone;
use timeproof_cases::types::zone::Change;
use timeproof_kit::value::{Date, DateTime, Stamp};

use super::Fires;
use super::fields::Cron;
use crate::tzdata;

pub const MICROS: i64 = 1_000_000;
const DAY: i64 = 86_400;

pub struct Search {
    pub cron: Cron,
    pub zone: TimeZone,
}

/// A Unix second, as the zone shows it.
pub fn stamp(zone: &TimeZone, second: i64) -> Stamp {
    let offset = zone.to_offset(tzdata::equivalent(second)).seconds();
    Stamp { utc: DateTime::from_seconds(second), offset }
}

fn new_year(year: i64) -> i64 {
    Date { year: year.clamp(1, 10_000) as i32, month: 1, day: 1 }.days() * DAY
}

impl Search {
    pub fn stamps(&self, fires: &[i64]) -> Fires {
        Fires(fires.iter().map(|&fire| stamp(&self.zone, fire)).collect())
    }

    /// The fires beyond a microsecond, in Unix seconds. `way` is 1 or -1.
    pub fn fires(&self, mut from: i64, way: i64, years: i64) -> impl Iterator<Item = i64> {
        std::iter::from_fn(move || {
            let fire = match way {
                1 => self.forward(from.div_euclid(MICROS), years),
                _ => self.backward((from - 1).div_euclid(MICROS), from, years),
            }?;
            from = fire * MICROS;
            (new_year(1)..new_year(10_000)).contains(&fire).then_some(fire)
        })
    }

    pub fn offset(&self, second: i64) -> i64 {
        stamp(&self.zone, second).offset.into()
    }

    /// The changes after `first`, up to `last`.
    pub fn changes(&self, first: i64, last: i64) -> Vec<Change> {
        tzdata::changes_after(&self.zone, first).take_while(|change| change.at <= last).collect()
    }

    /// The first of `walls`, all at one offset, that matches and is no pass of a fold that is left out.
    fn find(&self, mut walls: Range<i64>, offset: i64, way: i64) -> Option<i64> {
        loop {
            let wall = self.cron.find(walls.clone(), way)?;
            let shows_it_too = |days: i64| {
                let other = self.offset(wall - offset + days * DAY);
                (other - offset) * days < 0 && self.offset(wall - other) == other
            };
            let [first, second] = self.cron.passes();
            if (first || !shows_it_too(1)) && (second || !shows_it_too(-1)) {
                return Some(wall);
            }
            walls = if way == 1 { wall + 1..walls.end } else { walls.start..wall };
        }
    }

    /// The first fire after the second `start`.
    fn forward(&self, start: i64, years: i64) -> Option<i64> {
        let unit = self.cron.unit();
        let first_tried = ((start + self.offset(start)).div_euclid(unit) + 1) * unit;
        let year = i64::from(DateTime::from_seconds(first_tried).date.year);
        // Quartz, which has only a fold's second pass, never looks back on the clock.
        let earliest = if self.cron.passes()[0] {
            new_year(1)
        } else {
            (start + 1 + self.offset(start + 1)).max(new_year(1))
        };
        let walls = earliest..new_year(year + years + 1);
        let mut done = start;
        while done < walls.end + DAY {
            let (offset, horizon) = (self.offset(done), done + 400 * DAY);
            let change = self.changes(done, horizon).first().copied();
            let end = change.map_or(horizon, |change| change.at);
            // The stretch's first second is still to be tried, unless it is the start.
            let first = done.max(start + 1) + offset;
            let stretch = first.max(walls.start)..(end + offset).min(walls.end);
            if let Some(wall) = self.find(stretch, offset, 1) {
                return Some(wall - offset);
            }
            let late = change.filter(|_| end + offset < walls.end).and_then(|it| self.late(it, 1));
            if let Some(late) = late {
                // Where a gap ends within a minute, a true match can come before the late fire.
                let after = self.offset(end);
                let sooner = self.cron.find(start + 1 + after..late + after, 1);
                return sooner.map(|wall| wall - after).filter(|&at| at >= end).or(Some(late));
            }
            done = end;
        }
        None
    }

    /// The last fire up to the second `last`, for a search from the microsecond `from`.
    fn backward(&self, mut last: i64, from: i64, years: i64) -> Option<i64> {
        let (start, first_tried) = (last, last + self.offset(from.div_euclid(MICROS)));
        let year = i64::from(DateTime::from_seconds(first_tried).date.year);
        let walls = new_year(year - years)..new_year(10_000);
        // A search from the very end of a gap crosses it.
        last = from.div_euclid(MICROS);
        while last > walls.start - DAY {
            let (offset, horizon) = (self.offset(last), last - 400 * DAY);
            let change = self.changes(horizon, last).pop();
            let begin = change.map_or(horizon, |change| change.at);
            let end = last.min(start) + 1 + offset;
            let stretch = (begin + offset).max(walls.start)..end.min(walls.end);
            if let Some(wall) = self.find(stretch, offset, -1) {
                return Some(wall - offset);
            }
            let change = change.filter(|_| begin + offset > walls.start);
            if let Some(late) = change.and_then(|it| self.late(it, -1)).filter(|&it| it <= start) {
                return Some(late);
            }
            last = begin - 1;
        }
        None
    }

    /// The fire that stands for the matches in a gap: the first one met keeps its second.
    fn late(&self, change: Change, way: i64) -> Option<i64> {
        let [begins, ends] = [change.before, change.after].map(|it| change.at + i64::from(it));
        let skipped = self.cron.find(begins..ends, way).filter(|_| self.cron.fires_late())?;
        Some(change.at + (skipped - ends).rem_euclid(60))
    }
}
