//! Suite `resolve`, from the manual. A phrase is read in every way that the grammar allows, and the
//! first reading that takes all of its words and names a real time is the answer.

mod amount;
pub mod clocks;
mod day;
mod instant;
mod time;
mod words;

use clocks::Clocks;
use timeproof_kit::value::{DateTime, SECOND, Stamp};

use crate::body::operations;
use crate::body::plain::in_range;
use crate::resolve::operations::UNRESOLVED;

const MOST_BYTES: usize = 1024;

mod input {
    pub use crate::body::plain::{Instant, Library, Zone};

    pub type Phrase<'a> = &'a str;
    pub type Anchor = Instant;
    pub type WeekStart = i128;
}

operations! {
    /// The first whole reading.
    "resolve.phrase" (phrase: Phrase, zone: Zone, anchor: Anchor, week_start: WeekStart) =>
        Clocks::of(zone).and_then(|clocks| {
            resolve(phrase, clocks, anchor, week_start as i64).ok_or(UNRESOLVED)
        });
    /// Looked up in the bundled data.
    "resolve.convert" (zone: Zone, instant: Instant) =>
        Clocks::of(zone).map(|clocks| (clocks.seen(instant), clocks.label(instant.seconds())));
    /// The seconds between, divided up.
    "resolve.elapsed" (start: Instant, end: Instant) => in_words(seconds_between(start, end));
}

/// What a phrase is read against. Days are numbered from 1970-01-01, and weekdays from Monday.
struct Context {
    clocks: Clocks,
    now: DateTime,
    today: i64,
    week_start: i64,
}

fn resolve(phrase: &str, clocks: Clocks, now: DateTime, week_start: i64) -> Option<Stamp> {
    let today = in_range(clocks.seen(now).local().date)?.days();
    let context = Context { clocks, now, today, week_start };
    let text = (phrase.len() <= MOST_BYTES).then(|| phrase.to_ascii_lowercase())?;
    let words = words::split(&text);
    let readings = context.phrase(words::Words(&words));
    let (instant, _) = readings.into_iter().find(|(_, rest)| rest.0.is_empty())?;
    context.exists(instant).then(|| context.clocks.seen(instant))
}

/// As in chrono, a leap second counts only if one end lies in it, and the other at a later time of
/// day.
fn seconds_between(start: DateTime, end: DateTime) -> i128 {
    let leap = |at: DateTime, other: DateTime| {
        i128::from(at.time.is_leap() && other.time.second > at.time.second) * SECOND
    };
    (end.nanos() - start.nanos() + leap(start, end) - leap(end, start)) / SECOND
}

fn in_words(seconds: i128) -> String {
    let size = seconds.abs();
    let counts = [size / 86_400, size / 3600 % 24, size / 60 % 60, size % 60];
    let named = counts.into_iter().zip(["day", "hour", "minute", "second"]);
    let parts: Vec<_> = named
        .filter(|&(count, _)| count > 0)
        .map(|(count, unit)| format!("{count} {unit}{}", if count == 1 { "" } else { "s" }))
        .collect();
    match seconds {
        0 => "0 seconds".into(),
        1.. => parts.join(", "),
        _ => format!("minus {}", parts.join(", ")),
    }
}
