//! A cause in words that are the same for any operation.

use std::collections::BTreeSet;

use timeproof_kit::outcome::{INPUT_OUT_OF_RANGE, Kind};

use crate::catalog::Op;
use crate::triage::cause::Cause;
use crate::triage::manner::Manner;
use crate::triage::rule::{Condition, Feature};
use crate::types::tags::{OwnTag, Tags};

/// In words. Rust's own messages are shorter, without their values.
const LONG_MESSAGE: usize = 8;

/// Conditions as text.
pub type When = BTreeSet<String>;

/// The class of a cause, as it would be in any operation.
pub fn how(cause: &Cause) -> String {
    let (op, Manner { kinds: (ours, theirs), what, by, .. }) =
        (cause.op(), cause.manner.class(cause.op()));
    if cause.example.ours.as_ref().is_overflow() {
        return what.split(" / ").take(1).collect();
    }
    // `x + y` panics where `x.checked_add(y)` gives `None`, and each in words of its own.
    let is_bug = !op.rules.refuses_by_panic(op);
    let refusal = |kind| if kind == Kind::Panic && !is_bug { Kind::Rejected } else { kind };
    let is_worded = op.reads_text() || is_bug && ours == Kind::Panic || what == INPUT_OUT_OF_RANGE;
    let what = if is_worded || is_worded_refusal(cause) { what + &by } else { String::new() };
    format!("{:?} {:?} {what}", refusal(ours), refusal(theirs))
}

/// A broad condition says only where an operation has no answer to be wrong about.
pub fn when(cause: &Cause) -> When {
    let telling = cause.conditions.iter().filter(|it| !cause.broad.contains(it));
    let conditions = telling.map(|condition| unnamed(cause.op(), condition));
    conditions.chain(own_manner(cause)).chain(own_context(cause)).collect()
}

/// The same, less the conditions of a cause that goes by its message.
pub fn why(cause: &Cause) -> When {
    if is_by_message(cause) { own_context(cause).collect() } else { when(cause) }
}

/// The text from which the finding that `lead` leads has its id. Unless it is to be `exact`, it
/// leaves out what another seed may change: the ends of ranges, and which of a family leads.
pub fn identity(lead: &Cause, own_tags: &[OwnTag], exact: bool) -> String {
    let op = lead.op();
    let conditions = lead.conditions.iter().filter(|_| exact || !is_by_message(lead));
    let when = conditions.map(|condition| match condition.0 {
        Feature::Tag(tag) => tag.names(own_tags).concat(),
        _ if exact => unnamed(op, condition),
        _ => unnamed(op, condition).split('=').take(1).collect(),
    });
    let when = when.chain(own_manner(lead)).chain(own_context(lead)).collect::<Vec<_>>().join(" ");
    match exact {
        _ if lead.manner.explained != Tags::NONE && !exact => when,
        false if lead.is_stray => format!("{:?} {when}", lead.manner.kinds),
        false => format!("{} {} {when}", op.family, how(lead)),
        true => format!("{} {:?} {} {when}", op.name, lead.manner.kinds, lead.manner.class(op)),
    }
}

/// Whether its message says why it differs, and its conditions only how often. That is so where a
/// parser refuses, and one function is unlikely to overflow in the same way in two places. A
/// panic with a long message has been written for one place.
fn is_by_message(cause: &Cause) -> bool {
    let is_refusal = cause.op().reads_text() && !cause.manner.has_values();
    is_refusal && (cause.manner.is_telling(cause.op()) || !cause.is_exact) && !cause.is_stray
        || cause.example.ours.as_ref().is_overflow()
        || cause.manner.kinds.0 == Kind::Panic && has_long_message(cause)
        || is_worded_refusal(cause)
}

/// Whether it is a refusal with no exact rule, of which a long message is the best description.
fn is_worded_refusal(cause: &Cause) -> bool {
    let (ours, theirs) = cause.manner.kinds;
    ours != theirs
        && ours.max(theirs) == Kind::Rejected
        && !cause.is_exact
        && has_long_message(cause)
}

pub fn has_long_message(cause: &Cause) -> bool {
    cause.manner.what.split(' ').count() >= LONG_MESSAGE
}

/// What stands for the condition that no feature shows.
fn own_manner(cause: &Cause) -> Option<String> {
    cause.is_by_manner.then(|| cause.differs.join(" "))
}

/// The same, for a cause that needs more than its text.
fn own_context(cause: &Cause) -> impl Iterator<Item = String> {
    cause.needs_context.then(|| "context".into()).into_iter()
}

/// A condition without its parameter's name, which differs from one type to the next.
fn unnamed(op: Op, condition: &Condition) -> String {
    match condition.write(op) {
        Some(text) => {
            text.trim_start_matches(|c| c != '.' && c != ' ').trim_start_matches(".offset").into()
        }
        None => format!("{:?}", condition.0),
    }
}
