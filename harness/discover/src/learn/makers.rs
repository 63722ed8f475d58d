//! Tries the functions that make arguments in other ways, before other functions depend on them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use timeproof_engine::subject::Subject;

use super::steady::{self, Flaw};
use super::study::{self, Sources};
use super::trial::Ending;
use crate::plan::Plan;

/// Those that would spoil the operations that they feed: each is slow, stalls, reads the clock or
/// makes nothing. The subjects are to show values as far as they can.
pub fn unfit(plan: &Plan, subjects: &[Subject], sources: &Sources) -> Result<BTreeSet<usize>> {
    let ways = plan.operations.values().flat_map(|it| &it.ways);
    let makers = BTreeSet::from_iter(ways.map(|it| it.function));
    let own = || plan.operations.values().filter(|it| makers.contains(&it.function));
    let parts = own().flat_map(|it| &it.parts).map(|it| it.function);
    let needed = BTreeSet::from_iter(parts.chain(makers.iter().copied()));
    let mut operations = BTreeMap::clone(&plan.operations);
    operations.retain(|_, it| needed.contains(&it.function));
    if operations.is_empty() {
        return Ok(BTreeSet::new());
    }
    operations.values_mut().for_each(|it| it.drop_ways(&makers));

    let studies = study::study_all(&operations, subjects, sources)?;
    let flaws = steady::flaws(&studies, subjects)?;
    let unfit = studies.iter().filter(|(name, study)| {
        study.is_narrowed
            || study.trial.ending() != Ending::Always
            || study.trial.most_draws().is_some_and(|most| most <= 1000)
            || study.trial.kept.accepted().next().is_none()
            || flaws.get(*name).is_some_and(|flaw| *flaw != Flaw::ShowsNothing)
    });
    Ok(&BTreeSet::from_iter(unfit.map(|(name, _)| operations[name].function)) & &makers)
}
