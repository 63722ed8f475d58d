//! Suite `dtrexp`, by walking forward and asking each component how long its answer stands.

mod component;
mod read;
mod walk;

use std::ops::Range;

use timeproof_kit::value::{DateTime, Stamp};
use walk::{FOREVER, Walk};

use crate::body::operations;
use crate::body::show::{Show, Unsupported, list};
use crate::dtrexp::operations::{INVALID_EXPRESSION, interval};
use crate::resolve::model::clocks::Clocks;

mod input {
    pub use crate::body::plain::{Instant, Library, Zone};

    pub type DtrExpr<'a> = &'a str;
    pub type DtrInstant = Instant;
    pub type DtrEnd = Instant;
    pub type DtrLimit = i128;
}

operations! {
    /// Every component of some branch accepts the instant.
    "dtrexp.covers" (expr: DtrExpr, zone: Zone, instant: DtrInstant) =>
        walk(expr, zone).map(|mut walk| walk.state(millis(instant)).holds);
    /// On to the first instant that is not covered, then to one that is, then to one that is not.
    "dtrexp.next" (expr: DtrExpr, zone: Zone, after: DtrInstant) =>
        walk(expr, zone).map(|walk| next(walk, after));
    /// The same walk, over and over, and cut to the window.
    "dtrexp.intersect" (expr: DtrExpr, zone: Zone, start: DtrInstant, end: DtrEnd, limit: DtrLimit) =>
        walk(expr, zone).map(|walk| intersect(walk, start..end, limit as usize));
}

fn walk(text: &str, zone: &str) -> Result<Walk, &'static str> {
    Ok(Walk::new(read::branches(text).ok_or(INVALID_EXPRESSION)?, Clocks::of(zone)?))
}

fn next(mut walk: Walk, after: DateTime) -> Result<Option<impl Show>, Unsupported> {
    let uncovered = walk.first(false, millis(after)..FOREVER)?;
    let found = walk.interval(uncovered..FOREVER)?;
    Ok(found.map(|found| interval(stamps(&walk, instant(found.start)..instant(found.end)))))
}

fn intersect(
    mut walk: Walk,
    window: Range<DateTime>,
    limit: usize,
) -> Result<impl Show, Unsupported> {
    let (mut rest, mut parts) = (millis(window.start)..millis(window.end) + 1, Vec::new());
    while parts.len() < limit
        && let Some(found) = walk.interval(rest.clone())?
    {
        let part = instant(found.start).max(window.start)..instant(found.end).min(window.end);
        if !part.is_empty() {
            parts.push(interval(stamps(&walk, part)));
        }
        rest.start = found.end;
    }
    Ok(list(parts))
}

fn stamps(walk: &Walk, range: Range<DateTime>) -> Range<Stamp> {
    walk.clocks.seen(range.start)..walk.clocks.seen(range.end)
}

/// A leap second counts as the millisecond before it.
fn millis(at: DateTime) -> i64 {
    at.seconds() * 1000 + i64::from(at.time.nano / 1_000_000).min(999)
}

fn instant(millis: i64) -> DateTime {
    DateTime::from_nanos(i128::from(millis) * 1_000_000)
}
