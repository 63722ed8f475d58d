//! The note on two subjects that hold different zone data.

use timeproof_kit::value::Date;

use crate::run::Plan;
use crate::triage::ledger::zones::releases;

/// Says that the two sides of a run that compares zones hold different data, and where.
pub fn note(plan: &Plan) -> Option<String> {
    let with_zones =
        plan.pairings.iter().filter(|pairing| pairing.op.takes(|ty| ty.is_looked_up()));
    let mut judges = with_zones.map(|pairing| plan.subjects.judge(pairing.reference));
    let (judge, releases) = judges.find_map(|judge| Some((judge, releases(judge)?)))?;
    let ([ours, theirs], subject, reference) =
        (releases.0, &judge.subject.spec, &judge.reference.spec);
    let recent = releases.zones_since(Date::EPOCH);
    let older = releases.zones_since(Date::MIN).len() - recent.len();
    let mut note = format!(
        "{subject} has zone data {ours}, and {reference} has {theirs}. A mismatch is tagged \
         zone-data only where the data may differ: before 1970 in {older} zones"
    );
    if !recent.is_empty() {
        note += &format!(", and at times in {}", Vec::from_iter(recent).join(", "));
    }
    if let Some(unknown) = releases.unknown() {
        note += &format!(
            ". timeproof does not know what changed in {unknown}, so other findings about \
             zones may be due to it"
        );
    }
    Some(note)
}
