//! Faults in suite `rrule`.

use super::types::input;
use crate::canary::canaries;
use crate::chrono_api::bodies::prelude::*;
use crate::rrule::operations::{first, read};

canaries! {
    "weeks-always-start-on-monday":
    /// Reads `WKST=SU` as the default.
    "rrule.expand"
    (text: RecurrenceText, limit: InstanceLimit, gap: RecurrenceGap, floating: FloatingZone) =>
        read(&text.replace("WKST=SU", "WKST=MO"), gap, floating)
            .map(|event| first(event.instances(), limit));

    "week-53-is-the-last-week":
    /// Finds a week 53 in every year.
    "rrule.expand"
    (text: RecurrenceText, limit: InstanceLimit, gap: RecurrenceGap, floating: FloatingZone) =>
        read(&text.replace("BYWEEKNO=53", "BYWEEKNO=-1"), gap, floating)
            .map(|event| first(event.instances(), limit));

    "instance-in-a-gap-dropped":
    /// Skips a time in a gap, whatever the policy.
    "rrule.expand"
    (text: RecurrenceText, limit: InstanceLimit, gap: RecurrenceGap, floating: FloatingZone) =>
        read(text, gap.max(1), floating).map(|event| first(event.instances(), limit));

    "window-includes-its-end":
    /// Gives an instance that lies at the very end of the window.
    "rrule.between" (
        text: RecurrenceText, start: RecurrenceEdge, end: RecurrenceEdge, limit: InstanceLimit,
        gap: RecurrenceGap, floating: FloatingZone
    ) => read(text, gap, floating).map(|event| {
        let end = end.checked_add_signed(Duration::nanoseconds(1)).unwrap_or(end);
        first(event.between(&start, &end), limit)
    });
}
