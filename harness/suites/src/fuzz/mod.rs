//! What a fuzzer's bytes stand for. Each target turns them into ordinary cases.

#[cfg(feature = "run")]
mod artifact;
#[cfg(feature = "run")]
mod run;
mod sequence;

use std::sync::LazyLock;

use timeproof_cases::catalog::{Case, Op};
use timeproof_cases::entropy::{Entropy, SplitMix64};
use timeproof_cases::types::draw_args;
use timeproof_kit::value::Value;
#[cfg(feature = "run")]
pub use {
    artifact::{is_artifact, read_artifact},
    run::run,
};

pub use crate::availability::operations::lists as interval_lists;
use crate::{SUITES, catalog};

/// A way to read a fuzzer's bytes.
#[derive(Debug)]
pub struct Target {
    /// Its name, as cargo-fuzz and `replay --fuzz` take it.
    pub name: &'static str,
    /// What its bytes stand for.
    pub doc: &'static str,
    /// The cases that some bytes stand for.
    pub cases: fn(&[u8]) -> Vec<Case>,
}

static FOR_ANY_SUITE: [Target; 2] = [
    Target {
        name: "operation",
        doc: "The choices of any operation's generators",
        cases: |bytes| vec![any_case(&mut Entropy::of_bytes(bytes))],
    },
    Target {
        name: "sequence",
        doc: "The same, for a chain of operations that each take the last one's result",
        cases: |bytes| sequence::cases(&mut Entropy::of_bytes(bytes)),
    },
];

/// Every operation that is answered in this process. A fuzzer cannot see into a child.
static OPS: LazyLock<Vec<Op>> = LazyLock::new(|| {
    catalog().ops().iter().copied().filter(|op| op.tz_position().is_none()).collect()
});

/// Every target.
pub fn targets() -> impl Iterator<Item = &'static Target> {
    FOR_ANY_SUITE.iter().chain(SUITES.iter().flat_map(|suite| suite.fuzz))
}

/// The target of this name.
pub fn target(name: &str) -> Option<&'static Target> {
    targets().find(|target| target.name.eq_ignore_ascii_case(name))
}

/// A case of each of `ops`, with `bytes` as the text of its first argument. The text seeds the draws
/// of the others, so that an input can be all text, which a dictionary and a person can write.
pub(crate) fn with_text(ops: &[&str], bytes: &[u8]) -> Vec<Case> {
    let text = &*String::from_utf8_lossy(bytes);
    let entropy = &mut SplitMix64(0).absorb(text).into();
    let case = |name: &&str| {
        let op = catalog().find(name).expect("a target names operations of the catalog");
        around(op, Some((0, text.into())), entropy)
    };
    ops.iter().map(case).collect()
}

fn any_case(entropy: &mut Entropy) -> Case {
    around(OPS[entropy.up_to(OPS.len() as u64 - 1) as usize], None, entropy)
}

fn around(op: Op, given: Option<(usize, Value)>, entropy: &mut Entropy) -> Case {
    let mut args = Vec::with_capacity(op.params.len());
    draw_args(op.params, given, None, entropy, &mut args, &mut Vec::new());
    Case { op, args }
}
