//! serde, through JSON.

use jiff::fmt::serde::timestamp::{microsecond, millisecond, nanosecond, second};

use super::prelude::*;

answers! {
    "serde.date_serialize" (date: Date) => json(date);
    "serde.date_deserialize" (json: DateJson) => serde_json::from_str::<Date>(json);
    "serde.time_serialize" (time: Time) => json(time);
    "serde.time_deserialize" (json: TimeJson) => serde_json::from_str::<Time>(json);
    "serde.datetime_serialize" (datetime: DateTime) => json(datetime);
    "serde.datetime_deserialize" (json: DateTimeJson) => serde_json::from_str::<DateTime>(json);
    "serde.stamp_serialize" (stamp: Stamp) => json(stamp);
    "serde.stamp_deserialize" (json: StampJson) => serde_json::from_str::<ZonedDateTime>(json);
    "serde.instant_serialize" (instant: Instant) => json(instant);
    "serde.instant_deserialize" (json: StampJson) => serde_json::from_str::<Timestamp>(json);
    "serde.delta_serialize" (delta: Delta) => json(delta);
    "serde.delta_deserialize" (json: DeltaJson) => serde_json::from_str::<SignedDuration>(json);

    "serde.ts_seconds_serialize" (instant: Instant) =>
        to_json(|out| second::required::serialize(&instant, out));
    "serde.ts_seconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| second::required::deserialize(from));
    "serde.ts_seconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| second::optional::serialize(&some.then_some(instant), out));
    "serde.ts_seconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| second::optional::deserialize(from)).map(maybe);
    "serde.ts_milliseconds_serialize" (instant: Instant) =>
        to_json(|out| millisecond::required::serialize(&instant, out));
    "serde.ts_milliseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| millisecond::required::deserialize(from));
    "serde.ts_milliseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| millisecond::optional::serialize(&some.then_some(instant), out));
    "serde.ts_milliseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| millisecond::optional::deserialize(from)).map(maybe);
    "serde.ts_microseconds_serialize" (instant: Instant) =>
        to_json(|out| microsecond::required::serialize(&instant, out));
    "serde.ts_microseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| microsecond::required::deserialize(from));
    "serde.ts_microseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| microsecond::optional::serialize(&some.then_some(instant), out));
    "serde.ts_microseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| microsecond::optional::deserialize(from)).map(maybe);
    "serde.ts_nanoseconds_serialize" (instant: Instant) =>
        to_json(|out| nanosecond::required::serialize(&instant, out));
    "serde.ts_nanoseconds_deserialize" (json: TimestampJson) =>
        from_json(json, |from| nanosecond::required::deserialize(from));
    "serde.ts_nanoseconds_option_serialize" (instant: Instant, some: Bool) =>
        to_json(|out| nanosecond::optional::serialize(&some.then_some(instant), out));
    "serde.ts_nanoseconds_option_deserialize" (json: TimestampJson) =>
        from_json(json, |from| nanosecond::optional::deserialize(from)).map(maybe);
}
