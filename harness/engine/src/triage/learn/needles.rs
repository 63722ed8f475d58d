//! Rules for faults that only a fuzzer meets.
//!
//! They have too few cases for any condition to stand out, and a rule with no conditions would let
//! a ledger excuse the next such fault too. So their rules are the values that they have.

use super::MANY;
use super::part::Part;
use super::table::{Origin, Rows, Table};
use crate::triage::rule::Measure::{Month, Nanosecond, Offset, Whole};
use crate::triage::rule::Test::{AtLeast, AtMost};
use crate::triage::rule::{Condition, Feature};

impl Table {
    /// Whether a fuzzer has shown `part`, and no draw does.
    pub(super) fn is_needle(&self, part: &Part) -> bool {
        let has = |origin| self.count(&part.members, origin) > 0;
        has(Origin::Fuzzed) && !has(Origin::Drawn) && !has(Origin::Plain)
    }

    /// Divides `part` into groups whose values lie so close that no draw of the `rest` is among them.
    pub(super) fn needles(&self, part: &Part, rest: &Rows) -> Vec<Part> {
        let drawn = rest & &self.select(|row| row.origin != Origin::Varied);
        let mut groups: Vec<Rows> = Vec::new();
        for member in part.members.ones() {
            let alone = Rows::from_iter([member]);
            let is_near = |group: &&mut Rows| {
                self.meeting(&self.values(&(&**group | &alone)), &drawn).is_clear()
            };
            match groups.iter_mut().find(is_near) {
                Some(group) => group.grow_and_insert(member),
                None => groups.push(alone),
            }
        }
        // So many are one pattern that no feature shows, such as a remainder.
        if groups.len() > MANY {
            groups = vec![part.members.clone()];
        }
        let needle = |members| {
            let conditions = self.without_idle(self.values(&members), rest);
            let exceptions = self.meeting(&conditions, rest);
            Part { manners: part.manners.clone(), ..Part::new(conditions, members, exceptions) }
        };
        groups.into_iter().map(needle).collect()
    }

    /// The ranges of the members' arguments, and the words and fields that they all have.
    fn values(&self, members: &Rows) -> Vec<Condition> {
        let is_value = |ends: &&[Condition]| match **ends {
            [Condition(Feature::Word(..) | Feature::Measure(Whole | Offset, _), _), ..] => true,
            [Condition(Feature::Measure(field, _), AtLeast(least)), Condition(_, AtMost(most))] => {
                (Month..=Nanosecond).contains(&field) && least == most
            }
            _ => false,
        };
        self.shared(members)
            .chunk_by(|a, b| a.0 == b.0)
            .filter(is_value)
            .flatten()
            .cloned()
            .collect()
    }

    /// Drops each feature without which no more of the `rest` is taken in, the commonest first.
    fn without_idle(&self, conditions: Vec<Condition>, rest: &Rows) -> Vec<Condition> {
        let taken = |conditions: &[Condition]| self.meeting(conditions, rest).count_ones(..);
        let mut features = Vec::from_iter(conditions.chunk_by(|a, b| a.0 == b.0));
        features.sort_by_cached_key(|it| std::cmp::Reverse(taken(it)));
        let (least, mut kept) = (taken(&conditions), conditions.clone());
        for feature in features {
            let others = Vec::from_iter(kept.iter().filter(|it| !feature.contains(it)).cloned());
            if !others.is_empty() && taken(&others) == least {
                kept = others;
            }
        }
        kept
    }
}
