//! Deprecated functions of living types. Old programs still call them.

use super::prelude::*;

operations! {
    /// `from_ymd_opt`, or a panic.
    "date.from_ymd" (year: Year, month: MonthNumber, day: DayNumber) =>
        NaiveDate::from_ymd(year, month, day);
    /// `from_yo_opt`, or a panic.
    "date.from_yo" (year: Year, ordinal: Ordinal) => NaiveDate::from_yo(year, ordinal);
    /// `from_isoywd_opt`, or a panic.
    "date.from_isoywd" (year: Year, week: WeekNumber, weekday: Weekday) =>
        NaiveDate::from_isoywd(year, week, weekday);
    /// `from_num_days_from_ce_opt`, or a panic.
    "date.from_num_days_from_ce" (days: CeDay) => NaiveDate::from_num_days_from_ce(days);
    /// `from_weekday_of_month_opt`, or a panic.
    "date.from_weekday_of_month" (year: Year, month: MonthNumber, weekday: Weekday, n: Byte) =>
        NaiveDate::from_weekday_of_month(year, month, weekday, n);
    /// `succ_opt`, or a panic.
    "date.succ" (date: Date) => date.succ();
    /// `pred_opt`, or a panic.
    "date.pred" (date: Date) => date.pred();
    /// `and_hms_opt`, or a panic.
    "date.and_hms" (date: Date, hour: Hour, minute: Minute, second: Second) =>
        date.and_hms(hour, minute, second);
    /// `and_hms_milli_opt`, or a panic.
    "date.and_hms_milli" (date: Date, hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        date.and_hms_milli(hour, minute, second, milli);
    /// `and_hms_micro_opt`, or a panic.
    "date.and_hms_micro" (date: Date, hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        date.and_hms_micro(hour, minute, second, micro);
    /// `and_hms_nano_opt`, or a panic.
    "date.and_hms_nano" (date: Date, hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        date.and_hms_nano(hour, minute, second, nano);
    /// `naive::MIN_DATE` and `naive::MAX_DATE`.
    "date.limit_constants" () => (naive::MIN_DATE, naive::MAX_DATE);

    /// `from_hms_opt`, or a panic.
    "time.from_hms" (hour: Hour, minute: Minute, second: Second) =>
        NaiveTime::from_hms(hour, minute, second);
    /// `from_hms_milli_opt`, or a panic.
    "time.from_hms_milli" (hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        NaiveTime::from_hms_milli(hour, minute, second, milli);
    /// `from_hms_micro_opt`, or a panic.
    "time.from_hms_micro" (hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        NaiveTime::from_hms_micro(hour, minute, second, micro);
    /// `from_hms_nano_opt`, or a panic.
    "time.from_hms_nano" (hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        NaiveTime::from_hms_nano(hour, minute, second, nano);
    /// `from_num_seconds_from_midnight_opt`, or a panic.
    "time.from_num_seconds_from_midnight" (seconds: SecondOfDay, nano: Nano) =>
        NaiveTime::from_num_seconds_from_midnight(seconds, nano);

    /// The Unix epoch.
    "datetime.unix_epoch" () => NaiveDateTime::UNIX_EPOCH;
    /// `naive::MIN_DATETIME` and `naive::MAX_DATETIME`.
    "datetime.limit_constants" () => (naive::MIN_DATETIME, naive::MAX_DATETIME);
    /// `from_timestamp_opt`, or a panic.
    "datetime.from_timestamp" (seconds: UnixSeconds, nano: Nano) =>
        NaiveDateTime::from_timestamp(seconds, nano);
    /// From Unix seconds and a fraction.
    "datetime.from_timestamp_opt" (seconds: UnixSeconds, nano: Nano) =>
        NaiveDateTime::from_timestamp_opt(seconds, nano);
    /// From Unix milliseconds.
    "datetime.from_timestamp_millis" (millis: UnixMillis) =>
        NaiveDateTime::from_timestamp_millis(millis);
    /// From Unix microseconds.
    "datetime.from_timestamp_micros" (micros: UnixMicros) =>
        NaiveDateTime::from_timestamp_micros(micros);
    /// From Unix nanoseconds.
    "datetime.from_timestamp_nanos" (nanos: UnixNanos) =>
        NaiveDateTime::from_timestamp_nanos(nanos);
    /// Unix seconds.
    "datetime.timestamp" (datetime: DateTime) => datetime.timestamp();
    /// Unix milliseconds.
    "datetime.timestamp_millis" (datetime: DateTime) => datetime.timestamp_millis();
    /// Unix microseconds.
    "datetime.timestamp_micros" (datetime: DateTime) => datetime.timestamp_micros();
    /// Unix nanoseconds, or a panic.
    "datetime.timestamp_nanos" (datetime: DateTime) => datetime.timestamp_nanos();
    /// Unix nanoseconds, if they fit.
    "datetime.timestamp_nanos_opt" (datetime: DateTime) => datetime.timestamp_nanos_opt();
    /// The milliseconds beyond the Unix second.
    "datetime.timestamp_subsec_millis" (datetime: DateTime) => datetime.timestamp_subsec_millis();
    /// The microseconds beyond the Unix second.
    "datetime.timestamp_subsec_micros" (datetime: DateTime) => datetime.timestamp_subsec_micros();
    /// The nanoseconds beyond the Unix second.
    "datetime.timestamp_subsec_nanos" (datetime: DateTime) => datetime.timestamp_subsec_nanos();

    /// The most negative duration.
    "delta.min_value" () => Duration::min_value();
    /// The longest duration.
    "delta.max_value" () => Duration::max_value();

    /// `east_opt`, or a panic.
    "offset.east" (seconds: OffsetSeconds) => FixedOffset::east(seconds);
    /// `west_opt`, or a panic.
    "offset.west" (seconds: OffsetSeconds) => FixedOffset::west(seconds);
    /// `MIN_DATETIME` and `MAX_DATETIME`.
    "offset.limit_constants" () => (MIN_DATETIME, MAX_DATETIME);
    /// From a time in UTC and an offset.
    "offset.from_utc" (utc: DateTime, offset: UtcOffset) =>
        DateTime::<FixedOffset>::from_utc(utc, offset);
    /// From a local time and an offset.
    "offset.from_local" (local: DateTime, offset: UtcOffset) =>
        DateTime::<FixedOffset>::from_local(local, offset);
    /// Unix nanoseconds, or a panic.
    "offset.timestamp_nanos" (stamp: Stamp) => stamp.timestamp_nanos();
    /// `timestamp_opt`, or a panic.
    "offset.zone_timestamp" (offset: UtcOffset, seconds: UnixSeconds, nano: Nano) =>
        offset.timestamp(seconds, nano);
    /// `timestamp_millis_opt`, or a panic.
    "offset.zone_timestamp_millis" (offset: UtcOffset, millis: UnixMillis) =>
        offset.timestamp_millis(millis);
    /// Parsed as a local time at an offset.
    "parse.datetime_from_str" (offset: UtcOffset, format: DateTimeFormat, text: Formatted) =>
        offset.datetime_from_str(text, format);
    /// The function `format::format`.
    "format.free_format" (format: StampFormat, datetime: DateTime, offset: UtcOffset) =>
        printed(datetime, offset, |f, date, time, zone| {
            format::format(f, date, time, zone, format::StrftimeItems::new(format))
        });
    /// The function `format::format_item`.
    "format.format_item" (item: FixedItem, datetime: DateTime, offset: UtcOffset) =>
        printed(datetime, offset, |f, date, time, zone| {
            format::format_item(f, date, time, zone, &format::Item::Fixed(item.clone()))
        });
}

/// Calls `print` with a formatter, as a user's own `Display` would.
fn printed<P>(local: NaiveDateTime, offset: FixedOffset, print: P) -> impl Show
where
    P: Fn(
        &mut std::fmt::Formatter,
        Option<&NaiveDate>,
        Option<&NaiveTime>,
        Option<&(String, FixedOffset)>,
    ) -> std::fmt::Result,
{
    let (date, time, zone) = (local.date(), local.time(), (String::from("ZONE"), offset));
    display(std::fmt::from_fn(move |f| print(f, Some(&date), Some(&time), Some(&zone))))
}
