//! The operations: the core's `Zone`, on the bundled data.

use std::cell::RefCell;

use super::types::input;
use crate::chrono_api::bodies::prelude::*;
use crate::tzdata::{self, Loaded};

operations! {
    /// The offset at an instant.
    "zone.offset_at" (zone: Zone, instant: Instant) =>
        load(zone).map(|zone| instant.with_timezone(&zone).offset().fix());
    /// The abbreviation at an instant, and whether it is daylight saving time.
    "zone.abbreviation_at" (zone: Zone, instant: Instant) =>
        load(zone).map(|zone| label(instant.with_timezone(&zone).offset().clone()));
    /// An instant, as the zone's clocks show it.
    "zone.from_utc_datetime" (zone: Zone, instant: Instant) =>
        load(zone).map(|zone| zone.from_utc_datetime(&instant.naive_utc()));
    /// The instants of a local time: two in a fold, earliest first, and none in a gap.
    "zone.from_local_datetime" (zone: Zone, datetime: DateTime) =>
        load(zone).map(|zone| zone.from_local_datetime(&datetime));
    /// The first change of offset or name after an instant, at its new offset.
    "zone.next_transition" (zone: Zone, instant: Instant) =>
        load(zone).map(|zone| zone.next_transition(instant).map(start));
    /// The last change of offset or name before an instant, at its new offset.
    "zone.previous_transition" (zone: Zone, instant: Instant) =>
        load(zone).map(|zone| zone.previous_transition(instant).map(start));
    /// An instant's local time leads back to it; in a fold, the earlier instant comes first.
    "law.zone_round_trip" (zone: Zone, instant: Instant) =>
        load(zone).map(|zone| round_trip(&zone, instant));
}

pub fn load(name: &str) -> Result<Zone, &'static str> {
    thread_local!(static LOADED: Loaded<Zone> = RefCell::default());
    let zone = tzdata::cached(&LOADED, name, || match tzdata::tzif(name) {
        Some(bytes) => Zone::from_tzif(name, bytes).ok(),
        None => Zone::from_posix(name).ok(),
    });
    zone.ok_or("UnknownZone")
}

fn label(offset: zone::ZoneOffset) -> impl Show {
    with(move |answer| (offset.abbreviation(), offset.is_dst()).show(answer))
}

fn start(transition: zone::Transition) -> DateTime<FixedOffset> {
    transition.instant().with_timezone(&transition.after().fix())
}

fn round_trip(zone: &Zone, instant: DateTime<Utc>) -> impl Show + use<> {
    let local = instant.naive_utc().checked_add_offset(instant.with_timezone(zone).offset().fix());
    let leads_back = local.is_none_or(|local| match zone.from_local_datetime(&local) {
        LocalResult::Single(only) => only == instant,
        LocalResult::Ambiguous(first, last) => {
            first < last && (first == instant || last == instant)
        }
        LocalResult::None => false,
    });
    equal(leads_back, true)
}
