//! Joins causes into findings. Two are joined only if their rules say the same, or if one is the
//! other with further conditions.

use std::collections::{BTreeMap, BTreeSet};

use timeproof_kit::outcome::{INPUT_OUT_OF_RANGE, Kind};

use super::Mismatch;
use super::cause::Cause;
use super::manner::{Manner, is_a_change_from, leaves_the_calendar, nanos_in};
use super::rule::{Condition, Feature, holds, tags_of};
use crate::catalog::Op;
use crate::types::tags::{BEFORE_1970, OwnTag, REMOVED, Tags};

/// This many unrelated functions that fail on the same cases must share the code that is wrong.
const SHARED_CODE: usize = 3;
/// In words. Rust's own messages are shorter, without their values.
const LONG_MESSAGE: usize = 8;

/// Conditions as text, which is the same for any operation.
type When = BTreeSet<String>;

/// The positions of the causes that have each link, by the changed code that they may all run.
type Linked<'a> = BTreeMap<(Link<'a>, &'a str), Vec<usize>>;

/// Something that two causes have in common only if they are one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Link<'a> {
    /// The cause at this position, and those that only repeat it.
    Host(usize),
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
    /// The same conditions or specifier, and the very same answers to the example.
    Answers([&'a str; 2], When),
    /// A user's functions that differ alike on the very same text, and so share what reads it.
    Text((Kind, Kind), &'a str),
    /// A suite that is wrong in nearly any zone, and so has not found the zone.
    Zones(&'a str),
    /// The same rule, or the same rare condition, in unrelated functions.
    Shared(String, When),
}

/// Groups the positions of `causes` that belong together. Some only `repeat` what others may say,
/// as those against the corpus do. The sides may be `of_one_design`, as two releases are.
pub fn join(
    causes: &[&Cause],
    repeats: impl Fn(usize) -> bool,
    of_one_design: bool,
) -> Vec<Vec<usize>> {
    let mut linked = Linked::new();
    for (position, cause) in causes.iter().enumerate() {
        let is_host = |&other: &usize| {
            !repeats(other)
                && (explains(causes[other], cause, repeats(position))
                    || is_sum(causes[other], cause))
        };
        let links = match (0..causes.len()).filter(|&other| other != position).find(is_host) {
            Some(host) => vec![Link::Host(host)],
            None if of_one_design => {
                links(cause).into_iter().chain(link_of_a_change(cause)).collect()
            }
            None => links(cause),
        };
        let is_kept = |link: &Link| !(matches!(link, Link::Shared(..)) && is_commonplace(cause));
        for link in links.into_iter().filter(is_kept).chain([Link::Host(position)]) {
            let is_sure = matches!(link, Link::Host(_) | Link::Explained(..) | Link::Family(..));
            for change in if is_sure { vec![""] } else { changes(cause) } {
                linked.entry((link.clone(), change)).or_default().push(position);
            }
        }
    }
    linked.retain(|(link, _), positions| {
        let ops = || positions.iter().map(|&at| causes[at].example.case.op);
        // Where all is one change, there is no other code to blame.
        let has_one_change =
            ops().all(|op| op.changes.len() == 1) && ops().any(|op| Some(op) != ops().next());
        !matches!(link, Link::Shared(..) | Link::Zones(_))
            || has_one_change
            || BTreeSet::from_iter(ops().map(|op| &op.family)).len() >= SHARED_CODE
    });
    // Two designs each have code of their own for a specifier.
    let may_share =
        |it: &Cause| !is_commonplace(it) && (of_one_design || printed_by(it) == Tags::NONE);
    for (position, cause) in causes.iter().enumerate().filter(|(_, it)| may_share(it)) {
        let shared = shared_code(cause, causes, &mut linked, of_one_design);
        shared.into_iter().for_each(|positions| positions.push(position));
    }

    let mut group_of: Vec<usize> = (0..causes.len()).collect();
    for positions in linked.values() {
        let joined: BTreeSet<_> = positions.iter().map(|&position| group_of[position]).collect();
        let into = group_of[positions[0]];
        if joined.len() > 1 {
            group_of
                .iter_mut()
                .filter(|group| joined.contains(group))
                .for_each(|group| *group = into);
        }
    }
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (position, group) in group_of.into_iter().enumerate() {
        groups.entry(group).or_default().push(position);
    }
    groups.into_values().collect()
}

/// Those that may be to blame. An empty one stands for any code that is not known to have changed.
fn changes(cause: &Cause) -> Vec<&'static str> {
    let known = &cause.example.case.op.changes;
    if known.is_empty() { vec![""] } else { known.iter().map(String::as_str).collect() }
}

/// The causes in shared code that `cause` lies within. Its operation may ask more of a case, or show
/// the slip by another amount at an edge. Never those of two rules, which it would join.
fn shared_code<'a>(
    cause: &Cause,
    causes: &[&Cause],
    linked: &'a mut Linked,
    of_one_design: bool,
) -> Option<&'a mut Vec<usize>> {
    let (op, own_how, own) = (cause.example.case.op, how(cause), when(cause));
    let is_refusal = cause.manner.kinds.0.max(cause.manner.kinds.1) == Kind::Rejected;
    let own_changes = changes(cause);
    let fitting = linked.iter_mut().filter(|it| own_changes.contains(&it.0.1)).filter_map(
        |(link, positions)| {
            let (Link::Shared(how, shared), _) = link else { return None };
            let hosts = positions.iter().map(|&at| causes[at]);
            let mut beside = hosts.clone().filter(|it| it.example.case.op == op);
            let is_beside_it = shared.len() < own.len()
                && beside.clone().any(|it| it.is_exact && when(it) == *shared);
            // A wrong value may also lead a later step to refuse, or keep it from refusing.
            let follows = of_one_design && is_refusal && beside.any(|it| it.manner.has_values());
            let is_within = || {
                shared.is_subset(&own)
                    || hosts.clone().any(|it| when(it) == *shared && has_all_cases_of(it, cause))
            };
            ((*how == own_how || follows) && is_within()).then_some((is_beside_it, positions))
        },
    );
    fitting.min_by_key(|(is_beside_it, _)| !is_beside_it).map(|(_, positions)| positions)
}

/// Whether the cases of `guest` all meet a rule of `host` that few dates do. One set of dates can
/// be put in many words, and each operation's rule has its own.
fn has_all_cases_of(host: &Cause, guest: &Cause) -> bool {
    let (from, op) = (host.example.case.op, guest.example.case.op);
    let moved = |condition: &Condition| match condition.0 {
        Feature::Tag(_) => (!condition.0.picks_code(from)).then(|| condition.clone()),
        Feature::Measure(_, at) if from.position(|ty| ty.is_point()) == Some(at) => {
            let name = op.params[op.position(|ty| ty.is_point())?].name;
            Condition::read(op, &condition.write(from)?.replacen(from.params[at].name, name, 1))
                .ok()
        }
        _ => None,
    };
    let conditions = || host.conditions.iter().map(moved).collect::<Option<Vec<_>>>();
    let mut cases = guest.pins.iter().chain([&guest.example]).map(|it| &it.case.args);
    (host.is_exact && host.is_rare && guest.pins.len() >= 3 && !op.reads_text())
        && conditions().is_some_and(|it| cases.all(|args| holds(&it, op, args, Tags::of(op, args))))
}

/// Whether unrelated faults often have its rule, which is then no sign of shared code. Nearly every
/// fault of a zone's arithmetic is near a change, one in a loop needs a list of two items, and
/// `<` for `<=` needs two equal dates.
fn is_commonplace(cause: &Cause) -> bool {
    let op = cause.example.case.op;
    let switches = || op.params.iter().flat_map(|it| it.switches);
    let is_of_form = |it: &Condition| {
        matches!(it.0, Feature::Measure(_, at) if switches().any(|it| it.position == at))
            || matches!(it.0, Feature::Apart(..))
            || cause.broad.contains(it)
    };
    if op.is_defined()
        && !cause.conditions.is_empty()
        && (cause.is_common || cause.conditions.iter().all(is_of_form))
    {
        return true;
    }
    let is_own_tag =
        |it: &Condition| matches!(it.0, Feature::Tag(tag) if Tags::ANY_OWN.contains(tag));
    !cause.is_exact
        && op.takes(|ty| ty.is_zone())
        && !cause.conditions.is_empty()
        && cause.conditions.iter().all(is_own_tag)
}

/// The specifiers that its rule names, if it is about what they print.
fn printed_by(cause: &Cause) -> Tags {
    let prints = cause.manner.has_values() && !cause.example.case.op.parses();
    if prints { tags_of(&cause.conditions) & Tags::ANY_SPECIFIER } else { Tags::NONE }
}

/// Whether `guest` lies within the rule of `host`, and adds no more than a reference, a wording or
/// another face of one slip.
fn explains(host: &Cause, guest: &Cause, repeats: bool) -> bool {
    let op = guest.example.case.op;
    let is_wording = |cause: &Cause| cause.manner.kinds == (Kind::Rejected, Kind::Rejected);
    let is_alike = || match repeats {
        true => guest.manner.is_of(&host.manner.class(op), op),
        false if is_past_the_calendar(host, guest) => true,
        false if host.conditions.is_empty() => false,
        false => is_wording(guest) && !is_wording(host) || is_same_slip(host, guest),
    };
    let mut cases = guest.pins.iter().chain([&guest.example]).map(|it| &it.case.args);
    let tags = |args| Tags::of(op, args) | guest.manner.explained;
    host.example.case.op == op
        && is_alike()
        && cases.all(|args| holds(&host.conditions, op, args, tags(args)))
}

/// Whether `guest` is the slip of `host`, moved by a clock change or by a slip in the zone.
pub fn is_sum(host: &Cause, guest: &Cause) -> bool {
    let op = host.example.case.op;
    let is_moved = |it: &Mismatch| {
        is_a_change_from(&host.manner.by, op, &it.case.args, [&it.ours.text, &it.theirs.text])
    };
    op == guest.example.case.op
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
    guest.example.case.op.is_defined() && guest.pins.iter().chain([&guest.example]).all(is_past)
}

/// A wrong day is a wrong value in one month, and is refused in a shorter one.
fn is_same_slip(host: &Cause, guest: &Cause) -> bool {
    let features =
        |cause: &Cause| BTreeSet::from_iter(cause.conditions.iter().map(|it| it.0.clone()));
    let (op, (ours, theirs)) = (host.example.case.op, host.manner.kinds);
    op.is_defined()
        && !op.reads_text()
        && guest.manner.has_values()
        && ours != theirs
        && !host.is_exact
        && features(host) == features(guest)
}

fn links(cause: &Cause) -> Vec<Link<'_>> {
    let (op, manner) = (cause.example.case.op, &cause.manner);
    if manner.explained != Tags::NONE {
        let words = if manner.explained == REMOVED { &cause.example.ours.text } else { "" };
        return vec![Link::Explained(manner.explained, words)];
    }
    if cause.is_stray {
        return vec![Link::Message(format!("{:?}", manner.kinds), when(cause))];
    }
    let has_lost_zones = cause.is_widespread
        && op.takes(|ty| ty.is_zone())
        && manner.kinds.0.max(manner.kinds.1) <= Kind::Rejected;
    let is_telling = manner.is_telling(op);
    let own = || if is_by_message(cause) { own_context(cause).collect() } else { when(cause) };
    let mut links = vec![Link::Family(&op.family, how(cause), own())];
    // What differs everywhere shrinks to a text that says nothing of its cause.
    if op.is_defined() && !cause.is_widespread {
        let text = op.position(|ty| ty.is_read()).and_then(|at| cause.example.case.args[at].text());
        links.extend(text.filter(|it| it.len() > 2).map(|it| Link::Text(manner.kinds, it)));
    }
    links.extend(has_lost_zones.then(|| Link::Zones(op.suite())));
    // The same words from the other side are another matter: a new panic, say, and not a fixed one.
    let (ours, theirs) = manner.kinds;
    let is_ours = ours == Kind::Panic || ours == Kind::Rejected && theirs != Kind::Panic;
    links.extend(is_telling.then(|| Link::Message(format!("{is_ours} {}", manner.what), own())));
    if op.parses() && manner.has_values() {
        let specifiers = tags_of(&cause.conditions) & Tags::ANY_SPECIFIER;
        links.extend((specifiers != Tags::NONE).then(|| Link::Specifier(how(cause), specifiers)));
        // Several specifiers read a year of two digits, and all by one rule.
        let value = cause.conditions.iter().find(|it| matches!(it.0, Feature::Read(_)));
        let value = value.filter(|_| manner.is_precise()).map(|it| When::from([unnamed(op, it)]));
        links.extend(value.map(|when| Link::Message(manner.to_string(), when)));
    }
    let answers = [&cause.example.ours, &cause.example.theirs].map(|it| it.text.as_str());
    if cause.is_plain && printed_by(cause) != Tags::NONE {
        links.push(Link::Answers(answers, When::from([format!("{:?}", printed_by(cause))])));
    }
    if !own().is_empty() {
        // Nearly all good text of some grammars has white space, say, whatever else is wrong.
        let is_vague = op.is_defined() && op.reads_text();
        links.extend((!is_telling && !is_vague).then(|| Link::Operation(op.name, own())));
        links.push(Link::Shared(how(cause), own()));
        // Short answers, such as `true` or `12`, come up again by chance.
        links.extend((answers.concat().len() > 24).then(|| Link::Answers(answers, own())));
    }
    let rare = || cause.rare.iter().map(|it| When::from([unnamed(op, it)]));
    links.extend(
        rare()
            .filter(|_| !op.reads_text() || !is_by_message(cause))
            .map(|when| Link::Shared(how(cause), when)),
    );
    links
}

/// Libraries of two designs differ in many ways, but two releases differ by few changes. One of them
/// may reach several specifiers, or turn a parser's outcomes into any others.
fn link_of_a_change(cause: &Cause) -> Option<Link<'_>> {
    let (op, kinds) = (cause.example.case.op, cause.manner.kinds);
    let specifiers = tags_of(&cause.conditions) & Tags::ANY_SPECIFIER;
    if op.takes(|ty| ty.is_formatted()) {
        let is_unclear = cause.is_stray
            || !cause.manner.has_values() && (!cause.is_exact || specifiers != Tags::NONE);
        return (is_unclear && kinds.0.max(kinds.1) <= Kind::Rejected)
            .then(|| Link::Specifier(String::new(), specifiers));
    }
    let on_values =
        cause.conditions.iter().filter(|it| !it.0.picks_code(op) && !cause.broad.contains(it));
    let when: When = on_values.map(|condition| unnamed(op, condition)).collect();
    (!when.is_empty() && cause.manner.explained == Tags::NONE)
        .then(|| Link::Shared(how(cause), when))
}

/// Whether its message says why it differs, and its conditions only how often. That is so where a
/// parser refuses, and one function is unlikely to overflow in the same way in two places. A
/// panic with a long message has been written for one place.
fn is_by_message(cause: &Cause) -> bool {
    let is_refusal = cause.example.case.op.reads_text() && !cause.manner.has_values();
    is_refusal
        && (cause.manner.is_telling(cause.example.case.op) || !cause.is_exact)
        && !cause.is_stray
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

fn has_long_message(cause: &Cause) -> bool {
    cause.manner.what.split(' ').count() >= LONG_MESSAGE
}

/// The class of a cause, as it would be in any operation.
fn how(cause: &Cause) -> String {
    let (op, Manner { kinds: (ours, theirs), what, by, .. }) =
        (cause.example.case.op, cause.manner.class(cause.example.case.op));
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
fn when(cause: &Cause) -> When {
    let telling = cause.conditions.iter().filter(|it| !cause.broad.contains(it));
    let conditions = telling.map(|condition| unnamed(cause.example.case.op, condition));
    conditions.chain(own_manner(cause)).chain(own_context(cause)).collect()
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
        // The tag goes by the wall clock, and a stamp's rule may go by UTC.
        Some(text) if text.ends_with("<= 1969-12-31") => format!("{:?}", Feature::Tag(BEFORE_1970)),
        Some(text) => {
            text.trim_start_matches(|c| c != '.' && c != ' ').trim_start_matches(".offset").into()
        }
        None => format!("{:?}", condition.0),
    }
}

/// The text from which the finding that `lead` leads has its id. Unless it is to be `exact`, it
/// leaves out what another seed may change: the ends of ranges, and which of a family leads.
pub fn identity(lead: &Cause, own_tags: &[OwnTag], exact: bool) -> String {
    let op = lead.example.case.op;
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
