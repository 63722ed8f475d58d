//! `timeproof fuzz`, and the lines that a run reached. The crate is `tests/functions/plain.rs`.

use std::path::PathBuf;

use timeproof_engine::report::Place;

use crate::functions::{changed, write_crate};
use crate::support::{Folder, args_of, billing, new_findings};

const PLAIN: &str = include_str!("../functions/plain.rs");

/// Draws would meet none of these, and no operation reaches the last.
const CHANGES: [(&str, &str); 4] = [
    (
        "    seconds.div_euclid(DAY)",
        "    if seconds == 0x1234_5678_9ABC_DEF1 { return 0; }\n    seconds.div_euclid(DAY)",
    ),
    (
        "    (year - 1970) * 12",
        "    if year == 77_123 && month == 4242 { return 0; }\n    (year - 1970) * 12",
    ),
    (
        "    let (hours, minutes)",
        "    let text = text.strip_suffix(\" o'clock sharp\").unwrap_or(text);\n    let (hours, minutes)",
    ),
    ("hook(7)", "hook(8)"),
];

fn sides(subject: &str, source: &str) -> String {
    let [new, old]: [PathBuf; 2] =
        [(subject, source), ("fuzz-old", PLAIN)].map(|(place, it)| write_crate(place, "", it));
    format!("'path:{}' --against 'path:{}'", new.display(), old.display())
}

#[test]
fn a_subject_that_cannot_be_instrumented_is_not_passed_off_as_fuzzed() {
    let folder = Folder::new();
    folder.write("rules.py", "");
    for subject in ["core".into(), billing("new"), "path:rules.py".into()] {
        let run = folder.run(&format!("fuzz {subject} --against chrono"));
        run.ends_with(2).says("cannot be instrumented");
    }
    folder.run("check --deny-unreached").ends_with(2).says("two revisions of a crate");
}

#[test]
#[ignore = "builds crates"]
fn faults_behind_exact_values_are_found_and_a_change_that_nothing_reaches_is_named() {
    let (folder, source) = (Folder::new(), changed(PLAIN, &CHANGES));
    let sides = sides("fuzz-new", &source);
    let place = |text| {
        let line = source.lines().position(|line| line.contains(text)).unwrap() as u32 + 1;
        Place { file: "src/lib.rs".into(), line }
    };
    let unreached = place("hook(8)");

    let check = format!("check {sides} --cases 3000");
    let named = format!("no case ran it: src/lib.rs:{}", unreached.line);
    folder.run(&check).ends_with(0).says(&named);
    let changed = folder.report().reach.unwrap().changed.unwrap();
    assert_eq!(changed.not_run, [unreached]);
    assert_eq!(changed.partly_run, [place("0x1234"), place("77_123")]);
    folder.run(&format!("{check} --deny-unreached")).ends_with(1).says("no case ran 1 of the");

    let fuzz = format!("fuzz {sides} --keep kept.jsonl");
    folder.run(&format!("{fuzz} --time 4s")).ends_with(1).says("began with 0 stored cases");
    let report = folder.report();
    let mut found = Vec::from_iter(new_findings(&report).into_iter().map(args_of));
    found.sort();
    assert!(found.len() == 3 && found[0].ends_with(" o'clock sharp"), "{found:?}");
    assert_eq!(found[1..], [0x1234_5678_9ABC_DEF1_i64.to_string(), "77123 4242".into()]);
    folder.run(&report.findings[0].replay).ends_with(1);

    // The kept cases show the faults again at once, and now the ledger knows them.
    folder.run("accept --all --verdict by-design --reason Meant --known own.toml").ends_with(0);
    folder.run(&format!("{fuzz} --time 1s --known own.toml")).ends_with(0).says("3 known");
    // An entry is as narrow as its fault.
    let second = source.replace("DEF1 {", "DEF1 || seconds == 0x0765_4321_0FED_CBA9 {");
    write_crate("fuzz-new", "", &second);
    folder.run(&format!("{fuzz} --time 2s --known own.toml --op '*.day_of'")).ends_with(1);
}
