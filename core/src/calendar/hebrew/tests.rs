//! The Hebrew calendar against published dates and icu_calendar.

use alloc::string::ToString;

use icu_calendar::cal::Hebrew;
use icu_calendar::types::Month as IcuMonth;

use super::{Festival, HebrewDate, Month};
use crate::calendar::tests::{days_of, icu_fields};
use crate::testing::date;
use crate::{Datelike, NaiveDate, Weekday};

fn rebuilt(day: HebrewDate) -> Option<HebrewDate> {
    HebrewDate::new(day.year(), day.month(), day.day())
}

#[test]
fn known_dates() {
    for (day, text) in [
        (date(-3760, 9, 7), "1 Tishrei 1"),
        (date(-3760, 9, 6), "29 Elul 0"),
        (date(1948, 5, 14), "5 Iyar 5708"),
        (date(2024, 2, 23), "14 Adar I 5784"),
        (date(2024, 3, 24), "14 Adar II 5784"),
        (date(2025, 3, 14), "14 Adar 5785"),
    ] {
        assert_eq!(HebrewDate::from_gregorian(day).to_string(), text);
    }
}

#[test]
fn days_are_icu_calendars_and_round_trip() {
    for day in days_of(-9999, 9999).step_by(23).chain(days_of(1900, 2100)) {
        let ours = HebrewDate::from_gregorian(day);
        let month = match ours.month() {
            Month::AdarI => IcuMonth::leap(5),
            month => IcuMonth::new(month as u8 + u8::from(month < Month::AdarI)),
        };
        assert_eq!((ours.year(), month, ours.day()), icu_fields(day, Hebrew), "{day}");
        assert_eq!(rebuilt(ours).map(HebrewDate::to_gregorian), Some(day));
    }
}

#[test]
fn every_year_has_a_lawful_length_and_first_day() {
    let [first, last] = [NaiveDate::MIN, NaiveDate::MAX].map(HebrewDate::from_gregorian);
    for year in first.year() + 1..last.year() {
        let start = HebrewDate::new(year, Month::Tishrei, 1).unwrap();
        let end = HebrewDate::new(year, Month::Elul, 29).unwrap();
        let is_leap = matches!(year.rem_euclid(19), 0 | 3 | 6 | 8 | 11 | 14 | 17);
        assert_eq!(start.in_leap_year(), is_leap);
        let length = end.to_gregorian().days_after(start.to_gregorian()) + 1;
        assert!(matches!((is_leap, length), (false, 353..=355) | (true, 383..=385)), "{year}");
        let weekday = start.to_gregorian().weekday();
        assert!(!matches!(weekday, Weekday::Sun | Weekday::Wed | Weekday::Fri), "{year}");
        for day in [start, end] {
            assert_eq!(HebrewDate::from_gregorian(day.to_gregorian()), day);
        }
    }
    assert_eq!([rebuilt(first), rebuilt(last)], [Some(first), Some(last)]);
}

#[test]
fn days_that_do_not_exist() {
    for (year, month, day) in [
        (5784, Month::Tishrei, 0),
        (5784, Month::Tishrei, 31),
        (5784, Month::Tishrei, u32::MAX),
        (5784, Month::Kislev, 30),
        (5784, Month::Adar, 30),
        (5785, Month::AdarI, 1),
        (-689_472, Month::Nisan, 1),
        (-689_471, Month::Nisan, 1),
        (689_471, Month::Nisan, 1),
        (i32::MIN, Month::Nisan, 1),
        (i32::MAX, Month::Nisan, 1),
    ] {
        assert_eq!(HebrewDate::new(year, month, day), None, "{day} {month:?} {year}");
    }
}

#[test]
fn festivals() {
    for (festival, year, expected) in [
        (Festival::Purim, 2024, Some(date(2024, 3, 24))),
        (Festival::Purim, 2025, Some(date(2025, 3, 14))),
        (Festival::Passover, 2024, Some(date(2024, 4, 23))),
        (Festival::Shavuot, 2024, Some(date(2024, 6, 12))),
        (Festival::RoshHashanah, 2024, Some(date(2024, 10, 3))),
        (Festival::YomKippur, 1973, Some(date(1973, 10, 6))),
        (Festival::Sukkot, 2024, Some(date(2024, 10, 17))),
        (Festival::Hanukkah, 2013, Some(date(2013, 11, 28))),
        (Festival::Hanukkah, 3031, Some(date(3032, 1, 1))),
        (Festival::Passover, 0, None),
        (Festival::Passover, 10_000, None),
        (Festival::Passover, i32::MAX, None),
    ] {
        assert_eq!(festival.date(year), expected, "{festival:?} {year}");
    }
}

#[test]
fn months_add_up_to_the_shortest_and_the_longest_year() {
    use super::year::month_starts;
    assert_eq!([month_starts(29, 29, 0)[13], month_starts(30, 30, 30)[13]], [353, 385]);
}
