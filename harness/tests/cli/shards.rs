//! `check --shard` and `merge`.

use timeproof_engine::report::{Report, Verdict};

use crate::support::{Folder, faulty, new_findings};

const SMALL: &str = "--op date.iso_week --cases 100";

/// Runs each shard into a folder of its number, and gives those folders.
fn shards(folder: &Folder, args: &str, count: u32) -> String {
    let names = (1..=count).rev().map(|index| {
        folder.run(&format!("check {args} --shard {index}/{count} --out {index}"));
        index.to_string()
    });
    names.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_merges_to_the_whole(args: &str, count: u32, status: i32) -> Report {
    let folder = Folder::new();
    let whole = folder.check(args, status);
    folder.run(&format!("merge {}", shards(&folder, args, count))).ends_with(status);
    let timeless =
        |report| serde_json::to_string_pretty(&Report { elapsed_seconds: 0.0, ..report });
    assert_eq!(timeless(folder.report()).unwrap(), timeless(whole.clone()).unwrap());
    whole
}

#[test]
fn a_passing_run_merges_with_its_known_findings_and_golden_cases() {
    let whole =
        assert_merges_to_the_whole("--profile quick --op 'date.{format,m*}' --op '*_mul'", 3, 0);
    assert!(whole.findings.len() > 1);
}

#[test]
fn a_failing_run_merges_with_the_same_findings() {
    let whole =
        assert_merges_to_the_whole("canary:week-year-is-year --op date.format --cases 9000", 4, 1);
    assert!((1..whole.findings.len()).contains(&new_findings(&whole).len()));
    for mode in ["wide-and-narrow", "range", "crash"] {
        assert_merges_to_the_whole(&format!("{} --cases 3000", faulty(mode)), 3, 1);
    }
}

#[test]
fn a_shard_with_no_cases_does_not_pass_but_merges() {
    let folder = Folder::new();
    folder.check("--op date.min --cases 1 --shard 1/3", 2);
    assert_merges_to_the_whole("--op date.min --cases 1", 3, 0);
}

#[test]
fn shards_that_are_missing_repeated_or_foreign_are_refused() {
    let folder = Folder::new();
    let all = shards(&folder, SMALL, 3);
    folder.run(&format!("merge {all}")).ends_with(0);
    folder.run("merge 1 3").ends_with(2).says("missing: 2/3");
    assert!(!folder.path("reports/latest/report.json").exists());
    folder.run("merge 1 2 3 2").ends_with(2).says("2/3 is repeated");
    folder.run("merge 1 2 3 --out 1").ends_with(2).says("holds a shard");
    folder.run("merge 1 2 nowhere").ends_with(2).says("nowhere/report.json");
    folder.write("known.toml", "format = 1");
    let others = [
        format!("{SMALL} --shard 3/3 --seed 7"),
        format!("{SMALL} --shard 3/4"),
        format!("{SMALL} --shard 3/3 --against model"),
        format!("{SMALL} --shard 3/3 --op date.year"),
        format!("{SMALL} --shard 3/3 --known known.toml"),
        format!("chrono {SMALL} --shard 3/3"),
        format!("{SMALL}0 --shard 3/3"),
    ];
    for args in others {
        folder.run(&format!("check {args} --out other")).ends_with(0);
        folder.run("merge 1 2 other").ends_with(2).says("different runs");
    }
    folder.run(&format!("check {SMALL} --out whole"));
    folder.run("merge whole").ends_with(2).says("not run with --shard");
}

#[test]
fn a_corpus_that_has_changed_since_the_shards_is_refused() {
    let folder = Folder::new();
    let line = |week| {
        format!(
            r#"{{"op":"date.iso_week","args":{{"date":"2021-01-03"}},"expect":{{"ok":"{week}"}}}}"#
        )
    };
    folder.write("own.jsonl", line("2021-W01"));
    let all = shards(&folder, &format!("{SMALL} --corpus own.jsonl"), 2);
    folder.run(&format!("merge {all}")).ends_with(1);
    folder.write("own.jsonl", line("2020-W53"));
    folder.run(&format!("merge {all}")).ends_with(2).says("not the one");
}

#[test]
fn a_shard_that_broke_off_is_refused() {
    let folder = Folder::new();
    let all = shards(&folder, &format!("{} --cases 3000", faulty("garbage")), 2);
    assert_eq!(Report::read(&folder.path("1")).unwrap().verdict, Verdict::Incomplete);
    folder.run(&format!("merge {all}")).ends_with(2).says("did not finish");
}

#[test]
fn a_shard_is_k_of_n_from_one_with_a_fixed_seed() {
    for args in ["0/2", "3/2", "1/0", "2", "a/b", "1/2 --seed random"] {
        Folder::new().run(&format!("check {SMALL} --shard {args}")).ends_with(2).says("shard");
    }
}
