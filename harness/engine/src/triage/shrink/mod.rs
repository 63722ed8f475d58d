//! Shrinks a case to the smallest that still differs in the same way.

mod neutral;
mod widen;

use std::sync::Arc;

use anyhow::Result;
pub use neutral::neutral_cases;
use timeproof_kit::outcome::{Kind, OutcomeRef, Outcomes};
use timeproof_kit::value::Value;

use super::Mismatch;
use super::difference::Difference;
use super::ledger::InForce;
use super::symptom::{Symptom, has_text};
use crate::catalog::{Batch, Case, Op};
use crate::interrupt;
use crate::judge::{Comparison, Judge};
use crate::shrink::{candidates, size};
use crate::subject::Session;
use crate::types::tags::Tags;

/// Candidates are asked in batches that double from the first size to the second: the first few
/// often succeed, and a child is slow to answer them one at a time.
const BATCH_SIZES: (usize, usize) = (4, 512);
/// Each round starts this many candidates before the last that succeeded. Those before it would
/// mostly fail again, yet starting right at it could crawl along by the smallest steps.
const STEP_BACK: usize = 8;
/// A crash costs a new process, so it counts as this many answers.
const CRASH_COST: u64 = 500;

/// Two subjects, ready to be asked about candidates.
pub struct Shrinker<'a> {
    judge: Judge<'a>,
    ledger: &'a InForce<'a>,
    sessions: [Session<'a>; 2],
    outcomes: [Outcomes; 2],
    /// The answers that may still be asked for. At zero, cases stay as they are.
    pub budget: u64,
    /// The only formats that a candidate may have, if a user has named any.
    pub formats: &'a [String],
}

impl<'a> Shrinker<'a> {
    /// A shrinker that never goes to a case which `ledger` knows.
    pub fn new(judge: Judge<'a>, ledger: &'a InForce<'a>, budget: u64) -> Shrinker<'a> {
        let sessions = [judge.subject.session(), judge.reference.session()];
        Shrinker { judge, ledger, sessions, outcomes: Default::default(), budget, formats: &[] }
    }

    /// The judge between the two subjects.
    pub fn judge(&self) -> Judge<'a> {
        self.judge
    }

    /// Whether mismatches of `op` are told apart by their [`Symptom`], not their [`Difference`].
    pub fn goes_by_symptom(&self, op: Op) -> bool {
        self.judge.is_across_dialects() && has_text(op)
    }

    /// Those of `cases` that are new mismatches, with their positions.
    pub fn mismatches(&mut self, op: Op, cases: Vec<Vec<Value>>) -> Result<Vec<(usize, Mismatch)>> {
        self.search(op, cases.into_iter().enumerate(), BATCH_SIZES.1, usize::MAX, |_, _| true)
    }

    /// Shrinks `mismatch` greedily, by steps that `allowed` accepts, given the tags before and
    /// after.
    pub fn shrink(
        &mut self,
        mut mismatch: Mismatch,
        allowed: impl Fn(Tags, Tags) -> bool,
    ) -> Result<Mismatch> {
        let mut start = 0;
        loop {
            let Case { op, args } = &mismatch.case;
            let (tags, limit) = (Tags::of(op, args), size(op.params, args));
            let in_turn = candidates(op.params, args)
                .enumerate()
                .skip(start)
                .chain(candidates(op.params, args).enumerate().take(start));
            let smaller = in_turn.filter(|(_, args)| {
                size(op.params, args) < limit && allowed(tags, Tags::of(op, args))
            });
            match self.still_differing(&mismatch, smaller, 1)?.pop() {
                Some((number, found)) => {
                    (start, mismatch) = (number.saturating_sub(STEP_BACK), found)
                }
                None => return Ok(mismatch),
            }
        }
    }

    /// The first `wanted` of the numbered `candidates` that differ as `like` does.
    pub fn still_differing(
        &mut self,
        like: &Mismatch,
        candidates: impl Iterator<Item = (usize, Vec<Value>)>,
        wanted: usize,
    ) -> Result<Vec<(usize, Mismatch)>> {
        let (op, kinds) = (like.case.op, [like.ours.kind, like.theirs.kind]);
        // Waiting out a timeout for each candidate would take too long.
        if kinds.contains(&Kind::Timeout) {
            return Ok(Vec::new());
        }
        let difference = Difference::between(like.ours.as_ref(), like.theirs.as_ref());
        let symptom = self.goes_by_symptom(op).then(|| Symptom::of(like));
        let first_batch = if kinds.contains(&Kind::Crash) { 1 } else { BATCH_SIZES.0 };
        self.search(op, candidates, first_batch, wanted, |ours, theirs| match &symptom {
            Some(symptom) => Symptom::between(op, ours, theirs) == *symptom,
            None => Difference::between(ours, theirs) == difference,
        })
    }

    /// The first `wanted` new mismatches that `fits` accepts, asking `count` candidates at first.
    fn search(
        &mut self,
        op: Op,
        candidates: impl Iterator<Item = (usize, Vec<Value>)>,
        mut count: usize,
        wanted: usize,
        fits: impl Fn(OutcomeRef, OutcomeRef) -> bool,
    ) -> Result<Vec<(usize, Mismatch)>> {
        let (judge, mut found) = (self.judge, Vec::new());
        let (formats, format_at) =
            (self.formats, op.params.iter().position(|it| it.ty.is_format()));
        let is_wanted = |args: &[Value]| {
            let format = format_at.and_then(|at| args[at].text()).filter(|_| !formats.is_empty());
            format.is_none_or(|format| formats.iter().any(|each| each == format))
        };
        let mut candidates =
            candidates.filter(|(_, args)| is_wanted(args) && judge.admits(op, args));
        while found.len() < wanted && self.budget > 0 {
            let (numbers, cases): (Vec<_>, Vec<_>) = candidates.by_ref().take(count).unzip();
            if cases.is_empty() {
                break;
            }
            count = (count * 2).min(BATCH_SIZES.1);
            for position in 0..self.ask(op, &cases)? {
                let (args, ours, theirs) = (
                    &cases[position],
                    self.outcomes[0].get(position),
                    self.outcomes[1].get(position),
                );
                if judge.compare(op, args, ours, theirs) == Comparison::Mismatch
                    && fits(ours, theirs)
                    && self.ledger.find(op, args, Tags::of(op, args), [ours, theirs]).is_none()
                {
                    let case = Case { op, args: args.clone() };
                    found.push((
                        numbers[position],
                        Mismatch { case, ours: ours.into(), theirs: theirs.into() },
                    ));
                }
            }
        }
        found.truncate(wanted);
        Ok(found)
    }

    /// Puts `cases` to both sides, and says how many were answered within the budget.
    fn ask(&mut self, op: Op, cases: &[Vec<Value>]) -> Result<usize> {
        interrupt::check()?;
        let batch = Arc::new(Batch::of(op, cases.iter().map(Vec::as_slice)));
        let budget = &mut self.budget;
        *budget = budget.saturating_sub(cases.len() as u64);
        for (session, outcomes) in self.sessions.iter_mut().zip(&mut self.outcomes) {
            session.answer(&batch, outcomes, |kinds| {
                let timed_out = kinds.last() == Some(&Kind::Timeout);
                *budget = if timed_out { 0 } else { budget.saturating_sub(CRASH_COST) };
                *budget > 0
            })?;
        }
        Ok(self.outcomes[0].kinds().len().min(self.outcomes[1].kinds().len()))
    }
}
