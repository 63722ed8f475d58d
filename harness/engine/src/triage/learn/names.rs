//! One slip may show in months or on weekdays that are not next to each other, as at the end of each
//! quarter. A range cannot say that, so each would be a part of its own.

use super::part::Part;
use super::table::{Rows, Table};
use crate::triage::rule::{Condition, Feature, Measure, Test};

/// Two such ranges may well be two slips.
const FEWEST_RANGES: usize = 3;

impl Table {
    /// Puts one part in place of those that differ only in their months or weekdays, if it is exact.
    pub(super) fn join_by_name(&self, parts: &mut Vec<Part>, rest: &Rows) {
        let is_named =
            |it: &&Feature| matches!(it, Feature::Measure(Measure::Month | Measure::Weekday, _));
        for feature in self.columns.keys().filter(is_named) {
            let is_range =
                |part: &Part| part.is_exact() && part.conditions.iter().any(|it| it.0 == *feature);
            let ranges = Vec::from_iter(parts.iter().filter(|it| is_range(it)));
            if ranges.len() < FEWEST_RANGES {
                continue;
            }
            let members = ranges.iter().fold(Rows::new(), |all, part| &all | &part.members);
            let values = self.columns[feature].iter().filter(|it| members.contains(it.1));
            let among = [Condition(
                feature.clone(),
                Test::Among(values.fold(0, |bits, it| bits | 1 << it.0)),
            )];
            let mut all = Part::of(self, members, &self.meeting(&among, rest));
            if all.is_exact() {
                all.conditions.extend(among);
                all.conditions.sort();
                parts.retain(|it| !is_range(it));
                parts.insert(0, all);
            }
        }
    }
}
