//! jiff's types.

use std::sync::LazyLock;

use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::tz::{self, Offset, TimeZone};
use jiff::{SignedDuration, Span, Timestamp, ZonedDateTime};
use timeproof_cases::types::zone::{Change, ZoneData};
use timeproof_kit::convert::FromValue;
use timeproof_kit::value::Value;

use super::{Argument, Kind, Parts, arguments};

arguments! {
    Date => Kind::Date,
    Time => Kind::Time,
    DateTime => Kind::DateTime,
    Timestamp => Kind::Instant,
    Offset => Kind::Offset,
    SignedDuration => Kind::SIGNED_DURATION,
    Weekday => Kind::Weekday,
}

impl Argument for TimeZone {
    fn kinds(kinds: &mut Vec<Kind>) {
        kinds.push(Kind::Zone(&UsersZones));
    }

    fn read(parts: &mut Parts) -> Option<Self> {
        let zone = parts.next()?.first()?;
        TimeZone::from_value(zone).or_else(|| Offset::from_value(zone).map(TimeZone::fixed))
    }
}

impl Argument for ZonedDateTime {
    fn kinds(kinds: &mut Vec<Kind>) {
        kinds.push(Kind::Zoned(&UsersZones));
    }

    fn read(parts: &mut Parts) -> Option<Self> {
        match parts.next()? {
            [zone, at] => {
                Some(Timestamp::from_value(at)?.to_zoned_datetime(TimeZone::from_value(zone)?))
            }
            without_zone => ZonedDateTime::from_value(without_zone.first()?),
        }
    }
}

impl Argument for Span {
    fn kinds(kinds: &mut Vec<Kind>) {
        kinds.push(Kind::Span);
    }

    fn read(parts: &mut Parts) -> Option<Self> {
        let clock = |nanos: &Value| Span::try_from(SignedDuration::from_value(nanos)?).ok();
        match parts.next()? {
            [months, days, nanos] => {
                let (months, days) = (i64::from_value(months)?, i64::from_value(days)?);
                // All units of a span have one sign, and a negative unit gives it to the rest.
                clock(nanos)?.try_days(days).ok()?.try_months(months).ok()
            }
            duration => clock(duration.first()?),
        }
    }
}

/// The zones that the user's own jiff finds, which are those that their functions see.
struct UsersZones;

impl ZoneData for UsersZones {
    fn names(&self) -> &'static [&'static str] {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let found = tz::db().available().map(|name| &*name.to_string().leak());
            let mut names: Vec<_> = found.chain(["UTC"]).collect();
            names.sort_unstable();
            names
        });
        &NAMES
    }

    fn offset_at(&self, zone: &str, second: i64) -> Option<i32> {
        Some(TimeZone::get(zone).ok()?.to_offset(Timestamp::from_second(second).ok()?).seconds())
    }

    fn next_change(&self, zone: &str, second: i64) -> Option<Change> {
        let (zone, start) = (TimeZone::get(zone).ok()?, Timestamp::from_second(second).ok()?);
        let next = zone.following(start).next()?;
        Some(Change {
            at: next.timestamp().as_second(),
            before: zone.to_offset(start).seconds(),
            after: next.offset().seconds(),
        })
    }
}
