//! Every remedy is run against chrono.

use timeproof_engine::judge::Comparison;
use timeproof_engine::report::Proof;
use timeproof_engine::run::Subjects;
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::types::text::strftime::SPECIFIERS;
use timeproof_suites::catalog;

use super::Remedy;
use crate::scan::Call;
use crate::trial::{Answers, Trial};
use crate::{Migration, Target, run};

const TARGETS: [Target; 2] = [Target::Jiff, Target::Time];
/// No remedy can give a value that the target does not hold.
const NOT_HELD: [&str; 3] = [
    "in a year that only one side holds",
    "with a leap second",
    "at the end of the target's range",
];

fn open(target: Target) -> Subjects {
    run::open(Migration::sides(target)).unwrap()
}

/// The remedy's proof if it applies, and the number of cases in which the plain move agrees.
fn prove(
    subjects: &Subjects,
    remedy: &Remedy,
    format: Option<&str>,
    cases: usize,
) -> Option<(Proof, u64)> {
    let (op, judge) = (catalog().find(remedy.op).unwrap(), run::judge(subjects));
    let call = Call { format: format.map(String::from), ..Call::of(op.name) };
    let trial = Trial::draw(call, op, cases, Seed::DEFAULT, judge);
    let plain = Answers::of(judge, [&trial.batch; 2]).unwrap().count(|it| it == Comparison::Agree);
    Some((remedy.run(&trial, judge).unwrap()?.proof, plain))
}

fn rewrites(remedy: &Remedy) -> bool {
    (remedy.rewrite)("%r").is_some_and(|it| it != "%r")
}

#[test]
fn each_remedy_that_keeps_the_format_differs_only_where_the_target_has_no_such_value() {
    let mut failures = Vec::new();
    for target in TARGETS {
        let subjects = open(target);
        for remedy in target.remedies().iter().filter(|it| !rewrites(it)) {
            let (proof, _) = prove(&subjects, remedy, None, 2000).unwrap();
            assert!(proof.agree * 10 >= proof.cases * 8 && proof.agree > 0, "{proof:#?}");
            // Before year 0, chrono prints letters for `%C`. The ledger has that as its bug.
            let is_excused = |when: &str| NOT_HELD.contains(&when) || when == "with %C";
            let others = proof.differs.iter().filter(|it| !is_excused(&it.when));
            failures.extend(others.map(|it| format!("{target:?} {}: {it:?}", proof.code)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_remedy_that_rewrites_the_format_mends_one_that_the_plain_move_gets_wrong() {
    for target in TARGETS {
        let subjects = open(target);
        for remedy in target.remedies().iter().filter(|it| rewrites(it)) {
            let format = match remedy.op.split_once('.') {
                Some(("date", _)) => "%v",
                Some(("time", _)) if target == Target::Time => "%T%.9f",
                Some(("time", _)) => "%r",
                Some(("datetime", _)) => "%v %r",
                _ => "%v %r %z",
            };
            let (proof, plain) = prove(&subjects, remedy, Some(format), 500).unwrap();
            assert!(proof.agree > plain.max(proof.cases / 2), "{plain} {proof:#?}");
        }
    }
}

#[test]
fn each_of_times_components_prints_what_its_specifier_does() {
    let (subjects, remedies) = (open(Target::Time), Target::Time.remedies());
    let remedy = remedies.iter().find(|it| it.op == "format.utc_format" && rewrites(it)).unwrap();
    let mut rewritten = 0;
    for name in SPECIFIERS {
        for flag in ["", "-", "_"] {
            let format = format!("[%{flag}{name}]\\");
            let Some((proof, _)) = prove(&subjects, remedy, Some(&format), 100) else { continue };
            // Years before 1000 are padded otherwise.
            assert!(proof.agree > proof.cases / 2, "{format}: {proof:#?}");
            rewritten += 1;
        }
    }
    assert!(rewritten > 60, "{rewritten}");
}

#[test]
fn a_wrong_remedy_is_not_proved() {
    let wrong = super::remedies! {
        "date.day" (date: jiff::civil::Date) => _: date.day().min(28);
    };
    let (proof, plain) = prove(&open(Target::Jiff), &wrong[0], None, 500).unwrap();
    assert_eq!((plain, proof.cases), (500, 500));
    assert_eq!(proof.agree + proof.differs.iter().map(|it| it.count).sum::<u64>(), 500);
    assert!(proof.agree < 480, "{proof:#?}");
}

#[test]
fn the_code_has_the_values_that_the_source_gives() {
    let code = |op: &'static str, call: Call| {
        let remedy = Target::Jiff.remedies().into_iter().find(|it| it.op == op).unwrap();
        remedy.code_for(catalog().find(op).unwrap(), &Call { op, ..call })
    };
    let with_format = |format: &str| Call { format: Some(format.into()), ..Call::of("") };
    let escaped = code("time.format", with_format("\"format\" %%f %f\n"));
    assert_eq!(escaped.unwrap(), r#"time.strftime("\"format\" %%f %9f\n").to_string()"#);
    assert_eq!(code("time.format", with_format("%H")), None);
    let options = Call { numbers: vec![(2, 1), (1, 3)], ..Call::of("") };
    assert_eq!(
        code("format.to_rfc3339_opts", options).unwrap(),
        "compat::rfc3339(&stamp, 3, true)"
    );
}
