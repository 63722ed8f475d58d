//! Suite `availability`: free and busy time.

mod canaries;
mod draw;
pub mod model;
pub mod operations;
pub mod types;

use crate::fuzz::{self, Target};
use crate::suite::Suite;

/// The operations that the fuzz target puts its text to.
const FUZZED: &[&str] = &[
    "availability.conflicts",
    "availability.conflicts_between",
    "availability.free_slots",
    "availability.first_free_slot",
    "availability.merge",
    "availability.intersect",
];

pub static SUITE: Suite = Suite {
    operations: &[operations::OPERATIONS],
    reference: |_| "model",
    types: types::ALL,
    has_costly_types: true,
    model: &[model::OPERATIONS],
    canaries: &[canaries::CANARIES],
    fuzz: &[Target {
        name: "availability",
        doc: "Intervals, and calendars of them",
        cases: |bytes| fuzz::with_text(FUZZED, bytes),
    }],

    ..Suite::EMPTY
};
