//! Tries each operation out before a run: what it accepts, how long it takes, and whether it ends
//! and agrees with itself.
//!
//! Its draws have a seed of their own, so a case id means the same in every run of two sides.

mod amounts;
mod constants;
mod examples;
mod files;
mod first_cases;
mod long_lists;
mod makers;
mod sift;
mod steady;
mod study;
mod texts;
mod together;
mod trial;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use constants::Constants;
pub use files::{files_under, strings_under};
use serde_json::{Value as Json, json};
use steady::Flaw;
use study::{Sources, Study};
use timeproof_engine::catalog::OpPattern;
use timeproof_engine::report::terminal::counted;
use timeproof_engine::run::Sides;
use timeproof_engine::subject::{Discovered, Subject};
use trial::Ending;

use crate::Suites;
use crate::plan::Plan;
use crate::reach::shared::Changes;
use crate::side::Side;

const ADVICE: &str = "To compare two functions all the same, call them from a test with `assert_same`:

    timeproof_test::assert_same(|date: NaiveDate| old::due(date), |date: NaiveDate| new::due(date));";

/// The sides as subjects, which define the operations that all of them can be asked.
pub fn subjects(found: &[Side], sides: &Sides, suites: &dyn Suites) -> Result<Vec<Subject>> {
    crate::python::ensure_apart(found)?;
    let excluded =
        sides.exclude.iter().map(|glob| OpPattern::new(glob)).collect::<Result<Vec<_>>>()?;
    let is_excluded = |name: &str| excluded.iter().any(|glob| glob.is_match(name));
    let constants = Constants::new(found);
    let mut plan = Plan::new(found, suites.catalog(), constants.has_not_finite, is_excluded)?;
    for hint in &sides.hints {
        hint.apply_to_all(&mut Vec::from_iter(
            plan.operations.values_mut().map(|it| &mut it.definition),
        ))?;
    }
    let zones = suites.zones()?;
    let start = |plan: &Plan, getters: Option<&BTreeSet<usize>>| -> Result<Vec<Subject>> {
        let each = found.iter().enumerate();
        each.map(|(at, side)| side.subject(&plan.of_side(at, getters, &zones), sides.timeout))
            .collect()
    };

    let mut discovered = Discovered::default();
    let properties = (0..plan.shared.len()).filter(|&at| plan.shared[at].functions[0].is_property);
    let functions = plan.operations.values().map(|op| op.function).chain(properties);
    let mut getters = BTreeSet::from_iter(functions.filter(|&it| plan.is_getter(it)));
    if !sides.has_given_cases {
        let sources = Sources { sides: found, catalog: suites.catalog(), constants };
        let showing = start(&plan, Some(&BTreeSet::new()))?;
        let unfit = makers::unfit(&plan, &showing, &sources)?;
        plan.operations.values_mut().for_each(|operation| operation.drop_ways(&unfit));
        let names = Vec::from_iter(unfit.iter().map(|&it| plan.shared[it].name.clone()));
        discovered.notes.extend(note("too slow, unsteady or strict to make arguments", &names));

        let mut studies = study::study_all(&plan.operations, &start(&plan, None)?, &sources)?;
        take_in(&mut studies, &mut plan, &mut getters, &mut discovered);
        // A getter that wavers makes every value of its type do so, and is taken out first.
        let flaws = loop {
            let flaws = steady::flaws(&studies, &start(&plan, Some(&getters))?)?;
            let wavering = flaws.iter().filter(|(_, flaw)| **flaw != Flaw::ShowsNothing);
            if wavering.filter(|(name, _)| getters.remove(&plan.operations[*name].function)).count()
                == 0
            {
                break flaws;
            }
        };
        set_aside(flaws, &mut plan, &mut discovered);
    }
    ensure_any(&plan, &found[0])?;
    plan.name_changes(&Changes::between(found));
    discovered.notes.extend(note("only in the subject", &plan.new));
    discovered.notes.extend(note("no longer to be called with these keywords", &plan.renamed));
    let partly = plan.operations.iter().filter(|(_, operation)| !operation.never_given.is_empty());
    let partly =
        partly.map(|(name, operation)| format!("{name} ({})", operation.never_given.join(", ")));
    discovered.notes.extend(note("never given what cannot be drawn", &Vec::from_iter(partly)));
    let without_parser = plan.operations.iter().filter(|(_, operation)| !operation.is_parser());
    discovered.without_parser = without_parser.map(|(name, _)| name.clone()).collect();
    discovered.left_out = plan.left_out.clone();

    let mut subjects = start(&plan, Some(&getters))?;
    let mut definitions = Vec::from_iter(plan.operations.values().map(|op| op.definition.clone()));
    let bare = plan.removed.keys().chain(&plan.excluded);
    definitions.extend(bare.map(|name| json!({ "op": name, "params": {} })));
    for (subject, side) in subjects.iter_mut().zip(found) {
        let is_own = |it: &&Json| subject.greeting.ops.iter().any(|name| it["op"] == *name);
        subject.greeting.define = definitions.iter().filter(is_own).cloned().collect();
        // A result past the years of just one library is no difference between the functions.
        if let Some((first, last)) = side.api.years.filter(|_| plan.is_across_libraries()) {
            (subject.greeting.years, subject.years) = (Some((first, last)), first..=last);
        }
    }
    (subjects[0].missing, subjects[0].discovered) = (plan.removed, Some(discovered));
    Ok(subjects)
}

/// Puts what was learned into the plan.
fn take_in(
    studies: &mut BTreeMap<String, Study>,
    plan: &mut Plan,
    getters: &mut BTreeSet<usize>,
    discovered: &mut Discovered,
) {
    let mut narrowed = Vec::new();
    studies.retain(|name, study| {
        let operation = plan.operations.get_mut(name).expect("it was studied");
        operation.definition = study.definition.clone();
        let (most_draws, ending) = (study.trial.most_draws(), study.trial.ending());
        if most_draws.is_some_and(|most| most <= 1000) || ending != Ending::Always {
            getters.remove(&operation.function);
        }
        if ending == Ending::Seldom {
            plan.leave_out(name, "it sleeps, hangs or crashes on every side");
            return false;
        }
        if ending == Ending::Always && !study.trial.kept.was_called {
            plan.leave_out(name, "its constructors accepted none of the arguments that were tried");
            return false;
        }
        discovered.most_draws.extend(most_draws.map(|most| (name.clone(), most)));
        let fed = &study.trial.kept.fed;
        let lack = if operation.is_parser() {
            fed.lack(study.op.params, &operation.guessed)
        } else {
            fed.only_errors()
        };
        discovered.unfed.extend(lack.map(|why| (name.clone(), why)));
        narrowed.extend(study.is_narrowed.then(|| name.clone()));
        true
    });
    let slow = discovered.most_draws.iter().map(|(name, most)| format!("{name} ({most})"));
    discovered.notes.extend(note("slow, and so given fewer draws", &Vec::from_iter(slow)));
    discovered.notes.extend(note("stalled by large numbers, and so given small ones", &narrowed));
}

fn set_aside(flaws: BTreeMap<String, Flaw>, plan: &mut Plan, discovered: &mut Discovered) {
    let mut sometimes = Vec::new();
    for (name, flaw) in flaws {
        match flaw {
            Flaw::SometimesWavers => sometimes.push(name),
            Flaw::Wavers => {
                plan.leave_out(&name, "it disagrees with itself, as if it read the clock")
            }
            // That is a change, but no case shows it twice. So the run cannot pass, and says why.
            Flaw::WaversOnOneSide => {
                plan.decline(&name, "it disagrees with itself on just one side")
            }
            Flaw::ShowsNothing => plan.leave_out(&name, "its result has nothing public to compare"),
        }
    }
    discovered.notes.extend(note("seen to disagree with itself on some cases", &sometimes));
}

fn note(what: &str, names: &[String]) -> Option<String> {
    let count = counted(names.len() as u64, "function");
    (!names.is_empty()).then(|| format!("{count} {what}: {}", names.join(", ")))
}

fn ensure_any(plan: &Plan, subject: &Side) -> Result<()> {
    const MOST_NAMED: usize = 20;
    if plan.operations.len() + plan.removed.len() + plan.excluded.len() > 0 {
        return Ok(());
    }
    let left_out = plan.left_out.iter().map(|(name, why)| format!("{name}: {why}\n"));
    let new = plan.new.iter().map(|name| format!("{name}: only the subject has it\n"));
    let reasons: String = left_out.chain(new).take(MOST_NAMED).collect();
    let advice = match subject.built {
        Some(_) => ADVICE,
        None => "Annotate the parameters, or define operations over the line protocol.",
    };
    bail!(
        "nothing to compare: `{}` has no function that can be called\n{reasons}{advice}",
        subject.spec
    )
}
