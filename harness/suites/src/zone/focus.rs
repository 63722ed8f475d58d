//! The moment that a case is about. Its text and its instants are all drawn near it, or they would
//! seldom have anything to do with each other.

use std::ops::RangeInclusive;

use timeproof_cases::entropy::SplitMix64;
use timeproof_cases::types::Draw;
use timeproof_kit::value::{Date, DateTime, Time};

use super::types::Zone;
use crate::tzdata;

#[derive(Clone, Copy)]
pub struct Focus {
    pub local: DateTime,
    /// In seconds east. At a clock change, it is either the old or the new one.
    pub offset: i64,
}

/// A clock change, a day's start or any time, mostly in one of `years`. In a seeded case, each
/// call gives the same one, even before the case's zone has been drawn.
pub fn focus(draw: &mut Draw, years: &[RangeInclusive<i128>]) -> Focus {
    let mut name = draw.empty_text();
    match draw.earlier_of(Zone).and_then(|zone| zone.text()) {
        Some(earlier) => _ = name.str(earlier),
        None => draw.zone(Zone, true, &mut name),
    }
    let entropy = &mut SplitMix64(draw.entropy.shared(1)).absorb("focus").into();
    let mut shared = draw.apart(entropy);
    let years = &years[shared.below(years.len())];
    let year = shared.between(*years.start(), *years.end()) as i32;
    let name = name.into_string();
    let focus = focus_in(&mut shared, year, &name);
    draw.reuse(name);
    focus
}

fn focus_in(draw: &mut Draw, year: i32, name: &str) -> Focus {
    let second = if draw.chance(40) { 0 } else { draw.second_of_day() };
    let local = DateTime { date: draw.day_of(year), time: Time { second, nano: 0 } };
    let Some(zone) = tzdata::zone(name) else { return Focus { local, offset: 0 } };
    let horizon = Date { year: year + 40, ..Date::EPOCH }.days() * 86_400;
    match tzdata::changes_after(&zone, local.seconds()).next() {
        Some(change) if change.at < horizon && draw.chance(60) => {
            let offset = i64::from(draw.pick(&[change.before, change.after]));
            let away = draw.pick(&[0, 0, 0, 900, -900, 1800, -1800]);
            Focus { local: DateTime::from_seconds(change.at + offset + away), offset }
        }
        _ => {
            let offset = zone.to_offset(tzdata::equivalent(local.seconds())).seconds();
            Focus { local, offset: offset.into() }
        }
    }
}
