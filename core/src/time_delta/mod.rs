//! An exact, signed span of time: its constructors and its readings.

mod arithmetic;
#[cfg(test)]
mod tests;

use core::fmt;

use crate::OutOfRangeError;
use crate::digits::write_digits;
use crate::macros::{some, some_or_panic};
use crate::units::{
    NANOS_PER_MICRO, NANOS_PER_MILLI, NANOS_PER_SEC, SECS_PER_DAY, SECS_PER_HOUR, SECS_PER_MINUTE,
    SECS_PER_WEEK,
};

/// The older name of [`TimeDelta`].
pub type Duration = TimeDelta;

/// A span of time to the nanosecond, of up to `i64::MAX` milliseconds in either direction.
///
/// ```
/// use timeproof_core::TimeDelta;
///
/// let flight = TimeDelta::hours(7) + TimeDelta::minutes(50);
/// assert_eq!(flight.num_hours(), 7);
/// assert_eq!((-flight).to_string(), "-PT28200S");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TimeDelta {
    /// Rounded down, so that `nanos` is never negative.
    secs: i64,
    nanos: i32,
}

/// A second, in the type of the `nanos` field.
const SECOND: i32 = NANOS_PER_SEC as i32;

impl TimeDelta {
    /// The most negative span: `-i64::MAX` milliseconds.
    pub const MIN: Self = Self::from_count(-i64::MAX, NANOS_PER_MILLI);

    /// The longest span: `i64::MAX` milliseconds.
    pub const MAX: Self = Self::from_count(i64::MAX, NANOS_PER_MILLI);

    /// `secs` seconds plus `nanos`; `None` if that is out of range or `nanos` is a second or more.
    #[inline]
    pub const fn new(secs: i64, nanos: u32) -> Option<TimeDelta> {
        if nanos >= NANOS_PER_SEC {
            return None;
        }
        Self { secs, nanos: nanos as i32 }.if_in_range()
    }

    /// The empty span.
    #[inline]
    pub const fn zero() -> TimeDelta {
        Self { secs: 0, nanos: 0 }
    }

    /// A span of weeks of 604,800 seconds.
    ///
    /// # Panics
    /// If it is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn weeks(weeks: i64) -> TimeDelta {
        some_or_panic!(Self::try_weeks(weeks), "too many weeks for a TimeDelta")
    }

    /// A span of weeks, or `None` if it is out of range.
    #[inline]
    pub const fn try_weeks(weeks: i64) -> Option<TimeDelta> {
        Self::try_seconds(weeks.saturating_mul(SECS_PER_WEEK as i64))
    }

    /// A span of days of 86,400 seconds.
    ///
    /// # Panics
    /// If it is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn days(days: i64) -> TimeDelta {
        some_or_panic!(Self::try_days(days), "too many days for a TimeDelta")
    }

    /// A span of days, or `None` if it is out of range.
    #[inline]
    pub const fn try_days(days: i64) -> Option<TimeDelta> {
        Self::try_seconds(days.saturating_mul(SECS_PER_DAY as i64))
    }

    /// A span of hours.
    ///
    /// # Panics
    /// If it is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn hours(hours: i64) -> TimeDelta {
        some_or_panic!(Self::try_hours(hours), "too many hours for a TimeDelta")
    }

    /// A span of hours, or `None` if it is out of range.
    #[inline]
    pub const fn try_hours(hours: i64) -> Option<TimeDelta> {
        Self::try_seconds(hours.saturating_mul(SECS_PER_HOUR as i64))
    }

    /// A span of minutes.
    ///
    /// # Panics
    /// If it is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn minutes(minutes: i64) -> TimeDelta {
        some_or_panic!(Self::try_minutes(minutes), "too many minutes for a TimeDelta")
    }

    /// A span of minutes, or `None` if it is out of range.
    #[inline]
    pub const fn try_minutes(minutes: i64) -> Option<TimeDelta> {
        Self::try_seconds(minutes.saturating_mul(SECS_PER_MINUTE as i64))
    }

    /// A span of seconds.
    ///
    /// # Panics
    /// If it is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn seconds(seconds: i64) -> TimeDelta {
        some_or_panic!(Self::try_seconds(seconds), "too many seconds for a TimeDelta")
    }

    /// A span of seconds, or `None` if it is out of range.
    #[inline]
    pub const fn try_seconds(seconds: i64) -> Option<TimeDelta> {
        Self::new(seconds, 0)
    }

    /// A span of milliseconds.
    ///
    /// # Panics
    /// On `i64::MIN`, the one count that is out of range.
    #[inline]
    #[track_caller]
    pub const fn milliseconds(milliseconds: i64) -> TimeDelta {
        some_or_panic!(
            Self::try_milliseconds(milliseconds),
            "too many milliseconds for a TimeDelta"
        )
    }

    /// A span of milliseconds, or `None` for `i64::MIN`.
    #[inline]
    pub const fn try_milliseconds(milliseconds: i64) -> Option<TimeDelta> {
        Self::from_count(milliseconds, NANOS_PER_MILLI).if_in_range()
    }

    /// A span of microseconds.
    #[inline]
    pub const fn microseconds(microseconds: i64) -> TimeDelta {
        Self::from_count(microseconds, NANOS_PER_MICRO)
    }

    /// A span of nanoseconds.
    #[inline]
    pub const fn nanoseconds(nanos: i64) -> TimeDelta {
        Self::from_count(nanos, 1)
    }

    /// The whole weeks, rounded toward zero.
    #[inline]
    pub const fn num_weeks(&self) -> i64 {
        self.num_seconds() / SECS_PER_WEEK as i64
    }

    /// The whole days, rounded toward zero.
    #[inline]
    pub const fn num_days(&self) -> i64 {
        self.num_seconds() / SECS_PER_DAY as i64
    }

    /// The whole hours, rounded toward zero.
    #[inline]
    pub const fn num_hours(&self) -> i64 {
        self.num_seconds() / SECS_PER_HOUR as i64
    }

    /// The whole minutes, rounded toward zero.
    #[inline]
    pub const fn num_minutes(&self) -> i64 {
        self.num_seconds() / SECS_PER_MINUTE as i64
    }

    /// The whole seconds, rounded toward zero.
    #[inline]
    pub const fn num_seconds(&self) -> i64 {
        self.secs + self.has_negative_fraction() as i64
    }

    /// The whole milliseconds, rounded toward zero.
    #[inline]
    pub const fn num_milliseconds(&self) -> i64 {
        self.num_seconds() * 1_000 + self.subsec_millis() as i64
    }

    /// The whole microseconds, rounded toward zero, or `None` if an `i64` can't hold them.
    #[inline]
    pub const fn num_microseconds(&self) -> Option<i64> {
        some!(self.num_seconds().checked_mul(1_000_000)).checked_add(self.subsec_micros() as i64)
    }

    /// The nanoseconds, or `None` if an `i64` can't hold them.
    #[inline]
    pub const fn num_nanoseconds(&self) -> Option<i64> {
        some!(self.num_seconds().checked_mul(SECOND as i64)).checked_add(self.subsec_nanos() as i64)
    }

    /// The whole milliseconds beyond [`num_seconds`](Self::num_seconds), with the span's sign.
    #[inline]
    pub const fn subsec_millis(&self) -> i32 {
        self.subsec_nanos() / NANOS_PER_MILLI as i32
    }

    /// The whole microseconds beyond [`num_seconds`](Self::num_seconds), with the span's sign.
    #[inline]
    pub const fn subsec_micros(&self) -> i32 {
        self.subsec_nanos() / NANOS_PER_MICRO as i32
    }

    /// The nanoseconds beyond [`num_seconds`](Self::num_seconds), with the span's sign.
    #[inline]
    pub const fn subsec_nanos(&self) -> i32 {
        if self.has_negative_fraction() { self.nanos - SECOND } else { self.nanos }
    }

    /// The span in seconds, fraction included.
    #[inline]
    pub fn as_seconds_f64(self) -> f64 {
        self.secs as f64 + f64::from(self.nanos) / 1e9
    }

    /// The span in seconds, fraction included, in single precision.
    #[inline]
    pub fn as_seconds_f32(self) -> f32 {
        self.secs as f32 + self.nanos as f32 / 1e9
    }

    /// Whether the span is empty.
    #[inline]
    pub const fn is_zero(&self) -> bool {
        self.secs == 0 && self.nanos == 0
    }

    /// Converts from the standard library's span.
    ///
    /// # Errors
    /// If it is longer than [`MAX`](Self::MAX).
    #[inline]
    pub const fn from_std(duration: core::time::Duration) -> Result<TimeDelta, OutOfRangeError> {
        let secs = duration.as_secs();
        match Self::new(secs as i64, duration.subsec_nanos()) {
            Some(delta) if secs <= i64::MAX as u64 => Ok(delta),
            _ => Err(OutOfRangeError(())),
        }
    }

    /// Converts to the standard library's span.
    ///
    /// # Errors
    /// If the span is negative.
    #[inline]
    pub const fn to_std(&self) -> Result<core::time::Duration, OutOfRangeError> {
        if self.secs < 0 {
            return Err(OutOfRangeError(()));
        }
        Ok(core::time::Duration::new(self.secs as u64, self.nanos as u32))
    }

    /// The seconds rounded down, and the nanoseconds above them: the arguments of `new`.
    #[inline]
    pub(crate) const fn parts(self) -> (i64, u32) {
        (self.secs, self.nanos as u32)
    }

    /// `count` units of `unit` nanoseconds, which must divide a second. The range is not checked.
    #[inline]
    pub(crate) const fn from_count(count: i64, unit: u32) -> Self {
        let per_second = (NANOS_PER_SEC / unit) as i64;
        let nanos = count.rem_euclid(per_second) as u32 * unit;
        Self { secs: count.div_euclid(per_second), nanos: nanos as i32 }
    }

    /// `secs` seconds plus any number of nanoseconds. The range is not checked.
    #[inline]
    pub(crate) const fn carrying(secs: i64, nanos: i64) -> Self {
        let carry = Self::nanoseconds(nanos);
        Self { secs: secs + carry.secs, nanos: carry.nanos }
    }

    #[inline]
    const fn if_in_range(self) -> Option<Self> {
        let (min, max) = (Self::MIN, Self::MAX);
        let from_min = self.secs > min.secs || (self.secs == min.secs && self.nanos >= min.nanos);
        let to_max = self.secs < max.secs || (self.secs == max.secs && self.nanos <= max.nanos);
        if from_min && to_max { Some(self) } else { None }
    }

    #[inline]
    const fn has_negative_fraction(&self) -> bool {
        self.secs < 0 && self.nanos > 0
    }
}

/// An ISO 8601 duration in seconds alone, such as `-PT1.5S`. The empty span is `P0D`.
impl fmt::Display for TimeDelta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_zero() {
            return f.write_str("P0D");
        }
        let sign = if self.secs < 0 { "-" } else { "" };
        let (secs, mut fraction) = self.abs().parts();
        write!(f, "{sign}PT{secs}")?;
        if fraction != 0 {
            let mut width = 9;
            while fraction % 10 == 0 {
                fraction /= 10;
                width -= 1;
            }
            f.write_str(".")?;
            write_digits(f, fraction, width)?;
        }
        f.write_str("S")
    }
}
