//! The causes in an operation on text, between libraries of two dialects: one for each symptom.

use anyhow::Result;

use super::{Cause, cause_of, distribute, plain};
use crate::catalog::{Case, Op};
use crate::triage::bucket::{Group, Place, Sample};
use crate::triage::shrink::Shrinker;
use crate::triage::symptom::Symptom;
use crate::triage::{Mismatch, repeats_a_field};
use crate::types::tags::{ANY_SPECIFIER, Tags};

/// The place of a case that no source has drawn.
const NOWHERE: Place = (usize::MAX, 0);

/// The causes of the mismatches in `groups`. Each group may use about twice `budget` answers.
pub fn causes<'a>(
    op: Op,
    groups: impl Iterator<Item = &'a Group>,
    shrinker: &mut Shrinker,
    budget: u64,
) -> Result<Vec<Cause>> {
    shrinker.budget = budget;
    let mut causes = of_plain_cases(op, shrinker)?;
    for group in groups {
        shrinker.budget = 2 * budget;
        distribute(group, &mut causes, |sample, causes| {
            cause_for(op, sample, causes, shrinker, budget)
        })?;
    }
    count_plain_cases(&mut causes);
    causes.retain(|cause| cause.extent.count > 0);
    Ok(causes)
}

fn of_plain_cases(op: Op, shrinker: &mut Shrinker) -> Result<Vec<Cause>> {
    let (plains, cases): (Vec<_>, Vec<_>) = plain::cases(op).into_iter().unzip();
    let mut causes: Vec<Cause> = Vec::new();
    for (position, mismatch) in shrinker.mismatches(op, cases)? {
        let (plain, all_tags) = (plains[position], Tags::of(op, &mismatch.case.args));
        if !causes.iter().any(|cause| explains(cause, &mismatch, all_tags)) {
            let tags = match Symptom::of(&mismatch) {
                Symptom::Printed => all_tags,
                _ => all_tags & plain.specifiers,
            };
            causes.push(Cause { plain: Some(plain), ..Cause::new(mismatch, NOWHERE, tags) });
        }
    }
    Ok(causes)
}

/// A sample that is shrunk at all gets a whole `budget`, whatever the group has left.
fn cause_for(
    op: Op,
    sample: &Sample,
    causes: &mut Vec<Cause>,
    shrinker: &mut Shrinker,
    budget: u64,
) -> Result<usize> {
    let find = |mismatch: &Mismatch, causes: &[Cause]| {
        let tags = Tags::of(mismatch.case.op, &mismatch.case.args);
        causes.iter().position(|cause| explains(cause, mismatch, tags))
    };
    let drawn = sample.mismatch(op);
    if let Some(position) = find(&drawn, causes) {
        return Ok(position);
    }
    // A case that is left as it was drawn would seem to turn on each tag that it happens to have.
    let symptom = Symptom::of(&drawn);
    let alike = causes.iter().position(|cause| Symptom::of(&cause.example) == symptom);
    if let (0, Some(position)) = (shrinker.budget, alike) {
        return Ok(position);
    }
    let left = std::mem::replace(&mut shrinker.budget, budget);
    let (example, tags) = cause_of(drawn, shrinker)?;
    shrinker.budget = left.saturating_sub(budget - shrinker.budget);
    Ok(find(&example, causes).unwrap_or_else(|| {
        causes.push(Cause::new(example, sample.place, tags));
        causes.len() - 1
    }))
}

/// Whether a mismatch with these tags can be put down to `cause`.
fn explains(cause: &Cause, mismatch: &Mismatch, tags: Tags) -> bool {
    let symptom = Symptom::of(mismatch);
    let has_its_tags = match (cause.plain, &symptom) {
        (Some(plain), _) if plain.specifiers != Tags::NONE => {
            tags & plain.specifiers != Tags::NONE
                && tags.contains(cause.tags.without(ANY_SPECIFIER))
        }
        // The message has said why.
        (_, Symptom::Refused(..)) => true,
        _ => tags.contains(cause.tags),
    };
    let repeats = |case: &Case| matches!(symptom, Symptom::Parsed(_)) && repeats_a_field(case);
    has_its_tags
        && Symptom::of(&cause.example) == symptom
        && repeats(&cause.example.case) == repeats(&mismatch.case)
}

/// Few drawn cases are kept, so a plain case's cause may have been given none. It counts as one,
/// taken from the widest cause with its kinds of outcome, where any uncertain ones were put.
fn count_plain_cases(causes: &mut [Cause]) {
    for position in 0..causes.len() {
        let Cause { example, extent, .. } = &causes[position];
        let kinds = causes[position].difference().kinds;
        let (is_empty, Case { op, args }) = (extent.count == 0, example.case.clone());
        let alike = causes.iter_mut().filter(|cause| cause.difference().kinds == kinds);
        let widest = alike.max_by_key(|cause| cause.extent.count);
        if let Some(widest) = widest.filter(|widest| is_empty && widest.extent.count > 1) {
            widest.extent.count -= 1;
            causes[position].extent.add(Tags::of(op, &args), &args);
        }
    }
}
