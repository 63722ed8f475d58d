//! Truncation to a whole unit, which is all the rounding that there is.

use super::prelude::*;

answers! {
    "round.duration_trunc" (stamp: Stamp, span: Delta) =>
        truncated(stamp.time(), span).map(|time| stamp.replace_time(time));
    "round.datetime_duration_trunc" (datetime: DateTime, span: Delta) =>
        truncated(datetime.time(), span).map(|time| datetime.replace_time(time));
    "round.trunc_subsecs" (stamp: Stamp, digits: Digits) =>
        truncated(stamp.time(), last_digit(digits)).map(|time| stamp.replace_time(time));
    "round.datetime_trunc_subsecs" (datetime: DateTime, digits: Digits) =>
        truncated(datetime.time(), last_digit(digits)).map(|time| datetime.replace_time(time));
    "round.time_trunc_subsecs" (time: Time, digits: Digits) => truncated(time, last_digit(digits));
}

fn truncated(time: Time, unit: SignedDuration) -> Result<Time, Unsupported> {
    Ok(match unit.whole_nanoseconds() {
        1 => time,
        1000 => time.truncate_to_microsecond(),
        1_000_000 => time.truncate_to_millisecond(),
        SECOND => time.truncate_to_second(),
        _ if unit == SignedDuration::MINUTE => time.truncate_to_minute(),
        _ if unit == SignedDuration::HOUR => time.truncate_to_hour(),
        _ if unit == SignedDuration::DAY => Time::MIDNIGHT,
        _ => return Err(Unsupported("time truncates only to one whole unit")),
    })
}

fn last_digit(digits: u16) -> SignedDuration {
    SignedDuration::nanoseconds(10_i64.pow(9_u32.saturating_sub(digits.into())))
}
