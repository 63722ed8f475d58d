//! An entry's `drawn`: the marks of the very cases from which it was accepted.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::file;
use super::marks::{AGREES, Mark, Marks};
use crate::catalog::{Catalog, Op};
use crate::source::seeded::Seed;

/// The first so many cases of each source are marked: all that the `ci` profile has.
pub const MOST_DRAWN: u64 = 1 << 17;

/// The marks of one source's cases.
#[derive(Debug)]
pub struct Drawn {
    /// The operation as it was then. A discovered function's examples follow its code.
    pub op: Op,
    /// That of the run.
    pub seed: Seed,
    /// That of the release which made the run.
    pub generator: u32,
    /// The source's [digest](crate::source::Source::digest).
    pub source: String,
    /// By the index of each case.
    pub marks: Marks,
    /// The marks of all its mismatches, if some had another cause.
    others: Option<Arc<Marks>>,
}

/// A file's lists of mismatches, by their ids.
pub type Lists = BTreeMap<String, Arc<Marks>>;

impl Drawn {
    /// The mark of a case. One that differed for another cause has none, so that fixing that cause
    /// leaves this entry as it is.
    pub fn mark(&self, index: u64) -> Option<Mark> {
        let mark = self.marks.get(index)?;
        (mark.sign != AGREES || self.mark_of_any_cause(index)?.sign == AGREES).then_some(mark)
    }

    /// The mark of a case, whatever its cause.
    pub fn mark_of_any_cause(&self, index: u64) -> Option<Mark> {
        self.others.as_deref().unwrap_or(&self.marks).get(index)
    }
}

/// Reads an entry's `drawn`, with its `define`.
pub(super) fn read(catalog: &Catalog, stored: &file::Stored, lists: &Lists) -> Result<Vec<Drawn>> {
    let defined = stored.define.iter().zip(1..).map(|(text, number)| {
        let op = || catalog.defined_as(&serde_json::from_str(text)?);
        op().with_context(|| format!("in item {number} of `define`"))
    });
    let defined = defined.collect::<Result<Vec<_>>>()?;
    let read = |it: &file::Drawn| {
        let then = defined.iter().copied().find(|op| op.name == it.op);
        let others = it.others.as_ref().map(|id| {
            let list = lists.get(id).cloned();
            list.with_context(|| format!("this file has no `[[differed]]` with the id `{id}`"))
        });
        anyhow::Ok(Drawn {
            others: others.transpose()?,
            op: then.map_or_else(|| catalog.find(&it.op), Ok)?,
            seed: it.seed.parse()?,
            generator: it.generator,
            source: it.source.clone(),
            marks: Marks::read(&it.marks, it.from.unwrap_or(0), MOST_DRAWN)?,
        })
    };
    let items = stored.drawn.iter().zip(1..);
    items.map(|(it, at)| read(it).with_context(|| format!("in item {at} of `drawn`"))).collect()
}
