//! serde, through JSON, with the feature `serde-human-readable`.

use time::serde::timestamp::{self as seconds, microseconds, milliseconds, nanoseconds};

use super::prelude::*;

answers! {
    "serde.date_serialize" (date: Date) => json(date);
    "serde.date_deserialize" (json: DateJson) => serde_json::from_str::<Date>(json);
    "serde.time_serialize" (time: Time) => json(time);
    "serde.time_deserialize" (json: TimeJson) => serde_json::from_str::<Time>(json);
    "serde.datetime_serialize" (datetime: DateTime) => json(datetime);
    "serde.datetime_deserialize" (json: DateTimeJson) =>
        serde_json::from_str::<PlainDateTime>(json);
    "serde.stamp_serialize" (stamp: Stamp) => json(stamp);
    "serde.stamp_deserialize" (json: StampJson) => serde_json::from_str::<OffsetDateTime>(json);
    "serde.instant_serialize" (instant: Instant) => json(instant);
    "serde.instant_deserialize" (json: StampJson) => serde_json::from_str::<UtcDateTime>(json);
    "serde.delta_serialize" (delta: Delta) => json(delta);
    "serde.delta_deserialize" (json: DeltaJson) => serde_json::from_str::<SignedDuration>(json);
    "serde.weekday_serialize" (weekday: Weekday) => json(weekday);
    "serde.weekday_deserialize" (json: WeekdayJson) => serde_json::from_str::<Weekday>(json);
    "serde.month_serialize" (month: Month) => json(month);
    "serde.month_deserialize" (json: MonthJson) => serde_json::from_str::<Month>(json);

    "serde.ts_seconds_serialize" (instant: Instant) =>
        to_json(|out| seconds::serialize(&instant.into(), out));
    "serde.ts_seconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| seconds::deserialize(from));
    "serde.ts_seconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| seconds::option::serialize(&some.then(|| instant.into()), out));
    "serde.ts_seconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| seconds::option::deserialize(from)).map(maybe);
    "serde.ts_milliseconds_serialize" (instant: Instant) =>
        to_json(|out| milliseconds::serialize(&instant.into(), out));
    "serde.ts_milliseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| milliseconds::deserialize(from));
    "serde.ts_milliseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| milliseconds::option::serialize(&some.then(|| instant.into()), out));
    "serde.ts_milliseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| milliseconds::option::deserialize(from)).map(maybe);
    "serde.ts_microseconds_serialize" (instant: Instant) =>
        to_json(|out| microseconds::serialize(&instant.into(), out));
    "serde.ts_microseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| microseconds::deserialize(from));
    "serde.ts_microseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| microseconds::option::serialize(&some.then(|| instant.into()), out));
    "serde.ts_microseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| microseconds::option::deserialize(from)).map(maybe);
    "serde.ts_nanoseconds_serialize" (instant: Instant) =>
        to_json(|out| nanoseconds::serialize(&instant.into(), out));
    "serde.ts_nanoseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| nanoseconds::deserialize(from));
    "serde.ts_nanoseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| nanoseconds::option::serialize(&some.then(|| instant.into()), out));
    "serde.ts_nanoseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| nanoseconds::option::deserialize(from)).map(maybe);
}
