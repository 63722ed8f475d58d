//! Crates whose own functions are compared. Their sources are in `tests/functions`.

use std::fs;
use std::path::{Path, PathBuf};

use timeproof_engine::report::{Report, Status};

use crate::support::{Folder, new_findings};

const WITH_CHRONO: &str = include_str!("../functions/with_chrono.rs");
const WITH_JIFF: &str = include_str!("../functions/with_jiff.rs");
const OTHERS: &str = include_str!("../functions/others.rs");

/// Writes the crate `billing` in a place that is the same on each run, so that the cache does not grow.
pub fn write_crate(place: &str, dependencies: &str, source: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(place);
    fs::create_dir_all(folder.join("src")).unwrap();
    let package = "[workspace]\n[package]\nname = 'billing'\nversion = '1.0.0'\nedition = '2021'";
    fs::write(folder.join("Cargo.toml"), format!("{package}\n[dependencies]\n{dependencies}"))
        .unwrap();
    fs::write(folder.join("src/lib.rs"), source).unwrap();
    folder
}

/// `source`, with the first text of each pair replaced by the second.
pub fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

pub fn reason<'a>(report: &'a Report, function: &str) -> &'a str {
    let operation = report.operations.iter().find(|it| it.op.ends_with(function)).expect(function);
    assert_eq!(operation.status, Status::Missing, "{function}");
    operation.reason.as_deref().unwrap()
}

#[test]
#[ignore = "builds crates"]
fn a_move_from_chrono_to_jiff_passes_and_each_slip_in_it_is_found() {
    let old = write_crate("functions-old", "chrono = '0.4'", &[WITH_CHRONO, OTHERS].concat());
    let source = [WITH_JIFF, OTHERS].concat();
    let new = write_crate("functions-new", "jiff = '1'", &source);
    let (folder, flags) = (Folder::new(), "--profile quick");
    let sides = format!("'path:{}' --against 'path:{}' {flags}", new.display(), old.display());

    let report = folder.check(&sides, 0);
    let compared = report.operations.iter().filter(|it| it.status == Status::Compared);
    assert_eq!(
        Vec::from_iter(compared.map(|it| it.op.trim_start_matches("billing."))).join(" "),
        "Period.fits Period.from_str Period.length due elapsed is_period local_day month_end \
         scribble seconds_in week_from"
    );
    // Each of the first five ends the process if it is called.
    for (function, why) in [
        ("wipe", "takes a path"),
        ("read", "may be a path"),
        ("each_day", "takes a callback"),
        ("unchecked", "unsafe"),
        ("later", "async"),
        ("now", "disagrees with itself"),
        ("wait", "sleeps"),
    ] {
        assert!(reason(&report, function).contains(why), "{function}");
    }
    assert!([&old, &new, &folder.path(".")].iter().all(|it| !it.join("scribbled").exists()));

    let slips = [
        (
            "day.last_of_month()",
            "if day.month() == 2 { day.with().day(28).build().unwrap() } else { day.last_of_month() }",
        ),
        (
            "(at.day(), at.weekday())",
            "(at.with_time_zone(jiff::tz::TimeZone::UTC).day(), at.weekday())",
        ),
        ("\"days\" => Unit::Days,", "\"days\" | \"sols\" => Unit::Days,"),
        ("time >= self.length()", "time > self.length()"),
        ("pub fn elapsed(", "pub fn between("),
        ("week_from(start: Date)", "week_from(start: Date, _: u8)"),
    ];
    let excluded = "--exclude '*.wait'";
    write_crate("functions-new", "jiff = '1'", &changed(&source, &slips));
    let report = folder.check(&format!("{sides} {excluded}"), 1);
    let findings = new_findings(&report);
    let mut ops =
        Vec::from_iter(findings.iter().flat_map(|it| &it.ops).map(|it| &it["billing.".len()..]));
    ops.sort();
    ops.dedup();
    assert_eq!(
        ops.join(" "),
        "Period.fits Period.from_str elapsed is_period local_day month_end week_from"
    );
    assert!(report.notes.iter().any(|note| note.ends_with("only in the subject: billing.between")));
    for finding in
        findings.iter().filter(|it| it.ops == ["billing.month_end"] || it.tags == ["removed"])
    {
        folder.run(&finding.replay).ends_with(1);
    }
    folder.run("accept --all --verdict by-design --reason Planted.").ends_with(0);
    folder.check(&format!("{sides} {excluded} --known known.toml"), 0);
}

#[test]
#[ignore = "builds crates"]
fn own_types_are_built_and_seen_through_their_public_face() {
    let source = include_str!("../functions/own_types.rs");
    let inner = |place: &str, source: &str| {
        let folder = write_crate(&format!("{place}-inner"), "", source);
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        fs::write(folder.join("Cargo.toml"), manifest.replace("billing", "inner")).unwrap();
        write_crate(place, &format!("inner.path = {folder:?}"), "pub use inner::*;")
    };
    let check = |changes: &[(&str, &str)], status| {
        let [old, new] = [inner("own-old", source), inner("own-new", &changed(source, changes))];
        let sides = format!("'path:{}' --against 'path:{}'", new.display(), old.display());
        Folder::new().check(&format!("{sides} --profile quick"), status)
    };
    let report = check(&[("since_midnight", "renamed_and_private")], 0);
    assert!(
        report
            .operations
            .iter()
            .all(|it| it.status == Status::Compared || it.op.starts_with("billing.Style")),
        "{:?}",
        report.operations
    );

    let slips = [
        ("as u16) % 1440", "as u16) % 1441"),
        ("hour % 12 == 0", "hour == 12"),
        ("Rule::Every(step) => minute % step", "Rule::Every(step) => (minute + 1) % step"),
        ("self.as_secs() / 60", "(self.as_secs() + 1) / 60"),
    ];
    let report = check(&slips, 1);
    let ops = Vec::from_iter(new_findings(&report).into_iter().flat_map(|it| &it.ops));
    for op in ["Clock.u32.add", "Style.write", "Rule.fires", "Minutes.duration.minutes"] {
        assert!(ops.contains(&&format!("billing.{op}")), "{op} is not among {ops:?}");
    }
}

#[test]
#[ignore = "builds crates"]
fn a_crate_with_nothing_to_compare_or_a_parser_that_accepts_nothing_cannot_pass() {
    let check = |source: &str| {
        let [old, new] = ["bare-old", "bare-new"].map(|place| write_crate(place, "", source));
        Folder::new().run(&format!(
            "check 'path:{}' --against 'path:{}' --profile quick",
            new.display(),
            old.display()
        ))
    };
    check("pub fn open(_: &std::path::Path) -> u8 { 0 }")
        .ends_with(2)
        .says("takes a path")
        .says("assert_same");
    let secret = "pub fn parse(text: &str) -> Option<u8> { (text.len() == 5000).then_some(1) }";
    check(secret).ends_with(2).says("billing.parse was not checked");
}
