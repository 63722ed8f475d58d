//! Suite `cron`: its corpus, its contract, and croniter's adapter.

use std::collections::HashSet;
use std::fs;

use timeproof_engine::catalog::Case;
use timeproof_engine::run::Sides;
use timeproof_engine::source::corpus::{self, Golden};
use timeproof_engine::subject::Subject;
use timeproof_kit::outcome::Outcome;
use timeproof_suites::{REGISTRY, catalog};

use crate::support::{Folder, repository};

const CORPUS: &str = "corpus/cron.jsonl";
const CRONITER: &str = "python:croniter==8.0.1";

fn golden() -> Vec<Golden> {
    corpus::load(catalog(), &repository(CORPUS)).unwrap()
}

fn core() -> Subject {
    REGISTRY.open("core", Sides::TIMEOUT).unwrap()
}

#[test]
fn the_corpus_is_large_and_varied_and_the_core_agrees_with_it() {
    let (golden, core) = (golden(), core());
    let cases: HashSet<_> = golden.iter().map(|it| (it.case.op.name, &it.case.args)).collect();
    let expressions: HashSet<_> = golden.iter().map(|it| &it.case.args[0]).collect();
    let steps = cases.iter().filter(|(op, _)| matches!(*op, "cron.next" | "cron.previous"));
    assert!(cases.len() >= 16_000, "{}", cases.len());
    assert!(expressions.len() >= 3000, "{}", expressions.len());
    assert!(steps.count() * 4 > cases.len() * 3);
    assert!(fs::metadata(repository(CORPUS)).unwrap().len() < 5_000_000);

    let mut session = core.session();
    for Golden { case, expect, place } in &golden {
        assert_eq!(Some(session.ask(case).unwrap()), *expect, "{place}");
    }
}

#[test]
fn each_option_of_each_operation_matters_to_some_recorded_answer() {
    let (golden, core) = (golden(), core());
    let mut session = core.session();
    let mut matters = |Golden { case, expect, .. }: &Golden, option: &str| {
        let mut json = case.to_json();
        json.args.shift_remove(option).is_some() && {
            let without: Outcome =
                session.ask(&Case::read(catalog(), &json.op, &json.args).unwrap()).unwrap();
            Some(without) != *expect
        }
    };
    for lines in golden.chunk_by(|one, other| one.case.op == other.case.op) {
        let op = lines[0].case.op;
        // croniter has no seed, and one dialect.
        let options = op.params.iter().filter(|it| it.ty.default.is_some());
        for option in
            options.map(|it| it.name).filter(|it| !["random_seed", "dialect"].contains(it))
        {
            assert!(lines.iter().any(|line| matters(line, option)), "{} {option}", op.name);
        }
    }
}

/// A file with one case of `cron.next`, in Paris before the clocks go forward.
fn folder_with(expr: &str, expect: &str) -> Folder {
    let folder = Folder::new();
    let args = format!(
        r#"{{"expr":"{expr}","zone":"Europe/Paris","start":"2024-03-30T00:00:00Z","count":2}}"#
    );
    folder.write("case.jsonl", format!(r#"{{"op":"cron.next","args":{args},"expect":{expect}}}"#));
    folder
}

#[test]
fn options_may_be_left_out() {
    let fires = r#"{"ok":"2024-03-30T06:00:00+01:00 2024-03-31T06:00:00+02:00"}"#;
    folder_with("0 6 * * *", fires).run("replay case.jsonl").ends_with(0);
}

#[test]
#[ignore = "needs Python and PyPI"]
fn the_kind_of_croniters_rejection_is_compared() {
    for (kind, status) in [("CroniterNotAlphaError", 0), ("CroniterBadCronError", 1)] {
        let folder = folder_with("0 six * * *", &format!(r#"{{"rejected":"{kind}"}}"#));
        folder.run(&format!("replay case.jsonl --subject {CRONITER}")).ends_with(status);
    }
}

#[test]
#[ignore = "needs Python and PyPI"]
fn live_croniter_agrees_and_each_witness_holds() {
    Folder::new()
        .check(&format!("--against {CRONITER} --op 'cron.*' --cases 500 --timeout 20s"), 0);
}

/// From minute 59, `*/20` is 19, 39 and 59.
#[test]
fn a_phase_in_a_leap_second_is_in_the_minute_that_it_ends() {
    let model = REGISTRY.open("model", Sides::TIMEOUT).unwrap();
    for (offset, minute) in [("PT0S", 19), ("PT0.4S", 19), ("-PT1S", 19), ("PT0.5S", 20)] {
        let args = serde_json::json!({
            "expr": "*/20 * * * *", "zone": "UTC", "start": "2016-12-31T23:59:60.5Z", "count": 2,
            "expand_from_start_time": true, "phase_offset": offset,
        });
        let case = Case::read(catalog(), "cron.next", args.as_object().unwrap()).unwrap();
        for subject in [&core(), &model] {
            let fires = subject.session().ask(&case).unwrap().text;
            assert!(fires.contains(&format!("T00:{minute}:00")), "{offset}: {fires}");
        }
    }
}
