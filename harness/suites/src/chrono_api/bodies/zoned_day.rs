//! The deprecated `Date<Tz>`: a day in a zone.

use super::prelude::*;

operations! {
    /// `ymd_opt`, or a panic.
    "offset.ymd" (offset: UtcOffset, year: Year, month: MonthNumber, day: DayNumber) =>
        offset.ymd(year, month, day);
    /// A zoned day from a year, month and day.
    "offset.ymd_opt" (offset: UtcOffset, year: Year, month: MonthNumber, day: DayNumber) =>
        offset.ymd_opt(year, month, day);
    /// `yo_opt`, or a panic.
    "offset.yo" (offset: UtcOffset, year: Year, ordinal: Ordinal) => offset.yo(year, ordinal);
    /// A zoned day from a year and a day of the year.
    "offset.yo_opt" (offset: UtcOffset, year: Year, ordinal: Ordinal) =>
        offset.yo_opt(year, ordinal);
    /// `isoywd_opt`, or a panic.
    "offset.isoywd" (offset: UtcOffset, year: Year, week: WeekNumber, weekday: Weekday) =>
        offset.isoywd(year, week, weekday);
    /// A zoned day from an ISO 8601 week date.
    "offset.isoywd_opt" (offset: UtcOffset, year: Year, week: WeekNumber, weekday: Weekday) =>
        offset.isoywd_opt(year, week, weekday);
    /// A zoned day from a local date.
    "offset.from_local_date" (date: Date, offset: UtcOffset) => offset.from_local_date(&date);
    /// A zoned day from a date in UTC.
    "offset.from_utc_date" (date: Date, offset: UtcOffset) => offset.from_utc_date(&date);
    /// The zoned day of an instant.
    "offset.date" (stamp: Stamp) => stamp.date();
    /// `MIN_UTC`, `MAX_UTC`, `MIN_DATE` and `MAX_DATE`.
    "offset.day_limit_constants" () =>
        list([Date::<Utc>::MIN_UTC, Date::<Utc>::MAX_UTC, MIN_DATE, MAX_DATE]);

    /// A zoned day from its two parts.
    "offset.day_from_utc" (date: Date, offset: UtcOffset) => day(date, offset);
    /// A zoned day's date in UTC.
    "offset.day_naive_utc" (date: Date, offset: UtcOffset) => day(date, offset).naive_utc();
    /// A zoned day's local date.
    "offset.day_naive_local" (date: Date, offset: UtcOffset) => day(date, offset).naive_local();
    /// A zoned day's offset.
    "offset.day_offset" (date: Date, offset: UtcOffset) => *day(date, offset).offset();
    /// A zoned day's zone.
    "offset.day_timezone" (date: Date, offset: UtcOffset) => day(date, offset).timezone();
    /// A zoned day at another offset.
    "offset.day_with_timezone" (date: Date, offset: UtcOffset, other: UtcOffset) =>
        day(date, offset).with_timezone(&other);
    /// Each `Datelike` getter of a zoned day.
    "offset.day_fields" (date: Date, offset: UtcOffset) => getters(day(date, offset));
    /// Each `Datelike` setter of a zoned day.
    "offset.day_with_fields" (
        date: Date, offset: UtcOffset, year: Year, month: MonthNumber, number: DayNumber
    ) =>
        setters(day(date, offset), year, month, number);
    /// A zoned day at a time.
    "offset.day_and_time" (date: Date, offset: UtcOffset, time: Time) =>
        day(date, offset).and_time(time);
    /// `and_hms_opt` of a zoned day, or a panic.
    "offset.day_and_hms" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second
    ) =>
        day(date, offset).and_hms(hour, minute, second);
    /// `and_hms_opt` of a zoned day.
    "offset.day_and_hms_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second
    ) =>
        day(date, offset).and_hms_opt(hour, minute, second);
    /// `and_hms_milli_opt` of a zoned day, or a panic.
    "offset.day_and_hms_milli" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, milli: Milli
    ) =>
        day(date, offset).and_hms_milli(hour, minute, second, milli);
    /// `and_hms_milli_opt` of a zoned day.
    "offset.day_and_hms_milli_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, milli: Milli
    ) =>
        day(date, offset).and_hms_milli_opt(hour, minute, second, milli);
    /// `and_hms_micro_opt` of a zoned day, or a panic.
    "offset.day_and_hms_micro" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, micro: Micro
    ) =>
        day(date, offset).and_hms_micro(hour, minute, second, micro);
    /// `and_hms_micro_opt` of a zoned day.
    "offset.day_and_hms_micro_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, micro: Micro
    ) =>
        day(date, offset).and_hms_micro_opt(hour, minute, second, micro);
    /// `and_hms_nano_opt` of a zoned day, or a panic.
    "offset.day_and_hms_nano" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, nano: Nano
    ) =>
        day(date, offset).and_hms_nano(hour, minute, second, nano);
    /// `and_hms_nano_opt` of a zoned day.
    "offset.day_and_hms_nano_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, nano: Nano
    ) =>
        day(date, offset).and_hms_nano_opt(hour, minute, second, nano);
    /// The next zoned day, or a panic.
    "offset.day_succ" (date: Date, offset: UtcOffset) => day(date, offset).succ();
    /// The next zoned day.
    "offset.day_succ_opt" (date: Date, offset: UtcOffset) => day(date, offset).succ_opt();
    /// The zoned day before, or a panic.
    "offset.day_pred" (date: Date, offset: UtcOffset) => day(date, offset).pred();
    /// The zoned day before.
    "offset.day_pred_opt" (date: Date, offset: UtcOffset) => day(date, offset).pred_opt();
    /// A zoned day, a duration later.
    "offset.day_checked_add_signed" (date: Date, offset: UtcOffset, delta: Delta) =>
        day(date, offset).checked_add_signed(delta);
    /// `+` and `+=` of a zoned day.
    "offset.day_add_delta" (date: Date, offset: UtcOffset, delta: Delta) =>
        (day(date, offset) + delta, changed(day(date, offset), |it| *it += delta));
    /// A zoned day, a duration earlier.
    "offset.day_checked_sub_signed" (date: Date, offset: UtcOffset, delta: Delta) =>
        day(date, offset).checked_sub_signed(delta);
    /// `-` and `-=` of a zoned day.
    "offset.day_sub_delta" (date: Date, offset: UtcOffset, delta: Delta) =>
        (day(date, offset) - delta, changed(day(date, offset), |it| *it -= delta));
    /// The duration between zoned days.
    "offset.day_signed_duration_since" (
        date: Date, offset: UtcOffset, other: Date, other_offset: UtcOffset
    ) =>
        day(date, offset).signed_duration_since(day(other, other_offset));
    /// `-` of two zoned days.
    "offset.day_sub" (date: Date, offset: UtcOffset, other: Date, other_offset: UtcOffset) =>
        day(date, offset) - day(other, other_offset);
    /// Whole years between zoned days.
    "offset.day_years_since" (
        date: Date, offset: UtcOffset, other: Date, other_offset: UtcOffset
    ) =>
        day(date, offset).years_since(day(other, other_offset));
    /// `==`, `cmp` and hashing of zoned days.
    "offset.day_cmp" (date: Date, offset: UtcOffset, other: Date, other_offset: UtcOffset) =>
        relation(day(date, offset), day(other, other_offset));
    /// `Debug` of a zoned day.
    "offset.day_debug" (date: Date, offset: UtcOffset) => debug(day(date, offset));
    /// `Display` of a zoned day.
    "offset.day_to_string" (date: Date, offset: UtcOffset) => display(day(date, offset));
    /// A zoned day, printed with a strftime format.
    "offset.day_format" (date: Date, offset: UtcOffset, format: DateFormat) =>
        display(day(date, offset).format(format));
    /// A zoned day, printed with the items of a format.
    "offset.day_format_with_items" (date: Date, offset: UtcOffset, format: DateFormat) =>
        display(day(date, offset).format_with_items(format::StrftimeItems::new(format)));

    /// `and_time` of a mapped zoned day.
    "offset.mapped_and_time" (date: Date, offset: UtcOffset, time: Time) =>
        offset.from_local_date(&date).and_time(time);
    /// `and_hms_opt` of a mapped zoned day.
    "offset.mapped_and_hms_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second
    ) =>
        offset.from_local_date(&date).and_hms_opt(hour, minute, second);
    /// `and_hms_milli_opt` of a mapped zoned day.
    "offset.mapped_and_hms_milli_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, milli: Milli
    ) =>
        offset.from_local_date(&date).and_hms_milli_opt(hour, minute, second, milli);
    /// `and_hms_micro_opt` of a mapped zoned day.
    "offset.mapped_and_hms_micro_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, micro: Micro
    ) =>
        offset.from_local_date(&date).and_hms_micro_opt(hour, minute, second, micro);
    /// `and_hms_nano_opt` of a mapped zoned day.
    "offset.mapped_and_hms_nano_opt" (
        date: Date, offset: UtcOffset, hour: Hour, minute: Minute, second: Second, nano: Nano
    ) =>
        offset.from_local_date(&date).and_hms_nano_opt(hour, minute, second, nano);
}

fn day(date: NaiveDate, offset: FixedOffset) -> Date<FixedOffset> {
    Date::from_utc(date, offset)
}

fn getters(day: impl Datelike) -> impl Show {
    let numbers = [day.month(), day.month0(), day.day(), day.day0(), day.ordinal(), day.ordinal0()];
    (day.year(), list(numbers), (day.weekday(), day.iso_week()))
}

fn setters(day: impl Datelike + Show, year: i32, month: u32, number: u32) -> impl Show {
    let days = [
        day.with_year(year),
        day.with_month(month),
        day.with_month0(month),
        day.with_day(number),
        day.with_day0(number),
        day.with_ordinal(number),
        day.with_ordinal0(number),
    ];
    list(days.map(maybe))
}
