//! Holds the sides to the marks of the draws from which ledger entries were accepted.

use std::collections::BTreeMap;
use std::ops::Range;

use timeproof_kit::outcome::OutcomeRef;
use timeproof_kit::value::Value;

use super::Subjects;
use crate::catalog::{Batch, Op};
use crate::judge::Judge;
use crate::source::Source;
use crate::source::seeded::GENERATOR_VERSION;
use crate::triage::ledger::drawn::Drawn;
use crate::triage::ledger::marks::{AGREES, Mark};
use crate::triage::ledger::{Applied, InForce};
use crate::types::tags::Tags;

/// A source whose cases some entries have marked.
pub struct Marked<'a> {
    /// Its position among the run's own sources, if it is one of them.
    pub own: Option<usize>,
    source: Source,
    /// The operation as it was defined then, and as it is now.
    ops: [Op; 2],
    entries: Vec<(Applied<'a>, &'a Drawn)>,
    /// The operation's entries that have no marks. The cases in their scopes count as theirs.
    unmarked: Vec<Applied<'a>>,
}

impl<'a> Marked<'a> {
    /// Those of `op` against one reference that can be drawn again. A run has its `own` sources.
    pub fn all(
        subjects: &Subjects,
        ledger: &InForce<'a>,
        (op, reference): (Op, usize),
        own: &[(Source, u64)],
    ) -> Vec<Marked<'a>> {
        let mut by_source: BTreeMap<&str, Vec<(Applied, &Drawn)>> = BTreeMap::new();
        let entries = ledger.of(op).iter().copied().filter(|it| !it.stand_in);
        let unmarked = Vec::from_iter(entries.clone().filter(|it| it.entry.drawn.is_empty()));
        for applied in entries {
            let drawn = applied.entry.drawn.iter().filter(|it| it.generator == GENERATOR_VERSION);
            for drawn in drawn.filter(|it| takes_the_same(it.op, op)) {
                by_source.entry(&drawn.source).or_default().push((applied, drawn));
            }
        }
        let marked = by_source.into_iter().filter_map(|(digest, all)| {
            let then = all[0].1.op;
            let position = own.iter().position(|(it, _)| it.digest(op).as_deref() == Some(digest));
            let source = position.map(|at| own[at].0.clone()).or_else(|| {
                let mut sources =
                    all.iter().flat_map(|&(it, then)| sources_then(subjects, reference, it, then));
                sources.find(|it| it.digest(then).as_deref() == Some(digest))
            })?;
            Some(Marked {
                own: position,
                source,
                ops: [then, op],
                entries: all,
                unmarked: unmarked.clone(),
            })
        });
        marked.collect()
    }

    /// The indices that have marks.
    pub fn indices(&self) -> Range<u64> {
        let asked = || self.entries.iter().map(|(_, it)| &it.marks.asked);
        let end = asked().map(|it| it.end).max().unwrap_or(0);
        let start = asked().map(|it| it.start).min().unwrap_or(0);
        start..self.source.size(self.ops[0]).map_or(end, |size| size.min(end))
    }

    /// Replaces the cases in `batch` with those at `indices`.
    pub fn fill(&self, indices: Range<u64>, batch: &mut Batch) {
        self.source.fill(self.ops[0], indices, batch);
        batch.op = self.ops[1];
    }

    /// The first entry whose mark a mismatch goes against, though the one at `covering` excuses it.
    pub fn broken(
        &self,
        judge: Judge,
        (index, args): (u64, &[Value]),
        said: [OutcomeRef; 2],
        covering: usize,
    ) -> Option<(Applied<'a>, Mark)> {
        let op = self.ops[1];
        let breaks = |it: Applied, mark, by| it.breaks_mark(judge, mark, (op, args), said, by);
        let marks = self.entries.iter().filter_map(|&(it, drawn)| Some((it, drawn.mark(index)?)));
        let by = self.entries.iter().find(|(it, _)| it.index == covering);
        let Some((by, then)) = by.and_then(|it| Some((it.0, it.1.mark_of_any_cause(index)?)))
        else {
            return marks.clone().find(|&(it, mark)| breaks(it, mark, covering));
        };
        if !breaks(by, then, covering) {
            return None;
        }
        // The case has changed, which is right only if it had another cause, and that has no entry.
        let is_own = |it: &(Applied, Mark)| it.0.index == covering || it.1.sign != AGREES;
        let owner = marks.filter(is_own).find(|&(it, mark)| breaks(it, mark, it.index));
        owner.or_else(|| {
            let has_it = |it: &&Applied| {
                it.entry.scope.is_about(op, args, Tags::of(op, args), it.turned(said.into()).into())
            };
            Some((*self.unmarked.iter().find(has_it)?, then))
        })
    }
}

/// Whether the cases of one operation are cases of the other.
fn takes_the_same(then: Op, now: Op) -> bool {
    let [ours, theirs] = [then, now].map(|op| op.params.iter().map(|it| (it.name, it.ty.shape)));
    then.name == now.name && ours.eq(theirs)
}

/// Each source that the run which made some marks may have had.
fn sources_then(
    subjects: &Subjects,
    reference: usize,
    applied: Applied,
    &Drawn { op, seed, .. }: &Drawn,
) -> impl Iterator<Item = Source> {
    let scope = &applied.entry.stored.scope;
    let others = [
        Source::Narrowed(seed, scope.only_formats.clone(), scope.only_years),
        Source::Listed(op.examples.cases.clone()),
    ];
    (subjects.draws_in(op, reference, seed, scope.only_years).into_iter().chain(others))
        .chain(subjects.draws_at_limits(op, reference, seed))
        .chain(subjects.catalog.sweeps.iter().map(|&sweep| Source::Sweep(sweep)))
}
