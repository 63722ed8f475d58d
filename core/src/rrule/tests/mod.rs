//! Expansion: the corners of the calendar, of the clocks and of the range of dates.

mod calendars;

use alloc::{format, string::String, string::ToString, vec::Vec};

use super::testing::{join, parse, show, zone};
use super::{GapPolicy, Recurrence};
use crate::testing::date;
use crate::{DateTime, TimeDelta, TimeZone, Utc};

const BERLIN: &str = "DTSTART;TZID=Europe/Berlin";

fn first(count: usize, text: &str, layout: &str) -> String {
    show(parse(text).instances().take(count), layout)
}

fn every_second() -> String {
    let up_to = |end| join(&(0..end).collect::<Vec<_>>());
    format!("BYHOUR={};BYMINUTE={};BYSECOND={}", up_to(24), up_to(60), up_to(60))
}

#[test]
fn days_follow_the_rfc() {
    for (start, rule, days) in [
        ("20210505", "WEEKLY;BYDAY=MO,FR;BYSETPOS=1", "20210510 20210517 20210524"),
        ("20220101", "YEARLY;BYWEEKNO=52;BYDAY=SA,SU", "20220101 20220102 20221231"),
        ("20210501", "MONTHLY;BYDAY=MO,1FR", "20210503 20210507 20210510"),
        ("20231030", "MONTHLY;INTERVAL=2;BYDAY=-1MO", "20231030 20231225 20240226"),
        ("20240103", "YEARLY;BYWEEKNO=2", "20240110 20250108 20260107"),
        ("20240101", "YEARLY;BYWEEKNO=-53;BYDAY=MO", "20251229 20311229 20361229"),
        ("20220101", "YEARLY;BYWEEKNO=1;BYDAY=SU;WKST=SU", "20220102 20230101 20231231"),
        ("20240131", "MONTHLY", "20240131 20240331 20240531"),
        ("20960229", "YEARLY", "20960229 21040229 21080229"),
        ("20240101", "YEARLY;BYMONTHDAY=-1", "20240131 20250131 20260131"),
        ("20230101", "YEARLY;BYYEARDAY=366,-366", "20240101 20241231 20280101"),
        ("20230101", "YEARLY;BYDAY=-53SU,53MO", "20230101 20241230 20280102"),
        ("20240129", "WEEKLY;BYMONTH=2;BYDAY=MO,FR;BYSETPOS=1", "20240202 20240205 20240212"),
        ("20240101", "DAILY;BYHOUR=5,6;BYSETPOS=1", "20240101 20240102 20240103"),
        ("20240101", "WEEKLY;BYDAY=MO,WE;BYSETPOS=-1", "20240103 20240110 20240117"),
        ("20240101", "MONTHLY;BYMONTHDAY=31,-1", "20240131 20240229 20240331"),
        ("20240102", "WEEKLY;BYDAY=MO;COUNT=2", "20240108 20240115"),
        ("00000101", "WEEKLY;BYDAY=MO,SU;BYSETPOS=-1", "00000102 00000109 00000116"),
    ] {
        assert_eq!(first(3, &format!("DTSTART:{start}\nFREQ={rule}"), "%Y%m%d"), days, "{rule}");
    }
}

#[test]
fn sparse_and_huge_rules_match() {
    let huge = format!("YEARLY;BYDAY=MO,TU,WE,TH,FR,SA,SU;{};BYSETPOS=366,-1", every_second());
    for (rule, times) in [
        ("SECONDLY;BYMONTH=2;BYMONTHDAY=29", "20280229T000000 20280229T000001"),
        (&huge, "20250101T000605 20251231T235959"),
        ("HOURLY;BYMINUTE=10,20;BYSECOND=1,2;BYSETPOS=-2", "20250101T002001 20250101T012001"),
        ("MINUTELY;BYSECOND=59,60;BYSETPOS=-1", "20250101T000059 20250101T000159"),
        // A second later each day: 3,600 days reach 01:00, and 86,400 more reach it again.
        (
            "SECONDLY;INTERVAL=86401;BYHOUR=1;BYMINUTE=0;BYSECOND=0",
            "20341110T010000 22710602T010000",
        ),
    ] {
        let text = format!("DTSTART:20250101T000000\nFREQ={rule}");
        assert_eq!(first(2, &text, "%Y%m%dT%H%M%S"), times, "{rule}");
    }
}

#[test]
fn rules_that_never_match_end() {
    for rule in [
        "YEARLY;BYMONTH=2;BYMONTHDAY=30",
        "SECONDLY;BYMONTH=2;BYMONTHDAY=30",
        "SECONDLY;INTERVAL=2;BYSECOND=1",
        "SECONDLY;INTERVAL=7;BYDAY=MO;BYHOUR=9;BYMINUTE=0;BYSECOND=1",
        "SECONDLY;BYSECOND=60",
        "SECONDLY;BYHOUR=9;BYSETPOS=2",
        "MINUTELY;BYSECOND=1,2;BYSETPOS=-3",
        "HOURLY;INTERVAL=168;BYDAY=TU",
        "DAILY;INTERVAL=7;BYDAY=TU",
        "DAILY;COUNT=0",
        "DAILY;UNTIL=20231231",
        "WEEKLY;BYDAY=MO,TU;BYSETPOS=3",
        "MONTHLY;BYDAY=10MO",
        "MONTHLY;INTERVAL=2;BYMONTH=2",
        "YEARLY;BYDAY=MO;BYSETPOS=54",
        "SECONDLY\nEXRULE:FREQ=SECONDLY",
        "DAILY\nEXRULE:FREQ=DAILY;INTERVAL=9973\nEXRULE:FREQ=HOURLY",
        "MONTHLY;BYDAY=MO;BYSETPOS=1,2\nEXRULE:FREQ=MONTHLY;BYDAY=MO;BYSETPOS=1,2,3",
        "MINUTELY\nEXRULE:FREQ=MINUTELY;INTERVAL=30;BYMINUTE=0\nEXRULE:FREQ=SECONDLY;BYSECOND=0",
        "SECONDLY;COUNT=4000000000\nEXRULE:FREQ=SECONDLY",
        "SECONDLY;COUNT=4000000000\nEXRULE:FREQ=SECONDLY;COUNT=4000000000",
    ] {
        assert_eq!(first(1, &format!("DTSTART:20240101T090000Z\nFREQ={rule}"), "%c"), "", "{rule}");
    }
}

/// The last instances are by Python's `datetime`. Berlin's clocks skip an hour in each of 127
/// springs.
#[test]
fn a_great_count_is_not_walked() {
    let count = "FREQ=SECONDLY;COUNT=4000000000";
    let late = Utc.with_ymd_and_hms(2100, 1, 1, 0, 0, 0).unwrap();
    for (text, last) in [
        (format!("DTSTART:20240101T000000Z\n{count}"), "2150-10-03 07:06:39"),
        (format!("{BERLIN}:20240101T000000\n{count}"), "2150-10-08 14:06:39"),
        (
            "DTSTART:20240101T000000Z\nFREQ=SECONDLY;INTERVAL=7;COUNT=4000000000".into(),
            "2911-04-15 01:46:33",
        ),
        ("DTSTART:20240101T000000Z\nFREQ=DAILY;COUNT=100000".into(), "2297-10-15 00:00:00"),
        (
            "DTSTART:20240101T000000Z\nFREQ=MONTHLY;BYHOUR=0,1,2;BYSETPOS=1,3;COUNT=2400".into(),
            "2123-12-01 02:00:00",
        ),
    ] {
        let recurrence = parse(&text);
        let last = recurrence
            .zone()
            .from_local_datetime(&last.replace(' ', "T").parse().unwrap())
            .unwrap();
        assert_eq!(
            Vec::from_iter(recurrence.after(&(last.clone() - TimeDelta::seconds(1)))),
            [last],
            "{text}"
        );
        assert!(recurrence.after(&late).next().is_some());
    }
    let spared =
        format!("DTSTART:20240101T000000Z\n{count}\nEXRULE:FREQ=SECONDLY;COUNT=3999999999");
    assert_eq!(first(9, &spared, "%F %T"), "2150-10-03 07:06:39");
}

/// The second rule cancels the first, but their days do not repeat before the end of time.
const TOO_SLOW: &str = "DTSTART:20240101T000000Z\nRRULE:FREQ=SECONDLY;INTERVAL=86399\n\
    EXRULE:FREQ=SECONDLY;INTERVAL=86399";

#[test]
fn a_search_that_takes_too_many_steps_is_refused() {
    let recurrence = parse(TOO_SLOW);
    let errors: Vec<_> =
        recurrence.instances().checked().map(|it| it.unwrap_err().to_string()).collect();
    assert_eq!(errors, ["line 1, column 1: this event's rules take too many steps to search"]);

    let event = |lines| format!("BEGIN:VEVENT\n{lines}\nEND:VEVENT\n");
    let changed = parse(
        &(event(format!("{TOO_SLOW}\nSEQUENCE:1")) + &event("RECURRENCE-ID:20240102".into())),
    );
    let cause = std::panic::catch_unwind(|| changed.instances().next()).unwrap_err();
    assert!(cause.downcast_ref::<String>().unwrap().contains("too many steps"));
}

#[test]
fn changes_that_take_too_many_steps_to_place_are_refused() {
    let event = |lines: &str| format!("BEGIN:VEVENT\nUID:a\n{lines}\nEND:VEVENT\n");
    let series = "DTSTART:20240101T000000Z\nSEQUENCE:1\nRRULE:FREQ=SECONDLY;INTERVAL=86399;\
        COUNT=4000000000\nRRULE:FREQ=SECONDLY;INTERVAL=86398;COUNT=4000000000";
    let change = "DTSTART:20240101T000000Z\nRECURRENCE-ID:99990101T000000Z";
    let recurrence = parse(&(event(series) + &event(change)));
    let error = recurrence.instances().checked().next().unwrap().unwrap_err();
    assert!(error.to_string().contains("too many steps"), "{error}");
}

#[test]
fn a_counted_exrule_counts_a_skipped_hour_once() {
    let rules = "RRULE:FREQ=MINUTELY\nRRULE:FREQ=DAILY;BYHOUR=23\nRRULE:FREQ=MINUTELY;BYMONTH=6";
    let text = format!("{BERLIN}:20240101T000000\n{rules}\nEXRULE:FREQ=MINUTELY;COUNT=500000");
    // 500,000 minutes and the 60 that are skipped are 347 days, 6 hours and 20 minutes.
    assert_eq!(first(1, &text, "%F %R"), "2024-12-13 06:20");
}

#[test]
fn a_cancelled_rule_waits_behind_many_cancelled_dates() {
    let dates: Vec<_> =
        (0..600).map(|it| format!("20240101T{:02}{:02}00Z", it / 60, it % 60)).collect();
    let rules = "RRULE:FREQ=MINUTELY;BYMONTH=6,7\nEXRULE:FREQ=MINUTELY;BYMONTH=1,6";
    let text = format!("DTSTART:20240101T000000Z\nRDATE:{}\n{rules}", dates.join(","));
    assert_eq!(first(1, &text, "%F %R"), "2024-07-01 00:00");
}

#[test]
fn a_rule_that_is_always_in_a_skipped_gap_ends() {
    let text = format!("{BERLIN}:20240101T000000\nFREQ=SECONDLY;BYMONTH=3;BYHOUR=2;BYDAY=SU");
    let spring = parse(&format!("{text};BYMONTHDAY=25,26,27,28,29,30,31"));
    assert_eq!(show(spring.instances().take(1), "%F %T"), "2024-03-31 03:00:00");
    assert_eq!(spring.with_gap_policy(GapPolicy::Skip).instances().next(), None);
}

#[test]
fn what_an_exrule_spares_is_found() {
    let all_but_december = "EXRULE:FREQ=MINUTELY;BYMONTH=1,2,3,4,5,6,7,8,9,10,11";
    for (lines, time) in [
        (all_but_december, "2024-12-01 00:00"),
        ("EXRULE:FREQ=MINUTELY;UNTIL=21000101T000000Z", "2100-01-01 00:01"),
        ("EXRULE:FREQ=MINUTELY;COUNT=1440", "2024-01-02 00:00"),
        (
            "EXRULE:FREQ=MINUTELY\nRRULE:FREQ=SECONDLY;INTERVAL=60;COUNT=300\n\
             RDATE:20250101T000001Z",
            "2025-01-01 00:00",
        ),
    ] {
        let text = format!("DTSTART:20240101T000000Z\nFREQ=MINUTELY\n{lines}");
        assert_eq!(first(1, &text, "%F %R"), time, "{lines}");
    }
}

#[test]
fn days_that_only_look_alike_are_each_checked() {
    let all_but_one = join(&(1..=365).chain(-366..0).collect::<Vec<_>>());
    let every_day = "BYDAY=MO,TU,WE,TH,FR,SA,SU;BYHOUR=1,2";
    for (start, rule, cancelled, time) in [
        (
            "20240101T010000",
            "MINUTELY;BYHOUR=0,1,2,3,4,5,6",
            "MINUTELY;BYHOUR=1,2,3,4,5,6",
            "2024-01-02 00:00",
        ),
        (
            "20240101T000000",
            "MINUTELY;INTERVAL=1441",
            "MINUTELY;BYHOUR=0,1,2,3,4,5",
            "2024-12-26 06:00",
        ),
        // Only a leap year has 732 of these times, and its 366th is on 1 July.
        (
            "20210101T010000",
            "DAILY;BYHOUR=1,2",
            &format!("YEARLY;{every_day};BYSETPOS={all_but_one}"),
            "2024-07-01 02:00",
        ),
    ] {
        let text = format!("DTSTART:{start}\nFREQ={rule}\nEXRULE:FREQ={cancelled}");
        assert_eq!(first(1, &text, "%F %R"), time, "{rule}");
    }
}

/// By Python's calendar, this is the 2,815th period.
#[test]
fn a_monthly_rule_is_not_given_up_on() {
    let text = "DTSTART:20250101\nFREQ=MONTHLY;INTERVAL=331;BYMONTH=2;BYMONTHDAY=29;BYDAY=MO";
    assert_eq!(first(1, text, "%F"), "+79672-02-29");
}

/// The years are from Python's calendar. A wait of 40 years spans a century that is no leap year.
#[test]
fn a_long_wait_ends_a_search_only_if_no_kind_of_year_fits() {
    for frequency in ["YEARLY", "MONTHLY", "DAILY"] {
        let text = format!("DTSTART:20010101\nFREQ={frequency};BYMONTH=2;BYMONTHDAY=29;BYDAY=MO");
        assert_eq!(first(4, &text, "%Y"), "2016 2044 2072 2112");
    }
    let text = "DTSTART:20010101\nFREQ=YEARLY;BYWEEKNO=53;BYYEARDAY=366;BYDAY=TH";
    assert_eq!(first(4, text, "%Y"), "2020 2048 2076 2116");
    // The second week begins on 5 January at the earliest.
    let text = "DTSTART:19810420\nFREQ=YEARLY;INTERVAL=301;BYWEEKNO=2;BYMONTHDAY=1";
    assert_eq!(first(1, text, "%F"), "");
}

#[test]
fn gaps_shift_or_skip_and_folds_come_once() {
    for (start, rule, shifted, skipped) in [
        ("0328T010000", "HOURLY", "0100+01 0300+02 0400+02", "0100+01 0300+02 0400+02"),
        ("0327T023000", "DAILY", "0230+01 0330+02 0230+02", "0230+01 0230+02 0230+02"),
        (
            "0328T015000",
            "MINUTELY;INTERVAL=40",
            "0150+01 0310+02 0330+02",
            "0150+01 0310+02 0350+02",
        ),
        (
            "0328T023000",
            "MINUTELY;INTERVAL=40",
            "0330+02 0350+02 0430+02",
            "0350+02 0430+02 0510+02",
        ),
        ("1031T013000", "HOURLY", "0130+02 0230+02 0330+01", "0130+02 0230+02 0330+01"),
    ] {
        let recurrence = parse(&format!("{BERLIN}:2021{start}\nFREQ={rule};COUNT=3"));
        assert_eq!(show(recurrence.instances(), "%H%M%:::z"), shifted, "{rule}");
        let recurrence = recurrence.with_gap_policy(GapPolicy::Skip);
        assert_eq!(show(recurrence.instances(), "%H%M%:::z"), skipped, "{rule}");
    }
}

#[test]
fn a_lost_day_gives_no_instant_twice() {
    let text = "DTSTART;TZID=Pacific/Apia:20111229T090000\nFREQ=DAILY;COUNT=3";
    assert_eq!(first(9, text, "%m%dT%H"), "1229T09 1231T09 0101T09");
}

#[test]
fn dates_and_until_are_read_in_any_form() {
    for (lines, times) in [
        ("", "01T09"),
        ("RDATE:20231231T120000Z,20240101T080000Z", "31T13 01T09"),
        ("RDATE;VALUE=DATE:20240105", "01T09 05T09"),
        (
            "RDATE;VALUE=PERIOD:20240102T100000/PT1H,20240103T100000Z/20240103T110000Z",
            "01T09 02T10 03T11",
        ),
        ("FREQ=DAILY;UNTIL=20240102", "01T09 02T09"),
        ("FREQ=DAILY;UNTIL=20240102T085959", "01T09"),
        ("FREQ=DAILY;UNTIL=20240102T080000Z", "01T09 02T09"),
        ("FREQ=DAILY;COUNT=3\nEXDATE:20240102T090000", "01T09 03T09"),
        ("FREQ=DAILY;COUNT=3\nEXDATE;TZID=Asia/Tokyo:20240102T170000", "01T09 03T09"),
        ("FREQ=HOURLY;INTERVAL=5;COUNT=5\nEXDATE;VALUE=DATE:20240101", "02T00 02T05"),
        ("RDATE:20240102T090000\nEXDATE:20240102T090000", "01T09"),
    ] {
        let text = format!("{BERLIN}:20240101T090000\n{lines}");
        assert_eq!(first(9, &text, "%dT%H"), times, "{lines}");
    }
}

#[test]
fn an_excluded_day_starts_with_the_end_of_a_gap_across_its_midnight() {
    // These clocks went from 23:30 to 00:30.
    let text = "DTSTART;TZID=America/Toronto:19190330T231500\nFREQ=MINUTELY;INTERVAL=15";
    for (day, times) in [("19190330", "31T0030 31T0045"), ("19190331", "30T2315 01T0000")] {
        assert_eq!(first(2, &format!("{text}\nEXDATE;VALUE=DATE:{day}"), "%dT%H%M"), times);
    }
}

#[test]
fn all_day_recurrences_float() {
    let text = "DTSTART;VALUE=DATE:20220910\nFREQ=DAILY;UNTIL=20220914T235959Z\n\
        EXDATE;TZID=Asia/Tokyo:20220912T000000\nEXDATE:20220913T000000Z";
    let days = parse(text).with_gap_policy(GapPolicy::Skip);
    assert!(days.is_all_day() && days.is_floating());
    assert_eq!(days.start(), date(2022, 9, 10).and_hms_opt(0, 0, 0).unwrap());
    assert_eq!(show(days.instances(), "%dT%H%:::z"), "10T00+00 11T00+00 14T00+00");
    let days = days.with_floating_zone(zone("America/Santiago").unwrap());
    assert_eq!(show(days.instances(), "%dT%H%:::z"), "10T00-04 11T01-03 14T00-03");
}

#[test]
fn dates_float_with_their_start() {
    let floating = parse("DTSTART:20240101T090000\nRDATE:20240102T090000");
    let tokyo = floating.with_floating_zone(zone("Asia/Tokyo").unwrap());
    assert_eq!(show(tokyo.instances(), "%dT%H%:::z"), "01T09+09 02T09+09");
}

#[test]
fn a_fixed_recurrence_keeps_its_zone() {
    let fixed = parse("DTSTART:20240101T090000Z").with_floating_zone(zone("Asia/Tokyo").unwrap());
    assert_eq!(
        (fixed.zone().name(), fixed.is_all_day(), fixed.is_floating()),
        ("UTC", false, false)
    );
}

#[test]
fn windows_round_fractions_of_a_second() {
    let seconds = parse("DTSTART:20240101T000000Z\nFREQ=SECONDLY");
    let at = |millis| {
        Utc.with_ymd_and_hms(9000, 1, 1, 0, 0, 0).unwrap() + TimeDelta::milliseconds(millis)
    };
    assert_eq!(show(seconds.between(&at(500), &at(2_001)), "%Y:%S"), "9000:01 9000:02");
    assert_eq!(show(seconds.after(&at(999)).take(1), "%Y:%S"), "9000:01");
    assert_eq!(seconds.between(&at(2_000), &at(0)).next(), None);
}

#[test]
fn rules_run_to_the_end_of_the_range_of_dates() {
    let (min, max) = (DateTime::<Utc>::MIN_UTC, DateTime::<Utc>::MAX_UTC);
    let last_days = max - TimeDelta::days(2);
    for (start, rule, count) in [
        ("DTSTART", "HOURLY", 48),
        ("DTSTART", "YEARLY;BYDAY=MO,TU,WE,TH,FR,SA,SU;BYSETPOS=-1", 1),
        ("DTSTART;TZID=Etc/GMT-14", "HOURLY", 34),
        ("DTSTART;TZID=America/Chicago", "HOURLY", 48),
    ] {
        let recurrence = parse(&format!("{start}:20240101T000000\nFREQ={rule}"));
        assert_eq!(recurrence.after(&last_days).count(), count, "{start} {rule}");
        assert_eq!(recurrence.after(&max).next(), None);
        assert_eq!(recurrence.after(&min).next(), recurrence.instances().next());
    }
    let seconds = parse("DTSTART:20240101T000000\nFREQ=SECONDLY");
    let last_seconds = seconds.after(&(max - TimeDelta::seconds(2)));
    assert_eq!(show(last_seconds, "%T"), "23:59:58 23:59:59");
    for frequency in ["HOURLY", "WEEKLY", "MONTHLY", "YEARLY"] {
        let text = format!("DTSTART:99991231T235959\nFREQ={frequency};INTERVAL=4294967295");
        assert_eq!(parse(&text).instances().count(), 1, "{frequency}");
    }
}

#[test]
fn printing_keeps_every_part_and_form() {
    for text in [
        "DTSTART:20210501T090000Z\nRRULE:FREQ=WEEKLY;UNTIL=20210503T090000Z;WKST=SU",
        "DTSTART:20210503T090000\nRRULE:FREQ=MONTHLY;COUNT=3;BYMONTHDAY=-1\nEXDATE:20210504T090000",
        "DTSTART;VALUE=DATE:00010101\nEXRULE:FREQ=YEARLY;INTERVAL=2;UNTIL=20300101;BYDAY=MO,-1FR",
        "DTSTART;TZID=\"A, B\":20210503T090000\nRDATE;TZID=Asia/Tokyo:20210504T090000",
    ] {
        let recurrence = Recurrence::parse(text, |_| zone("Asia/Tokyo")).unwrap();
        assert_eq!(recurrence.to_string(), text);
    }
}
