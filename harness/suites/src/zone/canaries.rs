//! Faults in time zones.

use super::types::input;
use crate::canary::canaries;
use crate::chrono_api::bodies::prelude::*;
use crate::zone::operations::load;

canaries! {
    "dst-applied-twice":
    /// Adds the hour of daylight saving time to an offset that has it already.
    "zone.from_utc_datetime" (zone: Zone, instant: Instant) => load(zone).map(|zone| {
        let offset = instant.with_timezone(&zone).offset().clone();
        let twice = offset.fix().local_minus_utc() + 3600 * i32::from(offset.is_dst());
        FixedOffset::east_opt(twice).map(|offset| instant.with_timezone(&offset))
    });

    "rules-stop-in-2099":
    /// Holds the last offset of 2099 for ever.
    "zone.offset_at" (zone: Zone, instant: Instant) =>
        load(zone).map(|zone| offset_at(&zone, instant.min(END_OF_2099)));

    "mean-time-to-the-minute":
    /// Drops the seconds of an offset.
    "zone.offset_at" (zone: Zone, instant: Instant) => load(zone)
        .map(|zone| FixedOffset::east_opt(offset_at(&zone, instant).local_minus_utc() / 60 * 60));

    "transition-a-second-late":
    /// The second at which clocks change still has the old offset.
    "zone.offset_at" (zone: Zone, instant: Instant) => load(zone).map(|zone| {
        offset_at(&zone, instant.checked_sub_signed(Duration::seconds(1)).unwrap_or(instant))
    });

    "fold-later-first":
    /// Gives the two instants of a repeated time in the wrong order.
    "zone.from_local_datetime" (zone: Zone, datetime: DateTime) =>
        load(zone).map(|zone| match zone.from_local_datetime(&datetime) {
            LocalResult::Ambiguous(first, last) => LocalResult::Ambiguous(last, first),
            other => other,
        });

    "gap-skipped-in-silence":
    /// Moves a time that does not exist on by an hour.
    "zone.from_local_datetime" (zone: Zone, datetime: DateTime) =>
        load(zone).map(|zone| match zone.from_local_datetime(&datetime) {
            LocalResult::None => datetime
                .checked_add_signed(Duration::hours(1))
                .map(|later| zone.from_local_datetime(&later)),
            other => Some(other),
        });
}

const END_OF_2099: DateTime<Utc> = DateTime::from_timestamp(4_102_444_799, 0).unwrap();

fn offset_at(zone: &Zone, instant: DateTime<Utc>) -> FixedOffset {
    instant.with_timezone(zone).offset().fix()
}
