//! Gives each start its end.

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::ops::Range;

use super::clock::{instant_at, instant_of, local_at};
use super::merge::{Merge, Start};
use super::schedule::Part;
use crate::rrule::event::{End, Event, Kind, Length};
use crate::rrule::stamp::Stamp;
use crate::rrule::{DAY, END_OF_TIME, Occurrence, Recurrence, RecurrenceError};
use crate::{DateTime, NaiveTime, TimeZone, Zone};

/// The [`Occurrence`]s of a [`Recurrence`], in the order of their starts.
///
/// One whose end cannot be read is an error, and the rest still follow. A search that takes too
/// many steps ends with an error.
///
/// ```
/// use timeproof_core::rrule::Recurrence;
///
/// let text = "DTSTART;VALUE=DATE:20311224\nDTEND;VALUE=DATE:20311227\nRRULE:FREQ=YEARLY";
/// let holidays = Recurrence::parse(text, |_| None)?;
/// let second = holidays.occurrences().nth(1).unwrap()?;
/// assert_eq!(second.end().to_string(), "2032-12-27 00:00:00 UTC");
/// # Ok::<(), timeproof_core::rrule::RecurrenceError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Occurrences<'a> {
    merge: Merge<'a>,
    /// An occurrence that starts before the window must end after `ends_after`.
    window_start: i64,
    ends_after: i64,
    /// The instant of the start last read, and the event that it shows.
    latest: Option<(i64, usize)>,
}

impl<'a> Occurrences<'a> {
    pub(in crate::rrule) fn new(
        recurrence: &'a Recurrence,
        window: Range<i64>,
        ends_after: i64,
    ) -> Occurrences<'a> {
        let events = &recurrence.calendar.events;
        let longest = |index: usize| {
            let (event, zone) = (&events[index], &recurrence.schedule.placed[index].0);
            let own = [(&event.start, &event.end)].into_iter();
            let all = own.chain(event.dates.iter().map(|(start, end)| (start, end)));
            let lengths = all.filter_map(|(start, end)| length(start, end, zone).ok());
            // A day on the calendar can be longer than 24 hours.
            lengths.map(|it| (it.days + it.days.min(2)) * DAY + it.seconds).max().unwrap_or(0)
        };
        let longest: Vec<_> = (0..events.len()).map(longest).collect();
        let widened =
            |part: &Part| window.start - longest[part.source].max(longest[part.shown])..window.end;
        let merge = Merge::new(recurrence, widened);
        Occurrences { merge, window_start: window.start, ends_after, latest: None }
    }

    /// The spans of those that take up the time, for [`availability`](crate::availability).
    ///
    /// # Errors
    ///
    /// Fails at the first occurrence that is an error.
    pub fn busy(self) -> Result<Vec<Range<DateTime<Zone>>>, RecurrenceError> {
        let busy = self.filter(|it| it.as_ref().map_or(true, Occurrence::is_busy));
        busy.map(|occurrence| Ok(occurrence?.span)).collect()
    }

    /// `None` if it is over before the window.
    fn occurrence(&self, start: Start) -> Result<Option<Occurrence>, RecurrenceError> {
        let Recurrence { calendar, schedule, .. } = self.merge.recurrence;
        let part = &schedule.parts[start.part];
        let (event, (zone, dates)) = (&calendar.events[part.shown], &schedule.placed[part.shown]);
        let (added, index) = dates.first_from(start.unmoved);
        let length = match event.dates.get(index).filter(|_| added == start.unmoved) {
            Some((date, end)) if *end != End::Unstated => length(date, end, zone),
            _ => length(&event.start, &event.end, zone),
        }?;
        let end = end_of(event, start.instant, length, zone).min(END_OF_TIME - 1);
        let is_over = start.instant < self.window_start && end <= self.ends_after;
        let at = |instant| zone.timestamp_opt(instant, 0).single();
        let span = at(start.instant).zip(at(end)).filter(|_| !is_over);
        Ok(span.map(|(start, end)| Occurrence {
            uid: event.uid.clone(),
            span: start..end,
            is_all_day: event.start.time.is_none(),
            is_busy: matches!(event.kind, Kind::Bare | Kind::Event) && !event.is_transparent,
        }))
    }

    fn try_next(&mut self) -> Result<Option<Occurrence>, RecurrenceError> {
        while let Some(start) = self.merge.next()? {
            let shown = self.merge.recurrence.schedule.parts[start.part].shown;
            let is_new = self.latest.replace((start.instant, shown)) != self.latest;
            if is_new && let Some(occurrence) = self.occurrence(start)? {
                self.merge.budget.reward_result();
                return Ok(Some(occurrence));
            }
            self.merge.budget.spend(8);
        }
        Ok(None)
    }
}

impl Iterator for Occurrences<'_> {
    type Item = Result<Occurrence, RecurrenceError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.try_next().transpose()
    }
}

impl FusedIterator for Occurrences<'_> {}

/// `DTEND` gives every instance the same exact length, unless both are dates.
fn length(start: &Stamp, end: &End, zone: &Zone) -> Result<Length, RecurrenceError> {
    let is_all_day = start.time.is_none();
    Ok(match end {
        End::Unstated => Length { days: is_all_day.into(), seconds: 0 },
        End::After(length) => *length,
        // Some programs end a one-day event on its own date.
        End::At(end) if is_all_day && end.time.is_none_or(|time| time == NaiveTime::MIN) => {
            Length { days: ((end.seconds() - start.seconds()) / DAY).max(1), seconds: 0 }
        }
        End::At(end) => {
            Length { days: 0, seconds: (instant_of(end, zone) - instant_of(start, zone)).max(0) }
        }
        End::Unreadable(line) => return Err(line.1.0.clone()),
    })
}

fn end_of(event: &Event, start: i64, length: Length, zone: &Zone) -> i64 {
    if length.days == 0 {
        return start + length.seconds;
    }
    let local = local_at(zone, start);
    // A day whose midnight is skipped starts later, but the next does not.
    let local = if event.start.time.is_none() { local - local.rem_euclid(DAY) } else { local };
    (instant_at(zone, local + length.days * DAY) + length.seconds).max(start)
}
