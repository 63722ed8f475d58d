//! Tells the mismatches that are due to two subjects' zone data from those of their logic.

use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::value::{Stamp, Value, read};

use crate::catalog::Op;
use crate::judge::Judge;
use crate::types::tags::{AT_RENAME, Tags};
use crate::types::zone::releases::Releases;

/// Whether the two sides' releases differ in the case's zone, at a time that it asks about or that
/// an answer gives. No data excuses a panic, a crash or a timeout.
pub fn is_due_to_data(judge: Judge, op: Op, args: &[Value], said: [OutcomeRef; 2]) -> bool {
    let (Some(releases), Some(zone)) = (releases(judge), zone(op, args)) else {
        return false;
    };
    let asked = args.iter().filter_map(Value::wall_clock);
    let mut times = asked.chain(instants(said).map(|stamp| stamp.utc));
    said.iter().all(|said| matches!(said.kind, Kind::Ok | Kind::Rejected))
        && times.any(|time| releases.differ_on(zone, time.date))
}

/// `at-change-of-name`, if a side has answered with a transition that changes no offset.
pub fn tags_of_answers(op: Op, args: &[Value], said: [OutcomeRef; 2]) -> Tags {
    if !op.gives_transition || zone(op, args).is_none() {
        return Tags::NONE;
    }
    let at = |stamp: Stamp| Tags::of(op, &[args[0].clone(), Value::DateTime(stamp.utc)]);
    instants(said).fold(Tags::NONE, |tags, stamp| tags | (at(stamp) & AT_RENAME))
}

/// The two sides' releases of the zone data, if both declare one and they differ.
pub fn releases(judge: Judge<'_>) -> Option<Releases<'_>> {
    let [ours, theirs] = [judge.subject, judge.reference].map(|side| side.greeting.tzdb.as_deref());
    Releases::between(ours, theirs)
}

/// The zone that each side looks up in its own data. For a `tz`, both are given the bundled file.
fn zone(op: Op, args: &[Value]) -> Option<&str> {
    args[op.position(|ty| ty.is_looked_up())?].text()
}

fn instants(said: [OutcomeRef<'_>; 2]) -> impl Iterator<Item = Stamp> {
    let texts = said.into_iter().filter_map(|said| str::from_utf8(said.text).ok());
    texts.flat_map(|text| text.split(' ')).filter_map(read::stamp)
}
