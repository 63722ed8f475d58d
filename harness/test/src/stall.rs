//! Names the case on which a function does not return. A thread cannot be stopped, so that is all
//! that can be done.

use std::io::{Write, stderr};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use timeproof_cases::catalog::Case;

const PATIENCE: Duration = Duration::from_secs(10);

/// The case that is being asked.
pub type Current = Mutex<Option<Case>>;

/// Runs `work`, which keeps the current case up to date.
pub fn watched<T>(work: impl FnOnce(&Current) -> T) -> T {
    let current = &Current::default();
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut earlier = None;
            while ended.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                let now = current.lock().ok().and_then(|case| case.clone());
                if let Some(case) = now.as_ref().filter(|_| now == earlier) {
                    let args = Vec::from_iter(case.texts().map(|(_, text)| text));
                    // `eprintln!` would be held back until the test ends.
                    let _ = writeln!(
                        stderr(),
                        "timeproof: no answer yet for {args:?}; `compare(old, new).range(…)` narrows the cases"
                    );
                    return;
                }
                earlier = now;
            }
        });
        work(current)
    })
}
