//! ISO weeks and weeks from any weekday.

use crate::Weekday::*;
use crate::testing::{date, debug, hash};
use crate::{Datelike, Days, NaiveDate};

#[test]
fn known_iso_weeks() {
    for (day, week) in [
        (date(2005, 1, 1), "2004-W53"),
        (date(2006, 1, 1), "2005-W52"),
        (date(2007, 12, 31), "2008-W01"),
        (date(2020, 12, 31), "2020-W53"),
        (date(35_814, 1, 2), "+35813-W52"),
        (NaiveDate::MIN, "-262143-W01"),
        (NaiveDate::MAX, "+262143-W01"),
    ] {
        assert_eq!(debug(day.iso_week()), week);
        let week = day.iso_week();
        assert_eq!(NaiveDate::from_isoywd_opt(week.year(), week.week(), day.weekday()), Some(day));
    }
}

#[test]
fn a_week_is_numbered_by_its_thursday_over_a_whole_cycle() {
    for thursday in date(2000, 1, 6).iter_weeks().take(20_871) {
        for day in (thursday - Days::new(3)).iter_days().take(7) {
            let week = day.iso_week();
            assert_eq!((week.year(), week.week0()), (thursday.year(), thursday.ordinal0() / 7));
        }
    }
}

#[test]
fn only_some_weeks_exist() {
    let exists = |year, week| NaiveDate::from_isoywd_opt(year, week, Tue).is_some();
    assert_eq!((0..400).filter(|&year| exists(year, 53)).count(), 71);
    assert!(!exists(2020, 0) && !exists(2020, 54) && !exists(i32::MIN, 1) && !exists(262_143, 1));
}

#[test]
fn weeks_are_equal_if_they_begin_together() {
    let (tuesday, sunday) = (date(2021, 5, 4), date(2021, 5, 9));
    assert_eq!(tuesday.week(Mon), sunday.week(Mon));
    assert_eq!(hash(tuesday.week(Mon)), hash(sunday.week(Mon)));
    assert_ne!(tuesday.week(Sun), sunday.week(Sun));
    assert_ne!(hash(tuesday.week(Sun)), hash(sunday.week(Sun)));
    assert_eq!(tuesday.week(Wed).days(), date(2021, 4, 28)..=tuesday);
}

#[test]
fn a_week_may_lie_partly_out_of_range() {
    let week = NaiveDate::MIN.week(Fri);
    assert_eq!((week.checked_first_day(), week.checked_days()), (None, None));
    assert_eq!(week.last_day(), NaiveDate::MIN);
}
