//! Tells faults apart by how far they are wrong, where no condition does.
//!
//! A slip has one amount, or one wrong answer, or else amounts that follow the arguments and so are
//! many. A few amounts are then a few slips.

use std::collections::{BTreeMap, BTreeSet};

use super::MANY;
use super::part::Part;
use super::table::{Answer, Rows, Table};
use crate::triage::manner::{Manner, exactly, size};

impl Table {
    /// Takes every slip but the commonest out of `wide`.
    pub(super) fn split_by_amount(&self, wide: &mut Part, class: &Manner) -> Vec<Part> {
        let mut slips = self.slips(wide);
        slips.sort_by_key(|slip| slip.count_ones(..));
        let usual = slips.pop().map(|slip| self.manners(&slip)).unwrap_or_default();
        let all = &wide.members | &self.against(class);
        let parts = slips.into_iter().map(|members| {
            wide.members.difference_with(&members);
            let mut manners = self.manners(&members);
            // A stuck answer may happen to be off by the usual amount.
            manners.retain(|manner| !usual.contains(manner));
            let others = Rows::from_iter(all.difference(&members));
            Part { manners: Some(manners), ..Part::of(self, members, &others) }
        });
        parts.collect()
    }

    /// The members of each slip that has enough of them. Each zone has amounts of its own.
    fn slips(&self, part: &Part) -> Vec<Rows> {
        if part.is_stray || self.op.takes(|ty| ty.is_zone()) {
            return Vec::new();
        }
        let (stuck, mut irregular) = (self.with_a_stuck_answer(&part.members), Rows::new());
        let amounts =
            Vec::from_iter(part.members.difference(&stuck).map(|at| (at, self.amount(at))));
        let is_spelled_out =
            |at: usize| self.rows[at].answer.manner().is_some_and(Manner::is_precise);
        // An odd amount is one that no manner spells out. Many of them are one irregular slip.
        let odd = amounts.iter().filter(|it| !is_spelled_out(it.0)).filter_map(|it| size(&it.1));
        let has_few_odd = BTreeSet::from_iter(odd).len() < MANY;
        let mut by_size: BTreeMap<_, Rows> = BTreeMap::new();
        for (at, amount) in &amounts {
            let size = size(amount).filter(|_| has_few_odd || is_spelled_out(*at));
            size.map_or(&mut irregular, |it| by_size.entry(it).or_default()).grow_and_insert(*at);
        }
        // One slip may be wrong by 1, 2 or 3 days, as at the end of a month.
        let sizes = Vec::from_iter(by_size);
        let is_next = |(a, unit): (u128, &str), (b, next_unit): (u128, &str)| {
            b - a <= 1 && (unit == next_unit || unit.is_empty())
        };
        let runs = Vec::from_iter(sizes.chunk_by(|a, b| is_next(a.0, b.0)));
        let is_irregular = irregular.count_ones(..) * 5 > part.members.count_ones(..);
        if is_irregular || runs.len() >= MANY || runs.iter().any(|run| run.len() >= MANY) {
            return Vec::new();
        }
        let slips = runs.iter().map(|run| run.iter().flat_map(|it| it.1.ones()).collect());
        // A rule knows an odd amount only as `more` or `less`, so it cannot tell two of those apart.
        let mut distinct: Vec<Rows> = Vec::new();
        for slip in slips {
            let own = self.manners(&slip);
            let is_alike = |it: &mut Rows| self.manners(it).iter().any(|it| own.contains(it));
            let whole = distinct.extract_if(.., is_alike).fold(slip, |all, it| &all | &it);
            distinct.push(whole);
        }
        distinct.push(&stuck | &irregular);
        distinct.into_iter().filter(|slip| slip.count_ones(..) >= MANY).collect()
    }

    /// How far the subject is off, even where the row's manner says only `more` or `less`.
    fn amount(&self, at: usize) -> String {
        match &self.rows[at].answer {
            Answer::Differs(manner, said) if manner.has_values() && !manner.by.is_empty() => {
                exactly(self.op, said.each_ref().map(|it| it.text.as_str())).1
            }
            _ => String::new(),
        }
    }

    /// Those of `rows` to which the subject gives an answer that stands for many right ones.
    fn with_a_stuck_answer(&self, rows: &Rows) -> Rows {
        let said = |at: usize| match &self.rows[at].answer {
            Answer::Differs(_, [ours, theirs]) => Some((ours, theirs)),
            _ => None,
        };
        let mut right: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (ours, theirs) in rows.ones().filter_map(said) {
            right.entry(ours).or_default().insert(theirs);
        }
        rows.ones().filter(|&at| said(at).is_some_and(|it| right[it.0].len() >= MANY)).collect()
    }
}
