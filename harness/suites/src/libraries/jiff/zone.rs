//! Suite `zone`, on the bundled data: the gate's reference. It declines what jiff cannot hold.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone, TimeZoneTransition};
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::value::{DateTime, Stamp};

use super::prelude::{in_utc, offsets};
use crate::body::show::{Show, Unsupported, list, with};
use crate::body::{operations, plain as input};
use crate::tzdata;

operations! {
    /// `TimeZone::to_offset`.
    "zone.offset_at" (zone: Zone, instant: Instant) => at(zone, instant, |zone, at, answer| {
        answer.text.offset(zone.to_offset(at).seconds());
        Ok(())
    });
    /// `TimeZone::to_offset_info`.
    "zone.abbreviation_at" (zone: Zone, instant: Instant) => at(zone, instant, |zone, at, answer| {
        let info = zone.to_offset_info(at);
        (info.abbreviation(), info.dst().is_dst()).show(answer)
    });
    /// `TimeZone::to_offset`.
    "zone.from_utc_datetime" (zone: Zone, instant: Instant) =>
        at(zone, instant, |zone, at, answer| {
            Stamp { utc: instant, offset: zone.to_offset(at).seconds() }.show(answer)
        });
    /// `TimeZone::to_ambiguous_timestamp`.
    "zone.from_local_datetime" (zone: Zone, datetime: DateTime) =>
        at(zone, datetime, |zone, at, answer| {
            let stamp = |offset: Offset| Stamp::from_local(datetime, offset.seconds());
            offsets(zone, in_utc(at)).map(|offsets| list(offsets.map(stamp))).show(answer)
        });
    /// `TimeZone::following`.
    "zone.next_transition" (zone: Zone, instant: Instant) =>
        at(zone, instant, |zone, at, answer| first_change(zone, zone.following(at)).show(answer));
    /// `TimeZone::preceding`.
    "zone.previous_transition" (zone: Zone, instant: Instant) =>
        at(zone, instant, |zone, at, answer| first_change(zone, zone.preceding(at)).show(answer));
}

/// Calls `ask` with jiff's zone and timestamp.
fn at(
    zone: &str,
    utc: DateTime,
    ask: impl FnOnce(&TimeZone, Timestamp, &mut Answer) -> Answered,
) -> impl Show {
    let timestamp =
        Timestamp::from_nanosecond(utc.nanos()).or(Err(Unsupported("out of jiff's range")));
    let timestamp =
        if utc.time.is_leap() { Err(Unsupported("jiff has no leap seconds")) } else { timestamp };
    let zone = tzdata::zone(zone).ok_or("UnknownZone");
    zone.map(|zone| timestamp.map(|at| with(move |answer| ask(&zone, at, answer))))
}

/// jiff also yields entries of the file at which nothing changes. The operation asks for changes.
fn first_change<'a>(
    zone: &TimeZone,
    mut transitions: impl Iterator<Item = TimeZoneTransition<'a>>,
) -> Option<Stamp> {
    let change = transitions.find(|transition| {
        let before =
            zone.to_offset_info(transition.timestamp() - jiff::SignedDuration::from_secs(1));
        (before.offset(), before.abbreviation(), before.dst())
            != (transition.offset(), transition.abbreviation(), transition.dst())
    })?;
    Some(Stamp {
        utc: DateTime::from_seconds(change.timestamp().as_second()),
        offset: change.offset().seconds(),
    })
}
