//! Faults in times, instants and durations.

use crate::canary::canaries;
use crate::chrono_api::bodies::prelude::*;

canaries! {
    "nanoseconds-cut-to-microseconds":
    /// A sum keeps only whole microseconds.
    "datetime.checked_add_signed" (datetime: DateTime, delta: Delta) =>
        datetime.checked_add_signed(delta).map(|sum| sum.trunc_subsecs(6));

    "noon-is-am":
    /// The afternoon starts at one.
    "time.hour12" (time: Time) => (time.hour() > 12, time.hour12().1);

    "no-leap-second":
    /// Refuses a leap second.
    "time.from_hms_nano_opt" (hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        NaiveTime::from_hms_nano_opt(hour, minute, second, nano).filter(|_| nano < 1_000_000_000);

    "hour-24":
    /// Takes hour 24 for midnight.
    "time.with_hour" (time: Time, hour: Hour) => time.with_hour(if hour == 24 { 0 } else { hour });

    "timestamp-towards-zero":
    /// Before 1970, a part of a millisecond rounds up.
    "offset.timestamp_millis" (stamp: Stamp) =>
        (i128::from(stamp.timestamp()) * 1_000_000_000 + i128::from(stamp.nanosecond())) / 1_000_000;

    "year-2038":
    /// Reads an unsigned 32-bit timestamp as signed.
    "offset.from_timestamp_secs" (seconds: UnixSeconds) => DateTime::from_timestamp_secs(
        u32::try_from(seconds).map_or(seconds, |seconds| seconds.cast_signed().into())
    );

    "duration-through-a-float":
    /// Loses the last digits of a very long duration.
    "delta.num_milliseconds" (delta: Delta) => delta.num_milliseconds() as f64 as i64;

    "negative-days-floor":
    /// Rounds a negative duration down, and not towards zero.
    "delta.num_days" (delta: Delta) => delta.num_seconds().div_euclid(86_400);

    "saturating-sum":
    /// A sum past the limit stops at it.
    "delta.checked_add" (delta: Delta, other: Delta) =>
        delta.checked_add(&other).or((delta > Duration::zero()).then_some(Duration::MAX));

    "ties-round-down":
    /// Exactly half a unit rounds down.
    "round.time_round_subsecs" (time: Time, digits: Digits) => match time.nanosecond() {
        nano @ 1.. if digits < 9 => time.with_nanosecond(nano - 1).map(|it| it.round_subsecs(digits)),
        _ => Some(time.round_subsecs(digits)),
    };

    "order-by-wall-clock":
    /// Compares instants by what their clocks show.
    "offset.cmp" (stamp: Stamp, other: Stamp) => order(wall_clock(stamp), wall_clock(other));

    "hash-includes-offset":
    /// Equal instants hash apart.
    "offset.hash" (stamp: Stamp, other: Stamp) =>
        same_hash((stamp, *stamp.offset()), (other, *other.offset()));
}

fn wall_clock(stamp: input::Stamp) -> (i64, u32) {
    (stamp.timestamp() + i64::from(stamp.offset().local_minus_utc()), stamp.nanosecond())
}
