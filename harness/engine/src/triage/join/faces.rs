//! Knows a cause that is only another face of one in the same operation.

use std::collections::BTreeSet;

use timeproof_kit::outcome::Kind;

use crate::triage::Mismatch;
use crate::triage::cause::Cause;
use crate::triage::manner::{Manner, is_a_change_from, leaves_the_calendar, nanos_in};
use crate::triage::rule::holds;
use crate::types::tags::Tags;

/// Whether `guest` lies within the rule of `host`, and adds no more than a reference, a wording or
/// another face of one slip.
pub fn explains(host: &Cause, guest: &Cause, repeats: bool) -> bool {
    let op = guest.op();
    let is_wording = |cause: &Cause| cause.manner.kinds == (Kind::Rejected, Kind::Rejected);
    let is_alike = || match repeats {
        true => guest.manner.is_of(&host.manner.class(op), op),
        false if is_past_the_calendar(host, guest) => true,
        false if is_same_refusal(host, guest) => true,
        false if host.conditions.is_empty() => false,
        false => is_wording(guest) && !is_wording(host) || is_same_slip(host, guest),
    };
    let mut cases = guest.pins.iter().chain([&guest.example]).map(|it| &it.case.args);
    let tags = |args| Tags::of(op, args) | guest.manner.explained;
    host.op() == op && is_alike() && cases.all(|args| holds(&host.conditions, op, args, tags(args)))
}

/// Whether `guest` is the refusal of `host`, on cases that the other side refuses for another reason.
fn is_same_refusal(host: &Cause, guest: &Cause) -> bool {
    let side = match host.manner.kinds {
        (Kind::Rejected, Kind::Ok) => 0,
        (Kind::Ok, Kind::Rejected) => 1,
        _ => return false,
    };
    let has_it = |it: &Manner| it.what.split(" / ").nth(side) == Some(&host.manner.what);
    guest.manner.kinds == (Kind::Rejected, Kind::Rejected) && guest.share.manners.keys().all(has_it)
}

/// Whether `guest` is the slip of `host`, moved by a clock change or by a slip in the zone.
pub fn is_sum(host: &Cause, guest: &Cause) -> bool {
    let op = host.op();
    let is_moved = |it: &Mismatch| {
        is_a_change_from(&host.manner.by, op, &it.case.args, [&it.ours.text, &it.theirs.text])
    };
    op == guest.op()
        && op.takes(|ty| ty.is_zone())
        && !host.manner.follows_offsets
        && !guest.manner.follows_offsets
        && host.share.count > guest.share.count
        && guest.pins.iter().chain([&guest.example]).all(is_moved)
}

/// Whether `guest` is the slip of `host`, where it takes one side's answer past its library's years.
fn is_past_the_calendar(host: &Cause, guest: &Cause) -> bool {
    let Some(nanos) = nanos_in(&host.manner.by) else { return false };
    let is_past = |it: &Mismatch| match (it.ours.kind, it.theirs.kind) {
        (Kind::Rejected | Kind::Panic, Kind::Ok) => leaves_the_calendar(&it.theirs.text, nanos),
        (Kind::Ok, Kind::Rejected | Kind::Panic) => leaves_the_calendar(&it.ours.text, -nanos),
        _ => false,
    };
    guest.pins.iter().chain([&guest.example]).all(is_past)
}

/// A wrong day is a wrong value in one month, and is refused in a shorter one.
fn is_same_slip(host: &Cause, guest: &Cause) -> bool {
    let features =
        |cause: &Cause| BTreeSet::from_iter(cause.conditions.iter().map(|it| it.0.clone()));
    let (op, (ours, theirs)) = (host.op(), host.manner.kinds);
    op.is_defined()
        && !op.reads_text()
        && guest.manner.has_values()
        && ours != theirs
        && !host.is_exact
        && features(host) == features(guest)
}
