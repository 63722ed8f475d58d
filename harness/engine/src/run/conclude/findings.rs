//! The new findings of a run.

use std::cmp::Reverse;

use anyhow::Result;
use rayon::prelude::*;

use super::spread::spread;
use crate::report::{self, Commands, Finding, FindingStatus, Harm};
use crate::run::plan::Pairing;
use crate::run::tally::Tally;
use crate::run::{Options, Plan, Sides, Subjects};
use crate::triage::cause::{Cause, causes};
use crate::triage::join::join;
use crate::triage::ledger::scope_of;
use crate::triage::shrink::Shrinker;
use crate::types::tags::{AGAINST_MODEL, EXPLAINED, OUTSIDE_RANGE, REMOVED, Tags, ZONE_DATA};

/// Shrinks each pairing's buckets within `budget`, and joins the causes.
pub fn new(plan: &Plan, tallies: &[Tally], budget: u64) -> Result<Vec<Finding>> {
    let of_pairing = |(pairing, tally): (&Pairing, &Tally)| {
        let judge = plan.subjects.judge(pairing.reference);
        let ledger = plan.subjects.ledger.in_force(judge);
        let mut shrinker = Shrinker::new(judge, &ledger, budget);
        shrinker.formats = &plan.focus.formats;
        let mut causes = causes(pairing.op, &tally.buckets, &mut shrinker, budget)?;
        causes.iter_mut().for_each(|cause| cause.is_golden = pairing.reference == Subjects::CORPUS);
        Ok(causes)
    };
    let differing: Vec<_> =
        plan.pairings.iter().zip(tallies).filter(|(_, tally)| tally.new > 0).collect();
    let shrink_all = || differing.par_iter().copied().map(of_pairing).collect::<Result<Vec<_>>>();
    // Scoped, so that no thread outlives the run.
    let threads = rayon::ThreadPoolBuilder::new().num_threads(plan.options.jobs);
    let found = threads.build_scoped(|thread| thread.run(), |pool| pool.install(shrink_all))??;
    let all: Vec<(&Pairing, &Cause)> = differing
        .iter()
        .zip(&found)
        .flat_map(|((pairing, _), causes)| causes.iter().map(move |cause| (*pairing, cause)))
        .collect();

    let causes: Vec<_> = all.iter().map(|(_, cause)| *cause).collect();
    let groups = join(&causes, |cause| plan.subjects.registry.topic(cause, &causes));
    let mut findings: Vec<_> = groups
        .iter()
        .map(|group| finding(plan, group.iter().map(|&position| all[position]).collect()))
        .collect();
    findings.sort_by_cached_key(|it| (it.harm, Reverse(it.count), it.ops.clone(), it.id.clone()));
    Ok(findings)
}

fn finding(plan: &Plan, mut causes: Vec<(&Pairing, &Cause)>) -> Finding {
    let subjects = &plan.subjects;
    // A library's example leads before an authority's; then the most harmful, then the plainest.
    causes.sort_by_cached_key(|(pairing, cause)| {
        let case = &cause.example.case;
        (
            subjects.references[pairing.reference].is_authority,
            match Harm::of(&cause.example) {
                // Within one finding, a panic is mostly an operator's way to refuse.
                Harm::Panic => Harm::Acceptance,
                harm => harm,
            },
            !cause.is_everywhere(),
            cause.has_text(),
            case.args.len(),
            case.to_json().to_string().len(),
            case.op.name,
        )
    });
    let (pairing, first) = causes[0];
    let example = report::example(&first.example);
    let reference = &subjects.references[pairing.reference].spec;
    let id = pairing
        .sources
        .get(first.place.0)
        .and_then(|(source, _)| source.id(pairing.op, first.place.1));
    let mut ops: Vec<String> = Vec::new();
    for (pairing, _) in &causes {
        if ops.iter().all(|op| op != pairing.op.name) {
            ops.push(pairing.op.name.into());
        }
    }
    let details: Vec<_> =
        causes.iter().map(|(pairing, cause)| detail(subjects, pairing, cause)).collect();
    let commands = commands(plan);
    let key = report::finding_id(&example);
    Finding {
        status: FindingStatus::New,
        count: causes.iter().map(|(_, cause)| cause.extent.count).sum(),
        tags: causes
            .iter()
            .map(|(_, cause)| cause.tags)
            .reduce(|a, b| a & b)
            .unwrap_or(Tags::NONE)
            .essential()
            .names(&subjects.catalog.tags),
        reason: match first.tags & EXPLAINED {
            Tags::NONE => None,
            OUTSIDE_RANGE => Some(ranges(subjects, pairing.reference)),
            REMOVED => Some("the subject lacks a function that this release of it has".into()),
            ZONE_DATA => Some("the two sides' zone data differ here, and not their logic".into()),
            _ => Some(
                "a ledger entry says that one side is right here, and the model disagrees".into(),
            ),
        },
        replay: commands.replay(&example, reference),
        accept: (!first.tags.contains(AGAINST_MODEL)).then(|| {
            commands.accept(&key, details.iter().any(|detail| detail.scope.whole_operation))
        }),
        case_id: id.map(|id| id.to_string()),
        reference: reference.clone(),
        ledger: None,
        id: key,
        harm: Some(Harm::of(&first.example)),
        opinions: Vec::new(),
        spread: spread(plan, &causes),
        ops,
        example,
        causes: details,
    }
}

fn detail(subjects: &Subjects, pairing: &Pairing, cause: &Cause) -> report::Cause {
    report::Cause {
        count: cause.extent.count,
        reference: subjects.references[pairing.reference].spec.clone(),
        scope: scope_of(cause, subjects.judge(pairing.reference), &subjects.catalog),
        example: report::example(&cause.example),
    }
}

fn ranges(subjects: &Subjects, reference: usize) -> String {
    let [ours, theirs] = [&subjects.subject, &subjects.references[reference]].map(|side| {
        format!("{} holds years {} to {}", side.spec, side.years.start(), side.years.end())
    });
    format!("{ours}, and {theirs}")
}

/// The writer of this run's commands.
pub fn commands(plan: &Plan) -> Commands<'_> {
    let sides = &plan.options.sides;
    Commands {
        subject: &sides.subject,
        known: &sides.known,
        timeout: (sides.timeout != Sides::TIMEOUT).then_some(sides.timeout),
        out: (plan.options.out.as_os_str() != Options::OUT).then_some(&plan.options.out),
    }
}
