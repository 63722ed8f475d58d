//! Zones, and times near their transitions.

use std::fmt::Write;

use timeproof_kit::value::{Date, DateTime, SECOND, Text, Value};

use super::ZoneData;
use crate::entropy::SplitMix64;
use crate::types::{Draw, Role, Type};

/// Zones with a half-hour change, negative DST, a lost day, midnight gaps, odd seconds and the
/// like.
pub const HARD_ZONES: [&str; 14] = [
    "Africa/Casablanca",
    "Africa/Monrovia",
    "America/New_York",
    "America/Nuuk",
    "America/Santiago",
    "America/St_Johns",
    "Antarctica/Troll",
    "Asia/Gaza",
    "Australia/Lord_Howe",
    "Australia/Sydney",
    "Europe/Berlin",
    "Europe/Dublin",
    "Pacific/Apia",
    "Pacific/Kiritimati",
];

#[allow(missing_docs, reason = "each draws what it is named for")]
impl<'a> Draw<'a> {
    fn earlier_zones(&self) -> impl Iterator<Item = (&'static dyn ZoneData, &'a str)> + use<'a> {
        let earlier = self.params.iter().zip(self.earlier);
        earlier.filter_map(|(param, value)| param.ty.zones().zip(value.text()))
    }

    pub(super) fn own_zone(&mut self, has_rules: bool) -> Value {
        self.text(0, |draw, out| draw.zone(draw.own_type(), has_rules, out))
    }

    /// A zone of the type `ty`. Neighbouring cases get the same one, as a zone takes microseconds to
    /// load, and a `TZ` takes a new process.
    pub fn zone(&mut self, ty: Type, has_rules: bool, out: &mut Text) {
        let zones = ty.zones().expect("it is a type of zones");
        let is_for_process = matches!(ty.role, Role::ProcessZone(_));
        let mut entropy = SplitMix64(self.entropy.shared(if is_for_process { 2048 } else { 32 }));
        // A further zone of one case is mostly another.
        let before = self.earlier_zones().count() as u64;
        if before > 0 && !entropy.fork(0).0.is_multiple_of(4) {
            entropy = entropy.fork(before);
        }
        let entropy = &mut entropy.into();
        let mut shared = self.apart(entropy);
        match shared.below(if has_rules { 100 } else { 80 }) {
            0..30 => _ = out.str(shared.pick(&HARD_ZONES)),
            30..80 => _ = out.str(shared.pick(zones.names())),
            _ => shared.posix_rule(!is_for_process, out),
        }
    }

    /// With `extended`, times of day may lie outside 0 to 24 hours, as TZif version 3 allows.
    pub fn posix_rule(&mut self, extended: bool, out: &mut Text) {
        let west = self.between(-13, 12) * 3600 + self.pick(&[0, 0, 0, 1800, 2700, 1172]);
        clock(west, out.str(self.pick(&["STD", "ABCDEF", "<+03>", "<-0430>"])));
        if self.chance(10) {
            return;
        }
        out.str(self.pick(&["DST", "<+04>"]));
        if self.chance(50) {
            clock(west - self.pick(&[1200, 1800, 3600, 7200, -3600]), out);
        }
        // Days apart, and away from New Year: POSIX does not say what overlapping periods mean.
        let (month, one_month) = (self.between(2, 11), self.chance(10));
        for early in self.pick(&[[true, false], [false, true]]) {
            let month =
                if one_month { month } else { self.between(2, 5) + if early { 0 } else { 6 } };
            let week = if one_month {
                self.pick(if early { &[1] } else { &[4, 5] })
            } else {
                self.between(1, 5)
            };
            let day = i128::from(Date { year: 1970, month: month as u8, day: 1 }.ordinal())
                + (week - 1) * 7;
            let _ = match self.below(4) {
                0 => write!(out, ",J{}", day + self.between(0, 3)),
                1 => write!(out, ",{}", day + self.between(0, 3)),
                _ => write!(out, ",M{month}.{week}.{}", self.between(0, 6)),
            };
            match self.below(6) {
                0 | 1 => {}
                2 if extended => clock(self.between(-167, 167) * 3600, out.str("/")),
                3 => clock(self.between(0, 86_399), out.str("/")),
                _ => clock(self.pick(&[0, 1, 2, 3, 24]) * 3600, out.str("/")),
            }
        }
    }

    /// Usually, if an earlier argument is a zone: an instant or a `local` time near a transition.
    #[inline]
    pub fn near_transition(&mut self, local: bool) -> Option<DateTime> {
        let has_text = self.earlier.iter().any(|value| value.text().is_some());
        if has_text { self.near_change_of_any(local) } else { None }
    }

    fn near_change_of_any(&mut self, local: bool) -> Option<DateTime> {
        let count = self.earlier_zones().count();
        let chosen = if count > 1 { self.below(count) } else { 0 };
        let (zones, name) = self.earlier_zones().nth(chosen)?;
        self.near_change_of(zones, name, local)
    }

    /// The same, for the zone of this `name`.
    pub fn near_change_of(
        &mut self,
        zones: &dyn ZoneData,
        name: &str,
        local: bool,
    ) -> Option<DateTime> {
        let year = match self.below(100) {
            0..25 => return None,
            25..75 => self.between(1870, 2037) as i32,
            75..92 => self.between(2037, 2200) as i32,
            _ => self.year(),
        };
        let year = self.years.map_or(year, |years| years.fold(year));
        let start = self.day_of(year).days() * 86_400;
        let first = || zones.next_change(name, -200 * 365 * 86_400);
        let change = zones.next_change(name, start).or_else(first)?;
        let offset = if local { self.pick(&[change.before, change.after]) } else { 0 };
        let away =
            if self.chance(50) { self.nudge() * self.pick(&[1, SECOND]) } else { self.step() };
        let near = DateTime::from_nanos(i128::from(change.at + i64::from(offset)) * SECOND + away);
        Some(near)
    }
}

fn clock(seconds: i128, out: &mut Text) {
    let size = seconds.unsigned_abs() as u32;
    out.str(if seconds < 0 { "-" } else { "" }).int(size / 3600);
    if !size.is_multiple_of(3600) {
        out.str(":").two(size / 60 % 60);
    }
    if !size.is_multiple_of(60) {
        out.str(":").two(size % 60);
    }
}
