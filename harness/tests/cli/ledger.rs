//! `accept`, `--known`, and entries that go stale.

use timeproof_engine::report::FindingStatus;

use crate::slips::{SIDES, python};
use crate::support::{Folder, faulty, new_findings, planted};

const ENTRY: &str = r#"
[[known]]
subject = { name = "faulty", version = "1.*" }
reference = { name = "chrono", version = "0.4.46" }
ops = ["*.ordinal"]
outcomes = ["ok/ok"]
tags = ["leap-day"]
verdict = "subject-wrong"
reason = "A known bug."
witness.op = "date.ordinal"
witness.args = { date = "2024-02-29" }
witness.subject = { ok = "601" }
witness.reference = { ok = "60" }
"#;

fn args(mode: &str) -> String {
    format!("{} --against chrono --cases 3000 --known known.toml", faulty(mode))
}

#[test]
fn accept_covers_its_finding_and_keeps_what_the_file_held() {
    for mode in ["leap-day", "threshold", "range", "lie", "crash"] {
        let folder = Folder::new();
        let held = "\u{feff}# Ours.\r\nformat = 1 # as released";
        folder.write("known.toml", held);
        for finding in folder.check(&args(mode), 1).findings {
            let accept = finding.accept.unwrap().replace("\"...\"", "'It says \"so\".'");
            folder.run(&accept).ends_with(0);
            folder.run(&accept).ends_with(0).says("added 0");
        }
        assert!(folder.read("known.toml").starts_with(held));
        let report = folder.check(&args(mode), 0);
        assert!(
            report
                .findings
                .iter()
                .any(|finding| finding.reason.as_deref() == Some("It says \"so\"."))
        );
    }
}

#[test]
fn an_accepted_finding_does_not_excuse_another_fault_in_its_operation() {
    let folder = Folder::new();
    folder.write("known.toml", ENTRY.replace("2024", "2000"));
    let report = folder.check(&args("wide-and-narrow"), 1);
    assert_eq!(new_findings(&report)[0].example.args["date"], "2021-01-01");
}

/// The second slip lies inside the first one's scope, and has its amount.
const ONE_INSIDE_ANOTHER: &str = "
def fee(day: date) -> int:
    return day.day«¦ + (day.toordinal() % 13 == 0 or (day.month, day.day) == (2, 29))»
";

#[test]
#[ignore = "needs Python"]
fn accepting_a_finding_leaves_one_inside_its_scope_new() {
    let (folder, run) = (python(ONE_INSIDE_ANOTHER), format!("{SIDES} --cases 8000"));
    let [wide, narrow] = &folder.check(&run, 1).findings[..] else { panic!() };
    assert!(narrow.title.starts_with("On 29 February"), "{}", narrow.title);
    let accept = |what: &str, ledger: &str| {
        let flags = "--whole-operation --verdict by-design --reason meant";
        folder.run(&format!("accept {what} {flags} --known {ledger}")).ends_with(0);
    };
    accept(&wide.id, "by-id.toml");
    accept(&format!("{} {}", wide.id, narrow.id), "both.toml");
    let case = r#"'{"op":"new.fee","args":{"day":"1970-04-12"}}'"#;
    accept(&format!("{case} --subject {SIDES}"), "by-case.toml");
    for ledger in ["by-case.toml", "by-id.toml"] {
        let report = folder.check(&format!("{run} --seed 7 --known {ledger}"), 1);
        assert_eq!(Vec::from_iter(new_findings(&report).iter().map(|it| &it.id)), [&narrow.id]);
    }
    accept(&narrow.id, "by-id.toml");
    folder.check(&format!("{run} --known by-id.toml"), 0);
    assert!(!folder.read("both.toml").contains("except"));
}

#[test]
fn what_an_entry_excepts_is_new() {
    let folder = Folder::new();
    let check = |item: &str| {
        let except =
            format!(r#"except = [{{ ops = ["date.ordinal"], outcomes = ["ok/ok"], {item} }}]"#);
        folder.write("known.toml", format!("{ENTRY}{except}"));
        folder.run(&format!("check {}", args("leap-day")))
    };
    check(r#"tags = ["before-1970"], differs = ["number: +7"]"#).ends_with(0);
    check(r#"tags = ["before-1970"]"#).ends_with(1).says("Before 1970");
    check(r#"tags = ["leap-year"]"#).ends_with(2).says("leaves out the entry's own witness");
    check(r#"tags = ["leap-yaer"]"#).ends_with(2).says("known.toml:2").says("item 1 of `except`");
    check(r#"tag = ["before-1970"]"#).ends_with(2).says("unknown field `tag`");
}

#[test]
fn accept_can_add_the_case_to_a_corpus() {
    let folder = Folder::new();
    let id = folder
        .check(&format!("{} --against chrono --cases 3000", faulty("leap-day")), 1)
        .findings[0]
        .id
        .clone();
    folder
        .run(&format!("accept {id} --verdict subject-wrong --reason why --corpus own.jsonl"))
        .ends_with(0);
    folder.run("replay own.jsonl").ends_with(0);
    let on_faulty = format!("replay own.jsonl --subject {}", faulty("leap-day"));
    folder.run(&on_faulty).ends_with(1);
    folder.run(&format!("{on_faulty} --known known.toml")).ends_with(0).says("known");
}

#[test]
fn a_whole_operation_is_accepted_only_on_request() {
    let folder = Folder::new();
    let id = folder.check(&format!("{} --op date.ordinal --cases 100", faulty("lie")), 1).findings
        [0]
    .id
    .clone();
    folder
        .run(&format!("accept {id} --verdict by-design --reason why"))
        .ends_with(2)
        .says("--whole-operation");
    assert!(!folder.path("known.toml").exists());
}

#[test]
fn an_entry_goes_stale_when_its_witness_changes() {
    let folder = Folder::new();
    folder.write("known.toml", ENTRY);
    folder.check(&args("leap-day"), 0);
    let report = folder.check(&args("honest"), 1);
    assert_eq!(
        (report.findings[0].status, report.findings[0].ledger.as_deref()),
        (FindingStatus::Stale, Some("known.toml:2"))
    );
    folder.run(&report.findings[0].replay).ends_with(1).says("stale");
    // A run that does not cover the entry does not replay it.
    folder.check(&format!("{} --op date.iso_week", args("honest")), 0);
}

#[test]
fn an_entry_for_another_version_does_not_apply() {
    let folder = Folder::new();
    folder.write("known.toml", ENTRY.replace("1.*", "2.*"));
    folder.check(&args("leap-day"), 1);
}

#[test]
fn saying_that_the_reference_is_wrong_does_not_excuse_a_wrong_subject() {
    let folder = Folder::new();
    folder.write("known.toml", ENTRY.replace("subject-wrong", "reference-wrong"));
    let report = folder.check(&args("leap-day"), 1);
    assert_eq!(new_findings(&report)[0].ops, ["date.ordinal"]);
    assert_eq!(new_findings(&report)[0].tags, ["contradicts-the-model"]);
    assert!(
        report.notes[0].contains("the model cannot check")
            && report.notes[0].ends_with("datetime.ordinal")
    );
}

#[test]
fn a_bad_entry_is_placed_and_explained() {
    let table = [
        ("leap-day", "leapday", "known.toml:2: unknown tag `leapday`; the nearest is `leap-day`"),
        ("tags = [\"leap-day\"]", "", "needs `tags` or `ranges`"),
        ("tags", "tag", "unknown field `tag`"),
        ("ok/ok", "ok", "not a pair"),
        ("2024-02-29", "2024-02-28", "does not cover its own witness"),
        ("601", "60", "the witness's outcomes agree"),
        ("subject-wrong", "wrong", "known.toml:8"),
        ("[[known]]", "format = 3\n[[known]]", "has format 3"),
        ("[[known]]", "[[knwon]]", "unknown field `knwon`"),
    ];
    for (from, to, words) in table {
        let folder = Folder::new();
        folder.write("known.toml", ENTRY.replace(from, to));
        folder.run("check --known known.toml").ends_with(2).says(words);
    }
}

#[test]
fn an_accepted_band_has_its_exact_ends_and_holds_for_other_seeds() {
    let folder = Folder::new();
    folder.write("known.toml", "");
    folder.run(folder.check(&args("band"), 1).findings[0].accept.as_ref().unwrap()).ends_with(0);
    assert!(folder.read("known.toml").contains(r#"["date >= 1500-01-01", "date <= 1599-12-31"]"#));
    folder.check(&format!("{} --seed 5", args("band")), 0);
}

#[test]
fn an_accepted_range_does_not_excuse_a_narrower_one() {
    let folder = Folder::new();
    let args = |mode| format!("{} --op date.from_ymd_opt --op date.ordinal", args(mode));
    folder.write("known.toml", "");
    folder.run(folder.check(&args("range"), 1).findings[0].accept.as_ref().unwrap()).ends_with(0);
    folder.check(&args("range"), 0);
    assert_eq!(new_findings(&folder.check(&args("less-range"), 1))[0].tags, ["outside-range"]);
}

const ACCEPT: &str = "--verdict by-design --reason Meant";

/// A folder in which the findings of `faults` are accepted, and the flags of that run.
fn accepted(faults: &str) -> (Folder, &'static str) {
    let (folder, flags) =
        (Folder::new(), "--op 'date.{ordinal,day}' --cases 20000 --known known.toml");
    folder.write("known.toml", "");
    folder.check(&format!("{} {flags}", planted(faults)), 1);
    folder.run(&format!("accept --all {ACCEPT}")).ends_with(0);
    (folder, flags)
}

#[test]
fn after_accepting_all_the_run_is_green_and_so_are_other_seeds() {
    let faults = "date.ordinal/year=2021../+1 date.ordinal/day=31/panic date.day/always/+2";
    let (folder, flags) = accepted(faults);
    assert!(folder.read("known.toml").starts_with("format = 2\n"));
    for seed in ["", "--seed 1", "--seed 2"] {
        let report = folder.check(&format!("{} {flags} {seed}", planted(faults)), 0);
        assert!(
            report
                .findings
                .iter()
                .any(|it| it.title.starts_with("When the day of the month of date is 31"))
        );
    }
    folder.run(&format!("accept --all {ACCEPT}")).ends_with(0).says("added 0");
}

#[test]
fn another_wrong_answer_inside_an_entry_is_new_or_makes_it_stale() {
    let wide = "date.ordinal/year=2021../+1";
    let (folder, flags) = accepted(wide);
    let statuses = |faults: &str| {
        let report = folder.check(&format!("{} {flags}", planted(faults)), 1);
        Vec::from_iter(report.failing().map(|finding| finding.status))
    };
    // No pin lies in this month, so only the amount tells.
    assert_eq!(
        statuses(&format!("{wide} date.ordinal/year=2077&month=5/+1")),
        [FindingStatus::New]
    );
    // The witness still holds, and no case differs in a new way, so only the pins tell.
    assert_eq!(statuses("date.ordinal/year=2021/+1"), [FindingStatus::Stale]);
    folder.run(&format!("accept --all {ACCEPT}")).ends_with(2).says("known.toml:3");
}

#[test]
fn an_accepted_amount_excuses_no_other_though_it_is_odd_or_follows_the_zone() {
    for (op, first, second) in [
        ("date.day0", "date.day0/century=37/+14", "year=2077&month=5/+45"),
        ("date.iso_week", "date.iso_week/always/+14", "year=2077&month=5/+45"),
        ("zoned.add_days", "canary:day-of-24-hours", "remainder=61&hour=0..11/second-later"),
        ("offset.timestamp", "offset.timestamp/century=37/+59", "year=2077/+61"),
    ] {
        let folder = Folder::new();
        let flags =
            format!("--op {op} --against core --no-corpus --cases 20000 --known known.toml");
        folder.write("known.toml", "");
        folder.check(&format!("{} {flags}", planted(first)), 1);
        folder.run(&format!("accept --all {ACCEPT}")).ends_with(0);
        folder.check(&format!("{} {flags}", planted(first)), 0);
        let report =
            folder.check(&format!("{} {flags}", planted(&format!("{first} {op}/{second}"))), 1);
        assert!(!new_findings(&report).is_empty(), "{first}");
    }
}

#[test]
fn a_way_of_differing_that_shows_only_past_the_end_of_another_rule_is_accepted_too() {
    let (folder, sides) = (Folder::new(), "--against chrono --known known.toml");
    folder.write("known.toml", "");
    folder.check(&format!("jiff {sides} --op datetime.padded --no-opinions"), 1);
    folder.run(&format!("accept --all {ACCEPT}")).ends_with(0);
    let args = r#"{"datetime":"1970-01-01T00:00:00.000000001","flags":".w?","width":0}"#;
    let case = format!(r#"'{{"op":"datetime.padded","args":{args}}}'"#);
    folder.run(&format!("replay {case} --subject jiff {sides}")).ends_with(0).says("known");
}

#[test]
fn an_entry_outlives_the_subjects_version_while_its_pins_hold() {
    let folder = Folder::new();
    folder.write("known.toml", "");
    folder.run(folder.check(&args("band"), 1).findings[0].accept.as_ref().unwrap()).ends_with(0);
    folder.write("version", "2.3.0-beta");
    folder.check(&args("band"), 0);
    assert_eq!(folder.check(&args("honest"), 1).findings[0].status, FindingStatus::Stale);
}

#[test]
fn several_findings_are_accepted_at_once_or_not_at_all() {
    let folder = Folder::new();
    folder.write("known.toml", "");
    let ids =
        Vec::from_iter(folder.check(&args("two-years"), 1).findings.into_iter().map(|it| it.id));
    folder.run(&format!("accept {} abcdef {ACCEPT}", ids[0])).ends_with(2).says("`abcdef`");
    assert_eq!(folder.read("known.toml"), "");
    folder.run(&format!("accept {} {ACCEPT}", ids.join(" "))).ends_with(0).says("added 2");
    folder.check(&args("two-years"), 0);
}

#[test]
fn a_new_fault_beside_an_accepted_one_gets_a_rule_of_its_own() {
    let wide = "date.ordinal/year=2021..2060/+1";
    let (folder, flags) = accepted(wide);
    let both = planted(&format!("{wide} date.ordinal/year=2030..2033/+3"));
    let report = folder.check(&format!("{both} {flags}"), 1);
    let new = report.findings_of(FindingStatus::New).map(|it| &it.causes[0].scope.when);
    assert_eq!(Vec::from_iter(new), [&["date >= 2030-01-01", "date <= 2033-12-31"]]);
}
