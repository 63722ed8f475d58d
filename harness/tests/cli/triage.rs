//! From many mismatches to a few findings.

use timeproof_engine::report::Report;
use timeproof_kit::outcome::Kind;

use crate::support::{Folder, args_of, faulty};

fn check(mode: &str, status: i32) -> Report {
    Folder::new().check(&format!("{} --against chrono --cases 10000", faulty(mode)), status)
}

fn examples(report: &Report) -> Vec<String> {
    report.findings.iter().map(args_of).collect()
}

#[test]
fn a_threshold_is_found_exactly() {
    assert_eq!(examples(&check("threshold", 1)), ["3456-07-08"]);
}

#[test]
fn one_cause_in_two_operations_is_one_finding() {
    let report = check("leap-day", 1);
    assert_eq!(examples(&report), ["1972-02-29"]);
    assert_eq!(report.findings[0].ops, ["date.ordinal", "datetime.ordinal"]);
    assert_eq!(report.findings[0].tags, ["leap-day"]);
}

#[test]
fn a_wide_fault_does_not_hide_a_narrow_one() {
    assert_eq!(examples(&check("wide-and-narrow", 1)), ["2021-01-01", "1972-02-29"]);
}

#[test]
fn a_parsers_fault_is_shown_on_plain_text() {
    let report = check("day-of-year", 1);
    assert_eq!(examples(&report), ["%Y-%j 2001-034"]);
    assert_eq!(report.findings[0].tags, ["%j"]);
}

#[test]
fn an_undeclared_range_is_one_finding() {
    let report = check("range", 1);
    assert_eq!((report.findings.len(), report.subject.years), (1, (1, 9999)));
    assert_eq!(report.findings[0].tags, ["outside-range"]);
}

#[test]
fn a_declared_range_is_skipped_and_counted() {
    let report = check("declared-range", 0);
    assert!(report.skipped > 10_000 && report.comparisons > 40_000);
}

#[test]
fn a_fault_at_a_subjects_own_limit_is_not_put_down_to_range() {
    let report = check("range-and-panic", 1);
    let mut panics =
        report.findings.iter().filter(|finding| finding.example.subject.kind == Kind::Panic);
    assert_eq!(
        (panics.next().map(args_of).as_deref(), report.findings.len()),
        (Some("9999-12-31"), 2)
    );
}

#[test]
fn two_faults_with_no_tag_between_them_stay_apart() {
    assert_eq!(examples(&check("two-years", 1)), ["2038-01-01", "2005-01-01"]);
}
