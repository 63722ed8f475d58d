//! Names the case on which a built-in subject hangs. Its thread cannot be stopped, so the
//! process must then end.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::catalog::{Batch, Case};

/// Looks are counted, and not the clock, so that a suspended process is not taken for a hung one.
const LOOK_EVERY: Duration = Duration::from_millis(50);

static PULSES: Mutex<Vec<Weak<Pulse>>> = Mutex::new(Vec::new());

/// A case that a built-in subject has not answered in time.
#[derive(Debug)]
pub struct Hang {
    /// The subject's name.
    pub subject: String,
    /// The case.
    pub case: Case,
}

/// What one session is doing. It is written for every case, so it has a cache line of its own.
#[derive(Debug)]
#[repr(align(128))]
pub(super) struct Pulse {
    subject: String,
    batch: Mutex<Option<Arc<Batch>>>,
    position: AtomicUsize,
    position_last_seen: AtomicUsize,
    looks_unchanged: AtomicU64,
    last_look: Mutex<Instant>,
}

/// Marks a session as busy with a batch while it lives.
pub(super) struct Watch<'a>(&'a Pulse);

impl Pulse {
    pub(super) fn new(subject: &str) -> Arc<Pulse> {
        let pulse = Arc::new(Pulse {
            subject: subject.into(),
            batch: Mutex::default(),
            position: AtomicUsize::default(),
            position_last_seen: AtomicUsize::default(),
            looks_unchanged: AtomicU64::default(),
            last_look: Mutex::new(Instant::now()),
        });
        let mut pulses = PULSES.lock().unwrap();
        pulses.retain(|pulse| pulse.strong_count() > 0);
        pulses.push(Arc::downgrade(&pulse));
        pulse
    }

    pub(super) fn watch(&self, batch: &Arc<Batch>) -> Watch<'_> {
        let mut current = self.batch.lock().unwrap();
        self.looks_unchanged.store(0, Relaxed);
        *current = Some(batch.clone());
        Watch(self)
    }

    fn look(&self, timeout: Duration) -> Option<Hang> {
        let current = self.batch.lock().unwrap();
        let (batch, position) = (current.as_ref()?, self.position.load(Relaxed));
        // Runs side by side each have a guard, whose looks must not add up.
        let mut last_look = self.last_look.lock().unwrap();
        if last_look.elapsed() < LOOK_EVERY {
            return None;
        }
        *last_look = Instant::now();
        if self.position_last_seen.swap(position, Relaxed) != position {
            self.looks_unchanged.store(0, Relaxed);
        }
        let waited = LOOK_EVERY * self.looks_unchanged.fetch_add(1, Relaxed) as u32;
        (waited > timeout)
            .then(|| Hang { subject: self.subject.clone(), case: batch.case(position) })
    }
}

impl Watch<'_> {
    /// Where to store the position of each case as it begins.
    pub(super) fn beat(&self) -> &AtomicUsize {
        &self.0.position
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        *self.0.batch.lock().unwrap() = None;
    }
}

/// Does `work`. If a built-in subject spends `timeout` on one case meanwhile, calls `on_hang` from
/// another thread. `work` will not return then, so `on_hang` should end the process.
pub fn guard<T>(
    timeout: Duration,
    on_hang: impl FnOnce(Hang) + Send,
    work: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                let hang =
                    PULSES.lock().unwrap().iter().find_map(|pulse| pulse.upgrade()?.look(timeout));
                if let Some(hang) = hang {
                    return on_hang(hang);
                }
            }
        });
        work()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Signature;

    #[test]
    fn many_looks_at_once_are_not_a_long_wait() {
        let batch = Arc::new(Batch::of(Signature::new("toy.now", []).leak(), [&[][..]]));
        let pulse = Pulse::new("toy");
        let _busy = pulse.watch(&batch);
        assert!((0..1000).all(|_| pulse.look(LOOK_EVERY * 100).is_none()));
    }
}
