//! However a user's function takes a date, a run must give it the whole calendar, and the edges of its rules.

use std::collections::BTreeSet;

use chrono::{DateTime, Datelike, Days, Months, NaiveDate, NaiveDateTime, Timelike};
use serde_json::{Value as Json, json};
use timeproof_engine::catalog::Batch;
use timeproof_engine::source::Source;
use timeproof_engine::source::seeded::Seed;
use timeproof_suites::catalog;

/// The arguments of the draws that `check` makes by default, with a space between them.
fn draws(params: Json, example: Option<Json>) -> Vec<String> {
    let mut definition = json!({ "op": "own.f", "params": params });
    if let Some(example) = example {
        definition["examples"] = json!([example]);
    }
    let op = catalog().defined_as(&definition).unwrap();
    let mut batch = Batch::new(op);
    Source::Draws(Seed::DEFAULT).fill(op, 0..100_000, &mut batch);
    let texts = |at| Vec::from_iter(batch.case(at).texts().map(|(_, text)| text)).join(" ");
    (0..batch.len()).map(texts).collect()
}

fn numbers(names: &[&str]) -> Json {
    let any = json!({ "int": [i64::MIN.to_string(), i64::MAX.to_string()] });
    names.iter().map(|&name| (name, any.clone())).collect()
}

#[track_caller]
fn assert_each_day(dates: impl Iterator<Item = NaiveDate>, what: &str) {
    let dates = BTreeSet::from_iter(dates.filter(|it| (1900..=2100).contains(&it.year())));
    let days = BTreeSet::from_iter(dates.iter().map(|it| (it.month(), it.day())));
    let years = BTreeSet::from_iter(dates.iter().map(Datelike::year));
    assert_eq!((days.len(), years.len()), (366, 201), "{what}");
    assert!(dates.contains(&NaiveDate::from_ymd_opt(2000, 2, 29).unwrap()), "{what}");
}

#[test]
fn one_example_of_a_text_leads_to_each_day_of_the_year() {
    for (example, format) in [
        ("snap_20240131_235959", "snap_%Y%m%d_%H%M%S"),
        ("[2021.03.04 at 05h06]", "[%Y.%m.%d at %Hh%M]"),
        ("Tue, 10/Oct/2000:13:55", "%a, %d/%b/%Y:%H:%M"),
        ("04/05/2024 9:30 PM", "%m/%d/%Y %I:%M %p"),
    ] {
        let by_example = draws(json!({ "text": "text" }), Some(json!({ "text": example })));
        for texts in [by_example, draws(json!({ "text": { "samples": [example] } }), None)] {
            let read = |text: &String| NaiveDateTime::parse_from_str(text, format).ok();
            let times = Vec::from_iter(texts.iter().filter_map(read));
            assert_each_day(times.iter().map(NaiveDateTime::date), example);
            let minutes = BTreeSet::from_iter(times.iter().map(|it| (it.hour(), it.minute())));
            assert!(minutes.len() > 1300, "{example}: {}", minutes.len());
        }
    }
}

#[test]
fn a_long_sample_gets_other_dates_in_its_lines() {
    let sample = format!("BEGIN:VEVENT\r\nDTSTART:20240131T090000Z\r\nSUMMARY:{}", "x".repeat(300));
    let texts = draws(json!({ "text": { "samples": [sample] } }), None);
    let start = |text: &String| {
        let line = text.lines().nth(1).filter(|_| text.len() == sample.len())?;
        NaiveDate::parse_from_str(line, "DTSTART:%Y%m%dT%H%M%SZ").ok()
    };
    let days = BTreeSet::from_iter(texts.iter().filter_map(start).map(|it| it.ordinal()));
    assert_eq!(days.len(), 366);
}

#[test]
fn integers_spell_each_day_of_the_year() {
    for (names, format) in [
        (&["year", "month", "day"][..], "%Y %m %d"),
        (&["birthDay", "birthMonth", "birthYear"], "%d %m %Y"),
        (&["y", "day_of_year"], "%Y %j"),
        (&["at.0", "at.1", "at.2"], "%Y %m %d"),
        (&["date"], "%Y%m%d"),
    ] {
        let texts = draws(numbers(names), None);
        let dates = texts.iter().filter_map(|it| NaiveDate::parse_from_str(it, format).ok());
        assert_each_day(dates, names[0]);
    }
    let packed = draws(numbers(&["n"]), Some(json!({ "n": 20_240_131 })));
    assert_each_day(packed.iter().flat_map(|it| NaiveDate::parse_from_str(it, "%Y%m%d")), "n");
    for (name, per_second) in [("timestamp", 1), ("created_ms", 1000)] {
        let date = |text: &String| {
            let seconds = text.parse::<i64>().ok()?.div_euclid(per_second);
            Some(DateTime::from_timestamp(seconds, 0)?.date_naive())
        };
        assert_each_day(draws(numbers(&[name]), None).iter().filter_map(date), name);
    }
}

#[test]
fn integers_also_spell_the_days_that_a_month_just_lacks() {
    let texts = BTreeSet::from_iter(draws(numbers(&["day", "month", "year"]), None));
    for start in ["29 2 1900", "29 2 2100", "30 2 20", "31 4 20", "31 11 20", "0 1 20", "32 12 20"]
    {
        assert!(texts.iter().any(|it| it.starts_with(start)), "{start}");
    }
}

#[test]
fn a_time_beside_a_zone_also_lies_far_from_its_changes() {
    let texts = draws(json!({ "zone": "zone", "at": "datetime" }), None);
    let dates = texts.iter().filter_map(|it| it.split([' ', 'T']).nth_back(1)?.parse().ok());
    assert_each_day(dates, "at");
}

#[test]
fn two_dates_lie_each_number_of_days_months_or_years_apart() {
    let ymd = numbers(&["y1", "m1", "d1", "y2", "m2", "d2"]);
    let text = json!({ "format": "%Y-%m-%d" });
    for params in [json!({ "a": "date", "b": "date" }), json!({ "a": text, "b": text }), ymd] {
        let texts = draws(params.clone(), None);
        let pairs = texts.iter().map(|it| it.replace('-', " ")).filter_map(|text| {
            let (first, rest) = NaiveDate::parse_and_remainder(&text, "%Y %m %d ").ok()?;
            Some((first, NaiveDate::parse_from_str(rest, "%Y %m %d").ok()?))
        });
        let pairs = Vec::from_iter(pairs);
        let has = |later: &dyn Fn(NaiveDate) -> Option<NaiveDate>| {
            pairs.iter().any(|&(first, second)| later(first) == Some(second))
        };
        for count in 1..=70 {
            assert!(has(&|it| it.checked_add_days(Days::new(count.into()))), "{params} {count} d");
            let years = Months::new(12 * count);
            assert!(has(&|it| it.checked_add_months(years)), "{params} {count} y");
        }
        assert!((1..=24).all(|count| has(&|it| it.checked_add_months(Months::new(count)))));
    }
}

#[test]
fn a_zone_in_an_example_leads_to_other_zones_and_to_times_that_they_skip() {
    let example = json!({ "at": "2024-01-15 09:30", "tz": "Europe/Berlin" });
    let (mut zones, mut skipping) = (BTreeSet::new(), BTreeSet::new());
    for case in draws(json!({ "at": "text", "tz": "text" }), Some(example)) {
        let Some((at, name)) = case.rsplit_once(' ') else { continue };
        let at = jiff::civil::DateTime::strptime("%Y-%m-%d %H:%M", at);
        if let (Ok(at), Ok(zone)) = (at, jiff::tz::TimeZone::get(name)) {
            let is_kept = at.to_zoned_datetime(zone).is_ok_and(|it| it.datetime() == at);
            skipping.extend((!is_kept).then(|| name.to_owned()));
            zones.insert(name.to_owned());
        }
    }
    assert!(zones.len() > 500 && skipping.len() > 200, "{} {}", zones.len(), skipping.len());
}
