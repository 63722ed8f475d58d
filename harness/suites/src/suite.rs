//! All that one suite brings.

use timeproof_cases::catalog::{Op, Signature};
use timeproof_cases::source::corpus::Importer;
use timeproof_cases::source::sweep::Sweep;
use timeproof_cases::types::Type;
use timeproof_cases::types::tags::{OwnTag, Tags};
use timeproof_kit::value::Value;

use crate::body::Operation;
use crate::canary::Canary;
use crate::fuzz::Target;

/// A suite. Only its first two fields are needed; take the rest from [`Suite::EMPTY`].
pub struct Suite {
    /// Its operations, with the core's bodies. One that is called `law.…` is a law.
    pub operations: &'static [&'static [Operation]],
    /// The subject that the operation of this name is compared with, when the user names none.
    pub reference: fn(&str) -> &'static str,
    /// Its own parameter types.
    pub types: &'static [Type],
    /// Whether a case with one of those takes many times longer than usual.
    pub has_costly_types: bool,
    /// Those that a greeting's `define` may name, by that name.
    pub definable: &'static [(&'static str, Type)],
    /// Slow, obvious bodies that share nothing with the core.
    pub model: &'static [&'static [Operation]],
    /// Faults that the gate must catch.
    pub canaries: &'static [&'static [Canary]],
    /// Its own sweeps.
    pub sweeps: &'static [Sweep],
    /// Its own fuzz targets. Each has a file of its name in `fuzz/fuzz_targets`.
    pub fuzz: &'static [Target],
    /// Readers of golden cases that others publish for it.
    pub importers: &'static [Importer],
    /// Its own tags.
    pub tags: &'static [OwnTag],
    /// The tags of a case that no single argument shows.
    pub tags_of_case: fn(Op, &[Value]) -> Tags,
    /// Whether the answer to a case is only wording, as an error's message is.
    pub gives_wording: fn(Op, &[Value]) -> bool,
    /// The habits of libraries that its model can take on.
    pub habits: Habits,
    /// Adds to a signature what its declaration cannot say.
    pub refine: fn(&mut Signature),
}

impl Suite {
    /// A suite that has nothing.
    pub const EMPTY: Suite = Suite {
        operations: &[],
        reference: |_| "model",
        types: &[],
        has_costly_types: false,
        definable: &[],
        model: &[],
        canaries: &[],
        sweeps: &[],
        fuzz: &[],
        importers: &[],
        tags: &[],
        tags_of_case: |_, _| Tags::NONE,
        gives_wording: |_, _| false,
        habits: Habits { names: &[], explain: |_, _, _, _| false },
        refine: |_| {},
    };
}

/// The ways in which libraries are known to depart from a suite's model.
pub struct Habits {
    /// Their names in a ledger.
    pub names: &'static [&'static str],
    /// Whether a library with just some of them may give an answer to a case. `None` is a refusal.
    pub explain: fn(&[&str], Op, &[Value], Option<&str>) -> bool,
}
