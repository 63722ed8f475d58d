//! The operations: English phrases, conversion between zones, and durations in words.

use timeproof_core::resolve::{convert, elapsed, resolve};

use super::types::input;
use crate::chrono_api::bodies::prelude::*;
use crate::zone::operations::load;

/// The one kind of rejection for a phrase. Which of several faults is named first is up to a parser.
pub const UNRESOLVED: &str = "Unresolved";

operations! {
    /// The instant that a phrase names, on the zone's clocks.
    "resolve.phrase" (phrase: Phrase, zone: Zone, anchor: Anchor, week_start: WeekStart) =>
        resolved(phrase, zone, anchor, week_start);
    /// An instant on the zone's clocks, its abbreviation, and whether it is daylight saving time.
    "resolve.convert" (zone: Zone, instant: Instant) => load(zone).map(|zone| {
        let there = convert(&instant, &zone);
        (there.local().with_timezone(&there.offset()), there.abbreviation().to_owned(), there.is_dst())
    });
    /// The time between two instants, in words.
    "resolve.elapsed" (start: Instant, end: Instant) => display(elapsed(&start, &end));
}

pub fn resolved(
    phrase: &str,
    zone: &str,
    anchor: DateTime<Utc>,
    week_start: Weekday,
) -> Result<DateTime<Zone>, &'static str> {
    resolve(phrase, &anchor.with_timezone(&load(zone)?), week_start).map_err(|_| UNRESOLVED)
}
