//! Whether causes that show on the same cases must come of the same code.

use std::collections::BTreeSet;

use crate::catalog::Op;
use crate::triage::cause::Cause;
use crate::triage::rule::{Condition, Feature, tags_of};
use crate::types::tags::Tags;

/// This many unrelated functions that fail on the same cases must share the code that is wrong.
const SHARED_CODE: usize = 3;

/// Whether two causes are of one function, on whichever types.
pub fn is_same_code(a: &Cause, b: &Cause) -> bool {
    a.op().family == b.op().family && specifiers(a) == specifiers(b)
}

/// Whether two causes in other functions may be one. The sides may be `of_one_design`, as two
/// releases are. Two designs each have code of their own for a specifier, and for parsing.
pub fn may_share(a: &Cause, b: &Cause, of_one_design: bool) -> bool {
    (of_one_design || prints(a) == prints(b) && (!prints(a) || specifiers(a) == specifiers(b)))
        // A schedule may search for ages from a date that was drawn for another function.
        && [a.op(), b.op()].iter().all(|op| !(op.is_costly && op.reads_text()))
        && changes(a).iter().any(|it| changes(b).contains(it))
}

/// Whether operations that are wrong on the same cases must share the code that is to blame.
pub fn share_code(ops: impl Iterator<Item = Op> + Clone) -> bool {
    // Where all is one change, there is no other code to blame.
    let has_one_change = ops.clone().all(|op| op.changes.len() == 1)
        && ops.clone().any(|op| Some(op) != ops.clone().next());
    has_one_change || BTreeSet::from_iter(ops.map(|op| &op.family)).len() >= SHARED_CODE
}

/// Those that may be to blame. An empty one stands for any code that is not known to have changed.
pub fn changes(cause: &Cause) -> Vec<&'static str> {
    let known = &cause.op().changes;
    if known.is_empty() { vec![""] } else { known.iter().map(String::as_str).collect() }
}

/// Whether unrelated faults often have its rule, which is then no sign of shared code. Nearly every
/// fault of a zone's arithmetic is near a change, one in a loop needs a list of two items, and
/// `<` for `<=` needs two equal dates.
pub fn is_commonplace(cause: &Cause) -> bool {
    let op = cause.op();
    let switches = || op.params.iter().flat_map(|it| it.switches);
    let is_of_form = |it: &Condition| {
        matches!(it.0, Feature::Measure(_, at) if switches().any(|it| it.position == at))
            || matches!(it.0, Feature::Apart(..))
            || cause.broad.contains(it)
    };
    let is_own_tag =
        |it: &Condition| matches!(it.0, Feature::Tag(tag) if Tags::ANY_OWN.contains(tag));
    let is_in_any_zone = !cause.is_exact && op.takes(|ty| ty.is_zone());
    !cause.conditions.is_empty()
        && (cause.is_common
            || op.is_defined() && cause.conditions.iter().all(is_of_form)
            || is_in_any_zone && cause.conditions.iter().all(is_own_tag))
}

/// Those that its rule names. One that prints has those of its example, which is down to what matters.
pub fn specifiers(cause: &Cause) -> Tags {
    let of_example = || Tags::of(cause.op(), &cause.example.case.args);
    (if prints(cause) { of_example() } else { tags_of(&cause.conditions) }) & Tags::ANY_SPECIFIER
}

fn prints(cause: &Cause) -> bool {
    cause.manner.has_values() && !cause.op().parses()
}
