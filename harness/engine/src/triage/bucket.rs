//! Counts mismatches in bounded memory, with the same result in whatever order they come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::Value;

use super::Mismatch;
use super::axis::{Axis, BANDS};
use super::difference::Difference;
use crate::catalog::{Case, Op};
use crate::types::tags::Tags;

/// The cases that a bucket keeps.
const KEPT: usize = 2;
/// The buckets that one way of differing has in one operation. Those with the fewest tags stay, as
/// they point most clearly at a cause.
const MOST_BUCKETS: usize = 48;

/// Where a case stands in a run: which of its operation's sources, and its index there.
pub type Place = (usize, u64);

/// A mismatch that was kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sample {
    /// Where it came from.
    pub place: Place,
    /// The tags of the case as drawn.
    pub tags: Tags,
    /// The case's arguments.
    pub args: Vec<Value>,
    /// The subject's outcome, and the reference's.
    pub outcomes: [Outcome; 2],
}

impl Sample {
    /// The mismatch that it keeps, which is of `op`.
    pub fn mismatch(&self, op: Op) -> Mismatch {
        let [ours, theirs] = self.outcomes.clone();
        Mismatch { case: Case { op, args: self.args.clone() }, ours, theirs }
    }

    fn new(place: Place, tags: Tags, mismatch: Mismatch) -> Sample {
        Sample { place, tags, args: mismatch.case.args, outcomes: [mismatch.ours, mismatch.theirs] }
    }
}

/// What is known of a set of mismatches of one operation without keeping them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Extent {
    /// How many there are.
    pub count: u64,
    /// The tags that all of them have.
    pub tags: Tags,
    /// The least and the greatest value of each argument that is not text.
    pub hull: Vec<Option<(Value, Value)>>,
    /// How many lie in each band of their [`Axis`].
    pub bands: [u64; BANDS],
}

impl Extent {
    /// Takes in one more case.
    pub fn add(&mut self, tags: Tags, args: &[Value]) {
        self.widen(
            1,
            tags,
            args.iter().map(|value| value.text().is_none().then_some((value, value))),
        );
        if let Some((.., band)) = Axis::place(args) {
            self.bands[band] += 1;
        }
    }

    /// Takes in another set.
    pub fn merge(&mut self, other: &Extent) {
        if other.count > 0 {
            let hull =
                other.hull.iter().map(|range| range.as_ref().map(|(least, most)| (least, most)));
            self.widen(other.count, other.tags, hull);
            self.bands.iter_mut().zip(other.bands).for_each(|(own, other)| *own += other);
        }
    }

    fn widen<'a>(
        &mut self,
        count: u64,
        tags: Tags,
        hull: impl Iterator<Item = Option<(&'a Value, &'a Value)>>,
    ) {
        if self.count == 0 {
            let hull = hull
                .map(|range| range.map(|(least, most)| (least.clone(), most.clone())))
                .collect();
            *self = Extent { count, tags, hull, bands: [0; BANDS] };
            return;
        }
        self.count += count;
        self.tags = self.tags & tags;
        for (own, other) in self.hull.iter_mut().zip(hull) {
            if let (Some(own), Some((least, most))) = (own, other) {
                *own = (least.min(&own.0).clone(), most.max(&own.1).clone());
            }
        }
    }
}

/// Mismatches that have one way of differing and the same tags.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bucket {
    /// All of them.
    pub extent: Extent,
    /// The first few.
    pub samples: Vec<Sample>,
}

impl Bucket {
    /// Counts a mismatch, and keeps it if it is among the first.
    pub fn add(
        &mut self,
        place: Place,
        tags: Tags,
        args: &[Value],
        keep: impl FnOnce() -> Mismatch,
    ) {
        self.extent.add(tags, args);
        self.offer(place, || Sample::new(place, tags, keep()));
    }

    /// Takes in another shard's mismatches.
    pub fn merge(&mut self, other: Bucket) {
        self.extent.merge(&other.extent);
        for sample in other.samples {
            self.offer(sample.place, || sample);
        }
    }

    fn offer(&mut self, place: Place, keep: impl FnOnce() -> Sample) {
        let rank = self.samples.partition_point(|sample| sample.place < place);
        if rank < KEPT {
            self.samples.insert(rank, keep());
            self.samples.truncate(KEPT);
        }
    }
}

/// The mismatches of one operation that have one way of differing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Group {
    /// By their tags, fewest first.
    #[serde(with = "pairs")]
    pub buckets: BTreeMap<(u32, Tags), Bucket>,
    /// Those whose tags have no bucket.
    pub overflow: Extent,
    /// Each mismatch that lacks a tag which all before it have. However many buckets a wide fault
    /// fills, a fault without its tag is among these.
    pub outliers: Vec<Sample>,
}

impl Group {
    /// Counts a mismatch. `keep` is called only if it must be kept.
    pub fn add(&mut self, place: Place, tags: Tags, args: &[Value], keep: impl Fn() -> Mismatch) {
        self.offer_outlier(place, tags, || Sample::new(place, tags, keep()));
        let key = (tags.count(), tags);
        let full = self.buckets.len() >= MOST_BUCKETS;
        if full && self.buckets.last_key_value().is_some_and(|(last, _)| key > *last) {
            return self.overflow.add(tags, args);
        }
        self.buckets.entry(key).or_default().add(place, tags, args, keep);
        self.evict();
    }

    /// Takes in another shard's mismatches. A bucket or an outlier of the whole is one of each part
    /// that has it, so the result is what one pass over all of them gives.
    pub fn merge(&mut self, other: Group) {
        for sample in other.outliers {
            self.offer_outlier(sample.place, sample.tags, || sample);
        }
        self.overflow.merge(&other.overflow);
        for (key, bucket) in other.buckets {
            self.buckets.entry(key).or_default().merge(bucket);
        }
        self.evict();
    }

    fn offer_outlier(&mut self, place: Place, tags: Tags, keep: impl FnOnce() -> Sample) {
        let rank = self.outliers.partition_point(|sample| sample.place < place);
        let common = self.outliers[..rank].iter().map(|sample| sample.tags).reduce(|a, b| a & b);
        if common.is_none_or(|common| !tags.contains(common)) {
            self.outliers.insert(rank, keep());
            let mut common = None;
            self.outliers.retain(|sample| {
                let before =
                    common.replace(common.map_or(sample.tags, |common| common & sample.tags));
                before != common
            });
        }
    }

    fn evict(&mut self) {
        while self.buckets.len() > MOST_BUCKETS
            && let Some((_, evicted)) = self.buckets.pop_last()
        {
            self.overflow.merge(&evicted.extent);
        }
    }
}

/// The new mismatches of one operation against one reference.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Buckets {
    /// By their way of differing.
    #[serde(with = "pairs")]
    pub groups: BTreeMap<Difference, Group>,
    /// Those that a tag of the run's own explains, by that tag and their kinds.
    #[serde(with = "pairs")]
    pub explained: BTreeMap<(Tags, (Kind, Kind)), Bucket>,
}

impl Buckets {
    /// Takes in another shard's mismatches.
    pub fn merge(&mut self, other: Buckets) {
        for (difference, group) in other.groups {
            self.groups.entry(difference).or_default().merge(group);
        }
        for (key, bucket) in other.explained {
            self.explained.entry(key).or_default().merge(bucket);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Batch, Signature};
    use crate::source::Source;
    use crate::source::seeded::Seed;
    use crate::types::tags::LEAP_SECOND;
    use crate::types::{Param, STAMP, STAMP_FORMAT};

    fn group_of(batch: &Batch, positions: impl Iterator<Item = usize>) -> Group {
        let mut group = Group::default();
        for position in positions {
            let (args, outcome) = (batch.args(position), Outcome::new(Kind::Ok, ""));
            let keep = || Mismatch {
                case: batch.case(position),
                ours: outcome.clone(),
                theirs: outcome.clone(),
            };
            group.add((0, position as u64), Tags::of(batch.op, args), args, keep);
        }
        group
    }

    fn draws() -> Batch {
        let params = [Param::new("format", STAMP_FORMAT), Param::new("stamp", STAMP)];
        let op = Signature::new("toy.print", params).leak();
        let mut batch = Batch::new(op);
        Source::Draws(Seed::DEFAULT).fill(op, 0..20_000, &mut batch);
        batch
    }

    #[test]
    fn the_order_of_arrival_does_not_matter_even_past_the_cap() {
        let batch = draws();
        let (forward, backward) =
            (group_of(&batch, 0..batch.len()), group_of(&batch, (0..batch.len()).rev()));
        assert_eq!(format!("{forward:?}"), format!("{backward:?}"));
        let kept: u64 = forward.buckets.values().map(|bucket| bucket.extent.count).sum();
        assert_eq!((forward.buckets.len(), kept + forward.overflow.count), (MOST_BUCKETS, 20_000));
    }

    #[test]
    fn parts_merge_into_the_whole_even_past_the_cap() {
        let (batch, mut merged) = (draws(), Group::default());
        for part in [2, 0, 1] {
            merged.merge(group_of(&batch, (part..batch.len()).step_by(3)));
        }
        assert_eq!(format!("{merged:?}"), format!("{:?}", group_of(&batch, 0..batch.len())));
    }

    #[test]
    fn one_case_without_a_wide_faults_tag_is_kept() {
        let batch = draws();
        let tags = |position| Tags::of(batch.op, batch.args(position));
        let narrow = (10_000..)
            .find(|&position| !tags(position).contains(LEAP_SECOND) && tags(position).count() > 12)
            .unwrap();
        let group = group_of(
            &batch,
            (0..batch.len())
                .filter(|&position| position == narrow || tags(position).contains(LEAP_SECOND)),
        );
        assert!(group.outliers.iter().any(|sample| sample.place == (0, narrow as u64)));
    }
}
