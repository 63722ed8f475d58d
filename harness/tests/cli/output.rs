//! What a run prints and writes, pinned whole. After a change, read the difference and then keep it
//! with `INSTA_UPDATE=always cargo test`.

use std::os::unix::fs::symlink;
use std::path::Path;

use insta::{assert_snapshot, with_settings};

use crate::support::{Folder, TIMEPROOF, faulty};

/// A folder in which the subjects have the same names on every machine.
fn folder() -> Folder {
    let folder = Folder::new();
    symlink(Path::new(TIMEPROOF).with_file_name("examples/billing"), folder.path("billing"))
        .unwrap();
    folder
}

fn pin(name: &str, text: &str) {
    let filters = vec![(r"\d+\.\d s\b", "[time]"), (r#"time="[\d.]+""#, r#"time="""#)];
    with_settings!({filters => filters, omit_expression => true, prepend_module_to_snapshot => false}, {
        assert_snapshot!(name, text);
    });
}

#[test]
fn a_pass_a_failure_and_their_files() {
    let folder = folder();
    let check = |mode: &str| {
        folder.run(&format!(
            "check 'exec:./billing {mode}' --against 'exec:./billing old' --cases 5000"
        ))
    };
    pin("pass", &check("new").stdout);
    pin("fail", &check("slip").stdout);
    pin("summary", &folder.read("reports/latest/summary.md"));
    pin("junit", &folder.read("reports/latest/junit.xml"));
    pin("replay", &folder.run(&folder.report().findings[0].replay).stdout);
}

#[test]
fn the_log_says_why_a_case_was_skipped_known_or_counted() {
    let folder = Folder::new();
    let args = "--against chrono --op date.ordinal --cases 500 --log log.txt";
    folder.run(&format!("check {} {args}", faulty("one-year-leap-day"))).ends_with(2);
    folder.run(&format!("check {} {args}", faulty("leap-day"))).ends_with(1);
    folder.run("check --against chrono --op date.format --cases 5000 --log log.txt").ends_with(0);
    let log = folder.read("log.txt");
    for words in [
        ["skipped {", "does not declare"],
        ["new {", "-02-29"],
        ["counted date.ordinal", "gave a value"],
        ["known {", ".toml:"],
    ] {
        assert!(log.lines().any(|line| words.iter().all(|it| line.contains(it))), "{words:?}");
    }
}
