//! A zone's clocks, from nothing but its offset at each instant.

use jiff::tz::TimeZone;

use super::{DAY, Stop, UNKNOWN_ZONE};
use crate::tzdata;

pub struct Clock(TimeZone);

impl Clock {
    pub fn of(name: &str) -> Result<Clock, Stop> {
        let zone = if name == "UTC" { Some(TimeZone::UTC) } else { tzdata::zone(name) };
        zone.map(Clock).ok_or(UNKNOWN_ZONE)
    }

    pub fn offset(&self, instant: i64) -> i64 {
        self.0.to_offset(tzdata::equivalent(instant)).seconds().into()
    }

    /// The first instant that shows `local`, unless the clocks skip it.
    pub fn showing(&self, local: i64) -> Option<i64> {
        let candidates = self.offsets_around(local).map(|offset| local - offset);
        candidates.into_iter().filter(|&instant| instant + self.offset(instant) == local).min()
    }

    /// The same, with a skipped time read at the offset from before the gap.
    pub fn instant(&self, local: i64) -> i64 {
        self.showing(local).unwrap_or_else(|| local - self.offset(local - DAY))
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
