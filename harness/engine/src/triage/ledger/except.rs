//! Keeps new entries from excusing the findings that are not accepted with them.

use anyhow::Result;

use super::file::{Example, Except, Scope, Stored};
use super::matcher::Matcher;
use crate::catalog::Catalog;
use crate::triage::Mismatch;

/// A cause's scope, with cases from all over it.
pub struct Extent {
    except: Except,
    scope: Matcher,
    examples: Vec<Mismatch>,
}

impl Extent {
    /// That of a cause in a report, or of an entry.
    pub fn new(
        catalog: &Catalog,
        scope: &Scope,
        first: &Example,
        pins: &[Example],
    ) -> Result<Extent> {
        let examples = [first].into_iter().chain(pins).map(|it| it.read(catalog));
        Ok(Extent {
            except: Except::of(scope),
            scope: Matcher::new(catalog, scope)?,
            examples: examples.collect::<Result<_>>()?,
        })
    }

    /// For each example of `other`, whether it lies in this scope.
    fn takes(&self, other: &Extent) -> Vec<bool> {
        other.examples.iter().map(|it| self.scope.takes(it, &other.scope)).collect()
    }
}

/// Has each of `entries` leave out those `others` that lie further inside it than it does in them.
/// A narrow entry that gave way to a wide finding would lose most of its own cases.
/// Says for each of the others whether a later run will still show it.
pub fn leave_out(
    catalog: &Catalog,
    entries: &mut [Stored],
    others: &[Extent],
) -> Result<Vec<bool>> {
    let share = |all: &[bool]| all.iter().filter(|&&it| it).count() as f64 / all.len() as f64;
    let without = |all: &[bool], gone: &[bool]| -> Vec<bool> {
        all.iter().zip(gone).map(|(it, is_gone)| *it && !is_gone).collect()
    };
    let mut shown = Vec::from_iter(others.iter().map(|it| vec![true; it.examples.len()]));
    for entry in entries {
        let own = Extent::new(catalog, &entry.scope, &entry.witness, &entry.pins)?;
        let mut kept = vec![true; own.examples.len()];
        for (other, shown) in others.iter().zip(&mut shown) {
            let (taken, given) = (own.takes(other), other.takes(&own));
            let left = without(&kept, &given);
            if share(&taken) <= share(&given) || !left.contains(&true) {
                *shown = without(shown, &taken);
            } else if !entry.except.contains(&other.except) {
                entry.except.push(other.except.clone());
                kept = left;
            }
        }
        let examples = [&entry.witness].into_iter().chain(&entry.pins).zip(kept);
        entry.pins = examples.filter(|it| it.1).map(|it| it.0.clone()).collect();
        entry.witness = entry.pins.remove(0);
    }
    Ok(shown.iter().map(|examples| examples.contains(&true)).collect())
}
