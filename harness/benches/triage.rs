//! The share of a run that triage takes, where two libraries differ in five million cases.

use std::sync::OnceLock;
use std::time::Instant;

use timeproof_engine::run::{Options, Plan, Progress, Sides, check};
use timeproof_suites::REGISTRY;

struct Began(OnceLock<Instant>);

impl Progress for Began {
    fn triaging(&self) {
        self.0.get_or_init(Instant::now);
    }
}

fn main() -> anyhow::Result<()> {
    let sides = Sides {
        against: Some("chrono".into()),
        exclude: vec!["local.*".into()],
        ..Sides::of("jiff")
    };
    // A child of this program would have to answer for each `TZ`.
    let options = Options::new(sides);
    let triage = Began(OnceLock::new());
    let report = check(&Plan::new(REGISTRY, options)?, &triage);
    let seconds = triage.0.get().map_or(0.0, |began| began.elapsed().as_secs_f64());
    println!(
        "{} findings; triage took {seconds:.1} s of {:.1} s, or {:.0}%",
        report.findings.len(),
        report.elapsed_seconds,
        100.0 * seconds / report.elapsed_seconds
    );
    Ok(())
}
