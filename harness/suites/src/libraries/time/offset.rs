//! `OffsetDateTime`, `UtcDateTime` and `UtcOffset`.

use super::prelude::*;

answers! {
    "offset.east_opt" (seconds: OffsetSeconds) => UtcOffset::from_whole_seconds(seconds);
    "offset.west_opt" (seconds: OffsetSeconds) =>
        UtcOffset::from_whole_seconds(seconds).map(|east| -east);
    "offset.east" (seconds: OffsetSeconds) => UtcOffset::from_whole_seconds(seconds).unwrap();
    "offset.west" (seconds: OffsetSeconds) => -UtcOffset::from_whole_seconds(seconds).unwrap();
    "offset.local_minus_utc" (offset: UtcOffset) => offset.whole_seconds();
    "offset.utc_minus_local" (offset: UtcOffset) => (-offset).whole_seconds();
    "offset.fixed_from_str" (text: OffsetText) => UtcOffset::parse(text, &Iso8601::DEFAULT);
    "offset.fixed_eq" (offset: UtcOffset, other: UtcOffset) => equality(offset, other);
    "offset.fixed_hash" (offset: UtcOffset, other: UtcOffset) => same_hash(offset, other);
    "offset.fixed_debug" (offset: UtcOffset) => debug(offset);
    "offset.fixed_to_string" (offset: UtcOffset) => display(offset);
    "offset.fixed_padded" (offset: UtcOffset, flags: Flags, width: Width) =>
        padded(offset, flags, width);

    "offset.with_ymd_and_hms" (
        offset: UtcOffset, year: Year, month: MonthNumber, day: DayNumber, hour: Hour,
        minute: Minute, second: Second
    ) =>
        from_ymd(year, month, day)
            .and_then(|date| Ok(date.with_hms(hour, minute, second)?.assume_offset(offset)));
    "offset.timestamp_opt" (offset: UtcOffset, seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(|at| at.checked_to_offset(offset));
    "offset.zone_timestamp" (offset: UtcOffset, seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).unwrap().to_offset(offset);
    "offset.timestamp_millis_opt" (offset: UtcOffset, millis: UnixMillis) =>
        Timestamp::from_milliseconds(millis).map(|at| at.checked_to_offset(offset));
    "offset.zone_timestamp_millis" (offset: UtcOffset, millis: UnixMillis) =>
        Timestamp::from_milliseconds(millis).unwrap().to_offset(offset);
    "offset.zone_timestamp_micros" (offset: UtcOffset, micros: UnixMicros) =>
        Timestamp::from_microseconds(micros.into()).map(|at| at.checked_to_offset(offset));
    "offset.zone_timestamp_nanos" (offset: UtcOffset, nanos: UnixNanos) =>
        Timestamp::from_nanoseconds(nanos.into()).map(|at| at.to_offset(offset));
    "offset.from_local_datetime" (offset: UtcOffset, local: DateTime) =>
        local.assume_offset(offset);
    "offset.from_local" (local: DateTime, offset: UtcOffset) => local.assume_offset(offset);
    "offset.from_utc_datetime" (offset: UtcOffset, utc: DateTime) =>
        utc.as_utc().checked_to_offset(offset);
    "offset.from_utc" (utc: DateTime, offset: UtcOffset) => utc.as_utc().checked_to_offset(offset);
    "offset.from_naive_utc_and_offset" (utc: DateTime, offset: UtcOffset) =>
        utc.as_utc().checked_to_offset(offset);

    "offset.min_utc" () => UtcDateTime::MIN;
    "offset.max_utc" () => UtcDateTime::MAX;
    "offset.limit_constants" () => (UtcDateTime::MIN, UtcDateTime::MAX);
    "offset.unix_epoch" () => UtcDateTime::UNIX_EPOCH;
    "offset.from_timestamp" (seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(Timestamp::to_utc);
    "offset.from_timestamp_secs" (seconds: UnixSeconds) =>
        UtcDateTime::from_unix_timestamp(seconds);
    "offset.from_timestamp_millis" (millis: UnixMillis) =>
        Timestamp::from_milliseconds(millis).map(Timestamp::to_utc);
    "offset.from_timestamp_micros" (micros: UnixMicros) =>
        Timestamp::from_microseconds(micros.into()).map(Timestamp::to_utc);
    "offset.from_timestamp_nanos" (nanos: UnixNanos) =>
        UtcDateTime::from_unix_timestamp_nanos(nanos.into());
    "offset.from_system_time" (since_epoch: SystemTime) => UtcDateTime::from(since_epoch);
    "offset.to_system_time" (stamp: Stamp) => std::time::SystemTime::from(stamp);
    "offset.fixed_from_utc" (instant: Instant) => OffsetDateTime::from(instant);
    "offset.utc_from_fixed" (stamp: Stamp) => UtcDateTime::from(stamp);

    "offset.timestamp" (stamp: Stamp) => stamp.unix_timestamp();
    "offset.timestamp_millis" (stamp: Stamp) => Timestamp::from(stamp).as_milliseconds();
    "offset.timestamp_micros" (stamp: Stamp) => Timestamp::from(stamp).as_microseconds();
    "offset.timestamp_nanos_opt" (stamp: Stamp) => narrowed(stamp.unix_timestamp_nanos());
    "offset.timestamp_nanos" (stamp: Stamp) => narrowed(stamp.unix_timestamp_nanos()).unwrap();
    "offset.timestamp_subsec_millis" (stamp: Stamp) => stamp.millisecond();
    "offset.timestamp_subsec_micros" (stamp: Stamp) => stamp.microsecond();
    "offset.timestamp_subsec_nanos" (stamp: Stamp) => stamp.nanosecond();
    "offset.date_naive" (stamp: Stamp) => stamp.date();
    "offset.time" (stamp: Stamp) => stamp.time();
    "offset.naive_utc" (stamp: Stamp) => stamp.to_utc().date().with_time(stamp.to_utc().time());
    "offset.naive_local" (stamp: Stamp) => stamp.date().with_time(stamp.time());
    "offset.offset" (stamp: Stamp) => stamp.offset();
    "offset.timezone" (stamp: Stamp) => stamp.offset();
    "offset.with_timezone" (stamp: Stamp, offset: UtcOffset) => stamp.to_offset(offset);
    "offset.to_utc" (stamp: Stamp) => stamp.to_utc();
    "offset.with_time" (stamp: Stamp, time: Time) => stamp.replace_time(time);

    "offset.year" (stamp: Stamp) => stamp.year();
    "offset.month" (stamp: Stamp) => u8::from(stamp.month());
    "offset.month0" (stamp: Stamp) => u8::from(stamp.month()) - 1;
    "offset.day" (stamp: Stamp) => stamp.day();
    "offset.day0" (stamp: Stamp) => stamp.day() - 1;
    "offset.ordinal" (stamp: Stamp) => stamp.ordinal();
    "offset.ordinal0" (stamp: Stamp) => stamp.ordinal() - 1;
    "offset.weekday" (stamp: Stamp) => stamp.weekday();
    "offset.iso_week" (stamp: Stamp) => iso_week(stamp.to_iso_week_date());
    "offset.num_days_from_ce" (stamp: Stamp) => stamp.to_julian_day() - DAY_BEFORE_CE;
    "offset.num_days_in_month" (stamp: Stamp) => stamp.month().length(stamp.year());
    "offset.with_year" (stamp: Stamp, year: Year) => stamp.replace_year(year);
    "offset.with_month" (stamp: Stamp, month: MonthNumber) =>
        Month::try_from(month).and_then(|month| stamp.replace_month(month));
    "offset.with_month0" (stamp: Stamp, month0: MonthNumber) =>
        Month::try_from(month0.saturating_add(1)).and_then(|month| stamp.replace_month(month));
    "offset.with_day" (stamp: Stamp, day: DayNumber) => stamp.replace_day(day);
    "offset.with_day0" (stamp: Stamp, day0: DayNumber) => stamp.replace_day(day0.saturating_add(1));
    "offset.with_ordinal" (stamp: Stamp, ordinal: Ordinal) => stamp.replace_ordinal(ordinal);
    "offset.with_ordinal0" (stamp: Stamp, ordinal0: Ordinal) =>
        stamp.replace_ordinal(ordinal0.saturating_add(1));

    "offset.hour" (stamp: Stamp) => stamp.hour();
    "offset.minute" (stamp: Stamp) => stamp.minute();
    "offset.second" (stamp: Stamp) => stamp.second();
    "offset.nanosecond" (stamp: Stamp) => stamp.nanosecond();
    "offset.num_seconds_from_midnight" (stamp: Stamp) =>
        (stamp.time() - Time::MIDNIGHT).whole_seconds();
    "offset.with_hour" (stamp: Stamp, hour: Hour) => stamp.replace_hour(hour);
    "offset.with_minute" (stamp: Stamp, minute: Minute) => stamp.replace_minute(minute);
    "offset.with_second" (stamp: Stamp, second: Second) => stamp.replace_second(second);
    "offset.with_nanosecond" (stamp: Stamp, nanosecond: Nano) =>
        stamp.replace_nanosecond(nanosecond);

    "offset.checked_add_days" (stamp: Stamp, days: Days) =>
        checked_days(days).and_then(|days| stamp.checked_add(days));
    "offset.checked_sub_days" (stamp: Stamp, days: Days) =>
        checked_days(days).and_then(|days| stamp.checked_sub(days));
    "offset.checked_add_signed" (stamp: Stamp, delta: Delta) => stamp.checked_add(delta);
    "offset.checked_sub_signed" (stamp: Stamp, delta: Delta) => stamp.checked_sub(delta);
    "offset.add_days" (stamp: Stamp, days: Days) => stamp + SignedDuration::days(days);
    "offset.sub_days" (stamp: Stamp, days: Days) => stamp - SignedDuration::days(days);
    "offset.add_delta" (stamp: Stamp, delta: Delta) => stamp + delta;
    "offset.add_assign_delta" (stamp: Stamp, delta: Delta) => changed(stamp, |it| *it += delta);
    "offset.sub_delta" (stamp: Stamp, delta: Delta) => stamp - delta;
    "offset.sub_assign_delta" (stamp: Stamp, delta: Delta) => changed(stamp, |it| *it -= delta);
    "offset.add_std" (stamp: Stamp, duration: StdDuration) => stamp + duration;
    "offset.add_assign_std" (stamp: Stamp, duration: StdDuration) =>
        changed(stamp, |it| *it += duration);
    "offset.sub_std" (stamp: Stamp, duration: StdDuration) => stamp - duration;
    "offset.sub_assign_std" (stamp: Stamp, duration: StdDuration) =>
        changed(stamp, |it| *it -= duration);
    "offset.add_offset" (stamp: Stamp, offset: UtcOffset) => stamp + length(offset);
    "offset.sub_offset" (stamp: Stamp, offset: UtcOffset) => stamp - length(offset);
    "offset.signed_duration_since" (stamp: Stamp, other: Stamp) => stamp - other;
    "offset.sub" (stamp: Stamp, other: Stamp) => stamp - other;

    "offset.eq" (stamp: Stamp, other: Stamp) => equality(stamp, other);
    "offset.cmp" (stamp: Stamp, other: Stamp) => order(stamp, other);
    "offset.hash" (stamp: Stamp, other: Stamp) => same_hash(stamp, other);
    "offset.debug" (stamp: Stamp) => debug(stamp);
    "offset.to_string" (stamp: Stamp) => display(stamp);
    "offset.padded" (stamp: Stamp, flags: Flags, width: Width) => padded(stamp, flags, width);
    "offset.cmp_utc" (stamp: Stamp, instant: Instant) =>
        (equality(stamp, instant), maybe(stamp.partial_cmp(&instant)));
    "offset.utc_debug" (instant: Instant) => debug(instant);
    "offset.utc_to_string" (instant: Instant) => display(instant);
}
