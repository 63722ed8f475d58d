//! Rounding.

use super::prelude::*;

operations! {
    /// The nearest multiple of `span`, for a date and time at an offset.
    "round.duration_round" (stamp: Stamp, span: Delta) => stamp.duration_round(span);
    /// The last multiple of `span`, for a date and time at an offset.
    "round.duration_trunc" (stamp: Stamp, span: Delta) => stamp.duration_trunc(span);
    /// The next multiple of `span`, for a date and time at an offset.
    "round.duration_round_up" (stamp: Stamp, span: Delta) => stamp.duration_round_up(span);
    /// The nearest multiple of `span`, for a date and time.
    "round.datetime_duration_round" (datetime: DateTime, span: Delta) =>
        datetime.duration_round(span);
    /// The last multiple of `span`, for a date and time.
    "round.datetime_duration_trunc" (datetime: DateTime, span: Delta) =>
        datetime.duration_trunc(span);
    /// The next multiple of `span`, for a date and time.
    "round.datetime_duration_round_up" (datetime: DateTime, span: Delta) =>
        datetime.duration_round_up(span);
    /// A date and time at an offset, rounded to digits of a second.
    "round.round_subsecs" (stamp: Stamp, digits: Digits) => stamp.round_subsecs(digits);
    /// A date and time at an offset, cut to digits of a second.
    "round.trunc_subsecs" (stamp: Stamp, digits: Digits) => stamp.trunc_subsecs(digits);
    /// A date and time, rounded to digits of a second.
    "round.datetime_round_subsecs" (datetime: DateTime, digits: Digits) =>
        datetime.round_subsecs(digits);
    /// A date and time, cut to digits of a second.
    "round.datetime_trunc_subsecs" (datetime: DateTime, digits: Digits) =>
        datetime.trunc_subsecs(digits);
    /// A time, rounded to digits of a second.
    "round.time_round_subsecs" (time: Time, digits: Digits) => time.round_subsecs(digits);
    /// A time, cut to digits of a second.
    "round.time_trunc_subsecs" (time: Time, digits: Digits) => time.trunc_subsecs(digits);
    /// `Display` of each rounding error.
    "round.error_texts" () => list(ERRORS.map(display));
}

const ERRORS: [RoundingError; 3] = [
    RoundingError::DurationExceedsTimestamp,
    RoundingError::DurationExceedsLimit,
    RoundingError::TimestampExceedsLimit,
];
