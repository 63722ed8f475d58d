//! Fixed offsets, and the outcomes of a lookup.

use alloc::string::ToString;

use super::*;
use crate::NaiveDateTime;
use crate::testing::{date, hours_east, time};

#[test]
fn an_offset_is_less_than_a_day() {
    for (seconds, text) in [(0, "+00:00"), (20_700, "+05:45"), (-86_399, "-23:59:59")] {
        assert_eq!(FixedOffset::east_opt(seconds).unwrap().to_string(), text);
        assert_eq!(FixedOffset::west_opt(-seconds), FixedOffset::east_opt(seconds));
    }
    for seconds in [86_400, -86_400, i32::MIN] {
        assert_eq!(FixedOffset::east_opt(seconds).or(FixedOffset::west_opt(seconds)), None);
    }
}

#[test]
fn choosing_among_meanings() {
    for (mapped, choices) in [
        (LocalResult::Single(1), [Some(1); 3]),
        (LocalResult::Ambiguous(1, 2), [None, Some(1), Some(2)]),
        (LocalResult::None, [None; 3]),
    ] {
        assert_eq!([mapped.single(), mapped.earliest(), mapped.latest()], choices);
    }
}

#[test]
fn a_local_time_whose_instant_is_out_of_range_has_no_meaning() {
    assert_eq!(hours_east(1).from_local_datetime(&NaiveDateTime::MIN), LocalResult::None);
    assert_eq!(Utc.timestamp_millis_opt(i64::MAX), LocalResult::None);
}

#[test]
fn a_single_time_unwraps() {
    assert_eq!(LocalResult::Single(1).unwrap(), 1);
}

#[test]
#[should_panic(expected = "the local time is both 1 and 2")]
fn a_repeated_time_does_not_unwrap() {
    let _ = LocalResult::Ambiguous(1, 2).unwrap();
}

#[test]
#[should_panic(expected = "the local time does not exist")]
fn a_skipped_time_does_not_unwrap() {
    let _ = LocalResult::<i32>::None.unwrap();
}

#[test]
fn a_repeated_time_has_no_meaning_if_one_is_out_of_range() {
    let zone = crate::Zone::from_posix("AAA1BBB,J300,J365/23:30").unwrap();
    let local = |year| date(year, 12, 31).and_time(time(23, 10, 0, 0));
    assert!(matches!(zone.from_local_datetime(&local(2031)), LocalResult::Ambiguous(..)));
    assert_eq!(zone.from_local_datetime(&local(262_142)), LocalResult::None);
}
