//! Programs that misbehave. None may pass falsely, stall the run, or outlive it.

use std::process::Stdio;
use std::time::Duration;

use timeproof_engine::report::{Report, Status};
use timeproof_kit::outcome::Kind;

use crate::support::{Folder, TIMEPROOF, args_of, faulty, new_findings, repository};

fn check(folder: &Folder, mode: &str, more: &str, status: i32) -> Report {
    folder.check(&format!("{} --against chrono --op date.ordinal {more}", faulty(mode)), status)
}

/// Waits until every process that wrote its number to the file `pids` has ended.
fn all_end(folder: &Folder) {
    let is_running = |pid: &str| {
        let state = std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", pid])
            .output()
            .unwrap()
            .stdout;
        !matches!(state.trim_ascii().first(), None | Some(b'Z'))
    };
    let mut looks = (0..400).inspect(|_| std::thread::sleep(Duration::from_millis(25)));
    assert!(
        looks.any(|_| !folder.read("pids").lines().any(is_running)),
        "a child outlived the run"
    );
}

#[test]
fn an_honest_child_passes_and_its_missing_operations_are_listed() {
    let folder = Folder::new();
    let args = format!("{} --against chrono --profile quick", faulty("honest"));
    let report = folder.check(&args, 0);
    let count =
        |status| report.operations.iter().filter(|operation| operation.status == status).count();
    assert_eq!((count(Status::Compared), count(Status::Missing)), (7, report.operations.len() - 7));
    folder.check(&format!("{args} --deny-missing"), 1);
}

#[test]
fn every_operation_survives_the_pipe() {
    let report = Folder::new()
        .check(&format!("\"exec:'{TIMEPROOF}' serve core\" --against core --cases 300"), 0);
    assert!(
        report
            .operations
            .iter()
            .all(|operation| operation.comparisons > 0 && operation.unsupported == 0)
    );
}

#[test]
fn a_liar_fails_and_is_flagged() {
    let report = check(&Folder::new(), "lie", "--cases 5000", 1);
    assert!(report.operations[0].nearly_all_differ);
    assert_eq!((report.findings.len(), report.findings[0].count), (1, 5000));
    assert_eq!(args_of(&report.findings[0]), "1970-01-01");
}

#[test]
fn a_crash_is_pinned_on_its_case_and_the_run_goes_on() {
    let folder = Folder::new();
    let report = check(&folder, "crash", "--cases 6000", 1);
    assert_eq!((report.comparisons, report.complete), (6000, true));
    for finding in &report.findings {
        assert_eq!(finding.example.subject.kind, Kind::Crash);
        assert!(
            args_of(finding).ends_with("00-02-29")
                && finding.example.subject.text.contains("a rare leap day")
        );
        folder.run(&finding.replay).ends_with(1);
    }
}

#[test]
fn a_crash_that_does_not_come_back_is_still_a_finding() {
    let report = check(&Folder::new(), "crash-when-tired", "--cases 2000 --jobs 1", 1);
    assert_eq!((report.comparisons, report.findings[0].example.subject.kind), (2000, Kind::Crash));
}

#[test]
fn a_hang_is_pinned_and_an_operation_that_keeps_hanging_is_cut_short() {
    let folder = Folder::new();
    let report = check(&folder, "hang pids", "--op time.nanosecond --cases 20000 --timeout 1s", 1);
    let finding = new_findings(&report)[0];
    assert!(
        finding.example.subject.kind == Kind::Timeout && args_of(finding).ends_with("00-02-29")
    );
    assert!(report.operations[0].cut_short && !report.complete);
    assert_eq!(report.operations[1].comparisons, 20_000);
    all_end(&folder);
}

#[test]
fn a_child_that_always_hangs_or_dies_fails_without_stalling() {
    for mode in ["hang-always", "crash-always"] {
        let report =
            Folder::new().check(&format!("{} --against chrono --timeout 200ms", faulty(mode)), 1);
        assert!(!report.complete && !new_findings(&report).is_empty());
    }
}

#[test]
fn a_flood_on_stderr_is_only_a_log() {
    assert_eq!(check(&Folder::new(), "flood", "--cases 3000", 0).comparisons, 3000);
}

#[test]
fn declining_everything_does_not_pass_on_either_side() {
    let folder = Folder::new();
    let report = check(&folder, "decline", "--cases 100", 2);
    assert_eq!(
        (report.operations[0].status, report.unsupported, report.comparisons),
        (Status::Unsupported, 100, 0)
    );
    // The laws and the corpus still have answers here.
    folder.check(&format!("--against {} --profile quick", faulty("decline")), 2);
}

#[test]
fn a_breach_of_the_protocol_is_an_error_with_the_end_of_stderr() {
    let table = [
        ("garbage", ["not a reply", "about to print a debug line"]),
        ("wrong-id", ["a reply has id 0", "date.ordinal"]),
        ("endless", ["over 16 MiB", "date.ordinal"]),
        ("never-greet", ["no greeting", "waiting for a licence server"]),
        ("die-at-once", ["no greeting", "no module named mylib"]),
    ];
    for (mode, [cause, detail]) in table {
        let folder = Folder::new();
        let run = folder.run(&format!(
            "check {} --op date.ordinal --timeout 1s",
            faulty(&format!("{mode} pids"))
        ));
        assert!(!run.ends_with(2).says(cause).says(detail).stderr.contains('\x1b'));
        all_end(&folder);
    }
}

#[test]
fn what_a_child_says_stays_text() {
    let run =
        Folder::new().run(&format!("check {} --op date.ordinal --cases 10", faulty("hostile")));
    assert!(!run.ends_with(1).says(r"\u{1b}[2J\u{202e}").stdout.contains(['\x1b', '\u{202e}']));
}

#[test]
fn a_child_that_lingers_is_ended_with_its_own_children() {
    let folder = Folder::new();
    check(&folder, "linger pids", "--cases 10", 0);
    all_end(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn children_end_even_when_timeproof_is_killed() {
    let folder = Folder::new();
    let mut timeproof = folder
        .command(&format!("check {}", faulty("never-greet pids")))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while std::fs::read(folder.path("pids")).unwrap_or_default().is_empty() {
        assert_eq!(timeproof.try_wait().unwrap(), None, "it ended before its child started");
        std::thread::yield_now();
    }
    timeproof.kill().unwrap();
    timeproof.wait().unwrap();
    all_end(&folder);
}

#[test]
#[ignore = "needs python3"]
fn the_adapter_in_the_manual_works() {
    let manual = std::fs::read_to_string(repository("docs/protocol.md")).unwrap();
    let adapter = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(adapter.lines().count() < 60);
    let folder = Folder::new();
    folder.write("adapter.py", adapter);
    let report = folder.check("'exec:python3 adapter.py' --against chrono --profile quick", 0);
    let compared = report.operations.iter().filter(|operation| operation.comparisons > 2000);
    assert_eq!(compared.count(), 5);
}

#[test]
fn a_reference_that_may_refuse_a_golden_case_does_not_excuse_the_subject() {
    let folder = Folder::new();
    folder.write(
        "own.jsonl",
        r#"{"op":"date.ordinal","args":{"date":"+20000-01-01"},"expect":{"ok":"1"}}"#,
    );
    let sides = format!("{} --against {}", faulty("range"), faulty("declared-range"));
    folder.check(&format!("{sides} --op date.ordinal --cases 100 --corpus own.jsonl"), 1);
}
