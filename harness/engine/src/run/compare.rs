//! Puts a batch to the subject and a reference, and settles the result of each case.

use std::sync::Arc;

use anyhow::Result;
use timeproof_kit::outcome::{Kind, Outcome, OutcomeRef, Outcomes};
use tracing::{Level, debug};

use super::Subjects;
use super::plan::Role;
use super::second_look::{self, SecondLook};
use crate::catalog::{Batch, printable_json};
use crate::judge::{Comparison, Judge};
use crate::subject::Session;
use crate::triage::Mismatch;
use crate::triage::ledger::{InForce, zones};
use crate::triage::manner::Manner;
use crate::types::tags::{AGAINST_MODEL, OUTSIDE_RANGE, REMOVED, Tags, ZONE_DATA};
use crate::verdict::Counts;

/// What became of a case that did not simply agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseResult {
    /// A side declined it.
    Unsupported,
    /// The subject fails an authority, and the reference that the user named fails it alike.
    FailedAlike,
    /// The ledger entry at this position covers it. It is `unconfirmed` if the entry says that one
    /// side is right, and the model cannot tell.
    Known { entry: usize, unconfirmed: bool },
    /// A new mismatch, with these tags.
    New(Tags),
}

/// One thread's sessions and buffers.
pub struct Comparer<'a> {
    pub subjects: &'a Subjects,
    /// The entries in force against each reference.
    pub ledgers: Vec<InForce<'a>>,
    subject: Session<'a>,
    references: Vec<Session<'a>>,
    /// The subject's outcomes for the latest batch, and the reference's.
    pub outcomes: [Outcomes; 2],
    /// Its cases that did not simply agree, by position.
    pub results: Vec<(usize, CaseResult)>,
    /// The positions of those that were skipped or declined.
    pub uncompared: Vec<usize>,
    /// What became of all its cases.
    pub counts: Counts,
}

impl<'a> Comparer<'a> {
    pub fn new(subjects: &'a Subjects) -> Comparer<'a> {
        Comparer {
            subjects,
            ledgers: subjects.ledgers(),
            subject: subjects.subject.session(),
            references: subjects.references.iter().map(|reference| reference.session()).collect(),
            outcomes: Default::default(),
            results: Vec::new(),
            uncompared: Vec::new(),
            counts: Counts::default(),
        }
    }

    /// Compares a batch, and says how many of its cases both sides got to. That is all of them,
    /// unless `go_on` says no after a crash or a timeout.
    pub fn compare(
        &mut self,
        reference: usize,
        role: Role,
        batch: &Arc<Batch>,
        mut go_on: impl FnMut(&[Kind]) -> bool,
    ) -> Result<usize> {
        let [ours, theirs] = &mut self.outcomes;
        let mut sides = [(&mut self.subject, ours), (&mut self.references[reference], theirs)];
        // Only in this order can a second look tell a moving clock from a fault that comes and goes.
        if self.subjects.judge(reference).has_functions() {
            sides.reverse();
        }
        for (session, outcomes) in sides {
            session.answer(batch, outcomes, &mut go_on)?;
        }
        self.settle(reference, role, batch)
    }

    /// The sessions of the subject and of a reference.
    pub fn sessions(&mut self, reference: usize) -> [&mut Session<'a>; 2] {
        [&mut self.subject, &mut self.references[reference]]
    }

    /// Compares a batch of one case with the answer that a corpus line expects.
    pub fn compare_golden(&mut self, batch: &Arc<Batch>, expected: &Outcome) -> Result<usize> {
        self.subject.answer(batch, &mut self.outcomes[0], |_| true)?;
        self.outcomes[1].clear();
        self.outcomes[1].push(expected.as_ref());
        self.settle(Subjects::CORPUS, Role::OwnGolden, batch)
    }

    /// The subject's outcome at `position` of the latest batch, and the reference's.
    pub fn said(&self, position: usize) -> [OutcomeRef<'_>; 2] {
        self.outcomes.each_ref().map(|outcomes| outcomes.get(position))
    }

    /// The case at `position` of the latest batch, with both outcomes.
    pub fn mismatch(&self, batch: &Batch, position: usize) -> Mismatch {
        let [ours, theirs] = self.said(position).map(Into::into);
        Mismatch { case: batch.case(position), ours, theirs }
    }

    /// The position of each of its mismatches that the ledger covers, with that of the entry.
    pub fn known(&self) -> impl Iterator<Item = (usize, usize)> {
        self.results.iter().filter_map(|&(position, result)| match result {
            CaseResult::Known { entry, .. } => Some((position, entry)),
            _ => None,
        })
    }

    fn settle(&mut self, reference: usize, role: Role, batch: &Arc<Batch>) -> Result<usize> {
        self.results.clear();
        self.uncompared.clear();
        let [ours, theirs] = &self.outcomes;
        let answered = ours.kinds().len().min(theirs.kinds().len());
        // One pass for each kind, which the compiler can vectorize.
        let [valued, refused, panicked] = [Kind::Ok, Kind::Rejected, Kind::Panic]
            .map(|wanted| ours.kinds().iter().filter(|&&kind| kind == wanted).count() as u64);
        if valued + refused + panicked == answered as u64 && ours.same_as(theirs) {
            self.counts = Counts { valued, refused, panicked, ..Counts::default() };
            self.log(reference, batch);
            return Ok(answered);
        }
        self.counts = Counts::default();
        let judge = self.subjects.judge(reference);
        let is_shipped = [judge.subject, judge.reference].map(|side| side.is_shipped);
        let sessions = [&mut self.subject, &mut self.references[reference]];
        let SecondLook { excused, fleeting } = match judge.has_functions() {
            true => second_look::take(batch, &self.outcomes, sessions, judge)?,
            false => SecondLook::default(),
        };
        self.counts.fleeting = fleeting;
        for position in 0..answered {
            let (op, args) = (batch.op, batch.args(position));
            let [ours, theirs] = self.outcomes.each_ref().map(|outcomes| outcomes.get(position));
            let comparison = match excused.get(&position) {
                Some(&skip) => Comparison::Skipped(skip),
                None if ours.kind == Kind::Ok && ours == theirs => Comparison::Agree,
                None => judge.compare(op, args, ours, theirs),
            };
            match comparison {
                Comparison::Skipped(skip) => {
                    debug!("skipped {}: {}", batch.case(position).to_json(), skip.reason());
                    skip.count_in(&mut self.counts);
                }
                _ => self.counts.add([ours.kind, theirs.kind], is_shipped),
            }
            if matches!(comparison, Comparison::Skipped(_) | Comparison::Unsupported) {
                self.uncompared.push(position);
            }
            let known_cause = match comparison {
                Comparison::Agree | Comparison::Skipped(_) => continue,
                Comparison::Unsupported => {
                    self.results.push((position, CaseResult::Unsupported));
                    continue;
                }
                Comparison::Mismatch if zones::is_due_to_data(judge, op, args, [ours, theirs]) => {
                    ZONE_DATA
                }
                Comparison::Mismatch => Tags::NONE,
                Comparison::OutsideRange => OUTSIDE_RANGE,
                Comparison::Removed => REMOVED,
            };
            let tags = Tags::of(op, args) | known_cause;
            let result = self.result_of_mismatch(reference, role, batch, position, tags)?;
            self.results.push((position, result));
        }
        self.log(reference, batch);
        Ok(answered)
    }

    /// Says in the debug log what became of the latest batch, and why.
    fn log(&self, reference: usize, batch: &Batch) {
        if !tracing::enabled!(Level::DEBUG) {
            return;
        }
        for &(position, result) in &self.results {
            let Mismatch { case, ours, theirs } = self.mismatch(batch, position);
            let manner =
                Manner::of(case.op, &case.args, Tags::NONE, [ours.as_ref(), theirs.as_ref()]);
            let (case, both) = (case.to_json(), printable_json(&[ours, theirs]));
            let both = format!("{both}, which differ by {}", printable_json(&manner.to_string()));
            match result {
                CaseResult::Unsupported => debug!("skipped {case}: a side declined it: {both}"),
                CaseResult::FailedAlike => {
                    debug!("passed {case}: the named reference fails it alike: {both}")
                }
                CaseResult::Known { entry, .. } => {
                    debug!(
                        "known {case}: the entry at {} covers {both}",
                        self.subjects.ledger.entries[entry].place
                    );
                }
                CaseResult::New(tags) => {
                    let tags = tags.names(&self.subjects.catalog.tags).join(" ");
                    debug!("new {case}: no ledger entry covers {both}, with the tags [{tags}]");
                }
            }
        }
        let Counts { valued, refused, panicked, lost, .. } = self.counts;
        debug!(
            "counted {} against {}: {valued} gave a value, {refused} were refused, \
             {panicked} panicked on both sides, {lost} crashed or timed out",
            batch.op.name, self.subjects.references[reference].spec
        );
    }

    fn result_of_mismatch(
        &mut self,
        reference: usize,
        role: Role,
        batch: &Batch,
        position: usize,
        tags: Tags,
    ) -> Result<CaseResult> {
        let said = self.outcomes.each_ref().map(|outcomes| outcomes.get(position));
        let sides = [&self.subjects.subject, &self.subjects.references[reference]];
        let (case, references) = (|| batch.case(position), &self.subjects.references);
        let (op, args) = (batch.op, batch.args(position));
        // The user has said what the answer to their own golden case is, whoever else fails it.
        let peer =
            self.subjects.peer().filter(|&peer| peer != reference && role != Role::OwnGolden);
        if let Some(peer) = peer {
            let theirs = self.references[peer].ask(&case())?;
            // A peer that may refuse the case, by what it declares, has not failed it.
            let judge = Judge { subject: &references[peer], ..self.subjects.judge(reference) };
            let comparison = judge.compare(op, args, theirs.as_ref(), said[1]);
            let fails = judge.admits(op, args) && !matches!(comparison, Comparison::Skipped(_));
            if fails && self.subjects.judge(peer).agree(said[0], theirs.as_ref()) {
                return Ok(CaseResult::FailedAlike);
            }
        }
        let with_answers = tags | zones::tags_of_answers(op, args, said);
        let Some(applied) = self.ledgers[reference].find(op, args, with_answers, said) else {
            return Ok(CaseResult::New(tags));
        };
        // The model has only the bundled zone data.
        let can_confirm = reference != Subjects::MODEL && !tags.contains(ZONE_DATA);
        let Some(side) = applied.side_to_confirm().filter(|_| can_confirm) else {
            return Ok(CaseResult::Known { entry: applied.index, unconfirmed: false });
        };
        // An entry excuses the wrong library. It must not excuse the other for being wrong too.
        let model = self.references[Subjects::MODEL].ask(&case())?;
        let judge = Judge { subject: side.of(sides), ..self.subjects.judge(Subjects::MODEL) };
        let unconfirmed = model.kind == Kind::Unsupported;
        Ok(match unconfirmed || judge.agree(side.of(said), model.as_ref()) {
            true => CaseResult::Known { entry: applied.index, unconfirmed },
            false => CaseResult::New(tags | AGAINST_MODEL),
        })
    }
}
