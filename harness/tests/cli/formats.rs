//! A user's own formats, and `record`.

use timeproof_engine::report::Verdict;

use crate::support::{Folder, faulty, new_findings};

const PIVOT: &str = "jiff --against chrono --cases 1500 --no-opinions";

#[test]
fn only_the_given_formats_are_checked_and_shrinking_keeps_them() {
    let formats = ["%d/%m/%y %H:%M", "%H:%M:%S.%f"];
    let report =
        Folder::new().check(&format!("{PIVOT} --format '{}'", formats.join("' --format '")), 1);
    assert_eq!(report.formats, formats);
    let examples: Vec<_> =
        report.findings.iter().flat_map(|it| &it.causes).map(|it| &it.example).collect();
    assert!(examples.iter().all(|it| formats.contains(&it.args["format"].as_str().unwrap())));
    let differ = |ours: &str, theirs: &str| {
        examples
            .iter()
            .any(|it| it.subject.text.contains(ours) && it.reference.text.contains(theirs))
    };
    assert!(differ("1969-", "2069-") && differ(".300", ".000000003"));
}

#[test]
fn a_format_that_is_safe_passes() {
    let report = Folder::new().check("canary:week-year-is-year --format %Y-%m-%d --cases 500", 0);
    assert!(report.comparisons > 5000);
    Folder::new().check("canary:week-year-is-year --format %G-W%V --cases 500", 1);
}

#[test]
fn a_file_of_formats_is_read_as_people_save_it() {
    let folder = Folder::new();
    folder.write("formats.txt", "\u{feff}# ours, like %F\r\n%d.%m.%Y \r\n\r\n#%j\r\n%d.%m.%Y");
    assert_eq!(folder.check("--formats formats.txt --cases 50", 0).formats, ["%d.%m.%Y", "#%j"]);
    for (text, why) in [("%F\nYYYY-MM-DD", "formats.txt:2"), ("\n# none\n", "holds no formats")] {
        folder.write("formats.txt", text);
        folder.run("check --formats formats.txt").ends_with(2).says(why);
    }
    folder.run("check --format %F --op date.year").ends_with(2).says("takes a format");
}

#[test]
fn a_recording_holds_its_subject_and_catches_another() {
    let folder = Folder::new();
    let record = "record chrono --op date.iso_week --op date.max --cases 300 --out old.jsonl";
    folder.run(record).ends_with(0);
    let first = folder.read("old.jsonl");
    assert!(
        first.lines().count() > 250 && first.lines().all(|line| line.contains("chrono 0.4.46"))
    );
    folder.run(record).ends_with(0).says("0 of them new");
    folder
        .run(&record.replace("chrono", "canary:truncating-iso-week"))
        .ends_with(2)
        .says("old.jsonl:");
    assert_eq!(folder.read("old.jsonl"), first);
    folder.run("replay old.jsonl").ends_with(0);
    let report = folder
        .check("canary:truncating-iso-week --op date.iso_week --cases 1 --corpus old.jsonl", 1);
    assert_eq!(new_findings(&report)[0].reference, "corpus");
    folder.run(&format!("record {}", faulty("decline"))).ends_with(2).says("nothing was recorded");
}

#[test]
fn each_format_has_its_own_verdict_and_counts() {
    let (folder, ops) = (Folder::new(), "--op parse.parse_from_str --op format.format");
    let flags = format!("{PIVOT} {ops} --format '%y%m%d %H:%M:%S %z' --format '%F %R %z'");
    let run = folder.run(&format!("check {flags}"));
    let report = folder.report();
    let [short, long] = &report.format_verdicts[..] else { panic!("{report}") };
    let pivot = report.findings.iter().find(|it| it.title.contains("100 earlier")).unwrap();
    assert!(pivot.example.subject.text.starts_with("1969-"));
    assert!(short.findings.contains(&pivot.id) && !long.findings.contains(&pivot.id));
    assert_eq!(short.comparisons + long.comparisons, report.comparisons);
    let mismatches = report.operations.iter().map(|it| it.mismatches).sum::<u64>();
    assert_eq!(short.mismatches + long.mismatches, mismatches);
    run.ends_with(1).says(&format!("%F %R %z · {} mismatches", long.mismatches));

    let canary = "canary:week-year-is-year --op date.format --format %F --format %G --cases 900";
    let verdicts = folder.check(canary, 1).format_verdicts;
    assert_eq!([verdicts[0].verdict, verdicts[1].verdict], [Verdict::Pass, Verdict::Fail]);
    assert_eq!((verdicts[0].comparisons, verdicts[0].mismatches), (450, 0));
}
