//! The fuzz target `availability`, which `docs/fuzzing.md` describes.

#![no_main]

use std::hint::black_box;

use timeproof_core::{TimeDelta, availability};
use timeproof_fuzz::run;
use timeproof_suites::fuzz::interval_lists;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    run("availability", bytes);
    steer(bytes);
});

/// These functions are generic, so the copies that `run` judges are compiled into the harness, which
/// is not instrumented. Calling them here gives the fuzzer copies that it can see into.
fn steer(bytes: &[u8]) {
    let Ok(calendars) = interval_lists(&String::from_utf8_lossy(bytes)) else { return };
    let (first, last) = (&calendars[0], &calendars[calendars.len() - 1]);
    let _ = black_box((availability::merge(&calendars), availability::intersect(&calendars)));
    let _ =
        black_box((availability::conflicts(first), availability::conflicts_between(first, last)));
    if let Some((window, busy)) = first.split_last() {
        let _ = black_box(availability::first_free_slot(busy, window.clone(), TimeDelta::hours(1)));
    }
}
