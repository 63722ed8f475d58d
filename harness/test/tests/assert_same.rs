//! `assert_same` as a user calls it.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use chrono::{Datelike, Days, NaiveDate};
use insta::assert_snapshot;
use jiff::civil::Date;
use jiff::{SignedDuration, ToSpan, ZonedDateTime};
use timeproof_test::{FromParts, Int, assert_same, compare};

#[track_caller]
fn failure(test: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(test)).expect_err("it passed").downcast().unwrap()
}

fn due(start: NaiveDate, days: u16) -> NaiveDate {
    start + Days::new(days.into())
}

#[test]
fn an_equal_rewrite_in_another_library_passes_though_its_years_end_sooner() {
    assert_same(due, |start: Date, days: u16| start + i32::from(days).days());
    assert_same(|start: &Date, days: u8| start.checked_add(i32::from(days).days()), due);
}

#[test]
fn a_february_of_28_days_is_shrunk_to_the_first_leap_year() {
    let old = |date: NaiveDate| date.num_days_in_month();
    let new =
        |date: Date| [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][date.month() as usize - 1];
    assert_snapshot!(failure(|| compare(old, new).seed(7).assert_same()), @"
    the functions differ on 3,061 of 171,051 cases

      case  (1972-02-01)
      old   29
      new   28

      seed  0x7
    ");
}

#[test]
fn three_integers_are_drawn_as_the_fields_of_a_date() {
    let old = |day: u32, month: u32, year: i32| NaiveDate::from_ymd_opt(year, month, day).is_some();
    let new = |day: u32, month: u32, year: i32| {
        old(day, month, year) || (day, month, year % 100) == (29, 2, 0)
    };
    assert!(failure(|| compare(old, new).seed(7).assert_same()).contains("(29, 2, "));
}

#[test]
fn a_tomorrow_of_24_hours_is_found_on_every_seed() {
    let old = |now: &ZonedDateTime| now.checked_add(1.day()).ok();
    let new = |now: &ZonedDateTime| now.checked_add(SignedDuration::from_hours(24)).ok();
    for seed in 0..5 {
        let said = failure(|| compare(old, new).cases(500).seed(seed).assert_same());
        assert!(said.contains(&format!("seed  {seed:#X}")) && said.contains('/'), "{said}");
    }
}

#[test]
fn each_way_of_differing_is_shown_and_a_panic_is_one() {
    let old = |hour: u8| (hour < 24).then_some(hour % 12);
    let new = |hour: u8| match hour {
        12 => Some(12),
        24 => panic!("no such hour"),
        _ => old(hour),
    };
    assert_snapshot!(failure(|| compare(old, new).seed(1).assert_same()), @"
    the functions differ on 2 of 256 cases

      case  (12)
      old   0
      new   12

      case  (24)
      old   None
      new   panicked: no such hour

      seed  0x1
    ");
}

#[test]
fn a_refusal_is_excused_only_at_the_end_of_a_librarys_years() {
    let refuses = |date: Date, days: u16| {
        date.checked_add(i32::from(days).days()).ok().filter(|due| due.year() != 9998)
    };
    assert!(failure(|| assert_same(due, refuses)).contains("new   None"));
    let saturates = |date: Date, days: u16| date.saturating_add(i32::from(days).days());
    assert!(failure(|| assert_same(due, saturates)).contains("new   9999-12-31"));
    compare(due, saturates).years(1900..2100).assert_same();
    // One library on both sides has no such excuse.
    let last = |date: Date| Some(date).filter(|date| *date != Date::MAX);
    assert!(failure(|| assert_same(last, Some::<Date>)).contains("9999-12-31"));
}

#[test]
fn an_overflow_does_not_agree_with_a_panic_on_purpose() {
    let old = |days: u32| days.checked_mul(86_400).expect("too many days");
    assert!(failure(|| assert_same(old, |days: u32| days * 86_400)).contains("case  (49711)"));
}

#[test]
fn errors_of_one_type_are_compared() {
    let old = |day: u8| if day < 32 { Ok(day) } else { Err("too late") };
    let new = |day: u8| if day < 32 { Ok(i64::from(day)) } else { Err("no such day") };
    assert!(failure(|| assert_same(old, new)).contains("any_error"));
    compare(old, new).any_error().assert_same();
    assert_same(old, |day: u8| (day < 32).then_some(day));
}

#[test]
fn a_run_that_compared_too_little_fails() {
    #[derive(Debug)]
    struct Rare;
    impl FromParts for Rare {
        type Parts = u16;
        fn from_parts(number: u16) -> Option<Rare> {
            (number == 7).then_some(Rare)
        }
    }
    let (panics, refuses) = (|_: u8| -> u8 { panic!() }, |_: &str| None::<u8>);
    for (said, why) in [
        (failure(|| assert_same(panics, panics)), "nothing but a panic"),
        (failure(|| assert_same(refuses, refuses)), "gave a value"),
        (failure(|| assert_same(|_: Rare| 1, |_: Rare| 1)), "only 1 of 65,536"),
        (failure(|| compare(due, due).cases(0).assert_same()), "nothing was compared"),
    ] {
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn a_parsers_grammar_is_found_or_given() {
    let old = |text: &str| NaiveDate::parse_from_str(text, "%d.%m.%Y").ok();
    assert_same(old, |text: String| old(&text));
    let new = |text: &str| old(text).filter(|date| (date.month(), date.day()) != (2, 29));
    assert!(failure(|| assert_same(old, new)).contains("-02-29\n  new   None"));

    let old = |text: &str| old(text.strip_prefix("due on ")?);
    let new = |text: &str| new(text.strip_prefix("due on ")?);
    assert!(failure(|| assert_same(old, new)).contains("too little"));
    assert!(
        failure(|| compare(old, new).format(0, "due on %d.%m.%Y").assert_same()).contains("29")
    );
    let with_samples = compare(old, new).samples(0, ["due on 01.01.2000"]);
    assert!(failure(|| with_samples.assert_same()).contains("-02-29"));
}

#[test]
fn settings_narrow_the_cases_and_a_wrong_one_is_an_error() {
    let within = |date: Date, count: i64, wait: Duration, _: Option<bool>| {
        (2020..2030).contains(&date.year()) && (-3..5).contains(&count) && wait.as_secs() <= 60
    };
    let always = |_: Date, _: i64, _: Duration, _: Option<bool>| true;
    compare(within, always).years(2020..2030).range(1, -3..5).range(2, ..=60).assert_same();
    for (said, why) in [
        (failure(|| compare(due, due).range(0, 1..9).assert_same()), "is not an integer"),
        (failure(|| compare(due, due).range(2, 1..9).assert_same()), "counting from 0"),
        (failure(|| compare(due, due).range(1, -9..0).assert_same()), "holds no value"),
        (failure(|| compare(due, due).samples(1, ["a"]).assert_same()), "is not text"),
        (failure(|| assert_same(due, |_: u16, date: Date| date)), "take unlike values"),
    ] {
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn a_users_own_type_is_drawn_shrunk_and_shown() {
    #[derive(Debug)]
    struct Plan {
        start: NaiveDate,
        years: i32,
    }
    impl FromParts for Plan {
        type Parts = (NaiveDate, Int<1, 5>);
        fn from_parts((start, Int(years)): Self::Parts) -> Option<Plan> {
            Some(Plan { start, years: years as i32 })
        }
    }
    let old = |plan: &Plan| plan.start.with_year(plan.start.year() + plan.years);
    let new = |start: Date, years: i8| start.checked_add(years.years());
    let said = failure(|| assert_same(old, new));
    assert!(said.contains("(Plan { start: 1972-02-29, years: 1 })"), "{said}");
}

#[test]
fn answers_that_change_from_call_to_call_are_called_that() {
    let set = |count: u8| HashSet::<u8>::from_iter(0..count.max(50));
    assert!(failure(|| assert_same(set, set)).contains("from call to call"));
}

#[test]
fn text_in_an_option_is_learned_and_text_that_was_never_read_does_not_pass() {
    let read = |text: &str| NaiveDate::parse_from_str(text, "%d.%m.%Y");
    let old = |text: Option<String>| text.map(|it| read(&it)).transpose();
    let is_slip = |date: &NaiveDate| (date.year(), date.month(), date.day()) == (2000, 2, 29);
    let new = |text| old(text).map(|date| date.filter(|it| !is_slip(it)));
    assert!(failure(|| assert_same(old, new)).contains("29.2.2000"));

    let rare = |text: &str| NaiveDate::parse_from_str(text, "<%Y|%j>");
    let optional = |text: Option<String>| text.map(|it| rare(&it)).transpose();
    assert!(
        failure(|| assert_same(optional, optional)).contains("accepted no text for `parameter 0`")
    );
    compare(optional, optional).format(0, "<%Y|%j>").assert_same();
    let quiet = |text: &str| rare(text).unwrap_or_default();
    assert!(failure(|| assert_same(quiet, quiet)).contains("every text gave the same answer"));
}

#[test]
fn none_is_compared_though_the_type_in_the_option_refuses_its_simplest_parts() {
    #[derive(Debug)]
    struct Positive(u8);
    impl FromParts for Positive {
        type Parts = (u8, bool);
        fn from_parts((number, _): Self::Parts) -> Option<Positive> {
            (number > 0).then_some(Positive(number))
        }
    }
    let or = |default| move |it: Option<Positive>, _: NaiveDate| it.map_or(default, |it| it.0);
    assert!(failure(|| assert_same(or(1), or(2))).contains("case  (None, 1970-01-01)"));
}
