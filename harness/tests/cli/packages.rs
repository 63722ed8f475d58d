//! Releases of other date libraries. The release command runs all of them; these are a sample.

use timeproof_engine::report::{Report, Status};

use crate::support::{Folder, TIMEPROOF, args_of, new_findings};

fn leads(report: &Report, op: &str, words: &str) -> bool {
    new_findings(report).iter().any(|it| it.example.op == op && args_of(it).contains(words))
}

#[test]
fn a_bad_release_is_refused_before_anything_runs() {
    for (release, cause) in [
        ("luxon", "not PACKAGE@VERSION"),
        ("luxon@latest", "not PACKAGE@VERSION"),
        ("luxon@3.7.2,--global@1.0.0", "not PACKAGE@VERSION"),
        ("left-pad@1.3.0", "no adapter serves that package"),
    ] {
        Folder::new().run(&format!("check npm:{release}")).ends_with(2).says(cause);
    }
}

#[test]
fn two_releases_are_asked_in_their_own_grammar_and_a_user_of_chrono_in_chronos() {
    let folder = Folder::new();
    let ops = "--op parse.from_str --op serde.*_deserialize --cases 500 --no-opinions";
    for library in ["jiff", "time"] {
        let release = format!("\"exec:'{TIMEPROOF}' serve {library}\"");
        folder.check(&format!("{release} --against {library} {ops}"), 0);
    }
    let case = "parse.from_str text=2001-02-03T04:05:06+01:00";
    folder.run(&format!("eval {case} --subject jiff")).says("rejected");
}

#[test]
#[ignore = "needs Python, Node and their registries"]
fn a_pinned_release_differs_only_as_its_ledger_says() {
    for subject in ["npm:luxon@3.7.2", "python:pendulum==3.3.0"] {
        let report = Folder::new().check(&format!("{subject} --cases 300 --jobs 1"), 0);
        let compared = report.operations.iter().filter(|op| op.status == Status::Compared);
        assert!(compared.filter(|it| it.op.starts_with("zoned.")).count() >= 10, "{subject}");
    }
}

#[test]
#[ignore = "needs Node and npm's registry"]
fn an_old_package_shows_its_reported_bug() {
    let run = "npm:temporal-polyfill@0.2.0 --op date.iso_week --cases 2000 --no-corpus";
    assert!(leads(&Folder::new().check(run, 1), "date.iso_week", "-01-0"));
}

#[test]
#[ignore = "builds crates"]
fn old_releases_of_jiff_and_time_answer_under_their_old_names() {
    let folder = Folder::new();
    let report =
        folder.check("crate:jiff@0.2.5 --op zoned.round_to_day --op iso.d* --cases 2000", 1);
    // As jiff's issue 305 has it, a time on the day of a change rounds to 01:00.
    let mut examples = new_findings(&report).into_iter().map(|it| &it.example);
    assert!(examples.any(|it| {
        it.op == "zoned.round_to_day"
            && it.subject.text.contains("T01:00:00")
            && it.reference.text.contains("T00:00:00")
    }));
    let case = "zoned.round_to_day zone=America/New_York instant=2025-03-09T16:15:00Z";
    let reported = folder.run(&format!("eval {case} --subject crate:jiff@0.2.5"));
    reported.ends_with(0).says("2025-03-10T01:00:00-04:00");
    let date = report.operations.iter().find(|it| it.op == "iso.date").unwrap();
    assert!(date.reason.as_ref().unwrap().contains("ISOWeekDate"));

    let case = "parse.parse_from_rfc3339 text=2021-05-05T10:00:00-00:30";
    folder.run(&format!("eval {case} --subject crate:time@0.3.9")).ends_with(0).says("+00:30");
    let case = "zone.offset_at zone=Europe/Berlin instant=2021-07-01T00:00:00Z";
    folder.run(&format!("eval {case} --subject crate:chrono-tz@0.8.0")).ends_with(0).says("+02:00");
}
