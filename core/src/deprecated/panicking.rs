//! The methods that panic where their `_opt` twin gives `None`.

use super::Date;
use crate::macros::some_or_panic;
use crate::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, TimeZone, Weekday};

/// Defines each function as its twin, unwrapped. The twin takes the same arguments.
macro_rules! unwrapped {
    ($(
        [$($qualifier:tt)+] $name:ident($(&$receiver:ident,)? $($arg:ident: $type:ty),*)
            -> $output:ty = $twin:ident;
    )+) => {$(
        #[doc = concat!("[`Self::", stringify!($twin), "`], unwrapped.")]
        ///
        /// # Panics
        /// Where that gives `None`.
        #[deprecated(note = "use the method whose name adds `_opt`")]
        #[inline]
        #[must_use]
        #[track_caller]
        pub $($qualifier)+ $name($(&$receiver,)? $($arg: $type),*) -> $output {
            some_or_panic!(
                Self::$twin($($receiver,)? $($arg),*),
                concat!("invalid or out of range in ", stringify!($name))
            )
        }
    )+};
}

impl NaiveDate {
    unwrapped! {
        [const fn] from_ymd(year: i32, month: u32, day: u32) -> NaiveDate = from_ymd_opt;
        [const fn] from_yo(year: i32, ordinal: u32) -> NaiveDate = from_yo_opt;
        [const fn] from_isoywd(year: i32, week: u32, weekday: Weekday)
            -> NaiveDate = from_isoywd_opt;
        [const fn] from_num_days_from_ce(days: i32) -> NaiveDate = from_num_days_from_ce_opt;
        [const fn] from_weekday_of_month(year: i32, month: u32, weekday: Weekday, n: u8)
            -> NaiveDate = from_weekday_of_month_opt;
        [const fn] and_hms(&self, hour: u32, min: u32, sec: u32) -> NaiveDateTime = and_hms_opt;
        [const fn] and_hms_milli(&self, hour: u32, min: u32, sec: u32, milli: u32)
            -> NaiveDateTime = and_hms_milli_opt;
        [const fn] and_hms_micro(&self, hour: u32, min: u32, sec: u32, micro: u32)
            -> NaiveDateTime = and_hms_micro_opt;
        [const fn] and_hms_nano(&self, hour: u32, min: u32, sec: u32, nano: u32)
            -> NaiveDateTime = and_hms_nano_opt;
        [const fn] succ(&self,) -> NaiveDate = succ_opt;
        [const fn] pred(&self,) -> NaiveDate = pred_opt;
    }
}

impl NaiveTime {
    unwrapped! {
        [const fn] from_hms(hour: u32, min: u32, sec: u32) -> NaiveTime = from_hms_opt;
        [const fn] from_hms_milli(hour: u32, min: u32, sec: u32, milli: u32)
            -> NaiveTime = from_hms_milli_opt;
        [const fn] from_hms_micro(hour: u32, min: u32, sec: u32, micro: u32)
            -> NaiveTime = from_hms_micro_opt;
        [const fn] from_hms_nano(hour: u32, min: u32, sec: u32, nano: u32)
            -> NaiveTime = from_hms_nano_opt;
        [const fn] from_num_seconds_from_midnight(secs: u32, nano: u32)
            -> NaiveTime = from_num_seconds_from_midnight_opt;
    }
}

impl NaiveDateTime {
    unwrapped! {
        [const fn] from_timestamp(secs: i64, nsecs: u32) -> NaiveDateTime = from_timestamp_opt;
        [const fn] timestamp_nanos(&self,) -> i64 = timestamp_nanos_opt;
    }
}

impl FixedOffset {
    unwrapped! {
        [fn] east(secs: i32) -> FixedOffset = east_opt;
        [fn] west(secs: i32) -> FixedOffset = west_opt;
    }
}

impl<Tz: TimeZone> DateTime<Tz> {
    unwrapped! {
        [const fn] timestamp_nanos(&self,) -> i64 = timestamp_nanos_opt;
    }
}

impl<Tz: TimeZone> Date<Tz> {
    unwrapped! {
        [fn] and_hms(&self, hour: u32, min: u32, sec: u32) -> DateTime<Tz> = and_hms_opt;
        [fn] and_hms_milli(&self, hour: u32, min: u32, sec: u32, milli: u32)
            -> DateTime<Tz> = and_hms_milli_opt;
        [fn] and_hms_micro(&self, hour: u32, min: u32, sec: u32, micro: u32)
            -> DateTime<Tz> = and_hms_micro_opt;
        [fn] and_hms_nano(&self, hour: u32, min: u32, sec: u32, nano: u32)
            -> DateTime<Tz> = and_hms_nano_opt;
        [fn] succ(&self,) -> Date<Tz> = succ_opt;
        [fn] pred(&self,) -> Date<Tz> = pred_opt;
    }
}
