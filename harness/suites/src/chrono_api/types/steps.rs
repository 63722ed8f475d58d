//! Lists of steps: walks over an iterator, and calls to the setters of `Parsed`.

use timeproof_cases::types::Draw;
use timeproof_cases::types::text::strftime::field_of;
use timeproof_kit::shape::MAX_OFFSET;
use timeproof_kit::value::{Text, Value};

use crate::chrono_api::types;

/// What can be asked of an iterator.
pub const WALK: &[&str] = &["next", "next_back", "nth", "nth_back", "size_hint", "len"];
/// The setters of `Parsed`, but for `quarter`, which older releases lack.
pub const FIELDS: &[&str] = &[
    "year",
    "year_div_100",
    "year_mod_100",
    "isoyear",
    "isoyear_div_100",
    "isoyear_mod_100",
    "month",
    "week_from_sun",
    "week_from_mon",
    "isoweek",
    "weekday",
    "ordinal",
    "day",
    "ampm",
    "hour12",
    "hour",
    "minute",
    "second",
    "nanosecond",
    "timestamp",
    "offset",
];

/// Fields that are just enough for a date.
const DATES: [&[&str]; 9] = [
    &["year", "month", "day"],
    &["year", "month", "day"],
    &["year", "ordinal"],
    &["year_div_100", "year_mod_100", "month", "day"],
    &["year_mod_100", "ordinal"],
    &["year", "week_from_sun", "weekday"],
    &["year", "week_from_mon", "weekday"],
    &["isoyear", "isoweek", "weekday"],
    &["isoyear_div_100", "isoyear_mod_100", "isoweek", "weekday"],
];
/// Fields that are enough for a time.
const TIMES: [&[&str]; 4] = [
    &["hour", "minute"],
    &["hour", "minute", "second"],
    &["hour", "minute", "second", "nanosecond"],
    &["hour12", "ampm", "minute", "second"],
];

pub(super) fn walk(draw: &mut Draw, out: &mut Text) {
    for position in 0..=draw.below(8) {
        let step = if draw.chance(30) { "next" } else { draw.pick(WALK) };
        out.separate(position, " ").str(step);
        if step.starts_with("nth") {
            out.str("=").int(draw.magnitude(6));
        }
    }
}

/// The fields of one instant: enough, too few or too many, and now and then a wrong one.
pub(super) fn fields(draw: &mut Draw, out: &mut Text) {
    if let Some(earlier) = draw.earlier_of(types::Fields).and_then(Value::text)
        && draw.chance(40)
    {
        out.str(earlier);
        return;
    }
    let mut stamp = draw.stamp();
    if let Some(offset) = draw.earlier.first().and_then(Value::int).filter(|_| draw.chance(80)) {
        stamp.offset = offset.clamp(-MAX_OFFSET, MAX_OFFSET) as i32;
    }
    let [date, time]: [&[&str]; 2] = match draw.below(100) {
        0..75 => [draw.pick(&DATES), draw.pick(&TIMES)],
        75..95 => [&["timestamp"], &[]],
        _ => [&[], &[]],
    };
    let extra = [(); 4].map(|()| draw.pick(FIELDS));
    for &field in date.iter().chain(time).chain(&["offset"]).chain(&extra[..draw.below(5)]) {
        let value = match draw.below(100) {
            0..4 => continue,
            4..7 => i128::from(field_of(stamp, field)) + draw.sign(),
            7..9 => field_value(draw),
            _ => field_of(stamp, field).into(),
        };
        out.separate(out.0.len(), " ").str(field).str("=").int(value as i64);
    }
}

/// A value for any setter of `Parsed`.
pub fn field_value(draw: &mut Draw) -> i128 {
    const LASTS: [i128; 14] =
        [0, 4, 7, 12, 23, 31, 53, 59, 60, 99, 366, 86_399, 999_999_999, 1 << 31];
    match (draw.below(100), draw.earlier_of(types::FieldValue).and_then(Value::int)) {
        (0..40, Some(earlier)) => earlier + draw.pick(&[0, 0, 0, 1, 12, -12, 1 << 32]),
        (0..70, _) => draw.magnitude(6),
        (70..88, _) => draw.pick(&LASTS) + draw.nudge(),
        _ => draw.wild(i64::MIN.into(), i64::MAX.into()),
    }
}
