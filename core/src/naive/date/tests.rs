//! Dates: known days, the limits, arithmetic and iteration.

use alloc::{format, vec::Vec};

use super::*;
use crate::Weekday::*;
use crate::testing::{date, debug};
use crate::{Datelike, Months, TimeDelta};

#[test]
fn known_days() {
    for (day, epoch_days, weekday, ordinal, text) in [
        (NaiveDate::MIN, -96_465_292, Thu, 1, "-262143-01-01"),
        (date(-1, 12, 31), -719_529, Fri, 365, "-0001-12-31"),
        (date(1, 1, 1), -719_162, Mon, 1, "0001-01-01"),
        (date(1858, 11, 17), -40_587, Wed, 321, "1858-11-17"),
        (date(2000, 3, 1), 11_017, Wed, 61, "2000-03-01"),
        (date(10_000, 1, 1), 2_932_897, Sat, 1, "+10000-01-01"),
        (NaiveDate::MAX, 95_026_236, Mon, 365, "+262142-12-31"),
    ] {
        assert_eq!((day.to_epoch_days(), day.weekday()), (epoch_days, weekday));
        assert_eq!((day.ordinal(), day.num_days_from_ce()), (ordinal, epoch_days + 719_163));
        assert_eq!(NaiveDate::from_epoch_days(epoch_days), Some(day));
        assert_eq!(NaiveDate::from_num_days_from_ce_opt(epoch_days + 719_163), Some(day));
        assert_eq!(NaiveDate::from_yo_opt(day.year(), ordinal), Some(day));
        assert_eq!(format!("{day:>20.3}"), text, "flags have no effect");
    }
}

#[test]
fn stepping_and_counting_agree_over_a_whole_cycle() {
    let mut day = date(-200, 1, 1);
    for _ in 0..146_097 {
        let next = day.succ_opt().unwrap();
        assert!(day < next);
        assert_eq!(next, day + Days::new(1));
        assert_eq!(next, date(next.year(), next.month(), next.day()));
        assert_eq!((next.pred_opt(), next.weekday()), (Some(day), day.weekday().succ()));
        day = next;
    }
    assert_eq!(day, date(200, 1, 1));
}

#[test]
fn what_does_not_exist_is_refused() {
    let day = date(2023, 1, 31);
    let refused = [
        NaiveDate::from_ymd_opt(1900, 2, 29),
        NaiveDate::from_ymd_opt(2024, 0, 1),
        NaiveDate::from_ymd_opt(2024, 13, 1),
        NaiveDate::from_ymd_opt(2024, 1, 0),
        NaiveDate::from_ymd_opt(262_143, 1, 1),
        NaiveDate::from_ymd_opt(i32::MIN, u32::MAX, u32::MAX),
        NaiveDate::from_yo_opt(2023, 366),
        NaiveDate::from_num_days_from_ce_opt(i32::MAX),
        NaiveDate::from_weekday_of_month_opt(2023, 2, Wed, 0),
        NaiveDate::from_weekday_of_month_opt(2023, 2, Wed, 5),
        NaiveDate::MAX.succ_opt(),
        NaiveDate::MIN.pred_opt(),
        day.with_month(4),
        day.with_day0(u32::MAX),
        day.checked_add_days(Days::new(u64::MAX)),
        day.checked_sub_months(Months::new(u32::MAX)),
        day.checked_add_signed(TimeDelta::MIN),
    ];
    assert_eq!(refused, [None; 17]);
}

#[test]
fn arithmetic() {
    assert_eq!(date(2024, 3, 31) - Months::new(1), date(2024, 2, 29));
    assert_eq!(date(0, 2, 29) - Months::new(12), date(-1, 2, 28));
    assert_eq!(date(2024, 3, 1) + TimeDelta::hours(-47), date(2024, 2, 29));
    assert_eq!(NaiveDate::MIN.abs_diff(NaiveDate::MAX), Days::new(191_491_528));
    assert_eq!(NaiveDate::from_weekday_of_month_opt(2024, 11, Thu, 4), Some(date(2024, 11, 28)));

    let born = date(2004, 2, 29);
    let ages = [(2004, 2, 28), (2022, 2, 28), (2022, 3, 1)]
        .map(|(y, m, d)| date(y, m, d).years_since(born));
    assert_eq!(ages, [None, Some(17), Some(18)]);
}

#[test]
fn iterators_stop_short_of_the_last_date() {
    let december = |day| date(262_142, 12, day);
    assert_eq!(december(29).iter_days().collect::<Vec<_>>(), [29, 30].map(december));
    assert_eq!(december(16).iter_weeks().rev().collect::<Vec<_>>(), [23, 16].map(december));
    assert_eq!(NaiveDate::MIN.iter_days().len(), 191_491_528);
    assert_eq!(NaiveDate::MIN.iter_weeks().nth(usize::MAX), None);
    assert_eq!(
        debug(december(16).iter_weeks()),
        "NaiveDateWeeksIterator { value: +262142-12-16, end: +262142-12-30 }"
    );
}

#[test]
fn a_taken_prefix_reverses() {
    let days: Vec<_> = date(2024, 2, 28).iter_days().take(3).rev().collect();
    assert_eq!(days, [date(2024, 3, 1), date(2024, 2, 29), date(2024, 2, 28)]);
}

#[test]
fn an_optional_date_takes_four_bytes() {
    assert_eq!(size_of::<Option<NaiveDate>>(), 4);
}

#[test]
fn the_stand_in_for_zero_bits_is_no_date() {
    assert_eq!(NaiveDate::from_bits(0).if_in_range(), None);
}
