//! The ledger: divergences that are known, each with a reason and a witness.

mod append;
mod entry;
pub mod file;
mod library;
mod near_miss;
mod pattern;
mod scope;
#[cfg(test)]
mod tests;
pub mod zones;

use std::path::Path;

use anyhow::{Context, Result};

pub use append::append;
pub use entry::Entry;
pub use scope::scope_of;

use super::Mismatch;
use super::tags::Tags;
use crate::catalog::{Case, Op};
use crate::files::{Limit, read_text};
use crate::judge::{self, Judge};
use crate::kit::outcome::{Kind, Said};
use crate::kit::value::Value;
use crate::outcome::Outcome;
use crate::source::corpus::BUILT_IN;
use file::Verdict;

/// The project's entries, and a user's.
#[derive(Debug, Default)]
pub struct Ledger {
    /// In the order of their files.
    pub entries: Vec<Entry>,
}

impl Ledger {
    /// The built-in entries, and those of `files`.
    pub fn load(files: &[impl AsRef<Path>]) -> Result<Ledger> {
        let main = BUILT_IN.get_file("known.toml").context("the built-in ledger is missing")?;
        let more = BUILT_IN.get_dir("known").into_iter().flat_map(|folder| folder.files());
        let mut entries = Vec::new();
        for file in std::iter::once(main).chain(more) {
            let name = format!("corpus/{}", file.path().display());
            let text = file.contents_utf8().with_context(|| format!("{name} is not UTF-8"))?;
            entries.extend(entry::parse(text, &name)?);
        }
        for path in files.iter().map(AsRef::as_ref) {
            entries.extend(entry::parse(
                &read_text(path, Limit::LEDGER)?,
                &path.display().to_string(),
            )?);
        }
        Ok(Ledger { entries })
    }

    /// The entries that speak of these two subjects.
    pub fn in_force(&self, judge: Judge) -> InForce<'_> {
        let applied = self.entries.iter().enumerate().filter_map(|(index, entry)| {
            let is = |side: usize, subject| entry.libraries[side].is(subject);
            let wrong = entry.wrong_side();
            // What is known of a wrong library holds against any authority, too.
            let stands_in = |side| {
                judge.reference.is_authority && wrong == Some(side) && is(side, judge.subject)
            };
            let (swapped, stand_in) = match () {
                () if is(0, judge.subject) && is(1, judge.reference) => (false, false),
                () if is(1, judge.subject) && is(0, judge.reference) => (true, false),
                () if stands_in(0) || stands_in(1) => (wrong == Some(1), true),
                () => return None,
            };
            let (Case { op, args }, then) = (&entry.witness, &entry.stored.witness);
            let turns_on_data = entry.is_of_zone_data()
                || zones::is_due_to_data(
                    judge,
                    op,
                    args,
                    [then.subject.said(), then.reference.said()],
                );
            let applied =
                Applied { index, entry, swapped, stand_in, years_hold: true, turns_on_data };
            let years_hold = entry
                .stored
                .scope
                .years
                .is_none_or(|years| applied.turned(years) == years_of(judge));
            Some(Applied { years_hold, ..applied })
        });
        InForce(applied.collect())
    }
}

/// The first and last year of the subject, and of the reference.
fn years_of(judge: Judge) -> ((i32, i32), (i32, i32)) {
    (judge.subject.years.clone().into_inner(), judge.reference.years.clone().into_inner())
}

/// An entry, as it applies to a subject and a reference.
#[derive(Clone, Copy, Debug)]
pub struct Applied<'a> {
    /// Its position in the ledger.
    pub index: usize,
    /// The entry.
    pub entry: &'a Entry,
    /// Whether the run's subject is the entry's reference.
    pub swapped: bool,
    /// Whether an authority has the place of the library that is right.
    pub stand_in: bool,
    /// Whether the two sides still hold the years that the entry gives, if it gives any.
    years_hold: bool,
    /// Whether its witness may have other outcomes on other zone data.
    turns_on_data: bool,
}

impl Applied<'_> {
    /// A pair in the run's order, from one in the entry's; or the reverse.
    pub fn turned<T>(self, (first, second): (T, T)) -> (T, T) {
        if self.swapped { (second, first) } else { (first, second) }
    }

    /// The witness as it was recorded, in the run's order.
    pub fn witness(self) -> Mismatch {
        let witness = &self.entry.stored.witness;
        let (ours, theirs) = self.turned((witness.subject.clone(), witness.reference.clone()));
        Mismatch { case: self.entry.witness.clone(), ours, theirs }
    }

    /// Whether the witness's outcomes are still those of `now`. The message of anything but a
    /// value or a rejection may change freely, and so may what depends on the release of the zone data.
    pub fn still_holds(self, now: &Mismatch) -> bool {
        let same = |now: &Outcome, then: &Outcome| {
            judge::agree(now.said(), then.said(), true)
                || (now.kind > Kind::Panic && now.kind == then.kind)
        };
        let then = self.witness();
        self.turns_on_data
            || same(&now.ours, &then.ours) && (self.stand_in || same(&now.theirs, &then.theirs))
    }

    /// The side of the run that the model must still agree with: 0 for the subject, 1 for the
    /// reference.
    pub fn side_to_confirm(self) -> Option<usize> {
        let right = (self.entry.stored.verdict == Verdict::ReferenceWrong)
            .then_some(usize::from(self.swapped));
        right.filter(|_| !self.stand_in)
    }
}

/// The entries for one subject and one reference.
#[derive(Debug, Default)]
pub struct InForce<'a>(pub Vec<Applied<'a>>);

impl<'a> InForce<'a> {
    /// The first entry that covers a mismatch.
    pub fn find(&self, op: Op, args: &[Value], tags: Tags, said: [Said; 2]) -> Option<Applied<'a>> {
        self.0.iter().copied().find(|applied| {
            applied.years_hold
                && applied.entry.covers(op, args, tags, applied.turned(said.into()).into())
        })
    }
}
