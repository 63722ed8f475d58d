//! `ZonedDateTime` at a fixed offset, `Timestamp` for an instant in UTC, and `Offset`.

use super::prelude::*;

answers! {
    "offset.east_opt" (seconds: OffsetSeconds) => Offset::from_seconds(seconds);
    "offset.west_opt" (seconds: OffsetSeconds) => Offset::from_seconds(seconds).map(Offset::negate);
    "offset.east" (seconds: OffsetSeconds) => Offset::from_seconds(seconds).unwrap();
    "offset.west" (seconds: OffsetSeconds) => -Offset::from_seconds(seconds).unwrap();
    "offset.local_minus_utc" (offset: UtcOffset) => offset.seconds();
    "offset.utc_minus_local" (offset: UtcOffset) => offset.negate().seconds();
    "offset.fixed_from_str" (text: OffsetText) =>
        temporal::DateTimeParser::new().parse_time_zone(text).and_then(fixed_offset);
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
        DateTime::new(year, month, day, hour, minute, second, 0).and_then(local_at(offset));
    "offset.timestamp_opt" (offset: UtcOffset, seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(seen_at(offset));
    "offset.zone_timestamp" (offset: UtcOffset, seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(seen_at(offset)).unwrap();
    "offset.timestamp_millis_opt" (offset: UtcOffset, millis: UnixMillis) =>
        Timestamp::from_millisecond(millis).map(seen_at(offset));
    "offset.zone_timestamp_millis" (offset: UtcOffset, millis: UnixMillis) =>
        Timestamp::from_millisecond(millis).map(seen_at(offset)).unwrap();
    "offset.zone_timestamp_micros" (offset: UtcOffset, micros: UnixMicros) =>
        Timestamp::from_microsecond(micros).map(seen_at(offset));
    "offset.zone_timestamp_nanos" (offset: UtcOffset, nanos: UnixNanos) =>
        Timestamp::from_nanosecond(nanos.into()).map(seen_at(offset));
    "offset.from_local_datetime" (offset: UtcOffset, local: DateTime) => local_at(offset)(local);
    "offset.from_local" (local: DateTime, offset: UtcOffset) => local_at(offset)(local).unwrap();
    "offset.from_utc_datetime" (offset: UtcOffset, utc: DateTime) =>
        Offset::UTC.to_timestamp(utc).map(seen_at(offset));
    "offset.from_utc" (utc: DateTime, offset: UtcOffset) =>
        Offset::UTC.to_timestamp(utc).map(seen_at(offset));
    "offset.from_naive_utc_and_offset" (utc: DateTime, offset: UtcOffset) =>
        Offset::UTC.to_timestamp(utc).map(seen_at(offset));

    "offset.min_utc" () => Timestamp::MIN;
    "offset.max_utc" () => Timestamp::MAX;
    "offset.limit_constants" () => (Timestamp::MIN, Timestamp::MAX);
    "offset.unix_epoch" () => Timestamp::UNIX_EPOCH;
    "offset.default" () => (Timestamp::default(), ZonedDateTime::default());
    "offset.from_timestamp" (seconds: UnixSeconds, nano: Nano) => Timestamp::new(seconds, nano);
    "offset.from_timestamp_secs" (seconds: UnixSeconds) => Timestamp::from_second(seconds);
    "offset.from_timestamp_millis" (millis: UnixMillis) => Timestamp::from_millisecond(millis);
    "offset.from_timestamp_micros" (micros: UnixMicros) => Timestamp::from_microsecond(micros);
    "offset.from_timestamp_nanos" (nanos: UnixNanos) => Timestamp::from_nanosecond(nanos.into());
    "offset.from_system_time" (since_epoch: SystemTime) =>
        Timestamp::try_from(since_epoch).unwrap();
    "offset.to_system_time" (stamp: Stamp) => std::time::SystemTime::try_from(stamp);
    "offset.fixed_from_utc" (instant: Instant) => instant.to_zoned_datetime(TimeZone::UTC);
    "offset.utc_from_fixed" (stamp: Stamp) => Timestamp::from(stamp);

    "offset.timestamp" (stamp: Stamp) => stamp.timestamp().as_second();
    "offset.timestamp_millis" (stamp: Stamp) => stamp.timestamp().as_millisecond();
    "offset.timestamp_micros" (stamp: Stamp) => stamp.timestamp().as_microsecond();
    "offset.timestamp_subsec_millis" (stamp: Stamp) => stamp.timestamp().subsec_millisecond();
    "offset.timestamp_subsec_micros" (stamp: Stamp) => stamp.timestamp().subsec_microsecond();
    "offset.timestamp_subsec_nanos" (stamp: Stamp) => stamp.timestamp().subsec_nanosecond();
    "offset.timestamp_nanos_opt" (stamp: Stamp) => narrowed(stamp.timestamp().as_nanosecond());
    "offset.timestamp_nanos" (stamp: Stamp) => narrowed(stamp.timestamp().as_nanosecond()).unwrap();
    "offset.date_naive" (stamp: Stamp) => stamp.date();
    "offset.time" (stamp: Stamp) => stamp.time();
    "offset.naive_utc" (stamp: Stamp) => in_utc(stamp.timestamp());
    "offset.naive_local" (stamp: Stamp) => stamp.datetime();
    "offset.offset" (stamp: Stamp) => stamp.offset();
    "offset.timezone" (stamp: Stamp) => stamp.time_zone().to_fixed_offset();
    "offset.with_timezone" (stamp: Stamp, offset: UtcOffset) =>
        stamp.with_time_zone(offset.to_time_zone());
    "offset.fixed_offset" (stamp: Stamp) => stamp.with_time_zone(stamp.offset().to_time_zone());
    "offset.to_utc" (stamp: Stamp) => stamp.timestamp();
    "offset.with_time" (stamp: Stamp, time: Time) => stamp.with().time(time).build();

    "offset.year" (stamp: Stamp) => stamp.year();
    "offset.year_ce" (stamp: Stamp) => year_ce(stamp.era_year());
    "offset.month" (stamp: Stamp) => stamp.month();
    "offset.month0" (stamp: Stamp) => stamp.month() - 1;
    "offset.day" (stamp: Stamp) => stamp.day();
    "offset.day0" (stamp: Stamp) => stamp.day() - 1;
    "offset.ordinal" (stamp: Stamp) => stamp.day_of_year();
    "offset.ordinal0" (stamp: Stamp) => stamp.day_of_year() - 1;
    "offset.weekday" (stamp: Stamp) => stamp.weekday();
    "offset.iso_week" (stamp: Stamp) => stamp.iso_week_date();
    "offset.num_days_from_ce" (stamp: Stamp) => days_since(DAY_BEFORE_CE, stamp.date());
    "offset.num_days_in_month" (stamp: Stamp) => stamp.days_in_month();
    "offset.with_year" (stamp: Stamp, year: Year) => stamp.with().year(year).build();
    "offset.with_month" (stamp: Stamp, month: MonthNumber) => stamp.with().month(month).build();
    "offset.with_month0" (stamp: Stamp, month0: MonthNumber) =>
        stamp.with().month(month0.saturating_add(1)).build();
    "offset.with_day" (stamp: Stamp, day: DayNumber) => stamp.with().day(day).build();
    "offset.with_day0" (stamp: Stamp, day0: DayNumber) =>
        stamp.with().day(day0.saturating_add(1)).build();
    "offset.with_ordinal" (stamp: Stamp, ordinal: Ordinal) =>
        stamp.with().day_of_year(ordinal).build();
    "offset.with_ordinal0" (stamp: Stamp, ordinal0: Ordinal) =>
        stamp.with().day_of_year(ordinal0.saturating_add(1)).build();

    "offset.hour" (stamp: Stamp) => stamp.hour();
    "offset.minute" (stamp: Stamp) => stamp.minute();
    "offset.second" (stamp: Stamp) => stamp.second();
    "offset.nanosecond" (stamp: Stamp) => stamp.subsec_nanosecond();
    "offset.num_seconds_from_midnight" (stamp: Stamp) =>
        stamp.time().duration_since(Time::midnight()).as_secs();
    "offset.with_hour" (stamp: Stamp, hour: Hour) => stamp.with().hour(hour).build();
    "offset.with_minute" (stamp: Stamp, minute: Minute) => stamp.with().minute(minute).build();
    "offset.with_second" (stamp: Stamp, second: Second) => stamp.with().second(second).build();
    "offset.with_nanosecond" (stamp: Stamp, nanosecond: Nano) =>
        stamp.with().subsec_nanosecond(nanosecond).build();

    "offset.checked_add_days" (stamp: Stamp, days: Days) =>
        Span::new().try_days(days).and_then(|span| stamp.checked_add(span));
    "offset.checked_sub_days" (stamp: Stamp, days: Days) =>
        Span::new().try_days(days).and_then(|span| stamp.checked_sub(span));
    "offset.checked_add_months" (stamp: Stamp, months: Months) =>
        Span::new().try_months(months).and_then(|span| stamp.checked_add(span));
    "offset.checked_sub_months" (stamp: Stamp, months: Months) =>
        Span::new().try_months(months).and_then(|span| stamp.checked_sub(span));
    "offset.checked_add_signed" (stamp: Stamp, delta: Delta) => stamp.checked_add(delta);
    "offset.checked_sub_signed" (stamp: Stamp, delta: Delta) => stamp.checked_sub(delta);
    "offset.add_days" (stamp: Stamp, days: Days) => stamp + days.days();
    "offset.sub_days" (stamp: Stamp, days: Days) => stamp - days.days();
    "offset.add_months" (stamp: Stamp, months: Months) => stamp + months.months();
    "offset.sub_months" (stamp: Stamp, months: Months) => stamp - months.months();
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
    "offset.add_offset" (stamp: Stamp, offset: UtcOffset) => stamp + SignedDuration::from(offset);
    "offset.sub_offset" (stamp: Stamp, offset: UtcOffset) => stamp - SignedDuration::from(offset);
    "offset.signed_duration_since" (stamp: Stamp, other: Stamp) => stamp.duration_since(&other);
    "offset.sub" (stamp: Stamp, other: Stamp) => stamp - other;
    "offset.sub_ref" (stamp: Stamp, other: Stamp) => &stamp - &other;
    "offset.years_since" (stamp: Stamp, base: Stamp) =>
        stamp.since((Unit::Year, &base)).map(|span| span.get_years());

    "offset.eq" (stamp: Stamp, other: Stamp) => equality(stamp, other);
    "offset.cmp" (stamp: Stamp, other: Stamp) => order(stamp, other);
    "offset.hash" (stamp: Stamp, other: Stamp) => same_hash(stamp, other);
    "offset.debug" (stamp: Stamp) => debug(stamp);
    "offset.to_string" (stamp: Stamp) => display(stamp);
    "offset.padded" (stamp: Stamp, flags: Flags, width: Width) => padded(stamp, flags, width);
    "offset.cmp_utc" (stamp: Stamp, instant: Instant) =>
        (equality(stamp.timestamp(), instant), maybe(stamp.timestamp().partial_cmp(&instant)));
    "offset.utc_debug" (instant: Instant) => debug(instant);
    "offset.utc_to_string" (instant: Instant) => display(instant);
}

fn fixed_offset(zone: TimeZone) -> Result<Offset, Error> {
    zone.to_fixed_offset()
}
