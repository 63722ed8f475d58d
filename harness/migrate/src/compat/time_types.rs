//! time's types.

use time::{Date, OffsetDateTime, PlainDateTime, SignedDuration, Time, UtcDateTime, UtcOffset};

use super::clock::{Civil, Clock, DAY, Kind};
use super::length::{Length, duration};

const EPOCH: PlainDateTime = UtcDateTime::UNIX_EPOCH.date().midnight();

impl Civil for PlainDateTime {
    const KIND: Kind = Kind::DateTime;

    fn clock(&self) -> Clock {
        self.as_utc().clock()
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        EPOCH.checked_add(duration(clock.nanos)?)
    }
}

impl Civil for Date {
    const KIND: Kind = Kind::Date;

    fn clock(&self) -> Clock {
        self.midnight().clock()
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        Some(PlainDateTime::from_clock(clock)?.date())
    }
}

impl Civil for Time {
    const KIND: Kind = Kind::Time;

    fn clock(&self) -> Clock {
        EPOCH.replace_time(*self).clock()
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        Some(Time::MIDNIGHT + duration::<SignedDuration>(clock.nanos.rem_euclid(DAY))?)
    }
}

impl Civil for UtcDateTime {
    const KIND: Kind = Kind::Utc;

    fn clock(&self) -> Clock {
        Clock { nanos: self.unix_timestamp_nanos(), offset: 0 }
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        UtcDateTime::UNIX_EPOCH.checked_add(duration(clock.unix_nanos())?)
    }
}

impl Civil for OffsetDateTime {
    const KIND: Kind = Kind::AtOffset;

    fn clock(&self) -> Clock {
        let local = self.date().with_time(self.time()).clock();
        Clock { offset: self.offset().whole_seconds().into(), ..local }
    }

    fn from_clock(clock: Clock) -> Option<Self> {
        let offset = UtcOffset::from_whole_seconds(clock.offset.try_into().ok()?).ok()?;
        Some(PlainDateTime::from_clock(clock)?.assume_offset(offset))
    }
}

impl Length for SignedDuration {
    fn nanos(self) -> i128 {
        self.whole_nanoseconds()
    }

    fn from_parts(seconds: i64, nanos: i32) -> Self {
        SignedDuration::new(seconds, nanos)
    }
}
