//! Joins causes, within and across operations, into findings. When in doubt, two stay apart.

use std::collections::{BTreeMap, BTreeSet};

use timeproof_kit::outcome::{INPUT_OUT_OF_RANGE, Kind, NO_REASON};
use timeproof_kit::value::Value;

use super::Mismatch;
use super::cause::Cause;
use super::symptom::Symptom;
use crate::types::tags::{ANY_SPECIFIER, EXPLAINED, NON_ASCII, REMOVED, Tags, WHITE_SPACE};

/// This many unrelated functions that fail on one value must share the code that is wrong.
const SHARED_HELPER: usize = 4;

/// Something that two causes have in common only if they are one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    /// The cause at this position, and the golden cases that it explains.
    Host(usize),
    /// What the run itself explained.
    Explained(Tags),
    /// One function that is gone, by what the compiler says of it.
    Removed(String),
    /// One design, between libraries of two dialects.
    Topic(String),
    /// In one operation, the same two values.
    Answers(&'static str, String, String),
    /// In one operation, a named cause that differs in more than one way.
    Operation(&'static str, Tags),
    /// In one operation, an unnamed cause that differs in several ways, with the same parts at work.
    /// Those that differ in one way have been told apart, and are told apart here by their rank.
    Parts { op: &'static str, kinds: (Kind, Kind), tags: Tags, parts: Vec<u8>, rank: usize },
    /// One function on several types.
    Function(&'static str, (Kind, Kind), Tags),
    /// The same panic or error, with the same tags.
    Message((Kind, Kind), Tags, String, String),
    /// The same arithmetic overflow: in one function, or else in any on a value that the
    /// reference cannot hold.
    Overflow(Option<&'static str>, String),
    /// One specifier, whatever it is printed or parsed for.
    Specifier((Kind, Kind), Tags),
    /// A specifier that is parsed differently even when it stands alone.
    Parsing(Tags),
    /// The same odd characters in a text, whatever parses it.
    Characters((Kind, Kind), Tags),
    /// The same smallest value, in many functions.
    Value(Vec<Value>),
    /// A suite that is wrong wherever a zone is involved.
    Zones(&'static str),
}

/// Groups the positions of `causes` that belong together. Those with one `topic` do.
pub fn join(causes: &[&Cause], topic: impl Fn(&Cause) -> Option<String>) -> Vec<Vec<usize>> {
    let mut linked: BTreeMap<Link, Vec<usize>> = BTreeMap::new();
    for (position, cause) in causes.iter().enumerate() {
        let links = match host(cause, causes) {
            Some(host) => vec![Link::Host(host)],
            None => {
                links(cause, causes, &topic).into_iter().chain([Link::Host(position)]).collect()
            }
        };
        links.into_iter().for_each(|link| linked.entry(link).or_default().push(position));
    }
    linked.retain(|link, positions| {
        let functions: BTreeSet<_> =
            positions.iter().map(|&position| &causes[position].example.case.op.family).collect();
        !matches!(link, Link::Value(_)) || functions.len() >= SHARED_HELPER
    });

    let mut group_of: Vec<usize> = (0..causes.len()).collect();
    for positions in linked.values() {
        let merged: BTreeSet<_> = positions.iter().map(|&position| group_of[position]).collect();
        let into = group_of[positions[0]];
        group_of.iter_mut().filter(|group| merged.contains(group)).for_each(|group| *group = into);
    }
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    group_of
        .iter()
        .enumerate()
        .for_each(|(position, &group)| groups.entry(group).or_default().push(position));
    groups.into_values().collect()
}

/// For a golden case, the position of a shrunk cause in its operation whose tags it has.
fn host(cause: &Cause, all: &[&Cause]) -> Option<usize> {
    let explains = |other: &&Cause| {
        let is_alike = || match cause.is_across_dialects && cause.has_text() {
            true => Symptom::of(&other.example) == Symptom::of(&cause.example),
            false => other.difference() == cause.difference(),
        };
        !other.is_golden
            && other.example.case.op == cause.example.case.op
            && is_alike()
            && cause.tags.contains(other.tags)
    };
    cause.is_golden.then(|| all.iter().position(explains))?
}

fn links(cause: &Cause, all: &[&Cause], topic: impl Fn(&Cause) -> Option<String>) -> Vec<Link> {
    let (op, tags, kinds) =
        (cause.example.case.op, cause.tags.essential(), cause.difference().kinds);
    if tags == REMOVED {
        return vec![Link::Removed(cause.example.ours.text.clone())];
    }
    if tags & EXPLAINED != Tags::NONE {
        return vec![Link::Explained(tags)];
    }
    if let Some(topic) = topic(cause) {
        return vec![Link::Topic(topic)];
    }
    // `x + y` panics where `x.checked_add(y)` gives `None`.
    let refusal = |kind| if kind == Kind::Panic { Kind::Rejected } else { kind };
    let mut links = Vec::new();
    let is_under_wider = !cause.is_everywhere()
        && all.iter().any(|other| other.example.case.op == op && other.is_everywhere());
    if cause.is_named() {
        links.push(Link::Operation(op.name, tags));
    } else {
        let key = |cause: &Cause| {
            (cause.example.case.op.name, cause.difference(), cause.tags, cause.active_parts())
        };
        let rank = all
            .iter()
            .filter(|other| {
                other.example.case.op == op
                    && key(other) == key(cause)
                    && other.size() < cause.size()
            })
            .count();
        links.push(Link::Parts { op: op.name, kinds, tags, parts: cause.active_parts(), rank });
    }
    let is_only_one = all
        .iter()
        .filter(|other| {
            other.example.case.op == op
                && other.tags == cause.tags
                && other.difference().kinds == kinds
        })
        .count()
        == 1;
    if cause.is_named() || cause.has_text() || is_only_one && !is_under_wider {
        links.push(Link::Function(&op.family, (refusal(kinds.0), refusal(kinds.1)), tags));
    }
    if let Some((ours, theirs)) = messages(cause).filter(|_| cause.is_named() || cause.has_text()) {
        links.push(Link::Message(kinds, tags, ours, theirs));
    }
    let Mismatch { ours, theirs, .. } = &cause.example;
    // Short values, such as `true` or `12`, come up again by chance.
    if [ours, theirs].iter().any(|outcome| outcome.kind == Kind::Ok && outcome.text.len() >= 8) {
        links.push(Link::Answers(op.name, ours.text.clone(), theirs.text.clone()));
    }
    if ours.as_ref().is_overflow() {
        links.push(Link::Overflow(
            (theirs.text != INPUT_OUT_OF_RANGE).then_some(&op.family),
            ours.text.clone(),
        ));
    }
    match tags & (WHITE_SPACE | NON_ASCII) {
        Tags::NONE => links.extend(
            specifier(cause, all)
                .map(|one| Link::Specifier(kinds, tags.without(ANY_SPECIFIER) | one)),
        ),
        characters => links.push(Link::Characters(kinds, characters)),
    }
    let parses = |cause: &Cause| cause.example.case.op.takes(|ty| ty.is_formatted());
    let is_lone = |other: &&&Cause| {
        other.tags.count() == 1 && ANY_SPECIFIER.contains(other.tags) && parses(other)
    };
    let lone = all.iter().filter(is_lone).map(|other| other.tags).find(|&lone| tags.contains(lone));
    links.extend(lone.filter(|_| parses(cause)).map(Link::Parsing));
    links.extend(values(cause).map(Link::Value));
    let wrong_in_any_zone =
        |other: &&Cause| other.example.case.op.suite() == op.suite() && other.is_everywhere();
    if op.params.iter().any(|param| param.ty.is_zone())
        && all.iter().filter(|other| wrong_in_any_zone(other)).count() > 1
    {
        links.push(Link::Zones(op.suite()));
    }
    links
}

/// The specifier to blame. A parse needs several to succeed; then it is the one that the most
/// causes share.
fn specifier(cause: &Cause, all: &[&Cause]) -> Option<Tags> {
    let sharing =
        |specifier: &Tags| all.iter().filter(|other| other.tags.contains(*specifier)).count();
    cause.tags.telling_specifiers().each().max_by_key(sharing)
}

/// The two sides' messages without their numbers, if they say more than any unrelated code might.
fn messages(cause: &Cause) -> Option<(String, String)> {
    let [ours, theirs] = [&cause.example.ours, &cause.example.theirs].map(|outcome| {
        let is_message = matches!(outcome.kind, Kind::Rejected | Kind::Panic)
            && ![NO_REASON, INPUT_OUT_OF_RANGE].contains(&outcome.text.as_str())
            && !outcome.as_ref().is_overflow();
        let start = outcome.text.split(':').next().unwrap_or_default();
        start.chars().filter(|c| is_message && c.is_alphabetic()).collect::<String>()
    });
    (!ours.is_empty() || !theirs.is_empty() && cause.has_text()).then_some((ours, theirs))
}

/// The arguments of the smallest case that are not the simplest, with dates and times made alike.
fn values(cause: &Cause) -> Option<Vec<Value>> {
    let case = &cause.example.case;
    let active = case
        .op
        .params
        .iter()
        .zip(&case.args)
        .filter(|(param, value)| param.ty.simplest().as_ref() != Some(value));
    let values: Vec<_> = active
        .map(|(_, value)| value.wall_clock().map_or(value.clone(), Value::DateTime))
        .collect();
    (!values.is_empty()).then_some(values)
}
