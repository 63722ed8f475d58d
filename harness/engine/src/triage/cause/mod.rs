//! Finds what the mismatches of one operation turn on.

mod merge;
pub mod plain;
mod text;

use anyhow::Result;

use self::merge::{add, distinct, merged};
pub use self::plain::Plain;
use super::axis::Axis;
use super::bucket::{Buckets, Extent, Group, Place, Sample};
use super::difference::Difference;
use super::shrink::{Shrinker, neutral_cases};
use super::{Mismatch, symptom};
use crate::catalog::{Case, Op};
use crate::shrink::{self, active_parts};
use crate::types::tags::{ANY_SPECIFIER, MAGNITUDES, TRANSITIONS, Tags};

/// The answers that one way of differing in one operation may use to find its causes, and then
/// each cause to polish its example.
pub const BUDGET: u64 = 30_000;

/// One reason why an operation differs.
#[derive(Clone, Debug)]
pub struct Cause {
    /// The smallest case found.
    pub example: Mismatch,
    /// Where the case stands that it was shrunk from.
    pub place: Place,
    /// The tags without which the mismatch goes away.
    pub tags: Tags,
    /// The mismatches that are put down to it.
    pub extent: Extent,
    /// Whether it is a golden case, which cannot be shrunk and so keeps tags that mean nothing.
    pub is_golden: bool,
    /// Whether the two libraries are of different dialects, and so differ by design.
    pub is_across_dialects: bool,
    /// What its example is there to try, if that is a plain case and not a drawn one.
    pub plain: Option<Plain>,
}

impl Cause {
    fn new(example: Mismatch, place: Place, tags: Tags) -> Cause {
        let extent = Extent::default();
        Cause {
            example,
            place,
            tags,
            extent,
            is_golden: false,
            is_across_dialects: false,
            plain: None,
        }
    }

    /// How its outcomes differ.
    pub fn difference(&self) -> Difference {
        Difference::between(self.example.ours.as_ref(), self.example.theirs.as_ref())
    }

    /// How far its example is from the simplest case.
    pub fn size(&self) -> impl Ord + use<> {
        shrink::size(self.example.case.op.params, &self.example.case.args)
    }

    /// For each argument, the parts of it that shrinking could not make simplest.
    pub fn active_parts(&self) -> Vec<u8> {
        let Case { op, args } = &self.example.case;
        op.params.iter().zip(args).map(|(param, value)| active_parts(param.ty, value)).collect()
    }

    /// Whether a tag names it, beyond saying that some value is large or small.
    pub fn is_named(&self) -> bool {
        self.tags.without(MAGNITUDES) != Tags::NONE
    }

    /// Whether it shows on the plainest case, and so hides any other that differs in the same way.
    pub fn is_everywhere(&self) -> bool {
        if self.has_text() {
            return self.plain.is_some() && ANY_SPECIFIER.contains(self.tags);
        }
        self.tags == Tags::NONE && self.active_parts().iter().all(|&parts| parts == 0)
    }

    /// Whether it is of an operation on text, where one fault has many smallest cases.
    pub fn has_text(&self) -> bool {
        symptom::has_text(self.example.case.op)
    }
}

/// The causes of the mismatches in `buckets`. Their counts add up to the number of mismatches.
/// With no `budget`, no subject is asked and nothing is shrunk.
pub fn causes(
    op: Op,
    buckets: &Buckets,
    shrinker: &mut Shrinker,
    budget: u64,
) -> Result<Vec<Cause>> {
    let mut all = Vec::new();
    for (&(tags, _), bucket) in &buckets.explained {
        let first = &bucket.samples[0];
        all.push(Cause {
            extent: bucket.extent.clone(),
            ..Cause::new(first.mismatch(op), first.place, tags)
        });
    }
    if !buckets.groups.is_empty() && shrinker.goes_by_symptom(op) {
        all.extend(text::causes(op, buckets.groups.values(), shrinker, budget)?);
    } else {
        all.extend(by_tags(op, buckets, shrinker, budget)?);
    }
    let is_across_dialects = shrinker.judge().is_across_dialects();
    all.iter_mut().for_each(|cause| cause.is_across_dialects = is_across_dialects);
    Ok(all)
}

/// The causes of each way of differing, told apart by their tags.
fn by_tags(op: Op, buckets: &Buckets, shrinker: &mut Shrinker, budget: u64) -> Result<Vec<Cause>> {
    let mut all = Vec::new();
    for group in buckets.groups.values() {
        // A text has many more candidates than a date, and its faults show in many more buckets.
        let is_text = group.outliers[0].args.iter().any(|value| value.text().is_some());
        shrinker.budget = if is_text { budget } else { 3 * budget };
        let mut causes = causes_in(op, group, shrinker)?;
        // Twice, since a tag that the first round shows to be needless no longer bars the way.
        for _ in 0..2 {
            let tagged: Vec<_> =
                causes.iter().map(|cause| cause.tags).filter(|&tags| tags != Tags::NONE).collect();
            for cause in &mut causes {
                shrinker.budget = budget / 4;
                (cause.example, cause.tags) =
                    polish(cause.example.clone(), cause.tags, &tagged, shrinker)?;
            }
            causes = distinct(causes);
        }
        causes = merged(causes);
        for cause in &mut causes {
            shrinker.budget = budget / 4;
            shrinker.widen(&cause.example, &mut cause.extent.hull)?;
        }
        all.extend(causes);
    }
    Ok(all)
}

/// The cause of one mismatch, with an example as small as can be found.
pub fn cause_of(mismatch: Mismatch, shrinker: &mut Shrinker) -> Result<(Mismatch, Tags)> {
    let (small, tags) = isolate(mismatch, shrinker)?;
    polish(small, tags, &[], shrinker)
}

fn causes_in(op: Op, group: &Group, shrinker: &mut Shrinker) -> Result<Vec<Cause>> {
    let mut causes: Vec<Cause> = Vec::new();
    distribute(group, &mut causes, |sample, causes| {
        // Where a named cause is present, it would hide any other.
        let present = |cause: &Cause| {
            (cause.is_named() || cause.is_everywhere()) && sample.tags.contains(cause.tags)
        };
        if let Some(position) = causes.iter().position(present) {
            return Ok(position);
        }
        if shrinker.budget == 0 && !causes.is_empty() {
            return Ok(causes
                .iter()
                .position(|cause| sample.tags.contains(cause.tags))
                .unwrap_or(0));
        }
        let (example, tags) = isolate(sample.mismatch(op), shrinker)?;
        Ok(add(Cause::new(example, sample.place, tags), causes))
    })?;
    causes.retain(|cause| cause.extent.count > 0);
    Ok(causes)
}

/// Puts the mismatches of `group` down to `causes`. `cause_for` finds or adds a sample's cause.
fn distribute(
    group: &Group,
    causes: &mut Vec<Cause>,
    mut cause_for: impl FnMut(&Sample, &mut Vec<Cause>) -> Result<usize>,
) -> Result<()> {
    let before: Vec<_> = causes.iter().map(|cause| cause.extent.count).collect();
    // The outliers go first, while there is surely budget for them.
    let mut strays = Vec::new();
    for sample in &group.outliers {
        let position = cause_for(sample, causes)?;
        if !group.buckets.contains_key(&(sample.tags.count(), sample.tags)) {
            strays.push((sample, position));
        }
    }
    for bucket in group.buckets.values() {
        let samples = bucket.samples.iter().map(|sample| Ok((sample, cause_for(sample, causes)?)));
        let samples = samples.collect::<Result<Vec<_>>>()?;
        share(&bucket.extent, samples[0].1, &samples, causes);
    }
    let gained =
        |position: usize| causes[position].extent.count - before.get(position).unwrap_or(&0);
    let widest = (0..causes.len()).max_by_key(|&position| gained(position)).unwrap_or(0);
    // The overflow may hold any fault, so its tags and values must not widen what is known of one.
    let Extent { count, bands, .. } = group.overflow;
    let overflow = Extent { count, bands, ..causes[widest].extent.clone() };
    share(&overflow, widest, &strays, causes);
    Ok(())
}

/// Puts the mismatches of `extent` down to the cause at `main`, but for the `samples` that have
/// another.
fn share(extent: &Extent, main: usize, samples: &[(&Sample, usize)], causes: &mut [Cause]) {
    let mut rest = extent.clone();
    for (sample, position) in samples.iter().filter(|(_, position)| *position != main) {
        causes[*position].extent.add(sample.tags, &sample.args);
        rest.count -= 1;
        if let Some((.., band)) = Axis::place(&sample.args) {
            rest.bands[band] -= 1;
        }
    }
    causes[main].extent.merge(&rest);
}

/// Shrinks without gaining a tag, so as not to slip into another fault.
fn isolate(mismatch: Mismatch, shrinker: &mut Shrinker) -> Result<(Mismatch, Tags)> {
    let small = shrinker.shrink(mismatch, |from, to| from.contains(to))?;
    let tags = needed_tags(&small, shrinker)?;
    Ok((small, tags))
}

/// Shrinks again, now free to gain tags on the way to an exact threshold, but not those of
/// `others`.
fn polish(
    example: Mismatch,
    tags: Tags,
    others: &[Tags],
    shrinker: &mut Shrinker,
) -> Result<(Mismatch, Tags)> {
    let strays = |to: Tags| others.iter().any(|&other| to.contains(other) && !tags.contains(other));
    let small = shrinker.shrink(example, |_, to| !strays(to))?;
    let needed = needed_tags(&small, shrinker)?;
    Ok((small, tags & needed))
}

/// The tags of `small` that no neutral change takes away without also taking the mismatch away.
fn needed_tags(small: &Mismatch, shrinker: &mut Shrinker) -> Result<Tags> {
    let Case { op, args } = &small.case;
    let variants = neutral_cases(op, args).into_iter();
    let differing = shrinker.still_differing(small, variants.enumerate(), usize::MAX)?;
    let tags = differing
        .iter()
        .fold(Tags::of(op, args), |tags, (_, other)| tags & Tags::of(op, &other.case.args));
    // A transition cannot be moved, so the date on which it falls would always seem to be needed.
    Ok(if tags & TRANSITIONS == Tags::NONE { tags } else { tags & TRANSITIONS })
}
