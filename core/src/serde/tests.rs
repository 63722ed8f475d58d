//! The stored forms. Expected JSON and messages were observed in chrono 0.4.46.

use alloc::string::{String, ToString};
use core::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::Serializer;
use serde_json::{Value, from_value, json};

use super::*;
use crate::{
    DateTime, FixedOffset, Month, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc, Weekday,
};

#[track_caller]
fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, stored: Value) {
    assert_eq!(json!(value), stored);
    assert_eq!(from_value::<T>(stored).unwrap(), value);
}

fn message(result: serde_json::Result<impl Debug>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn default_forms() {
    let nepal = FixedOffset::east_opt(20_700).unwrap();
    check(NaiveDate::MIN, json!("-262143-01-01"));
    check(NaiveTime::from_hms_milli_opt(23, 59, 59, 1500).unwrap(), json!("23:59:60.500"));
    check(NaiveDateTime::MAX, json!("+262142-12-31T23:59:59.999999999"));
    check(DateTime::UNIX_EPOCH, json!("1970-01-01T00:00:00Z"));
    check(DateTime::UNIX_EPOCH.fixed_offset(), json!("1970-01-01T00:00:00Z"));
    check(DateTime::UNIX_EPOCH.with_timezone(&nepal), json!("1970-01-01T05:45:00+05:45"));
    check(Weekday::Mon, json!("Mon"));
    check(Month::January, json!("January"));
    check(TimeDelta::nanoseconds(-1), json!([-1, 999_999_999]));
}

#[cfg(feature = "clock")]
#[test]
fn a_local_time_keeps_its_instant() {
    let local: DateTime<crate::Local> = from_value(json!("1970-01-01T05:45:00+05:45")).unwrap();
    assert_eq!(local, DateTime::UNIX_EPOCH);
}

/// chrono panics here.
#[test]
fn a_local_time_past_the_range_is_stored() {
    let late = DateTime::<Utc>::MAX_UTC.with_timezone(&FixedOffset::east_opt(3600).unwrap());
    assert_eq!(json!(late), json!("+262143-01-01T00:59:59.999999999+01:00"));
}

#[test]
fn timestamps_round_down() {
    let at = DateTime::from_timestamp(-2, 123_456_789).unwrap();
    assert_eq!(ts_seconds::serialize(&at, Serializer).unwrap(), -2);
    assert_eq!(ts_milliseconds_option::serialize(&Some(at), Serializer).unwrap(), -1_877);
    assert_eq!(naive::ts_microseconds::serialize(&at.naive_utc(), Serializer).unwrap(), -1_876_544);
    assert_eq!(ts_nanoseconds::serialize(&at, Serializer).unwrap(), -1_876_543_211);
    assert_eq!(naive::ts_seconds_option::serialize(&None, Serializer).unwrap(), Value::Null);
}

#[test]
fn timestamps_are_read() {
    let before_epoch = |nanos| DateTime::from_timestamp(-1, nanos).unwrap();
    assert_eq!(ts_seconds::deserialize(json!(-1)).unwrap(), before_epoch(0));
    assert_eq!(ts_milliseconds::deserialize(json!(-1)).unwrap(), before_epoch(999_000_000));
    assert_eq!(
        naive::ts_microseconds_option::deserialize(json!(-1)).unwrap(),
        Some(before_epoch(999_999_000).naive_utc())
    );
    assert_eq!(ts_seconds_option::deserialize(Value::Null).unwrap(), None);
    assert_eq!(
        ts_nanoseconds::deserialize(json!(u64::MAX)).unwrap().to_string(),
        "2554-07-21 23:34:33.709551615 UTC"
    );
}

#[test]
fn null_is_none_in_an_untagged_enum_too() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(untagged)]
    enum Buffered {
        Stamp(#[serde(with = "ts_seconds_option")] Option<DateTime<Utc>>),
    }

    assert_eq!(from_value::<Buffered>(Value::Null).unwrap(), Buffered::Stamp(None));
}

#[test]
fn messages() {
    for (message, expected) in [
        (message(from_value::<NaiveDate>(json!("x"))), "input contains invalid characters"),
        (message(from_value::<NaiveTime>(json!(1))), "expected a formatted time string"),
        (message(from_value::<Weekday>(json!("x"))), "short or long weekday names expected"),
        (message(from_value::<TimeDelta>(json!([1, -2]))), "TimeDelta out of bounds"),
        (message(ts_seconds::deserialize(json!("x"))), "expected a unix timestamp in seconds"),
        (message(naive::ts_seconds::deserialize(json!("x"))), "expected a unix timestamp"),
        (
            message(ts_seconds::deserialize(json!(u64::MAX))),
            "value is not a legal timestamp: 18446744073709551615",
        ),
        (
            message(naive::ts_nanoseconds::serialize(&NaiveDateTime::MAX, Serializer)),
            "value out of range for a timestamp with nanosecond precision",
        ),
    ] {
        assert!(message.ends_with(expected), "{message}");
    }
}
