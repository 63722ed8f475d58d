//! The lines in which two revisions of a crate differ.

use std::collections::BTreeSet;

use anyhow::Result;
use similar::{Algorithm, DiffOp, capture_diff_slices};
use timeproof_engine::report::Place;
use timeproof_engine::subject::{Code, Package};
use walkdir::WalkDir;

use super::{read, says_something, shown};

/// The changed lines of `new`, unless `old` is another crate altogether.
pub fn between(new: &Code, old: &Code) -> Result<Option<Vec<Place>>> {
    let (mut places, mut shared, mut own) = (BTreeSet::new(), 0, 0);
    for (position, package) in new.packages.iter().enumerate() {
        let namesake = old.packages.iter().find(|it| it.name == package.name);
        let before = if position == 0 { old.packages.first() } else { namesake };
        let files = WalkDir::new(package.folder.join(&package.source)).follow_links(true);
        let files = files.into_iter().filter_entry(|entry| {
            entry.depth() == 0
                || !["Cargo.toml", "CACHEDIR.TAG"].iter().any(|it| entry.path().join(it).exists())
        });
        for entry in files.flatten().filter(|it| it.path().extension() == Some("rs".as_ref())) {
            let Some(file) = shown(new, entry.path()) else { continue };
            let inner = entry.path().strip_prefix(package.folder.join(&package.source))?;
            let earlier =
                before.map(|Package { folder, source, .. }| folder.join(source).join(inner));
            let earlier = earlier.filter(|path| path.is_file()).map(|it| read(&it)).transpose()?;
            *(if earlier.is_some() { &mut shared } else { &mut own }) += 1;
            let lines = changed_lines(&earlier.unwrap_or_default(), &read(entry.path())?);
            places.extend(lines.into_iter().map(|line| Place { file: file.clone(), line }));
        }
    }
    // A fork may have another name, but it has most of the same files.
    let are_revisions = new.packages[0].name == old.packages[0].name || shared > own;
    Ok(are_revisions.then(|| places.into_iter().collect()))
}

/// The numbers of the lines that only `new` has. Comments and indentation do not count.
fn changed_lines(old: &str, new: &str) -> Vec<u32> {
    let [(old, _), (new, numbers)] = [old, new].map(|text| -> (Vec<_>, Vec<u32>) {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        lines.zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with("//")).unzip()
    });
    let mut changed = Vec::new();
    for op in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let added = Vec::from_iter(op.new_range().filter(|&at| says_something(new[at])));
        let removed = &old[op.old_range()];
        match op {
            DiffOp::Equal { .. } => {}
            _ if !added.is_empty() => changed.extend(added),
            // A whole function that is gone is a finding of its own.
            _ if removed.iter().any(|line| line.contains("fn ")) => {}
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
    use super::*;

    const OLD: &str = "fn a() {\n    one();\n    two();\n}\n\nfn b() {\n    three();\n}\n";

    #[test]
    fn only_code_that_differs_is_a_change() {
        let changed = |from, to| changed_lines(OLD, &OLD.replace(from, to));
        assert_eq!(changed("two", "other"), [3]);
        assert_eq!(changed("    one();\n", "// Why.\n\n\tone();\n    more();\n"), [5]);
        assert_eq!(changed("    two();\n", ""), [2]);
        assert_eq!(changed("fn b() {\n    three();\n}\n", ""), [0; 0]);
        assert_eq!(changed_lines(OLD, &format!("\u{feff}{}", OLD.replace('\n', "\r\n"))), [0; 0]);
    }
}
