//! Functions that read the local zone are compared in one that is not UTC.
#![cfg(unix)]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;
use std::{env, fs, thread};

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime, TimeZone, Utc};
use timeproof_test::{Comparison, compare};

/// Whether this process was started in UTC. If not, the test has now passed in one that was.
fn is_in_utc() -> bool {
    const OUTER: &str = "STARTED_IN_UTC";
    if env::var_os(OUTER).is_some() {
        return true;
    }
    let mut test = Command::new(env::current_exe().unwrap());
    test.args([thread::current().name().unwrap(), "--exact"]).env("TZ", "UTC0").env(OUTER, "");
    let said = String::from_utf8(test.output().unwrap().stdout).unwrap();
    assert!(said.contains("1 passed"), "{said}");
    false
}

fn failure(comparison: Comparison) -> Option<String> {
    let comparison = AssertUnwindSafe(comparison.years(1970..2100));
    catch_unwind(|| { comparison }.0.assert_same()).err().map(|it| *it.downcast().unwrap())
}

fn local_day(at: DateTime<Utc>) -> NaiveDate {
    at.with_timezone(&Local).date_naive()
}

fn utc_day(at: DateTime<Utc>) -> NaiveDate {
    at.date_naive()
}

#[test]
fn local_time_does_not_pass_for_utc_wherever_it_stands_in_a_test() {
    if is_in_utc() {
        assert_eq!(failure(compare(local_day, local_day).cases(500)), None);
        let said = failure(compare(local_day, utc_day).cases(500)).unwrap();
        assert!(said.contains("old   1969-12-31\n  new   1970-01-01"), "{said}");
        assert!(said.contains("zone  TZ=NST3:30NDT"), "{said}");
        assert_eq!(failure(compare(local_day, utc_day).cases(500).own_zone_only()), None);
        assert!(failure(compare(utc_day, local_day).cases(500)).is_some());
    }
}

#[test]
fn the_hour_that_the_local_clocks_repeat_is_met() {
    let old = |at: NaiveDateTime| Local.from_local_datetime(&at).earliest();
    let new = |at: NaiveDateTime| Local.from_local_datetime(&at).latest();
    if is_in_utc() {
        assert!(failure(compare(old, new)).unwrap().contains("-11-0"));
    }
}

#[test]
fn a_function_that_ends_the_process_in_the_other_zone_fails() {
    let new = |at| if local_day(at) == utc_day(at) { utc_day(at) } else { std::process::exit(0) };
    if is_in_utc() {
        assert!(failure(compare(utc_day, new).cases(500)).unwrap().contains("ended the process"));
    }
}

#[test]
fn the_second_run_stops_at_the_comparison_and_drops_what_it_set_up() {
    struct Log(std::path::PathBuf);
    impl Log {
        fn add(&self, word: &str) {
            fs::write(&self.0, fs::read_to_string(&self.0).unwrap_or_default() + word).unwrap();
        }
    }
    impl Drop for Log {
        fn drop(&mut self) {
            self.add("dropped ");
        }
    }
    if is_in_utc() {
        let log = Log(concat!(env!("CARGO_TARGET_TMPDIR"), "/second-run").into());
        fs::write(&log.0, "").unwrap();
        compare(utc_day, utc_day).cases(500).assert_same();
        log.add("after");
        assert_eq!(fs::read_to_string(&log.0).unwrap(), "dropped after");
    }
}
