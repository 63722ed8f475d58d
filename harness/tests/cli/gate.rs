//! `check` on the built-in subjects.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use timeproof_engine::report::{FindingStatus, Status, Verdict};
use timeproof_kit::outcome::Kind;

use crate::support::{Folder, finish, new_findings, repository};

const CANARY: &str = "canary:truncating-iso-week";

#[test]
fn the_core_passes_on_every_operation() {
    let report = Folder::new().check("--profile quick", 0);
    assert!(report.complete && report.overflow_checks);
    assert!(report.operations.iter().all(|operation| operation.status == Status::Compared));
    assert!(report.findings.iter().all(|finding| finding.status == FindingStatus::Known));
    assert_eq!(report.notes, [""; 0]);
    let mut references: Vec<_> = report.references.iter().map(|side| side.spec.as_str()).collect();
    references.sort();
    assert_eq!(references, ["chrono", "corpus", "dtrexp", "icu_calendar", "jiff", "law", "model"]);
}

#[test]
fn a_known_specifier_is_recognised_after_a_broken_one() {
    let args = r#"{"format":"%6%%C","stamp":"-0001-12-31T00:00:00+00:00"}"#;
    let replay = format!(r#"replay '{{"op":"format.format_with_items","args":{args}}}'"#);
    Folder::new().run(&replay).ends_with(0).says("known");
}

#[test]
fn the_ledger_holds_with_the_sides_swapped() {
    Folder::new().check("chrono --profile quick --op '*mul*' --op 'law.*' --op date.format", 0);
}

#[test]
fn truncating_division_in_the_iso_week_fails_the_gate() {
    let folder = Folder::new();
    for how in ["", "--sweep iso-week", "--cases 1000"] {
        let report = folder.check(&format!("{CANARY} --op date.iso_week {how}"), 1);
        assert_eq!(report.verdict, Verdict::Fail);
        assert_eq!(
            (report.findings.len(), &report.findings[0].ops[..]),
            (1, &["date.iso_week".into()][..])
        );
        for finding in &report.findings {
            folder.run(&finding.replay).ends_with(1).says(&finding.example.reference.text);
        }
    }
}

#[test]
fn counts_and_findings_are_the_same_for_any_number_of_jobs() {
    let run = |jobs| {
        Folder::new().check(
            &format!("{CANARY} --op 'date.iso*' --op date.format --cases 30000 --jobs {jobs}"),
            1,
        )
    };
    let (one, five) = (run(1), run(5));
    assert_eq!((&one.findings, &one.operations), (&five.findings, &five.operations));
    let counts = one.findings.iter().map(|finding| finding.count);
    assert_eq!(
        counts.sum::<u64>(),
        one.operations.iter().map(|operation| operation.mismatches).sum::<u64>()
    );
}

#[test]
fn sweeps_and_small_domains_have_their_stated_sizes() {
    let folder = Folder::new();
    assert_eq!(folder.check("--sweep iso-week --op date.iso_week", 0).comparisons, 48_008);
    assert_eq!(folder.check("--sweep every-second --op time.hour12", 0).comparisons, 86_400);
    assert_eq!(folder.check("--cases 1000 --op weekday.days_since", 0).comparisons, 49);
    assert!(folder.check("--sweep every-transition --op zone.offset_at", 0).comparisons > 200_000);
    let local = "--sweep every-transition --op local.offset_from_local_date";
    assert!(folder.check(local, 0).comparisons > 10_000);
}

#[test]
fn a_case_id_replays_at_once_whatever_its_index() {
    Folder::new()
        .run("replay date.iso_week@0x1#18000000000000000000")
        .ends_with(0)
        .says("1 case compared");
}

#[test]
fn the_environment_sets_the_seed_and_the_cases() {
    let folder = Folder::new();
    let mut command = folder.command("check --op date.year");
    command.env("TIMEPROOF_SEED", "255").env("TIMEPROOF_CASES", "77");
    finish(command, "").ends_with(0);
    assert_eq!((folder.report().seed.as_str(), folder.report().comparisons), ("0xFF", 77));
}

#[test]
fn a_timed_run_ends_by_itself() {
    let report = Folder::new().check("--op 'time.{hour,minute}' --time 1s", 0);
    assert!(report.complete && report.comparisons > 0);
}

#[test]
fn ctrl_c_leaves_a_report_that_is_marked_incomplete() {
    let folder = Folder::new();
    let mut command = folder.command("check --op 'date.*' --time 1h --seed random");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let first_line =
        BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    // The folder is made once the signal is being caught.
    while !folder.path("reports/latest").exists() {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it began to compare");
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(2));
    let report = folder.report();
    assert_eq!((report.complete, report.verdict), (false, Verdict::Incomplete));
    assert_eq!(first_line, format!("seed {}", report.seed));
}

#[test]
fn a_hang_in_a_built_in_subject_is_named() {
    let folder = Folder::new();
    let report = folder.check("canary:hang-on-leap-day --op date.succ_opt --timeout 500ms", 1);
    let finding = new_findings(&report)[0];
    assert_eq!((report.complete, finding.example.subject.kind), (false, Kind::Timeout));
    assert!(finding.example.args["date"].as_str().unwrap().ends_with("-02-29"));
    folder.run(&finding.replay).ends_with(1).says("hangs on");
}

#[test]
fn the_corpus_replays() {
    let corpus = repository("corpus");
    Folder::new().run(&format!("replay '{}'", corpus.display())).ends_with(0).says(" 0 not");
}

#[test]
fn check_replays_golden_cases_too() {
    let folder = Folder::new();
    folder.write(
        "own.jsonl",
        r#"{"op":"date.year","args":{"date":"2024-01-01"},"expect":{"ok":"2025"}}"#,
    );
    let report = folder.check("--op date.year --cases 1 --corpus own.jsonl", 1);
    folder.run(&report.findings[0].replay).ends_with(1).says("2025");
}

#[test]
fn a_users_golden_cases_are_never_dropped() {
    let folder = Folder::new();
    folder.write(
        "own.jsonl",
        r#"{"op":"date.year","args":{"date":"2024-01-01"},"expect":{"ok":"2025"}}"#,
    );
    folder.check("--corpus own.jsonl --against jiff --cases 10", 1);
    folder.check("--corpus own.jsonl --sweep every-second --op time.hour --op date.year", 1);
    folder.run("check --corpus own.jsonl --cases 10 --op time.hour").ends_with(2).says("no golden");
}

#[test]
fn a_run_that_cannot_start_leaves_no_passing_report() {
    let folder = Folder::new();
    folder.check("--op date.year --cases 1", 0);
    folder.run("check nobody").ends_with(2);
    assert!(!folder.path("reports/latest/report.json").exists());
    assert!(folder.read("reports/latest/previous-report.json").contains("date.year"));
}
