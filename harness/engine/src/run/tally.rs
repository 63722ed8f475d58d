//! The counts of one pairing.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::value::Value;

use super::compare::CaseResult;
use crate::catalog::Op;
use crate::triage::Mismatch;
use crate::triage::kept::{Counted, Kept, Place};
use crate::triage::manner::Manner;
use crate::triage::seen::Seen;
use crate::verdict::Counts;

/// What has become of one pairing's cases so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// The cases that came up.
    pub counts: Counts,
    /// Those that were given up when the run, or this pairing, ended early.
    pub cancelled: u64,
    pub unsupported: Counted,
    pub failed_alike: Counted,
    pub new: u64,
    pub kept: Kept,
    /// Mismatches by the position of their ledger entry.
    pub known: BTreeMap<usize, u64>,
    pub unconfirmed: u64,
    /// What the sides did on the first cases of each source, by its position.
    pub seen: BTreeMap<usize, Seen>,
    /// The known mismatches that go against the marks of an entry, by its position: those that
    /// agreed when it was accepted, and those that differed otherwise.
    pub against_marks: BTreeMap<usize, [Counted; 2]>,
    /// The comparisons with each of the user's formats, by its position.
    pub compared_formats: BTreeMap<usize, u64>,
    /// The known mismatches, by the positions of their ledger entry and of their format.
    pub known_formats: BTreeMap<usize, BTreeMap<usize, u64>>,
    #[serde(skip)]
    pub losses: Losses,
    /// How long its batches have taken.
    #[serde(skip)]
    pub spent: Duration,
    /// Whether its later cases were given up because the earlier ones took too long.
    pub is_overdue: bool,
    pub cut_short: bool,
    /// Whether one of the shards that it was merged from compared none of its cases.
    pub lost_on_a_shard: bool,
}

impl Tally {
    /// The cases whose outcomes were compared.
    pub fn comparisons(&self) -> u64 {
        self.counts.comparisons()
    }

    /// Takes in another shard's counts.
    pub fn merge(&mut self, other: Tally) {
        self.counts.merge(other.counts);
        self.cancel(other.cancelled);
        self.unsupported.merge(other.unsupported);
        self.failed_alike.merge(other.failed_alike);
        self.new += other.new;
        self.kept.merge(other.kept);
        add_counts(&mut self.known, other.known);
        add_counts(&mut self.compared_formats, other.compared_formats);
        for (entry, counts) in other.known_formats {
            add_counts(self.known_formats.entry(entry).or_default(), counts);
        }
        self.unconfirmed += other.unconfirmed;
        for (source, seen) in other.seen {
            self.seen.entry(source).or_default().merge(seen);
        }
        for (entry, both) in other.against_marks {
            let own = self.against_marks.entry(entry).or_default();
            own.iter_mut().zip(both).for_each(|(own, other)| own.merge(other));
        }
        self.is_overdue |= other.is_overdue;
        self.cut_short |= other.cut_short;
        self.lost_on_a_shard |= other.lost_on_a_shard;
    }

    /// A function that stalls on both sides now and then has still been compared, if often enough.
    pub fn excuse_stalls(&mut self) {
        const FEWEST: u64 = 200;
        let Counts { lost, stalled, .. } = self.counts;
        if self.cut_short && lost == stalled && self.counts.real() >= FEWEST {
            (self.cut_short, self.is_overdue) = (false, true);
        }
    }

    /// Counts cases that were given up. Against the clock, there is no end of them.
    pub fn cancel(&mut self, cases: u64) {
        self.cancelled = self.cancelled.saturating_add(cases);
    }

    /// Keeps what is needed of a case that did not simply agree.
    pub fn add(
        &mut self,
        result: CaseResult,
        place: Place,
        (op, args): (Op, &[Value]),
        said: [OutcomeRef; 2],
        keep: impl FnOnce() -> Mismatch,
    ) {
        match result {
            CaseResult::Unsupported => self.unsupported.add(place, keep),
            CaseResult::FailedAlike => self.failed_alike.add(place, keep),
            CaseResult::Known { entry, unconfirmed } => {
                *self.known.entry(entry).or_default() += 1;
                self.unconfirmed += u64::from(unconfirmed);
            }
            CaseResult::New(tags) => {
                self.new += 1;
                self.kept.add(Manner::of(op, args, tags, said), place, tags, keep);
            }
        }
    }
}

fn add_counts(counts: &mut BTreeMap<usize, u64>, more: BTreeMap<usize, u64>) {
    more.into_iter().for_each(|(key, count)| *counts.entry(key).or_default() += count);
}

/// Children lost: each costs a new process, and a timeout costs its wait too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub crashes: u32,
    pub timeouts: u32,
}

impl Losses {
    /// At these, an operation is cut short.
    pub const FOR_AN_OPERATION: Losses = Losses { crashes: 1000, timeouts: 3 };
    /// At these, the run is.
    pub const FOR_A_RUN: Losses = Losses { crashes: 3000, timeouts: 15 };
    /// An operation is also cut short by this many crashes in a row.
    pub const IN_A_ROW: usize = 10;

    /// Counts a loss, and says whether `limit` has been reached.
    pub fn add(&mut self, kind: Kind, limit: Losses) -> bool {
        *(if kind == Kind::Timeout { &mut self.timeouts } else { &mut self.crashes }) += 1;
        self.crashes >= limit.crashes || self.timeouts >= limit.timeouts
    }
}
