//! `civil::DateTime`.

use super::prelude::*;

answers! {
    "datetime.min" () => DateTime::MIN;
    "datetime.max" () => DateTime::MAX;
    "datetime.limit_constants" () => (DateTime::MIN, DateTime::MAX);
    "datetime.default" () => DateTime::default();
    "datetime.unix_epoch" () => in_utc(Timestamp::UNIX_EPOCH);
    "datetime.new" (date: Date, time: Time) => DateTime::from_parts(date, time);
    "datetime.from_date" (date: Date) => DateTime::from(date);
    "datetime.date" (datetime: DateTime) => datetime.date();
    "datetime.time" (datetime: DateTime) => datetime.time();
    "datetime.and_utc" (datetime: DateTime) => instant(datetime);
    "datetime.and_local_timezone" (datetime: DateTime, offset: UtcOffset) =>
        datetime.to_zoned_datetime(offset.to_time_zone());

    "datetime.from_timestamp" (seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(in_utc).unwrap();
    "datetime.from_timestamp_opt" (seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(in_utc);
    "datetime.from_timestamp_millis" (millis: UnixMillis) =>
        Timestamp::from_millisecond(millis).map(in_utc);
    "datetime.from_timestamp_micros" (micros: UnixMicros) =>
        Timestamp::from_microsecond(micros).map(in_utc);
    "datetime.from_timestamp_nanos" (nanos: UnixNanos) =>
        Timestamp::from_nanosecond(nanos.into()).map(in_utc);
    "datetime.timestamp" (datetime: DateTime) => instant(datetime).map(Timestamp::as_second);
    "datetime.timestamp_millis" (datetime: DateTime) =>
        instant(datetime).map(Timestamp::as_millisecond);
    "datetime.timestamp_micros" (datetime: DateTime) =>
        instant(datetime).map(Timestamp::as_microsecond);
    "datetime.timestamp_subsec_millis" (datetime: DateTime) =>
        instant(datetime).map(Timestamp::subsec_millisecond);
    "datetime.timestamp_subsec_micros" (datetime: DateTime) =>
        instant(datetime).map(Timestamp::subsec_microsecond);
    "datetime.timestamp_subsec_nanos" (datetime: DateTime) =>
        instant(datetime).map(Timestamp::subsec_nanosecond);
    "datetime.timestamp_nanos_opt" (datetime: DateTime) =>
        instant(datetime).map(|instant| narrowed(instant.as_nanosecond()));
    "datetime.timestamp_nanos" (datetime: DateTime) =>
        instant(datetime).map(|instant| narrowed(instant.as_nanosecond()).unwrap());

    "datetime.year" (datetime: DateTime) => datetime.year();
    "datetime.year_ce" (datetime: DateTime) => year_ce(datetime.era_year());
    "datetime.month" (datetime: DateTime) => datetime.month();
    "datetime.month0" (datetime: DateTime) => datetime.month() - 1;
    "datetime.day" (datetime: DateTime) => datetime.day();
    "datetime.day0" (datetime: DateTime) => datetime.day() - 1;
    "datetime.ordinal" (datetime: DateTime) => datetime.day_of_year();
    "datetime.ordinal0" (datetime: DateTime) => datetime.day_of_year() - 1;
    "datetime.weekday" (datetime: DateTime) => datetime.weekday();
    "datetime.iso_week" (datetime: DateTime) => datetime.iso_week_date();
    "datetime.num_days_from_ce" (datetime: DateTime) => days_since(DAY_BEFORE_CE, datetime.date());
    "datetime.num_days_in_month" (datetime: DateTime) => datetime.days_in_month();
    "datetime.with_year" (datetime: DateTime, year: Year) => datetime.with().year(year).build();
    "datetime.with_month" (datetime: DateTime, month: MonthNumber) =>
        datetime.with().month(month).build();
    "datetime.with_month0" (datetime: DateTime, month0: MonthNumber) =>
        datetime.with().month(month0.saturating_add(1)).build();
    "datetime.with_day" (datetime: DateTime, day: DayNumber) => datetime.with().day(day).build();
    "datetime.with_day0" (datetime: DateTime, day0: DayNumber) =>
        datetime.with().day(day0.saturating_add(1)).build();
    "datetime.with_ordinal" (datetime: DateTime, ordinal: Ordinal) =>
        datetime.with().day_of_year(ordinal).build();
    "datetime.with_ordinal0" (datetime: DateTime, ordinal0: Ordinal) =>
        datetime.with().day_of_year(ordinal0.saturating_add(1)).build();

    "datetime.hour" (datetime: DateTime) => datetime.hour();
    "datetime.minute" (datetime: DateTime) => datetime.minute();
    "datetime.second" (datetime: DateTime) => datetime.second();
    "datetime.nanosecond" (datetime: DateTime) => datetime.subsec_nanosecond();
    "datetime.num_seconds_from_midnight" (datetime: DateTime) =>
        datetime.time().duration_since(Time::midnight()).as_secs();
    "datetime.with_hour" (datetime: DateTime, hour: Hour) => datetime.with().hour(hour).build();
    "datetime.with_minute" (datetime: DateTime, minute: Minute) =>
        datetime.with().minute(minute).build();
    "datetime.with_second" (datetime: DateTime, second: Second) =>
        datetime.with().second(second).build();
    "datetime.with_nanosecond" (datetime: DateTime, nanosecond: Nano) =>
        datetime.with().subsec_nanosecond(nanosecond).build();

    "datetime.checked_add_days" (datetime: DateTime, days: Days) =>
        Span::new().try_days(days).and_then(|span| datetime.checked_add(span));
    "datetime.checked_sub_days" (datetime: DateTime, days: Days) =>
        Span::new().try_days(days).and_then(|span| datetime.checked_sub(span));
    "datetime.checked_add_months" (datetime: DateTime, months: Months) =>
        Span::new().try_months(months).and_then(|span| datetime.checked_add(span));
    "datetime.checked_sub_months" (datetime: DateTime, months: Months) =>
        Span::new().try_months(months).and_then(|span| datetime.checked_sub(span));
    "datetime.checked_add_signed" (datetime: DateTime, delta: Delta) => datetime.checked_add(delta);
    "datetime.checked_sub_signed" (datetime: DateTime, delta: Delta) => datetime.checked_sub(delta);
    "datetime.add_days" (datetime: DateTime, days: Days) => datetime + days.days();
    "datetime.sub_days" (datetime: DateTime, days: Days) => datetime - days.days();
    "datetime.add_months" (datetime: DateTime, months: Months) => datetime + months.months();
    "datetime.sub_months" (datetime: DateTime, months: Months) => datetime - months.months();
    "datetime.checked_add_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime.checked_add(SignedDuration::from(offset));
    "datetime.checked_sub_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime.checked_sub(SignedDuration::from(offset));
    "datetime.add_delta" (datetime: DateTime, delta: Delta) => datetime + delta;
    "datetime.add_assign_delta" (datetime: DateTime, delta: Delta) =>
        changed(datetime, |it| *it += delta);
    "datetime.sub_delta" (datetime: DateTime, delta: Delta) => datetime - delta;
    "datetime.sub_assign_delta" (datetime: DateTime, delta: Delta) =>
        changed(datetime, |it| *it -= delta);
    "datetime.add_std" (datetime: DateTime, duration: StdDuration) => datetime + duration;
    "datetime.add_assign_std" (datetime: DateTime, duration: StdDuration) =>
        changed(datetime, |it| *it += duration);
    "datetime.sub_std" (datetime: DateTime, duration: StdDuration) => datetime - duration;
    "datetime.sub_assign_std" (datetime: DateTime, duration: StdDuration) =>
        changed(datetime, |it| *it -= duration);
    "datetime.add_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime + SignedDuration::from(offset);
    "datetime.sub_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime - SignedDuration::from(offset);
    "datetime.signed_duration_since" (datetime: DateTime, other: DateTime) =>
        datetime.duration_since(other);
    "datetime.sub" (datetime: DateTime, other: DateTime) => datetime - other;

    "datetime.eq" (datetime: DateTime, other: DateTime) => equality(datetime, other);
    "datetime.cmp" (datetime: DateTime, other: DateTime) => order(datetime, other);
    "datetime.hash" (datetime: DateTime, other: DateTime) => same_hash(datetime, other);
    "datetime.debug" (datetime: DateTime) => debug(datetime);
    "datetime.to_string" (datetime: DateTime) => display(datetime);
    "datetime.padded" (datetime: DateTime, flags: Flags, width: Width) =>
        padded(datetime, flags, width);
    "datetime.format" (format: DateTimeFormat, datetime: DateTime) =>
        display(datetime.strftime(format));
    "datetime.parse_from_str" (format: DateTimeFormat, text: Formatted) =>
        DateTime::strptime(format, text);
    "datetime.parse_and_remainder" (format: DateTimeFormat, text: Formatted) =>
        with_remainder(format, text, BrokenDownTime::to_datetime);
    "datetime.from_str" (text: DateTimeText) => text.parse::<DateTime>();
}

fn instant(utc: DateTime) -> Result<Timestamp, Error> {
    Offset::UTC.to_timestamp(utc)
}
