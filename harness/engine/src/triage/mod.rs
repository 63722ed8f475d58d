//! From mismatches to findings, one for each cause.
//!
//! During a run, a mismatch that the ledger does not cover is noted by its `manner` and its place.
//! Afterwards `learn` finds the rules that tell those cases from the ones that agree, and `join`
//! makes one finding of equal rules.

pub mod axis;
pub mod cause;
pub mod join;
pub mod kept;
pub mod learn;
pub mod ledger;
pub mod manner;
pub mod recurring;
pub mod rule;
pub mod seen;
pub mod share;
#[cfg(test)]
mod tests;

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
