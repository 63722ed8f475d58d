//! Tests of POSIX rules. The expected instants follow from the definitions in POSIX and RFC 9636.

use std::string::{String, ToString};
use std::vec::Vec;

use crate::zone::tests::{describe, naive, offsets_at, utc};
use crate::zone::{Zone, ZoneErrorKind};
use crate::{DateTime, TimeZone, Utc};

fn next_two(rule: &str, after: &str) -> String {
    let transitions = Zone::from_posix(rule).unwrap().transitions_after(utc(after));
    transitions.take(2).map(describe).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_form_of_day_and_time_names_its_instant() {
    for (rule, expected) in [
        ("EST5EDT,M3.2.0,M11.1.0", "2024-03-10 07:00:00 EST>EDT, 2024-11-03 06:00:00 EDT>EST"),
        ("AAA0BBB,M2.5.4,M4.5.4", "2024-02-29 02:00:00 AAA>BBB, 2024-04-25 01:00:00 BBB>AAA"),
        ("AAA0BBB,J59,J60", "2024-02-28 02:00:00 AAA>BBB, 2024-03-01 01:00:00 BBB>AAA"),
        ("AAA0BBB,59,365/0", "2024-02-29 02:00:00 AAA>BBB, 2024-12-30 23:00:00 BBB>AAA"),
        ("AAA0BBB,J10/-167,J10/167", "2024-01-03 01:00:00 AAA>BBB, 2024-01-16 22:00:00 BBB>AAA"),
        ("AAA0BBB,9/-0:30,19/+1:2:3", "2024-01-09 23:30:00 AAA>BBB, 2024-01-20 00:02:03 BBB>AAA"),
        ("IST-1GMT0,M10.5.0,M3.5.0/1", "2024-03-31 01:00:00 GMT>IST, 2024-10-27 01:00:00 IST>GMT"),
        ("<-02>2<-01>,J60/-1,J305/0", "2024-03-01 01:00:00 -02>-01, 2024-11-01 01:00:00 -01>-02"),
    ] {
        assert_eq!(next_two(rule, "2024-01-01 00:00:00"), expected, "{rule}");
    }
}

#[test]
fn a_change_can_fall_in_a_neighbouring_year() {
    assert_eq!(
        next_two("AAA-10BBB,J1/0,J365/-24", "1969-12-01 00:00:00"),
        "1969-12-29 13:00:00 BBB>AAA, 1969-12-31 14:00:00 AAA>BBB"
    );
    assert_eq!(
        next_two("AAA0BBB,J365/100,J365/167", "2370-01-01 00:00:00"),
        "2370-01-04 04:00:00 AAA>BBB, 2370-01-06 22:00:00 BBB>AAA"
    );
}

#[test]
fn a_season_that_fills_the_year_never_ends() {
    for (rule, abbreviation) in [
        ("EST5EDT,0/0,J365/25", "EDT"),
        ("XXX3EDT4,0/0,J365/23", "EDT"),
        ("EST5EDT,0/0,J365/100", "EDT"),
        ("EDT4XXX,J60/2,J60/3", "EDT"),
    ] {
        let zone = Zone::from_posix(rule).unwrap();
        assert_eq!(zone.next_transition(DateTime::<Utc>::MIN_UTC), None, "{rule}");
        assert_eq!(zone.previous_transition(DateTime::<Utc>::MAX_UTC), None, "{rule}");
        let offset = zone.offset_from_utc_datetime(&naive("2024-01-01 00:30:00"));
        assert_eq!(offset.abbreviation(), abbreviation, "{rule}");
        assert_eq!(offsets_at(&zone, "2024-01-01 00:30:00"), "-04:00", "{rule}");
    }
}

#[test]
fn a_malformed_rule_is_refused_at_its_fault() {
    for (rule, position) in [
        ("", 0),
        ("ES5", 0),
        ("<E>5", 0),
        ("<EST5", 5),
        ("EST", 3),
        ("EST24", 3),
        ("EST+-5", 4),
        ("EST5:60", 5),
        ("EST5:0:60", 7),
        ("EST99999999999999999999", 3),
        ("EST5é", 4),
        ("EST5EDT", 7),
        ("EST-23EDT,1,2", 9),
        ("EST5EDT,1", 9),
        ("EST5EDT,J0,J9", 9),
        ("EST5EDT,366,9", 8),
        ("EST5EDT,M3.6.0,9", 11),
        ("EST5EDT,M3.1.7,9", 13),
        ("EST5EDT,1/168,9", 10),
        ("EST5EDT,1,9 ", 11),
    ] {
        let error = Zone::from_posix(rule).unwrap_err();
        assert_eq!(error.kind(), ZoneErrorKind::InvalidRule, "{rule}");
        assert_eq!(error.position(), Some(position), "{rule}");
        assert!(error.to_string().contains(": invalid rule at byte"), "{error}");
    }
}
