//! A cause's rule as the scope of an entry, for `accept`.

use super::file::Scope;
use super::years_of;
use crate::catalog::{Catalog, Op};
use crate::judge::Judge;
use crate::triage::cause::Cause;
use crate::triage::rule::{Feature, tags_of};
use crate::types::tags::OUTSIDE_RANGE;

/// Covers the example of `cause` and all of its mismatches, in a run that drew any `formats` alone.
pub fn scope_of(cause: &Cause, judge: Judge, catalog: &Catalog, formats: &[String]) -> Scope {
    let (op, (ours, theirs)) = (cause.example.case.op, cause.manner.kinds);
    let tags = tags_of(&cause.conditions);
    // One parser serves every type's formats, and a rare refusal shows in some of them by chance.
    let has_format = |op: Op| op.takes(|ty| ty.is_formatted()) && !op.is_defined();
    let is_of_any_parser = has_format(op)
        && (cause.is_stray || ours != theirs && cause.manner.is_telling(op))
        && cause.conditions.iter().all(|it| it.write(op).is_none());
    let parsers = catalog
        .ops()
        .iter()
        .filter(|op| has_format(op) && !op.is_law && judge.sides().iter().all(|side| side.has(op)));
    // Nothing is marked beyond the run, so there the entry would excuse any of its many answers.
    let is_marked = !cause.nearby.is_empty() && !judge.reference.is_corpus();
    Scope {
        ops: if is_of_any_parser {
            parsers.map(|op| op.name.into()).collect()
        } else {
            vec![op.name.into()]
        },
        outcomes: vec![format!("{}/{}", ours.name(), theirs.name())],
        differs: cause.differs.clone(),
        tags: tags.names(&catalog.tags),
        when: cause.conditions.iter().filter_map(|condition| condition.write(op)).collect(),
        near_miss: cause.conditions.iter().any(|it| it.0 == Feature::NearMiss),
        years: tags.contains(OUTSIDE_RANGE).then(|| years_of(judge)),
        only_years: judge.years.filter(|_| is_marked),
        only_formats: if is_marked { formats.to_vec() } else { Vec::new() },
        whole_operation: cause.conditions.is_empty(),
        ..Scope::default()
    }
}
