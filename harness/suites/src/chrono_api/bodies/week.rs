//! `IsoWeek`, `NaiveWeek` and the iterators over dates.

use timeproof_kit::value;

use super::prelude::*;

operations! {
    /// The ISO 8601 week-year.
    "date.iso_week_year" (date: Date) => date.iso_week().year();
    /// The ISO 8601 week, from 1.
    "date.iso_week_week" (date: Date) => date.iso_week().week();
    /// The ISO 8601 week, from 0.
    "date.iso_week_week0" (date: Date) => date.iso_week().week0();
    /// `==` and `!=` of two dates' ISO weeks.
    "date.iso_week_eq" (date: Date, other: Date) => equality(date.iso_week(), other.iso_week());
    /// The order of two dates' ISO weeks.
    "date.iso_week_cmp" (date: Date, other: Date) => order(date.iso_week(), other.iso_week());
    /// Whether two dates' ISO weeks hash alike.
    "date.iso_week_hash" (date: Date, other: Date) => same_hash(date.iso_week(), other.iso_week());
    /// `Debug` of an ISO week.
    "date.iso_week_debug" (date: Date) => debug(date.iso_week());

    /// The week that holds a date and begins on `start`, by its `Debug`.
    "date.week" (date: Date, start: Weekday) => debug(date.week(start));
    /// The week's first day.
    "date.week_first_day" (date: Date, start: Weekday) => date.week(start).first_day();
    /// The week's first day, if it is in range.
    "date.week_checked_first_day" (date: Date, start: Weekday) =>
        date.week(start).checked_first_day();
    /// The week's last day.
    "date.week_last_day" (date: Date, start: Weekday) => date.week(start).last_day();
    /// The week's last day, if it is in range.
    "date.week_checked_last_day" (date: Date, start: Weekday) =>
        date.week(start).checked_last_day();
    /// The week's first and last day.
    "date.week_days" (date: Date, start: Weekday) => date.week(start).days();
    /// The week's first and last day, if both are in range.
    "date.week_checked_days" (date: Date, start: Weekday) => date.week(start).checked_days();
    /// `==` and `!=` of two weeks.
    "date.week_eq" (date: Date, start: Weekday, other: Date, other_start: Weekday) =>
        equality(date.week(start), other.week(other_start));
    /// Whether two weeks hash alike.
    "date.week_hash" (date: Date, start: Weekday, other: Date, other_start: Weekday) =>
        same_hash(date.week(start), other.week(other_start));

    /// Steps of the iterator over days. A length is shown as the date that many days on.
    "date.iter_days" (date: Date, steps: Walk) =>
        walk(date.iter_days(), steps, |count| later(date, count, 1));
    /// `iter_days().take(count).rev()`.
    "date.iter_days_rev" (date: LateDate, count: Width) => first_reversed(date.iter_days(), count);
    /// `==`, `cmp` and hashing of the iterator over days.
    "date.iter_days_cmp" (date: Date, other: Date) => relation(date.iter_days(), other.iter_days());
    /// `Debug` of the iterator over days.
    "date.iter_days_debug" (date: Date) => debug(date.iter_days());
    /// Steps of the iterator over weeks. A length is shown as the date that many weeks on.
    "date.iter_weeks" (date: Date, steps: Walk) =>
        walk(date.iter_weeks(), steps, |count| later(date, count, 7));
    /// `iter_weeks().take(count).rev()`.
    "date.iter_weeks_rev" (date: LateDate, count: Width) =>
        first_reversed(date.iter_weeks(), count);
    /// `==`, `cmp` and hashing of the iterator over weeks.
    "date.iter_weeks_cmp" (date: Date, other: Date) =>
        relation(date.iter_weeks(), other.iter_weeks());
    /// `Debug` of the iterator over weeks.
    "date.iter_weeks_debug" (date: Date) => debug(date.iter_weeks());
}

/// As a date, a length that is due to another range is seen to be so.
fn later(date: NaiveDate, count: usize, days_each: i64) -> impl Show {
    let from = value::Date { year: date.year(), month: date.month() as u8, day: date.day() as u8 };
    from.plus_days((count as u64).min(1 << 40) as i64 * days_each)
}
