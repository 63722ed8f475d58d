//! jiff's types.

use jiff::civil::{Date, DateTime, Time, datetime};
use jiff::tz::Offset;
use jiff::{SignedDuration, Span, Timestamp, ZonedDateTime};

use super::clock::{Civil, Clock, DAY, Kind};
use super::length::{Length, duration};

const EPOCH: DateTime = datetime(1970, 1, 1, 0, 0, 0, 0);

/// chrono's `checked_add_days` and `checked_add_months`: none if the clocks skip or repeat the result.
pub fn add_to_clock(stamp: &ZonedDateTime, span: Span) -> Option<ZonedDateTime> {
    let local = stamp.datetime().checked_add(span).ok()?;
    stamp.time_zone().to_ambiguous_zoned_datetime(local).unambiguous().ok()
}

impl Civil for DateTime {
    const KIND: Kind = Kind::DateTime;

    fn clock(&self) -> Clock {
        Clock { nanos: self.duration_since(EPOCH).as_nanos(), offset: 0 }
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        EPOCH.checked_add(duration::<SignedDuration>(clock.nanos)?).ok()
    }
}

impl Civil for Date {
    const KIND: Kind = Kind::Date;

    fn clock(&self) -> Clock {
        DateTime::from(*self).clock()
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        Some(DateTime::from_clock(clock)?.date())
    }
}

impl Civil for Time {
    const KIND: Kind = Kind::Time;

    fn clock(&self) -> Clock {
        EPOCH.date().to_datetime(*self).clock()
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        Some(DateTime::from_clock(Clock { nanos: clock.nanos.rem_euclid(DAY), ..clock })?.time())
    }
}

impl Civil for Timestamp {
    const KIND: Kind = Kind::Utc;

    fn clock(&self) -> Clock {
        Clock { nanos: self.as_nanosecond(), offset: 0 }
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        Timestamp::from_duration(duration(clock.unix_nanos())?).ok()
    }
}

impl Civil for ZonedDateTime {
    const KIND: Kind = Kind::AtOffset;

    fn clock(&self) -> Clock {
        Clock { offset: self.offset().seconds().into(), ..self.datetime().clock() }
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        let offset = Offset::from_seconds(clock.offset.try_into().ok()?).ok()?;
        Some(Timestamp::from_clock(clock)?.to_zoned_datetime(offset.to_time_zone()))
    }
}

impl Length for SignedDuration {
    fn nanos(self) -> i128 {
        self.as_nanos()
    }

    fn from_parts(seconds: i64, nanos: i32) -> Self {
        SignedDuration::new(seconds, nanos)
    }
}
