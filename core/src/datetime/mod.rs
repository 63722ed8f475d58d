//! An instant in a time zone: its views, its comparisons and its text.

mod arithmetic;
mod fields;
#[cfg(feature = "std")]
mod system_time;
#[cfg(test)]
mod tests;
mod timestamp;

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::macros::some_or_panic;
use crate::{FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeZone, Utc};

/// An instant, and the time zone in which to read it.
///
/// Equality, order and hash depend on the instant alone. The instant has the range of
/// [`NaiveDateTime`]; near a limit, the local time may be up to a day beyond it.
///
/// ```
/// use timeproof_core::{FixedOffset, TimeZone, Timelike, Utc};
///
/// let call = Utc.with_ymd_and_hms(2031, 6, 2, 23, 30, 0).unwrap();
/// let in_tokyo = call.with_timezone(&FixedOffset::east_opt(9 * 3600).unwrap());
/// assert_eq!(in_tokyo.hour(), 8);
/// assert_eq!(in_tokyo, call);
/// ```
#[derive(Clone)]
pub struct DateTime<Tz: TimeZone> {
    utc: NaiveDateTime,
    offset: Tz::Offset,
}

impl<Tz: TimeZone> Copy for DateTime<Tz> where Tz::Offset: Copy {}

impl<Tz: TimeZone> DateTime<Tz> {
    /// The earliest instant.
    pub const MIN_UTC: DateTime<Utc> = NaiveDateTime::MIN.and_utc();

    /// The latest instant.
    pub const MAX_UTC: DateTime<Utc> = NaiveDateTime::MAX.and_utc();

    /// Joins a time in UTC and an offset, without asking the zone whether they belong together.
    #[inline]
    #[must_use]
    pub const fn from_naive_utc_and_offset(
        datetime: NaiveDateTime,
        offset: Tz::Offset,
    ) -> DateTime<Tz> {
        Self { utc: datetime, offset }
    }

    /// The date and time in UTC.
    #[inline]
    #[must_use]
    pub const fn naive_utc(&self) -> NaiveDateTime {
        self.utc
    }

    /// The local date and time.
    ///
    /// # Panics
    /// If it is beyond the range of [`NaiveDateTime`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn naive_local(&self) -> NaiveDateTime {
        some_or_panic!(
            self.wall_clock().if_in_range(),
            "the local time is beyond NaiveDateTime's range"
        )
    }

    /// The local date.
    ///
    /// # Panics
    /// If it is beyond the range of [`NaiveDate`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn date_naive(&self) -> NaiveDate {
        self.naive_local().date()
    }

    /// The local time of day.
    #[inline]
    #[must_use]
    pub fn time(&self) -> NaiveTime {
        self.utc.time() + self.offset.fix()
    }

    /// The offset in force at this instant.
    #[inline]
    #[must_use]
    pub const fn offset(&self) -> &Tz::Offset {
        &self.offset
    }

    /// The time zone.
    #[inline]
    #[must_use]
    pub fn timezone(&self) -> Tz {
        Tz::from_offset(&self.offset)
    }

    /// The same instant in another zone.
    #[inline]
    #[must_use]
    pub fn with_timezone<Tz2: TimeZone>(&self, tz: &Tz2) -> DateTime<Tz2> {
        tz.from_utc_datetime(&self.utc)
    }

    /// The same instant and local time, without the zone's rules.
    #[inline]
    #[must_use]
    pub fn fixed_offset(&self) -> DateTime<FixedOffset> {
        self.with_timezone(&self.offset.fix())
    }

    /// The same instant in UTC.
    #[inline]
    #[must_use]
    pub const fn to_utc(&self) -> DateTime<Utc> {
        self.utc.and_utc()
    }

    /// The local date and time, even on the day beyond a limit.
    ///
    /// Getters and formatting work on such a value. `naive_local` is the one to hand to a user.
    #[inline]
    pub(crate) fn wall_clock(&self) -> NaiveDateTime {
        self.utc.shift(self.offset.fix().local_minus_utc())
    }
}

/// The Unix epoch.
impl Default for DateTime<Utc> {
    fn default() -> Self {
        Self::UNIX_EPOCH
    }
}

/// The Unix epoch, at offset zero.
impl Default for DateTime<FixedOffset> {
    fn default() -> Self {
        DateTime::UNIX_EPOCH.fixed_offset()
    }
}

impl From<DateTime<Utc>> for DateTime<FixedOffset> {
    #[inline]
    fn from(instant: DateTime<Utc>) -> Self {
        instant.fixed_offset()
    }
}

impl From<DateTime<FixedOffset>> for DateTime<Utc> {
    #[inline]
    fn from(instant: DateTime<FixedOffset>) -> Self {
        instant.to_utc()
    }
}

impl<Tz: TimeZone, Tz2: TimeZone> PartialEq<DateTime<Tz2>> for DateTime<Tz> {
    #[inline]
    fn eq(&self, other: &DateTime<Tz2>) -> bool {
        self.utc == other.utc
    }
}

impl<Tz: TimeZone> Eq for DateTime<Tz> {}

impl<Tz: TimeZone, Tz2: TimeZone> PartialOrd<DateTime<Tz2>> for DateTime<Tz> {
    #[inline]
    fn partial_cmp(&self, other: &DateTime<Tz2>) -> Option<Ordering> {
        Some(self.utc.cmp(&other.utc))
    }
}

impl<Tz: TimeZone> Ord for DateTime<Tz> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.utc.cmp(&other.utc)
    }
}

impl<Tz: TimeZone> Hash for DateTime<Tz> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.utc.hash(state);
    }
}

/// The local date, time and offset with spaces between: `2031-06-03 08:30:00 +09:00`.
impl<Tz: TimeZone> fmt::Display for DateTime<Tz>
where
    Tz::Offset: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.wall_clock(), f)?;
        f.write_str(" ")?;
        fmt::Display::fmt(&self.offset, f)
    }
}

/// ISO 8601, ending in the offset's own `Debug` text: `2031-06-03T08:30:00+09:00`.
impl<Tz: TimeZone> fmt::Debug for DateTime<Tz> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.wall_clock(), f)?;
        fmt::Debug::fmt(&self.offset, f)
    }
}
