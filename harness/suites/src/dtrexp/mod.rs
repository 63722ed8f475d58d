//! Suite `dtrexp`: expressions for sets of instants.

mod canaries;
mod draw;
pub mod model;
pub mod operations;
pub mod types;
mod vectors;

use crate::fuzz::{self, Target};
use crate::suite::Suite;

/// The operations that the fuzz target puts its text to.
const FUZZED: &[&str] = &["dtrexp.validate", "dtrexp.covers", "dtrexp.next", "dtrexp.intersect"];

pub static SUITE: Suite = Suite {
    operations: &[operations::OPERATIONS],
    reference: |op| {
        if matches!(op, "dtrexp.next" | "dtrexp.intersect") { "model" } else { "dtrexp" }
    },
    types: types::ALL,
    has_costly_types: true,
    model: &[model::OPERATIONS],
    canaries: &[canaries::CANARIES],
    fuzz: &[Target {
        name: "dtrexp",
        doc: "An expression of DTRExp",
        cases: |bytes| fuzz::with_text(FUZZED, bytes),
    }],
    importers: &[vectors::import],
    ..Suite::EMPTY
};
