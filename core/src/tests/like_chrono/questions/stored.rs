//! serde's forms and messages.

use alloc::string::{String, ToString};

use ::serde::de::value::{BoolDeserializer, Error, UnitDeserializer};
use ::serde::de::{DeserializeOwned, Deserializer};
use lib::naive::serde as naive;
use lib::serde as utc;
use serde_json::value::Serializer;
use serde_json::{Value, json};

use super::*;

fn inputs() -> [Value; 9] {
    let list =
        json!([-1, 1_500, i64::MIN, i64::MAX, u64::MAX, "x", null, [1, 2], "2031-9-3T4:5:6"]);
    serde_json::from_value(list).unwrap()
}

fn shown<T>(result: Result<T, impl ToString>) -> Result<T, String> {
    result.map_err(|error| error.to_string())
}

pub fn timestamps_are_stored(log: &mut Log) {
    macro_rules! unit {
        ($plain:ident, $optional:ident, $visitor:ident) => {
            for input in inputs() {
                ask!(
                    log,
                    input,
                    [
                        shown(utc::$plain::deserialize(&input)),
                        shown(utc::$optional::deserialize(&input)),
                        shown(naive::$plain::deserialize(&input)),
                        shown(naive::$optional::deserialize(&input)),
                        shown((&input).deserialize_i64(utc::$visitor)),
                    ]
                );
            }
            ask!(
                log,
                (),
                [
                    shown(utc::$optional::deserialize(UnitDeserializer::<Error>::new())),
                    shown(utc::$optional::deserialize(BoolDeserializer::<Error>::new(true))),
                ]
            );
            for at in datetimes() {
                ask!(
                    log,
                    at,
                    [
                        shown(utc::$plain::serialize(&at.and_utc(), Serializer)),
                        shown(naive::$optional::serialize(&Some(at), Serializer)),
                        shown(naive::$optional::serialize(&None, Serializer)),
                    ]
                );
            }
        };
    }
    unit!(ts_seconds, ts_seconds_option, SecondsTimestampVisitor);
    unit!(ts_milliseconds, ts_milliseconds_option, MilliSecondsTimestampVisitor);
    unit!(ts_microseconds, ts_microseconds_option, MicroSecondsTimestampVisitor);
    unit!(ts_nanoseconds, ts_nanoseconds_option, NanoSecondsTimestampVisitor);
}

pub fn values_are_stored(log: &mut Log) {
    fn read<T: DeserializeOwned>(input: &Value) -> Result<T, String> {
        shown(T::deserialize(input))
    }
    for input in inputs() {
        ask!(
            log,
            input,
            [
                (read::<NaiveDate>(&input), read::<NaiveDateTime>(&input), read::<Month>(&input)),
                (read::<DateTime<Utc>>(&input), read::<TimeDelta>(&input)),
            ]
        );
    }
}
