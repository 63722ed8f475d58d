//! serde, through JSON.

use super::prelude::*;

operations! {
    /// A `NaiveDate` as JSON.
    "serde.date_serialize" (date: Date) => json(date);
    /// A `NaiveDate` from JSON.
    "serde.date_deserialize" (json: DateJson) => serde_json::from_str::<NaiveDate>(json);
    /// A `NaiveTime` as JSON.
    "serde.time_serialize" (time: Time) => json(time);
    /// A `NaiveTime` from JSON.
    "serde.time_deserialize" (json: TimeJson) => serde_json::from_str::<NaiveTime>(json);
    /// A `NaiveDateTime` as JSON.
    "serde.datetime_serialize" (datetime: DateTime) => json(datetime);
    /// A `NaiveDateTime` from JSON.
    "serde.datetime_deserialize" (json: DateTimeJson) =>
        serde_json::from_str::<NaiveDateTime>(json);
    /// A `DateTime<FixedOffset>` as JSON.
    "serde.stamp_serialize" (stamp: Stamp) => json(stamp);
    /// A `DateTime<FixedOffset>` from JSON.
    "serde.stamp_deserialize" (json: StampJson) =>
        serde_json::from_str::<DateTime<FixedOffset>>(json);
    /// A `DateTime<Utc>` as JSON.
    "serde.instant_serialize" (instant: Instant) => json(instant);
    /// A `DateTime<Utc>` from JSON.
    "serde.instant_deserialize" (json: StampJson) => serde_json::from_str::<DateTime<Utc>>(json);
    /// A `TimeDelta` as JSON.
    "serde.delta_serialize" (delta: Delta) => json(delta);
    /// A `TimeDelta` from JSON.
    "serde.delta_deserialize" (json: DeltaJson) => serde_json::from_str::<Duration>(json);
    /// A `Weekday` as JSON.
    "serde.weekday_serialize" (weekday: Weekday) => json(weekday);
    /// A `Weekday` from JSON.
    "serde.weekday_deserialize" (json: WeekdayJson) => serde_json::from_str::<Weekday>(json);
    /// A `Month` as JSON.
    "serde.month_serialize" (month: Month) => json(month);
    /// A `Month` from JSON.
    "serde.month_deserialize" (json: MonthJson) => serde_json::from_str::<Month>(json);

    /// An instant as Unix seconds.
    "serde.ts_seconds_serialize" (instant: Instant) =>
        to_json(|out| serde::ts_seconds::serialize(&instant, out));
    /// An instant from Unix seconds.
    "serde.ts_seconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_seconds::deserialize(from));
    /// An instant, or none, as Unix seconds.
    "serde.ts_seconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| serde::ts_seconds_option::serialize(&some.then_some(instant), out));
    /// An instant, or none, from Unix seconds.
    "serde.ts_seconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_seconds_option::deserialize(from)).map(maybe);
    /// An instant as Unix milliseconds.
    "serde.ts_milliseconds_serialize" (instant: Instant) =>
        to_json(|out| serde::ts_milliseconds::serialize(&instant, out));
    /// An instant from Unix milliseconds.
    "serde.ts_milliseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_milliseconds::deserialize(from));
    /// An instant, or none, as Unix milliseconds.
    "serde.ts_milliseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| serde::ts_milliseconds_option::serialize(&some.then_some(instant), out));
    /// An instant, or none, from Unix milliseconds.
    "serde.ts_milliseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_milliseconds_option::deserialize(from)).map(maybe);
    /// An instant as Unix microseconds.
    "serde.ts_microseconds_serialize" (instant: Instant) =>
        to_json(|out| serde::ts_microseconds::serialize(&instant, out));
    /// An instant from Unix microseconds.
    "serde.ts_microseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_microseconds::deserialize(from));
    /// An instant, or none, as Unix microseconds.
    "serde.ts_microseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| serde::ts_microseconds_option::serialize(&some.then_some(instant), out));
    /// An instant, or none, from Unix microseconds.
    "serde.ts_microseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_microseconds_option::deserialize(from)).map(maybe);
    /// An instant as Unix nanoseconds.
    "serde.ts_nanoseconds_serialize" (instant: Instant) =>
        to_json(|out| serde::ts_nanoseconds::serialize(&instant, out));
    /// An instant from Unix nanoseconds.
    "serde.ts_nanoseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_nanoseconds::deserialize(from));
    /// An instant, or none, as Unix nanoseconds.
    "serde.ts_nanoseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| serde::ts_nanoseconds_option::serialize(&some.then_some(instant), out));
    /// An instant, or none, from Unix nanoseconds.
    "serde.ts_nanoseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| serde::ts_nanoseconds_option::deserialize(from)).map(maybe);

    /// A date and time as Unix seconds.
    "serde.naive_ts_seconds_serialize" (datetime: DateTime) =>
        to_json(|out| naive::serde::ts_seconds::serialize(&datetime, out));
    /// A date and time from Unix seconds.
    "serde.naive_ts_seconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_seconds::deserialize(from));
    /// A date and time, or none, as Unix seconds.
    "serde.naive_ts_seconds_option_serialize" (datetime: DateTime, some: Bool) =>
        to_json(|out| naive::serde::ts_seconds_option::serialize(&some.then_some(datetime), out));
    /// A date and time, or none, from Unix seconds.
    "serde.naive_ts_seconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_seconds_option::deserialize(from)).map(maybe);
    /// A date and time as Unix milliseconds.
    "serde.naive_ts_milliseconds_serialize" (datetime: DateTime) =>
        to_json(|out| naive::serde::ts_milliseconds::serialize(&datetime, out));
    /// A date and time from Unix milliseconds.
    "serde.naive_ts_milliseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_milliseconds::deserialize(from));
    /// A date and time, or none, as Unix milliseconds.
    "serde.naive_ts_milliseconds_option_serialize" (datetime: DateTime, some: Bool) =>
        to_json(
            |out| naive::serde::ts_milliseconds_option::serialize(&some.then_some(datetime), out)
        );
    /// A date and time, or none, from Unix milliseconds.
    "serde.naive_ts_milliseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_milliseconds_option::deserialize(from)).map(maybe);
    /// A date and time as Unix microseconds.
    "serde.naive_ts_microseconds_serialize" (datetime: DateTime) =>
        to_json(|out| naive::serde::ts_microseconds::serialize(&datetime, out));
    /// A date and time from Unix microseconds.
    "serde.naive_ts_microseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_microseconds::deserialize(from));
    /// A date and time, or none, as Unix microseconds.
    "serde.naive_ts_microseconds_option_serialize" (datetime: DateTime, some: Bool) =>
        to_json(
            |out| naive::serde::ts_microseconds_option::serialize(&some.then_some(datetime), out)
        );
    /// A date and time, or none, from Unix microseconds.
    "serde.naive_ts_microseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_microseconds_option::deserialize(from)).map(maybe);
    /// A date and time as Unix nanoseconds.
    "serde.naive_ts_nanoseconds_serialize" (datetime: DateTime) =>
        to_json(|out| naive::serde::ts_nanoseconds::serialize(&datetime, out));
    /// A date and time from Unix nanoseconds.
    "serde.naive_ts_nanoseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_nanoseconds::deserialize(from));
    /// A date and time, or none, as Unix nanoseconds.
    "serde.naive_ts_nanoseconds_option_serialize" (datetime: DateTime, some: Bool) =>
        to_json(
            |out| naive::serde::ts_nanoseconds_option::serialize(&some.then_some(datetime), out)
        );
    /// A date and time, or none, from Unix nanoseconds.
    "serde.naive_ts_nanoseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| naive::serde::ts_nanoseconds_option::deserialize(from)).map(maybe);
}
