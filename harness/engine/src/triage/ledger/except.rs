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
        let examples = pins.iter().chain([first]).map(|it| it.read(catalog));
        Ok(Extent {
            except: Except::of(scope),
            scope: Matcher::new(catalog, scope)?,
            examples: examples.collect::<Result<_>>()?,
        })
    }

    /// The positions of the examples of `other` that lie in it.
    fn taken<'a>(&'a self, other: &'a Extent) -> impl Iterator<Item = usize> {
        (0..other.examples.len()).filter(|&at| self.scope.takes(&other.examples[at], &other.scope))
    }
}

/// Has each of `entries` leave out those `others` that reach into it, unless it would lose its own
/// examples by that. Says for each of the others whether a later run will still show it.
pub fn leave_out(
    catalog: &Catalog,
    entries: &mut [Stored],
    others: &[Extent],
) -> Result<Vec<bool>> {
    let mut shown = Vec::from_iter(others.iter().map(|it| vec![true; it.examples.len()]));
    for entry in entries {
        let own = Extent::new(catalog, &entry.scope, &entry.witness, &entry.pins)?;
        for (other, shown) in others.iter().zip(&mut shown) {
            if other.taken(&own).next().is_some() {
                own.taken(other).for_each(|at| shown[at] = false);
            } else if own.taken(other).next().is_some() && !entry.except.contains(&other.except) {
                entry.except.push(other.except.clone());
            }
        }
    }
    Ok(shown.iter().map(|examples| examples.contains(&true)).collect())
}
