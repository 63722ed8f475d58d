//! `timeproof.toml`.

use crate::functions::changed;
use crate::python::BILLING;
use crate::support::{Folder, finish, new_findings, planted};

const GATE: &str = "subject = 'canary:months-spill-over'
against = 'chrono'
op = ['date.checked_add_months', 'date.day']
cases = 2000
";

fn folder(settings: &str) -> Folder {
    let folder = Folder::new();
    folder.write("timeproof.toml", settings);
    folder
}

#[test]
fn a_bare_check_runs_what_the_file_says_and_each_flag_beats_it() {
    let folder = folder(&format!("{GATE}seed = 0x2A\nknown = 'known.toml'"));
    folder.write("known.toml", "");
    let report = folder.check("", 1);
    assert_eq!((&*report.seed, report.draws, report.operations.len()), ("0x2A", Some(2000), 2));
    folder
        .run(&format!(
            "replay '{}'",
            timeproof_engine::report::case_of(&report.findings[0].example)
        ))
        .ends_with(1);
    folder.check("core", 0);
    folder.check("--op date.day", 0);
    folder.check("--no-settings --op date.checked_add_months --cases 100", 0);
    let report = folder.check("--seed 7 --profile quick", 1);
    assert_eq!((&*report.seed, report.draws), ("0x7", Some(4000)));
    folder.run("accept --all --verdict by-design --reason Planted.").ends_with(0);
    assert!(!folder.check("--seed 7 --profile quick", 0).findings.is_empty());
}

#[test]
fn it_holds_in_a_folder_below_and_as_an_editor_may_save_it() {
    let text = format!("\u{feff}# Ours.\n\n{GATE}Known = ['known.toml']\nexclude = '*months'\n");
    let folder = folder(&text.replace('\n', "\r\n"));
    folder.write("known.toml", "");
    folder.write("src/lib.rs", "");
    let mut command = folder.command("check");
    command.current_dir(folder.path("src"));
    finish(command, "")
        .ends_with(0)
        .says("canary:months-spill-over against chrono")
        .says("1 operation");
}

#[test]
fn a_typing_error_is_named_with_its_line() {
    for (line, message) in [
        ("exclud = ['a']", "the nearest is `exclude`"),
        ("exclude = ['date.dya']", "the nearest is `date.day`"),
        ("years = 'soon'", "like 1970..2100"),
        ("profile = 'quik'", "the nearest is `quick`"),
        ("timeout = true", "boolean"),
        ("known = 'knwon.toml'", "knwon.toml"),
        ("seed = ", ""),
        ("CASES = 1", "twice"),
        ("ranges.days = [9, 1]", "in order"),
        ("ranges.days = [1, 9]", "unknown integer parameter `days`"),
        ("samples.parse = 'one'", "list of strings"),
    ] {
        let folder = folder(&format!("{GATE}{line}\n"));
        let run = folder.run("check");
        run.ends_with(2).says(message).says(if line == "CASES = 1" {
            "timeproof.toml:"
        } else {
            "timeproof.toml:5"
        });
    }
}

#[test]
fn a_file_that_cannot_be_read_leaves_no_earlier_report_behind() {
    let folder = Folder::new();
    folder.check(&format!("{} --op date.day --cases 100", planted("")), 0);
    folder.write("timeproof.toml", "subjct = 'core'");
    folder.run("check").ends_with(2);
    assert!(!folder.path("reports/latest/report.json").exists());
}

#[test]
#[ignore = "needs Python"]
fn ranges_samples_and_exclusions_reach_a_modules_functions() {
    let old = format!(
        "{BILLING}
import hashlib, os
def launch(day: date) -> int: os.abort()
def parse(text: str) -> int:
    if hashlib.sha1(text[:4].encode()).hexdigest()[:8] != '81fe8bfe': raise ValueError
    return int(text[4:])
"
    );
    let settings = "subject = 'path:new.py'\nagainst = 'path:old.py'\nprofile = 'quick'\nexclude = '*.launch'\n";
    let folder = folder(settings);
    folder.write("old.py", &old);
    folder.write("new.py", changed(&old, &[("+ months,", "+ min(months, 500),")]));
    let report = folder.check("", 1);
    assert_eq!(new_findings(&report)[0].ops, ["new.add_months"]);
    folder.write("timeproof.toml", format!("{settings}[ranges]\nadd_months.months = [0, 120]\n"));
    folder.run("check").ends_with(2).says("new.parse was not checked");
    folder.write(
        "timeproof.toml",
        format!("{settings}ranges.months = [0, 120]\nsamples.parse = ['abcd12']\n"),
    );
    assert_eq!(folder.check("", 0).operations.len(), 3);
}
