//! One thread's way of putting batches to a subject.

use std::ops::Range;
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use anyhow::{Context, Result};
use timeproof_kit::outcome::{Kind, Outcome, OutcomeRef, Outcomes};
use timeproof_kit::protocol::TZ_ARGUMENT;

use super::pipe::{Pipe, Program};
use super::watchdog::Pulse;
use super::{Backend, Subject};
use crate::catalog::{Batch, Case, Op};

/// A subject, with the children that answer for it on this thread.
pub struct Session<'a> {
    /// Who answers.
    pub subject: &'a Subject,
    pulse: Arc<Pulse>,
    pipe: Option<Pipe>,
    /// The child for the latest `tz`.
    zoned: Option<(String, Pipe)>,
}

impl<'a> Session<'a> {
    pub(super) fn new(subject: &'a Subject) -> Session<'a> {
        Session { subject, pulse: Pulse::new(&subject.spec), pipe: None, zoned: None }
    }

    /// The outcome of one case.
    pub fn ask(&mut self, case: &Case) -> Result<Outcome> {
        let mut outcomes = Outcomes::default();
        self.answer(&Arc::new(Batch::of(case.op, [&case.args[..]])), &mut outcomes, |_| true)?;
        Ok(outcomes.get(0).into())
    }

    /// Whether a case takes it so long that it could time out on a busy machine, or never ends.
    pub fn is_slow_on(&mut self, case: &Case) -> Result<bool> {
        // The first time may include the start of a child.
        for _ in 0..2 {
            let began = Instant::now();
            if self.ask(case)?.kind.is_fatal() {
                break;
            } else if began.elapsed() < self.subject.timeout / 16 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Replaces `outcomes` with those of `batch`.
    ///
    /// After each crash or timeout, `go_on` sees the outcomes so far; if it says no, the remaining
    /// cases get none.
    pub fn answer(
        &mut self,
        batch: &Arc<Batch>,
        outcomes: &mut Outcomes,
        mut go_on: impl FnMut(&[Kind]) -> bool,
    ) -> Result<()> {
        outcomes.clear();
        while outcomes.kinds().len() < batch.len() {
            let rest = outcomes.kinds().len()..batch.len();
            let answered = self.answer_some(batch, rest, outcomes);
            answered.with_context(|| format!("subject `{}`", self.subject.spec))?;
            if outcomes.kinds().last().is_some_and(|kind| kind.is_fatal())
                && !go_on(outcomes.kinds())
            {
                break;
            }
        }
        Ok(())
    }

    /// Answers at least the first of `rest`.
    fn answer_some(
        &mut self,
        batch: &Arc<Batch>,
        rest: Range<usize>,
        outcomes: &mut Outcomes,
    ) -> Result<()> {
        let subject = self.subject;
        let declined = || OutcomeRef {
            kind: Kind::Unsupported,
            text: subject.why_missing(batch.op).as_bytes(),
        };
        if !subject.has(batch.op) {
            rest.for_each(|_| outcomes.push(declined()));
            return Ok(());
        }
        let tz_at = |position| batch.args(position)[batch.op.tz_position()?].text();
        match (&subject.backend, tz_at(rest.start)) {
            (
                Backend::Program(program) | Backend::Bodies { in_zone: Some(program), .. },
                Some(tz),
            ) if !self.started_for(tz) => {
                let end =
                    rest.clone().find(|&position| tz_at(position) != Some(tz)).unwrap_or(rest.end);
                self.zoned(program, batch.op, tz).answer(batch, rest.start..end, outcomes)?;
            }
            (Backend::Program(program), _) => {
                let pipe =
                    self.pipe.get_or_insert_with(|| Pipe::new(program.clone(), subject.timeout));
                pipe.answer(batch, rest, outcomes)?;
            }
            (Backend::Bodies { bodies, .. }, tz) => {
                let rest = if tz.is_some() { rest.start..rest.start + 1 } else { rest };
                let watch = self.pulse.watch(batch);
                let rows = (&batch.values[..], batch.op.params.len());
                outcomes.answer_rows(bodies[batch.op.name], rows, rest, watch.beat());
            }
            (Backend::Recorded(answers), _) => {
                for position in rest {
                    let answer = answers.get(&(batch.op.name, batch.args(position).to_vec()));
                    outcomes.push(answer.map_or_else(declined, Outcome::as_ref));
                }
            }
        }
        Ok(())
    }

    /// Whether this very process is the child for `tz`.
    fn started_for(&self, tz: &str) -> bool {
        static OWN: LazyLock<Option<String>> = LazyLock::new(|| std::env::var(TZ_ARGUMENT).ok());
        OWN.as_deref() == Some(tz)
    }

    fn zoned(&mut self, program: &Program, op: Op, tz: &str) -> &mut Pipe {
        self.zoned.take_if(|(current, _)| current != tz);
        let (_, pipe) = self.zoned.get_or_insert_with(|| {
            let tzif = op.params.iter().find_map(|param| param.ty.zones()?.tzif(tz));
            (tz.into(), Pipe::new(program.clone().in_zone(tz, tzif), self.subject.timeout))
        });
        pipe
    }
}
