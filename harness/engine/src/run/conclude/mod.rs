//! Turns the tallies of a run into its report.

pub(super) mod coverage;
mod drawn;
mod findings;
mod formats;
mod known;
mod notes;
mod reach;
mod spread;
mod zone_data;

use std::time::Instant;

use anyhow::Result;
use findings::Found;
use timeproof_kit::outcome::has_overflow_checks;

use super::plan::Role;
use super::tally::Tally;
use super::worker::Work;
use super::{Plan, merge};
use crate::catalog::Op;
use crate::report::{self, FindingStatus, Report, Status, SubjectInfo};
use crate::source::seeded::GENERATOR_VERSION;
use crate::subject::Subject;
use crate::verdict::{self, Coverage, Evidence, Policy, Stop};

/// Only if it `can_query_subjects` are cases shrunk and witnesses replayed.
pub fn conclude(work: &Work, began: Instant, can_query_subjects: bool) -> Report {
    let plan = work.plan;
    let mut tallies: Vec<Tally> =
        work.tallies.iter().map(|tally| tally.lock().unwrap().clone()).collect();
    if plan.subjects.subject.discovered.is_some() {
        tallies.iter_mut().for_each(Tally::excuse_stalls);
    }
    let running = work.stop.lock().unwrap().is_none();
    let Found { findings, differed, unmet } =
        all_findings(plan, &tallies, can_query_subjects && running).unwrap_or_else(|error| {
            work.stop(Stop::Error(format!("{error:#}")));
            all_findings(plan, &tallies, false).expect("only a subject can fail, and none is asked")
        });
    let coverage = coverage::of_run(plan, &tallies);
    let policy = Policy {
        deny_missing: plan.options.deny_missing,
        is_partial: plan.focus.shard.is_some() || plan.options.sides.years.is_some(),
    };
    let mut operations: Vec<_> =
        plan.ops.iter().map(|op| operation(plan, &tallies, op, &coverage, policy)).collect();
    for operation in &mut operations {
        // These are the run's new mismatches, and the example of each cause that only triage met.
        let causes = findings.iter().flat_map(|finding| &finding.causes);
        let own = causes.filter(|cause| cause.example.op == operation.op);
        operation.mismatches += own.map(|cause| cause.count).sum::<u64>();
    }
    operations.extend(left_out(plan));
    let mut notes = notes::notes(plan, &tallies);
    let (reach, unreached) = reach::of_run(work, &mut notes);
    let stop = work.stop.lock().unwrap();
    let failing = findings.iter().filter(|finding| finding.status != FindingStatus::Known).count();
    // Whatever triage makes of a new mismatch, it fails the run.
    let failing = failing.max(tallies.iter().any(|tally| tally.new > 0).into());
    let evidence = Evidence { failing, unreached, coverage: &coverage, stop: stop.as_ref() };
    let (verdict, why) = verdict::decide(evidence, policy);
    let used = |position: &usize| {
        plan.subjects.peer() == Some(*position)
            || plan.pairings.iter().any(|p| p.reference == *position)
    };
    let references = (0..plan.subjects.references.len()).rev().filter(used).map(|position| {
        let against =
            plan.pairings.iter().zip(&tallies).filter(|(pairing, _)| pairing.reference == position);
        side(
            &plan.subjects.references[position],
            against.map(|(_, tally)| tally.comparisons()).sum(),
        )
    });
    let comparisons = operations.iter().map(|operation| operation.comparisons).sum();
    Report {
        format: report::FORMAT,
        verdict,
        why,
        complete: stop.is_none() && tallies.iter().all(|tally| !tally.cut_short),
        timeproof: env!("CARGO_PKG_VERSION").into(),
        generator: GENERATOR_VERSION,
        seed: plan.options.seed.to_string(),
        profile: plan.options.follows_profile().then(|| plan.options.profile.name().into()),
        draws: plan.size().map(|_| plan.draws),
        known: plan.options.sides.known.clone(),
        overflow_checks: has_overflow_checks(|a, b| a + b),
        subject: side(&plan.subjects.subject, comparisons),
        references: references.collect(),
        comparisons,
        skipped: operations.iter().map(|operation| operation.skipped).sum(),
        unsupported: operations.iter().map(|operation| operation.unsupported).sum(),
        elapsed_seconds: began.elapsed().as_secs_f64(),
        notes,
        reach,
        project: None,
        format_verdicts: formats::verdicts(plan, &tallies, &findings, stop.is_none()),
        findings,
        differed,
        unmet,
        operations,
        cancelled: plan
            .size()
            .map(|_| tallies.iter().map(|tally| tally.cancelled).fold(0, u64::saturating_add)),
        formats: plan.focus.formats.clone(),
        years: plan.options.sides.years,
        excluded: plan.options.sides.exclude.clone(),
        define: plan.subjects.catalog.ops().iter().filter_map(|op| op.definition.clone()).collect(),
        shard: merge::record(plan, &tallies, stop.as_ref()),
    }
}

fn all_findings(plan: &Plan, tallies: &[Tally], can_query_subjects: bool) -> Result<Found> {
    let mut found = findings::new(plan, tallies, can_query_subjects)?;
    found.findings.extend(known::findings(plan, tallies, can_query_subjects)?);
    found.findings.sort_by_key(|finding| finding.status);
    Ok(found)
}

fn operation(
    plan: &Plan,
    tallies: &[Tally],
    op: Op,
    coverage: &[Coverage],
    policy: Policy,
) -> report::Operation {
    let pairings = || plan.pairings.iter().zip(tallies).filter(|(pairing, _)| pairing.op == op);
    let sum = |count: fn(&Tally) -> u64| pairings().map(|(_, tally)| count(tally)).sum::<u64>();
    let main = pairings().find(|(pairing, _)| pairing.role != Role::Removed).map(|(_, it)| it);
    let lacking = coverage::lacking(&plan.subjects, op);
    let (status, reason) = match main {
        None => (Status::Missing, lacking.first().map(|side| side.why_missing(op).into())),
        Some(main) if main.comparisons() > 0 => (Status::Compared, None),
        Some(main) if main.counts.total() == 0 => (Status::NotRun, None),
        Some(main) => {
            let declined = coverage::of_tally(op, main).detail;
            (
                Status::Unsupported,
                declined.or(Some("every case is outside what a side declares".into())),
            )
        }
    };
    let mut own = coverage.iter().filter(|it| it.op == op.name);
    report::Operation {
        op: op.name.into(),
        status,
        comparisons: sum(Tally::comparisons),
        mismatches: sum(|tally| tally.known.values().sum()),
        known: sum(|tally| tally.known.values().sum()),
        skipped: sum(|tally| tally.counts.skipped()),
        unsupported: main.map_or(0, |_| sum(|tally| tally.counts.declined)),
        panicked: sum(|tally| tally.counts.panicked),
        missing_from: lacking.iter().map(|side| side.spec.clone()).collect(),
        reason,
        below_floor: own.find_map(|it| Some(it.explain(it.shortfall(policy)?))),
        cut_short: pairings().any(|(_, tally)| tally.cut_short),
        nearly_all_differ: main.is_some_and(nearly_all_differ),
    }
}

/// The wanted functions that did not become operations.
fn left_out(plan: &Plan) -> impl Iterator<Item = report::Operation> {
    let all = plan.subjects.subject.discovered.iter().flat_map(|it| &it.left_out);
    all.filter(|(name, _)| plan.selection.has(name)).map(|(name, why)| report::Operation {
        op: name.clone(),
        reason: Some(why.clone()),
        ..report::Operation::default()
    })
}

/// Nine cases in ten: more likely a wrong adapter or a changed format than a bug at some edge.
fn nearly_all_differ(tally: &Tally) -> bool {
    tally.new > 0 && tally.new * 10 >= tally.comparisons() * 9
}

fn side(subject: &Subject, comparisons: u64) -> SubjectInfo {
    let greeting = &subject.greeting;
    SubjectInfo {
        spec: subject.spec.clone(),
        name: greeting.name.clone(),
        version: greeting.version.clone(),
        years: (*subject.years.start(), *subject.years.end()),
        tzdb: greeting.tzdb.clone(),
        built: subject.built.clone(),
        comparisons,
    }
}
