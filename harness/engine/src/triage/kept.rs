//! Notes the mismatches of a run in bounded memory, with the same result in whatever order they
//! come. A case depends on its place alone, so one bit is enough to draw it again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use timeproof_kit::outcome::Outcome;
use timeproof_kit::value::Value;

use super::Mismatch;
use super::manner::Manner;
use super::recurring::Recurring;
use crate::types::tags::Tags;

/// The manners that one operation may have. Further ones lose their detail.
const MOST_MANNERS: usize = 256;
/// The exact amounts of one sort that are kept apart: the shortest.
const MOST_AMOUNTS: usize = 32;
/// The mismatches of one manner beyond these blocks are only counted.
const MOST_BLOCKS: usize = 4096;
const BLOCK: u64 = 512;

type Bits = [u64; BLOCK as usize / 64];

/// Where a case stands in a run: which of its operation's sources, and its index there.
pub type Place = (usize, u64);

/// A number of cases, and the first of them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Counted {
    /// How many there are.
    pub count: u64,
    /// The first one's place, arguments and outcomes.
    pub first: Option<(Place, Vec<Value>, [Outcome; 2])>,
}

impl Counted {
    /// Counts a case. `keep` is called only if it is the first.
    pub fn add(&mut self, place: Place, keep: impl FnOnce() -> Mismatch) {
        self.count += 1;
        if self.first.as_ref().is_none_or(|(first, ..)| place < *first) {
            let Mismatch { case, ours, theirs } = keep();
            self.first = Some((place, case.args, [ours, theirs]));
        }
    }

    /// Takes in another shard's cases.
    pub fn merge(&mut self, other: Counted) {
        self.count += other.count;
        self.first = self.first.take().into_iter().chain(other.first).min();
    }
}

/// The mismatches of one manner.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Group {
    /// All of them.
    pub all: Counted,
    /// A bit for each, by the place at which its block begins.
    #[serde(with = "pairs")]
    blocks: BTreeMap<Place, Bits>,
    /// Each that lacks a tag which all before it have. However many blocks a wide fault fills, a
    /// fault without its tag is among these.
    outliers: Vec<(Place, Tags)>,
}

impl Group {
    /// The places that it has kept, in order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let in_blocks = self.blocks.iter().flat_map(|(&(source, start), &bits)| {
            let marked =
                (0..BLOCK).filter(move |bit| bits[*bit as usize / 64] >> (bit % 64) & 1 == 1);
            marked.map(move |bit| (source, start + bit))
        });
        let outliers = self.outliers.iter().map(|(place, _)| *place);
        in_blocks.chain(outliers.filter(|&place| !self.blocks.contains_key(&block_of(place))))
    }

    fn merge(&mut self, other: Group) {
        self.all.merge(other.all);
        other.blocks.into_iter().for_each(|(block, bits)| self.mark(block, bits));
        other.outliers.into_iter().for_each(|(place, tags)| self.offer_outlier(place, tags));
    }

    fn mark(&mut self, block: Place, bits: Bits) {
        let own = self.blocks.entry(block).or_default();
        own.iter_mut().zip(bits).for_each(|(own, bits)| *own |= bits);
        if self.blocks.len() > MOST_BLOCKS {
            self.blocks.pop_last();
        }
    }

    fn offer_outlier(&mut self, place: Place, tags: Tags) {
        let rank = self.outliers.partition_point(|(other, _)| *other < place);
        self.outliers.insert(rank, (place, tags));
        let mut common = None;
        self.outliers.retain(|&(_, tags)| {
            common.replace(common.map_or(tags, |common| common & tags)) != common
        });
    }
}

fn block_of((source, index): Place) -> Place {
    (source, index - index % BLOCK)
}

/// Mismatches by their manner.
pub type Groups = BTreeMap<Manner, Group>;

/// The new mismatches of one operation against one reference.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Kept {
    #[serde(with = "pairs")]
    rough: Groups,
    /// Those whose manners keep an exact amount beside its sort.
    #[serde(with = "pairs")]
    exact: Groups,
}

impl Kept {
    /// Notes a mismatch.
    pub fn add(
        &mut self,
        manner: Manner,
        place: Place,
        tags: Tags,
        keep: impl FnOnce() -> Mismatch,
    ) {
        self.change(manner, |group| {
            group.all.add(place, keep);
            let mut bits = Bits::default();
            bits[(place.1 % BLOCK / 64) as usize] = 1 << (place.1 % 64);
            group.mark(block_of(place), bits);
            group.offer_outlier(place, tags);
        });
    }

    /// Takes in another shard's mismatches.
    pub fn merge(&mut self, other: Kept) {
        for (manner, group) in other.rough.into_iter().chain(other.exact) {
            self.change(manner, |own| own.merge(group));
        }
    }

    /// Each manner, with the number of its mismatches.
    pub fn counts(&self) -> impl Iterator<Item = (&Manner, u64)> {
        self.rough.iter().chain(&self.exact).map(|(manner, group)| (manner, group.all.count))
    }

    /// Its mismatches, by exact amounts only where those are `recurring`.
    pub fn groups(&self, recurring: &Recurring) -> Groups {
        let mut groups = self.rough.clone();
        for (manner, group) in &self.exact {
            groups.entry(recurring.settle(manner)).or_default().merge(group.clone());
        }
        groups
    }

    /// It is always the last manner in some order that loses detail, so their order of arrival does
    /// not matter.
    fn change(&mut self, manner: Manner, change: impl FnOnce(&mut Group)) {
        if manner.exact.is_empty() {
            change(self.rough.entry(manner).or_default());
        } else if let Some(group) = self.exact.get_mut(&manner) {
            change(group);
        } else {
            let rough = manner.rough();
            let alike = self.exact.range(&rough..).map(|it| it.0);
            let alike = alike.take_while(|it| (&it.by, &it.what) == (&rough.by, &rough.what));
            let is_full = alike.clone().count() >= MOST_AMOUNTS;
            let longest = alike.chain([&manner]).max_by_key(|it| (it.exact.len(), &it.exact));
            match longest.filter(|_| is_full) {
                None => change(self.exact.entry(manner).or_default()),
                Some(longest) if *longest == manner => change(self.rough.entry(rough).or_default()),
                Some(longest) => {
                    let group = self.exact.remove(&longest.clone()).unwrap_or_default();
                    self.rough.entry(rough).or_default().merge(group);
                    change(self.exact.entry(manner).or_default());
                }
            }
        }
        while self.rough.len() > MOST_MANNERS
            && let Some((mut manner, group)) = self.rough.pop_last()
        {
            if manner.by.is_empty() { &mut manner.what } else { &mut manner.by }.clear();
            self.rough.entry(manner).or_default().merge(group);
        }
    }
}

/// A map stored as a list of pairs, since JSON's keys are strings and these are not.
mod pairs {
    use super::*;

    pub fn serialize<S: serde::Serializer>(
        map: &BTreeMap<impl Serialize, impl Serialize>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map)
    }

    pub fn deserialize<'a, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
    where
        D: serde::Deserializer<'a>,
        K: Deserialize<'a> + Ord,
        V: Deserialize<'a>,
    {
        Vec::<(K, V)>::deserialize(deserializer).map(BTreeMap::from_iter)
    }
}
