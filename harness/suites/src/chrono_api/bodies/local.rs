//! `Local`. Each case is answered by a process whose `TZ` was set for its `tz`.

use std::sync::LazyLock;

use timeproof_kit::protocol::TZ_ARGUMENT;

use super::prelude::*;

operations! {
    /// An instant, seen in the process's zone.
    "local.from_utc_datetime" (tz: Tz, instant: Instant) =>
        local(tz).map(|zone| zone.from_utc_datetime(&instant.naive_utc()));
    /// The instants of a local time.
    "local.from_local_datetime" (tz: Tz, datetime: DateTime) =>
        local(tz).map(|zone| zone.from_local_datetime(&datetime));
    /// The offsets at the start of a local date.
    "local.offset_from_local_date" (tz: Tz, date: Date) =>
        local(tz).map(|zone| zone.offset_from_local_date(&date));
    /// `From` between `Local`, `Utc` and an offset, and `Debug` and `Display` on the way.
    "local.from" (tz: Tz, stamp: Stamp) => local(tz).map(|_| conversions(stamp));
    /// `FromStr`.
    "local.from_str" (tz: Tz, text: StampText) =>
        local(tz).map(|_| text.parse::<DateTime<Local>>());
    /// From JSON.
    "local.deserialize" (tz: Tz, json: StampJson) =>
        local(tz).map(|_| serde_json::from_str::<DateTime<Local>>(json));
}

/// `Local`, if this process was started for `tz`: any other would answer for the wrong zone.
fn local(tz: &str) -> Result<Local, Unsupported> {
    static STARTED_FOR: LazyLock<Option<String>> =
        LazyLock::new(|| std::env::var(TZ_ARGUMENT).ok());
    let ours = STARTED_FOR.as_deref() == Some(tz);
    ours.then_some(Local).ok_or(Unsupported("this process was not started for that `tz`"))
}

fn conversions(stamp: input::Stamp) -> impl Show {
    let from_fixed = DateTime::<Local>::from(stamp);
    let from_utc = DateTime::<Local>::from(DateTime::<Utc>::from(from_fixed));
    (DateTime::<FixedOffset>::from(from_utc), debug(from_utc), display(from_fixed))
}
