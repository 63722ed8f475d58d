//! The ledger: divergences that are known, each with a reason and with cases that pin it.

mod allowance;
mod append;
pub mod drawn;
mod entry;
pub mod except;
pub mod file;
mod habit;
mod library;
pub mod marks;
mod matcher;
pub mod nearby;
mod pattern;
mod scope;
#[cfg(test)]
mod tests;
pub mod zones;

use std::cell::OnceCell;
use std::path::Path;

use anyhow::{Context, Result};
pub use append::{append, witnesses};
pub use entry::Entry;
use file::Blame;
use foldhash::HashMap;
use habit::Explanation;
use marks::{AGREES, Mark, sign_of};
use matcher::Matcher;
pub use scope::scope_of;
use timeproof_kit::outcome::{Kind, Outcome, OutcomeRef};
use timeproof_kit::value::Value;

use super::Mismatch;
use super::manner::Manner;
use crate::catalog::{Case, Catalog, Op};
use crate::files::{Limit, read_text};
use crate::judge::{self, Judge, Side};
use crate::types::tags::Tags;

/// The project's entries, and a user's.
#[derive(Debug, Default)]
pub struct Ledger {
    /// In the order of their files.
    pub entries: Vec<Entry>,
}

impl Ledger {
    /// The entries of the `built_in` ledgers, each a name and a text, and those of `files`.
    pub fn load(
        catalog: &Catalog,
        built_in: &[(String, &str)],
        files: &[impl AsRef<Path>],
    ) -> Result<Ledger> {
        let mut entries = Vec::new();
        for (name, text) in built_in {
            entries.extend(entry::parse(catalog, text, name)?);
        }
        for path in files.iter().map(AsRef::as_ref) {
            let text = read_text(path, Limit::LEDGER)?;
            entries.extend(entry::parse(catalog, &text, &path.display().to_string())?);
        }
        for entry in &entries {
            let checked = habit::check(entry, &entries).and(allowance::check(entry, &entries));
            checked.with_context(|| entry.place.clone())?;
        }
        Ok(Ledger { entries })
    }

    /// The entries that speak of these two subjects.
    pub fn in_force(&self, judge: Judge) -> InForce<'_> {
        let applied = self.entries.iter().enumerate().filter_map(|(index, entry)| {
            let is = |side: Side, subject| side.of(entry.libraries.each_ref()).is(subject);
            let (swapped, stand_in) =
                if is(Side::Subject, judge.subject) && is(Side::Reference, judge.reference) {
                    (false, false)
                } else if is(Side::Reference, judge.subject) && is(Side::Subject, judge.reference) {
                    (true, false)
                } else {
                    // What is known of a wrong library holds against any authority, too.
                    let wrong = entry
                        .wrong_side()
                        .filter(|&side| judge.reference.is_authority && is(side, judge.subject))?;
                    (wrong == Side::Reference, true)
                };
            let applied = Applied { index, entry, swapped, stand_in, years_hold: true };
            let years_hold = entry
                .stored
                .scope
                .years
                .is_none_or(|years| applied.turned(years) == years_of(judge));
            Some(Applied { years_hold, ..applied })
        });
        let mut by_op: HashMap<_, Vec<_>> = HashMap::default();
        for applied in applied {
            applied
                .entry
                .scope
                .ops()
                .for_each(|op| by_op.entry(op.name).or_default().push(applied));
        }
        InForce { by_op, is_against_authority: judge.reference.is_authority }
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
}

impl Applied<'_> {
    /// A pair in the run's order, from one in the entry's; or the reverse.
    pub fn turned<T>(self, (first, second): (T, T)) -> (T, T) {
        if self.swapped { (second, first) } else { (first, second) }
    }

    /// The witness and then the pins as they were recorded, in the run's order.
    pub fn pinned(self) -> impl Iterator<Item = Mismatch> {
        self.entry.pinned.iter().cloned().map(move |Mismatch { case, ours, theirs }| {
            let (ours, theirs) = self.turned((ours, theirs));
            Mismatch { case, ours, theirs }
        })
    }

    /// Whether a pinned case's outcomes are `now` what they were `then`. The message of anything but a
    /// value or a rejection may change freely, and so may what depends on the release of the zone data.
    pub fn still_holds(self, judge: Judge, then: &Mismatch, now: &Mismatch) -> bool {
        let same = |now: &Outcome, then: &Outcome| {
            judge::agree(now.as_ref(), then.as_ref(), true)
                || (now.kind > Kind::Panic && now.kind == then.kind)
        };
        let (Case { op, args }, said) = (&then.case, [then.ours.as_ref(), then.theirs.as_ref()]);
        if self.entry.scope.is_of_zone_data() {
            // Each side may have the older data or the newer, but has no third answer.
            let is_either = |now| same(now, &then.ours) || same(now, &then.theirs);
            return is_either(&now.ours) && is_either(&now.theirs);
        }
        same(&now.ours, &then.ours) && (self.stand_in || same(&now.theirs, &then.theirs))
            || zones::is_due_to_data(judge, op, args, said)
    }

    /// Whether a mismatch that the entry at `covering` excuses goes against this one's mark.
    pub fn breaks_mark(
        self,
        judge: Judge,
        mark: Mark,
        (op, args): (Op, &[Value]),
        said: [OutcomeRef; 2],
        covering: usize,
    ) -> bool {
        // A later entry may have been accepted for this very change, and a case that agreed may lie
        // in any other entry's scope. Neither says that this entry's own fault has changed.
        let is_about_this_entry =
            covering == self.index || covering < self.index && mark.sign != AGREES;
        is_about_this_entry
            && !self.stand_in
            && sign_of(mark.position, self.turned(said.into()).into()) != mark.sign
            && !zones::is_due_to_data(judge, op, args, said)
    }

    /// The side of the run that the model must still agree with.
    pub fn side_to_confirm(self) -> Option<Side> {
        let (right, _) = self.turned((Side::Subject, Side::Reference));
        (self.entry.stored.verdict == Blame::ReferenceWrong && !self.stand_in).then_some(right)
    }
}

/// The entries for one subject and one reference.
#[derive(Debug, Default)]
pub struct InForce<'a> {
    by_op: HashMap<&'static str, Vec<Applied<'a>>>,
    is_against_authority: bool,
}

impl<'a> InForce<'a> {
    /// Those that name `op`.
    pub fn of(&self, op: Op) -> &[Applied<'a>] {
        self.by_op.get(op.name).map_or(&[], Vec::as_slice)
    }

    /// The first entry that covers a mismatch.
    pub fn find(
        &self,
        op: Op,
        args: &[Value],
        tags: Tags,
        said: [OutcomeRef; 2],
    ) -> Option<Applied<'a>> {
        let manners = [OnceCell::new(), OnceCell::new()];
        let explanations = [OnceCell::new(), OnceCell::new()];
        self.of(op).iter().copied().find(|applied| {
            let turned = applied.turned(said.into()).into();
            let manner = &manners[usize::from(applied.swapped)];
            let alike = self.of(op).iter().filter(|other| other.swapped == applied.swapped);
            let alike = alike.map(|other| other.entry);
            let covering = alike.clone().filter(|entry| entry.scope.covers(op, args, tags, turned));
            let is_explained_by = |habit| {
                let explain = || Explanation::find(alike, op, args, turned);
                let explanation = explanations[usize::from(applied.swapped)].get_or_init(explain);
                explanation.as_ref().is_some_and(|it| it.involves(habit))
            };
            // An authority words its refusals in its own way.
            let has_other_words = self.is_against_authority && said[1].kind != Kind::Ok;
            let manner = || manner.get_or_init(|| Manner::of(op, args, Tags::NONE, turned));
            // Where two entries meet, the other accounts for the later parts.
            let is_shared = || {
                manner().of_first_part().is_some_and(|first| applied.entry.scope.allows(|| &first))
                    && covering.clone().count() > 1
            };
            let allows = |it: &Matcher| has_other_words || it.allows(manner);
            let is_left_out = |it: &Matcher| it.covers(op, args, tags, turned) && allows(it);
            applied.years_hold
                && applied.entry.scope.covers(op, args, tags, turned)
                && (allows(&applied.entry.scope) || is_shared())
                && !applied.entry.except.iter().any(is_left_out)
                && applied.entry.habit().is_none_or(is_explained_by)
                && (applied.entry.allowance.is_none()
                    || allowance::account_for(covering, op, args, turned))
        })
    }
}
