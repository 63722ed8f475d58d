//! Places a local time on the timeline, even where the clocks skip or repeat it.

use crate::units::SECS_PER_DAY;
use crate::{DateTime, NaiveDateTime, Offset, TimeZone, Utc};

/// How a zone reads a local time.
pub(crate) struct Placement {
    /// In seconds: that of the time's first occurrence, or the one before the gap that holds it.
    pub offset: i32,
    /// If the time is skipped, the timestamp at which the clocks jump over it.
    pub jump: Option<i64>,
}

impl Placement {
    pub fn of<Tz: TimeZone>(local: NaiveDateTime, zone: &Tz) -> Placement {
        if let Some(offset) = zone.offset_from_local_datetime(&local).earliest() {
            return Placement { offset: offset.fix().local_minus_utc(), jump: None };
        }
        let offset_at = |timestamp: i64| {
            let first = DateTime::<Utc>::MIN_UTC.timestamp();
            let instant = DateTime::from_timestamp_secs(timestamp.max(first));
            let instant = instant.unwrap_or(DateTime::<Utc>::MAX_UTC);
            zone.offset_from_utc_datetime(&instant.naive_utc()).fix().local_minus_utc()
        };
        // A `TimeZone` does not list its transitions, so bisect. No offset reaches a day.
        let local = local.and_utc().timestamp();
        let mut before = local - i64::from(SECS_PER_DAY);
        let mut after = local + i64::from(SECS_PER_DAY);
        while after - before > 1 {
            let middle = before.midpoint(after);
            if middle + i64::from(offset_at(middle)) < local {
                before = middle;
            } else {
                after = middle;
            }
        }
        Placement { offset: offset_at(before), jump: Some(after) }
    }
}
