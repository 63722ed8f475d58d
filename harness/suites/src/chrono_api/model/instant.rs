//! Instants and durations, as 128-bit counts of nanoseconds.

use timeproof_kit::outcome::{Answer, Answered, Kind};
use timeproof_kit::shape::MAX_DELTA;
use timeproof_kit::value::{DateTime, Stamp};

use crate::body::show::{Show, with};
use crate::body::{operations, plain as input};

operations! {
    /// Seconds are counted from the epoch.
    "offset.timestamp" (stamp: Stamp) => stamp.utc.seconds();
    /// A product must be within the limits.
    "delta.checked_mul" (delta: Delta, factor: Factor) =>
        with(|answer| product(delta * factor, Kind::Rejected, answer));
    /// So must that of `*`.
    "delta.mul" (delta: Delta, factor: Factor) =>
        with(|answer| product(delta * factor, Kind::Panic, answer));
    /// A tie goes up.
    "round.duration_round" (stamp: Stamp, span: Delta) => rounded(stamp, span, span / 2);
    /// Down.
    "round.duration_trunc" (stamp: Stamp, span: Delta) => rounded(stamp, span, 0);
    /// Up.
    "round.duration_round_up" (stamp: Stamp, span: Delta) => rounded(stamp, span, span - 1);
    /// The local fields and the offset, whether or not the local date is in range.
    "format.to_rfc3339_opts" (stamp: Stamp, seconds: SecondsFormat, use_z: Bool) =>
        with(|answer| rfc3339(stamp, seconds as usize, use_z != 0, answer));
    /// The same, with the fraction that it needs, as a JSON string.
    "serde.stamp_serialize" (stamp: Stamp) => with(|answer| {
        "\"".show(answer).and(rfc3339(stamp, 4, true, answer)).and("\"".show(answer))
    });
}

fn product(nanos: i128, refusal: Kind, answer: &mut Answer) -> Answered {
    if nanos.abs() > MAX_DELTA {
        return answer.end_as(refusal, "None");
    }
    answer.text.duration(nanos);
    Ok(())
}

/// The last multiple of `span` on the local clock that is at most `reach` later.
fn rounded(stamp: Stamp, span: i128, reach: i128) -> impl Show {
    let local = stamp.local();
    with(move |answer| {
        if !(1..=i64::MAX.into()).contains(&span) {
            answer.reject("DurationExceedsLimit")
        } else if i64::try_from(local.nanos()).is_err() {
            answer.reject("TimestampExceedsLimit")
        } else if local.time.is_leap() {
            answer.end_as(Kind::Unsupported, "the model does not round leap seconds")
        } else {
            let multiple = (local.nanos() + reach).div_euclid(span) * span;
            Stamp::from_local(DateTime::from_nanos(multiple), stamp.offset).show(answer)
        }
    })
}

fn rfc3339(stamp: Stamp, precision: usize, use_z: bool, answer: &mut Answer) -> Answered {
    let (local, text) = (stamp.local(), &mut answer.text);
    let ((hour, minute, second), nano) = (local.time.hms(), local.time.nano % 1_000_000_000);
    text.date(local.date).str("T").hms((hour, minute, second + u32::from(local.time.is_leap())), 0);
    match precision {
        0 => {}
        1..=3 => _ = text.str(".").str(&format!("{nano:09}")[..3 * precision]),
        _ => _ = text.fraction(nano),
    }
    if use_z && stamp.offset == 0 {
        return "Z".show(answer);
    }
    // The nearest minute, but never 24:00.
    let minutes = ((stamp.offset.unsigned_abs() + 30) / 60).min(24 * 60 - 1);
    text.str(if stamp.offset < 0 { "-" } else { "+" }).two(minutes / 60).str(":").two(minutes % 60);
    Ok(())
}
