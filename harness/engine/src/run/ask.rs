//! Asks the subjects of one pairing what triage wants to know, for as long as they hold up.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use timeproof_kit::outcome::Kind;
use timeproof_kit::value::Value;

use super::compare::{CaseResult, Comparer};
use super::plan::Pairing;
use crate::catalog::Batch;
use crate::interrupt;
use crate::triage::learn::Answer;
use crate::triage::manner::Manner;
use crate::triage::recurring::Recurring;

/// Each crash costs a new process. After this many, nothing more is asked.
const MOST_CRASHES: u32 = 300;

/// What is kept from one question to the next.
pub struct Asker<'a> {
    pairing: &'a Pairing,
    crashes_left: u32,
    /// Which amounts recur. That shows once the first draws have been answered.
    pub recurring: Arc<OnceLock<Recurring>>,
}

impl<'a> Asker<'a> {
    /// One that gives no answers unless it `may_ask`.
    pub fn new(pairing: &'a Pairing, may_ask: bool) -> Asker<'a> {
        let crashes_left = if may_ask { MOST_CRASHES } else { 0 };
        Asker { pairing, crashes_left, recurring: Arc::default() }
    }

    /// As [`Ask`](crate::triage::learn::Ask) says.
    pub fn ask(
        &mut self,
        comparer: &mut Comparer,
        cases: &[Vec<Value>],
    ) -> Result<Vec<Option<Answer>>> {
        if self.crashes_left == 0 || cases.is_empty() {
            return Ok(Vec::new());
        }
        interrupt::check()?;
        let Pairing { op, reference, role, .. } = *self.pairing;
        let judge = comparer.subjects.judge(reference);
        // Each change of `TZ` takes a new process.
        let mut order = Vec::from_iter(0..cases.len());
        order.sort_by_key(|&at| op.tz_position().map(|tz| &cases[at][tz]));
        let mut batch = Batch::of(op, order.iter().map(|&at| &cases[at][..]));
        batch.retain(|args| judge.admits(op, args));
        let (batch, mut allowed) = (Arc::new(batch), self.crashes_left / 4 + 1);
        let answered = comparer.compare(reference, role, &batch, |kinds| {
            let timed_out = kinds.last() == Some(&Kind::Timeout);
            self.crashes_left = if timed_out { 0 } else { self.crashes_left.saturating_sub(1) };
            // One list must not use up what shrinking needs.
            allowed = allowed.saturating_sub(1);
            self.crashes_left.min(allowed) > 0
        })?;
        let said = |at| comparer.said(at);
        let mut answers = vec![None; cases.len()];
        for at in (0..answered).filter(|&at| judge.agree(said(at)[0], said(at)[1])) {
            answers[order[batch.indices[at] as usize]] = Some(Answer::Agrees(said(at)[0].kind));
        }
        for &(at, result) in &comparer.results {
            answers[order[batch.indices[at] as usize]] = match result {
                CaseResult::New(tags) => {
                    let manner = Manner::of(op, batch.args(at), tags, said(at));
                    let settled = self.recurring.get().map(|it| it.settle(&manner));
                    Some(Answer::Differs(settled.unwrap_or(manner), said(at).map(Into::into)))
                }
                CaseResult::Known { .. } => Some(Answer::Known),
                _ => None,
            };
        }
        Ok(answers)
    }
}
