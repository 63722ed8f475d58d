//! Faults in suite `availability`.

use super::types::input;
use crate::availability::operations::{Interval, interval, intervals, lists, pairs};
use crate::canary::canaries;
use crate::chrono_api::bodies::prelude::*;

canaries! {
    "touching-slots-joined":
    /// Merges an intersection, and so joins the slots that touch.
    "availability.intersect" (calendars: IntervalLists) => lists(calendars).map(|calendars| {
        availability::intersect(&calendars).and_then(|all| availability::merge(&[all])).map(list)
    });

    "exact-fit-missed":
    /// Wants a free slot to be longer than the length, not just as long.
    "availability.first_free_slot" (busy: IntervalList, window: IntervalText, length: SlotLength) =>
        intervals(busy).and_then(|busy| {
            let window = interval(window)?;
            let free = availability::free_slots(&busy, window.clone()).unwrap_or_default();
            let slot = availability::first_free_slot(&busy, window, length);
            Ok(slot.map(|slot| slot.filter(|slot| !free.contains(slot))))
        });

    "empty-interval-dropped":
    /// Leaves out empty intervals before it numbers the rest.
    "availability.conflicts" (calendar: IntervalList) => intervals(calendar).map(|mut calendar| {
        calendar.retain(|interval: &Interval| interval.start != interval.end);
        availability::conflicts(&calendar).map(pairs)
    });
}
