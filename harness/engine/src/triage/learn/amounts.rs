//! Tells faults apart by how far they are wrong, where no condition does.
//!
//! A slip has one amount, or one wrong answer, or else amounts that follow the arguments and so are
//! many. A few amounts are then a few slips.

use std::collections::{BTreeMap, BTreeSet};

use super::MANY;
use super::part::Part;
use super::table::{Answer, Row, Rows, Table};
use crate::triage::manner::{Manner, size};

/// A count and its unit, with the rows that are off by so much.
type Amount<'a> = ((u128, &'a str), Rows);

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

    /// The members of each slip that has enough of them.
    fn slips(&self, part: &Part) -> Vec<Rows> {
        if part.is_stray {
            return Vec::new();
        }
        let follows_offsets = |row: &Row| row.answer.manner().is_some_and(|it| it.follows_offsets);
        let in_zone = &self.select(follows_offsets) & &part.members;
        let regular = &self.with_a_stuck_answer(&part.members) | &in_zone;
        let left = Rows::from_iter(part.members.difference(&regular));
        let mut by_size: BTreeMap<_, Rows> = BTreeMap::new();
        for at in left.ones() {
            if let Some(size) = self.rows[at].answer.manner().and_then(|it| size(&it.by)) {
                by_size.entry(size).or_default().grow_and_insert(at);
            }
        }
        let (mut sizes, all) = (Vec::from_iter(by_size), left.count_ones(..));
        // One slip may be wrong by 1, 2 or 3 days, as at the end of a month.
        let is_next = |((a, unit), _): &Amount, ((b, next_unit), _): &Amount| {
            b - a <= 1 && (unit == next_unit || unit.is_empty())
        };
        let runs = Vec::from_iter(sizes.chunk_by(is_next));
        let irregular = all - sizes.iter().map(|it| it.1.count_ones(..)).sum::<usize>();
        if irregular * 5 > all || runs.len() >= MANY || runs.iter().any(|run| run.len() >= MANY) {
            // Beside a slip whose amounts follow the arguments, another must stand out.
            sizes.retain(|(size, rows)| {
                let signs = self.manners(rows).into_iter().map(|it| it.by.starts_with('+'));
                let has_one_sign = BTreeSet::from_iter(signs).len() == 1;
                has_one_sign && self.recurring.stands_out(*size) && rows.count_ones(..) * 20 >= all
            });
        }
        let of_run = |run: &[Amount]| run.iter().flat_map(|it| it.1.ones()).collect();
        let mut slips: Vec<Rows> = sizes.chunk_by(is_next).map(of_run).collect();
        let mut rest = left;
        slips.iter().for_each(|slip| rest.difference_with(slip));
        // Where another slip meets one in a zone, their sums belong to neither alone.
        let has_sums = slips.iter().any(|it| it.count_ones(..) >= MANY) && !in_zone.is_clear();
        slips.extend(if has_sums { vec![regular, rest] } else { vec![&regular | &rest] });
        let slips = slips.into_iter().flat_map(|slip| self.usual_and_unusual(slip));
        slips.filter(|slip| slip.count_ones(..) >= MANY).collect()
    }

    /// Where nearly all `rows` differ in just one way, the others are no more of the same, however
    /// like their amount is.
    fn usual_and_unusual(&self, rows: Rows) -> [Rows; 2] {
        let is_constant = |it: &&Manner| it.is_precise() && !it.follows_offsets;
        let manners = self.manners(&rows);
        let mut others = manners.iter().filter(is_constant).map(|manner| {
            Rows::from_iter(rows.ones().filter(|&at| self.rows[at].answer.manner() != Some(manner)))
        });
        let is_few = |it: &Rows| (MANY..=rows.count_ones(..) / 20).contains(&it.count_ones(..));
        let unusual = others.find(is_few).unwrap_or_default();
        [rows.difference(&unusual).collect(), unusual]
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
