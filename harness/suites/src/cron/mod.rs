//! Suite `cron`: schedules, as croniter reads them.

mod canaries;
mod draw;
pub(crate) mod model;
pub(crate) mod operations;
mod tags;
pub(crate) mod types;

use std::collections::BTreeMap;

use crate::fuzz::{self, Target};
use crate::suite::Suite;

/// The operations that the fuzz target puts its text to.
const FUZZED: &[&str] = &[
    "cron.expand",
    "cron.next",
    "cron.previous",
    "cron.range",
    "cron.match",
    "law.cron_next_then_previous",
];

pub(crate) static SUITE: Suite = Suite {
    operations: &[operations::OPERATIONS],
    reference: |_| "corpus",
    types: types::ALL,
    has_costly_types: true,
    model: &[model::OPERATIONS],
    canaries: &[canaries::CANARIES],
    fuzz: &[Target {
        name: "cron",
        doc: "A cron expression",
        cases: |bytes| fuzz::with_text(FUZZED, bytes),
    }],
    definable: &[("cron", types::CronExpr)],
    tags: &tags::ALL,
    tags_of_case: tags::of,
    habits: model::HABITS,
    ..Suite::EMPTY
};

/// What the greeting of a subject with every dialect declares.
pub fn choices() -> BTreeMap<String, Vec<String>> {
    [("dialect".into(), types::DIALECTS.iter().map(|&name| name.into()).collect())].into()
}
