//! Faults in suite `dtrexp`.

use timeproof_core::dtrexp::validate;

use super::types::input;
use crate::canary::canaries;
use crate::chrono_api::bodies::prelude::*;
use crate::dtrexp::operations::{diagnosis, interval, read};

canaries! {
    "dtrexp-end-included":
    /// Covers the millisecond at which an interval ends.
    "dtrexp.covers" (expr: DtrExpr, zone: Zone, instant: DtrInstant) =>
        read(expr, zone).map(|(expr, zone)| {
            let both = [instant, just_before(instant)];
            both.iter().any(|at| expr.covers(&at.with_timezone(&zone)))
        });

    "dtrexp-cadence-on-the-clock":
    /// Counts a cadence of hours or minutes on the clock, and not in elapsed time.
    "dtrexp.covers" (expr: DtrExpr, zone: Zone, instant: DtrInstant) =>
        read(expr, zone).map(|(expr, zone)| {
            expr.covers(&instant.with_timezone(&instant.with_timezone(&zone).offset().fix()))
        });

    "dtrexp-one-warning":
    /// Stops at the first warning.
    "dtrexp.validate" (expr: DtrExpr) => diagnosis(
        validate(expr)
            .map(|warnings| warnings.iter().take(1).map(|warning| warning.position()).collect())
            .map_err(|error| error.position())
    );

    "dtrexp-next-not-strict":
    /// Gives an interval that starts at the very instant.
    "dtrexp.next" (expr: DtrExpr, zone: Zone, after: DtrInstant) => read(expr, zone)
        .map(|(expr, zone)| expr.next(&just_before(after).with_timezone(&zone)).map(interval));

    "dtrexp-offset-of-the-start":
    /// Shows an interval's end at the offset of its start, though the clocks have changed.
    "dtrexp.intersect" (expr: DtrExpr, zone: Zone, start: DtrInstant, end: DtrEnd, limit: DtrLimit) =>
        read(expr, zone).map(|(expr, zone)| {
            let parts = expr.intersect(start.with_timezone(&zone)..end.with_timezone(&zone));
            let parts = parts.take(limit).map(|part| {
                let start = part.start.fixed_offset();
                interval(start..part.end.with_timezone(start.offset()))
            });
            list(parts.collect::<Vec<_>>())
        });
}

fn just_before(instant: DateTime<Utc>) -> DateTime<Utc> {
    instant.checked_sub_signed(Duration::milliseconds(1)).unwrap_or(instant)
}
