//! Table tests. Validity, positions and coverage are checked against the `dtrexp` crate as well.

use std::string::ToString;
use std::{format, vec::Vec};

use super::{Expression, ExpressionErrorKind, Warning, validate};
use crate::testing::{debug, hours_east, instant, zone};
use crate::{DateTime, TimeDelta, Utc, Zone};

fn parse(text: &str) -> Expression {
    text.parse().unwrap()
}

/// Reads `2024-03-31T01:00`, with or without seconds, as a time in UTC.
fn utc(text: &str, zone: &str) -> DateTime<Zone> {
    instant(&format!("{text}{}Z", if text.matches(':').count() == 1 { ":00" } else { "" }), zone)
}

#[test]
fn errors_and_their_positions() {
    use ExpressionErrorKind::{InvalidValue, Repeated, Syntax};
    let syntax: &[_] = &[
        ("  ", 2),
        ("E2 |", 4),
        ("W-", 2),
        ("H3: 5", 3),
        ("Q1\n", 2),
        ("E1 é", 3),
        ("W*,2", 2),
        ("W2,4/3", 4),
        ("W!2/3", 3),
        ("M4#1", 2),
        ("E2:3#1", 4),
        ("T08:*", 4),
        ("* E1", 1),
        ("20310704:", 9),
        ("*:", 2),
        ("20310704/2Q", 10),
        ("D50 ?", 4),
    ];
    let values: &[_] = &[
        ("Q5 ?", 1),
        ("H24", 1),
        ("H-25", 1),
        ("s-0", 1),
        ("Y-1", 1),
        ("Y2031:2030", 6),
        ("Y1/2147483648", 3),
        ("Q1 D32 M1", 4),
        ("D32 M13", 1),
        ("D93 Q*", 1),
        ("D1/32", 3),
        ("E1,*", 3),
        ("E!*", 2),
        ("H22:2/2", 5),
        ("H-5/2", 3),
        ("H0/1", 3),
        ("H0/25", 3),
        ("H0/4/4", 5),
        ("E1#-6", 3),
        ("T2400", 1),
        ("T08:24", 4),
        ("T08:2400.000", 4),
        ("T0860", 1),
        ("T08:080000", 4),
        ("T0800.250", 5),
        ("T080000.25", 7),
        ("20310229", 0),
        ("00001231", 0),
        ("20310704T08", 0),
        ("20310704:20310703T2359", 9),
        ("20310704/0D", 9),
        ("20310704/1W", 9),
        ("20310704/90D/1M", 13),
        ("20310704/1M/28D", 12),
        ("20310704/13M/1Y", 13),
    ];
    let repeats: &[_] =
        &[("E1 E2", 3), ("T08 T", 4), ("20310704 *:20320101", 9), ("20310704/2D 20310704/3D", 12)];
    for (kind, cases) in [(Syntax, syntax), (InvalidValue, values), (Repeated, repeats)] {
        for &(text, position) in cases {
            let error = Expression::parse(text).unwrap_err();
            assert_eq!((error.kind(), error.position()), (kind, position), "{text}");
            assert_eq!(::dtrexp::validate(text).unwrap_err().pos, position, "{text}");
        }
    }
}

#[test]
fn messages() {
    for (text, expected) in [
        ("W", "at byte 1: expected a number, but the text ends"),
        ("T\t", "at byte 1: expected a time, found '\\t'"),
        ("m60", "at byte 1: expected 0 to 59, or -60 to -1"),
        ("Y-0", "at byte 1: -0 is not a value"),
        ("T08 T09", "at byte 4: the branch already has a clock"),
    ] {
        assert_eq!(validate(text).unwrap_err().to_string(), format!("invalid DTRExp {expected}"));
    }
    let warning = &validate("E1 H-1:3").unwrap()[0];
    assert_eq!(warning.to_string(), "never matches, at byte 3: the selector accepts no value");
}

#[test]
fn the_longest_text() {
    assert!(validate(&("E1".to_string() + &" ".repeat(65_534))).is_ok());
    let error = validate(&("E1".to_string() + &" ".repeat(65_535))).unwrap_err();
    assert_eq!((error.kind(), error.position()), (ExpressionErrorKind::TooLong, 65_536));
}

#[test]
fn an_expression_is_known_by_its_text() {
    let expression = parse("E1  T09");
    assert_eq!(expression.to_string(), "E1  T09");
    assert_eq!(debug(&expression), "Expression(\"E1  T09\")");
    assert!(expression == expression.clone() && expression != parse("T09 E1"));
    let now = utc("2031-07-04T00:00", "UTC");
    assert!(debug(expression.intersect(now.clone()..now)).starts_with("Intervals { window: 2031"));
}

#[test]
fn warnings() {
    for (text, expected) in [
        ("s-1:3 | E1 | Q!*:*", &[0, 13][..]),
        ("M6,9 D31", &[5]),
        ("M6:7 D31", &[]),
        ("Q2 D-92", &[3]),
        ("Y2031 M2 D29", &[9]),
        ("Y2031 M2 D29 W*", &[]),
        ("Y2031,3031 D366", &[11]),
        ("Y2031,3033 D366", &[]),
        ("Y2031/2 D366", &[]),
        ("Y!2032 D366", &[]),
        ("Y2027:2031 W53", &[11]),
        ("Y2027:2032 W53", &[]),
        ("Q3 M1:6", &[3]),
        ("Q-1:1 M1", &[0]),
    ] {
        let positions: Vec<_> = parse(text).warnings().iter().map(Warning::position).collect();
        assert_eq!(positions, expected, "{text}");
        let theirs: Vec<_> = ::dtrexp::validate(text).unwrap().iter().map(|w| w.pos).collect();
        assert_eq!(theirs, expected, "{text}");
    }
}

/// Checks `next`, and that `covers` changes at both ends of the interval. All times are in UTC.
fn check_next(zone: &str, text: &str, after: &str, start: &str, end: &str) {
    let expression = parse(text);
    let (start, end) = (utc(start, zone), utc(end, zone));
    assert_eq!(expression.next(&utc(after, zone)), Some(start.clone()..end.clone()), "{text}");
    let tick = TimeDelta::nanoseconds(1);
    let probes = [start.clone() - tick, start, end.clone() - tick, end];
    assert_eq!(probes.clone().map(|time| expression.covers(&time)), [false, true, true, false]);
    if zone == "UTC" {
        let reference = ::dtrexp::parse(text).unwrap();
        let theirs = probes.map(|time| reference.covers(time.timestamp_millis(), "").unwrap());
        assert_eq!(theirs, [false, true, true, false], "{text}");
    }
}

#[test]
fn each_component() {
    for (text, start, end) in [
        ("M11:2", "2031-11-01T00:00", "2032-03-01T00:00"),
        ("M!7", "2031-08-01T00:00", "2032-07-01T00:00"),
        ("M1/5/2", "2031-11-01T00:00", "2032-03-01T00:00"),
        ("D-2:*", "2031-07-30T00:00", "2031-08-01T00:00"),
        ("D40 Q*", "2031-08-09T00:00", "2031-08-10T00:00"),
        ("D-1 Q1", "2032-03-31T00:00", "2032-04-01T00:00"),
        ("D60 Y*", "2032-02-29T00:00", "2032-03-01T00:00"),
        ("D29 M2 Y2097:*", "2104-02-29T00:00", "2104-03-01T00:00"),
        ("W-1", "2031-12-22T00:00", "2031-12-29T00:00"),
        ("W1 Y2032", "2031-12-29T00:00", "2032-01-05T00:00"),
        ("W53", "2032-12-27T00:00", "2033-01-03T00:00"),
        ("E5#5", "2031-08-29T00:00", "2031-08-30T00:00"),
        ("E-1#-2 Q2", "2032-06-20T00:00", "2032-06-21T00:00"),
        ("E7#5 M2", "2032-02-29T00:00", "2032-03-01T00:00"),
        ("H22:1", "2031-07-04T22:00", "2031-07-05T02:00"),
        ("H0 m5:20/15", "2031-07-05T00:05", "2031-07-05T00:06"),
        ("s-1,0", "2031-07-04T12:00:59", "2031-07-04T12:01:01"),
        ("T12", "2031-07-05T12:00", "2031-07-05T13:00"),
        ("T14:15,13:1430,1330", "2031-07-04T13:00", "2031-07-04T15:00"),
        ("T130000.250", "2031-07-04T13:00:00.250", "2031-07-04T13:00:00.251"),
        ("T2200:0600", "2031-07-04T22:00", "2031-07-05T06:00"),
        ("T2200:0600 E5", "2031-07-04T22:00", "2031-07-05T00:00"),
        ("T18:2400 | E6:7", "2031-07-04T18:00", "2031-07-07T00:00"),
        ("20320101T1800:20320102", "2032-01-01T18:00", "2032-01-03T00:00"),
        ("E6 *:20310705T0600", "2031-07-05T00:00", "2031-07-05T06:01"),
        ("20310701/10D/3D", "2031-07-11T00:00", "2031-07-14T00:00"),
        ("20310704T000030/100m/1H", "2031-07-04T13:20:30", "2031-07-04T14:20:30"),
        ("20310131/8M/1M", "2031-09-30T00:00", "2031-10-30T00:00"),
        ("20280229T0900/1Y/1W", "2032-02-29T09:00", "2032-03-07T09:00"),
        ("20400101/2147483647Y/5D", "2040-01-01T00:00", "2040-01-06T00:00"),
    ] {
        check_next("UTC", text, "2031-07-04T12:00", start, end);
    }
}

#[test]
fn clock_changes() {
    // In 2031, Berlin's clocks change at 01:00 UTC on 30 March and 26 October.
    for (text, after, start, end) in [
        ("T0230:0300", "03-30T00:00", "03-31T00:30", "03-31T01:00"),
        ("T0230:0330", "03-30T00:00", "03-30T01:00", "03-30T01:30"),
        ("T01,03", "03-29T12:00", "03-30T00:00", "03-30T02:00"),
        ("T0230:0300", "10-26T00:00", "10-26T00:30", "10-26T01:00"),
        ("T0230:0300", "10-26T00:30", "10-26T01:30", "10-26T02:00"),
        ("H2", "10-25T12:00", "10-26T00:00", "10-26T02:00"),
        ("20310329T1200/2D/1H", "03-30T00:00", "03-31T10:00", "03-31T11:00"),
        ("20310329T1200/48H/1H", "03-30T00:00", "03-31T11:00", "03-31T12:00"),
        ("20310330T0230/5H", "03-30T00:00", "03-30T01:30", "03-30T02:30"),
        ("20311026T0230/5H", "10-26T00:00", "10-26T00:30", "10-26T01:30"),
        ("m5 20310101/2H H1/2", "01-02T00:00", "03-30T01:05", "03-30T01:06"),
    ] {
        let [after, start, end] = [after, start, end].map(|time| format!("2031-{time}"));
        check_next("Europe/Berlin", text, &after, &start, &end);
    }
    // Apia had no 30 December 2011.
    check_next(
        "Pacific/Apia",
        "D29,31",
        "2011-12-20T00:00",
        "2011-12-29T10:00",
        "2011-12-31T10:00",
    );
}

#[test]
fn long_runs_end_where_they_should() {
    for (text, start, end) in [
        ("s0/2 Y2032:2040 | s1/2 Y2032:*", "2032-01-01T00:00", "2041-01-01T00:00"),
        ("20320101/2m | 20320101T0001/2m *:20500101T1200", "2032-01-01T00:00", "2050-01-01T12:01"),
        ("20320101T1200/1M/671H", "2032-01-01T12:00", "2032-01-29T11:00"),
        ("20320101T1200/2H/1H T0030", "2032-01-02T00:30", "2032-01-02T00:31"),
        ("D29 M2 E7 Y2089:*", "2128-02-29T00:00", "2128-03-01T00:00"),
        ("20310704/1441m T0900", "2032-12-25T09:00", "2032-12-25T09:01"),
    ] {
        check_next("UTC", text, "2031-07-04T12:00", start, end);
    }
}

/// 2022 is like 2033, and 2018 like 2035, in all but the years beside them.
#[test]
fn a_week_reaches_into_the_year_beside_its_own() {
    for (text, start, end) in [
        ("Y2032 W53 M1", "2033-01-01T00:00", "2033-01-03T00:00"),
        ("Y2036 W1 M12", "2035-12-31T00:00", "2036-01-01T00:00"),
    ] {
        check_next("UTC", text, "2010-01-01T00:00", start, end);
    }
}

#[test]
fn some_expressions_have_no_next_interval() {
    let now = utc("2031-07-04T12:00", "Europe/Berlin");
    for text in [
        "M*",
        "Y2030",
        "*:20310101",
        "D30 M2",
        "T12 H3",
        "D1 E1#2",
        "m1/2 20310101/14m",
        "E1 H1 20310101/14H",
        "s0/2 | s1/2",
        "20310101/2m | 20310101T0001/2m | 20310101/1009m | 20310101/1013m",
    ] {
        assert_eq!(parse(text).next(&now), None, "{text}");
    }
}

#[test]
fn coverage_stops_with_the_calendar() {
    let always = parse("M*");
    let [first, last] = [DateTime::<Utc>::MIN_UTC, DateTime::<Utc>::MAX_UTC];
    assert!(!always.covers(&first.with_timezone(&hours_east(-23))));
    assert!(!always.covers(&last.with_timezone(&hours_east(23))));
    let [first, last] = [first, last].map(|limit| limit.with_timezone(&zone("Etc/GMT+5")));
    let calendar = always.next(&first).unwrap();
    assert_eq!(calendar.start.to_string(), "0001-01-01 00:00:00 -05");
    assert_eq!(calendar.end.to_string(), "+10000-01-01 00:00:00 -05");
    assert_eq!(always.intersect(first..last.clone()).collect::<Vec<_>>(), [calendar]);
    assert_eq!(always.next(&last), None);
}

#[test]
fn a_window_clips_its_intervals() {
    let expression = parse("T09:12");
    for (start, end, expected) in [
        ("04T10:00", "05T11:00", &[("04T10:00", "04T12:00"), ("05T09:00", "05T11:00")][..]),
        ("04T12:00", "05T09:00", &[]),
        ("04T10:00", "04T10:00", &[]),
        ("04T11:00", "04T10:00", &[]),
        ("04T11:59:59.9999", "04T13:00", &[("04T11:59:59.9999", "04T12:00")]),
        ("04T08:00", "04T09:00:00.0001", &[("04T09:00", "04T09:00:00.0001")]),
    ] {
        let at = |time: &str| utc(&format!("2031-07-{time}"), "UTC");
        let mut intervals = expression.intersect(at(start)..at(end));
        let expected: Vec<_> = expected.iter().map(|(start, end)| at(start)..at(end)).collect();
        assert_eq!(intervals.by_ref().collect::<Vec<_>>(), expected, "{start} to {end}");
        assert_eq!(intervals.next(), None);
    }
}

#[test]
fn a_leap_second_belongs_to_its_day() {
    let leap = utc("2016-12-31T23:59:60.5", "UTC");
    assert!(parse("Y2016 T235959.999 s59").covers(&leap));
    assert_eq!(parse("Y2017").next(&leap).unwrap().start, utc("2017-01-01T00:00", "UTC"));
}
