//! Joins the causes whose rules say the same.

use std::collections::{BTreeMap, BTreeSet};

use timeproof_kit::outcome::Kind;

use super::sharing::{changes, is_commonplace, share_code, specifiers};
use super::words::{When, how, when, why};
use crate::triage::cause::Cause;
use crate::triage::rule::is_surely_near_miss;
use crate::types::tags::{REMOVED, Tags};

/// Something that two rules have in common only if they are of one cause.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Link<'a> {
    /// What the run itself explained, and for a function that is gone, the compiler's words.
    Explained(Tags, &'a str),
    /// The same conditions in one operation.
    Operation(&'a str, When),
    /// The same rule in one function, on several types.
    Family(&'a str, String, When),
    /// The same conditions, and a message that no other code would give.
    Message(String, When),
    /// The same part of a value, read otherwise under the same specifiers.
    Specifier(String, Tags),
    /// A user's functions that differ alike on the very same text, and so share what reads it.
    Text((Kind, Kind), &'a str),
    /// A parser of formats that is stricter or more lenient, under these specifiers.
    Leniency(Tags),
    /// A suite that is wrong in nearly any zone, and so has not found the zone.
    Zones(&'a str),
    /// The same rule in unrelated functions.
    Shared(String, When),
}

/// Sets of the causes at `positions` that have a link, given the `clusters` that their values form.
pub fn linked(
    causes: &[&Cause],
    positions: &[usize],
    clusters: &[Vec<usize>],
    of_one_design: bool,
) -> Vec<Vec<usize>> {
    let cluster_of = |at: &usize| clusters.iter().position(|it| it.contains(at));
    // By the changed code that they may all run.
    let mut linked: BTreeMap<(Link, &str), Vec<usize>> = BTreeMap::new();
    for &at in positions {
        for link in links(causes[at], cluster_of(&at).is_some(), of_one_design) {
            let is_sure = matches!(link, Link::Explained(..) | Link::Family(..));
            for change in if is_sure { vec![""] } else { changes(causes[at]) } {
                linked.entry((link.clone(), change)).or_default().push(at);
            }
        }
    }
    linked.retain(|(link, _), set| {
        let is_enough = share_code(set.iter().map(|&at| causes[at].op()));
        // A format or a text leads through so much code that two faults with no rule often look alike.
        let is_blank = matches!(link, Link::Family(.., when) if when.is_empty())
            && causes[set[0]].op().takes(|ty| ty.is_format() || ty.is_read());
        // Only their hosts speak for two clusters, since any other cause may hold a part of each.
        if BTreeSet::from_iter(set.iter().filter_map(cluster_of)).len() > 1 {
            set.retain(|at| cluster_of(at).is_none_or(|it| clusters[it][0] == *at && !is_blank));
        }
        is_enough || !matches!(link, Link::Shared(..) | Link::Zones(_))
    });
    linked.into_values().collect()
}

/// Those of a cause. A flaw in its text is not to blame if it `is_placed` in a cluster.
fn links(cause: &Cause, is_placed: bool, of_one_design: bool) -> Vec<Link<'_>> {
    let (op, manner) = (cause.op(), &cause.manner);
    if manner.explained != Tags::NONE {
        let words = if manner.explained == REMOVED { &cause.example.ours.text } else { "" };
        return vec![Link::Explained(manner.explained, words)];
    }
    if let Some(link) = leniency(cause).filter(|_| of_one_design && !is_placed) {
        return vec![link];
    }
    if cause.is_stray {
        let flaw = || Link::Message(format!("{:?}", manner.kinds), when(cause));
        return Vec::from_iter((!is_placed).then(flaw));
    }
    let has_lost_zones = cause.is_widespread
        && op.takes(|ty| ty.is_zone())
        && manner.kinds.0.max(manner.kinds.1) <= Kind::Rejected;
    let (is_telling, own) = (manner.is_telling(op), why(cause));
    let mut links = vec![Link::Family(&op.family, how(cause), own.clone())];
    // What differs everywhere shrinks to a text that says nothing of its cause.
    if op.is_defined() && !cause.is_widespread {
        let text = op.position(|ty| ty.is_read()).and_then(|at| cause.example.case.args[at].text());
        links.extend(text.filter(|it| it.len() > 2).map(|it| Link::Text(manner.kinds, it)));
    }
    links.extend(has_lost_zones.then(|| Link::Zones(op.suite())));
    // The same words from the other side are another matter: a new panic, say, and not a fixed one.
    let (ours, theirs) = manner.kinds;
    let is_ours = ours == Kind::Panic || ours == Kind::Rejected && theirs != Kind::Panic;
    links.extend(
        is_telling.then(|| Link::Message(format!("{is_ours} {}", manner.what), own.clone())),
    );
    if op.parses() && manner.has_values() && specifiers(cause) != Tags::NONE {
        links.push(Link::Specifier(how(cause), specifiers(cause)));
    }
    if !own.is_empty() {
        // Nearly all good text of some grammars has white space, say, whatever else is wrong.
        // And a text that its values account for may meet a second fault by the way.
        let is_vague = op.reads_text() && (op.is_defined() || is_placed);
        links.extend((!is_telling && !is_vague).then(|| Link::Operation(op.name, own.clone())));
        links.extend((!is_commonplace(cause)).then(|| Link::Shared(how(cause), own)));
    }
    links
}

/// For a refusal that needs text which its format does not print. Libraries of two designs have many
/// such causes. Two releases have few, and each may turn a parser's outcomes into any others.
fn leniency(cause: &Cause) -> Option<Link<'_>> {
    let (Cause { manner, sample, .. }, op) = (cause, cause.op());
    let is_refusal = manner.kinds.0.max(manner.kinds.1) == Kind::Rejected;
    let is_unclear = cause.is_stray || !cause.is_exact || specifiers(cause) != Tags::NONE;
    let is_flawed =
        || cause.is_stray || sample.differing.iter().all(|it| is_surely_near_miss(op, it));
    (is_refusal && is_unclear && op.takes(|ty| ty.is_formatted()) && is_flawed())
        .then(|| Link::Leniency(specifiers(cause)))
}
