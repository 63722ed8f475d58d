//! `NaiveDate`, and the counts of days and months that move one.

use super::prelude::*;

operations! {
    /// The first date.
    "date.min" () => NaiveDate::MIN;
    /// The last date.
    "date.max" () => NaiveDate::MAX;
    /// `Default`.
    "date.default" () => NaiveDate::default();
    /// From a year, month and day.
    "date.from_ymd_opt" (year: Year, month: MonthNumber, day: DayNumber) =>
        NaiveDate::from_ymd_opt(year, month, day);
    /// From a year and a day of the year.
    "date.from_yo_opt" (year: Year, ordinal: Ordinal) => NaiveDate::from_yo_opt(year, ordinal);
    /// From an ISO 8601 week date.
    "date.from_isoywd_opt" (year: Year, week: WeekNumber, weekday: Weekday) =>
        NaiveDate::from_isoywd_opt(year, week, weekday);
    /// From a day number, where 0001-01-01 is 1.
    "date.from_num_days_from_ce_opt" (days: CeDay) => NaiveDate::from_num_days_from_ce_opt(days);
    /// From days since 1970-01-01.
    "date.from_epoch_days" (days: EpochDay) => NaiveDate::from_epoch_days(days);
    /// The nth such weekday of a month.
    "date.from_weekday_of_month_opt" (year: Year, month: MonthNumber, weekday: Weekday, n: Byte) =>
        NaiveDate::from_weekday_of_month_opt(year, month, weekday, n);
    /// `From<NaiveDateTime>`.
    "date.from_datetime" (datetime: DateTime) => NaiveDate::from(datetime);

    /// The year, where 0 is 1 BCE.
    "date.year" (date: Date) => date.year();
    /// Whether the year is in the common era, and its number in its era.
    "date.year_ce" (date: Date) => date.year_ce();
    /// The quarter, from 1.
    "date.quarter" (date: Date) => date.quarter();
    /// The month, from 1.
    "date.month" (date: Date) => date.month();
    /// The month, from 0.
    "date.month0" (date: Date) => date.month0();
    /// The day of the month, from 1.
    "date.day" (date: Date) => date.day();
    /// The day of the month, from 0.
    "date.day0" (date: Date) => date.day0();
    /// The day of the year, from 1.
    "date.ordinal" (date: Date) => date.ordinal();
    /// The day of the year, from 0.
    "date.ordinal0" (date: Date) => date.ordinal0();
    /// The day of the week.
    "date.weekday" (date: Date) => date.weekday();
    /// The ISO 8601 week-year and week.
    "date.iso_week" (date: Date) => date.iso_week();
    /// The day number, where 0001-01-01 is 1.
    "date.num_days_from_ce" (date: Date) => date.num_days_from_ce();
    /// The length of the month.
    "date.num_days_in_month" (date: Date) => date.num_days_in_month();
    /// The same, with another year.
    "date.with_year" (date: Date, year: Year) => date.with_year(year);
    /// The same, with another month.
    "date.with_month" (date: Date, month: MonthNumber) => date.with_month(month);
    /// The same, with another month, counted from 0.
    "date.with_month0" (date: Date, month0: MonthNumber) => date.with_month0(month0);
    /// The same, with another day of the month.
    "date.with_day" (date: Date, day: DayNumber) => date.with_day(day);
    /// The same, with another day of the month, counted from 0.
    "date.with_day0" (date: Date, day0: DayNumber) => date.with_day0(day0);
    /// The same, with another day of the year.
    "date.with_ordinal" (date: Date, ordinal: Ordinal) => date.with_ordinal(ordinal);
    /// The same, with another day of the year, counted from 0.
    "date.with_ordinal0" (date: Date, ordinal0: Ordinal) => date.with_ordinal0(ordinal0);
    /// Whether the year has 366 days.
    "date.leap_year" (date: Date) => date.leap_year();
    /// Days since 1970-01-01.
    "date.to_epoch_days" (date: Date) => date.to_epoch_days();

    /// At a time of day.
    "date.and_time" (date: Date, time: Time) => date.and_time(time);
    /// At an hour, minute and second.
    "date.and_hms_opt" (date: Date, hour: Hour, minute: Minute, second: Second) =>
        date.and_hms_opt(hour, minute, second);
    /// At an hour, minute, second and milliseconds.
    "date.and_hms_milli_opt" (
        date: Date, hour: Hour, minute: Minute, second: Second, milli: Milli
    ) =>
        date.and_hms_milli_opt(hour, minute, second, milli);
    /// At an hour, minute, second and microseconds.
    "date.and_hms_micro_opt" (
        date: Date, hour: Hour, minute: Minute, second: Second, micro: Micro
    ) =>
        date.and_hms_micro_opt(hour, minute, second, micro);
    /// At an hour, minute, second and nanoseconds.
    "date.and_hms_nano_opt" (date: Date, hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        date.and_hms_nano_opt(hour, minute, second, nano);

    /// The next day.
    "date.succ_opt" (date: Date) => date.succ_opt();
    /// The day before.
    "date.pred_opt" (date: Date) => date.pred_opt();
    /// Calendar days later.
    "date.checked_add_days" (date: Date, days: Days) => date.checked_add_days(days);
    /// Calendar days earlier.
    "date.checked_sub_days" (date: Date, days: Days) => date.checked_sub_days(days);
    /// Months later, stopping at a shorter month's end.
    "date.checked_add_months" (date: Date, months: Months) => date.checked_add_months(months);
    /// Months earlier, stopping at a shorter month's end.
    "date.checked_sub_months" (date: Date, months: Months) => date.checked_sub_months(months);
    /// A duration later.
    "date.checked_add_signed" (date: Date, delta: Delta) => date.checked_add_signed(delta);
    /// A duration earlier.
    "date.checked_sub_signed" (date: Date, delta: Delta) => date.checked_sub_signed(delta);
    /// `+` with `Days`.
    "date.add_days" (date: Date, days: Days) => date + days;
    /// `-` with `Days`.
    "date.sub_days" (date: Date, days: Days) => date - days;
    /// `+` with `Months`.
    "date.add_months" (date: Date, months: Months) => date + months;
    /// `-` with `Months`.
    "date.sub_months" (date: Date, months: Months) => date - months;
    /// `+` with a `TimeDelta`.
    "date.add_delta" (date: Date, delta: Delta) => date + delta;
    /// `+=` with a `TimeDelta`.
    "date.add_assign_delta" (date: Date, delta: Delta) => changed(date, |it| *it += delta);
    /// `-` with a `TimeDelta`.
    "date.sub_delta" (date: Date, delta: Delta) => date - delta;
    /// `-=` with a `TimeDelta`.
    "date.sub_assign_delta" (date: Date, delta: Delta) => changed(date, |it| *it -= delta);
    /// The duration from `other`.
    "date.signed_duration_since" (date: Date, other: Date) => date.signed_duration_since(other);
    /// `-` with another of its type.
    "date.sub" (date: Date, other: Date) => date - other;
    /// The days between two dates.
    "date.abs_diff" (date: Date, other: Date) => debug(date.abs_diff(other));
    /// Whole years since `base`.
    "date.years_since" (date: Date, base: Date) => date.years_since(base);

    /// `==` and `!=`.
    "date.eq" (date: Date, other: Date) => equality(date, other);
    /// `cmp`, `partial_cmp`, `<`, `<=`, `>` and `>=`.
    "date.cmp" (date: Date, other: Date) => order(date, other);
    /// Whether the two hash alike.
    "date.hash" (date: Date, other: Date) => same_hash(date, other);
    /// `Debug`.
    "date.debug" (date: Date) => debug(date);
    /// `Display`.
    "date.to_string" (date: Date) => display(date);
    /// Printed with the width, fill and precision flags of `format!`.
    "date.padded" (date: Date, flags: Flags, width: Width) => padded(date, flags, width);
    /// Printed with a strftime format.
    "date.format" (format: DateFormat, date: Date) => display(date.format(format));
    /// Printed with the items of a strftime format.
    "date.format_with_items" (format: DateFormat, date: Date) =>
        display(date.format_with_items(format::StrftimeItems::new(format)));
    /// Parsed with a strftime format.
    "date.parse_from_str" (format: DateFormat, text: Formatted) =>
        NaiveDate::parse_from_str(text, format);
    /// Parsed with a strftime format, and the text left over.
    "date.parse_and_remainder" (format: DateFormat, text: Formatted) =>
        NaiveDate::parse_and_remainder(text, format);
    /// `FromStr`.
    "date.from_str" (text: DateText) => text.parse::<NaiveDate>();

    /// `Days::new`, by its `Debug`.
    "date.days_new" (days: Days) => debug(days);
    /// `==`, `cmp` and hashing of `Days`.
    "date.days_cmp" (days: Days, other: Days) => relation(days, other);
    /// `Months::new`, by its `Debug`.
    "date.months_new" (months: Months) => debug(months);
    /// The number in a `Months`.
    "date.months_as_u32" (months: Months) => months.as_u32();
    /// `==`, `cmp` and hashing of `Months`.
    "date.months_cmp" (months: Months, other: Months) => relation(months, other);
}
