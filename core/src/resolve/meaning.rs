//! What a phrase says, and the instant that this is in a zone.

use alloc::boxed::Box;
use core::ops::Range;

use super::amount::Amount;
use super::error::{PhraseError, PhraseErrorKind::Skipped, in_range};
use super::period::Period;
use crate::offset::Placement;
use crate::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, TimeZone};

pub(super) enum Point {
    Anchor,
    Start(Period),
    /// One second before the next period starts.
    End(Period),
    /// On the zone's clocks.
    Local(NaiveDateTime),
    Absolute(NaiveDateTime, FixedOffset),
    Shifted(Box<Meaning>, Amount),
}

impl Point {
    /// A local time. Midnight is the day's start, which exists even where the clocks skip 00:00.
    pub fn local(local: NaiveDateTime) -> Point {
        match local.time() {
            NaiveTime::MIN => Point::Start(Period::day(local.date())),
            _ => Point::Local(local),
        }
    }
}

pub(super) struct Meaning {
    pub point: Point,
    /// Where to lay the blame if there is no such instant.
    pub position: usize,
}

impl Meaning {
    pub fn instant<Tz: TimeZone>(
        &self,
        anchor: &DateTime<Tz>,
    ) -> Result<DateTime<Tz>, PhraseError> {
        let zone = &anchor.timezone();
        let instant = match self.point {
            Point::Anchor => Some(anchor.clone()),
            Point::Start(period) => zone.timestamp_opt(self.span(period, zone)?.start, 0).single(),
            Point::End(period) => zone.timestamp_opt(self.span(period, zone)?.end - 1, 0).single(),
            Point::Local(local) => {
                let placement = Placement::of(local, zone);
                if placement.jump.is_some() {
                    return Err(Skipped.at(self.position, format_args!("the clocks skip {local}")));
                }
                at_offset(local, placement.offset, zone)
            }
            Point::Absolute(local, offset) => at_offset(local, offset.local_minus_utc(), zone),
            Point::Shifted(ref base, amount) => shift(base.instant(anchor)?, amount),
        };
        let has_local_date = |instant: &DateTime<Tz>| instant.wall_clock().if_in_range().is_some();
        in_range(instant.filter(has_local_date), self.position)
    }

    /// The timestamps of a period, which must have some.
    fn span(&self, period: Period, zone: &impl TimeZone) -> Result<Range<i64>, PhraseError> {
        let span = start_of_day(period.first, zone)..start_of_day(period.last.next_day(), zone);
        if span.is_empty() {
            let cause = format_args!("the clocks skip all of {}", period.first);
            return Err(Skipped.at(self.position, cause));
        }
        Ok(span)
    }
}

/// The timestamp at which the clocks first reach a date, or pass it.
fn start_of_day<Tz: TimeZone>(date: NaiveDate, zone: &Tz) -> i64 {
    let midnight = date.and_time(NaiveTime::MIN);
    let Placement { offset, jump } = Placement::of(midnight, zone);
    jump.unwrap_or(midnight.and_utc().timestamp() - i64::from(offset))
}

fn at_offset<Tz: TimeZone>(local: NaiveDateTime, offset: i32, zone: &Tz) -> Option<DateTime<Tz>> {
    Some(zone.from_utc_datetime(&local.shift(-offset).if_in_range()?))
}

/// A skipped time moves on by the length of its gap.
fn shift<Tz: TimeZone>(mut instant: DateTime<Tz>, amount: Amount) -> Option<DateTime<Tz>> {
    // With no calendar part, an instant in the second half of a fold must stay there.
    if amount.months != 0 || amount.days != 0 {
        let zone = instant.timezone();
        let local = instant.wall_clock().edit_date(|date| amount.move_date(date))?;
        instant = at_offset(local, Placement::of(local, &zone).offset, &zone)?;
    }
    instant.checked_add_signed(TimeDelta::try_seconds(amount.seconds)?)
}
