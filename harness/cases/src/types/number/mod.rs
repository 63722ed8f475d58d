//! Numbers: the fields of a date or a time, counts from an epoch, offsets, durations and amounts.

mod amount;
mod field;
mod range;
pub mod shrink;
pub(super) mod tags;

pub use range::{LARGEST, durations, lengths, range};
use timeproof_kit::shape::{MAX_DELTA, Shape};
use timeproof_kit::value::{DAY, SECOND, Value};

use super::{Draw, Generator, Role, Type, TypeDef, point};

/// The shapes of Rust's own integers.
pub const U32: Shape = Shape::Int(0, u32::MAX as i128);
#[allow(missing_docs)]
pub const I32: Shape = Shape::Int(i32::MIN as i128, i32::MAX as i128);
#[allow(missing_docs)]
pub const I64: Shape = Shape::Int(i64::MIN as i128, i64::MAX as i128);

/// The number of 1970-01-01, where 0001-01-01 is day 1.
const EPOCH_FROM_CE: i128 = 719_163;

/// A year, in range or not. So is each field below.
pub static YEAR: Type = &TypeDef {
    origin: 1970,
    shrink: |_, year| {
        let years = point::shrink::years(year.int().unwrap_or_default() as i32);
        years.map(|year| Value::Int(year.into())).collect()
    },
    ..TypeDef::new("Year", I32, &|draw| draw.year_field().into()).tagged(tags::year)
};
/// A month, from 1.
pub static MONTH_NUMBER: Type =
    &from_one("MonthNumber", &|draw| draw.field(1, 12, |at| at.date.month.into()).into())
        .tagged(tags::field::<1, 12>);
/// A day of a month.
pub static DAY_NUMBER: Type =
    &from_one("DayNumber", &|draw| draw.day_field().into()).tagged(tags::field::<1, 31>);
/// A day of a year.
pub static ORDINAL: Type =
    &from_one("Ordinal", &|draw| draw.ordinal_field().into()).tagged(tags::field::<1, 366>);
/// An ISO week.
pub static WEEK_NUMBER: Type =
    &from_one("WeekNumber", &|draw| draw.field(1, 53, |at| at.date.iso_week().1.into()).into())
        .tagged(tags::field::<1, 53>);
/// An hour.
pub static HOUR: Type =
    &TypeDef::new("Hour", U32, &|draw| draw.field(0, 23, |at| at.time.hms().0).into())
        .tagged(tags::field::<0, 23>);
/// A minute.
pub static MINUTE: Type =
    &TypeDef::new("Minute", U32, &|draw| draw.field(0, 59, |at| at.time.hms().1).into())
        .tagged(tags::field::<0, 59>);
/// A second of a minute.
pub static SECOND_NUMBER: Type =
    &TypeDef::new("Second", U32, &|draw| draw.field(0, 59, |at| at.time.hms().2).into())
        .tagged(tags::field::<0, 59>);
/// A second of a day.
pub static SECOND_OF_DAY: Type =
    &TypeDef::new("SecondOfDay", U32, &second_of_day).tagged(tags::field::<0, 86_399>);
/// The milliseconds of a second.
pub static MILLI: Type = &TypeDef::new("Milli", U32, &|draw| draw.fraction_field(1_000_000).into())
    .tagged(tags::fraction::<1000>)
    .role(Role::Subsecond(1_000_000));
/// The microseconds of a second.
pub static MICRO: Type = &TypeDef::new("Micro", U32, &|draw| draw.fraction_field(1000).into())
    .tagged(tags::fraction::<1_000_000>)
    .role(Role::Subsecond(1000));
/// The nanoseconds of a second.
pub static NANO: Type = &TypeDef::new("Nano", U32, &|draw| draw.fraction_field(1).into())
    .tagged(tags::fraction::<SECOND>)
    .role(Role::Subsecond(1));

/// An offset from UTC.
pub static UTC_OFFSET: Type =
    &TypeDef::new("UtcOffset", Shape::Offset, &|draw| Value::Int(draw.offset().into()))
        .tagged(tags::offset)
        .with_offset();
/// The same as a number of seconds, in range or not.
pub static OFFSET_SECONDS: Type =
    &TypeDef::new("OffsetSeconds", I32, &offset_seconds).tagged(tags::offset);

/// Days since the day before 0001-01-01.
pub static CE_DAY: Type = &TypeDef {
    origin: EPOCH_FROM_CE,
    ..TypeDef::new("CeDay", I32, &|draw| (draw.since_epoch(DAY) + EPOCH_FROM_CE).into())
};
/// Days since 1970.
pub static EPOCH_DAY: Type = &TypeDef::new("EpochDay", I32, &|draw| draw.since_epoch(DAY).into());
/// Seconds since 1970.
pub static UNIX_SECONDS: Type =
    &TypeDef::new("UnixSeconds", I64, &|draw| draw.since_epoch(SECOND).into());
/// Milliseconds since 1970.
pub static UNIX_MILLIS: Type =
    &TypeDef::new("UnixMillis", I64, &|draw| draw.since_epoch(1_000_000).into())
        .role(Role::Subsecond(1_000_000));
/// Microseconds since 1970.
pub static UNIX_MICROS: Type =
    &TypeDef::new("UnixMicros", I64, &|draw| draw.since_epoch(1000).into())
        .role(Role::Subsecond(1000));
/// Nanoseconds since 1970.
pub static UNIX_NANOS: Type =
    &TypeDef::new("UnixNanos", I64, &|draw| draw.since_epoch(1).into()).role(Role::Subsecond(1));

/// A duration of either sign.
pub static DELTA: Type =
    &TypeDef::new("Delta", Shape::Duration(-MAX_DELTA, MAX_DELTA), &|draw| draw.duration().into());
/// A number of days.
pub static DAYS: Type =
    &TypeDef::new("Days", Shape::Int(0, u64::MAX as i128), &|draw| draw.days().into());
/// A number of months.
pub static MONTHS: Type = &TypeDef::new("Months", U32, &|draw| {
    draw.wrapped_if_alone().unwrap_or_else(|| draw.months()).into()
});
/// A count of some unit of time.
pub static AMOUNT: Type = &TypeDef::new("Amount", I64, &|draw| draw.amount().into());
/// What a duration is multiplied or divided by.
pub static FACTOR: Type = &TypeDef::new("Factor", I32, &|draw| draw.factor().into());

#[rustfmt::skip]
pub(super) static ALL: &[Type] = &[
    YEAR, MONTH_NUMBER, DAY_NUMBER, ORDINAL, WEEK_NUMBER,
    HOUR, MINUTE, SECOND_NUMBER, SECOND_OF_DAY, MILLI, MICRO, NANO,
    UTC_OFFSET, OFFSET_SECONDS,
    CE_DAY, EPOCH_DAY, UNIX_SECONDS, UNIX_MILLIS, UNIX_MICROS, UNIX_NANOS,
    DELTA, DAYS, MONTHS, AMOUNT, FACTOR,
];

const fn from_one(name: &'static str, draw: Generator) -> TypeDef {
    TypeDef { origin: 1, ..TypeDef::new(name, U32, draw) }
}

fn second_of_day(draw: &mut Draw) -> Value {
    Value::Int(if draw.chance(50) {
        draw.second_of_day().into()
    } else {
        draw.field(0, 86_399, |at| at.time.second)
    })
}

fn offset_seconds(draw: &mut Draw) -> Value {
    Value::Int(if draw.chance(12) {
        draw.any_in_range()
    } else {
        i128::from(draw.offset()) + draw.nudge()
    })
}
