//! The old API gives what its replacements give.

use alloc::string::ToString;
use core::fmt;

use crate::format::{Item, StrftimeItems, format, format_item};
use crate::testing::{date, debug, hours_east, time};
use crate::{
    DateTime, Datelike, LocalResult, NaiveDate, NaiveDateTime, TimeDelta, TimeZone, Utc, Weekday,
};

#[test]
fn old_constructors_work_in_constants() {
    const MOMENT: NaiveDateTime = NaiveDate::from_ymd(2001, 9, 8).succ().and_hms(1, 46, 40);
    assert_eq!(MOMENT, NaiveDateTime::from_timestamp(1_000_000_000, 0));
    assert_eq!(MOMENT.timestamp_millis(), 1_000_000_000_000);
}

#[test]
#[should_panic(expected = "invalid or out of range in from_ymd")]
fn old_constructors_panic_on_bad_fields() {
    let _ = NaiveDate::from_ymd(2001, 2, 29);
}

#[test]
fn a_zoned_date_keeps_its_offset_but_is_compared_without_it() {
    let tokyo = hours_east(9);
    let day = tokyo.isoywd(2020, 53, Weekday::Fri);
    assert_eq!(debug(day), "2021-01-01+09:00");
    assert_eq!(day, Utc.yo(2021, 1));
    assert_eq!(debug(day + TimeDelta::days(31)), debug(day.with_month(2).unwrap()));
    assert_eq!(day.and_hms(9, 0, 0), Utc.timestamp(1_609_459_200, 0));
    assert_eq!(tokyo.ymd_opt(2021, 1, 1).and_hms_opt(24, 0, 0), LocalResult::None);
}

#[test]
fn local_times_are_read_in_the_given_zone() {
    let (tokyo, local) = (hours_east(9), date(1970, 1, 1).and_time(time(9, 0, 0, 0)));
    let epoch = DateTime::<crate::FixedOffset>::from_local(local, tokyo);
    assert_eq!(epoch, DateTime::UNIX_EPOCH);
    assert_eq!(tokyo.datetime_from_str("1970-01-01 09:00", "%F %R"), Ok(epoch));
    assert!(tokyo.datetime_from_str("1970-01-01 09:00 +0100", "%F %R %z").is_err());
}

#[test]
fn free_functions_take_a_zone_name_and_pad() {
    struct Sample;

    impl fmt::Display for Sample {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let zone = ("JST".to_string(), hours_east(9));
            format(f, None, Some(&time(0, 0, 0, 0)), Some(&zone), StrftimeItems::new("%R %Z %z"))?;
            format_item(f, None, None, None, &Item::Literal("!"))
        }
    }

    assert_eq!(alloc::format!("{Sample:>3}"), "00:00 JST +0900  !");
}

#[test]
fn a_date_prints_with_its_offset() {
    assert_eq!(Utc.ymd(2031, 9, 3).format("%F %Z").to_string(), "2031-09-03 UTC");
}
