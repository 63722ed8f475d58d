//! The sizes of the units of time.

pub(crate) const NANOS_PER_MICRO: u32 = 1_000;
pub(crate) const NANOS_PER_MILLI: u32 = 1_000_000;
pub(crate) const NANOS_PER_SEC: u32 = 1_000_000_000;
pub(crate) const SECS_PER_MINUTE: u32 = 60;
pub(crate) const SECS_PER_HOUR: u32 = 3_600;
pub(crate) const SECS_PER_DAY: u32 = 86_400;
pub(crate) const SECS_PER_WEEK: u32 = 604_800;

/// The longest unit that measures both lengths: their greatest common divisor.
pub(crate) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
