//! `DateTime` at a fixed offset or in UTC, and those two time zones.

use super::prelude::*;

operations! {
    /// An offset from seconds east of UTC.
    "offset.east_opt" (seconds: OffsetSeconds) => FixedOffset::east_opt(seconds);
    /// An offset from seconds west of UTC.
    "offset.west_opt" (seconds: OffsetSeconds) => FixedOffset::west_opt(seconds);
    /// An offset's seconds east.
    "offset.local_minus_utc" (offset: UtcOffset) => offset.local_minus_utc();
    /// An offset's seconds west.
    "offset.utc_minus_local" (offset: UtcOffset) => offset.utc_minus_local();
    /// `Offset::fix` of an offset, and of `Utc`.
    "offset.fix" (offset: UtcOffset) => (offset.fix(), Utc.fix());
    /// The zone of an offset.
    "offset.from_offset" (offset: UtcOffset) => FixedOffset::from_offset(&offset);
    /// `FromStr` of an offset.
    "offset.fixed_from_str" (text: OffsetText) => text.parse::<FixedOffset>();
    /// `==` and `!=`.
    "offset.fixed_eq" (offset: UtcOffset, other: UtcOffset) => equality(offset, other);
    /// Whether the two hash alike.
    "offset.fixed_hash" (offset: UtcOffset, other: UtcOffset) => same_hash(offset, other);
    /// `Debug`.
    "offset.fixed_debug" (offset: UtcOffset) => debug(offset);
    /// `Display`.
    "offset.fixed_to_string" (offset: UtcOffset) => display(offset);
    /// Printed with the width, fill and precision flags of `format!`.
    "offset.fixed_padded" (offset: UtcOffset, flags: Flags, width: Width) =>
        padded(offset, flags, width);
    /// `Utc` itself, printed with flags.
    "offset.utc_zone_padded" (flags: Flags, width: Width) => padded(Utc, flags, width);

    /// From local fields.
    "offset.with_ymd_and_hms" (
        offset: UtcOffset, year: Year, month: MonthNumber, day: DayNumber, hour: Hour,
        minute: Minute, second: Second
    ) =>
        offset.with_ymd_and_hms(year, month, day, hour, minute, second);
    /// From Unix seconds, at an offset.
    "offset.timestamp_opt" (offset: UtcOffset, seconds: UnixSeconds, nano: Nano) =>
        offset.timestamp_opt(seconds, nano);
    /// From Unix milliseconds, at an offset.
    "offset.timestamp_millis_opt" (offset: UtcOffset, millis: UnixMillis) =>
        offset.timestamp_millis_opt(millis);
    /// From Unix microseconds, at an offset.
    "offset.zone_timestamp_micros" (offset: UtcOffset, micros: UnixMicros) =>
        offset.timestamp_micros(micros);
    /// From Unix nanoseconds, at an offset.
    "offset.zone_timestamp_nanos" (offset: UtcOffset, nanos: UnixNanos) =>
        offset.timestamp_nanos(nanos);
    /// From a local time.
    "offset.from_local_datetime" (offset: UtcOffset, local: DateTime) =>
        offset.from_local_datetime(&local);
    /// From a time in UTC.
    "offset.from_utc_datetime" (offset: UtcOffset, utc: DateTime) => offset.from_utc_datetime(&utc);
    /// The offset on a local date.
    "offset.offset_from_local_date" (offset: UtcOffset, date: Date) =>
        offset.offset_from_local_date(&date);
    /// The offset at a local time.
    "offset.offset_from_local_datetime" (offset: UtcOffset, local: DateTime) =>
        offset.offset_from_local_datetime(&local);
    /// The offset on a date in UTC.
    "offset.offset_from_utc_date" (offset: UtcOffset, date: Date) =>
        offset.offset_from_utc_date(&date);
    /// The offset at a time in UTC.
    "offset.offset_from_utc_datetime" (offset: UtcOffset, utc: DateTime) =>
        offset.offset_from_utc_datetime(&utc);

    /// The first instant.
    "offset.min_utc" () => DateTime::<Utc>::MIN_UTC;
    /// The last instant.
    "offset.max_utc" () => DateTime::<Utc>::MAX_UTC;
    /// The Unix epoch.
    "offset.unix_epoch" () => DateTime::UNIX_EPOCH;
    /// `Default`, in UTC and at an offset.
    "offset.default" () => (DateTime::<Utc>::default(), DateTime::<FixedOffset>::default());
    /// From its two parts.
    "offset.from_naive_utc_and_offset" (utc: DateTime, offset: UtcOffset) =>
        DateTime::<FixedOffset>::from_naive_utc_and_offset(utc, offset);
    /// From Unix seconds and a fraction.
    "offset.from_timestamp" (seconds: UnixSeconds, nano: Nano) =>
        DateTime::from_timestamp(seconds, nano);
    /// From Unix seconds.
    "offset.from_timestamp_secs" (seconds: UnixSeconds) => DateTime::from_timestamp_secs(seconds);
    /// From Unix milliseconds.
    "offset.from_timestamp_millis" (millis: UnixMillis) => DateTime::from_timestamp_millis(millis);
    /// From Unix microseconds.
    "offset.from_timestamp_micros" (micros: UnixMicros) => DateTime::from_timestamp_micros(micros);
    /// From Unix nanoseconds.
    "offset.from_timestamp_nanos" (nanos: UnixNanos) => DateTime::from_timestamp_nanos(nanos);
    /// `From<SystemTime>`.
    "offset.from_system_time" (since_epoch: SystemTime) => DateTime::<Utc>::from(since_epoch);
    /// As a `SystemTime`, shown as the time since the epoch.
    "offset.to_system_time" (stamp: Stamp) => std::time::SystemTime::from(stamp);
    /// `From<DateTime<Utc>>`.
    "offset.fixed_from_utc" (instant: Instant) => DateTime::<FixedOffset>::from(instant);
    /// `From<DateTime<FixedOffset>>`.
    "offset.utc_from_fixed" (stamp: Stamp) => DateTime::<Utc>::from(stamp);

    /// Unix seconds.
    "offset.timestamp" (stamp: Stamp) => stamp.timestamp();
    /// Unix milliseconds.
    "offset.timestamp_millis" (stamp: Stamp) => stamp.timestamp_millis();
    /// Unix microseconds.
    "offset.timestamp_micros" (stamp: Stamp) => stamp.timestamp_micros();
    /// Unix nanoseconds, if they fit.
    "offset.timestamp_nanos_opt" (stamp: Stamp) => stamp.timestamp_nanos_opt();
    /// The milliseconds beyond the Unix second.
    "offset.timestamp_subsec_millis" (stamp: Stamp) => stamp.timestamp_subsec_millis();
    /// The microseconds beyond the Unix second.
    "offset.timestamp_subsec_micros" (stamp: Stamp) => stamp.timestamp_subsec_micros();
    /// The nanoseconds beyond the Unix second.
    "offset.timestamp_subsec_nanos" (stamp: Stamp) => stamp.timestamp_subsec_nanos();
    /// The local date.
    "offset.date_naive" (stamp: Stamp) => stamp.date_naive();
    /// The local time of day.
    "offset.time" (stamp: Stamp) => stamp.time();
    /// The date and time in UTC.
    "offset.naive_utc" (stamp: Stamp) => stamp.naive_utc();
    /// The local date and time.
    "offset.naive_local" (stamp: Stamp) => stamp.naive_local();
    /// The offset.
    "offset.offset" (stamp: Stamp) => *stamp.offset();
    /// The zone.
    "offset.timezone" (stamp: Stamp) => stamp.timezone();
    /// The same instant at another offset.
    "offset.with_timezone" (stamp: Stamp, offset: UtcOffset) => stamp.with_timezone(&offset);
    /// The same, with its offset fixed.
    "offset.fixed_offset" (stamp: Stamp) => stamp.fixed_offset();
    /// The same instant in UTC.
    "offset.to_utc" (stamp: Stamp) => stamp.to_utc();
    /// The same local date, at another time.
    "offset.with_time" (stamp: Stamp, time: Time) => stamp.with_time(time);

    /// The year, where 0 is 1 BCE.
    "offset.year" (stamp: Stamp) => stamp.year();
    /// Whether the year is in the common era, and its number in its era.
    "offset.year_ce" (stamp: Stamp) => stamp.year_ce();
    /// The quarter, from 1.
    "offset.quarter" (stamp: Stamp) => stamp.quarter();
    /// The month, from 1.
    "offset.month" (stamp: Stamp) => stamp.month();
    /// The month, from 0.
    "offset.month0" (stamp: Stamp) => stamp.month0();
    /// The day of the month, from 1.
    "offset.day" (stamp: Stamp) => stamp.day();
    /// The day of the month, from 0.
    "offset.day0" (stamp: Stamp) => stamp.day0();
    /// The day of the year, from 1.
    "offset.ordinal" (stamp: Stamp) => stamp.ordinal();
    /// The day of the year, from 0.
    "offset.ordinal0" (stamp: Stamp) => stamp.ordinal0();
    /// The day of the week.
    "offset.weekday" (stamp: Stamp) => stamp.weekday();
    /// The ISO 8601 week-year and week.
    "offset.iso_week" (stamp: Stamp) => stamp.iso_week();
    /// The day number, where 0001-01-01 is 1.
    "offset.num_days_from_ce" (stamp: Stamp) => stamp.num_days_from_ce();
    /// The length of the month.
    "offset.num_days_in_month" (stamp: Stamp) => stamp.num_days_in_month();
    /// The same, with another year.
    "offset.with_year" (stamp: Stamp, year: Year) => stamp.with_year(year);
    /// The same, with another month.
    "offset.with_month" (stamp: Stamp, month: MonthNumber) => stamp.with_month(month);
    /// The same, with another month, counted from 0.
    "offset.with_month0" (stamp: Stamp, month0: MonthNumber) => stamp.with_month0(month0);
    /// The same, with another day of the month.
    "offset.with_day" (stamp: Stamp, day: DayNumber) => stamp.with_day(day);
    /// The same, with another day of the month, counted from 0.
    "offset.with_day0" (stamp: Stamp, day0: DayNumber) => stamp.with_day0(day0);
    /// The same, with another day of the year.
    "offset.with_ordinal" (stamp: Stamp, ordinal: Ordinal) => stamp.with_ordinal(ordinal);
    /// The same, with another day of the year, counted from 0.
    "offset.with_ordinal0" (stamp: Stamp, ordinal0: Ordinal) => stamp.with_ordinal0(ordinal0);

    /// The hour, from 0 to 23.
    "offset.hour" (stamp: Stamp) => stamp.hour();
    /// Whether it is after noon, and the hour from 1 to 12.
    "offset.hour12" (stamp: Stamp) => stamp.hour12();
    /// The minute.
    "offset.minute" (stamp: Stamp) => stamp.minute();
    /// The second, which is never 60.
    "offset.second" (stamp: Stamp) => stamp.second();
    /// The nanosecond; a billion or more in a leap second.
    "offset.nanosecond" (stamp: Stamp) => stamp.nanosecond();
    /// Whole seconds since midnight.
    "offset.num_seconds_from_midnight" (stamp: Stamp) => stamp.num_seconds_from_midnight();
    /// The same, with another hour.
    "offset.with_hour" (stamp: Stamp, hour: Hour) => stamp.with_hour(hour);
    /// The same, with another minute.
    "offset.with_minute" (stamp: Stamp, minute: Minute) => stamp.with_minute(minute);
    /// The same, with another second.
    "offset.with_second" (stamp: Stamp, second: Second) => stamp.with_second(second);
    /// The same, with another nanosecond.
    "offset.with_nanosecond" (stamp: Stamp, nanosecond: Nano) => stamp.with_nanosecond(nanosecond);

    /// Calendar days later.
    "offset.checked_add_days" (stamp: Stamp, days: Days) => stamp.checked_add_days(days);
    /// Calendar days earlier.
    "offset.checked_sub_days" (stamp: Stamp, days: Days) => stamp.checked_sub_days(days);
    /// Months later, stopping at a shorter month's end.
    "offset.checked_add_months" (stamp: Stamp, months: Months) => stamp.checked_add_months(months);
    /// Months earlier, stopping at a shorter month's end.
    "offset.checked_sub_months" (stamp: Stamp, months: Months) => stamp.checked_sub_months(months);
    /// A duration later.
    "offset.checked_add_signed" (stamp: Stamp, delta: Delta) => stamp.checked_add_signed(delta);
    /// A duration earlier.
    "offset.checked_sub_signed" (stamp: Stamp, delta: Delta) => stamp.checked_sub_signed(delta);
    /// `+` with `Days`.
    "offset.add_days" (stamp: Stamp, days: Days) => stamp + days;
    /// `-` with `Days`.
    "offset.sub_days" (stamp: Stamp, days: Days) => stamp - days;
    /// `+` with `Months`.
    "offset.add_months" (stamp: Stamp, months: Months) => stamp + months;
    /// `-` with `Months`.
    "offset.sub_months" (stamp: Stamp, months: Months) => stamp - months;
    /// `+` with a `TimeDelta`.
    "offset.add_delta" (stamp: Stamp, delta: Delta) => stamp + delta;
    /// `+=` with a `TimeDelta`.
    "offset.add_assign_delta" (stamp: Stamp, delta: Delta) => changed(stamp, |it| *it += delta);
    /// `-` with a `TimeDelta`.
    "offset.sub_delta" (stamp: Stamp, delta: Delta) => stamp - delta;
    /// `-=` with a `TimeDelta`.
    "offset.sub_assign_delta" (stamp: Stamp, delta: Delta) => changed(stamp, |it| *it -= delta);
    /// `+` with a `std::time::Duration`.
    "offset.add_std" (stamp: Stamp, duration: StdDuration) => stamp + duration;
    /// `+=` with a `std::time::Duration`.
    "offset.add_assign_std" (stamp: Stamp, duration: StdDuration) =>
        changed(stamp, |it| *it += duration);
    /// `-` with a `std::time::Duration`.
    "offset.sub_std" (stamp: Stamp, duration: StdDuration) => stamp - duration;
    /// `-=` with a `std::time::Duration`.
    "offset.sub_assign_std" (stamp: Stamp, duration: StdDuration) =>
        changed(stamp, |it| *it -= duration);
    /// `+` with a `FixedOffset`.
    "offset.add_offset" (stamp: Stamp, offset: UtcOffset) => stamp + offset;
    /// `-` with a `FixedOffset`.
    "offset.sub_offset" (stamp: Stamp, offset: UtcOffset) => stamp - offset;
    /// The duration from `other`.
    "offset.signed_duration_since" (stamp: Stamp, other: Stamp) =>
        stamp.signed_duration_since(other);
    /// `-` with another of its type.
    "offset.sub" (stamp: Stamp, other: Stamp) => stamp - other;
    /// `-` with a reference to another.
    "offset.sub_ref" (stamp: Stamp, other: Stamp) => std::ops::Sub::sub(stamp, &other);
    /// Whole years since `base`.
    "offset.years_since" (stamp: Stamp, base: Stamp) => stamp.years_since(base);

    /// `==` and `!=`.
    "offset.eq" (stamp: Stamp, other: Stamp) => equality(stamp, other);
    /// `cmp`, `partial_cmp`, `<`, `<=`, `>` and `>=`.
    "offset.cmp" (stamp: Stamp, other: Stamp) => order(stamp, other);
    /// Whether the two hash alike.
    "offset.hash" (stamp: Stamp, other: Stamp) => same_hash(stamp, other);
    /// `Debug`.
    "offset.debug" (stamp: Stamp) => debug(stamp);
    /// `Display`.
    "offset.to_string" (stamp: Stamp) => display(stamp);
    /// Printed with the width, fill and precision flags of `format!`.
    "offset.padded" (stamp: Stamp, flags: Flags, width: Width) => padded(stamp, flags, width);
    /// `==`, `!=` and `partial_cmp` across two types of zone.
    "offset.cmp_utc" (stamp: Stamp, instant: Instant) =>
        (equality(stamp, instant), maybe(stamp.partial_cmp(&instant)));
    /// `Debug` in UTC.
    "offset.utc_debug" (instant: Instant) => debug(instant);
    /// `Display` in UTC.
    "offset.utc_to_string" (instant: Instant) => display(instant);
}
