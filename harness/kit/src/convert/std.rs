//! Values as the types of std.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::from_value;
use crate::value::{DateTime, SECOND, Value};

macro_rules! integers {
    ($($type:ty),*) => { from_value! { $($type: Value::Int(number) => number.try_into().ok();)* } };
}

integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, u128, usize);

from_value! {
    i128: Value::Int(number) => Some(number);
    bool: Value::Int(number) => Some(number != 0);
    String: Value::Text(ref text) => Some(text.clone());
    Duration: Value::Int(nanos) => duration(nanos);
    SystemTime: Value::DateTime(utc) => system_time(utc);
}

fn duration(nanos: i128) -> Option<Duration> {
    Some(Duration::new(nanos.div_euclid(SECOND).try_into().ok()?, nanos.rem_euclid(SECOND) as u32))
}

fn system_time(utc: DateTime) -> Option<SystemTime> {
    match utc.nanos() {
        _ if utc.time.is_leap() => None,
        after @ 0.. => UNIX_EPOCH.checked_add(duration(after)?),
        before => UNIX_EPOCH.checked_sub(duration(-before)?),
    }
}
