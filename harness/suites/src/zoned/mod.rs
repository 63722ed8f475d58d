//! Suite `zoned`: arithmetic on a zone's clocks, where most libraries have their bugs.

mod canaries;
mod draw;
pub mod habits;
mod laws;
mod model;
mod operations;
pub mod tags;
mod types;

use crate::suite::Suite;

pub static SUITE: Suite = Suite {
    operations: &[operations::OPERATIONS, laws::OPERATIONS],
    // jiff has faults of its own here, which would show in every other library's report.
    reference: |_| "model",
    types: types::ALL,
    has_costly_types: true,
    model: &[model::OPERATIONS],
    canaries: &[canaries::CANARIES],
    tags: &tags::ALL,
    tags_of_case: tags::of,
    habits: habits::HABITS,
    ..Suite::EMPTY
};
