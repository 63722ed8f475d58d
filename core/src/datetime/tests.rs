//! Instants: timestamps, clock changes, and local times beyond the range.

use super::*;
use crate::testing::{date, debug, hash, hours_east, time};
use crate::{Datelike, Days, LocalResult, Months, TimeDelta, Timelike, Zone};

/// In 2021, clocks here skipped 02:00 to 03:00 on 28 March, and repeated it on 31 October.
fn berlin(month: u32, day: u32, hour: u32) -> LocalResult<DateTime<Zone>> {
    let zone = Zone::from_posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
    zone.with_ymd_and_hms(2021, month, day, hour, 30, 0)
}

fn beyond_the_end() -> DateTime<FixedOffset> {
    hours_east(1).from_utc_datetime(&NaiveDateTime::MAX)
}

#[test]
fn known_timestamps() {
    for (secs, text) in [
        (-8_334_601_228_800, "-262143-01-01T00:00:00Z"),
        (-1, "1969-12-31T23:59:59Z"),
        (1_234_567_890, "2009-02-13T23:31:30Z"),
        (8_210_266_876_799, "+262142-12-31T23:59:59Z"),
    ] {
        let instant = DateTime::from_timestamp_secs(secs).unwrap();
        assert_eq!((instant.timestamp(), debug(instant)), (secs, text.into()));
    }
    for secs in [i64::MIN, -8_334_601_228_801, 8_210_266_876_800, i64::MAX] {
        assert_eq!(DateTime::from_timestamp_secs(secs), None);
    }
    assert_eq!(DateTime::from_timestamp(-1, 1_500_000_000).unwrap().timestamp_millis(), 500);
    assert_eq!(DateTime::from_timestamp(0, 1_500_000_000), None);
}

#[test]
fn nanosecond_timestamps_reach_both_ends_of_i64() {
    for (nanos, step) in [(i64::MIN, -1), (i64::MAX, 1)] {
        let instant = DateTime::from_timestamp_nanos(nanos);
        assert_eq!(instant.timestamp_nanos_opt(), Some(nanos));
        assert_eq!((instant + TimeDelta::nanoseconds(step)).timestamp_nanos_opt(), None);
    }
}

#[test]
#[cfg(feature = "std")]
fn system_times_convert_on_both_sides_of_the_epoch() {
    use std::time::{Duration, SystemTime, UNIX_EPOCH};

    let span = Duration::from_millis(1_250);
    for (system, millis) in [(UNIX_EPOCH - span, -1_250), (UNIX_EPOCH + span, 1_250)] {
        let instant = DateTime::from_timestamp_millis(millis).unwrap();
        assert_eq!((DateTime::<Utc>::from(system), SystemTime::from(instant)), (instant, system));
    }
}

#[test]
fn only_the_instant_is_compared() {
    let (east, west) =
        (DateTime::UNIX_EPOCH.with_timezone(&hours_east(9)), DateTime::<Utc>::default());
    assert_eq!((east, hash(east)), (west.fixed_offset(), hash(west)));
    let later = west + TimeDelta::nanoseconds(1);
    assert!(east < later && hash(east) != hash(later));
}

#[test]
fn calendar_steps_refuse_gaps_and_folds() {
    let before_gap = berlin(3, 27, 2).unwrap();
    assert_eq!(before_gap.clone().checked_add_days(Days::new(1)), None);
    assert_eq!(before_gap.with_day(28), None);
    assert_eq!(before_gap + TimeDelta::days(1), berlin(3, 28, 3).unwrap());
    assert_eq!(berlin(8, 31, 2).unwrap().checked_add_months(Months::new(2)), None);
    assert_eq!(berlin(10, 31, 9).unwrap().with_time(time(2, 30, 0, 0)), berlin(10, 31, 2));
}

#[test]
fn like_chrono_no_days_can_be_added_in_a_fold_but_not_subtracted() {
    let repeated = berlin(10, 31, 2).latest().unwrap();
    assert_eq!(repeated.clone().checked_add_days(Days::new(0)), Some(repeated.clone()));
    assert_eq!(repeated.checked_sub_days(Days::new(0)), None);
}

#[test]
fn a_local_time_beyond_the_range_can_be_read_and_edited() {
    let late = beyond_the_end();
    assert_eq!(debug(late), "+262143-01-01T00:59:59.999999999+01:00");
    assert_eq!((late.year(), late.ordinal(), late.hour()), (262_143, 1, 0));
    assert_eq!(late.with_minute(58), Some(late - TimeDelta::minutes(1)));
    assert_eq!(late.with_year(262_143), Some(late));
    assert_eq!((late.with_hour(1), late.with_day(2)), (None, None));
    assert_eq!(late.checked_add_months(Months::new(1)), None);
    assert_eq!((late - Days::new(1)).date_naive(), NaiveDate::MAX);
}

#[test]
fn like_chrono_with_time_can_leave_the_range() {
    let outside = beyond_the_end().with_time(time(12, 0, 0, 0)).unwrap();
    assert!(outside > DateTime::<Utc>::MAX_UTC);
    assert_eq!(debug(outside.naive_utc()), "+262143-01-01T11:00:00");
}

#[test]
#[should_panic(expected = "beyond NaiveDateTime's range")]
fn a_local_time_beyond_the_range_is_not_handed_out() {
    let _ = beyond_the_end().naive_local();
}

#[test]
fn a_year_is_complete_at_the_same_local_time() {
    let at = |year, hour| date(year, 6, 1).and_time(time(hour, 0, 0, 0)).and_utc();
    let ages = [at(2000, 11), at(2010, 11), at(2010, 12)].map(|now| now.years_since(at(2000, 12)));
    assert_eq!(ages, [None, Some(9), Some(10)]);
}
