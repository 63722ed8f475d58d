//! `Local`, the time zone of the machine.

#![cfg_attr(windows, allow(deprecated))]

mod cache;
mod convert;
mod setting;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use crate::{
    DateTime, FixedOffset, MappedLocalTime, NaiveDate, NaiveDateTime, NaiveTime, TimeZone, Utc,
};

/// The time zone of the machine, or the one that the `TZ` variable selects.
///
/// | `TZ` | Zone |
/// |---|---|
/// | unset, not UTF-8, or `localtime` | the file `/etc/localtime` |
/// | empty | UTC |
/// | `Asia/Tokyo` or an absolute path, with or without a `:` in front | that TZif file |
/// | `EST5EDT,M3.2.0,M11.1.0` | that POSIX rule, if its changes have unsigned hours up to 24 |
///
/// As in chrono, `TZDIR` is ignored, and a value that cannot be used is no error: the zone is then
/// the one that the `/etc/localtime` link or `/etc/timezone` names, or failing those UTC. Use
/// [`Zone`](crate::zone::Zone) to be told of such faults. A thread notices within a second that
/// `TZ` or `/etc/localtime` has changed.
///
/// The zone settings of Windows and Android are not read: there `Local` is UTC unless `TZ` holds a
/// rule or a path. On Windows the compiler warns of this wherever `Local` is named. On
/// `wasm32-unknown-unknown`, which has no clock, `Local` panics.
///
/// ```
/// use timeproof_core::{DateTime, Local};
///
/// let here = DateTime::UNIX_EPOCH.with_timezone(&Local);
/// let ahead = here.naive_local() - here.naive_utc();
/// assert_eq!(ahead.num_seconds(), i64::from(here.offset().local_minus_utc()));
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(windows, deprecated = "`Local` does not read the Windows time zone; use `zone::Zone`")]
pub struct Local;

impl Local {
    /// The current date and time, with the local offset.
    pub fn now() -> DateTime<Local> {
        Utc::now().with_timezone(&Local)
    }
}

impl TimeZone for Local {
    type Offset = FixedOffset;

    fn from_offset(_: &FixedOffset) -> Local {
        Local
    }

    fn offset_from_local_date(&self, local: &NaiveDate) -> MappedLocalTime<FixedOffset> {
        self.offset_from_local_datetime(&local.and_time(NaiveTime::MIN))
    }

    fn offset_from_local_datetime(&self, local: &NaiveDateTime) -> MappedLocalTime<FixedOffset> {
        let seconds = local.and_utc().timestamp();
        cache::with_timeline(|timeline| {
            timeline.regimes_at_local(seconds).map(|regime| timeline[regime].offset)
        })
    }

    fn offset_from_utc_date(&self, utc: &NaiveDate) -> FixedOffset {
        self.offset_from_utc_datetime(&utc.and_time(NaiveTime::MIN))
    }

    fn offset_from_utc_datetime(&self, utc: &NaiveDateTime) -> FixedOffset {
        let instant = utc.and_utc().timestamp();
        cache::with_timeline(|timeline| timeline[timeline.span_at(instant).regime].offset)
    }
}
