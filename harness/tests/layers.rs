//! Which package may know of which.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use timeproof_suites::catalog;

/// The packages that building and testing `package` links, with these flags.
fn linked(package: &str, flags: &[&str]) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--offline", "--prefix=none", "--package", package]).args(flags);
    let output = tree.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = String::from_utf8(output.stdout).unwrap();
    lines.lines().filter_map(|line| line.split(' ').next()).map(String::from).collect()
}

fn date_libraries(packages: &BTreeSet<String>) -> Vec<&str> {
    let names = ["chrono", "chrono-tz", "icu_calendar", "jiff", "time", "timeproof-core"];
    names.into_iter().filter(|&name| packages.contains(name)).collect()
}

#[test]
fn the_engine_links_neither_the_suites_nor_a_date_library() {
    let packages = linked("timeproof-engine", &["--all-features"]);
    assert!(packages.contains("timeproof-kit") && !packages.contains("timeproof-suites"));
    assert_eq!(date_libraries(&packages), [""; 0]);
}

#[test]
fn the_test_crate_links_only_the_date_library_that_is_asked_for() {
    assert_eq!(date_libraries(&linked("timeproof-test", &["--edges=normal"])), [""; 0]);
    for library in ["chrono", "jiff", "time"] {
        let packages = linked("timeproof-test", &["--edges=normal", "--features", library]);
        assert_eq!(date_libraries(&packages), [library]);
    }
}

#[test]
fn the_light_build_links_no_reference() {
    let packages = linked("timeproof", &["--edges=normal", "--no-default-features"]);
    // jiff reads the zone data.
    assert_eq!(date_libraries(&packages), ["jiff", "timeproof-core"]);
}

#[test]
fn the_engine_names_no_library_operation_or_error_and_never_exits() {
    let words = [
        "chrono",
        "croniter",
        "jiff",
        "icu",
        "cron",
        "rrule",
        "dtrexp",
        "BadFormat",
        "process::exit",
    ];
    let names = Vec::from_iter(catalog().ops().iter().map(|op| format!("\"{}\"", op.name)));
    let (mut folders, mut files) = (
        Vec::from(
            ["cases/src", "engine/src"].map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it)),
        ),
        0,
    );
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let text = fs::read_to_string(&path).unwrap();
            let own = BTreeSet::from_iter(
                text.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase),
            );
            let word = words.iter().find(|word| {
                own.contains(&word.to_lowercase()) || word.contains(':') && text.contains(*word)
            });
            assert_eq!(word, None, "{}", path.display());
            assert_eq!(names.iter().find(|name| text.contains(*name)), None, "{}", path.display());
            files += 1;
        }
    }
    assert!(files > 50);
}
