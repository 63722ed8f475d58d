//! The operations: the recurrence of an iCalendar event, on the bundled zone data.

use lib::rrule::{GapPolicy, Recurrence, RecurrenceError};
use timeproof_kit::outcome::{Answer, Answered};

use super::types::input;
use crate::chrono_api::bodies::prelude::*;
use crate::tzdata;
use crate::zone::operations::load;

operations! {
    /// The first instances.
    "rrule.expand"
    (text: RecurrenceText, limit: InstanceLimit, gap: RecurrenceGap, floating: FloatingZone) =>
        read(text, gap, floating).map(|event| first(event.instances(), limit));
    /// The first instances from `start` up to, but not at, `end`.
    "rrule.between" (
        text: RecurrenceText, start: RecurrenceEdge, end: RecurrenceEdge, limit: InstanceLimit,
        gap: RecurrenceGap, floating: FloatingZone
    ) => read(text, gap, floating).map(|event| first(event.between(&start, &end), limit));
    /// The recurrence, printed back.
    "rrule.to_string" (text: RecurrenceText) => parse(text).map(display);
    /// A recurrence comes back from its text.
    "law.rrule_text_round_trip" (text: RecurrenceText) => text_round_trip(text);
    /// Instances strictly ascend, and a search from one of them finds the next.
    "law.rrule_after" (text: RecurrenceText, gap: RecurrenceGap, floating: FloatingZone) =>
        equal(read(text, gap, floating).ok().and_then(|event| misstep(&event)), None);
}

/// How many instances a law looks at.
const LAW_INSTANCES: usize = 4;

/// Why a case has no recurrence.
pub enum Unreadable {
    Text(RecurrenceError),
    FloatingZone(&'static str),
}

impl Refusal for Unreadable {
    fn refuse(self, answer: &mut Answer) -> Answered {
        match self {
            Unreadable::Text(error) => answer.reject(format_args!("{:?}", error.kind())),
            Unreadable::FloatingZone(kind) => answer.reject(kind),
        }
    }
}

fn parse(text: &str) -> Result<Recurrence, Unreadable> {
    let iana_zone = |name: &str| tzdata::tzif(name).and_then(|_| load(name).ok());
    Recurrence::parse(text, iana_zone).map_err(Unreadable::Text)
}

/// The recurrence of a case, with its settings.
pub fn read(text: &str, gap: usize, floating: &str) -> Result<Recurrence, Unreadable> {
    let event = parse(text)?.with_gap_policy([GapPolicy::Shift, GapPolicy::Skip][gap]);
    if !event.is_floating() || floating == "UTC" {
        return Ok(event);
    }
    Ok(event.with_floating_zone(load(floating).map_err(Unreadable::FloatingZone)?))
}

/// The first of `instances`, in a form that outlives their recurrence.
pub fn first<I: Iterator<Item = DateTime<Zone>>>(instances: I, limit: usize) -> Instances {
    Instances(instances.take(limit).map(|instance| instance.fixed_offset()).collect())
}

/// Instances, each at its offset.
pub struct Instances(Vec<DateTime<FixedOffset>>);

impl Show for Instances {
    fn show(self, answer: &mut Answer) -> Answered {
        list(self.0).show(answer)
    }
}

fn text_round_trip(text: &str) -> impl Show + use<> {
    let event = parse(text).ok();
    let printed = event.as_ref().map(Recurrence::to_string);
    let changed = printed.filter(|printed| parse(printed).ok() != event);
    equal(changed, None)
}

/// The first instance that is out of order, or from which `after` does not lead to the next.
fn misstep(event: &Recurrence) -> Option<DateTime<FixedOffset>> {
    let instances: Vec<_> = event.instances().take(LAW_INSTANCES).collect();
    let mut steps = instances.iter().zip(instances.iter().skip(1));
    let wrong =
        steps.find(|&(at, next)| at >= next || event.after(at).next().as_ref() != Some(next));
    wrong.map(|(at, _)| at.fixed_offset())
}
