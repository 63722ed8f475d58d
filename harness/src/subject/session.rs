//! One thread's way of putting batches to a subject.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};

use super::pipe::{Pipe, Program};
use super::watchdog::Pulse;
use super::{Engine, Subject};
use crate::catalog::{self, Batch, Case};
use crate::kit::outcome::{Kind, Outcomes, Said};
use crate::kit::protocol::TZ_ARGUMENT;
use crate::outcome::Outcome;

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
        let declined =
            || Said { kind: Kind::Unsupported, text: subject.why_missing(batch.op).as_bytes() };
        if !subject.has(batch.op) {
            rest.for_each(|_| outcomes.push(declined()));
            return Ok(());
        }
        let tz_at = |position| batch.args(position)[catalog::tz_position(batch.op)?].text();
        match (&subject.engine, tz_at(rest.start)) {
            (Engine::Program(_) | Engine::Bodies { reads_tz: true, .. }, Some(tz))
                if !self.started_for(tz) =>
            {
                let end =
                    rest.clone().find(|&position| tz_at(position) != Some(tz)).unwrap_or(rest.end);
                self.zoned(tz)?.answer(batch, rest.start..end, outcomes)?;
            }
            (Engine::Program(program), _) => {
                let pipe =
                    self.pipe.get_or_insert_with(|| Pipe::new(program.clone(), subject.timeout));
                pipe.answer(batch, rest, outcomes)?;
            }
            (Engine::Bodies { bodies, .. }, tz) => {
                let rest = if tz.is_some() { rest.start..rest.start + 1 } else { rest };
                let watch = self.pulse.watch(batch);
                let (values, arity, beat) =
                    (&batch.values[..], batch.op.params.len(), watch.beat());
                let cases = rest.map(move |position| {
                    beat.store(position, Relaxed);
                    &values[position * arity..][..arity]
                });
                outcomes.answer(bodies[batch.op.name], cases);
            }
            (Engine::Recorded(answers), _) => {
                for position in rest {
                    let answer = answers.get(&(batch.op.name, batch.args(position).to_vec()));
                    outcomes.push(answer.map_or_else(declined, Outcome::said));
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

    fn zoned(&mut self, tz: &str) -> Result<&mut Pipe> {
        let zoned = match self.zoned.take().filter(|(current, _)| current == tz) {
            Some(zoned) => zoned,
            None => {
                let program = match &self.subject.engine {
                    Engine::Program(program) => program.clone(),
                    _ => Program::new(std::env::current_exe()?, &["serve", &self.subject.spec]),
                };
                (tz.into(), Pipe::new(program.in_zone(tz), self.subject.timeout))
            }
        };
        Ok(&mut self.zoned.insert(zoned).1)
    }
}
