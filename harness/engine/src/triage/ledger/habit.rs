//! Entries that say just which answers they excuse, so that a second fault cannot hide behind a
//! known one.

use anyhow::{Result, ensure};
use timeproof_kit::outcome::OutcomeRef;
use timeproof_kit::value::Value;

use super::Entry;
use crate::catalog::{Case, Op};

/// A mismatch that a library's habits account for in full.
pub struct Explanation<'a> {
    habits: Vec<&'a str>,
    op: Op,
    args: &'a [Value],
    answer: OutcomeRef<'a>,
}

impl<'a> Explanation<'a> {
    /// By the habits of `entries` together, since one case may meet several. The outcomes are in
    /// those entries' order.
    pub fn find(
        entries: impl Iterator<Item = &'a Entry>,
        op: Op,
        args: &'a [Value],
        [answer, reference]: [OutcomeRef<'a>; 2],
    ) -> Option<Explanation<'a>> {
        let habits = Vec::from_iter(entries.filter_map(Entry::habit));
        // Otherwise the library's habits would excuse a fault of the other side.
        (op.rules.explains(&habits, op, args, answer) && op.rules.is_right(args, reference))
            .then_some(Explanation { habits, op, args, answer })
    }

    /// Whether that habit has a part in the answer.
    pub fn involves(&self, habit: &str) -> bool {
        let explains =
            |habits: &[&str]| self.op.rules.explains(habits, self.op, self.args, self.answer);
        let others = Vec::from_iter(self.habits.iter().copied().filter(|&other| other != habit));
        // Of two habits that lead to one answer, neither is needed, but each is enough.
        !explains(&others) || explains(&[habit])
    }
}

/// Refuses an entry whose habit has no part in one of its own examples.
pub fn check(entry: &Entry, ledger: &[Entry]) -> Result<()> {
    let Some(habit) = entry.habit() else { return Ok(()) };
    for pinned in &entry.pinned {
        let Case { op, args } = &pinned.case;
        let of_its_library = ledger.iter().filter(|other| {
            other.stored.subject.name == entry.stored.subject.name
                && other.scope.ops().any(|each| each == *op)
        });
        let said = [pinned.ours.as_ref(), pinned.theirs.as_ref()];
        let explanation = Explanation::find(of_its_library, op, args, said);
        ensure!(
            explanation.is_some_and(|it| it.involves(habit)),
            "the habit `{habit}` does not explain the entry's own example {}",
            pinned.case.to_json()
        );
    }
    Ok(())
}
