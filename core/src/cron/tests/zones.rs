//! Fire times across gaps and folds.

use alloc::{format, vec::Vec};
use core::cell::Cell;

use super::{brief, join, naive, schedule, walk, zone};
use crate::cron::Ends;
use crate::testing::{instant, tzif};
use crate::{DateTime, MappedLocalTime, NaiveDate, NaiveDateTime, Offset, TimeZone, Utc, Zone};

const PARIS: &str = "Europe/Paris";

fn paris(utc: &str) -> DateTime<Zone> {
    zone(PARIS).from_utc_datetime(&naive(utc))
}

#[test]
fn gaps_fire_late_and_folds_twice() {
    for (name, expression, utc, count, expected) in [
        (
            PARIS,
            "30 2 * * *",
            "2024-03-31T00:45",
            2,
            "2024-03-31T03:00+02:00 2024-04-01T02:30+02:00",
        ),
        (
            PARIS,
            "30 2 * * *",
            "2024-03-31T01:10",
            -2,
            "2024-03-31T03:00+02:00 2024-03-30T02:30+01:00",
        ),
        (
            PARIS,
            "30 * * * *",
            "2024-03-31T00:45",
            2,
            "2024-03-31T03:30+02:00 2024-03-31T04:30+02:00",
        ),
        (
            PARIS,
            "30 * * * *",
            "2024-03-31T01:10",
            -2,
            "2024-03-31T01:30+01:00 2024-03-31T00:30+01:00",
        ),
        (
            PARIS,
            "15,45 2,3 * * *",
            "2024-03-31T00:45",
            2,
            "2024-03-31T03:00+02:00 2024-03-31T03:15+02:00",
        ),
        (
            PARIS,
            "15,45 2,3 * * *",
            "2024-03-31T01:10",
            -2,
            "2024-03-31T03:00+02:00 2024-03-30T03:45+01:00",
        ),
        (
            PARIS,
            "30 2 * * * 20,40",
            "2024-03-31T00:45",
            2,
            "2024-03-31T03:00:20+02:00 2024-04-01T02:30:20+02:00",
        ),
        (
            PARIS,
            "30 2 * * * 20,40",
            "2024-03-31T01:10",
            -2,
            "2024-03-31T03:00:40+02:00 2024-03-30T02:30:40+01:00",
        ),
        (PARIS, "30 2 * * *", "2024-03-31T01:00", -1, "2024-03-30T02:30+01:00"),
        (PARIS, "30 2 * * * 20", "2024-03-31T01:00:10", 1, "2024-04-01T02:30:20+02:00"),
        (
            PARIS,
            "30 2 * * *",
            "2024-10-27T00:10",
            3,
            "2024-10-27T02:30+02:00 2024-10-27T02:30+01:00 2024-10-28T02:30+01:00",
        ),
        (
            PARIS,
            "30 2 * * *",
            "2024-10-27T01:50",
            -3,
            "2024-10-27T02:30+01:00 2024-10-27T02:30+02:00 2024-10-26T02:30+02:00",
        ),
        (
            PARIS,
            "*/40 * * * *",
            "2024-10-27T00:10",
            3,
            "2024-10-27T02:40+02:00 2024-10-27T02:00+01:00 2024-10-27T02:40+01:00",
        ),
        (
            PARIS,
            "*/40 * * * *",
            "2024-10-27T01:50",
            -3,
            "2024-10-27T02:40+01:00 2024-10-27T02:00+01:00 2024-10-27T02:40+02:00",
        ),
        ("Australia/Lord_Howe", "0 * * * *", "2019-10-05T14:33", 1, "2019-10-06T03:00+11:00"),
        ("Australia/Lord_Howe", "0 2 * * *", "2019-10-05T14:33", 1, "2019-10-06T02:30+11:00"),
        (
            "Australia/Lord_Howe",
            "20,32 * * * *",
            "2021-04-03T14:56",
            2,
            "2021-04-04T01:32+10:30 2021-04-04T02:20+10:30",
        ),
        ("Pacific/Chatham", "* 3 * * *", "2023-04-01T14:03", -1, "2023-04-02T03:44+13:45"),
        (
            "Europe/Dublin",
            "0 1 * * *",
            "2019-10-26T12:00",
            2,
            "2019-10-27T01:00+01:00 2019-10-27T01:00+00:00",
        ),
        (
            "America/Santiago",
            "0 0 * * *",
            "2024-09-07T12:00",
            2,
            "2024-09-08T01:00-03:00 2024-09-09T00:00-03:00",
        ),
        (
            "Pacific/Apia",
            "0 12 * * *",
            "2011-12-30T00:00",
            2,
            "2011-12-31T00:00+14:00 2011-12-31T12:00+14:00",
        ),
        ("Pacific/Apia", "0 * 30 12 *", "2011-12-30T00:00", 1, "2012-12-30T00:00+14:00"),
        ("Africa/Monrovia", "20 0 * * * 10", "1972-01-07T00:00", 1, "1972-01-07T00:45:10+00:00"),
        ("Africa/Monrovia", "20 0 * * * 40", "1972-01-07T00:00", 1, "1972-01-07T00:44:40+00:00"),
        ("Africa/Monrovia", "* 0 * * * *", "1972-01-07T00:44:29", 1, "1972-01-07T00:44:30+00:00"),
        ("Africa/Monrovia", "* 0 * * * *", "1972-01-07T00:44", 1, "1972-01-07T00:45+00:00"),
        ("Asia/Tokyo", "0 */6 * * *", "0001-01-01T04:00", -2, "0001-01-01T12:00+09:18:59"),
        ("America/New_York", "0 18,20 * * *", "9999-12-31T12:00", 2, "9999-12-31T18:00-05:00"),
    ] {
        let (schedule, start) = (schedule(expression), zone(name).from_utc_datetime(&naive(utc)));
        let text =
            |fire: DateTime<Zone>| format!("{}{}", brief(fire.naive_local()), fire.offset().fix());
        let found = join(walk(&schedule, &start, count).map(text), " ");
        assert_eq!(found, expected, "{expression} from {start:?}");
    }
}

#[test]
fn a_range_can_start_on_the_fire_that_ends_a_gap() {
    let (nightly, fire) = (schedule("30 2 * * *"), paris("2024-03-31T01:00"));
    assert!(nightly.range(&fire, &paris("2024-03-31T12:00"), Ends::Included).eq([fire.clone()]));
}

/// croniter passes over these, though it finds them from the other side.
#[test]
fn a_yearly_job_fires_twice_in_a_fold() {
    let yearly = schedule("30 2 25 10 *");
    assert_eq!(yearly.next(&paris("2020-10-25T00:30")), Some(paris("2020-10-25T01:30")));
    let yearly = schedule("30 2 31 10 *");
    assert_eq!(yearly.previous(&paris("2021-10-31T01:30")), Some(paris("2021-10-31T00:30")));
}

/// croniter skips the first of these, and fails an assertion on the second.
#[test]
fn a_search_can_go_from_one_change_to_another() {
    for (name, expression, utc, expected) in [
        ("America/Sao_Paulo", "54 0 25 10 *", "1987-10-25T03:00", "1986-10-25T03:00"),
        ("America/Goose_Bay", "41 23 28 10 *", "1989-10-29T02:41", "1988-10-29T01:41"),
    ] {
        let fire = schedule(expression).previous(&zone(name).from_utc_datetime(&naive(utc)));
        assert_eq!(fire.unwrap().naive_utc(), naive(expected), "{name}");
    }
}

/// croniter gives 23:30 of the second pass, unless the days are written as `27,28`.
#[test]
fn either_day_fires_in_order_in_a_fold_across_midnight() {
    let start = zone("America/Goose_Bay").from_utc_datetime(&naive("1990-10-28T02:59:30"));
    let fire = schedule("0,30 0,23 28 * SAT").next(&start).unwrap();
    assert_eq!(fire.to_rfc3339(), "1990-10-28T00:00:00-03:00");
}

/// croniter gives these fires, and then denies that they match.
#[test]
fn fires_around_a_change_match() {
    let twice_a_minute = schedule("30 2 * * * 20,40");
    assert!(twice_a_minute.matches(&paris("2024-03-31T01:00:20")));
    assert!(!twice_a_minute.matches(&paris("2024-03-31T01:00:30")));
    let late = zone("Africa/Monrovia").from_utc_datetime(&naive("1972-01-07T00:45"));
    assert!(schedule("14-44 0 * * * 0,59").matches(&late));
    let (start, stop) = (paris("2024-10-27T00:50"), paris("2024-10-27T12:00"));
    assert!(schedule("30 2 * * *").matches_range(&start, &stop));
}

#[test]
fn a_start_with_the_wrong_offset_still_moves_on() {
    let winter = paris("2024-01-01T00:00").offset().clone();
    let start = DateTime::<Zone>::from_naive_utc_and_offset(naive("2024-07-01T10:00"), winter);
    assert_eq!(schedule("59 11,12 * * *").next(&start), Some(paris("2024-07-01T10:59")));
}

#[test]
fn a_range_of_one_instant_runs_backward() {
    let (twice_a_minute, fire) = (schedule("30 2 * * * 20,40"), paris("2024-03-31T01:00:40"));
    assert!(twice_a_minute.range(&fire, &fire, Ends::Included).eq([fire.clone()]));
}

/// The stop is an instant, whatever year its own clocks show.
#[test]
fn a_range_may_stop_in_another_zone() {
    let (start, stop) = (paris("2023-06-01T00:00"), instant("2023-12-31T23:30:00Z", "UTC"));
    let fires = schedule("0 0 1 1 *").range(&start, &stop, Ends::Included).collect::<Vec<_>>();
    assert_eq!(fires, [paris("2023-12-31T23:00")]);
}

/// By the manual's rule, in zones that are made for the purpose.
#[test]
fn a_late_fire_keeps_its_second_and_follows_its_own_gap() {
    let odd_gap = Zone::from_posix("AAA0BBB-0:20:10,J1/0,J300/0").unwrap();
    let close_gaps = tzif::file(&[(0, 1), (40_000, 0), (131_072, 1)], &[], "");
    for (zone, expression, expected) in [
        (odd_gap, "10 0 1 1 * 25", "1970-01-01T00:20:25"),
        (Zone::from_tzif("Test", &close_gaps).unwrap(), "30 0 1 1 *", "1970-01-01T01:00"),
    ] {
        let fire = schedule(expression).next(&zone.timestamp_opt(-60, 0).unwrap());
        assert_eq!(brief(fire.unwrap().naive_local()), expected);
    }
}

#[test]
fn a_near_fire_takes_one_question_to_the_zone() {
    std::thread_local!(static QUESTIONS: Cell<u32> = const { Cell::new(0) });

    #[derive(Clone)]
    struct Counted;

    impl TimeZone for Counted {
        type Offset = Utc;

        fn from_offset(_: &Utc) -> Counted {
            Counted
        }

        fn offset_from_local_date(&self, date: &NaiveDate) -> MappedLocalTime<Utc> {
            MappedLocalTime::Single(self.offset_from_utc_date(date))
        }

        fn offset_from_local_datetime(&self, time: &NaiveDateTime) -> MappedLocalTime<Utc> {
            self.offset_from_local_date(&time.date())
        }

        fn offset_from_utc_date(&self, _: &NaiveDate) -> Utc {
            QUESTIONS.set(QUESTIONS.get() + 1);
            Utc
        }

        fn offset_from_utc_datetime(&self, time: &NaiveDateTime) -> Utc {
            self.offset_from_utc_date(&time.date())
        }
    }

    let start = Counted.from_utc_datetime(&naive("2024-07-11T10:07"));
    for (expression, questions) in [("@daily", 1), ("@yearly", 2)] {
        QUESTIONS.set(0);
        assert!(schedule(expression).next(&start).is_some());
        assert_eq!(QUESTIONS.get(), questions, "{expression}");
    }
}
