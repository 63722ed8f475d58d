//! Suite `rrule`: the recurrence of an iCalendar event.

mod canaries;
mod draw;
pub mod model;
pub mod operations;
mod tags;
pub mod types;

use crate::fuzz::{self, Target};
use crate::suite::Suite;

/// The operations that the fuzz target puts its text to.
const FUZZED: &[&str] = &[
    "rrule.expand",
    "rrule.between",
    "rrule.occurrences",
    "rrule.to_string",
    "law.rrule_text_round_trip",
    "law.rrule_after",
    "law.rrule_calendar",
];

pub static SUITE: Suite = Suite {
    operations: &[operations::OPERATIONS],
    reference: |_| "model",
    types: types::ALL,
    has_costly_types: true,
    model: &[model::OPERATIONS],
    canaries: &[canaries::CANARIES],
    fuzz: &[Target {
        name: "rrule",
        doc: "An iCalendar event",
        cases: |bytes| fuzz::with_text(FUZZED, bytes),
    }],
    definable: &[("rrule", types::RecurrenceText)],
    tags: &tags::ALL,
    tags_of_case: tags::of,
    habits: model::HABITS,
    ..Suite::EMPTY
};
