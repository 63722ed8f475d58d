//! `timeproof migrate`. What differs between the libraries is as `docs/migrating.md` has it.

use serde_json::Value;
use timeproof_engine::report::{Finding, Report};

use crate::support::{Folder, Run, finish, repository};

const MANIFEST: &str = "[package]\nname = \"p\"\n[dependencies]\nchrono = \"0.4\"\n";
const LOG: &str = r#"use chrono::{NaiveDate, NaiveTime, Timelike};
const STAMP: &str = "%H:%M:%S.%f";
pub fn stamp(at: NaiveTime) -> String {
    at.format(STAMP).to_string()
}
pub fn plain(at: NaiveTime) -> String {
    format!("{} {}", at.format("%H:%M"), at.hour())
}
pub fn day(year: i32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(2024, 2, 29)?;
    NaiveDate::from_ymd_opt(year, 1, 1)
}
"#;

fn project(source: &str) -> Folder {
    let folder = Folder::new();
    folder.write("p/Cargo.toml", MANIFEST);
    folder.write("p/src/lib.rs", source);
    folder
}

fn migrate(folder: &Folder, flags: &str) -> Run {
    folder.run(&format!("migrate p --jobs 1 --cases 1000 {flags}"))
}

fn lines(finding: &Finding) -> Vec<u32> {
    finding.places.iter().map(|place| place.line).collect()
}

fn view(folder: &Folder, name: &str) -> String {
    folder.read(&format!("reports/latest/{name}"))
}

#[test]
fn each_finding_has_just_its_own_lines_and_a_proved_remedy_or_none() {
    let folder = project(LOG);
    migrate(&folder, "--to jiff")
        .ends_with(1)
        .says("--> src/lib.rs:4\n   4 | at.format(STAMP).to_string()")
        .says("agrees in all 1,000 cases")
        .says("none is known")
        .says("timeproof_test::assert_same(stamp_with_chrono, stamp);");
    let Report { findings, operations, .. } = folder.report();
    let [fraction, years] = &findings[..] else { panic!("{findings:#?}") };
    assert_eq!((lines(fraction), lines(years)), (vec![4], vec![11]));
    assert_eq!(fraction.example.args["format"], "%H:%M:%S.%f");
    assert_eq!(fraction.remedy.as_deref(), Some(r#"time.strftime("%H:%M:%S.%9f").to_string()"#));
    assert_eq!((&*years.example.args["month"].to_string(), &years.remedy), ("1", &None));
    let ops = Vec::from_iter(operations.iter().map(|it| it.op.as_str()));
    assert_eq!(ops, ["date.from_ymd_opt", "time.format", "time.hour"]);
    folder.run(&fraction.replay).ends_with(1);
    folder.run(&years.replay).says("rejected");

    let sarif: Value = serde_json::from_str(&view(&folder, "report.sarif")).unwrap();
    let (rules, results) =
        (&sarif["runs"][0]["tool"]["driver"]["rules"], &sarif["runs"][0]["results"]);
    assert_eq!((&sarif["version"], results.as_array().unwrap().len()), (&"2.1.0".into(), 2));
    let at = &results[1]["locations"][0]["physicalLocation"];
    assert_eq!(
        (&at["artifactLocation"]["uri"], &at["region"]["startLine"]),
        (&"src/lib.rs".into(), &11.into())
    );
    assert_eq!(rules[results[1]["ruleIndex"].as_u64().unwrap() as usize]["id"], *years.id);
    assert!(view(&folder, "report.html").contains("<h2>By file</h2>"));
    assert!(view(&folder, "summary.md").contains("src/lib.rs:11"));

    folder.run("accept --all --verdict by-design --reason seen --known known.toml").ends_with(0);
    migrate(&folder, "--to jiff --known known.toml").ends_with(0).says("2 known");
}

#[test]
fn a_move_to_time_has_its_own_findings_and_remedies() {
    let folder = project(
        "pub fn f(at: chrono::NaiveDate) -> String { at.format(\"%w\").to_string() }\n\
        pub fn g(at: chrono::NaiveDate, by: chrono::Months) { at.checked_add_months(by); }",
    );
    migrate(&folder, "--to time").ends_with(1).says("[weekday repr:sunday one_indexed:false]");
    let unchecked = folder.report().project.unwrap().unchecked;
    assert_eq!(Vec::from_iter(unchecked.iter().map(|it| it.line)), [2]);
}

#[test]
fn only_a_project_that_is_wholly_checked_passes() {
    let same = "pub fn f(at: chrono::NaiveTime, format: &str) { at.format(\"%H:%M\"); }\n";
    migrate(&project(same), "--to jiff").ends_with(0);
    let folder = project(&same.replace("}", "\nat.format(format); }"));
    migrate(&folder, "--to jiff")
        .ends_with(2)
        .says("not known until run time")
        .says("src/lib.rs:2");
    assert!(view(&folder, "report.sarif").contains("\"ruleId\": \"unchecked\""));
    assert!(view(&folder, "junit.xml").contains("<error"));
}

#[test]
fn a_file_that_does_not_parse_is_named_whatever_else_is_found() {
    let folder = project(&format!("{LOG}mod broken;"));
    folder.write("p/src/broken.rs", "\nfn f( {}");
    migrate(&folder, "--to jiff").ends_with(2).says("src/broken.rs:2:").says("%9f");
}

#[test]
fn a_project_without_chrono_is_told_so() {
    let folder = project("pub fn f() {}");
    migrate(&folder, "--to jiff").ends_with(2).says("depends on chrono, but does not use it");
    folder.write("p/Cargo.toml", "[package]\nname = \"p\"\n");
    migrate(&folder, "--to jiff").ends_with(2).says("p does not use chrono");
    folder.run("migrate p/src --to jiff").ends_with(2).says("has no Cargo.toml");
    assert!(!folder.path("reports/latest/report.sarif").exists());
}

#[test]
fn nothing_is_written_into_the_project_even_from_within() {
    let folder = project(LOG);
    let mut command = folder.command("migrate . --to jiff --cases 100");
    command.current_dir(folder.path("p"));
    finish(command, "").ends_with(1);
    let count = |name| folder.path(name).read_dir().unwrap().count();
    assert_eq!((count("p"), count("p/src"), &*folder.read("p/src/lib.rs")), (2, 1, LOG));
}

#[test]
fn the_projects_text_stays_text() {
    let folder = project("#[path = \"<i> #1.rs\"] mod odd;");
    let source = "fn f(at: chrono::NaiveTime) { at.format(\"<img src=x>{0}[a](b)\\u{1b}[2J%f\"); } // \u{1b}[2J <b>";
    folder.write("p/src/<i> #1.rs", source);
    let mut command = folder.command("migrate p --to jiff --cases 100");
    command.env("CLICOLOR_FORCE", "1");
    let run = finish(command, "");
    assert!(!run.ends_with(1).stdout.contains("\u{1b}[2J"));
    for name in ["report.html", "summary.md", "junit.xml"] {
        // In Markdown, an indented line is a block of code.
        let is_code = |line: &&str| name.ends_with(".md") && line.starts_with("    ");
        let text: String = view(&folder, name).lines().filter(|it| !is_code(it)).collect();
        assert!(!["<img", "<i>", "// \u{1b}"].iter().any(|it| text.contains(it)), "{name}");
    }
    let sarif = view(&folder, "report.sarif");
    assert!(sarif.contains("src/%3Ci%3E%20%231.rs") && sarif.contains("{{0}}[a] (b)"), "{sarif}");
}

#[test]
fn the_manual_shows_what_is_printed() {
    let manual = std::fs::read_to_string(repository("docs/migrate.md")).unwrap();
    let (shown, _) = manual.split_once("```text\n").unwrap().1.split_once("```").unwrap();
    let stdout = migrate(&project(LOG), "--to jiff").stdout;
    let mut printed = stdout.lines();
    assert!(shown.lines().all(|line| printed.any(|it| it == line)), "{stdout}");
}
