//! From events to instances: each rule's instants, each event's starts, and then all in order.

mod clock;
mod count;
mod cover;
mod dates;
mod merge;
mod occurrences;
mod schedule;
mod starts;
mod stream;

use core::iter::FusedIterator;
use core::ops::Range;

pub(super) use clock::{instant_of, local_at};
pub use occurrences::Occurrences;
pub(super) use schedule::Schedule;

use super::{Recurrence, RecurrenceError};
use crate::{DateTime, Zone};
use merge::Merge;

/// The instances of a [`Recurrence`], in strictly ascending order. There may be trillions.
///
/// # Panics
///
/// If a search takes over ten million steps, which needs rules that were made to. For text from
/// strangers, iterate over [`checked`](Self::checked), which gives an error instead.
///
/// ```
/// use timeproof_core::{TimeZone, Utc, rrule::Recurrence};
///
/// let text = "DTSTART:19700101T000000Z\nRRULE:FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=29";
/// let leap_days = Recurrence::parse(text, |_| None)?;
/// let mut instances = leap_days.after(&Utc.with_ymd_and_hms(2097, 1, 1, 0, 0, 0).unwrap());
/// assert_eq!(instances.next().unwrap().to_string(), "2104-02-29 00:00:00 UTC");
/// # Ok::<(), timeproof_core::rrule::RecurrenceError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Instances<'a> {
    merge: Merge<'a>,
    /// Several events may start at one instant.
    latest: i64,
}

impl<'a> Instances<'a> {
    pub(super) fn new(recurrence: &'a Recurrence, window: Range<i64>) -> Instances<'a> {
        Instances { merge: Merge::new(recurrence, |_| window.clone()), latest: i64::MIN }
    }

    /// The same instances. A search that takes too many steps ends them with an error.
    pub fn checked(mut self) -> impl Iterator<Item = Result<DateTime<Zone>, RecurrenceError>> {
        core::iter::from_fn(move || self.try_next().transpose())
    }

    fn try_next(&mut self) -> Result<Option<DateTime<Zone>>, RecurrenceError> {
        while let Some(start) = self.merge.next()? {
            if start.instant > self.latest {
                self.latest = start.instant;
                self.merge.budget.reward_result();
                let schedule = &self.merge.recurrence.schedule;
                let (zone, _) = &schedule.placed[schedule.parts[start.part].shown];
                let utc = DateTime::from_timestamp(start.instant, 0);
                return Ok(utc.map(|utc| utc.with_timezone(zone)));
            }
        }
        Ok(None)
    }
}

impl Iterator for Instances<'_> {
    type Item = DateTime<Zone>;

    fn next(&mut self) -> Option<DateTime<Zone>> {
        self.try_next().unwrap_or_else(|error| panic!("{error}"))
    }
}

impl FusedIterator for Instances<'_> {}

/// Stands for the next instant where there is none.
const NEVER: i64 = i64::MAX;
