//! The built-in libraries that are not shaped like chrono.

use timeproof_engine::report::{Example, Finding, FindingStatus, Report};
use timeproof_kit::outcome::Kind;

use crate::support::Folder;

fn leaving_chrono_for(library: &str) -> Report {
    let report = Folder::new().check(&format!("{library} --against chrono --cases 2000"), 1);
    assert_eq!(
        report.findings.iter().map(|finding| finding.count).sum::<u64>(),
        report.operations.iter().map(|operation| operation.mismatches).sum::<u64>()
    );
    let ranges = report.findings.iter().filter(|finding| finding.tags == ["outside-range"]);
    let examples: Vec<_> = ranges.map(|finding| row(&finding.example)).collect();
    assert_eq!(examples, ["date.max: 9999-12-31, not +262142-12-31"]);
    report
}

/// `OP ARGUMENTS: SUBJECT'S ANSWER, not CHRONO'S`.
fn row(example: &Example) -> String {
    let texts = example.args.values().filter_map(|value| value.as_str());
    let args: String = texts.flat_map(|text| [" ", text]).collect();
    let [ours, theirs] = [&example.subject, &example.reference]
        .map(|outcome| if outcome.kind == Kind::Ok { &outcome.text } else { outcome.kind.name() });
    format!("{}{args}: {ours}, not {theirs}", example.op)
}

#[track_caller]
fn showing<'a>(report: &'a Report, wanted: &str) -> &'a Finding {
    let shows = |finding: &&Finding| finding.causes.iter().any(|it| row(&it.example) == wanted);
    report.findings.iter().find(shows).expect(wanted)
}

/// Each row must lead a finding of its own, in which no cause is a refusal.
#[track_caller]
fn assert_silent(report: &Report, rows: &[&str]) {
    for &wanted in rows {
        let finding = showing(report, wanted);
        assert_eq!(row(&finding.example), wanted);
        for Example { subject, reference, .. } in finding.causes.iter().map(|it| &it.example) {
            assert_eq!((subject.kind, reference.kind), (Kind::Ok, Kind::Ok), "{wanted}");
        }
    }
}

#[test]
fn leaving_chrono_for_jiff_lists_what_changes() {
    let report = leaving_chrono_for("jiff");
    assert_silent(
        &report,
        &[
            "time.parse_from_str %H:%M:%S.%f 04:05:12.3: 04:05:12.300, not 04:05:12.000000003",
            "time.format %.f 04:05:06.400: .4, not .400",
            "date.parse_from_str %y-%m-%d 69-02-03: 1969-02-03, not 2069-02-03",
            "time.parse_from_str %T 23:59:60: 23:59:59, not 23:59:60",
            "datetime.timestamp 1969-12-31T23:59:59.999999999: 0, not -1",
        ],
    );
    for (format, text, value) in [
        ("%Y-%m-%d %H:%M:%S %z", "2001-02-03 04:05:06 +01:00", "04:05:06"),
        ("%Y-%m-%d %H:%M:%S %z %Z", "2001-02-03 04:05:06 +0100 CET", "04:05:06"),
        ("%c %z", "Sat Feb  3 04:05:06 2001 +0100", "04:05:06"),
        ("%+", "2001-02-03T04:05:06.400+01:00", "04:05:06.400"),
    ] {
        let call = format!("parse.parse_from_str {format} {text}");
        showing(&report, &format!("{call}: rejected, not 2001-02-03T{value}+01:00"));
    }
    let unheld = report.findings.iter().filter(|finding| {
        finding.causes.iter().any(|cause| cause.example.subject.text == "InputOutOfRange")
    });
    assert_eq!(unheld.map(|finding| &finding.tags[..]).collect::<Vec<_>>(), [["leap-second"]]);
}

#[test]
fn leaving_chrono_for_time_lists_what_changes() {
    let report = leaving_chrono_for("time");
    assert_silent(&report, &["date.format %w 2001-02-03: 7, not 6"]);
    showing(&report, "date.parse_from_str %y-%m-%d 01-02-03: rejected, not 2001-02-03");
}

#[test]
fn the_ledger_pins_chrono_tzs_stop_in_2100() {
    let folder = Folder::new();
    for (zone, instant, kept, right) in [
        ("America/New_York", "2100-03-14T06:59:59Z", "-05:00", "-05:00"),
        ("America/New_York", "2100-03-14T07:00:00Z", "-05:00", "-04:00"),
        ("Australia/Sydney", "2100-04-03T15:59:59Z", "+11:00", "+11:00"),
        ("Australia/Sydney", "2100-04-03T16:00:00Z", "+11:00", "+10:00"),
    ] {
        let ask = |subject| {
            let call = format!("zone.offset_at zone={zone} instant={instant} --subject {subject}");
            folder.run(&format!("eval {call}")).ends_with(0).stdout.trim().to_owned()
        };
        assert_eq!(["chrono-tz", "core", "jiff"].map(ask), [kept, right, right]);
    }
    for reference in ["core", "jiff"] {
        // The zone data differ too, so the run as a whole may fail.
        folder.run(&format!("check chrono-tz --against {reference} --op 'zone.*' --cases 2000"));
        let report = folder.report();
        let is_the_stop = |finding: &&Finding| finding.tags == ["changes-after-2099"];
        let pinned = report.findings.iter().filter(is_the_stop).map(|finding| finding.status);
        assert_eq!(pinned.collect::<Vec<_>>(), [FindingStatus::Known; 2]);
        assert_eq!(report.subject.tzdb.as_deref(), Some("2025b"));
    }
}

#[test]
fn jiff_has_its_zone_database() {
    let text = "text=2001-02-03T04:05:06+01:00[Europe/Paris]";
    for op in ["parse.parse_from_rfc3339", "parse.from_str", "parse.utc_from_str"] {
        let run = Folder::new().run(&format!("eval {op} {text} --subject jiff"));
        assert!(run.ends_with(0).stdout.starts_with("2001-02-03T0"), "{op}: {}", run.stdout);
    }
}
