//! A whole run, from its plan to its report.

use std::thread;
use std::time::Instant;

use timeproof_kit::outcome::{Kind, Outcome};

use super::Plan;
use super::compare::CaseResult;
use super::conclude::conclude;
use super::worker::Work;
use crate::report::Report;
use crate::subject::watchdog::{self, Hang};
use crate::triage::Mismatch;
use crate::types::tags::Tags;
use crate::verdict::Stop;

/// Whoever watches a run.
pub trait Progress: Sync {
    /// This many more cases are done.
    fn advance(&self, _cases: u64) {}

    /// Whether to give up the remaining cases, as Ctrl-C does. It is asked before each batch.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// The cases are done, and their mismatches are being shrunk.
    fn triaging(&self) {}

    /// A subject in this process hangs, so the run will never return. This is its report, and the
    /// place to end the process.
    fn abandoned(&self, _report: &Report) {}
}

/// Watches nothing.
impl Progress for () {}

/// Runs `plan`. Whatever goes wrong once it has started is in the report.
pub fn check(plan: &Plan, progress: &dyn Progress) -> Report {
    carry_out(Work::new(plan), progress)
}

pub(super) fn carry_out(work: Work, progress: &dyn Progress) -> Report {
    let (began, plan) = (Instant::now(), work.plan);
    let on_hang = |hang: Hang| {
        record(&hang, &work);
        work.stop(Stop::Lost(format!("`{}` hangs on {}", hang.subject, hang.case.to_json())));
        progress.abandoned(&conclude(&work, began, false));
    };
    watchdog::guard(plan.options.sides.timeout, on_hang, || {
        thread::scope(|scope| {
            (0..plan.options.jobs).for_each(|_| _ = scope.spawn(|| work.work(progress)))
        });
        progress.triaging();
        conclude(&work, began, true)
    })
}

fn record(hang: &Hang, work: &Work) {
    let (plan, Hang { subject, case }) = (work.plan, hang);
    let mut outcomes = [
        Outcome::new(Kind::Timeout, "no answer in time"),
        Outcome::new(Kind::Unsupported, "not asked"),
    ];
    if *subject != plan.subjects.subject.spec {
        outcomes.reverse();
    }
    if let Some(pairing) = plan.pairings.iter().position(|pairing| pairing.op == case.op) {
        let [ours, theirs] = &outcomes;
        let keep = || Mismatch { case: case.clone(), ours: ours.clone(), theirs: theirs.clone() };
        let mut tally = work.tallies[pairing].lock().unwrap();
        tally.counts.lost += 1;
        tally.add(
            CaseResult::New(Tags::of(case.op, &case.args)),
            (usize::MAX, 0),
            (case.op, &case.args),
            [ours.as_ref(), theirs.as_ref()],
            keep,
        );
    }
}
