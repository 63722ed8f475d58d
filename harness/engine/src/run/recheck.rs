//! A worker's part in the marks of ledger entries: it notes a run's own cases for `accept`, and
//! holds the sides to what earlier runs noted.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::compare::{CaseResult, Comparer};
use super::plan::Share;
use super::queue::BATCH;
use super::tally::Losses;
use super::worker::Work;
use super::{Progress, Shard};
use crate::catalog::Batch;
use crate::interrupt::{self, Interrupted};
use crate::judge::Judge;
use crate::triage::ledger::drawn::MOST_DRAWN;
use crate::triage::ledger::marks::{AGREES, Marks, sign_of};

impl Work<'_> {
    /// The marks of a share that was just compared, as far as both sides have `answered` it.
    pub(super) fn marks(
        &self,
        share: &Share,
        comparer: &Comparer,
        batch: &Batch,
        answered: usize,
    ) -> Option<Marks> {
        let end = batch.indices.get(answered).map_or(share.indices.end, |&index| index);
        let asked = Some(share.indices.start..end.min(MOST_DRAWN)).filter(|it| !it.is_empty())?;
        // A fault in a user's own ledger may be fixed one day, and uncover another.
        let has_own_entries = !self.plan.options.sides.known.is_empty();
        let mismatches = comparer.results.iter().filter(|(at, result)| match result {
            _ if batch.indices[*at] >= asked.end => false,
            CaseResult::New(_) => true,
            CaseResult::Known { .. } => has_own_entries,
            CaseResult::Unsupported | CaseResult::FailedAlike => false,
        });
        let signs = mismatches.map(|&(at, _)| {
            (batch.indices[at] as u32, sign_of(batch.indices[at], comparer.said(at)))
        });
        Some(Marks { signs: signs.collect(), asked })
    }

    /// Counts the known mismatches in the latest batch of a pairing's `marked` source that go against
    /// their marks.
    pub(super) fn hold_to_marks(
        &self,
        (pairing, marked): (usize, usize),
        comparer: &Comparer,
        batch: &Batch,
    ) {
        let judge = self.plan.subjects.judge(self.plan.pairings[pairing].reference);
        for (at, covering) in comparer.known() {
            let (index, source) = (batch.indices[at], &self.marked[pairing][marked]);
            let broken = source.broken(judge, (index, batch.args(at)), comparer.said(at), covering);
            let Some((applied, mark)) = broken else { continue };
            // The run's own cases come first, since they have its years and formats.
            let place = (source.own.unwrap_or(usize::MAX - marked), index);
            let mut tally = self.tallies[pairing].lock().unwrap();
            let both = tally.against_marks.entry(applied.index).or_default();
            both[usize::from(mark.sign != AGREES)].add(place, || comparer.mismatch(batch, at));
        }
    }

    /// Asks the cases of a marked source that the run has not drawn itself, as with another seed.
    /// Only their marks count, since they lie beyond what the user asked for.
    pub(super) fn recheck(
        &self,
        (pairing, marked): (usize, usize),
        comparer: &mut Comparer,
        progress: &dyn Progress,
    ) -> Result<()> {
        let (paired, source) = (&self.plan.pairings[pairing], &self.marked[pairing][marked]);
        // A few years have too few marks to show a second fault.
        let judge = Judge { years: None, ..self.plan.subjects.judge(paired.reference) };
        let (mut batch, mut losses) = (Arc::new(Batch::new(paired.op)), Losses::default());
        let indices = self.to_recheck(pairing, marked);
        for start in indices.clone().step_by(BATCH as usize) {
            interrupt::check()?;
            anyhow::ensure!(!progress.is_cancelled(), Interrupted);
            source.fill(start..indices.end.min(start + BATCH), Arc::make_mut(&mut batch));
            Arc::make_mut(&mut batch).retain(|args| judge.admits(paired.op, args));
            let answered = comparer.compare(paired.reference, paired.role, &batch, |kinds| {
                !losses.add(kinds[kinds.len() - 1], Losses::FOR_AN_OPERATION)
            })?;
            self.hold_to_marks((pairing, marked), comparer, &batch);
            if answered < batch.len() {
                break;
            }
        }
        Ok(())
    }

    /// No more than the run has from any one source, so that a quick run stays quick.
    fn to_recheck(&self, pairing: usize, marked: usize) -> Range<u64> {
        let (own, source) = (&self.plan.pairings[pairing].sources, &self.marked[pairing][marked]);
        let tally = self.tallies[pairing].lock().unwrap();
        let most = match self.plan.options.time {
            _ if tally.cut_short || tally.is_overdue => 0,
            Some(_) => tally.counts.total(),
            None => own.iter().map(|(_, count)| *count).max().unwrap_or(0),
        };
        let Range { start, end } = source.indices();
        let end = end.min(start.saturating_add(most));
        let start = start.max(source.own.map_or(0, |at| own[at].1)).min(end);
        let part = self.plan.focus.shard.unwrap_or(Shard::WHOLE).part(end - start, pairing);
        start + part.start..start + part.end
    }
}
