//! Whole calendars. The expected values follow from RFC 5545 and a wall calendar.

use alloc::{format, string::String, string::ToString, vec::Vec};

use crate::rrule::testing::{parse, show, zone};
use crate::rrule::{Occurrences, Recurrence};
use crate::{DateTime, Utc};

const WEEKLY: &str =
    "UID:a\nDTSTART;TZID=Europe/Oslo:20270302T100000\nDURATION:PT1H\nRRULE:FREQ=WEEKLY;COUNT=5";

/// A calendar with these lines of its own and these events. It must come back from its text.
fn calendar(own: &str, events: &[&str]) -> Recurrence {
    let events: String =
        events.iter().map(|it| format!("BEGIN:VEVENT\n{it}\nEND:VEVENT\n")).collect();
    let calendar = parse(&format!("BEGIN:VCALENDAR\n{own}\n{events}END:VCALENDAR"));
    assert_eq!(parse(&calendar.to_string()), calendar, "{calendar}");
    calendar
}

fn starts(events: &[&str]) -> String {
    show(calendar("", events).instances(), "%dT%H")
}

fn spans(occurrences: Occurrences<'_>) -> String {
    let shown = occurrences.map(|occurrence| match occurrence {
        Ok(it) => format!("{}/{}", it.start().format("%dT%H"), it.end().format("%dT%H")),
        Err(error) => error.to_string(),
    });
    shown.collect::<Vec<_>>().join(" ")
}

fn at(text: &str) -> DateTime<Utc> {
    format!("{text}:00:00Z").parse().unwrap()
}

#[test]
fn changes_hold_in_any_order() {
    let change = |old: &str, new: &str| {
        format!("UID:a\nRECURRENCE-ID{old}0000Z\nDTSTART;TZID=Europe/Oslo:202703{new}0000")
    };
    let later = ";RANGE=THISANDFUTURE";
    let newer = format!("{WEEKLY}\nSEQUENCE:2\nEXDATE:20270309T090000Z");
    for (events, expected) in [
        (
            [WEEKLY, &change(":20270309T09", "25T14"), "UID:b\nDTSTART:20270302T090000Z"],
            "02T10 16T10 23T10 25T14 30T10",
        ),
        (
            [
                WEEKLY,
                &(change(":20270309T09", "10T14") + "\nSEQUENCE:1"),
                &change(":20270309T09", "11T14"),
            ],
            "02T10 10T14 16T10 23T10 30T10",
        ),
        (
            [
                WEEKLY,
                &change(&format!("{later}:20270309T09"), "10T14"),
                &change(":20270323T09", "23T08"),
            ],
            "02T10 10T14 17T14 23T08 31T14",
        ),
        (
            [
                WEEKLY,
                &change(&format!("{later}:20270309T09"), "08T10"),
                &(change(&format!("{later}:20270323T09"), "23T10") + "\nSTATUS:CANCELLED"),
            ],
            "02T10 08T10 15T10",
        ),
        (
            [
                WEEKLY,
                "UID:a\nRECURRENCE-ID;VALUE=DATE:20270309\nSTATUS:cancelled",
                "UID:c\nSTATUS:CANCELLED",
            ],
            "02T10 16T10 23T10 30T10",
        ),
        ([WEEKLY, &newer, &change(":20270309T09", "10T14")], "02T10 16T10 23T10 30T10"),
        ([WEEKLY, &newer, &change(":20270316T09", "17T14")], "02T10 17T14 23T10 30T10"),
        (
            [
                &change(":20270309T09", "10T14"),
                "UID:b\nDTSTART:20270301T090000Z",
                "UID:b\nDTSTART:20270302T090000Z",
            ],
            "01T09 02T09 10T14",
        ),
    ] {
        assert_eq!(starts(&events), expected, "{events:?}");
        let reversed = calendar("", &[events[2], events[1], events[0]]);
        assert!(reversed.instances().eq(calendar("", &events).instances()), "{events:?}");
    }
}

#[test]
fn instances_that_are_moved_into_a_gap_stay_in_order() {
    let series =
        "DTSTART;TZID=Europe/Oslo:20270327T014000\nRRULE:FREQ=MINUTELY;INTERVAL=40;COUNT=4";
    let change = "RECURRENCE-ID;RANGE=THISANDFUTURE:20270327T014000\nDTSTART;TZID=Europe/Oslo:20270328T014000";
    assert_eq!(show(calendar("", &[series, change]).instances(), "%R"), "01:40 03:00 03:20 03:40");
}

#[test]
fn an_instance_that_is_moved_onto_the_change_itself_is_given_once() {
    // Both are at 02:30, which Oslo's clocks show twice.
    let series = "UID:a\nDTSTART;TZID=Europe/Oslo:20271031T023000\nRDATE:20271031T013000Z";
    let change = "UID:a\nRECURRENCE-ID;RANGE=THISANDFUTURE:20271031T003000Z\n\
        DTSTART;TZID=Europe/Oslo:20271030T023000\nDURATION:PT1H";
    assert_eq!(spans(calendar("", &[series, change]).occurrences()), "30T02/30T03");
}

#[test]
fn the_start_of_an_event_is_its_first_instance() {
    for (rule, expected) in [
        ("RRULE:FREQ=WEEKLY;BYDAY=TU;COUNT=3", "04T19 09T19 16T19"),
        ("RRULE:FREQ=WEEKLY;BYDAY=TU;COUNT=1\nRRULE:FREQ=WEEKLY;COUNT=1", "04T19 09T19"),
        ("RRULE:FREQ=WEEKLY;BYDAY=TU;UNTIL=20270310;COUNT=-1", "04T19 09T19"),
        ("RRULE:FREQ=WEEKLY;BYDAY=TU;COUNT=2\nEXDATE:20270304T190000Z", "09T19"),
        ("RRULE:FREQ=WEEKLY;UNTIL=20270303", ""),
        ("RRULE:", "04T19"),
        ("DESCRIPTION:a line\nthat broke\nEnd: 5 pm\nORGANIZER=\"a\"\nSEQUENCE;x:y", "04T19"),
    ] {
        assert_eq!(starts(&[&format!("DTSTART:20270304T190000Z\n{rule}")]), expected, "{rule}");
    }
}

#[test]
fn a_time_in_utc_names_the_writers_day() {
    for (home, until, last) in [
        ("Europe/Oslo", "20270211T230000Z", "12"),
        ("Europe/Oslo", "20270211T225959Z", "11"),
        ("Europe/Oslo", "20270211T180000Z", "11"),
        ("Pacific/Auckland", "20270211T110000Z", "12"),
        ("America/New_York", "20270212T045959Z", "11"),
        ("America/New_York", "20270212T000000Z", "12"),
        ("", "20270211T150000Z", "12"),
        ("", "20270212T075959Z", "11"),
        ("", "20270211T120000Z", "11"),
    ] {
        let event = format!("DTSTART;VALUE=DATE:20270210T000000\nRRULE:FREQ=DAILY;UNTIL={until}");
        let days = calendar(&format!("X-WR-TIMEZONE:{home}"), &[&event])
            .with_floating_zone(zone("America/Denver").unwrap());
        assert_eq!(show(days.instances().last().into_iter(), "%d"), last, "{home} {until}");
    }
    let series = "DTSTART;VALUE=DATE:20270210\nRRULE:FREQ=DAILY;COUNT=3\nEXDATE:20270209T230000Z";
    let change = "RECURRENCE-ID:20270210T230000Z\nDTSTART;VALUE=DATE:20270220T090000";
    assert_eq!(starts(&[series, change]), "12T00 20T09");
}

#[test]
fn a_zone_that_no_event_uses_still_shows_whose_midnight_ends_a_series() {
    let tokyo = "BEGIN:VTIMEZONE\nTZID:Asia/Tokyo\nEND:VTIMEZONE";
    let series = "DTSTART;VALUE=DATE:20270210\nRRULE:FREQ=DAILY;UNTIL=20270211T150000Z";
    assert_eq!(show(calendar(tokyo, &[series]).instances(), "%d"), "10 11 12");
}

#[test]
fn the_calendars_zone_places_times_but_not_dates() {
    let events = [
        "DTSTART:20270327T090000",
        "DTSTART:20270327T100000Z\nRRULE:FREQ=DAILY;COUNT=2",
        "DTSTART;VALUE=DATE:20270329",
        "DTSTART:20271031T013000Z\nRRULE:FREQ=DAILY;COUNT=1",
    ];
    let calendar = calendar("X-WR-TIMEZONE;VALUE=TEXT:Europe/Oslo", &events);
    assert_eq!(
        show(calendar.instances(), "%dT%H%:::z"),
        "27T09+01 27T11+01 28T11+02 29T00+00 31T01+00"
    );
}

#[test]
fn ends_are_exact_or_on_the_calendar_as_they_are_written() {
    let noon = "DTSTART;TZID=Europe/Oslo:20270326T120000\nRRULE:FREQ=DAILY;COUNT=2";
    for (lines, expected) in [
        (format!("{noon}\nDTEND:20270327T120000"), "26T12/27T12 27T12/28T13"),
        (format!("{noon}\nDURATION:P1D"), "26T12/27T12 27T12/28T12"),
        (format!("{noon}\nDURATION:+P1WT3600S"), "26T12/02T13 27T12/03T13"),
        (
            format!("{noon}\nRDATE:20270401T100000/PT2H,20270402T100000/20270402T130000"),
            "26T12/26T12 27T12/27T12 01T10/01T12 02T10/02T13",
        ),
        ("DTSTART:20270326\nDTEND:20270328".into(), "26T00/28T00"),
        ("DTSTART:20270326\nDTEND:20270328T000000Z".into(), "26T00/28T00"),
        ("DTSTART:20270326\nDTEND:20270326".into(), "26T00/27T00"),
        ("DTSTART;TZID=America/Santiago:20220911".into(), "11T01/12T00"),
        ("DTSTART:20270326T120000Z\nDTEND:20270326T100000Z".into(), "26T10/26T12"),
        (
            "DTSTART:20270326\nDURATION:1 hour".into(),
            "line 5, column 10: expected a duration such as PT1H30M",
        ),
        (
            format!("{noon}\nDTEND:20270326T090000Z").replace("=2", "=1"),
            "line 6, column 7: the end is before the start",
        ),
    ] {
        assert_eq!(spans(calendar("", &[&lines]).occurrences()), expected, "{lines}");
    }
}

#[test]
fn a_window_has_what_runs_into_it() {
    let holiday = "UID:b\nDTSTART:20270301\nDTEND:20270310\nTRANSP:TRANSPARENT";
    let chore = "BEGIN:VTODO\nDUE:20270309T093000Z\nEND:VTOOD\nBEGIN:VJOURNAL\nEND:VJOURNAL";
    let calendar = calendar(chore, &[WEEKLY, holiday, holiday]);
    let window = |start, end| calendar.overlapping(&at(start), &at(end));
    assert_eq!(
        spans(window("2027-03-02T10", "2027-03-16T09")),
        "01T00/10T00 09T10/09T11 09T09/09T09"
    );
    let kinds = window("2027-03-09T00", "2027-03-10T00")
        .flatten()
        .map(|it| (it.uid().map(String::from), it.is_all_day(), it.is_busy()));
    let uid = |uid: &str| Some(uid.to_string());
    assert!(kinds.eq([(uid("b"), true, false), (uid("a"), false, true), (None, false, false)]));
    let busy = window("2027-03-09T00", "2027-03-10T00").busy().unwrap();
    assert_eq!(busy, [calendar.occurrences().nth(2).unwrap().unwrap().span()]);
}

#[test]
fn an_empty_calendar_has_no_instances() {
    let empty = calendar("VERSION:2.0", &[]);
    assert_eq!((empty.instances().next(), empty.zone().name()), (None, "UTC"));
}
