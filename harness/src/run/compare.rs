//! Puts a batch to the subject and a reference, and settles the fate of each case.

use std::sync::Arc;

use anyhow::Result;

use super::Panel;
use super::plan::Role;
use crate::catalog::Batch;
use crate::judge::{Judge, Verdict};
use crate::kit::outcome::{Kind, Outcomes};
use crate::outcome::Outcome;
use crate::subject::Session;
use crate::triage::Mismatch;
use crate::triage::ledger::{InForce, zones};
use crate::triage::tags::{AGAINST_MODEL, OUTSIDE_RANGE, REMOVED, Tags, ZONE_DATA};
use crate::verdict::Counts;

/// What became of a case that did not simply agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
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
    panel: &'a Panel,
    /// The entries in force against each reference.
    pub ledgers: Vec<InForce<'a>>,
    subject: Session<'a>,
    references: Vec<Session<'a>>,
    /// The subject's outcomes for the latest batch, and the reference's.
    pub outcomes: [Outcomes; 2],
    /// Its cases that did not simply agree, by position.
    pub fates: Vec<(usize, Fate)>,
    /// What became of all its cases.
    pub counts: Counts,
}

impl<'a> Comparer<'a> {
    pub fn new(panel: &'a Panel) -> Comparer<'a> {
        Comparer {
            panel,
            ledgers: (0..panel.references.len())
                .map(|reference| panel.ledger.in_force(panel.judge(reference)))
                .collect(),
            subject: panel.subject.session(),
            references: panel.references.iter().map(|reference| reference.session()).collect(),
            outcomes: Default::default(),
            fates: Vec::new(),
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
        self.subject.answer(batch, &mut self.outcomes[0], &mut go_on)?;
        self.references[reference].answer(batch, &mut self.outcomes[1], &mut go_on)?;
        self.settle(reference, role, batch)
    }

    /// Compares a batch of one case with the answer that a corpus line expects.
    pub fn compare_golden(&mut self, batch: &Arc<Batch>, expected: &Outcome) -> Result<usize> {
        self.subject.answer(batch, &mut self.outcomes[0], |_| true)?;
        self.outcomes[1].clear();
        self.outcomes[1].push(expected.said());
        self.settle(Panel::CORPUS, Role::OwnGolden, batch)
    }

    /// The case at `position` of the latest batch, with both outcomes.
    pub fn mismatch(&self, batch: &Batch, position: usize) -> Mismatch {
        let [ours, theirs] = self.outcomes.each_ref().map(|outcomes| outcomes.get(position).into());
        Mismatch { case: batch.case(position), ours, theirs }
    }

    fn settle(&mut self, reference: usize, role: Role, batch: &Arc<Batch>) -> Result<usize> {
        self.fates.clear();
        let [ours, theirs] = &self.outcomes;
        let answered = ours.kinds().len().min(theirs.kinds().len());
        // One pass for each kind, which the compiler can vectorize.
        let [valued, refused, panicked] = [Kind::Ok, Kind::Rejected, Kind::Panic]
            .map(|wanted| ours.kinds().iter().filter(|&&kind| kind == wanted).count() as u64);
        if valued + refused + panicked == answered as u64 && ours.same_as(theirs) {
            self.counts = Counts { valued, refused, panicked, ..Counts::default() };
            return Ok(answered);
        }
        self.counts = Counts::default();
        let judge = self.panel.judge(reference);
        let is_shipped = [judge.subject, judge.reference].map(|side| side.is_shipped);
        for position in 0..answered {
            let (op, args) = (batch.op, batch.args(position));
            let [ours, theirs] = self.outcomes.each_ref().map(|outcomes| outcomes.get(position));
            let verdict = judge.verdict(op, args, ours, theirs);
            match verdict {
                Verdict::Skipped(skip) => skip.count_in(&mut self.counts),
                _ => self.counts.add([ours.kind, theirs.kind], is_shipped),
            }
            let known_cause = match verdict {
                Verdict::Agree | Verdict::Skipped(_) => continue,
                Verdict::Unsupported => {
                    self.fates.push((position, Fate::Unsupported));
                    continue;
                }
                Verdict::Mismatch if zones::is_due_to_data(judge, op, args, [ours, theirs]) => {
                    ZONE_DATA
                }
                Verdict::Mismatch => Tags::NONE,
                Verdict::OutsideRange => OUTSIDE_RANGE,
                Verdict::Removed => REMOVED,
            };
            let tags = Tags::of(op, args) | known_cause;
            let fate = self.fate_of_mismatch(reference, role, batch, position, tags)?;
            self.fates.push((position, fate));
        }
        Ok(answered)
    }

    fn fate_of_mismatch(
        &mut self,
        reference: usize,
        role: Role,
        batch: &Batch,
        position: usize,
        tags: Tags,
    ) -> Result<Fate> {
        let said = self.outcomes.each_ref().map(|outcomes| outcomes.get(position));
        let sides = [&self.panel.subject, &self.panel.references[reference]];
        let (case, references) = (|| batch.case(position), &self.panel.references);
        let (op, args) = (batch.op, batch.args(position));
        // The user has said what the answer to their own golden case is, whoever else fails it.
        let peer = self.panel.peer().filter(|&peer| peer != reference && role != Role::OwnGolden);
        if let Some(peer) = peer {
            let theirs = self.references[peer].ask(&case())?;
            // A peer that may refuse the case, by what it declares, has not failed it.
            let judge = Judge { subject: &references[peer], ..self.panel.judge(reference) };
            let verdict = judge.verdict(op, args, theirs.said(), said[1]);
            let fails = judge.admits(op, args) && !matches!(verdict, Verdict::Skipped(_));
            if fails && self.panel.judge(peer).agree(said[0], theirs.said()) {
                return Ok(Fate::FailedAlike);
            }
        }
        let with_answers = tags | zones::tags_of_answers(op, args, said);
        let Some(applied) = self.ledgers[reference].find(op, args, with_answers, said) else {
            return Ok(Fate::New(tags));
        };
        // The model has only the bundled zone data.
        let can_confirm = reference != Panel::MODEL && !tags.contains(ZONE_DATA);
        let Some(side) = applied.side_to_confirm().filter(|_| can_confirm) else {
            return Ok(Fate::Known { entry: applied.index, unconfirmed: false });
        };
        // An entry excuses the wrong library. It must not excuse the other for being wrong too.
        let model = self.references[Panel::MODEL].ask(&case())?;
        let judge = Judge { subject: sides[side], ..self.panel.judge(Panel::MODEL) };
        let unconfirmed = model.kind == Kind::Unsupported;
        Ok(match unconfirmed || judge.agree(said[side], model.said()) {
            true => Fate::Known { entry: applied.index, unconfirmed },
            false => Fate::New(tags | AGAINST_MODEL),
        })
    }
}
