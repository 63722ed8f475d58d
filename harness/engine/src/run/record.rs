//! Takes down a subject's answers to generated cases.

use std::sync::Arc;

use anyhow::Result;
use foldhash::HashSet;
use timeproof_kit::outcome::{Kind, Outcome, Outcomes};

use super::Subjects;
use super::conclude::coverage;
use super::replay::{ReplayResult, Replayer};
use crate::catalog::{Batch, Case, Op};
use crate::interrupt;
use crate::judge::{Judge, Side};
use crate::source::Source;
use crate::subject::Session;
use crate::verdict::{Cases, Counts, Coverage};
use crate::years::YearRange;

const BATCH: u64 = 2048;

/// What a subject said to the distinct cases of one source.
#[derive(Debug)]
pub struct Recording {
    /// Its values, rejections and panics.
    pub answers: Vec<(Case, Outcome)>,
    /// What became of all the cases.
    pub coverage: Coverage,
}

impl Recording {
    /// Drops the answers that the ledger says are wrong, and counts them. The recorded subject is
    /// the reference of `subjects`. An answer that differs from their subject's in any other way stays.
    pub fn drop_known_faults(&mut self, subjects: &Subjects) -> Result<usize> {
        let (mut replayer, mut other) = (Replayer::new(subjects), subjects.subject.session());
        let all = std::mem::take(&mut self.answers);
        let count = all.len();
        for (case, answer) in all {
            interrupt::check()?;
            let is_wrong = other.ask(&case)? != answer
                && matches!(
                    replayer.replay(&case, None)?.result,
                    ReplayResult::Known(entry) if entry.wrong_side() == Some(Side::Reference)
                );
            self.answers.extend((!is_wrong).then_some((case, answer)));
        }
        Ok(count - self.answers.len())
    }
}

/// Puts the first `count` cases of `source` to a subject, but for repeats. A crash or a timeout is
/// not kept, since a golden case cannot expect one.
pub fn record(
    subject: &mut Session,
    op: Op,
    source: &Source,
    count: u64,
    years: Option<YearRange>,
) -> Result<Recording> {
    let (mut answers, mut seen) = (Vec::new(), HashSet::default());
    let (mut counts, mut why_declined) = (Counts::default(), None);
    let (mut batch, mut outcomes) = (Arc::new(Batch::new(op)), Outcomes::default());
    let count = source.size(op).map_or(count, |size| size.min(count));
    let alone = Judge::alone(subject.subject, years);
    for start in (0..count).step_by(BATCH as usize) {
        interrupt::check()?;
        source.fill(op, start..count.min(start + BATCH), Arc::make_mut(&mut batch));
        counts.merge(alone.drop_skipped(Arc::make_mut(&mut batch)));
        subject.answer(&batch, &mut outcomes, |_| true)?;
        for position in (0..batch.len()).filter(|&at| seen.insert(batch.args(at).to_vec())) {
            let outcome = Outcome::from(outcomes.get(position));
            counts.add([outcome.kind; 2], [subject.subject.is_shipped; 2]);
            match outcome.kind {
                Kind::Crash | Kind::Timeout => {}
                Kind::Unsupported => _ = why_declined.get_or_insert(outcome.text),
                _ => answers.push((batch.case(position), outcome)),
            }
        }
    }
    let cases = match source.size(op) {
        Some(size) if size == count => Cases::All,
        // A shipped subject means its refusals: its parser may need a zone that no text has.
        None if !subject.subject.is_shipped => Cases::Drawn,
        _ => Cases::MayAllBeRefused,
    };
    let coverage = Coverage { cases, detail: why_declined, ..coverage::of_counts(op, counts) };
    Ok(Recording { answers, coverage })
}
