//! What users keep: it is written whole, read within limits, and opens in later releases.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::thread;

use serde_json::Value;
use timeproof_engine::report::{FindingStatus, Report};

use crate::support::{Folder, TIMEPROOF, faulty, finish, new_findings, planted, repository};

const CANARY: &str = "canary:truncating-iso-week";

/// A folder with the files that the release at this commit wrote.
fn stored_by(commit: &str) -> Folder {
    let folder = Folder::new();
    for file in fs::read_dir(repository("harness/tests/stored").join(commit)).unwrap().flatten() {
        folder.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    folder
}

/// Whether `new` has all that `old` has.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| keeps(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_corpus_a_ledger_and_a_report_of_the_first_release_open_whole() {
    let folder = stored_by("612e216");
    let lines = folder.read("corpus.jsonl").lines().count();
    folder.run("replay corpus.jsonl").ends_with(0).says(&format!("{lines} cases compared, 0 not"));

    let args = format!("{CANARY} --op date.iso_week --cases 2000");
    let known = folder.check(&format!("{args} --known known.toml"), 0);
    assert!(known.findings.iter().any(|it| it.ledger.as_deref() == Some("known.toml:3")));

    let report = Report::read(&folder.path(".")).unwrap();
    let written = serde_json::from_str(&folder.read("report.json")).unwrap();
    assert!(keeps(&serde_json::to_value(&report).unwrap(), &written));
    let finding = report.findings_of(FindingStatus::New).next().unwrap();
    folder.run(&finding.replay).ends_with(1);
    folder
        .run(&format!("replay {} --subject {CANARY}", finding.case_id.as_ref().unwrap()))
        .ends_with(1);
    let accept =
        format!("accept {} --out . --verdict by-design --reason why --known new.toml", finding.id);
    folder.run(&accept).ends_with(0);
    folder.check(&format!("{args} --known new.toml"), 0);
}

/// The operations of this ledger have each sort of argument that a neighbour moves.
#[test]
fn stored_marks_still_stand_for_the_same_cases_and_answers() {
    let folder = stored_by("ledger-2");
    let faults = planted(folder.read("faults.txt").replace('\n', " ").trim());
    let ledger = folder.read("known.toml");
    let ops = ledger.lines().filter_map(|line| line.strip_prefix("witness.op = "));
    let flags = String::from_iter(ops.map(|op| format!(" --op {op}")));
    let args = format!("{faults} --against core --no-corpus --cases 200 --known known.toml{flags}");
    folder.check(&args, 0);
    let shifted = |text: &str, before: &str| text.replace(before, &format!("{before}-"));
    // Only the marks of `nearby` follow a brace.
    let (all, nearby) = ("marks = \"", "}, marks = \"");
    let of_draws = shifted(&ledger, all).replace(&format!("{nearby}-"), nearby);
    for ledger in [shifted(&ledger, nearby), of_draws] {
        folder.write("known.toml", &ledger);
        let stale = folder.check(&args, 1).findings_of(FindingStatus::Stale).count();
        assert_eq!(stale, ledger.matches("[[known]]").count());
    }
}

#[test]
fn a_case_id_of_another_generator_is_refused() {
    let folder = Folder::new();
    let report = folder.check(&format!("{CANARY} --op date.iso_week --cases 2000"), 1);
    let id = new_findings(&report)[0].case_id.clone().unwrap();
    let unnamed = id.strip_suffix(&format!(":g{}", report.generator)).unwrap();
    folder.run(&format!("replay {id} --subject {CANARY}")).ends_with(1);
    let other = format!("replay {unnamed}:g{}", report.generator + 1);
    folder.run(&other).ends_with(2).says("another case").says("JSON");
}

/// Runs `line` where no file may grow past `blocks` of 512 bytes, as on a disk that fills up.
fn run_with_room_for(blocks: usize, folder: &Folder, line: &str) {
    let mut shell = Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec '{TIMEPROOF}' {line}");
    shell.args(["-c", &script]).current_dir(folder.path("."));
    finish(shell, "").ends_with(2).says("cannot write");
}

#[test]
fn a_write_that_fails_halfway_leaves_the_file_as_it_was() {
    let folder = stored_by("612e216");
    let names = ["corpus.jsonl", "known.toml"];
    let before = names.map(|name| folder.read(name));
    run_with_room_for(40, &folder, "record chrono --op date.year --cases 2000 --out corpus.jsonl");
    folder.check(&format!("{} --op date.ordinal --cases 600", faulty("leap-day")), 1);
    let id = &folder.report().findings[0].id;
    let reason = "long ".repeat(2000);
    run_with_room_for(8, &folder, &format!("accept {id} --verdict by-design --reason '{reason}'"));
    assert_eq!(names.map(|name| folder.read(name)), before);

    // The record would fit, and the page would not.
    run_with_room_for(6, &folder, "check --op date.year --cases 10 --out full");
    assert_eq!(fs::read_dir(folder.path("full")).unwrap().count(), 0);
}

#[test]
fn commands_that_write_at_once_lose_nothing_and_repeat_nothing() {
    let folder = Folder::new();
    let record = |op: &str, out: &str| {
        folder.run(&format!("record chrono --op date.{op} --cases 3000 --out {out}")).ends_with(0);
    };
    let ops = ["year", "month", "day", "year", "month", "day", "year", "month"];
    thread::scope(|scope| ops.map(|op| _ = scope.spawn(move || record(op, "shared.jsonl"))));
    ops[..3].iter().for_each(|op| record(op, "alone.jsonl"));
    let [shared, alone] = ["shared.jsonl", "alone.jsonl"].map(|name| {
        let mut lines = Vec::from_iter(folder.read(name).lines().map(String::from));
        lines.sort();
        lines
    });
    assert!(shared == alone, "{} lines, not {}", shared.len(), alone.len());
}

#[test]
fn a_file_that_is_added_to_keeps_its_link_and_its_mode() {
    let folder = Folder::new();
    folder.write("real/own.jsonl", "");
    fs::set_permissions(folder.path("real/own.jsonl"), Permissions::from_mode(0o640)).unwrap();
    symlink("real/own.jsonl", folder.path("link.jsonl")).unwrap();
    folder.run("record chrono --op date.max --out link.jsonl").ends_with(0);
    assert!(
        folder.path("link.jsonl").is_symlink()
            && folder.read("real/own.jsonl").contains("date.max")
    );
    assert_eq!(
        fs::metadata(folder.path("link.jsonl")).unwrap().permissions().mode() & 0o777,
        0o640
    );
    folder.run("record chrono --op date.max --out real").ends_with(2).says("not a plain file");
}

#[test]
fn a_file_past_its_limit_is_refused() {
    let folder = Folder::new();
    folder.write("endless/notes", "");
    symlink("/dev/zero", folder.path("endless/report.json")).unwrap();
    File::create(folder.path("huge.jsonl")).unwrap().set_len(2 << 30).unwrap();
    for line in [
        "check --known /dev/zero",
        "check --corpus /dev/zero",
        "check --formats /dev/zero",
        "replay /dev/zero",
        "replay /dev/zero --fuzz text",
        "replay huge.jsonl",
        "merge endless",
    ] {
        // With no limit of its own, it would otherwise take the machine's memory.
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 1500000; exec '{TIMEPROOF}' {line}")]);
        shell.current_dir(folder.path("."));
        finish(shell, "").ends_with(2).says("MiB, the size limit for");
    }
}

#[test]
fn a_subjects_name_stays_text_in_a_pasted_test() {
    let case = r#"'{"op":"date.ordinal","args":{"date":"2024-01-01"}}'"#;
    let run =
        Folder::new().run(&format!("replay {case} --subject {} --rust", faulty("code-for-a-name")));
    assert!(!run.ends_with(1).says("#[test]").stdout.contains("abort"));
}
