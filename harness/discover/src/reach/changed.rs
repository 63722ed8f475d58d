//! The lines in which two revisions of a crate or a module differ.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use similar::{Algorithm, DiffOp, capture_diff_slices};
use timeproof_engine::report::Place;
use timeproof_engine::subject::Code;
use walkdir::WalkDir;

use super::syntax::Syntax;
use super::{read, shown};

/// A folder with one of these holds another package, a build or a virtual environment.
const SIGNS_OF_OTHER_CODE: [&str; 3] = ["Cargo.toml", "CACHEDIR.TAG", "pyvenv.cfg"];

/// The changed lines of `new`, unless `old` is other code altogether.
pub fn between(new: &Code, old: &Code) -> Result<Option<Vec<Place>>> {
    if new.language != old.language {
        return Ok(None);
    }
    let syntax = Syntax::of(new.language);
    let (mut places, mut shared, mut own) = (BTreeSet::new(), 0, 0);
    for (position, package) in new.packages.iter().enumerate() {
        let namesake = old.packages.iter().find(|it| it.name == package.name);
        let before = if position == 0 { old.packages.first() } else { namesake };
        let files = WalkDir::new(package.folder.join(&package.source)).follow_links(true);
        let files = files.into_iter().filter_entry(|entry| {
            entry.depth() == 0
                || !SIGNS_OF_OTHER_CODE.iter().any(|it| entry.path().join(it).exists())
        });
        let is_source = |path: &Path| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(syntax.extension))
        };
        for entry in files.flatten().filter(|it| is_source(it.path())) {
            let Some(file) = shown(new, entry.path()) else { continue };
            let inner = entry.path().strip_prefix(package.folder.join(&package.source))?;
            let earlier =
                before.map(|it| it.folder.join(it.source.iter().chain(inner).collect::<PathBuf>()));
            let earlier = earlier.filter(|path| path.is_file()).map(|it| read(&it)).transpose()?;
            *(if earlier.is_some() { &mut shared } else { &mut own }) += 1;
            let lines = changed_lines(&earlier.unwrap_or_default(), &read(entry.path())?, syntax);
            places.extend(lines.into_iter().map(|line| Place { file: file.clone(), line }));
        }
    }
    // A fork may have another name, but it has most of the same files.
    let are_revisions = new.packages[0].name == old.packages[0].name || shared > own;
    Ok(are_revisions.then(|| places.into_iter().collect()))
}

/// The numbers of the lines that only `new` has. Comments and layout do not count.
fn changed_lines(old: &str, new: &str, syntax: Syntax) -> Vec<u32> {
    let [(old, _), (new, numbers)] = [old, new].map(|text| -> (Vec<_>, Vec<u32>) {
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        lines.filter_map(|(line, number)| Some((syntax.code(line)?, number))).unzip()
    });
    let says_something = |line: &str| syntax.says_something(line);
    let mut changed = Vec::new();
    for op in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let added = Vec::from_iter(op.new_range().filter(|&at| says_something(new[at])));
        let removed = &old[op.old_range()];
        match op {
            DiffOp::Equal { .. } => {}
            _ if !added.is_empty() => changed.extend(added),
            // A whole function that is gone is a finding of its own.
            _ if removed.iter().any(|line| line.contains(syntax.function)) => {}
            // A statement that is gone has no line, so the one before stands for it.
            _ => {
                let before = (0..op.new_range().start).rfind(|&at| says_something(new[at]));
                changed.extend(before.filter(|_| removed.iter().any(|line| says_something(line))));
            }
        }
    }
    changed.into_iter().map(|at| numbers[at]).collect()
}

#[cfg(test)]
mod tests {
    use timeproof_engine::subject::Language;

    use super::*;

    const OLD: &str = "fn a() {\n    one();\n    two();\n}\n\nfn b() {\n    three();\n}\n";

    #[test]
    fn only_code_that_differs_is_a_change() {
        let rust = Syntax::of(Language::Rust);
        let changed = |from, to| changed_lines(OLD, &OLD.replace(from, to), rust);
        assert_eq!(changed("two", "other"), [3]);
        assert_eq!(changed("    one();\n", "// Why.\n\n\tone();\n    more();\n"), [5]);
        assert_eq!(changed("    two();\n", ""), [2]);
        assert_eq!(changed("fn b() {\n    three();\n}\n", ""), [0; 0]);
        assert_eq!(
            changed_lines(OLD, &format!("\u{feff}{}", OLD.replace('\n', "\r\n")), rust),
            [0; 0]
        );
    }

    #[test]
    fn indentation_is_a_change_in_python() {
        let old = "for day in days:\n    add(day)\n    finish()\n";
        let changed =
            |from, to| changed_lines(old, &old.replace(from, to), Syntax::of(Language::Python));
        assert_eq!(changed("    finish", "finish"), [3]);
        assert_eq!(changed("    finish()", "# Why.\n\n    finish()  "), [0; 0]);
    }
}
