//! When two causes in one operation, that differ in one way, are the same.

use std::collections::BTreeMap;

use super::Cause;
use crate::types::tags::{ANY_SPECIFIER, Tags};

/// More smallest cases than this, that are alike in all else, are taken for one scattered fault.
const MOST_ALIKE: usize = 3;

/// More formats than this, with no specifier in common, show that the format is not the cause.
const MOST_FORMATS: usize = 8;

impl Cause {
    fn absorb(&mut self, other: Cause) {
        if other.size() < self.size() {
            (self.example, self.place) = (other.example, other.place);
        }
        self.extent.merge(&other.extent);
    }
}

/// Adds `cause`, or merges it with the same cause, and gives its position.
pub fn add(cause: Cause, causes: &mut Vec<Cause>) -> usize {
    let same = |other: &Cause| {
        let alike =
            cause.is_named() || cause.has_text() && other.active_parts() == cause.active_parts();
        other.example.case == cause.example.case || other.tags == cause.tags && alike
    };
    match causes.iter().position(same) {
        Some(position) => {
            causes[position].absorb(cause);
            position
        }
        None => {
            causes.push(cause);
            causes.len() - 1
        }
    }
}

/// `causes`, with those that are the same made one.
pub fn distinct(causes: Vec<Cause>) -> Vec<Cause> {
    let mut distinct = Vec::new();
    causes.into_iter().for_each(|cause| _ = add(cause, &mut distinct));
    distinct
}

/// Merges the unnamed causes that look like one fault with many smallest cases:
/// on two arguments at once, or on values scattered through the range.
pub fn merged(causes: Vec<Cause>) -> Vec<Cause> {
    let mut alike: BTreeMap<_, Vec<Cause>> = BTreeMap::new();
    for cause in whatever_the_format(causes) {
        alike.entry((cause.tags, cause.active_parts())).or_default().push(cause);
    }
    for ((_, parts), causes) in &mut alike {
        let on_several = parts.iter().filter(|&&parts| parts != 0).count() > 1;
        if on_several || causes.len() > MOST_ALIKE {
            causes.split_off(1).into_iter().for_each(|other| causes[0].absorb(other));
        }
    }
    alike.into_values().flatten().collect()
}

/// A parse needs several specifiers to succeed, so a fault in any success would seem to have a cause
/// for each format. This makes them one.
fn whatever_the_format(causes: Vec<Cause>) -> Vec<Cause> {
    let count =
        |wanted: &dyn Fn(Tags) -> bool| causes.iter().filter(|cause| wanted(cause.tags)).count();
    let formats = count(&|tags| (tags & ANY_SPECIFIER).count() > 1);
    let is_shared =
        |specifier| 2 * count(&|tags| tags.telling_specifiers().contains(specifier)) > causes.len();
    if formats <= MOST_FORMATS || ANY_SPECIFIER.each().any(is_shared) {
        return causes;
    }
    let one = causes.into_iter().reduce(|mut one, other| {
        one.tags = one.tags & other.tags;
        one.absorb(other);
        one
    });
    one.into_iter().collect()
}
