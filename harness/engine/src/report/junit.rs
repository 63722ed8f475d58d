//! A report as JUnit XML: a test for each operation, and one for the run.

use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::terminal::escaped;
use super::{Finding, Operation, Report, Status, Verdict};

/// One `testcase`. Its texts have been through [`escaped`], so XML can hold every character.
struct Test<'a> {
    name: &'a str,
    assertions: Option<u64>,
    problem: Option<Problem>,
    output: Option<String>,
}

/// Why a test did not pass.
struct Problem {
    /// `failure`, `error` or `skipped`.
    element: &'static str,
    message: String,
    kind: Option<&'static str>,
    text: String,
}

impl Problem {
    fn new(element: &'static str, message: &str) -> Problem {
        Problem { element, message: escaped(message), kind: None, text: String::new() }
    }
}

pub fn render(report: &Report) -> Result<String> {
    let mut suites = BTreeMap::from([("run", vec![whole_run(report)])]);
    for operation in &report.operations {
        let suite = operation.op.split('.').next().unwrap_or_default();
        suites.entry(suite).or_default().push(Test {
            name: &operation.op,
            assertions: Some(operation.comparisons),
            problem: problem(report, operation),
            output: None,
        });
    }
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 4);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let totals = counts(&Vec::from_iter(suites.values().flatten()));
    let root = xml.create_element("testsuites");
    root.with_attribute(("name", &*format!("timeproof: {}", report.title())))
        .with_attributes(totals.iter().map(|(key, count)| (*key, count.as_str())))
        .with_attribute(("time", &*format!("{:.3}", report.elapsed_seconds)))
        .write_inner_content(|xml| {
            suites.iter().try_for_each(|(name, tests)| write_suite(xml, name, tests))
        })?;
    Ok(String::from_utf8(xml.into_inner())? + "\n")
}

fn counts(tests: &[&Test]) -> [(&'static str, String); 4] {
    let with = |element| {
        tests
            .iter()
            .filter(|test| test.problem.as_ref().is_some_and(|it| it.element == element))
            .count()
    };
    [
        ("tests", tests.len()),
        ("skipped", with("skipped")),
        ("failures", with("failure")),
        ("errors", with("error")),
    ]
    .map(|(key, count)| (key, count.to_string()))
}

fn write_suite(xml: &mut Writer<Vec<u8>>, name: &str, tests: &[Test]) -> io::Result<()> {
    let counts = counts(&Vec::from_iter(tests));
    xml.create_element("testsuite")
        .with_attribute(("name", name))
        .with_attributes(counts.iter().map(|(key, count)| (*key, count.as_str())))
        .write_inner_content(|xml| tests.iter().try_for_each(|test| write_test(xml, name, test)))?;
    Ok(())
}

fn write_test(xml: &mut Writer<Vec<u8>>, suite: &str, test: &Test) -> io::Result<()> {
    let assertions = test.assertions.map(|count| count.to_string());
    xml.create_element("testcase")
        .with_attributes([("name", test.name), ("classname", suite)])
        .with_attributes(assertions.as_deref().map(|count| ("assertions", count)))
        .write_inner_content(|xml| {
            if let Some(Problem { element, message, kind, text }) = &test.problem {
                let element = xml.create_element(*element).with_attribute(("message", &**message));
                let element = element.with_attributes(kind.map(|kind| ("type", kind)));
                if text.is_empty() {
                    element.write_empty()?
                } else {
                    element.write_text_content(BytesText::new(text))?
                };
            }
            if let Some(output) = &test.output {
                xml.create_element("system-out").write_text_content(BytesText::new(output))?;
            }
            Ok(())
        })?;
    Ok(())
}

/// It carries a verdict that no finding explains, so that the file never passes when the run fails.
fn whole_run(report: &Report) -> Test<'_> {
    let why = report.why.as_deref().unwrap_or_default();
    let problem = match report.verdict {
        Verdict::Incomplete => Some(Problem::new("error", why)),
        Verdict::Fail if report.failing().count() == 0 => Some(Problem::new("failure", why)),
        _ => None,
    };
    let lines = [report.sides_line(), report.draws_line(), report.totals_line()];
    let lines = lines.into_iter().chain(report.notes.iter().map(|note| escaped(note)));
    Test {
        name: "verdict",
        assertions: None,
        problem,
        output: Some(Vec::from_iter(lines).join("\n")),
    }
}

fn problem(report: &Report, operation: &Operation) -> Option<Problem> {
    let findings: Vec<_> = report.failing().filter(|it| it.ops.contains(&operation.op)).collect();
    if let Some(worst) = findings.first() {
        let texts: Vec<_> = findings.iter().map(|finding| text(report, finding)).collect();
        let failure = Problem::new("failure", &worst.headline());
        return Some(Problem { kind: Some(worst.word()), text: texts.join("\n"), ..failure });
    }
    let why = match operation.status {
        Status::Compared => operation.below_floor.clone()?,
        Status::Missing => format!("missing from {}", operation.missing_from.join(" and ")),
        Status::Unsupported => operation.reason.clone().unwrap_or_default(),
        Status::NotRun => "not run".into(),
    };
    Some(Problem::new("skipped", &why))
}

fn text(report: &Report, finding: &Finding) -> String {
    let rows = report.rows_with_places(finding).into_iter();
    let rows = rows.map(|(name, text)| format!("  {name}: {text}\n"));
    format!("{}\n{}\n{}", finding.headline(), finding.summary(), rows.collect::<String>())
}
