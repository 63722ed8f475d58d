//! From mismatches to a short list of causes.
//!
//! During a run, each mismatch is tagged, matched against the ledger, and otherwise counted in a
//! bucket. Afterwards the buckets' first cases are shrunk to causes, and causes are joined into
//! findings.

pub mod axis;
pub mod bucket;
pub mod cause;
pub mod difference;
mod fields;
pub mod join;
pub mod ledger;
pub mod shrink;
pub mod symptom;

pub use fields::repeats_a_field;
use timeproof_kit::outcome::Outcome;

use crate::catalog::Case;

/// A case on which two subjects differ.
#[derive(Clone, Debug)]
pub struct Mismatch {
    /// The question.
    pub case: Case,
    /// The subject's answer.
    pub ours: Outcome,
    /// The reference's answer.
    pub theirs: Outcome,
}
