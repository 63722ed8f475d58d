//! A pass of a Python module says which changed lines no case ran.

use timeproof_engine::report::{Place, Report};

use crate::slips::{SIDES, python};
use crate::support::Folder;

/// The text of the changed lines that did not run, of those that ran in part, and of those without
/// code.
fn unreached(folder: &Folder, inside: &str, report: &Report) -> [Vec<String>; 3] {
    let text = |Place { file, line }: &Place| {
        folder
            .read(&format!("{inside}{file}"))
            .lines()
            .nth(*line as usize - 1)
            .unwrap()
            .trim()
            .into()
    };
    let changed = report.reach.as_ref().unwrap().changed.as_ref().unwrap();
    [&changed.not_run, &changed.partly_run, &changed.without_code]
        .map(|places| places.iter().map(text).collect())
}

#[test]
#[ignore = "needs Python"]
fn each_kind_of_code_that_no_case_ran_is_named() {
    let folder = python(
        "
_UNUSED = «1¦2»
LATE = lambda day: «1¦2»

def _unused(day):
    return «1¦2»  # A comment is not code.

def due(day: date) -> int:
    'It keeps its docstring.'
    never = day.toordinal() < 0
    if never:
        return «1¦2»
    elif never and «1¦2»:
        pass
    try:
        year = «day.year¦day.year + 0»
    except «KeyError¦IndexError»:
        return 0
    for _ in []:
        year = «1¦2»
    rest = [«1¦2» for _ in []]
    return («1¦2» if never else year) + len(due.__doc__) + len(rest)
",
    );
    let run = format!("{SIDES} --profile quick");
    let [not_run, partly_run, without_code] = unreached(&folder, "", &folder.check(&run, 0));
    let wanted = [
        "LATE = lambda day: 2",
        "return 2  # A comment is not code.",
        "return 2",
        "except IndexError:",
        "year = 2",
    ];
    assert_eq!(not_run, wanted);
    let starts = Vec::from_iter(partly_run.iter().map(|it| &it[..4]));
    assert_eq!(starts, ["elif", "rest", "retu"]);
    assert_eq!(without_code, ["_UNUSED = 2"]);
    folder.run(&format!("check {run} --deny-unreached")).ends_with(1).says("no case ran 5 of the");
    folder.check("path:same.py --against path:old.py --profile quick --deny-unreached", 0);
    for shard in [1, 2] {
        folder
            .run(&format!("check {run} --deny-unreached --shard {shard}/2 --out {shard}"))
            .ends_with(0);
    }
    folder.run("merge 1 2").ends_with(1).says("no case ran 5 of the");
}

#[test]
#[ignore = "needs Python"]
fn the_modules_that_a_package_imports_count_and_its_tests_do_not() {
    let folder = Folder::new();
    for (side, number) in [("old", 1), ("new", 2)] {
        let due = "from datetime import date\nimport helpers\ndef due(day: date) -> int:\n    return day.day";
        folder.write(&format!("{side}/billing/__init__.py"), due);
        for name in ["billing/_lazy", "billing/tests/test_due", "helpers"] {
            folder.write(
                &format!("{side}/{name}.py"),
                format!("def it():\r\n    return '{name} {number}'\r\n"),
            );
        }
    }
    let report = folder.check("path:new/billing --against path:old/billing --profile quick", 0);
    let [not_run, _, without_code] = unreached(&folder, "new/", &report);
    assert_eq!(not_run, ["return 'billing/_lazy 2'", "return 'helpers 2'"]);
    assert_eq!(without_code, ["return 'billing/tests/test_due 2'"]);
}
