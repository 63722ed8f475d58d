//! chrono's API on a small grid of values. The expected answers are chrono's own: `questions` is
//! compiled once around each library.
//!
//! The harness asks far more. This lets the core's tests stand alone, and run in a moment.

#![allow(deprecated, clippy::duplicate_mod)]

use alloc::{string::String, vec::Vec};

/// The arguments of each case, and each expression that was asked about them with its value.
type Log = Vec<(String, Vec<(&'static str, String)>)>;

macro_rules! ask {
    ($log:ident, $case:expr, [$($question:expr),+ $(,)?]) => {
        $log.push((
            crate::testing::debug(&$case),
            alloc::vec![$((stringify!($question), crate::testing::debug(&$question))),+],
        ))
    };
}

#[path = "."]
mod ours {
    use crate as lib;
    pub mod questions;
}

#[path = "."]
mod theirs {
    use chrono as lib;
    pub mod questions;
}

fn assert_alike(sides: [fn(&mut Log); 2]) {
    let [ours, theirs] = sides.map(|questions| {
        let mut log = Log::new();
        questions(&mut log);
        log
    });
    for ((case, ours), (their_case, theirs)) in ours.iter().zip(&theirs) {
        assert_eq!(case, their_case);
        for ((question, ours), (_, theirs)) in ours.iter().zip(theirs) {
            assert_eq!(ours, theirs, "{question} of {case}");
        }
    }
    assert!(!ours.is_empty() && ours.len() == theirs.len());
}

macro_rules! tests {
    ($($file:ident: $($name:ident),+;)+) => {$($(
        #[test]
        fn $name() {
            assert_alike([ours::questions::$file::$name, theirs::questions::$file::$name]);
        }
    )+)+};
}

tests! {
    values: dates_are_made, times_are_made, instants_are_made, fields_are_read, fields_are_set,
        weeks_and_months, conversions, errors;
    arithmetic: spans_are_made, spans_are_combined, spans_are_added, calendar_steps,
        distances, rounding;
    old: zoned_dates, old_constructors;
    text: items_are_printed, items_are_read, formats_are_split, standard_forms_are_read;
    parsed: fields_are_resolved;
}

#[cfg(feature = "serde")]
tests! {
    stored: timestamps_are_stored, values_are_stored;
}
