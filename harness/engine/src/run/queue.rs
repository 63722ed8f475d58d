//! Deals a plan's cases to workers, a batch at a time.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::Plan;
use super::plan::Share;

/// Large enough that taking a batch costs nothing beside answering it, and small enough that its
/// buffers stay in the cache.
pub const BATCH: u64 = 2048;
/// Against the clock, batches start this small, so that a slow subject gets to every operation.
const FIRST_TIMED_BATCH: u64 = 16;

/// The cases not yet taken. Sources take turns, so a run that ends early has tried them all.
pub struct Queue {
    /// Each with the size of its next batch.
    left: Mutex<VecDeque<(Share, u64)>>,
    deadline: Option<Instant>,
    /// The batches that are dealt whatever the time.
    owed: AtomicUsize,
}

impl Queue {
    pub fn new(plan: &Plan) -> Queue {
        let deadline = plan.options.time.and_then(|time| Instant::now().checked_add(time));
        let size = if deadline.is_some() { FIRST_TIMED_BATCH } else { BATCH };
        let left = VecDeque::from_iter(plan.shares().map(|share| (share, size)));
        // An operation counts as fuzzed only once a case of it has been steered: in its second turn.
        let owed = if plan.options.sides.is_fuzzed { 2 * left.len() } else { 0 };
        Queue { left: Mutex::new(left), deadline, owed: owed.into() }
    }

    pub fn take(&self) -> Option<Share> {
        let is_owed = self.owed.fetch_update(Relaxed, Relaxed, |owed| owed.checked_sub(1)).is_ok();
        if !is_owed && self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return None;
        }
        let mut left = self.left.lock().unwrap();
        let (share, size) = left.pop_front()?;
        let (start, end) = (share.indices.start, share.indices.end);
        let middle = start + size.min(end - start);
        if middle < end {
            left.push_back((Share { indices: middle..end, ..share }, BATCH.min(2 * size)));
        }
        Some(Share { indices: start..middle, ..share })
    }

    /// Takes out what is left of the pairings that are `unwanted`.
    pub fn cancel(&self, unwanted: impl Fn(usize) -> bool) -> Vec<Share> {
        let mut left = self.left.lock().unwrap();
        let (cancelled, kept) = left.drain(..).partition(|(share, _)| unwanted(share.pairing));
        *left = kept;
        cancelled.into_iter().map(|(share, _)| share).collect()
    }
}
