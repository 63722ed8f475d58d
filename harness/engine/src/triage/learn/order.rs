//! Settles which part a mismatch belongs to, where it fits several.

use super::part::Part;
use super::table::{Row, Table};
use crate::triage::manner::Manner;
use crate::types::tags::Tags;

impl Table {
    /// The narrowest parts first. The rows from `first_new` on are given out among them.
    pub(super) fn in_order(
        &self,
        mut parts: Vec<Part>,
        class: &Manner,
        first_new: usize,
    ) -> Vec<Part> {
        // A part that has nothing but its manners must not take the cases of a rule that has them too.
        let ruleless = parts.iter().filter(|it| it.conditions.is_empty());
        let bare = Vec::from_iter(ruleless.flat_map(|it| it.manners.clone()).flatten());
        parts.sort_by_cached_key(|it| {
            let has_rule = !it.conditions.is_empty();
            let is_rival = has_rule && self.manners(&it.members).iter().any(|it| bare.contains(it));
            (
                it.manners.is_none() && !is_rival,
                !has_rule,
                it.manners.is_none(),
                it.is_stray,
                !it.is_exact(),
            )
        });
        // The search for ends has met new mismatches, and may have widened a rule over some that had none.
        let is_loose = |&at: &usize| {
            at >= first_new
                || parts.iter().any(|it| it.conditions.is_empty() && it.members.contains(at))
        };
        for at in Vec::from_iter(self.of_class(class).ones().filter(is_loose)) {
            let Row { args, answer, .. } = &self.rows[at];
            let tags = Tags::of(self.op, args);
            let fits = |it: &Part| {
                answer.manner().is_some_and(|manner| it.fits(manner, self.op, args, tags))
            };
            if let Some(first) = parts.iter().position(fits) {
                parts
                    .iter_mut()
                    .filter(|it| it.members.contains(at))
                    .for_each(|it| it.members.remove(at));
                parts[first].members.grow_and_insert(at);
            }
        }
        parts.retain(|part| !part.members.is_clear());
        parts
    }
}
