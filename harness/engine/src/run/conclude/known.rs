//! The ledger's findings: what each entry covered, and whether the cases that it pins still hold.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

use super::findings::commands;
use crate::catalog::{Batch, Case};
use crate::judge::Judge;
use crate::report::terminal::counted;
use crate::report::{self, Finding, FindingStatus, FormatShare};
use crate::run::Plan;
use crate::run::compare::Comparer;
use crate::run::plan::Role;
use crate::run::tally::Tally;
use crate::subject::Session;
use crate::triage::Mismatch;
use crate::triage::ledger::Applied;
use crate::triage::ledger::marks::AGREES;
use crate::triage::ledger::nearby::Nearby;

/// An entry that names an operation of the run.
struct Use<'a> {
    applied: Applied<'a>,
    reference: usize,
    /// Those of the run that it names, each with the mismatches that it has covered there.
    ops: BTreeMap<&'static str, u64>,
}

/// One finding for each entry that covered a mismatch or has gone stale. Entries that `accept`
/// wrote for one finding have its title, and stay one while they hold.
pub fn findings(plan: &Plan, tallies: &[Tally], can_query_subjects: bool) -> Result<Vec<Finding>> {
    let mut comparer = Comparer::new(&plan.subjects);
    let mut findings: Vec<Finding> = Vec::new();
    for used in uses(plan, tallies).into_values() {
        let mut changed = changed_draw(plan, tallies, &used);
        if can_query_subjects {
            changed = match changed_pin(plan, &used, comparer.sessions(used.reference))?.or(changed)
            {
                None => changed_nearby(plan, &used, &mut comparer)?,
                changed => changed,
            };
        }
        let finding = finding(plan, tallies, &used, changed);
        let is_same = |other: &&mut Finding| {
            [other.status, finding.status] == [FindingStatus::Known; 2]
                && used.applied.entry.stored.title.is_some()
                && (&other.title, &other.reason) == (&finding.title, &finding.reason)
        };
        match findings.iter_mut().find(is_same) {
            Some(other) => other.absorb(finding),
            None if finding.count > 0 || finding.status == FindingStatus::Stale => {
                findings.push(finding)
            }
            None => {}
        }
    }
    Ok(findings)
}

fn uses<'a>(plan: &'a Plan, tallies: &[Tally]) -> BTreeMap<usize, Use<'a>> {
    let (ledgers, mut uses) = (plan.subjects.ledgers(), BTreeMap::new());
    for (pairing, tally) in plan.pairings.iter().zip(tallies) {
        let reference = pairing.reference;
        for &applied in ledgers[reference].of(pairing.op) {
            let used = uses.entry(applied.index).or_insert(Use {
                applied,
                reference,
                ops: BTreeMap::new(),
            });
            if used.applied.stand_in && !applied.stand_in {
                (used.applied, used.reference) = (applied, reference);
            }
            *used.ops.entry(pairing.op.name).or_default() +=
                tally.known.get(&applied.index).unwrap_or(&0);
        }
    }
    uses
}

/// The first pinned case that has changed, as it is now, and what it was. The witness is always
/// asked, and another case if the run has its operation.
fn changed_pin(
    plan: &Plan,
    used: &Use,
    [subject, reference]: [&mut Session; 2],
) -> Result<Option<(Mismatch, String)>> {
    let judge = plan.subjects.judge(used.reference);
    let is_in_run = |it: &Case| used.ops.contains_key(it.op.name) && judge.admits(it.op, &it.args);
    for (number, then) in used.applied.pinned().enumerate() {
        if number > 0 && !is_in_run(&then.case) {
            continue;
        }
        let mut now = Mismatch { ours: subject.ask(&then.case)?, ..then.clone() };
        // An authority may not have this very case, and its answers are checked in other ways.
        if !judge.reference.is_authority {
            now.theirs = reference.ask(&then.case)?;
        }
        if !used.applied.still_holds(judge, &then, &now) {
            let [ours, theirs] = [then.ours, then.theirs].map(|outcome| serde_json::json!(outcome));
            let name = if number == 0 { "the witness" } else { "this pin" };
            return Ok(Some((now, format!("{name} was {ours} against {theirs}"))));
        }
    }
    Ok(None)
}

/// The same for a case of `drawn` that the ledger excuses, though it goes against its mark.
fn changed_draw(plan: &Plan, tallies: &[Tally], used: &Use) -> Option<(Mismatch, String)> {
    let mut pairings = plan.pairings.iter().zip(tallies);
    pairings.find_map(|(pairing, tally)| {
        let both = tally.against_marks.get(&used.applied.index)?;
        let firsts = both.iter().zip([true, false]);
        let firsts = firsts.filter_map(|(it, agreed)| Some((it.first.clone()?, agreed)));
        let ((_, args, [ours, theirs]), agreed) = firsts.min()?;
        let is_in_years = plan.subjects.judge(pairing.reference).admits(pairing.op, &args);
        let now = Mismatch { case: Case { op: pairing.op, args }, ours, theirs };
        let more = match both[0].count + both[1].count - 1 {
            0 => String::new(),
            more => format!(", and {} changed too", counted(more, "more case")),
        };
        Some((now, what_was(agreed, is_in_years) + &more))
    })
}

fn what_was(agreed: bool, is_in_years: bool) -> String {
    let was = if agreed { "agreed" } else { "differed otherwise" };
    let beyond = if is_in_years { "" } else { ", outside the run's years" };
    format!("the sides {was} on this case{beyond}")
}

/// The same for the first such case of `nearby`.
fn changed_nearby(
    plan: &Plan,
    used: &Use,
    comparer: &mut Comparer,
) -> Result<Option<(Mismatch, String)>> {
    let (applied, judge) = (used.applied, plan.subjects.judge(used.reference));
    let is_in_run = |it: &&Nearby| used.ops.contains_key(it.case.op.name) && !applied.stand_in;
    // A few years have too few marks to show a second fault, so the others are asked after them.
    let in_any_year = Judge { years: None, ..judge };
    for is_in_years in [true, false].into_iter().take(1 + usize::from(judge.years.is_some())) {
        for nearby in applied.entry.nearby.iter().filter(is_in_run) {
            let op = nearby.case.op;
            let marked = Vec::from_iter(nearby.marked().filter(|(args, _)| {
                in_any_year.admits(op, args) && judge.admits(op, args) == is_in_years
            }));
            let batch = Arc::new(Batch::of(op, marked.iter().map(|(args, _)| &args[..])));
            let answered = comparer.compare(used.reference, Role::Compare, &batch, |_| false)?;
            for (position, entry) in comparer.known() {
                let ((args, mark), said) = (&marked[position], comparer.said(position));
                if applied.breaks_mark(judge, *mark, (op, args), said, entry) {
                    let was = what_was(mark.sign == AGREES, is_in_years);
                    return Ok(Some((comparer.mismatch(&batch, position), was)));
                }
            }
            // Each further hang would take a whole timeout.
            if answered < batch.len() {
                return Ok(None);
            }
        }
    }
    Ok(None)
}

fn finding(
    plan: &Plan,
    tallies: &[Tally],
    used: &Use,
    changed: Option<(Mismatch, String)>,
) -> Finding {
    let (entry, reference) = (used.applied.entry, &plan.subjects.references[used.reference].spec);
    let witness = used.applied.pinned().next().expect("an entry has a witness");
    let example = report::example(changed.as_ref().map_or(&witness, |(now, _)| now));
    let covered = used.ops.iter().filter(|(_, count)| **count > 0);
    let mut ops: Vec<String> = covered.map(|(&op, _)| op.into()).collect();
    ops.extend((ops.is_empty() && changed.is_some()).then(|| example.op.clone()));
    let stale = changed.as_ref().map(|(_, was)| format!("{was}; update the entry or remove it"));
    let by_format = tallies.iter().filter_map(|tally| tally.known_formats.get(&used.applied.index));
    let formats = plan.focus.formats.iter().enumerate().map(|(position, format)| FormatShare {
        format: format.clone(),
        count: by_format.clone().filter_map(|counts| counts.get(&position)).sum(),
    });
    let title = entry.stored.title.as_ref().unwrap_or(&entry.stored.reason);
    Finding {
        status: if changed.is_some() { FindingStatus::Stale } else { FindingStatus::Known },
        id: report::short_hash(&format!("{}{}", witness.case.to_json(), witness.theirs.text)),
        title: if changed.is_some() {
            format!("No longer as the ledger has it: {title}")
        } else {
            title.clone()
        },
        ops,
        count: used.ops.values().sum(),
        tags: entry.stored.scope.tags.clone(),
        reason: Some(stale.unwrap_or_else(|| entry.stored.reason.clone())),
        ledger: Some(entry.place.clone()),
        replay: commands(plan).replay(&example, reference),
        accept: None,
        case_id: None,
        reference: reference.clone(),
        example,
        causes: Vec::new(),
        harm: None,
        opinions: Vec::new(),
        places: Vec::new(),
        remedy: None,
        proofs: Vec::new(),
        spread: None,
        formats: formats.filter(|share| share.count > 0).collect(),
    }
}

impl Finding {
    fn absorb(&mut self, other: Finding) {
        self.count += other.count;
        self.tags.retain(|tag| other.tags.contains(tag));
        let more = Vec::from_iter(other.ops.into_iter().filter(|op| !self.ops.contains(op)));
        self.ops.extend(more);
        for share in other.formats {
            match self.formats.iter_mut().find(|own| own.format == share.format) {
                Some(own) => own.count += share.count,
                None => self.formats.push(share),
            }
        }
    }
}
