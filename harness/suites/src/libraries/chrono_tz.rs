//! chrono-tz, for suite `zone`, on the data that it was built with. It has no list of transitions.

use chrono::{Offset, TimeZone};
use chrono_tz::{IANA_TZDB_VERSION, OffsetComponents, Tz, TzOffset};
use timeproof_kit::protocol::Greeting;

use super::peer::{self, answers};
use super::{Library, joined};
use crate::body::show::{Show, Unsupported, display};
use crate::tzdata;

pub static LIBRARY: Library =
    Library { greeting, operations: || joined(&[OPERATIONS]), reads_tz: false };

/// Its years are chrono's.
fn greeting() -> Greeting {
    Greeting { tzdb: Some(IANA_TZDB_VERSION.into()), ..peer::greeting("chrono-tz", "0.10.4", None) }
}

mod input {
    pub use crate::libraries::chrono::bodies::input::*;

    pub type Zone<'a> = &'a str;
}

answers! {
    "zone.offset_at" (zone: Zone, instant: Instant) =>
        within(zone, |zone| instant.with_timezone(&zone).offset().fix());
    "zone.abbreviation_at" (zone: Zone, instant: Instant) =>
        within(zone, |zone| label(*instant.with_timezone(&zone).offset()));
    "zone.from_utc_datetime" (zone: Zone, instant: Instant) =>
        within(zone, |zone| zone.from_utc_datetime(&instant.naive_utc()));
    "zone.from_local_datetime" (zone: Zone, datetime: DateTime) =>
        within(zone, |zone| zone.from_local_datetime(&datetime));
}

/// Declines a POSIX rule, and rejects any other name that chrono-tz lacks.
fn within<T: Show>(name: &str, ask: impl FnOnce(Tz) -> T) -> impl Show {
    match name.parse() {
        Ok(zone) => Ok(Ok(ask(zone))),
        Err(_) if tzdata::tzif(name).is_none() && tzdata::zone(name).is_some() => {
            Err(Unsupported("chrono-tz has no POSIX rules"))
        }
        Err(_) => Ok(Err("UnknownZone")),
    }
}

fn label(offset: TzOffset) -> impl Show {
    (display(offset), !offset.dst_offset().is_zero())
}
