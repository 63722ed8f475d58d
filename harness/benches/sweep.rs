//! The `every-date` sweep of `date.iso_week` beside the plain way of comparing the same calls.
//!
//! Run it with `cargo bench -p timeproof --profile release --bench sweep`, which keeps
//! overflow checks on.

use std::hint::black_box;
use std::time::{Duration, Instant};

use timeproof_engine::report::Verdict;
use timeproof_engine::run::{Options, Plan, Sides, check};
use timeproof_kit::value::Date;
use timeproof_suites::REGISTRY;

/// The plain way keeps a row for each date, so it gets one date in this many: all would take 20 GB.
const STRIDE: usize = 64;
const ROUNDS: usize = 3;

fn main() -> anyhow::Result<()> {
    let mut best = [f64::MAX; 3];
    for _ in 0..ROUNDS {
        for (best, nanos) in best.iter_mut().zip([plain(), sweep(1)?, sweep(2)?]) {
            *best = best.min(nanos);
        }
    }
    let [plain, one, two] = best;
    println!("nanoseconds a comparison, the best of {ROUNDS} rounds");
    println!("the plain way       {plain:6.1}");
    println!("sweep, one thread   {one:6.1}   {:.2} times as fast as the plain way", plain / one);
    println!("sweep, two threads  {two:6.1}   {:.2} times as fast as one thread", one / two);
    Ok(())
}

fn sweep(jobs: usize) -> anyhow::Result<f64> {
    let ops = vec!["date.iso_week".into()];
    let options =
        Options { ops, sweeps: vec!["every-date".into()], jobs, ..Options::new(Sides::of("core")) };
    let report = check(&Plan::new(REGISTRY, options)?, &());
    anyhow::ensure!(report.verdict == Verdict::Pass, "{report}");
    Ok(each(Duration::from_secs_f64(report.elapsed_seconds), report.comparisons))
}

/// Two fresh strings and a kept row for each comparison.
fn plain() -> f64 {
    let dates: Vec<_> =
        (Date::MIN.days()..=Date::MAX.days()).step_by(STRIDE).map(Date::from_days).collect();
    let (began, mut rows) = (Instant::now(), Vec::new());
    for &date in &dates {
        let (year, month, day) = (date.year, date.month.into(), date.day.into());
        let ours = timeproof_core::Datelike::iso_week(
            &timeproof_core::NaiveDate::from_ymd_opt(year, month, day).unwrap(),
        );
        let theirs =
            chrono::Datelike::iso_week(&chrono::NaiveDate::from_ymd_opt(year, month, day).unwrap());
        let ours = format!("{:04}-W{:02}", ours.year(), ours.week());
        let theirs = format!("{:04}-W{:02}", theirs.year(), theirs.week());
        rows.push((date, ours == theirs, ours, theirs));
    }
    let nanos = each(began.elapsed(), dates.len() as u64);
    assert!(black_box(rows).iter().all(|(_, same, ..)| *same));
    nanos
}

fn each(elapsed: Duration, comparisons: u64) -> f64 {
    elapsed.as_nanos() as f64 / comparisons as f64
}
