//! The operations: free and busy time.
//!
//! An interval is `START/END`, a calendar is intervals with spaces between, and calendars have a
//! `;` between. Answers are in UTC, since equal instants may have been given at different offsets.

use std::ops::Range;

use lib::availability::{self, AvailabilityError, Conflict};
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::value::{self, Value};

use super::types::input;
use crate::body::Input;
use crate::chrono_api::bodies::prelude::*;

operations! {
    /// Each pair of intervals that overlap, as `INDEX,INDEX,OVERLAP`.
    "availability.conflicts" (calendar: IntervalList) =>
        intervals(calendar).map(|calendar| availability::conflicts(&calendar).map(pairs));
    /// The same, for pairs with one interval from each calendar.
    "availability.conflicts_between" (first: IntervalList, second: IntervalList) =>
        intervals(first).and_then(|first| {
            Ok(availability::conflicts_between(&first, &intervals(second)?).map(pairs))
        });
    /// The longest stretches of the window that are not busy.
    "availability.free_slots" (busy: IntervalList, window: IntervalText) =>
        intervals(busy)
            .and_then(|busy| Ok(availability::free_slots(&busy, interval(window)?).map(list)));
    /// The earliest free interval of a length.
    "availability.first_free_slot" (busy: IntervalList, window: IntervalText, length: SlotLength) =>
        intervals(busy)
            .and_then(|busy| Ok(availability::first_free_slot(&busy, interval(window)?, length)));
    /// The time that any calendar covers.
    "availability.merge" (calendars: IntervalLists) =>
        lists(calendars).map(|calendars| availability::merge(&calendars).map(list));
    /// The time that every calendar covers, with touching slots kept apart.
    "availability.intersect" (calendars: IntervalLists) =>
        lists(calendars).map(|calendars| availability::intersect(&calendars).map(list));
}

/// The rejection of text that is not `START/END`.
pub const NOT_AN_INTERVAL: &str = "NotAnInterval";

/// An interval, at the offsets that it was written with.
pub type Interval = Range<DateTime<FixedOffset>>;

/// Reads one interval.
pub fn interval(text: &str) -> Result<Interval, &'static str> {
    let point = |text| Input::<input::Library>::build(&Value::Stamp(value::read::stamp(text)?));
    let ends = text.trim().split_once('/');
    ends.and_then(|(start, end)| Some(point(start)?..point(end)?)).ok_or(NOT_AN_INTERVAL)
}

/// Reads a calendar.
pub fn intervals(text: &str) -> Result<Vec<Interval>, &'static str> {
    text.split_ascii_whitespace().map(interval).collect()
}

/// Reads several calendars.
pub fn lists(text: &str) -> Result<Vec<Vec<Interval>>, &'static str> {
    text.split(';').map(intervals).collect()
}

/// Conflicts that start together come in no set order, so those are put in that of their indexes.
pub fn pairs(mut conflicts: Vec<Conflict<DateTime<FixedOffset>>>) -> impl Show {
    conflicts
        .chunk_by_mut(|one, next| one.overlap().start == next.overlap().start)
        .for_each(|together| together.sort_by_key(Conflict::indexes));
    list(conflicts.into_iter().map(|conflict| {
        with(move |answer| {
            let (first, second) = conflict.indexes();
            answer.text.int(first).str(",").int(second).str(",");
            conflict.overlap().clone().show(answer)
        })
    }))
}

impl Show for Interval {
    fn show(self, answer: &mut Answer) -> Answered {
        self.start.to_utc().show(answer)?;
        answer.text.str("/");
        self.end.to_utc().show(answer)
    }
}

impl Refusal for AvailabilityError {
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.reject(format_args!("{self:?}"))
    }
}
