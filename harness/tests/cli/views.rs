//! Harm, other subjects' opinions, and the report as JUnit, Markdown and a page.

use std::process::Command;

use timeproof_engine::report::{Harm, Report};

use crate::support::{Folder, faulty, finish, new_findings};

const OPS: &str = "--op 'date.{iso_week,ordinal,succ_opt,year}' --cases 50";

fn view(folder: &Folder, name: &str) -> String {
    folder.read(&format!("reports/latest/{name}"))
}

/// The name of each element, once the whole has been read as XML.
fn elements(xml: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(xml).unwrap();
    document.descendants().map(|node| node.tag_name().name().to_owned()).collect()
}

fn count(names: &[String], name: &str) -> usize {
    names.iter().filter(|each| *each == name).count()
}

#[test]
fn findings_are_ranked_by_harm_and_others_are_asked() {
    let ops = "--op '{date.years_since,delta.new,weekday.debug,date.default}'";
    let report = Folder::new().check(&format!("jiff --against chrono {ops} --cases 2000"), 1);
    let mut harms: Vec<_> = report.findings.iter().map(|finding| finding.harm.unwrap()).collect();
    harms.dedup();
    assert_eq!(harms, Harm::ALL);
    let opinions = &report.findings[0].opinions;
    let core = opinions.iter().find(|opinion| opinion.subject == "core").unwrap();
    assert_eq!((&*core.outcome.text, core.agrees_with.as_deref()), ("1970-01-01", Some("chrono")));
    assert!(opinions.iter().all(|opinion| !["jiff", "chrono"].contains(&&*opinion.subject)));
}

#[test]
fn the_picture_shows_where_a_fault_lies() {
    let report =
        Folder::new().check(&format!("{} --op date.ordinal --cases 9000", faulty("band")), 1);
    let finding = new_findings(&report)[0];
    let bands = &finding.spread.as_ref().unwrap().bands;
    let hit: Vec<_> = bands.iter().filter(|band| band.mismatches > 0).collect();
    let starts: Vec<_> = hit.iter().map(|band| band.from.as_deref().unwrap()).collect();
    assert_eq!(starts, ["1000", "1583"]);
    assert_eq!(hit.iter().map(|band| band.mismatches).sum::<u64>(), finding.count);
    assert!(bands.iter().all(|band| band.sampled > 0));
}

#[test]
fn junit_fails_exactly_when_the_run_does() {
    let folder = Folder::new();
    let runs = [
        ("core".to_owned(), 0, [0, 0, 0]),
        (faulty("lie"), 1, [3, 0, 1]),
        (faulty("honest") + " --deny-missing", 1, [1, 0, 1]),
        (faulty("decline"), 2, [0, 1, 4]),
    ];
    for (subject, status, expected) in runs {
        folder.check(&format!("{subject} {OPS} --no-opinions"), status);
        let names = elements(&view(&folder, "junit.xml"));
        assert_eq!(["failure", "error", "skipped"].map(|name| count(&names, name)), expected);
        assert_eq!(count(&names, "testcase"), 5);
    }
    folder.run("check no-such-subject").ends_with(2);
    assert!(!folder.path("reports/latest/junit.xml").exists());
}

#[test]
fn markup_from_a_subject_stays_text() {
    let folder = Folder::new();
    folder.check(&format!("{} {OPS} --no-opinions", faulty("markup")), 1);
    assert_eq!(count(&elements(&view(&folder, "junit.xml")), "img"), 0);
    let (page, summary) = (view(&folder, "report.html"), view(&folder, "summary.md"));
    assert!(
        page.contains("onerror")
            && !page.contains("<img")
            && page.matches("</script>").count() == 1
    );
    assert!(summary.contains("onerror"));
    for markup in ["<img", "</script", "`", "[b]", "**", "\n# `", "\0"] {
        assert!(!summary.contains(markup), "{markup}");
    }
    assert!(
        summary
            .lines()
            .filter(|line| line.starts_with('|'))
            .all(|row| row.matches('|').count() == 3)
    );
}

/// Each step types or clicks, and notes what can then be seen.
const DRIVER: &str = r#"<script>
const seen = [];
const look = () => seen.push([...document.querySelectorAll("article")].filter((it) => it.offsetHeight).length);
const type = (text) => {
  const box = document.querySelector("input[type=search]");
  box.focus();
  box.select();
  document.execCommand(text ? "insertText" : "delete", false, text);
  look();
};
look();
type("ISO_week");
type("succ onerror");
type("nothing-says-this");
type("");
document.querySelector("[name=harm][value=value]").click();
look();
const fits = document.documentElement.scrollWidth <= innerWidth;
const count = document.querySelector("output").value;
document.title = `${document.title.includes("timeproof")} ${seen} ${count} ${fits}`;
</script>"#;

#[test]
#[ignore = "needs chromium on PATH"]
fn the_filter_works_in_chromium_on_a_page_of_eighty_findings() {
    let folder = Folder::new();
    let report = folder.check(&format!("{} {OPS} --no-opinions", faulty("markup")), 1);
    let two = ["date.iso_week", "date.succ_opt"].map(|op| {
        new_findings(&report).into_iter().find(|it| it.example.op == op).unwrap().clone()
    });
    let findings = [vec![two[0].clone(); 30], vec![two[1].clone(); 50]].concat();
    Report { findings, ..report.clone() }.write(&folder.path("page")).unwrap();
    let page = folder.read("page/report.html").replace("</body>", &format!("{DRIVER}</body>"));
    folder.write("driven.html", page);

    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    // Chromium will not start as root with its sandbox on.
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    chromium.arg(format!("--user-data-dir={}", folder.path("profile").display()));
    chromium.args(["--window-size=500,800", "--dump-dom"]).arg(folder.path("driven.html"));
    finish(chromium, "").says("<title>true 80,30,50,0,80,50 50 of 80 shown true</title>");
}
