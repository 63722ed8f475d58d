//! What became of each operation's cases, as the verdict needs it.

use timeproof_kit::outcome::Kind;

use crate::catalog::Op;
use crate::run::plan::{Pairing, Role};
use crate::run::tally::Tally;
use crate::run::{Plan, Subjects};
use crate::source::{Source, seeded};
use crate::subject::Subject;
use crate::verdict::{Cases, Counts, Coverage, State};

/// A discovered function must be called in at least one case of this many.
const CASES_FOR_A_CALL: u64 = 10;

/// The coverage of every operation that the user asked for. One that has the user's golden cases
/// comes twice, as those have a floor of their own.
pub fn of_run(plan: &Plan, tallies: &[Tally]) -> Vec<Coverage> {
    let mut planned = vec![0_u64; plan.pairings.len()];
    for share in plan.shares() {
        planned[share.pairing] = planned[share.pairing].saturating_add(share.size());
    }
    let mut all = Vec::new();
    for &op in &plan.ops {
        let own = || (0..tallies.len()).filter(|&at| plan.pairings[at].op == op);
        let of_pairing =
            |at: usize| of_pairing(plan, &plan.pairings[at], &tallies[at], planned[at]);
        let with_role = |role| own().find(|&at| plan.pairings[at].role == role);
        let first = all.len();
        // The first comparison is the main one. The model and the corpus only add to it.
        match with_role(Role::Compare) {
            Some(main) if plan.subjects.both_have(op) => all.push(of_pairing(main)),
            None if plan.subjects.both_have(op) => {}
            _ => all.push(missing(plan, op, with_role(Role::Removed).is_some())),
        }
        all.extend(with_role(Role::OwnGolden).map(of_pairing));
        // The time may run out before the one case that shows a removal.
        all.extend(with_role(Role::Removed).map(of_pairing).filter(|it| it.counts.total() == 0));
        if own().any(|at| tallies[at].cut_short) {
            all[first].state = State::CutShort;
        }
    }
    if plan.options.sweeps.is_empty() && plan.focus.takes_any_case() {
        all.extend(
            plan.subjects
                .everyone()
                .into_iter()
                .flat_map(|side| plan.selection.unknown(&plan.subjects.catalog, side)),
        );
    }
    all
}

/// The coverage of `op` by cases that came to these `counts`.
pub fn of_counts(op: Op, counts: Counts) -> Coverage {
    Coverage {
        op: op.name.into(),
        counts,
        is_law: op.is_law,
        refuses_by_panic: counts.panicked > 0 && op.rules.refuses_by_panic(op),
        ..Coverage::default()
    }
}

/// The same, with the reason that a side gave for declining.
pub fn of_tally(op: Op, tally: &Tally) -> Coverage {
    let mut outcomes = tally.unsupported.first.iter().flat_map(|(.., outcomes)| outcomes);
    let declined = outcomes.find(|outcome| outcome.kind == Kind::Unsupported);
    Coverage { detail: declined.map(|it| it.text.clone()), ..of_counts(op, tally.counts) }
}

/// The sides that lack `op`, where the subject and its main reference do not both have it.
pub fn lacking(subjects: &Subjects, op: Op) -> Vec<&Subject> {
    let reference = subjects.peer().unwrap_or_else(|| subjects.reference_for(op));
    let sides = [&subjects.subject, &subjects.references[reference]];
    sides.into_iter().filter(|side| !subjects.both_have(op) && !side.has(op)).collect()
}

/// The coverage of an operation that a side lacks.
pub fn of_missing(subjects: &Subjects, op: Op, is_asked_for: bool) -> Coverage {
    let reference_has = !op.is_law && subjects.references[subjects.reference_for(op)].has(op);
    let sides: Vec<_> = lacking(subjects, op).iter().map(|side| side.spec.as_str()).collect();
    let detail = if op.is_defined() && subjects.peer().is_none() {
        "only the subject defines it, so it needs a reference from --against, or cases from --corpus".into()
    } else {
        format!("it is missing from {}", sides.join(" and "))
    };
    Coverage {
        state: State::Missing { only_from_subject: reference_has, is_asked_for },
        detail: Some(detail),
        ..of_counts(op, Counts::default())
    }
}

/// A removal is a finding, so it needs no other reason to fail the run, and can be accepted.
fn missing(plan: &Plan, op: Op, is_removed: bool) -> Coverage {
    let subjects = &plan.subjects;
    let is_asked_for = plan.selection.rests_on(op, |other| plan.can_compare(other))
        || plan.with_own_cases.contains(&op) && !subjects.subject.has(op);
    of_missing(subjects, op, is_asked_for && !is_removed)
}

fn of_pairing(plan: &Plan, pairing: &Pairing, tally: &Tally, planned: u64) -> Coverage {
    let is_whole = |(source, count): &(Source, u64)| {
        // Examples only add to the draws.
        let is_all = matches!(source, Source::Listed(_)) && pairing.sources.len() == 1;
        (is_all || matches!(source, Source::Draws(_))) && source.size(pairing.op) == Some(*count)
    };
    let formats = plan.focus.formats.len() as u64;
    let may_refuse = plan.subjects.may_refuse(pairing.op);
    let (cases, fewest) = if pairing.role == Role::OwnGolden {
        (Cases::Given, planned)
    } else if formats > 0 {
        (Cases::MayAllBeRefused, formats.min(planned))
    } else if may_refuse {
        (Cases::MayAllBeRefused, 1)
    } else if pairing.sources.iter().any(is_whole) {
        (Cases::All, 1)
    } else if seeded::domain(pairing.op).is_some() {
        // These are listed with no bias, and only 7 of 256 bytes are a weekday.
        (Cases::MayAllBeRefused, 1)
    } else {
        (Cases::Drawn, 1)
    };
    let state = if planned == 0 {
        State::LeftToOthers
    } else if tally.lost_on_a_shard && cases != Cases::Given {
        State::LostOnAShard
    } else {
        State::Run
    };
    let mut coverage = Coverage { state, cases, fewest, ..of_tally(pairing.op, tally) };
    let (discovered, counts) = (plan.subjects.subject.discovered.as_ref(), &mut coverage.counts);
    // A constructor's refusals only thin the cases out, and its own operation compares them.
    if discovered.is_some() && CASES_FOR_A_CALL * counts.real() >= counts.in_scope() {
        counts.declined_by_design = counts.declined.saturating_sub(counts.unsteady);
    }
    let has_rare_values = may_refuse && counts.valued > 0;
    let unfed = discovered.and_then(|it| it.unfed.get(&coverage.op)).filter(|_| !has_rare_values);
    if let Some(why) = unfed.filter(|_| state == State::Run && cases != Cases::Given) {
        (coverage.state, coverage.detail) = (State::Unfed, Some(why.clone()));
    }
    // With no value at all, it more likely lacks something that it needs, such as a file.
    if has_rare_values {
        coverage.counts.refused += std::mem::take(&mut coverage.counts.panicked);
    }
    coverage
}
