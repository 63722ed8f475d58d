//! The marks of a run's own cases, as `accept` would write them.

use std::collections::BTreeMap;

use crate::report::{self, Differed, Drawn};
use crate::run::Plan;
use crate::run::plan::{Pairing, Role};
use crate::run::tally::Tally;
use crate::source::seeded::GENERATOR_VERSION;
use crate::triage::cause::Cause;
use crate::triage::ledger::marks::Marks;

/// Gives findings their `drawn`, and keeps the lists of mismatches that those name.
pub struct Marker<'a> {
    plan: &'a Plan,
    tallies: &'a [Tally],
    /// By the positions of a pairing and of its source.
    sources: BTreeMap<(usize, usize), Option<Noted>>,
}

/// One source that can be drawn again.
struct Noted {
    /// Its marks for a cause that has none of its mismatches.
    blank: Drawn,
    mismatches: usize,
    differed: Differed,
    is_named: bool,
}

impl<'a> Marker<'a> {
    pub fn new(plan: &'a Plan, tallies: &'a [Tally]) -> Marker<'a> {
        Marker { plan, tallies, sources: BTreeMap::new() }
    }

    /// Marks each of one finding's `details` whose scope allows many answers.
    pub fn mark(&mut self, causes: &[(&Pairing, &Cause)], details: &mut [report::Cause]) {
        let pairings = &self.plan.pairings;
        for (at, &(own, cause)) in causes.iter().enumerate() {
            // A scope may name operations in which the run did not meet its cause.
            let is_wanted = |it: &Pairing| {
                let is_done = |(other, detail): (&(&Pairing, _), &report::Cause)| {
                    (other.0.reference, &detail.scope) == (own.reference, &details[at].scope)
                        && (other.0.op == it.op && !detail.nearby.is_empty()
                            || detail.drawn.iter().any(|drawn| drawn.op == it.op.name))
                };
                std::ptr::eq(it, own)
                    || (it.reference, it.role) == (own.reference, Role::Compare)
                        && details[at].scope.ops.iter().any(|op| op == it.op.name)
                        && !causes.iter().zip(&*details).any(is_done)
            };
            let wanted = pairings.iter().enumerate().filter(|_| !cause.nearby.is_empty());
            for (pairing, it) in Vec::from_iter(wanted.filter(|(_, it)| is_wanted(it))) {
                for &source in self.tallies[pairing].seen.keys() {
                    let marks = cause.drawn.get(&source).filter(|_| std::ptr::eq(it, own));
                    details[at].drawn.extend(self.drawn((pairing, source), marks));
                }
            }
        }
    }

    /// The lists that the findings name.
    pub fn differed(self) -> Vec<Differed> {
        let named = self.sources.into_values().flatten().filter(|it| it.is_named);
        named.map(|it| it.differed).collect()
    }

    fn drawn(&mut self, place: (usize, usize), own: Option<&Marks>) -> Option<Drawn> {
        let (plan, tally) = (self.plan, &self.tallies[place.0]);
        let note = || Noted::of(plan, &plan.pairings[place.0], tally, place.1);
        let noted = self.sources.entry(place).or_insert_with(note).as_mut()?;
        let has_others = own.map_or(0, |it| it.signs.len()) < noted.mismatches;
        noted.is_named |= has_others;
        Some(Drawn {
            others: has_others.then(|| noted.differed.id.clone()),
            marks: own.map_or_else(|| noted.blank.marks.clone(), Marks::to_string),
            ..noted.blank.clone()
        })
    }
}

impl Noted {
    fn of(plan: &Plan, pairing: &Pairing, tally: &Tally, source: usize) -> Option<Noted> {
        let marks = tally.seen[&source].marks();
        let from = Some(marks.asked.start).filter(|&from| from > 0);
        let blank = Drawn {
            op: pairing.op.name.into(),
            seed: plan.options.seed.to_string(),
            generator: GENERATOR_VERSION,
            source: pairing.sources[source].0.digest(pairing.op)?,
            from,
            others: None,
            marks: Marks { asked: marks.asked.clone(), signs: Vec::new() }.to_string(),
        };
        let text = marks.to_string();
        let id = format!("{}-{}", blank.source, report::short_hash(&format!("{from:?}{text}")));
        let differed = Differed { id, from, marks: text };
        Some(Noted { blank, mismatches: marks.signs.len(), differed, is_named: false })
    }
}
