//! The laws.

use super::prelude::*;

answers! {
    "law.day_number_round_trip" (date: Date) =>
        DAY_BEFORE_CE.checked_add(date - DAY_BEFORE_CE).map(|it| equal(it, date));
    "law.ordinal_round_trip" (date: Date) =>
        date.first_of_year().with().day_of_year(date.day_of_year()).build()
            .map(|it| equal(it, date));
    "law.iso_week_round_trip" (date: Date) => equal(date.iso_week_date().date(), date);
    "law.date_text_round_trip" (date: Date) => date.to_string().parse().map(|it| equal(it, date));
    "law.date_order" (date: Date, other: Date) =>
        equal(date.cmp(&other), days_since(other, date).cmp(&0));
    "law.date_difference_inverse" (date: Date, other: Date) =>
        date.checked_add(other - date).map(|it| equal(it, other));
    "law.datetime_difference_inverse" (datetime: DateTime, other: DateTime) =>
        datetime.checked_add(other.duration_since(datetime)).map(|it| equal(it, other));
    "law.delta_sum_inverse" (delta: Delta, other: Delta) =>
        delta.checked_add(other).and_then(|sum| sum.checked_sub(other)).map(|it| equal(it, delta));
    "law.timestamp_round_trip" (datetime: DateTime) =>
        Offset::UTC.to_timestamp(datetime).and_then(through_unix_time)
            .map(|it| equal(it, datetime));
    "law.offset_keeps_instant" (stamp: Stamp, offset: UtcOffset) =>
        equal(stamp.with_time_zone(offset.to_time_zone()).timestamp(), stamp.timestamp());
}

fn through_unix_time(instant: Timestamp) -> Result<DateTime, Error> {
    Timestamp::new(instant.as_second(), instant.subsec_nanosecond()).map(in_utc)
}
