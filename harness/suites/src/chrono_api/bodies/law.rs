//! Laws: what must hold of any library, with no other to compare it with.

use super::prelude::*;

operations! {
    /// A date comes back from its day number.
    "law.day_number_round_trip" (date: Date) =>
        equal(NaiveDate::from_num_days_from_ce_opt(date.num_days_from_ce()), Some(date));
    /// A date comes back from its day of the year.
    "law.ordinal_round_trip" (date: Date) =>
        equal(NaiveDate::from_yo_opt(date.year(), date.ordinal()), Some(date));
    /// A date comes back from its ISO week and weekday.
    "law.iso_week_round_trip" (date: Date) => equal(from_iso_week(date), Some(date));
    /// A date comes back from its text.
    "law.date_text_round_trip" (date: Date) => equal(date.to_string().parse(), Ok(date));
    /// Dates are ordered as their day numbers are.
    "law.date_order" (date: Date, other: Date) =>
        equal(date.cmp(&other), date.num_days_from_ce().cmp(&other.num_days_from_ce()));
    /// Adding the difference of two dates leads from one to the other.
    "law.date_difference_inverse" (date: Date, other: Date) =>
        equal(date.checked_add_signed(other - date), Some(other));
    /// So it does for dates with times, leap seconds aside.
    "law.datetime_difference_inverse" (datetime: DateTime, other: DateTime) =>
        difference_inverse(without_leap(datetime), without_leap(other));
    /// Subtraction undoes an addition that is in range.
    "law.delta_sum_inverse" (delta: Delta, other: Delta) =>
        sum_inverse(delta, other);
    /// A checked product is never beyond the limits.
    "law.delta_product_in_range" (delta: Delta, factor: Factor) =>
        equal(delta.checked_mul(factor).filter(|product| product.abs() > Duration::MAX), None);
    /// An instant comes back from its Unix time, leap seconds aside.
    "law.timestamp_round_trip" (datetime: DateTime) =>
        timestamp_round_trip(Utc.from_utc_datetime(&without_leap(datetime)));
    /// Another offset shows the same instant.
    "law.offset_keeps_instant" (stamp: Stamp, offset: UtcOffset) =>
        equal(stamp.with_timezone(&offset).naive_utc(), stamp.naive_utc());
}

fn from_iso_week(date: NaiveDate) -> Option<NaiveDate> {
    NaiveDate::from_isoywd_opt(date.iso_week().year(), date.iso_week().week(), date.weekday())
}

fn without_leap(datetime: NaiveDateTime) -> NaiveDateTime {
    datetime.with_nanosecond(datetime.nanosecond() % 1_000_000_000).unwrap_or(datetime)
}

fn difference_inverse(from: NaiveDateTime, to: NaiveDateTime) -> impl Show {
    equal(from.checked_add_signed(to - from), Some(to))
}

fn timestamp_round_trip(instant: DateTime<Utc>) -> impl Show {
    let back = Utc.timestamp_opt(instant.timestamp(), instant.timestamp_subsec_nanos());
    equal(back.single(), Some(instant))
}

fn sum_inverse(delta: Duration, other: Duration) -> impl Show {
    equal(delta.checked_add(&other).map_or(Some(delta), |sum| sum.checked_sub(&other)), Some(delta))
}
