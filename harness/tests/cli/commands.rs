//! `eval`, `serve`, `ops` and `replay`.

use serde_json::{Value, json};

use crate::support::{Folder, finish};

const GOLDEN: &str =
    r#"{"op":"date.iso_week","args":{"date":"+35814-01-02"},"expect":{"ok":"35813-W52"}}"#;

#[test]
fn eval_asks_one_subject_or_several() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("eval date.iso_week date=+35814-01-02").ends_with(0).stdout,
        "35813-W52\n"
    );
    let sydney = folder.run("eval zone.offset_at zone=Australia/Sydney instant=2100-07-01T00:00:00Z --subject core --subject jiff");
    assert_eq!(sydney.ends_with(0).stdout, "core  +10:00\njiff  +10:00\n");
    folder.run("eval date.succ_opt date=+262142-12-31").ends_with(0).says("rejected: None");
    let panic = folder.run("eval delta.weeks weeks=9223372036854775807");
    assert_eq!(panic.ends_with(0).says("panic: ").stderr, "");
    folder.run("eval date.year date=2024-01-01 --subject chrono-tz").ends_with(2);
}

#[test]
fn serve_answers_in_order_and_goes_on_after_a_bad_request() {
    let requests = [
        json!({"id": 1, "op": "date.iso_week", "args": {"date": "2021-01-03"}}),
        json!({"id": 2, "op": "date.iso_week", "args": {"date": "2021-01-03", "day": 1}}),
        json!({"id": 3, "op": "delta.try_days", "args": {"days": "9223372036854775807"}}),
        json!({"id": 4, "op": "local.from_utc_datetime", "args": {"tz": "Asia/Tokyo", "instant": "2020-01-01T00:00:00Z"}}),
        json!({"id": 5, "op": "local.from_utc_datetime", "args": {"tz": "EST5", "instant": "2020-01-01T00:00:00Z"}}),
    ];
    let input: String = requests.iter().map(|request| format!("{request}\r\n\r\n")).collect();
    let run = finish(Folder::new().command("serve chrono"), &input);
    run.ends_with(2).says("line 3: date.iso_week: unknown parameter `day`");
    let lines: Vec<Value> =
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&lines[0]["protocol"], &lines[0]["name"]), (&json!(1), &json!("chrono")));
    assert_eq!(lines[1], json!({"id": 1, "ok": "2020-W53"}));
    assert!(lines[2]["unsupported"].is_string());
    assert_eq!(lines[3], json!({"id": 3, "rejected": "None"}));
    assert_eq!(lines[4], json!({"id": 4, "ok": "2020-01-01T09:00:00+09:00"}));
    assert_eq!(lines[5], json!({"id": 5, "ok": "2019-12-31T19:00:00-05:00"}));
}

#[test]
fn the_example_of_each_operation_is_what_its_reference_says() {
    let folder = Folder::new();
    let ops: Vec<Value> =
        serde_json::from_str(&folder.run("ops --json").ends_with(0).stdout).unwrap();
    assert_eq!(ops.len(), timeproof_suites::catalog().ops().len());
    assert!(ops.iter().all(|op| op["example"]["expect"]["ok"].is_string()));
    folder.write(
        "examples.jsonl",
        ops.iter().map(|op| format!("{}\n", op["example"])).collect::<String>(),
    );
    folder.run("replay examples.jsonl --subject chrono").ends_with(0);
}

#[test]
fn a_corpus_is_read_as_people_save_it() {
    let folder = Folder::new();
    folder.write("cases/deep/A.JSONL", format!("\u{feff}{GOLDEN}\r\n\r\n  \r\n{GOLDEN}"));
    folder.write("cases/notes.txt", "not a corpus");
    folder.run("replay cases").ends_with(0).says("2 cases compared");
}

#[test]
fn a_wrong_golden_case_fails_and_is_placed() {
    let folder = Folder::new();
    folder
        .write("cases.jsonl", format!("{GOLDEN}\n{}\n", GOLDEN.replace("35813-W52", "35814-W01")));
    folder.run("replay cases.jsonl").ends_with(1).says("cases.jsonl:2").says("35814-W01");
}

#[test]
fn completions_name_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "Fish"] {
        let run = Folder::new().run(&format!("completions {shell}"));
        run.ends_with(0).says("selftest").says("deny-missing");
    }
    Folder::new().run("completions csh").ends_with(2).says("bash");
}
