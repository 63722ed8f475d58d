//! Reads the counts that LLVM's instrumentation leaves, and puts them down to lines.

use std::collections::BTreeMap;
use std::fs;
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use llvm_profparser::{CoverageMapping, SourceLocation, merge_profiles};
use timeproof_engine::report::reach::Ran;

use super::syntax::Syntax;

/// Stretches of one file's code, each with how often it ran. They may lie inside each other.
pub type Regions = BTreeMap<SourceLocation, usize>;

/// The regions of each file that went into `program`, with the counts in the files of `folder`.
pub fn regions(program: &Path, folder: &Path) -> Result<Vec<(PathBuf, Regions)>> {
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    let read = || {
        let (profile, programs) = (merge_profiles(&files)?, [program.to_owned()]);
        CoverageMapping::new(&programs, &profile, true)?.generate_report()
    };
    // The reader panics on the format of an LLVM that is newer than itself.
    let report = catch_unwind(read).map_err(|_| anyhow!("cannot read this LLVM's counts"))??;
    Ok(report.files.into_iter().map(|(path, it)| (path, it.hits)).collect())
}

/// How much of each line of `text` ran, for the lines that hold code.
pub fn by_line(text: &str, regions: &Regions, syntax: Syntax) -> BTreeMap<u32, Ran> {
    let lines = Vec::from_iter(text.lines());
    // For each byte, whether the innermost region around it ran.
    let mut marks = Vec::from_iter(lines.iter().map(|line| vec![None; line.len()]));
    let mut outer_first = Vec::from_iter(regions);
    outer_first.sort_by_key(|(at, _)| {
        (at.line_start, at.column_start, std::cmp::Reverse((at.line_end, at.column_end)))
    });
    for (at, &count) in outer_first {
        let numbered = marks.iter_mut().zip(1..).skip(at.line_start.saturating_sub(1));
        for (bytes, line) in numbered.take_while(|(_, line)| *line <= at.line_end) {
            let start = if line == at.line_start { at.column_start.saturating_sub(1) } else { 0 };
            let end =
                if line == at.line_end { at.column_end.saturating_sub(1) } else { usize::MAX };
            bytes.iter_mut().take(end).skip(start).for_each(|mark| *mark = Some(count > 0));
        }
    }
    let numbered =
        lines.iter().zip(marks).zip(1..).filter(|((line, _), _)| syntax.says_something(line));
    let each = numbered.filter_map(|((line, marks), number)| {
        // A `?` has a region for its error, and a `}` one for a missing `else`.
        let marks = line.bytes().zip(marks).filter(|(byte, _)| !b"?} \t".contains(byte));
        let marks = Vec::from_iter(marks.filter_map(|(_, mark)| mark));
        match (marks.contains(&true), marks.contains(&false)) {
            (true, false) => Some((number, Ran::Wholly)),
            (true, true) => Some((number, Ran::Partly)),
            (false, true) => Some((number, Ran::Not)),
            (false, false) => None,
        }
    });
    each.collect()
}
