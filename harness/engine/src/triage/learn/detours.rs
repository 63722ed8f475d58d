//! Tells apart faults in the functions that make an argument. Each may show too seldom to stand out,
//! and they are named by one choice, whose order means nothing.

use std::collections::BTreeSet;

use timeproof_kit::shape::Parameter;

use super::part::Part;
use super::table::{Origin, Table};
use super::{ENOUGH, MANY};
use crate::triage::manner::Manner;
use crate::triage::rule::{Condition, Feature, Measure, Test};
use crate::types::Role;

impl Table {
    /// If no member of `wide` is made in the usual way, takes out each detour that is enough by itself.
    pub(super) fn split_by_detour(&self, wide: &mut Part, class: &Manner) -> Vec<Part> {
        let taken = Vec::from_iter(wide.members.ones().map(|row| self.detours(row)));
        let alone = BTreeSet::from_iter(taken.iter().filter(|it| it.len() == 1).map(|it| it[0]));
        // What shows after many of them is a fault of the function that they all feed.
        let names = alone.iter().map(|&(at, way)| (self.op.params[at].ty.shape.to_string(), way));
        let is_own = taken.iter().any(Vec::is_empty) || BTreeSet::from_iter(names).len() > MANY;
        if is_own || self.count(&wide.members, Origin::Drawn) < ENOUGH {
            return Vec::new();
        }
        let parts = alone.into_iter().map(|(at, way)| {
            let feature = Feature::Measure(Measure::Whole, at);
            let own =
                [Test::AtLeast(way), Test::AtMost(way)].map(|it| Condition(feature.clone(), it));
            let [members, rest] =
                [&wide.members, &self.against(class)].map(|it| self.meeting(&own, it));
            wide.members.difference_with(&members);
            let Part { mut conditions, members, exceptions, .. } = Part::of(self, members, &rest);
            conditions.extend(own);
            conditions.sort();
            Part { conditions, members, exceptions, ..wide.clone() }
        });
        parts.collect()
    }

    /// Each that a row takes: the position of its choice, and the value.
    fn detours(&self, row: usize) -> Vec<(usize, i128)> {
        let (args, params) = (&self.rows[row].args, self.op.params.iter().enumerate());
        let given = params.filter(|(_, it)| it.is_used(args) && !it.is_item());
        let detours = given.filter_map(|(at, it)| match (it.ty.role, args[at].int()?) {
            (Role::Detour, way @ 1..) | (Role::NamesFormat(_), way) => Some((at, way)),
            _ => None,
        });
        detours.collect()
    }
}
