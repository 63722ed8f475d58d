//! The ledger's findings: what each entry covered, and whether its witness still holds.

use anyhow::Result;

use super::findings::commands;
use crate::report::{self, Finding, FindingStatus};
use crate::run::Plan;
use crate::run::tally::Tally;
use crate::triage::Mismatch;
use crate::triage::ledger::Applied;

/// One finding for each entry that covered a mismatch or has gone stale.
pub fn findings(plan: &Plan, tallies: &[Tally], can_query_subjects: bool) -> Result<Vec<Finding>> {
    let subjects = &plan.subjects;
    let ledgers: Vec<_> = (0..subjects.references.len())
        .map(|reference| subjects.ledger.in_force(subjects.judge(reference)))
        .collect();
    let mut findings = Vec::new();
    for (index, entry) in subjects.ledger.entries.iter().enumerate() {
        let uses =
            plan.pairings.iter().filter(|pairing| entry.names(pairing.op)).filter_map(|pairing| {
                Some((
                    pairing.reference,
                    *ledgers[pairing.reference].0.iter().find(|applied| applied.index == index)?,
                ))
            });
        let Some((reference, applied)) = uses.min_by_key(|(_, applied)| applied.stand_in) else {
            continue;
        };
        let recorded = applied.witness();
        let changed = if can_query_subjects { replay(plan, reference, applied)? } else { None };

        let counts = plan
            .pairings
            .iter()
            .zip(tallies)
            .filter_map(|(pairing, tally)| Some((pairing.op.name, *tally.known.get(&index)?)));
        let (mut ops, count): (Vec<_>, Vec<_>) = counts.unzip();
        if ops.is_empty() && changed.is_none() {
            continue;
        }
        ops.dedup();
        if ops.is_empty() {
            ops.push(entry.witness.op.name);
        }
        let example = report::example(changed.as_ref().unwrap_or(&recorded));
        let reference = &subjects.references[reference].spec;
        let stale = |_| {
            let [ours, theirs] =
                [&recorded.ours, &recorded.theirs].map(|outcome| serde_json::json!(outcome));
            format!("the witness was {ours} against {theirs}; update the entry or remove it")
        };
        findings.push(Finding {
            status: if changed.is_some() { FindingStatus::Stale } else { FindingStatus::Known },
            id: report::finding_id(&example),
            ops: ops.into_iter().map(String::from).collect(),
            count: count.iter().sum(),
            tags: entry.stored.scope.tags.clone(),
            reason: Some(changed.map_or_else(|| entry.stored.reason.clone(), stale)),
            ledger: Some(entry.place.clone()),
            replay: commands(plan).replay(&example, reference),
            accept: None,
            case_id: None,
            reference: reference.clone(),
            example,
            causes: Vec::new(),
            harm: None,
            opinions: Vec::new(),
            spread: None,
        });
    }
    Ok(findings)
}

/// The witness as it is now, if it has changed.
fn replay(plan: &Plan, reference: usize, applied: Applied) -> Result<Option<Mismatch>> {
    let (judge, mut now) = (plan.subjects.judge(reference), applied.witness());
    now.ours = judge.subject.session().ask(&now.case)?;
    // An authority may not have this very case, and its answers are checked in other ways.
    if !judge.reference.is_authority {
        now.theirs = judge.reference.session().ask(&now.case)?;
    }
    Ok((!applied.still_holds(&now)).then_some(now))
}
