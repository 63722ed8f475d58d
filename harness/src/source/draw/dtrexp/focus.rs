//! The moment that a case is about. Its text and its instants are all drawn near it, or they would
//! seldom have anything to do with each other.

use std::ops::RangeInclusive;

use crate::kit::param::Type;
use crate::kit::value::{Date, DateTime, Text, Time};
use crate::source::draw::Draw;
use crate::source::entropy::SplitMix64;
use crate::tzdata;

#[derive(Clone, Copy)]
pub struct Focus {
    pub local: DateTime,
    /// In seconds east. At a clock change, it is either the old or the new one.
    pub offset: i64,
}

impl Draw<'_> {
    /// A clock change, a day's start or any time, mostly in one of `years`. In a seeded case, each
    /// call gives the same one, even before the case's zone has been drawn.
    pub(in crate::source::draw) fn focus(&mut self, years: &[RangeInclusive<i128>]) -> Focus {
        let mut name = Text::default();
        match self.earlier_of(Type::Zone).and_then(|zone| zone.text()) {
            Some(earlier) => _ = name.str(earlier),
            None => self.zone(Type::Zone, &mut name),
        }
        let entropy = &mut SplitMix64(self.entropy.shared(1)).absorb("focus");
        let mut shared =
            Draw { entropy, params: &[], earlier: &[], spare: self.spare, years: self.years };
        let years = &years[shared.below(years.len())];
        let year = shared.between(*years.start(), *years.end()) as i32;
        shared.focus_in(year, &name.as_str())
    }

    fn focus_in(&mut self, year: i32, name: &str) -> Focus {
        let second = if self.chance(40) { 0 } else { self.second_of_day() };
        let local = DateTime { date: self.day_of(year), time: Time { second, nano: 0 } };
        let Some(zone) = tzdata::zone(name) else { return Focus { local, offset: 0 } };
        let horizon = Date { year: year + 40, ..Date::EPOCH }.days() * 86_400;
        match tzdata::changes_after(&zone, local.seconds()).next() {
            Some(change) if change.at < horizon && self.chance(60) => {
                let offset = i64::from(self.pick(&[change.before, change.after]));
                let away = self.pick(&[0, 0, 0, 900, -900, 1800, -1800]);
                Focus { local: DateTime::from_seconds(change.at + offset + away), offset }
            }
            _ => {
                let offset = zone.to_offset(tzdata::equivalent(local.seconds())).seconds();
                Focus { local, offset: offset.into() }
            }
        }
    }

    /// Drops, doubles, swaps or replaces one of a text's `pieces`, or adds a stray one.
    pub(in crate::source::draw) fn slip<T: Copy>(&mut self, pieces: &mut Vec<T>, stray: T) {
        let at = self.below(pieces.len() + 1);
        match self.below(9) {
            _ if at == pieces.len() => pieces.push(stray),
            0 | 1 => pieces.insert(at, stray),
            2 | 3 => pieces[at] = stray,
            4 | 5 => _ = pieces.remove(at),
            6 => pieces.insert(at, pieces[at]),
            7 => pieces.swap(at, at.saturating_sub(1)),
            _ => pieces.truncate(at),
        }
    }
}
