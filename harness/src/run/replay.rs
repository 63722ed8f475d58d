//! Compares single cases, by the same rules as a run.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

use super::Panel;
use super::compare::{Comparer, Fate};
use super::conclude::coverage;
use super::plan::Role;
use crate::catalog::{Batch, Case, Op};
use crate::kit::outcome::Kind;
use crate::outcome::Outcome;
use crate::triage::Mismatch;
use crate::triage::cause::{BUDGET, cause_of};
use crate::triage::ledger::{Applied, Entry};
use crate::triage::shrink::Shrinker;
use crate::triage::tags::{EXPLAINED, Tags};
use crate::verdict::{Cases, Counts, Coverage};

/// What one case came to.
#[derive(Clone, Copy, Debug)]
pub enum Standing<'a> {
    /// Both sides agree.
    Agrees,
    /// A side declined it, or it lies outside what a side declares.
    NotCompared,
    /// The subject fails an authority, and so does the reference that the user named.
    FailedAlike,
    /// This ledger entry covers it.
    Known(&'a Entry),
    /// It is the witness of this ledger entry, and its outcomes have changed.
    Stale(&'a Entry),
    /// A new mismatch, with these tags.
    New(Tags),
}

/// A case, replayed against one reference.
#[derive(Debug)]
pub struct Replayed<'a> {
    /// What it came to.
    pub standing: Standing<'a>,
    /// The reference's position on the panel.
    pub reference: usize,
    /// The case and both outcomes, whether or not they differ.
    pub answers: Mismatch,
    /// How it counts towards the floor.
    pub counts: Counts,
}

/// Replays cases on one thread.
pub struct Replayer<'a> {
    panel: &'a Panel,
    comparer: Comparer<'a>,
}

impl<'a> Replayer<'a> {
    /// The panel must have been opened for the operations that will be replayed.
    pub fn new(panel: &'a Panel) -> Replayer<'a> {
        Replayer { panel, comparer: Comparer::new(panel) }
    }

    /// Holds the subject to `expected`, or if there is none, to the operation's reference.
    pub fn replay(&mut self, case: &Case, expected: Option<&Outcome>) -> Result<Replayed<'a>> {
        let batch = Arc::new(Batch::of(case.op, [&case.args[..]]));
        let reference =
            expected.map_or_else(|| self.panel.reference_for(case.op), |_| Panel::CORPUS);
        match expected {
            Some(expected) => self.comparer.compare_golden(&batch, expected)?,
            None => self.comparer.compare(reference, Role::Compare, &batch, |_| true)?,
        };
        let (answers, judge) = (self.comparer.mismatch(&batch, 0), self.panel.judge(reference));
        let mut counts = Counts::default();
        match judge.skip(case.op, &case.args) {
            Some(skip) => skip.count_in(&mut counts),
            None => counts = self.comparer.counts,
        }
        let is_stale = |applied: &Applied| {
            // A golden case's `expect` is the user's own, and says nothing of the reference.
            let theirs =
                if expected.is_some() { applied.witness().theirs } else { answers.theirs.clone() };
            judge.subject.has(case.op)
                && !applied.still_holds(&Mismatch { theirs, ..answers.clone() })
        };
        let entries = self.comparer.ledgers[reference].0.iter().copied();
        if let Some(applied) =
            entries.filter(|applied| applied.entry.witness == *case).find(is_stale)
        {
            return Ok(Replayed {
                standing: Standing::Stale(applied.entry),
                reference,
                answers,
                counts,
            });
        }
        let standing = match self.comparer.fates.first().map(|(_, fate)| *fate) {
            _ if counts.skipped() > 0 => Standing::NotCompared,
            None => Standing::Agrees,
            Some(Fate::Unsupported) => Standing::NotCompared,
            Some(Fate::FailedAlike) => Standing::FailedAlike,
            Some(Fate::Known { entry, .. }) => Standing::Known(&self.panel.ledger.entries[entry]),
            Some(Fate::New(tags)) => Standing::New(tags),
        };
        Ok(Replayed { standing, reference, answers, counts })
    }

    /// The smallest case that differs as a new mismatch does, and the tags of its cause.
    pub fn shrink(&self, replayed: &Replayed) -> Result<(Mismatch, Tags)> {
        let judge = self.panel.judge(replayed.reference);
        match replayed.standing {
            Standing::New(tags)
                if tags & EXPLAINED != Tags::NONE || replayed.reference == Panel::CORPUS =>
            {
                Ok((replayed.answers.clone(), tags & EXPLAINED))
            }
            _ => cause_of(
                replayed.answers.clone(),
                &mut Shrinker::new(judge, &self.panel.ledger.in_force(judge), BUDGET),
            ),
        }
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
        let group = self.groups.entry((op.name, replayed.reference == Panel::CORPUS));
        let group = group.or_insert(Group { op, counts: Counts::default(), why_declined: None });
        // One input of a fuzzer stands for cases of many operations, and the model reads only some.
        let is_beyond_model =
            replayed.reference != Panel::CORPUS && replayed.counts.declined_by_design > 0;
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
    pub fn coverage(&self, panel: &Panel) -> Vec<Coverage> {
        let is_missing =
            |op, is_golden| !if is_golden { panel.subject.has(op) } else { panel.both_have(op) };
        let (mut missing, mut all) = (0, 0);
        for (&(_, is_golden), Group { op, counts, .. }) in &self.groups {
            all += counts.total();
            missing += if is_missing(op, is_golden) { counts.total() } else { 0 };
        }
        let groups = self.groups.iter().map(|(&(_, is_golden), group)| {
            let coverage = if is_missing(group.op, is_golden) {
                coverage::of_missing(panel, group.op, 2 * missing >= all)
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
