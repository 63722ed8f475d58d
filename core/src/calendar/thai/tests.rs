//! The Thai festivals against public holidays, `holidays` and their own order.

use core::ops::RangeInclusive;

use super::Festival::{AsalhaBucha, AwkPhansa, KhaoPhansa, MaghaBucha, VisakhaBucha};
use crate::calendar::astronomy::{Event, NewMoon};
use crate::testing::date;
use crate::{Datelike, Days};

const YEARS: RangeInclusive<i32> = 1914..=2157;

#[test]
fn published_holidays() {
    for (festival, year, month, day) in [
        (MaghaBucha, 2004, 3, 5),
        (VisakhaBucha, 2004, 6, 2),
        (KhaoPhansa, 2004, 8, 1),
        (VisakhaBucha, 2014, 5, 13),
        (AsalhaBucha, 2014, 7, 11),
        (MaghaBucha, 2015, 3, 4),
        (VisakhaBucha, 2015, 6, 1),
        (AsalhaBucha, 2015, 7, 30),
        (MaghaBucha, 2016, 2, 22),
        (VisakhaBucha, 2016, 5, 20),
        (AsalhaBucha, 2016, 7, 19),
        (VisakhaBucha, 2018, 5, 29),
        (AsalhaBucha, 2022, 7, 13),
        (KhaoPhansa, 2022, 7, 14),
        (MaghaBucha, 2023, 3, 6),
        (VisakhaBucha, 2023, 6, 3),
        (AsalhaBucha, 2023, 8, 1),
        (MaghaBucha, 2024, 2, 24),
        (VisakhaBucha, 2024, 5, 22),
    ] {
        assert_eq!(festival.date(year), Some(date(year, month, day)), "{festival:?}");
    }
}

#[test]
fn dates_of_the_holidays_package() {
    for (festival, year, month, day) in [
        (MaghaBucha, 1914, 2, 9),
        (AsalhaBucha, 1914, 7, 7),
        (AwkPhansa, 2023, 10, 29),
        (AwkPhansa, 2024, 10, 17),
        (MaghaBucha, 2157, 2, 23),
    ] {
        assert_eq!(festival.date(year), Some(date(year, month, day)), "{festival:?}");
    }
}

#[test]
fn festivals_keep_their_order_within_the_year() {
    for year in YEARS {
        let dates = [MaghaBucha, VisakhaBucha, AsalhaBucha, KhaoPhansa, AwkPhansa]
            .map(|festival| festival.date(year).unwrap());
        assert!(dates.is_sorted_by(|earlier, later| earlier < later), "{year}");
        assert!(dates.iter().all(|day| day.year() == year), "{year}");
        assert_eq!(dates[3], dates[2] + Days::new(1));
    }
}

#[test]
fn festivals_stay_near_the_real_full_moon() {
    for year in 1914..=2100 {
        for festival in [MaghaBucha, VisakhaBucha, AsalhaBucha, AwkPhansa] {
            let month_start = festival.date(year).unwrap() - Days::new(14);
            let new_moon = NewMoon::nearest(month_start).date(|_| 7.0 / 24.0);
            assert!(month_start.days_after(new_moon).abs() <= 2, "{festival:?} {year}");
        }
    }
}

#[test]
fn nothing_outside_the_range() {
    for year in [i32::MIN, 1913, 2158, i32::MAX] {
        assert_eq!(VisakhaBucha.date(year), None);
    }
}
