//! The moment that a case is about, and times around it.

use timeproof_cases::entropy::SplitMix64;
use timeproof_kit::value::{Date, DateTime, SECOND, Text, Time, Value};

use super::{Draw, Theme};
use crate::cron::types;
use crate::tzdata;
use crate::zone::types::Zone;

const MICRO: i128 = 1000;
const FIRST: DateTime = DateTime { date: Date { year: 1, month: 1, day: 1 }, time: Time::MIDNIGHT };
const LAST: DateTime = DateTime {
    date: Date { year: 9999, month: 12, day: 31 },
    time: Time { second: 86_399, nano: 999_999_000 },
};

/// A change of the clocks, or the start of a day that is apt to go wrong.
pub(super) struct Scene {
    /// In Unix seconds.
    at: i128,
    /// The length of the gap or fold there, if there is one.
    pub change: Option<i128>,
    /// A time on the clocks for the expression to name: in or beside the gap or fold.
    pub wall: DateTime,
}

impl Scene {
    pub fn of(draw: &mut Draw, theme: Theme) -> Scene {
        // Neighbouring cases share their zone, so it is known before its turn.
        let mut name = Text::default();
        match draw.earlier_of(Zone).and_then(Value::text) {
            Some(zone) => _ = name.str(zone),
            None => draw.zone(Zone, true, &mut name),
        }
        let zone = tzdata::zone(&name.as_str());
        let entropy = &mut SplitMix64(theme.scene).into();
        let draw = &mut draw.apart(entropy);
        let year = match draw.below(100) {
            0..35 => draw.between(2018, 2032),
            35..75 => draw.between(1965, 2040),
            75..85 => draw.between(1880, 1970),
            85..95 => draw.pick(&[1970, 2000, 2096, 2099, 2100, 2100, 2104]),
            95..99 => draw.between(1, 9999),
            _ => draw.pick(&[1, 9999]),
        };
        let midnight = draw.day_of(year as i32).days() * 86_400;
        let change = zone.as_ref().and_then(|zone| tzdata::changes_after(zone, midnight).next());
        if let Some(change) = change.filter(|it| it.before != it.after && draw.chance(55)) {
            let ends = [change.before.min(change.after), change.before.max(change.after)];
            let [least, most] = ends.map(i128::from);
            let wall = change.at + draw.between(least - 600, most + 600) as i64;
            let (at, wall) = (change.at.into(), DateTime::from_seconds(wall));
            return Scene { at, change: Some(most - least), wall };
        }
        let wall = midnight + draw.pick(&[0, 0, 43_200, 86_400]);
        let east = zone.map_or(0, |zone| zone.to_offset(tzdata::equivalent(wall)).seconds());
        let at = (wall - i64::from(east)).into();
        Scene { at, change: None, wall: DateTime::from_seconds(wall) }
    }
}

/// A start, or after one a stop.
pub(super) fn draw(draw: &mut Draw, theme: Theme) -> DateTime {
    let scene = Scene::of(draw, theme);
    let start = draw.earlier_of(types::CronTime).and_then(Value::wall_clock);
    let is_match = draw.params.iter().any(|param| param.ty == types::CronPrecision);
    if let Some(start) = start.filter(|_| draw.chance(if is_match { 55 } else { 3 })) {
        return start;
    }
    let length = scene.change.unwrap_or(3600);
    let away = match draw.below(100) {
        0..20 => 0,
        20..35 => draw.sign() * draw.pick(&[1, 30, 60, length]),
        35..65 => draw.between(-length, length) / 60 * 60,
        65..72 => draw.between(-2 * length, 2 * length),
        72..87 => draw.between(-1500, 1500) * 60,
        _ => draw.between(-30, 30) * 86_400 + draw.pick(&[0, 1]) * draw.between(0, 86_399),
    };
    let micros = match draw.below(100) {
        0..72 => 0,
        72..86 => 1,
        86..92 => -1,
        92..96 => draw.between(-20, 20),
        _ => draw.between(0, 999_999),
    };
    DateTime::from_nanos((scene.at + away) * SECOND + micros * MICRO).clamp(FIRST, LAST)
}

/// In nanoseconds, from the start to another time that Python holds.
pub(super) fn phase_offset(draw: &mut Draw) -> i128 {
    let start = draw.earlier_of(types::CronTime).and_then(Value::wall_clock).unwrap_or(FIRST);
    let phase = start.plus_seconds((draw.sign() * draw.magnitude(26)) as i64);
    phase.clamp(FIRST, LAST).nanos() - start.nanos()
}
