//! The system's zone. It is read from the bundled data, as `TimeZone::system` would read `TZ`.

use super::prelude::*;

answers! {
    "local.from_utc_datetime" (tz: Tz, instant: Instant) =>
        system(tz).map(|zone| instant.to_zoned_datetime(zone));
    "local.from_local_datetime" (tz: Tz, datetime: DateTime) =>
        system(tz).map(|zone| instants(&zone, datetime));
    "local.offset_from_local_date" (tz: Tz, date: Date) =>
        system(tz).map(|zone| offsets(&zone, date.into()).map(list));
    "local.from_str" (tz: Tz, text: StampText) =>
        system(tz).map(|zone| text.parse::<Timestamp>().map(|at| at.to_zoned_datetime(zone)));
}

fn system(tz: &str) -> Result<TimeZone, &'static str> {
    crate::tzdata::zone(tz).ok_or("UnknownZone")
}
