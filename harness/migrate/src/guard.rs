//! The `assert_same` tests that hold the project's own functions to what they did before the move.

use std::collections::BTreeSet;

use timeproof_engine::report::Report;
use timeproof_engine::report::terminal::escaped;
use timeproof_suites::catalog;

use crate::Target;
use crate::scan::{Function, Use};

const MOST_TESTS: usize = 5;

/// A test for each of the first functions that `assert_same` can call. Those with the worst findings
/// come first. It is empty if the project calls nothing of chrono's.
pub fn guard(uses: &[Use], target: Target, report: &Report) -> String {
    let mut calling =
        Vec::from_iter(uses.iter().filter(|it| !it.calls.is_empty() || it.unchecked.is_some()));
    if calling.is_empty() {
        return String::new();
    }
    calling.sort_by_cached_key(|it| {
        let place = it.at.place();
        let worst = report.failing().position(|it| it.places.binary_search(&place).is_ok());
        worst.unwrap_or(usize::MAX)
    });
    let mut seen = BTreeSet::new();
    let functions = calling.iter().filter_map(|it| Some((&it.at.file, it.within.as_ref()?)));
    let functions = functions.filter(|(file, it)| seen.insert((*file, &it.name))).take(MOST_TESTS);
    let mut tests = Vec::from_iter(functions.map(|(file, function)| {
        let own =
            calling.iter().filter(|it| it.at.file == *file && it.within.as_ref() == Some(function));
        format!("// In {}:\n{}", escaped(file), test(function, parsed_format(own.copied())))
    }));
    if tests.is_empty() {
        let function = Function { name: "moved".into(), text_parameter: None };
        tests.push(format!(
            "// Let `moved` call the code that you move, with one to four dates, numbers or strings:\n{}",
            test(&function, None)
        ));
    }
    format!(
        "// To guard the move, add timeproof-test to [dev-dependencies], with the features chrono and {}.\n\
         // Keep a copy of each function below as it is now, with `_with_chrono` after its name.\n\n{}",
        target.name(),
        tests.join("\n")
    )
}

/// The first format with which these uses parse.
fn parsed_format<'a>(uses: impl Iterator<Item = &'a Use>) -> Option<&'a str> {
    let parses = |name| catalog().get(name).is_some_and(|op| op.parses());
    uses.flat_map(|it| &it.calls).filter(|it| parses(it.op)).find_map(|it| it.format.as_deref())
}

fn test(function: &Function, format: Option<&str>) -> String {
    let (name, plain) = (&function.name, function.name.trim_start_matches("r#"));
    let sides = format!("{plain}_with_chrono, {name}");
    let check = match function.text_parameter.zip(format) {
        Some((at, format)) => format!("compare({sides}).format({at}, {format:?}).assert_same()"),
        None => format!("assert_same({sides})"),
    };
    format!("#[test]\nfn {plain}_did_not_change() {{\n    timeproof_test::{check};\n}}\n")
}
