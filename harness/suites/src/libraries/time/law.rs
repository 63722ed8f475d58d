//! The laws.

use super::prelude::*;

answers! {
    "law.day_number_round_trip" (date: Date) =>
        Date::from_julian_day(date.to_julian_day()).map(|it| equal(it, date));
    "law.ordinal_round_trip" (date: Date) =>
        Date::from_ordinal_date(date.year(), date.ordinal()).map(|it| equal(it, date));
    "law.iso_week_round_trip" (date: Date) =>
        from_iso_week(date.to_iso_week_date()).map(|it| equal(it, date));
    "law.date_order" (date: Date, other: Date) =>
        equal(date.cmp(&other), date.to_julian_day().cmp(&other.to_julian_day()));
    "law.date_difference_inverse" (date: Date, other: Date) =>
        date.checked_add(other - date).map(|it| equal(it, other));
    "law.datetime_difference_inverse" (datetime: DateTime, other: DateTime) =>
        datetime.checked_add(other - datetime).map(|it| equal(it, other));
    "law.delta_sum_inverse" (delta: Delta, other: Delta) =>
        delta.checked_add(other).and_then(|sum| sum.checked_sub(other)).map(|it| equal(it, delta));
    "law.timestamp_round_trip" (datetime: DateTime) =>
        through_unix_time(datetime.as_utc()).map(|it| equal(it, datetime.as_utc()));
    "law.offset_keeps_instant" (stamp: Stamp, offset: UtcOffset) =>
        stamp.checked_to_offset(offset)
            .map(|it| equal(it, stamp))
            .ok_or(Unsupported("out of time's range"));
}

fn from_iso_week((year, week, weekday): (i32, u8, Weekday)) -> Result<Date, ComponentRange> {
    Date::from_iso_week_date(year, week, weekday)
}

fn through_unix_time(instant: UtcDateTime) -> Result<UtcDateTime, ComponentRange> {
    Timestamp::new(instant.unix_timestamp(), instant.nanosecond()).map(Timestamp::to_utc)
}
