//! `PlainDateTime`.

use super::prelude::*;

answers! {
    "datetime.min" () => PlainDateTime::MIN;
    "datetime.max" () => PlainDateTime::MAX;
    "datetime.limit_constants" () => (PlainDateTime::MIN, PlainDateTime::MAX);
    "datetime.unix_epoch" () => in_utc(Timestamp::UNIX_EPOCH);
    "datetime.new" (date: Date, time: Time) => PlainDateTime::new(date, time);
    "datetime.from_date" (date: Date) => date.midnight();
    "datetime.date" (datetime: DateTime) => datetime.date();
    "datetime.time" (datetime: DateTime) => datetime.time();
    "datetime.and_utc" (datetime: DateTime) => datetime.as_utc();
    "datetime.and_local_timezone" (datetime: DateTime, offset: UtcOffset) =>
        datetime.assume_offset(offset);

    "datetime.from_timestamp" (seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(in_utc).unwrap();
    "datetime.from_timestamp_opt" (seconds: UnixSeconds, nano: Nano) =>
        Timestamp::new(seconds, nano).map(in_utc);
    "datetime.from_timestamp_millis" (millis: UnixMillis) =>
        Timestamp::from_milliseconds(millis).map(in_utc);
    "datetime.from_timestamp_micros" (micros: UnixMicros) =>
        Timestamp::from_microseconds(micros.into()).map(in_utc);
    "datetime.from_timestamp_nanos" (nanos: UnixNanos) =>
        Timestamp::from_nanoseconds(nanos.into()).map(in_utc);
    "datetime.timestamp" (datetime: DateTime) => datetime.as_utc().unix_timestamp();
    "datetime.timestamp_millis" (datetime: DateTime) =>
        Timestamp::from(datetime.as_utc()).as_milliseconds();
    "datetime.timestamp_micros" (datetime: DateTime) =>
        Timestamp::from(datetime.as_utc()).as_microseconds();
    "datetime.timestamp_nanos_opt" (datetime: DateTime) =>
        narrowed(datetime.as_utc().unix_timestamp_nanos());
    "datetime.timestamp_nanos" (datetime: DateTime) =>
        narrowed(datetime.as_utc().unix_timestamp_nanos()).unwrap();
    "datetime.timestamp_subsec_millis" (datetime: DateTime) => datetime.millisecond();
    "datetime.timestamp_subsec_micros" (datetime: DateTime) => datetime.microsecond();
    "datetime.timestamp_subsec_nanos" (datetime: DateTime) => datetime.nanosecond();

    "datetime.year" (datetime: DateTime) => datetime.year();
    "datetime.month" (datetime: DateTime) => u8::from(datetime.month());
    "datetime.month0" (datetime: DateTime) => u8::from(datetime.month()) - 1;
    "datetime.day" (datetime: DateTime) => datetime.day();
    "datetime.day0" (datetime: DateTime) => datetime.day() - 1;
    "datetime.ordinal" (datetime: DateTime) => datetime.ordinal();
    "datetime.ordinal0" (datetime: DateTime) => datetime.ordinal() - 1;
    "datetime.weekday" (datetime: DateTime) => datetime.weekday();
    "datetime.iso_week" (datetime: DateTime) => iso_week(datetime.to_iso_week_date());
    "datetime.num_days_from_ce" (datetime: DateTime) => datetime.to_julian_day() - DAY_BEFORE_CE;
    "datetime.num_days_in_month" (datetime: DateTime) => datetime.month().length(datetime.year());
    "datetime.with_year" (datetime: DateTime, year: Year) => datetime.replace_year(year);
    "datetime.with_month" (datetime: DateTime, month: MonthNumber) =>
        Month::try_from(month).and_then(|month| datetime.replace_month(month));
    "datetime.with_month0" (datetime: DateTime, month0: MonthNumber) =>
        Month::try_from(month0.saturating_add(1)).and_then(|month| datetime.replace_month(month));
    "datetime.with_day" (datetime: DateTime, day: DayNumber) => datetime.replace_day(day);
    "datetime.with_day0" (datetime: DateTime, day0: DayNumber) =>
        datetime.replace_day(day0.saturating_add(1));
    "datetime.with_ordinal" (datetime: DateTime, ordinal: Ordinal) =>
        datetime.replace_ordinal(ordinal);
    "datetime.with_ordinal0" (datetime: DateTime, ordinal0: Ordinal) =>
        datetime.replace_ordinal(ordinal0.saturating_add(1));

    "datetime.hour" (datetime: DateTime) => datetime.hour();
    "datetime.minute" (datetime: DateTime) => datetime.minute();
    "datetime.second" (datetime: DateTime) => datetime.second();
    "datetime.nanosecond" (datetime: DateTime) => datetime.nanosecond();
    "datetime.num_seconds_from_midnight" (datetime: DateTime) =>
        (datetime.time() - Time::MIDNIGHT).whole_seconds();
    "datetime.with_hour" (datetime: DateTime, hour: Hour) => datetime.replace_hour(hour);
    "datetime.with_minute" (datetime: DateTime, minute: Minute) => datetime.replace_minute(minute);
    "datetime.with_second" (datetime: DateTime, second: Second) => datetime.replace_second(second);
    "datetime.with_nanosecond" (datetime: DateTime, nanosecond: Nano) =>
        datetime.replace_nanosecond(nanosecond);

    "datetime.checked_add_days" (datetime: DateTime, days: Days) =>
        checked_days(days).and_then(|days| datetime.checked_add(days));
    "datetime.checked_sub_days" (datetime: DateTime, days: Days) =>
        checked_days(days).and_then(|days| datetime.checked_sub(days));
    "datetime.checked_add_signed" (datetime: DateTime, delta: Delta) => datetime.checked_add(delta);
    "datetime.checked_sub_signed" (datetime: DateTime, delta: Delta) => datetime.checked_sub(delta);
    "datetime.add_days" (datetime: DateTime, days: Days) => datetime + SignedDuration::days(days);
    "datetime.sub_days" (datetime: DateTime, days: Days) => datetime - SignedDuration::days(days);
    "datetime.checked_add_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime.checked_add(length(offset));
    "datetime.checked_sub_offset" (datetime: DateTime, offset: UtcOffset) =>
        datetime.checked_sub(length(offset));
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
    "datetime.add_offset" (datetime: DateTime, offset: UtcOffset) => datetime + length(offset);
    "datetime.sub_offset" (datetime: DateTime, offset: UtcOffset) => datetime - length(offset);
    "datetime.signed_duration_since" (datetime: DateTime, other: DateTime) => datetime - other;
    "datetime.sub" (datetime: DateTime, other: DateTime) => datetime - other;

    "datetime.eq" (datetime: DateTime, other: DateTime) => equality(datetime, other);
    "datetime.cmp" (datetime: DateTime, other: DateTime) => order(datetime, other);
    "datetime.hash" (datetime: DateTime, other: DateTime) => same_hash(datetime, other);
    "datetime.debug" (datetime: DateTime) => debug(datetime);
    "datetime.to_string" (datetime: DateTime) => display(datetime);
    "datetime.padded" (datetime: DateTime, flags: Flags, width: Width) =>
        padded(datetime, flags, width);
    "datetime.format" (format: DateTimeFormat, datetime: DateTime) =>
        strftime(format, |items| datetime.format(items));
    "datetime.parse_from_str" (format: DateTimeFormat, text: Formatted) =>
        strftime(format, |items| PlainDateTime::parse(text, items));
    "datetime.parse_and_remainder" (format: DateTimeFormat, text: Formatted) =>
        with_remainder::<PlainDateTime>(format, text);
    "datetime.from_str" (text: DateTimeText) => PlainDateTime::parse(text, &Iso8601::DEFAULT);
}

fn in_utc(instant: Timestamp) -> PlainDateTime {
    instant.date().with_time(instant.time())
}
