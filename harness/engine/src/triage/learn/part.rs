//! Mismatches that have one cause, as far as a table shows.

use std::collections::BTreeSet;

use timeproof_kit::value::Value;

use super::table::{Rows, Table};
use crate::catalog::Op;
use crate::triage::manner::Manner;
use crate::triage::rule::{Condition, Feature, Measure, holds, tags_of};
use crate::types::tags::Tags;

/// A rule, with the rows that it was learned from.
#[derive(Clone)]
pub struct Part {
    /// What all its members meet.
    pub conditions: Vec<Condition>,
    /// Their manners, if only that tells them from a wider part.
    pub manners: Option<Vec<Manner>>,
    /// Whether they are put down to a flaw in their text, whatever their manner.
    pub is_stray: bool,
    /// Whether they need more than their text, if only that tells them from another part.
    pub needs_context: Option<bool>,
    /// Their rows.
    pub members: Rows,
    /// The agreeing rows that meet the conditions too.
    pub exceptions: Rows,
}

impl Part {
    pub(super) fn new(conditions: Vec<Condition>, members: Rows, exceptions: Rows) -> Part {
        Part {
            conditions,
            manners: None,
            is_stray: false,
            needs_context: None,
            members,
            exceptions,
        }
    }

    /// The part that best tells `members` from the `rest`.
    pub(super) fn of(table: &Table, members: Rows, rest: &Rows) -> Part {
        let conditions = table.describe(&members, rest);
        let exceptions = table.meeting(&conditions, rest);
        Part::new(conditions, members, exceptions)
    }

    /// Whether nearly every case that meets its conditions differs.
    pub fn is_exact(&self) -> bool {
        self.exceptions.count_ones(..) * 20 <= self.members.count_ones(..)
    }

    /// Whether a mismatch of its class that differs in this manner may be one of its own.
    pub fn takes(&self, manner: &Manner) -> bool {
        self.manners.as_ref().is_none_or(|manners| manners.contains(manner))
    }

    /// Whether it is so for this case too.
    pub fn fits(&self, manner: &Manner, op: Op, args: &[Value], tags: Tags) -> bool {
        self.takes(manner) && holds(&self.conditions, op, args, tags)
    }

    /// Whether it is exact, and short enough to be a cause. Ranges of two arguments are more often a
    /// corner of some limit on their sum.
    pub(super) fn is_sharp(&self) -> bool {
        let ranged = self.conditions.iter().filter_map(|it| match it.0 {
            Feature::Measure(Measure::Whole | Measure::Size | Measure::Utc, at)
            | Feature::Apart(at, _) => Some(at),
            _ => None,
        });
        self.is_exact() && self.conditions.len() <= 3 && BTreeSet::from_iter(ranged).len() <= 1
    }

    /// Whether it is about one zone, or one specifier with one flag.
    pub(super) fn is_about_one_name(&self, op: Op) -> bool {
        self.conditions
            .iter()
            .any(|it| matches!(it.0, Feature::Word(at, _) if !op.params[at].ty.is_read()))
    }

    /// One part in place of two, unless that would take in many more of the cases that agree.
    pub(super) fn joined(&self, other: &Part, table: &Table, rest: &Rows) -> Option<Part> {
        // A part with no conditions holds all others, and would hide a sharp one.
        let hides = |wide: &Part, narrow: &Part| wide.conditions.is_empty() && narrow.is_sharp();
        // Each specifier has code of its own.
        let specifiers = |part: &Part| tags_of(&part.conditions) & Tags::ANY_SPECIFIER;
        if hides(self, other) || hides(other, self) || specifiers(self) != specifiers(other) {
            return None;
        }
        let both = Part::of(table, &self.members | &other.members, rest);
        let before = &self.exceptions | &other.exceptions;
        let allowed =
            before.count_ones(..) / if self.is_sharp() || other.is_sharp() { 4 } else { 1 };
        (both.exceptions.difference_count(&before) <= allowed + 1).then_some(both)
    }
}
