//! The suites of chrono's API: `date`, `time`, `datetime`, `delta`, `offset`, `parse` and the rest.

pub mod bodies;
mod canaries;
mod fuzz;
mod habits;
mod model;
#[cfg(feature = "run")]
pub mod rust_test;
#[cfg(all(test, feature = "run"))]
mod tests;
pub mod types;

use timeproof_cases::catalog::{Op, Signature};
use timeproof_cases::types::Param;
pub(crate) use timeproof_core as lib;
use timeproof_kit::protocol::Greeting;
use timeproof_kit::value::Value;

use crate::body::observe::FLAGS;
use crate::suite::Suite;

/// The dialect of chrono, and of whatever names its errors as chrono does.
pub const DIALECT: &str = "chrono";

pub static SUITE: Suite = Suite {
    operations: bodies::OPERATIONS,
    reference: |_| "chrono",
    types: types::ALL,
    tags: &[types::DEBUG_FLAG, types::PRECISION_FLAG],
    model: model::OPERATIONS,
    canaries: canaries::ALL,
    fuzz: &fuzz::TARGETS,
    refine: mark_years,
    gives_wording,
    habits: habits::HABITS,
    ..Suite::EMPTY
};

/// The greeting of a library with chrono's API, less its operations.
pub fn greeting(name: &str, version: &str) -> Greeting {
    Greeting { dialect: Some(DIALECT.into()), ..Greeting::new(name, version) }
}

/// All the setters of `Parsed` take one type, which for a few is a year.
fn mark_years(signature: &mut Signature) {
    if signature.name.ends_with("year") {
        let marked =
            |it: &Param| Param { is_year: it.is_year || it.ty == types::FieldValue, ..*it };
        signature.params = Vec::from_iter(signature.params.iter().map(marked)).leak();
    }
}

fn gives_wording(op: Op, args: &[Value]) -> bool {
    let flags = op.position(|ty| ty == types::Flags).and_then(|at| args[at].int());
    op.name.split(['.', '_']).any(|word| matches!(word, "debug" | "error"))
        || flags.is_some_and(|flags| FLAGS[flags as usize].ends_with('?'))
}
