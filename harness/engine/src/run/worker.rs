//! The loop of one worker thread, and what the workers share.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use anyhow::Result;
use timeproof_kit::outcome::Kind;

use super::compare::{CaseResult, Comparer};
use super::marked::Marked;
use super::plan::Share;
use super::queue::Queue;
use super::tally::{Losses, Tally};
use super::{Plan, Progress};
use crate::catalog::Batch;
use crate::fuzz::{Fuzzer, Probes};
use crate::interrupt::{self, Interrupted};
use crate::report::reach::Reach;
use crate::source::Source;
use crate::verdict::Stop;

/// A run in progress.
pub struct Work<'a> {
    pub plan: &'a Plan,
    /// One for each pairing.
    pub tallies: Vec<Mutex<Tally>>,
    pub stop: Mutex<Option<Stop>>,
    /// In a merge, the lines that each shard ran.
    pub reach_of_shards: Vec<Reach>,
    /// What makes the cases of a [`Source::Found`].
    pub fuzzer: Option<&'a Fuzzer>,
    /// For each pairing, the sources whose cases the ledger has marked.
    pub marked: Vec<Vec<Marked<'a>>>,
    queue: Queue,
    /// Each of `marked` that is still to be asked, once the queue is empty.
    rechecks: Mutex<Vec<(usize, usize)>>,
    losses: Mutex<Losses>,
}

impl<'a> Work<'a> {
    pub fn new(plan: &'a Plan) -> Work<'a> {
        let tallies = plan.pairings.iter().map(|_| Mutex::default()).collect();
        let ledgers = plan.subjects.ledgers();
        let marked = Vec::from_iter(plan.pairings.iter().map(|it| {
            Marked::all(&plan.subjects, &ledgers[it.reference], (it.op, it.reference), &it.sources)
        }));
        let rechecks = marked.iter().enumerate();
        let rechecks = rechecks.flat_map(|(at, all)| (0..all.len()).map(move |it| (at, it)));
        Work {
            rechecks: Mutex::new(rechecks.collect()),
            marked,
            plan,
            tallies,
            stop: Mutex::default(),
            reach_of_shards: Vec::new(),
            fuzzer: None,
            queue: Queue::new(plan),
            losses: Mutex::default(),
        }
    }

    /// Compares batches until there are none left.
    pub fn work(&self, progress: &dyn Progress) {
        let Some(first) = self.plan.pairings.first() else { return };
        let (mut comparer, mut batch) =
            (Comparer::new(&self.plan.subjects), Arc::new(Batch::new(first.op)));
        let mut probes = self.fuzzer.map(Fuzzer::probes);
        while let Some(share) = self.queue.take() {
            let compared = match progress.is_cancelled() {
                true => Err(Interrupted.into()),
                false => self.compare(&share, &mut comparer, probes.as_mut(), &mut batch),
            };
            if let Err(error) = compared {
                self.give_up(vec![share]);
                return self.stop(Stop::Error(format!("{error:#}")));
            }
            progress.advance(share.size());
        }
        let next = || self.rechecks.lock().unwrap().pop();
        while let Some(marked) = next() {
            if let Err(error) = self.recheck(marked, &mut comparer, progress) {
                return self.stop(Stop::Error(format!("{error:#}")));
            }
        }
    }

    /// Ends the run. The first reason stands.
    pub fn stop(&self, why: Stop) {
        self.stop.lock().unwrap().get_or_insert(why);
        self.give_up(self.queue.cancel(|_| true));
        self.rechecks.lock().unwrap().clear();
    }

    fn give_up(&self, shares: Vec<Share>) {
        for share in shares {
            self.tallies[share.pairing].lock().unwrap().cancel(share.size());
        }
    }

    fn compare(
        &self,
        share: &Share,
        comparer: &mut Comparer,
        probes: Option<&mut Probes>,
        batch: &mut Arc<Batch>,
    ) -> Result<()> {
        interrupt::check()?;
        let (pairing, began) = (&self.plan.pairings[share.pairing], Instant::now());
        let mut turn = None;
        match (&pairing.sources[share.source].0, probes) {
            (Source::Found(_), Some(probes)) => {
                turn = Some(probes.take_turn(pairing.op, Arc::make_mut(batch))?);
            }
            (source, _) => source.fill(pairing.op, share.indices.clone(), Arc::make_mut(batch)),
        }
        let not_asked =
            self.plan.subjects.judge(pairing.reference).drop_skipped(Arc::make_mut(batch));
        let answered = comparer.compare(pairing.reference, pairing.role, batch, |kinds| {
            self.after_loss(share.pairing, kinds)
        })?;

        let is_this = |it: &Marked| it.own == Some(share.source);
        if let Some(marked) = self.marked[share.pairing].iter().position(is_this) {
            self.hold_to_marks((share.pairing, marked), comparer, batch);
        }
        // What a fuzzer makes cannot be made again.
        let marks = turn.is_none().then(|| self.marks(share, comparer, batch, answered)).flatten();

        let mut tally = self.tallies[share.pairing].lock().unwrap();
        if let Some(marks) = marks {
            tally.seen.entry(share.source).or_default().add(marks);
        }
        tally.counts.merge(not_asked);
        tally.counts.merge(comparer.counts);
        tally.cancel((batch.len() - answered) as u64);
        for &(position, result) in &comparer.results {
            let said = comparer.said(position);
            let (index, args) = (batch.indices[position], batch.args(position));
            let index = match (&turn, result) {
                (Some(turn), CaseResult::New(_)) => turn.keep(index, args),
                _ => index,
            };
            tally.add(result, (share.source, index), (batch.op, args), said, || {
                comparer.mismatch(batch, position)
            });
        }
        // The user's formats take turns, so a case's index says which it has.
        if let (Source::Narrowed(_, formats, _), _) = &pairing.sources[share.source]
            && !formats.is_empty()
        {
            let format_at = |position: usize| batch.indices[position] as usize % formats.len();
            for position in
                (0..answered).filter(|at| comparer.uncompared.binary_search(at).is_err())
            {
                *tally.compared_formats.entry(format_at(position)).or_default() += 1;
            }
            for &(position, result) in &comparer.results {
                if let CaseResult::Known { entry, .. } = result {
                    let counts = tally.known_formats.entry(entry).or_default();
                    *counts.entry(format_at(position)).or_default() += 1;
                }
            }
        }
        tally.spent += began.elapsed();
        let is_overdue = self.plan.patience().is_some_and(|patience| tally.spent > patience);
        drop(tally);
        if is_overdue {
            let rest = self.queue.cancel(|each| each == share.pairing);
            self.tallies[share.pairing].lock().unwrap().is_overdue |= !rest.is_empty();
            self.give_up(rest);
        }
        Ok(())
    }

    /// Counts the crash or timeout that ends `kinds`, and says whether the pairing goes on.
    fn after_loss(&self, pairing: usize, kinds: &[Kind]) -> bool {
        let kind = kinds[kinds.len() - 1];
        // Functions have nothing to do with each other, so a few that hang must not stop the rest.
        let are_related = self.plan.subjects.subject.discovered.is_none();
        if are_related && self.losses.lock().unwrap().add(kind, Losses::FOR_A_RUN) {
            self.stop(Stop::Lost("too many crashes or timeouts".into()));
        }
        let in_a_row = kinds.iter().rev().take_while(|kind| kind.is_fatal()).count();
        let mut tally = self.tallies[pairing].lock().unwrap();
        tally.cut_short |=
            tally.losses.add(kind, Losses::FOR_AN_OPERATION) || in_a_row >= Losses::IN_A_ROW;
        let cut_short = tally.cut_short;
        drop(tally);
        if cut_short {
            self.give_up(self.queue.cancel(|each| each == pairing));
        }
        !cut_short && self.stop.lock().unwrap().is_none()
    }
}
