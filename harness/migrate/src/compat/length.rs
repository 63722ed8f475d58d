//! Durations with chrono's range and arithmetic, and rounding to them.

use super::clock::{Civil, Clock, SECOND};

/// chrono's longest duration, in nanoseconds.
pub const LONGEST: i128 = i64::MAX as i128 * 1_000_000;

/// A signed duration.
pub trait Length: Copy {
    fn nanos(self) -> i128;
    fn from_parts(seconds: i64, nanos: i32) -> Self;
}

/// The duration of so many nanoseconds, if chrono holds it.
pub fn duration<D: Length>(nanos: i128) -> Option<D> {
    (nanos.abs() <= LONGEST)
        .then(|| D::from_parts((nanos / SECOND) as i64, (nanos % SECOND) as i32))
}

/// The duration of `count` units of so many seconds, if chrono holds it.
pub fn units<D: Length>(count: i64, seconds: i128) -> Option<D> {
    duration(i128::from(count) * seconds * SECOND)
}

/// `length`, if chrono holds it.
pub fn in_range<D: Length>(length: D) -> Option<D> {
    duration(length.nanos())
}

/// chrono's parts of a duration: whole seconds rounded down, and nanoseconds from 0.
pub fn parts(length: impl Length) -> (i64, i32) {
    (length.nanos().div_euclid(SECOND) as i64, length.nanos().rem_euclid(SECOND) as i32)
}

/// chrono's `checked_div`, which divides the two parts apart.
pub fn divide<D: Length>(length: D, divisor: i32) -> Option<D> {
    let ((seconds, nanos), divisor) = (parts(length), i128::from(divisor));
    let whole = (i128::from(seconds) * SECOND).checked_div(divisor)?;
    duration(whole + i128::from(nanos) / divisor)
}

/// chrono's `as_seconds_f64`.
pub fn seconds_f64(length: impl Length) -> f64 {
    let (seconds, nanos) = parts(length);
    seconds as f64 + f64::from(nanos) / 1e9
}

/// chrono's `as_seconds_f32`.
pub fn seconds_f32(length: impl Length) -> f32 {
    let (seconds, nanos) = parts(length);
    seconds as f32 + nanos as f32 / 1e9
}

/// chrono's `Display`.
pub fn display_duration(length: impl Length) -> String {
    let (sign, size) = (if length.nanos() < 0 { "-" } else { "" }, length.nanos().abs());
    let seconds = format!("{}.{:09}", size / SECOND, size % SECOND);
    match seconds.trim_end_matches('0').trim_end_matches('.') {
        "0" => "P0D".into(),
        seconds => format!("{sign}PT{seconds}S"),
    }
}

/// chrono's `Debug`.
pub fn debug_duration(length: impl Length) -> String {
    let (seconds, nanos) = parts(length);
    format!("TimeDelta {{ secs: {seconds}, nanos: {nanos} }}")
}

/// Which multiple of a duration to take.
#[derive(Clone, Copy)]
pub enum Round {
    Down,
    Nearest,
    Up,
}

/// chrono's `duration_trunc`, `duration_round` and `duration_round_up`, at a fixed offset.
pub fn round<T: Civil>(value: &T, span: impl Length, to: Round) -> Option<T> {
    let (clock, span) = (value.clock(), span.nanos());
    let fits = span > 0 && i64::try_from(span).is_ok() && i64::try_from(clock.nanos).is_ok();
    fits.then(|| T::from_clock(rounded(clock, span, to)))?
}

/// chrono's `trunc_subsecs` and `round_subsecs`.
pub fn round_digits<T: Civil>(value: &T, digits: u16, to: Round) -> Option<T> {
    T::from_clock(rounded(value.clock(), 10_i128.pow(9_u32.saturating_sub(digits.into())), to))
}

fn rounded(clock: Clock, span: i128, to: Round) -> Clock {
    let pushed = clock.nanos + [0, span / 2, span - 1][to as usize];
    Clock { nanos: pushed - pushed.rem_euclid(span), ..clock }
}
