//! What each library is asked, and the values that it is asked about.

pub mod arithmetic;
pub mod old;
pub mod parsed;
#[cfg(feature = "serde")]
pub mod stored;
pub mod text;
pub mod values;

use alloc::vec::Vec;
use core::{fmt::Debug, str::FromStr};

use super::super::Log;
use super::lib;
use lib::*;

const YEARS: [i32; 10] =
    [i32::MIN, -262_144, -262_143, -1, 0, 2020, 2023, 262_142, 262_143, 262_144];
const NUMBERS: [u32; 19] =
    [0, 1, 2, 11, 12, 13, 23, 24, 28, 29, 31, 52, 53, 59, 60, 365, 366, 2_000_000_000, u32::MAX];
const COUNTS: [i64; 9] =
    [i64::MIN, -1_234_567_890_123, -86_401, -1, 0, 7, 604_800, 8_210_266_876_799, i64::MAX];

fn all<T: FromStr<Err: Debug>>(texts: &str) -> Vec<T> {
    texts.split_whitespace().map(|text| text.parse().unwrap()).collect()
}

fn pairs<A: Clone, B: Clone>(first: impl AsRef<[A]>, second: impl AsRef<[B]>) -> Vec<(A, B)> {
    let with = |a: &A| second.as_ref().iter().map(|b| (a.clone(), b.clone())).collect::<Vec<_>>();
    first.as_ref().iter().flat_map(with).collect()
}

fn dates() -> Vec<NaiveDate> {
    all("-262143-01-01 -0001-12-31 0000-02-29 0001-01-01 1969-12-31 2020-02-29 2021-01-03 \
        2021-02-28 2023-10-31 2024-12-30 9999-12-31 +10000-07-15 +262142-12-31")
}

fn times() -> Vec<NaiveTime> {
    all("00:00:00 09:10:11.012 12:00:00.000345 12:30:60 23:59:59.999999999 23:59:60.5")
}

fn datetimes() -> Vec<NaiveDateTime> {
    all("-262143-01-01T00:00:00 -0001-12-31T23:59:59.999999999 1969-12-31T23:59:58.5 \
        2016-12-31T23:59:60.25 2020-02-29T12:10:09.123456 2021-02-28T12:10:09 \
        +262142-12-31T23:59:59.999999999")
}

fn offsets() -> Vec<FixedOffset> {
    [-86_399, 0, 20_700].map(|seconds| FixedOffset::east_opt(seconds).unwrap()).into()
}

/// Some of their local times are beyond the range.
fn stamps() -> Vec<DateTime<FixedOffset>> {
    let stamp = |(utc, offset): (_, FixedOffset)| offset.from_utc_datetime(&utc);
    pairs(datetimes(), offsets()).into_iter().map(stamp).collect()
}

/// Far from the limits, so that no operator panics.
fn usual_stamps() -> Vec<DateTime<FixedOffset>> {
    stamps().into_iter().filter(|stamp| stamp.year().abs() < 9_999).collect()
}

fn usual_spans() -> Vec<TimeDelta> {
    let day = 86_400_000_000_000;
    [-400 * day - 1, -day, -1_500_000_000, -1, 0, 1, 750_000_000, 61_000_001_000, 15 * day + 7]
        .map(TimeDelta::nanoseconds)
        .into()
}

fn spans() -> Vec<TimeDelta> {
    [usual_spans(), [TimeDelta::MIN, TimeDelta::MAX].into()].concat()
}

fn weekdays() -> Vec<Weekday> {
    all("Mon Tue Wed Thu Fri Sat Sun")
}
