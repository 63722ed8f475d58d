//! A zone's clocks, from the bundled data. Times are in seconds since 1970.

use jiff::tz::TimeZone;
use timeproof_kit::value::{DateTime, Stamp};

use crate::tzdata;

/// No offset is as long as this.
const REACH: i64 = 26 * 3600;

pub struct Clocks(TimeZone);

/// Where a local time falls.
pub struct Place {
    /// Its first occurrence or, if the clocks skip it, its reading at the offset before the gap.
    pub instant: i64,
    /// The instant at which the clocks jump over it, if they do.
    pub jump: Option<i64>,
}

impl Clocks {
    pub fn of(name: &str) -> Result<Clocks, &'static str> {
        tzdata::zone(name).map(Clocks).ok_or("UnknownZone")
    }

    pub fn seen(&self, utc: DateTime) -> Stamp {
        Stamp { utc, offset: self.offset(utc.seconds()) }
    }

    /// The offset at an instant, and the next instant at which it may change.
    pub fn offset_until(&self, at: i64) -> (i64, Option<i64>) {
        (self.offset(at).into(), tzdata::changes_after(&self.0, at).next().map(|change| change.at))
    }

    /// The abbreviation at an instant, and whether it is daylight saving time.
    pub fn label(&self, at: i64) -> (String, bool) {
        let info = self.0.to_offset_info(tzdata::equivalent(at));
        (info.abbreviation().into(), info.dst().is_dst())
    }

    /// Goes through the nearby changes in order, until the clocks have reached `local`.
    pub fn place(&self, local: i64) -> Place {
        let mut offset = i64::from(self.offset(local - REACH));
        for change in tzdata::changes_after(&self.0, local - REACH) {
            if local < change.at + offset {
                break;
            }
            if local < change.at + i64::from(change.after) {
                return Place { instant: local - offset, jump: Some(change.at) };
            }
            offset = change.after.into();
        }
        Place { instant: local - offset, jump: None }
    }

    fn offset(&self, at: i64) -> i32 {
        self.0.to_offset(tzdata::equivalent(at)).seconds()
    }
}
