//! What a reader of the verdict should also know.

use timeproof_kit::outcome::has_overflow_checks;

use super::zone_data;
use crate::catalog::Op;
use crate::run::Plan;
use crate::run::plan::Pairing;
use crate::run::tally::Tally;
use crate::source::seeded::GENERATOR_VERSION;
use crate::triage::ledger::drawn::Drawn;

/// One sentence for each limit on what the run has shown.
pub fn notes(plan: &Plan, tallies: &[Tally]) -> Vec<String> {
    let (subjects, mut notes) = (&plan.subjects, Vec::new());
    if !has_overflow_checks(|a, b| a + b) {
        notes.push(
            "overflow checks are off for the built-in subjects; \
             rebuild with CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS=true"
                .into(),
        );
    }
    if let Some(years) = subjects.sides.years {
        notes.push(format!("only years {} to {} were asked for", years.0, years.1));
    }
    if !plan.options.sides.exclude.is_empty() {
        notes.push(format!("left out on purpose: {}", plan.options.sides.exclude.join(", ")));
    }
    for side in subjects.everyone() {
        let mut unknown =
            side.greeting.ops.iter().filter_map(|name| subjects.catalog.find(name).err());
        notes.extend(unknown.next().map(|error| format!("{} declares an {error}", side.spec)));
    }
    let is_barren = |(pairing, tally): &(&Pairing, &Tally)| {
        subjects.may_refuse(pairing.op) && 100 * tally.counts.valued < tally.comparisons()
    };
    let barren =
        Vec::from_iter(plan.pairings.iter().zip(tallies).filter(is_barren).map(|it| it.0.op.name));
    if !barren.is_empty() {
        notes.push(format!("under one case in 100 gave a value: {}", barren.join(", ")));
    }
    let is_old = |it: &Drawn| it.generator != GENERATOR_VERSION && plan.can_compare(it.op);
    let old = subjects.ledger.entries.iter().filter(|entry| entry.drawn.iter().any(is_old));
    let old = Vec::from_iter(old.map(|entry| entry.place.as_str()));
    if !old.is_empty() {
        notes.push(format!(
            "these entries mark the draws of another generator, so accept their findings again: {}",
            old.join(", ")
        ));
    }
    notes.extend(zone_data::note(plan));
    notes.extend(subjects.subject.discovered.iter().flat_map(|it| it.notes.clone()));
    let mut note = |count: fn(&Tally) -> u64, what: &str| {
        let counts =
            plan.pairings.iter().zip(tallies).map(|(pairing, tally)| (pairing.op, count(tally)));
        let (mut ops, counts): (Vec<Op>, Vec<u64>) = counts.filter(|(_, count)| *count > 0).unzip();
        ops.dedup();
        if !ops.is_empty() {
            let names: Vec<_> = ops.iter().map(|op| op.name).collect();
            notes.push(format!("{} {what}: {}", counts.iter().sum::<u64>(), names.join(", ")));
        }
    };
    note(
        |tally| tally.failed_alike.count,
        "cases of laws or of the built-in corpus fail alike on both sides",
    );
    note(
        |tally| tally.counts.unsteady,
        "cases were not compared, as the function disagrees with itself there",
    );
    note(
        |tally| tally.counts.fleeting,
        "mismatches may not replay, as the subject keeps some state or is random there",
    );
    note(|tally| tally.counts.stalled, "cases hang or crash on both sides");
    note(
        |tally| if tally.is_overdue { tally.cancelled } else { 0 },
        "cases were given up, since the earlier ones took too long",
    );
    note(
        |tally| tally.unconfirmed,
        "known mismatches have a wrong reference, and the model cannot check the subject there",
    );
    notes
}
