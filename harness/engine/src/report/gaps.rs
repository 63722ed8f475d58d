//! What a run did not compare, which every view must say.

use std::collections::BTreeSet;

use super::{Operation, Report, Status};

/// Operations that were left out, or left unfinished, for one reason.
pub struct Gap<'a> {
    /// The reason, to follow "3 operations". It may quote a subject's name.
    pub why: String,
    pub ops: Vec<&'a Operation>,
}

impl Report {
    /// Each gap that has any operations.
    pub(super) fn gaps(&self) -> Vec<Gap<'_>> {
        let gap = |why: &str, wanted: &dyn Fn(&Operation) -> bool| Gap {
            why: why.into(),
            ops: self.operations.iter().filter(|operation| wanted(operation)).collect(),
        };
        let sides = [&self.subject].into_iter().chain(&self.references);
        let mut specs: Vec<_> = sides.map(|side| side.spec.as_str()).collect();
        // A reference that has none of the operations is not among those compared with.
        specs.extend(self.operations.iter().flat_map(|op| &op.missing_from).map(String::as_str));
        let distinct = specs.iter().enumerate().filter(|(at, spec)| !specs[..*at].contains(spec));
        let missing = distinct.map(|(_, &spec)| {
            gap(&format!("missing from {spec}"), &|op| op.missing_from == [spec])
        });
        let not_run =
            if self.shard.is_some() && self.complete { "left to other shards" } else { "not run" };
        let others = [
            gap("missing from both sides", &|op| op.missing_from.len() > 1),
            gap("with every case declined or skipped", &|op| op.status == Status::Unsupported),
            gap("with too few real comparisons", &|op| {
                op.status == Status::Compared && op.below_floor.is_some() && !op.cut_short
            }),
            gap("cut short by crashes or timeouts", &|op| op.cut_short),
            gap(not_run, &|op| op.status == Status::NotRun),
        ];
        let is_left_out =
            |op: &Operation| op.status == Status::Missing && op.missing_from.is_empty();
        let left_out = self.operations.iter().filter(|op| is_left_out(op));
        let reasons = BTreeSet::from_iter(left_out.flat_map(|op| &op.reason));
        let left_out = reasons.into_iter().map(|why| {
            gap(&format!("left out ({why})"), &|op| {
                is_left_out(op) && op.reason.as_ref() == Some(why)
            })
        });
        missing.chain(others).chain(left_out).filter(|gap| !gap.ops.is_empty()).collect()
    }
}
