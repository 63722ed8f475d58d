//! A report as JUnit XML: a test for each operation, and one for the run.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::terminal::escaped;
use super::{Finding, Operation, Report, Status, Verdict};

pub fn render(report: &Report) -> Result<String> {
    let mut suites = BTreeMap::from([("run", vec![whole_run(report)])]);
    for operation in &report.operations {
        let suite = operation.op.split('.').next().unwrap_or_default();
        let mut test = TestCase::new(&operation.op, status(report, operation));
        test.set_classname(suite).set_assertions(operation.comparisons as usize);
        suites.entry(suite).or_default().push(test);
    }
    let mut junit = quick_junit::Report::new(format!("timeproof: {}", report.title()));
    junit.set_time(Duration::try_from_secs_f64(report.elapsed_seconds)?);
    for (name, tests) in suites {
        let mut suite = TestSuite::new(name);
        suite.add_test_cases(tests);
        junit.add_test_suite(suite);
    }
    Ok(junit.to_string()?)
}

/// It carries a verdict that no finding explains, so that the file never passes when the run fails.
fn whole_run(report: &Report) -> TestCase {
    let mut status = match report.verdict {
        Verdict::Incomplete => TestCaseStatus::non_success(NonSuccessKind::Error),
        Verdict::Fail if report.failing().count() == 0 => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        _ => TestCaseStatus::success(),
    };
    status.set_message(escaped(report.why.as_deref().unwrap_or_default()));
    let lines = [report.sides_line(), report.draws_line(), report.totals_line()];
    let notes = report.notes.iter().map(|note| escaped(note));
    let mut test = TestCase::new("verdict", status);
    test.set_classname("run")
        .set_system_out(lines.into_iter().chain(notes).collect::<Vec<_>>().join("\n"));
    test
}

fn status(report: &Report, operation: &Operation) -> TestCaseStatus {
    let findings: Vec<_> = report.failing().filter(|it| it.ops.contains(&operation.op)).collect();
    if let Some(worst) = findings.first() {
        let texts: Vec<_> = findings.iter().map(|finding| text(report, finding)).collect();
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status
            .set_type(worst.word())
            .set_message(worst.headline())
            .set_description(texts.join("\n"));
        return status;
    }
    let why = match operation.status {
        Status::Compared => match &operation.below_floor {
            Some(why) => why.clone(),
            None => return TestCaseStatus::success(),
        },
        Status::Missing => format!("missing from {}", operation.missing_from.join(" and ")),
        Status::Unsupported => operation.reason.clone().unwrap_or_default(),
        Status::NotRun => "not run".into(),
    };
    let mut status = TestCaseStatus::skipped();
    status.set_message(escaped(&why));
    status
}

fn text(report: &Report, finding: &Finding) -> String {
    let rows = report.rows(finding).into_iter().map(|(name, text)| format!("  {name}: {text}\n"));
    format!("{}\n{}", finding.headline(), rows.collect::<String>())
}
