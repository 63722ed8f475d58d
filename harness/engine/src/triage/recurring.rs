//! Which amounts recur in one operation's mismatches, and so belong to a slip of their own.
//!
//! A slip that follows its arguments has a new amount in nearly every case, and `more` or `less` says
//! all there is. One that is always off by 14 days must not pass for one that is off by 45.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::learn::MANY;
use super::manner::{Manner, magnitude, size};

/// Among many amounts, one stands out if it has this many times the cases of the others.
const STANDING_OUT: u64 = 10;
/// An amount follows the offsets if they account for this many cases of it for each other one.
const EXPLAINED_FOR_EACH: u64 = 4;

/// The count and the unit of an amount.
type Size = (u128, String);

/// What the mismatches of one operation say of their amounts.
#[derive(Clone, Default)]
pub struct Recurring {
    /// The odd amounts that recur.
    odd: BTreeSet<Manner>,
    /// For each amount, its cases that offsets do not account for, and those that they do.
    cases: BTreeMap<Size, [u64; 2]>,
}

impl Recurring {
    /// From the manners of some mismatches, each with a count.
    pub fn of<'a>(seen: impl Iterator<Item = (&'a Manner, u64)>) -> Recurring {
        let mut cases: BTreeMap<_, [u64; 2]> = BTreeMap::new();
        let mut sorts: BTreeMap<Manner, BTreeMap<&Manner, u64>> = BTreeMap::new();
        for (manner, count) in seen {
            if let Some(size) = size_of(manner) {
                cases.entry(size).or_default()[usize::from(manner.follows_offsets)] += count;
            }
            if !manner.exact.is_empty() && !manner.follows_offsets {
                *sorts.entry(manner.rough()).or_default().entry(manner).or_default() += count;
            }
        }
        let odd = sorts.into_values().flat_map(|amounts| {
            let mut counts = Vec::from_iter(amounts.values().copied());
            counts.sort_unstable();
            let are_few = counts.len() < MANY && counts.last() >= Some(&(MANY as u64));
            let least = if are_few { 0 } else { STANDING_OUT * counts[counts.len() / 2] };
            let common = amounts.into_iter().filter(|it| it.1 >= least).map(|it| it.0.clone());
            Some(Vec::from_iter(common)).filter(|it| it.len() < MANY).unwrap_or_default()
        });
        Recurring { odd: odd.collect(), cases }
    }

    /// Whether far more cases have this amount than the third commonest, or than those of a like
    /// magnitude. A slip that follows its arguments has common amounts too, but they fall off by degrees.
    pub fn stands_out(&self, size: (u128, &str)) -> bool {
        let mut all = Vec::from_iter(self.cases.values().map(|it| Reverse(it[0])));
        all.sort_unstable();
        let alike = self.cases.iter().map(|((count, unit), [others, explained])| {
            let ratio = magnitude((*count, unit)) / magnitude(size);
            match ratio.max(ratio.recip()) {
                1.0 => 0,
                // The nearest may be its own sums with another slip.
                ..1.25 => (others + explained) / 4,
                ..=3.0 => others + explained,
                _ => 0,
            }
        });
        let rivals = all.get(2).map_or(0, |it| it.0).min(alike.sum()).max(1);
        self.cases.get(&(size.0, size.1.into())).is_some_and(|it| it[0] >= STANDING_OUT * rivals)
    }

    /// A manner with its exact amount if that recurs, and otherwise with only its sort.
    pub fn settle(&self, manner: &Manner) -> Manner {
        let cases = size_of(manner).and_then(|size| self.cases.get(&size));
        let [others, explained] = cases.copied().unwrap_or_default();
        // A slip of one hour happens to equal a clock change, but also shows far from any.
        let is_constant = explained == 0 || others * EXPLAINED_FOR_EACH > explained;
        if self.odd.contains(manner) && is_constant
            || manner.follows_offsets && is_constant && others >= MANY as u64
        {
            return manner.spelled_out();
        }
        let follows_offsets = manner.follows_offsets || !is_constant;
        Manner { follows_offsets, ..manner.rough() }
    }
}

fn size_of(manner: &Manner) -> Option<Size> {
    size(&manner.exact).or(size(&manner.by)).map(|(count, unit)| (count, unit.into()))
}
