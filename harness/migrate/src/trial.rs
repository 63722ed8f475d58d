//! The cases of one call: drawn as for `check`, but with the format and the numbers that the
//! project's source gives.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use timeproof_engine::catalog::{Batch, Op};
use timeproof_engine::judge::{Comparison, Judge};
use timeproof_engine::report::Place;
use timeproof_engine::source::Source;
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::triage::Mismatch;
use timeproof_kit::outcome::{Kind, Outcomes};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{DateTime, Value};

use crate::scan::Call;

/// A call, with its places and its cases.
pub struct Trial {
    pub call: Call,
    pub places: Vec<Place>,
    pub batch: Arc<Batch>,
}

impl Trial {
    /// Up to `count` cases.
    pub fn draw(call: Call, op: Op, count: usize, seed: Seed, judge: Judge) -> Trial {
        let source = match &call.format {
            Some(format) => Source::Narrowed(seed, vec![format.clone()], judge.years),
            None => Source::draws(op, seed, judge.years),
        };

        // Some of the draws are dropped below.
        let draws = if call.is_literal() { 1 } else { 2 * count as u64 };
        let mut batch = Batch::new(op);
        source.fill(op, 0..source.size(op).map_or(draws, |size| size.min(draws)), &mut batch);
        batch.values.chunks_mut(op.params.len().max(1)).for_each(|args| pin(&call, args));
        let (mut seen, mut kept) = (BTreeSet::new(), 0);
        batch.retain(|args| {
            // With some numbers given, the rest soon repeat.
            let is_kept = kept < count
                && is_held(op, args, judge)
                && judge.admits(op, args)
                && (!args.iter().all(|it| it.int().is_some()) || seen.insert(args.to_vec()));
            kept += usize::from(is_kept);
            is_kept
        });
        Trial { call, places: Vec::new(), batch: Arc::new(batch) }
    }

    /// Whether the call could be made with these arguments.
    pub fn admits(&self, args: &[Value], judge: Judge) -> bool {
        let mut pinned = args.to_vec();
        pin(&self.call, &mut pinned);
        let format = self.batch.op.position(|ty| ty.is_format()).and_then(|at| args[at].text());
        pinned == args
            && format == self.call.format.as_deref()
            && is_held(self.batch.op, args, judge)
    }

    /// Its cases, as a run takes them.
    pub fn source(&self) -> (Source, u64) {
        let cases = (0..self.batch.len()).map(|at| self.batch.args(at).to_vec());
        (Source::Listed(cases.collect()), self.batch.len() as u64)
    }
}

fn pin(call: &Call, args: &mut [Value]) {
    for &(position, number) in &call.numbers {
        args[position] = Value::Int(number);
    }
    let first_stamp = args.iter_mut().find(|it| matches!(it, Value::Stamp(_)));
    if let Some(Value::Stamp(stamp)) = first_stamp.filter(|_| call.is_in_utc) {
        stamp.offset = 0;
    }
}

/// Whether the target holds each date and time. After the move no other can reach a call, so such a
/// value is a finding only at the call that makes it.
fn is_held(op: Op, args: &[Value], judge: Judge) -> bool {
    op.params.iter().zip(args).all(|(param, value)| {
        // jiff's instants stop 26 hours short of each end, and an offset may add a day to that.
        let margin = if matches!(param.ty.shape, Shape::Instant | Shape::Stamp) { 3 } else { 0 };
        let is_near = |at: DateTime| {
            [-margin, margin]
                .iter()
                .all(|&days| judge.subject.years.contains(&at.date.plus_days(days).year))
        };
        value.time().is_none_or(|time| !time.is_leap()) && value.wall_clock().is_none_or(is_near)
    })
}

/// What two sides say to some cases.
pub struct Answers {
    pub batch: Arc<Batch>,
    pub comparisons: Vec<Comparison>,
    outcomes: [Outcomes; 2],
}

impl Answers {
    /// Each side has its own batch of the same cases, as a remedy may have another format.
    pub fn of(judge: Judge, batches: [&Arc<Batch>; 2]) -> Result<Answers> {
        let mut outcomes = <[Outcomes; 2]>::default();
        for ((side, batch), outcomes) in judge.sides().iter().zip(batches).zip(&mut outcomes) {
            side.session().answer(batch, outcomes, |_| true)?;
        }
        let (batch, [ours, theirs]) = (batches[1].clone(), &outcomes);
        let compare = |at| judge.compare(batch.op, batch.args(at), ours.get(at), theirs.get(at));
        Ok(Answers { comparisons: (0..batch.len()).map(compare).collect(), batch, outcomes })
    }

    pub fn mismatch(&self, at: usize) -> Mismatch {
        let [ours, theirs] = self.outcomes.each_ref().map(|it| it.get(at).into());
        Mismatch { case: self.batch.case(at), ours, theirs }
    }

    pub fn count(&self, wanted: impl Fn(Comparison) -> bool) -> u64 {
        self.comparisons.iter().filter(|&&it| wanted(it)).count() as u64
    }

    /// Whether any case shows something: both sides agree on a value, or they differ.
    pub fn has_evidence(&self) -> bool {
        let mut cases = self.comparisons.iter().zip(self.outcomes[1].kinds());
        cases.any(|(it, kind)| it.is_mismatch() || (*it, *kind) == (Comparison::Agree, Kind::Ok))
    }
}
