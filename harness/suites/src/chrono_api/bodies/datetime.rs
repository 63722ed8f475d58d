//! `NaiveDateTime`.

use super::prelude::*;

operations! {
    /// The first date and time.
    "datetime.min" () => NaiveDateTime::MIN;
    /// The last date and time.
    "datetime.max" () => NaiveDateTime::MAX;
    /// `Default`.
    "datetime.default" () => NaiveDateTime::default();
    /// From a date and a time.
    "datetime.new" (date: Date, time: Time) => NaiveDateTime::new(date, time);
    /// `From<NaiveDate>`.
    "datetime.from_date" (date: Date) => NaiveDateTime::from(date);
    /// The date.
    "datetime.date" (datetime: DateTime) => datetime.date();
    /// The time of day.
    "datetime.time" (datetime: DateTime) => datetime.time();
    /// Read as UTC.
    "datetime.and_utc" (datetime: DateTime) => datetime.and_utc();
    /// Read as a local time at an offset.
    "datetime.and_local_timezone" (datetime: DateTime, offset: UtcOffset) =>
        datetime.and_local_timezone(offset);

    /// The year, where 0 is 1 BCE.
    "datetime.year" (datetime: DateTime) => datetime.year();
    /// Whether the year is in the common era, and its number in its era.
    "datetime.year_ce" (datetime: DateTime) => datetime.year_ce();
    /// The quarter, from 1.
    "datetime.quarter" (datetime: DateTime) => datetime.quarter();
    /// The month, from 1.
    "datetime.month" (datetime: DateTime) => datetime.month();
    /// The month, from 0.
    "datetime.month0" (datetime: DateTime) => datetime.month0();
    /// The day of the month, from 1.
    "datetime.day" (datetime: DateTime) => datetime.day();
    /// The day of the month, from 0.
    "datetime.day0" (datetime: DateTime) => datetime.day0();
    /// The day of the year, from 1.
    "datetime.ordinal" (datetime: DateTime) => datetime.ordinal();
    /// The day of the year, from 0.
    "datetime.ordinal0" (datetime: DateTime) => datetime.ordinal0();
    /// The day of the week.
    "datetime.weekday" (datetime: DateTime) => datetime.weekday();
    /// The ISO 8601 week-year and week.
    "datetime.iso_week" (datetime: DateTime) => datetime.iso_week();
    /// The day number, where 0001-01-01 is 1.
    "datetime.num_days_from_ce" (datetime: DateTime) => datetime.num_days_from_ce();
    /// The length of the month.
    "datetime.num_days_in_month" (datetime: DateTime) => datetime.num_days_in_month();
    /// The same, with another year.
    "datetime.with_year" (datetime: DateTime, year: Year) => datetime.with_year(year);
    /// The same, with another month.
    "datetime.with_month" (datetime: DateTime, month: MonthNumber) => datetime.with_month(month);
    /// The same, with another month, counted from 0.
    "datetime.with_month0" (datetime: DateTime, month0: MonthNumber) =>
        datetime.with_month0(month0);
    /// The same, with another day of the month.
    "datetime.with_day" (datetime: DateTime, day: DayNumber) => datetime.with_day(day);
    /// The same, with another day of the month, counted from 0.
    "datetime.with_day0" (datetime: DateTime, day0: DayNumber) => datetime.with_day0(day0);
    /// The same, with another day of the year.
    "datetime.with_ordinal" (datetime: DateTime, ordinal: Ordinal) =>
        datetime.with_ordinal(ordinal);
    /// The same, with another day of the year, counted from 0.
    "datetime.with_ordinal0" (datetime: DateTime, ordinal0: Ordinal) =>
        datetime.with_ordinal0(ordinal0);

    /// The hour, from 0 to 23.
    "datetime.hour" (datetime: DateTime) => datetime.hour();
    /// Whether it is after noon, and the hour from 1 to 12.
    "datetime.hour12" (datetime: DateTime) => datetime.hour12();
    /// The minute.
    "datetime.minute" (datetime: DateTime) => datetime.minute();
    /// The second, which is never 60.
    "datetime.second" (datetime: DateTime) => datetime.second();
    /// The nanosecond; a billion or more in a leap second.
    "datetime.nanosecond" (datetime: DateTime) => datetime.nanosecond();
    /// Whole seconds since midnight.
    "datetime.num_seconds_from_midnight" (datetime: DateTime) =>
        datetime.num_seconds_from_midnight();
    /// The same, with another hour.
    "datetime.with_hour" (datetime: DateTime, hour: Hour) => datetime.with_hour(hour);
    /// The same, with another minute.
    "datetime.with_minute" (datetime: DateTime, minute: Minute) => datetime.with_minute(minute);
    /// The same, with another second.
    "datetime.with_second" (datetime: DateTime, second: Second) => datetime.with_second(second);
    /// The same, with another nanosecond.
    "datetime.with_nanosecond" (datetime: DateTime, nanosecond: Nano) =>
        datetime.with_nanosecond(nanosecond);

    /// Calendar days later.
    "datetime.checked_add_days" (datetime: DateTime, days: Days) => datetime.checked_add_days(days);
    /// Calendar days earlier.
    "datetime.checked_sub_days" (datetime: DateTime, days: Days) => datetime.checked_sub_days(days);
    /// Months later, stopping at a shorter month's end.
    "datetime.checked_add_months" (datetime: DateTime, months: Months) =>
        datetime.checked_add_months(months);
    /// Months earlier, stopping at a shorter month's end.
    "datetime.checked_sub_months" (datetime: DateTime, months: Months) =>
        datetime.checked_sub_months(months);
    /// A duration later.
    "datetime.checked_add_signed" (datetime: DateTime, delta: Delta) =>
        datetime.checked_add_signed(delta);
    /// A duration earlier.
    "datetime.checked_sub_signed" (datetime: DateTime, delta: Delta) =>
        datetime.checked_sub_signed(delta);
    /// An offset later.
    "datetime.checked_add_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime.checked_add_offset(offset);
    /// An offset earlier.
    "datetime.checked_sub_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime.checked_sub_offset(offset);
    /// `+` with `Days`.
    "datetime.add_days" (datetime: DateTime, days: Days) => datetime + days;
    /// `-` with `Days`.
    "datetime.sub_days" (datetime: DateTime, days: Days) => datetime - days;
    /// `+` with `Months`.
    "datetime.add_months" (datetime: DateTime, months: Months) => datetime + months;
    /// `-` with `Months`.
    "datetime.sub_months" (datetime: DateTime, months: Months) => datetime - months;
    /// `+` with a `TimeDelta`.
    "datetime.add_delta" (datetime: DateTime, delta: Delta) => datetime + delta;
    /// `+=` with a `TimeDelta`.
    "datetime.add_assign_delta" (datetime: DateTime, delta: Delta) =>
        changed(datetime, |it| *it += delta);
    /// `-` with a `TimeDelta`.
    "datetime.sub_delta" (datetime: DateTime, delta: Delta) => datetime - delta;
    /// `-=` with a `TimeDelta`.
    "datetime.sub_assign_delta" (datetime: DateTime, delta: Delta) =>
        changed(datetime, |it| *it -= delta);
    /// `+` with a `std::time::Duration`.
    "datetime.add_std" (datetime: DateTime, duration: StdDuration) => datetime + duration;
    /// `+=` with a `std::time::Duration`.
    "datetime.add_assign_std" (datetime: DateTime, duration: StdDuration) =>
        changed(datetime, |it| *it += duration);
    /// `-` with a `std::time::Duration`.
    "datetime.sub_std" (datetime: DateTime, duration: StdDuration) => datetime - duration;
    /// `-=` with a `std::time::Duration`.
    "datetime.sub_assign_std" (datetime: DateTime, duration: StdDuration) =>
        changed(datetime, |it| *it -= duration);
    /// `+` with a `FixedOffset`.
    "datetime.add_offset" (datetime: DateTime, offset: UtcOffset) => datetime + offset;
    /// `-` with a `FixedOffset`.
    "datetime.sub_offset" (datetime: DateTime, offset: UtcOffset) => datetime - offset;
    /// The duration from `other`.
    "datetime.signed_duration_since" (datetime: DateTime, other: DateTime) =>
        datetime.signed_duration_since(other);
    /// `-` with another of its type.
    "datetime.sub" (datetime: DateTime, other: DateTime) => datetime - other;

    /// `==` and `!=`.
    "datetime.eq" (datetime: DateTime, other: DateTime) => equality(datetime, other);
    /// `cmp`, `partial_cmp`, `<`, `<=`, `>` and `>=`.
    "datetime.cmp" (datetime: DateTime, other: DateTime) => order(datetime, other);
    /// Whether the two hash alike.
    "datetime.hash" (datetime: DateTime, other: DateTime) => same_hash(datetime, other);
    /// `Debug`.
    "datetime.debug" (datetime: DateTime) => debug(datetime);
    /// `Display`.
    "datetime.to_string" (datetime: DateTime) => display(datetime);
    /// Printed with the width, fill and precision flags of `format!`.
    "datetime.padded" (datetime: DateTime, flags: Flags, width: Width) =>
        padded(datetime, flags, width);
    /// Printed with a strftime format.
    "datetime.format" (format: DateTimeFormat, datetime: DateTime) =>
        display(datetime.format(format));
    /// Printed with the items of a strftime format.
    "datetime.format_with_items" (format: DateTimeFormat, datetime: DateTime) =>
        display(datetime.format_with_items(format::StrftimeItems::new(format)));
    /// Parsed with a strftime format.
    "datetime.parse_from_str" (format: DateTimeFormat, text: Formatted) =>
        NaiveDateTime::parse_from_str(text, format);
    /// Parsed with a strftime format, and the text left over.
    "datetime.parse_and_remainder" (format: DateTimeFormat, text: Formatted) =>
        NaiveDateTime::parse_and_remainder(text, format);
    /// `FromStr`.
    "datetime.from_str" (text: DateTimeText) => text.parse::<NaiveDateTime>();
}
