//! Suite `rrule`, from the command line.

use timeproof_engine::report::FindingStatus;

use crate::support::Folder;

const DATEUTIL: &str = "python:python-dateutil==4.0.0";

#[test]
fn the_core_agrees_with_the_model_which_seldom_declines() {
    let report = Folder::new().check("--op rrule.* --op law.rrule_* --cases 1000 --timeout 20s", 0);
    assert_eq!(report.comparisons + report.unsupported, 7000);
    assert!(report.unsupported < 30, "{}", report.unsupported);
}

#[test]
fn the_settings_may_be_left_out() {
    let eval = "eval rrule.expand limit=2 'text=DTSTART:20210327T023000\nRRULE:FREQ=DAILY'";
    for (settings, second) in [
        ("", "2021-03-28T02:30:00+00:00"),
        ("floating=Europe/Berlin", "2021-03-28T03:30:00+02:00"),
        ("floating=Europe/Berlin gap=skip", "2021-03-29T02:30:00+02:00"),
    ] {
        Folder::new().run(&format!("{eval} {settings}")).ends_with(0).says(second);
    }
}

#[test]
fn a_long_expansion_is_whole_and_a_longer_one_is_refused() {
    let eval = "eval rrule.expand 'text=DTSTART:20000101T000000Z\nRRULE:FREQ=DAILY'";
    let folder = Folder::new();
    folder.run(&format!("{eval} limit=36526")).ends_with(0).says("2100-01-01T00:00:00+00:00");
    folder.run(&format!("{eval} limit=1000001")).ends_with(2).says("from 0 to 1000000");
}

#[test]
#[ignore = "installs python-dateutil"]
fn draws_find_the_faults_of_dateutil_and_nothing_else() {
    let args = format!("--against {DATEUTIL} --op rrule.expand --cases 3000 --timeout 20s");
    let report = Folder::new().check(&args, 0);
    assert!(report.comparisons > 1500, "{}", report.comparisons);
    for fault in ["counts BYSETPOS from DTSTART", "in week 53", "not the union"] {
        let mut known =
            report.findings.iter().filter(|finding| finding.status == FindingStatus::Known);
        let found = known.any(|finding| finding.reason.as_ref().unwrap().contains(fault));
        assert!(found, "{fault}");
    }
}

#[test]
#[ignore = "installs python-dateutil"]
fn dateutil_declines_a_search_that_would_not_end() {
    let text = "DTSTART:20240101T000000Z\nRRULE:FREQ=SECONDLY;BYSETPOS=2";
    let eval = format!("eval rrule.expand limit=1 'text={text}' --subject {DATEUTIL}");
    Folder::new().run(&eval).says("still searching");
}

#[test]
fn triage_does_not_ask_for_ever_longer_lists() {
    let canary =
        "canary:weeks-always-start-on-monday --op rrule.expand --profile quick --no-corpus";
    let report = Folder::new().check(&format!("{canary} --no-opinions"), 1);
    assert!(report.complete, "{:?}", report.why);
}

#[test]
fn an_occurrence_ends_no_later_than_the_last_second_that_a_date_holds() {
    let text =
        "text=BEGIN:VEVENT\nDTSTART:20020101T120000Z\nDURATION:P1D\nRRULE:FREQ=DAILY\nEND:VEVENT";
    let window = "start=+262142-12-31T12:00:00Z end=+262142-12-31T13:00:00Z limit=1";
    for subject in ["core", "model"] {
        let command = format!("eval rrule.occurrences '{text}' {window} --subject {subject}");
        Folder::new().run(&command).ends_with(0).says("+262142-12-31T23:59:59+00:00 busy");
    }
}
