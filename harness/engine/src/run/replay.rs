//! Compares single cases, by the same rules as a run.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::Value;

use super::compare::{CaseResult, Comparer};
use super::conclude::coverage;
use super::marked::Marked;
use super::plan::{Pairing, Role};
use super::{Subjects, explain};
use crate::catalog::{Batch, Case, Op};
use crate::source::Source;
use crate::triage::Mismatch;
use crate::triage::cause::Cause;
use crate::triage::kept::Kept;
use crate::triage::ledger::nearby::Nearby;
use crate::triage::ledger::{Applied, Entry};
use crate::triage::manner::Manner;
use crate::types::tags::{EXPLAINED, Tags};
use crate::verdict::{Cases, Counts, Coverage};

/// What one case came to.
#[derive(Clone, Copy, Debug)]
pub enum ReplayResult<'a> {
    /// Both sides agree.
    Agrees,
    /// A side declined it, or it lies outside what a side declares.
    NotCompared,
    /// The subject fails an authority, and so does the reference that the user named.
    FailedAlike,
    /// This ledger entry covers it.
    Known(&'a Entry),
    /// This ledger entry lists it, and its outcomes have changed.
    Stale(&'a Entry),
    /// A new mismatch, with these tags.
    New(Tags),
}

/// A case, replayed against one reference.
#[derive(Debug)]
pub struct Replayed<'a> {
    /// What it came to.
    pub result: ReplayResult<'a>,
    /// The reference's position among the references.
    pub reference: usize,
    /// The case and both outcomes, whether or not they differ.
    pub answers: Mismatch,
    /// How it counts towards the floor.
    pub counts: Counts,
}

/// A marked source, with an index for each of its cases.
type Indexed<'a> = (Marked<'a>, BTreeMap<Vec<Value>, u64>);

/// Replays cases on one thread.
pub struct Replayer<'a> {
    subjects: &'a Subjects,
    comparer: Comparer<'a>,
    /// The room for the case that `failure` tries.
    batch: Option<Arc<Batch>>,
    /// The marked sources of each operation that has had a known mismatch.
    marked: BTreeMap<&'static str, Vec<Indexed<'a>>>,
}

impl<'a> Replayer<'a> {
    /// References must have been added for the operations that will be replayed.
    pub fn new(subjects: &'a Subjects) -> Replayer<'a> {
        Replayer {
            subjects,
            comparer: Comparer::new(subjects),
            batch: None,
            marked: BTreeMap::new(),
        }
    }

    /// Holds the subject to `expected`, or if there is none, to the operation's reference.
    pub fn replay(&mut self, case: &Case, expected: Option<&Outcome>) -> Result<Replayed<'a>> {
        let batch = Arc::new(Batch::of(case.op, [&case.args[..]]));
        let reference =
            expected.map_or_else(|| self.subjects.reference_for(case.op), |_| Subjects::CORPUS);
        match expected {
            Some(expected) => self.comparer.compare_golden(&batch, expected)?,
            None => self.comparer.compare(reference, Role::Compare, &batch, |_| true)?,
        };
        Ok(self.latest(self.comparer.mismatch(&batch, 0), reference, expected.is_some()))
    }

    /// A case's replay if it is new or stale. Nearly all of a fuzzer's are neither, and are not copied.
    pub fn failure(&mut self, case: Case) -> Result<Option<Replayed<'a>>> {
        let reference = self.subjects.reference_for(case.op);
        let entries = self.comparer.ledgers[reference].of(case.op);
        let is_pinned = entries.iter().flat_map(|it| &it.entry.pinned).any(|it| it.case == case);
        let batch = self.batch.get_or_insert_with(|| Arc::new(Batch::new(case.op)));
        Arc::make_mut(batch).set(case);
        self.comparer.compare(reference, Role::Compare, batch, |_| true)?;
        if !is_pinned && !matches!(self.comparer.results[..], [(_, CaseResult::New(_))]) {
            return Ok(None);
        }
        let answers = self.comparer.mismatch(batch, 0);
        let replayed = Some(self.latest(answers, reference, false));
        Ok(replayed.filter(|it| matches!(it.result, ReplayResult::New(_) | ReplayResult::Stale(_))))
    }

    /// What the case that was last compared came to.
    fn latest(&mut self, answers: Mismatch, reference: usize, is_golden: bool) -> Replayed<'a> {
        let (case, judge) = (&answers.case, self.subjects.judge(reference));
        let mut counts = Counts::default();
        match judge.skip(case.op, &case.args) {
            Some(skip) => skip.count_in(&mut counts),
            None => counts = self.comparer.counts,
        }
        let said = [answers.ours.as_ref(), answers.theirs.as_ref()];
        let covering = self.comparer.known().next().filter(|_| !is_golden).map(|(_, entry)| entry);
        let by_draws = covering.and_then(|covering| {
            self.indexed(case.op, reference).iter().find_map(|(marked, indices)| {
                marked.broken(judge, (*indices.get(&case.args)?, &case.args), said, covering)
            })
        });
        let is_stale = |applied: &&Applied| {
            let has_changed = applied.pinned().filter(|then| then.case == *case).any(|then| {
                // A golden case's `expect` is the user's own, and says nothing of the reference.
                let theirs = if is_golden { &then.theirs } else { &answers.theirs }.clone();
                !applied.still_holds(judge, &then, &Mismatch { theirs, ..answers.clone() })
            });
            let nearby = applied.entry.nearby.iter().filter(|it| it.case.op == case.op);
            let mut marks = nearby.flat_map(Nearby::marked).filter(|it| it.0 == case.args);
            let breaks_mark = |covering| {
                marks.any(|it| applied.breaks_mark(judge, it.1, (case.op, &it.0), said, covering))
            };
            has_changed
                || by_draws.is_some_and(|(it, _)| it.index == applied.index)
                || covering.is_some_and(breaks_mark)
        };
        let entries = self.comparer.ledgers[reference].of(case.op);
        if let Some(applied) = entries.iter().filter(|_| judge.subject.has(case.op)).find(is_stale)
        {
            let result = ReplayResult::Stale(applied.entry);
            return Replayed { result, reference, answers, counts };
        }
        let result = match self.comparer.results.first().map(|(_, result)| *result) {
            _ if counts.skipped() > 0 => ReplayResult::NotCompared,
            None => ReplayResult::Agrees,
            Some(CaseResult::Unsupported) => ReplayResult::NotCompared,
            Some(CaseResult::FailedAlike) => ReplayResult::FailedAlike,
            Some(CaseResult::Known { entry, .. }) => {
                ReplayResult::Known(&self.subjects.ledger.entries[entry])
            }
            Some(CaseResult::New(tags)) => ReplayResult::New(tags),
        };
        Replayed { result, reference, answers, counts }
    }

    fn indexed(&mut self, op: Op, reference: usize) -> &[Indexed<'a>] {
        self.marked.entry(op.name).or_insert_with(|| {
            let all =
                Marked::all(self.subjects, &self.comparer.ledgers[reference], (op, reference), &[]);
            let indexed = all.into_iter().map(|marked| {
                let mut batch = Batch::new(op);
                marked.fill(marked.indices(), &mut batch);
                let cases = (0..batch.len()).map(|at| (batch.args(at).to_vec(), batch.indices[at]));
                (marked, cases.collect())
            });
            indexed.collect()
        })
    }

    /// The cause of a new mismatch, with its plainest case.
    pub fn cause(&self, replayed: &Replayed) -> Result<Option<Cause>> {
        let ReplayResult::New(tags) = replayed.result else { return Ok(None) };
        let Mismatch { case: Case { op, args }, ours, theirs } = &replayed.answers;
        let (mut kept, manner) =
            (Kept::default(), Manner::of(op, args, tags, [ours.as_ref(), theirs.as_ref()]));
        kept.add(manner, (0, 0), tags, || replayed.answers.clone());
        let sources = vec![(Source::Listed(vec![args.clone()]), 1)];
        let pairing = Pairing { op, reference: replayed.reference, role: Role::Compare, sources };
        let can_vary = replayed.reference != Subjects::CORPUS && tags & EXPLAINED == Tags::NONE;
        Ok(explain::causes(self.subjects, &pairing, (&kept, &BTreeMap::new()), &[], can_vary)?
            .causes
            .pop())
    }
}

/// What has become of the replayed cases of each operation.
#[derive(Default)]
pub struct ReplayTally {
    /// By the operation's name, and by whether the cases have an `expect`.
    groups: BTreeMap<(&'static str, bool), Group>,
}

struct Group {
    op: Op,
    counts: Counts,
    why_declined: Option<String>,
}

impl ReplayTally {
    /// Counts one case.
    pub fn add(&mut self, replayed: &Replayed) {
        let Mismatch { case: Case { op, .. }, ours, theirs } = &replayed.answers;
        let group = self.groups.entry((op.name, replayed.reference == Subjects::CORPUS));
        let group = group.or_insert(Group { op, counts: Counts::default(), why_declined: None });
        // One input of a fuzzer stands for cases of many operations, and the model reads only some.
        let is_beyond_model =
            replayed.reference != Subjects::CORPUS && replayed.counts.declined_by_design > 0;
        group.counts.merge(match is_beyond_model {
            true => Counts { out_of_scope: 1, ..Counts::default() },
            false => replayed.counts,
        });
        if let Some(declined) = [ours, theirs].iter().find(|it| it.kind == Kind::Unsupported) {
            group.why_declined.get_or_insert_with(|| declined.text.clone());
        }
    }

    /// A corpus may serve several subjects, so an operation that a side lacks is only a gap, unless
    /// half of the cases are of such operations.
    pub fn coverage(&self, subjects: &Subjects) -> Vec<Coverage> {
        let is_missing = |op, is_golden| {
            !if is_golden { subjects.subject.has(op) } else { subjects.both_have(op) }
        };
        let (mut missing, mut all) = (0, 0);
        for (&(_, is_golden), Group { op, counts, .. }) in &self.groups {
            all += counts.total();
            missing += if is_missing(op, is_golden) { counts.total() } else { 0 };
        }
        let groups = self.groups.iter().map(|(&(_, is_golden), group)| {
            let coverage = if is_missing(group.op, is_golden) {
                coverage::of_missing(subjects, group.op, 2 * missing >= all)
            } else {
                Coverage {
                    detail: group.why_declined.clone(),
                    ..coverage::of_counts(group.op, group.counts)
                }
            };
            Coverage { cases: if is_golden { Cases::Given } else { Cases::All }, ..coverage }
        });
        groups.collect()
    }
}
