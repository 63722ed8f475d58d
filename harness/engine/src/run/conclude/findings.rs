//! The new findings of a run.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;
use rayon::prelude::*;
use timeproof_kit::value::Value;

use super::drawn::Marker;
use super::spread::spread;
use crate::report::{self, Commands, Differed, Finding, FindingStatus, FormatShare, Harm};
use crate::run::compare::Comparer;
use crate::run::plan::Pairing;
use crate::run::tally::Tally;
use crate::run::{Options, Plan, Sides, Subjects, explain};
use crate::source::Source;
use crate::triage::cause::Cause;
use crate::triage::join::{identity, is_a_corner, is_sum, join};
use crate::triage::ledger::nearby::Nearby;
use crate::triage::ledger::scope_of;
use crate::triage::rule::tags_of;
use crate::types::tags::{AGAINST_MODEL, OUTSIDE_RANGE, REMOVED, Tags, ZONE_DATA};

/// What triage makes of a run, as the report has it.
pub struct Found {
    pub findings: Vec<Finding>,
    pub differed: Vec<Differed>,
    pub unmet: Vec<report::Cause>,
}

/// Finds the causes of each pairing's mismatches, and joins them.
pub fn new(plan: &Plan, tallies: &[Tally], can_query_subjects: bool) -> Result<Found> {
    let subjects = &plan.subjects;
    let differing: Vec<_> =
        plan.pairings.iter().zip(tallies).filter(|(_, tally)| tally.new > 0).collect();
    let explain_all = || {
        let explained = differing.par_iter().with_max_len(1).map(|&(pairing, tally)| {
            let run = (&tally.kept, &tally.seen);
            explain::causes(subjects, pairing, run, &plan.focus.formats, can_query_subjects)
        });
        explained.collect::<Result<Vec<_>>>()
    };
    // Scoped, so that no thread outlives the run.
    let threads = rayon::ThreadPoolBuilder::new().num_threads(plan.options.jobs);
    let mut found =
        threads.build_scoped(|thread| thread.run(), |pool| pool.install(explain_all))??;
    let (mut all, mut unmet, mut askers) = (Vec::new(), Vec::new(), Vec::new());
    for (&(pairing, _), explained) in differing.iter().zip(&mut found) {
        all.extend(explained.causes.iter().map(|cause| (pairing, cause)));
        unmet.extend(explained.unmet.iter().map(|cause| detail(plan, pairing, cause)));
        askers.push((all.len(), &mut explained.asker));
    }
    let mut comparer = Comparer::new(subjects);
    let mut ask = |cause: usize, cases: &[Vec<Value>]| {
        let own = askers.partition_point(|(end, _)| *end <= cause);
        askers[own].1.ask(&mut comparer, cases)
    };

    let causes: Vec<_> = all.iter().map(|(_, cause)| *cause).collect();
    let repeats = |at: usize| all[at].0.reference != subjects.reference_for(all[at].0.op);
    let dialect =
        |at: usize| &subjects.references[subjects.reference_for(all[at].0.op)].greeting.dialect;
    let own = &subjects.subject.greeting.dialect;
    let of_one_design = own.is_some() && (0..all.len()).any(|at| dialect(at) == own);
    let mut groups: Vec<Vec<_>> = join(&causes, repeats, of_one_design, &mut ask)?
        .iter()
        .map(|it| it.iter().map(|&at| all[at]).collect())
        .collect();
    groups.iter_mut().for_each(|group| put_lead_first(subjects, group));
    let id_of = |group: &[(_, &Cause)], exact| {
        report::short_hash(&identity(group[0].1, &subjects.catalog.tags, exact))
    };
    let rough_ids: Vec<_> = groups.iter().map(|group| id_of(group, false)).collect();
    let (mut findings, mut taken) = (Vec::new(), BTreeSet::new());
    let mut marker = Marker::new(plan, tallies);
    for (group, rough) in groups.iter().zip(&rough_ids) {
        let mut id = id_of(group, rough_ids.iter().filter(|id| *id == rough).count() > 1);
        while !taken.insert(id.clone()) {
            id = report::short_hash(&id);
        }
        let mut finding = finding(plan, id, group);
        marker.mark(group, &mut finding.causes);
        findings.push(finding);
    }
    findings.sort_by_cached_key(|it| (it.harm, Reverse(it.count), it.ops.clone(), it.id.clone()));
    Ok(Found { findings, differed: marker.differed(), unmet })
}

/// A slip leads before its sums with a clock change, and a library's example before an authority's;
/// then the most harmful, then the plainest. So every seed gives the same lead.
fn put_lead_first(subjects: &Subjects, causes: &mut [(&Pairing, &Cause)]) {
    let all = Vec::from_iter(causes.iter().map(|it| it.1));
    causes.sort_by_cached_key(|(pairing, cause)| {
        let is_a_sum = all.iter().any(|host| is_sum(host, cause));
        let harm = match Harm::of(&cause.example) {
            // Within one finding, a panic is mostly an operator's way to refuse.
            Harm::Panic => Harm::Acceptance,
            harm => harm,
        };
        let (op, is_authority) = (pairing.op, subjects.references[pairing.reference].is_authority);
        let length =
            if cause.is_plain { cause.example.case.to_json().to_string().len() } else { 0 };
        let is_odd_text = (op.reads_text() || op.takes(|ty| ty.is_format())) && !cause.is_plain;
        let rule = (!cause.is_exact, cause.conditions.len());
        let plainness = (op.reads_text(), is_odd_text, op.params.len(), length, rule);
        // A tag reads better in a title than a range does.
        let ranges = cause.conditions.iter().filter(|it| it.0.measure(op).is_some()).count();
        // Another seed may not meet it at all.
        let is_marginal = all.iter().any(|it| it.share.count > 20 * cause.share.count.max(1));
        let name = (op.name.len(), op.name);
        (
            is_a_sum,
            is_authority,
            harm,
            is_a_corner(cause, &all),
            plainness,
            !cause.is_exact,
            ranges,
            name,
            is_marginal,
        )
    });
}

fn finding(plan: &Plan, id: String, causes: &[(&Pairing, &Cause)]) -> Finding {
    let (subjects, (pairing, first)) = (&plan.subjects, causes[0]);
    let example = report::example(&first.example);
    let reference = &subjects.references[pairing.reference].spec;
    let place = first.share.first;
    let case_id = place.and_then(|(at, index)| pairing.sources[at].0.id(pairing.op, index));
    let mut ops: Vec<String> = Vec::new();
    for (pairing, _) in causes {
        if ops.iter().all(|op| op != pairing.op.name) {
            ops.push(pairing.op.name.into());
        }
    }
    let details: Vec<_> =
        causes.iter().map(|(pairing, cause)| detail(plan, pairing, cause)).collect();
    let commands = commands(plan);
    let formats = plan.focus.formats.iter().enumerate().map(|(position, format)| FormatShare {
        format: format.clone(),
        count: causes.iter().filter_map(|(_, it)| it.share.formats.get(&position)).sum(),
    });
    Finding {
        status: FindingStatus::New,
        title: subjects.title(pairing.reference, first),
        count: details.iter().map(|detail| detail.count).sum(),
        tags: tags_of(&first.conditions).names(&subjects.catalog.tags),
        reason: match first.manner.explained {
            Tags::NONE => None,
            OUTSIDE_RANGE => Some(ranges(subjects, pairing.reference)),
            REMOVED => Some("the subject lacks a function that this release of it has".into()),
            ZONE_DATA => Some("the two sides' zone data differ here, and not their logic".into()),
            _ => Some(
                "a ledger entry says that one side is right here, and the model disagrees".into(),
            ),
        },
        replay: commands.replay(&example, reference),
        accept: (!first.manner.explained.contains(AGAINST_MODEL)).then(|| {
            commands.accept(&id, details.iter().any(|detail| detail.scope.whole_operation))
        }),
        case_id: case_id.map(|id| id.to_string()),
        reference: reference.clone(),
        ledger: None,
        id,
        harm: Some(Harm::of(&first.example)),
        opinions: Vec::new(),
        places: Vec::new(),
        remedy: None,
        proofs: Vec::new(),
        spread: spread(plan, causes),
        formats: formats.filter(|share| share.count > 0).collect(),
        ops,
        example,
        causes: details,
    }
}

fn detail(plan: &Plan, pairing: &Pairing, cause: &Cause) -> report::Cause {
    let subjects = &plan.subjects;
    let formats = match pairing.sources.first() {
        Some((Source::Narrowed(_, formats, _), _)) => &formats[..],
        _ => &[],
    };
    report::Cause {
        count: cause.share.count.max(1),
        reference: subjects.references[pairing.reference].spec.clone(),
        scope: scope_of(cause, subjects.judge(pairing.reference), &subjects.catalog, formats),
        example: report::example(&cause.example),
        pins: cause.pins.iter().map(report::example).collect(),
        nearby: cause.nearby.iter().map(Nearby::to_stored).collect(),
        drawn: Vec::new(),
        listed: cause.share.places.clone(),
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
        exclude: if plan.subjects.subject.discovered.is_some() { &sides.exclude } else { &[] },
        timeout: (sides.timeout != Sides::TIMEOUT).then_some(sides.timeout),
        out: (plan.options.out.as_os_str() != Options::OUT).then_some(&plan.options.out),
        ..Commands::of(sides)
    }
}
