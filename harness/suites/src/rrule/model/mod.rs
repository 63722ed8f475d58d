//! Recurrences, by testing each day of each period, and then the times of those that match.
//!
//! Local times and instants are both seconds since 1970.

mod calendar;
mod clock;
mod event;
mod habits;
mod instances;
mod periods;
mod property;
mod rule;
mod series;
mod written;

use calendar::Calendar;
pub use habits::HABITS;
use series::{occurrences, starts};
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::value::DateTime;

use crate::body::operations;
use crate::body::show::{Refusal, Unsupported, list};

mod input {
    pub use crate::body::plain::{Instant as RecurrenceEdge, Library};

    pub type RecurrenceText<'a> = &'a str;
    pub type CalendarText<'a> = &'a str;
    pub type FloatingZone<'a> = &'a str;
    pub type InstanceLimit = i128;
    pub type RecurrenceGap = i128;
}

operations! {
    /// The rules' instants and the dates, less those that are excluded.
    "rrule.expand"
    (text: RecurrenceText, limit: InstanceLimit, gap: RecurrenceGap, floating: FloatingZone) =>
        starts(text, FIRST_SECOND..END_OF_TIME, limit as usize, gap == SKIP, floating).map(list);
    /// Those in a window.
    "rrule.between" (
        text: RecurrenceText, start: RecurrenceEdge, end: RecurrenceEdge, limit: InstanceLimit,
        gap: RecurrenceGap, floating: FloatingZone
    ) => starts(text, ceiling(start)..ceiling(end), limit as usize, gap == SKIP, floating)
        .map(list);
    /// Those of each event that is current, less what its changes replace, with their ends.
    "rrule.occurrences" (
        text: CalendarText, start: RecurrenceEdge, end: RecurrenceEdge, limit: InstanceLimit,
        gap: RecurrenceGap, floating: FloatingZone
    ) => occurrences(text, start, ceiling(end), limit as usize, gap == SKIP, floating).map(list);
    /// Each property and part in its place, with lists in order and defaults left out.
    "rrule.to_string" (text: RecurrenceText) => Calendar::read(text).and_then(|it| it.text());
}

/// The position of `skip` among the gap policies.
const SKIP: i128 = 1;
const DAY: i64 = 86_400;
const FIRST_SECOND: i64 = DateTime::MIN.date.days() * DAY;
const END_OF_TIME: i64 = (DateTime::MAX.date.days() + 1) * DAY;

/// Why a case has no answer.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Rejected(&'static str),
    Declined(&'static str),
}

const ODD_TEXT: Stop = Stop::Declined("the model does not read such text");
const BAD_SYNTAX: Stop = Stop::Rejected("InvalidSyntax");
const BAD_DATE: Stop = Stop::Rejected("InvalidDate");
const BAD_RULE: Stop = Stop::Rejected("InvalidRule");
const UNKNOWN_ZONE: Stop = Stop::Rejected("UnknownZone");
const PAST_A_LIMIT: Stop = Stop::Rejected("Unsupported");

fn require(holds: bool, otherwise: Stop) -> Result<(), Stop> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// The first whole second that is not before `instant`.
fn ceiling(instant: DateTime) -> i64 {
    instant.seconds() + i64::from(instant.time.nano > 0)
}

impl Refusal for Stop {
    fn refuse(self, answer: &mut Answer) -> Answered {
        match self {
            Stop::Rejected(kind) => answer.reject(kind),
            Stop::Declined(why) => Unsupported(why).refuse(answer),
        }
    }
}
