//! Reads the records that `reach.py` leaves.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use llvm_profparser::SourceLocation;

use super::counts::Regions;

/// A file, whether these of its regions ran, and the regions.
type Record = (PathBuf, bool, Vec<[usize; 4]>);

/// The regions of each of a module's files, with 1 for those that the records in `folder` say ran.
pub fn regions(folder: &Path) -> Result<Vec<(PathBuf, Regions)>> {
    let text = fs::read_to_string(folder.join("marks.jsonl"))?;
    let mut files = BTreeMap::<PathBuf, Regions>::new();
    for line in text.lines() {
        let (file, ran, places): Record = serde_json::from_str(line)?;
        let regions = files.entry(file).or_default();
        for [line_start, column_start, line_end, column_end] in places {
            let place = SourceLocation { line_start, column_start, line_end, column_end };
            *regions.entry(place).or_default() |= usize::from(ran);
        }
    }
    Ok(files.into_iter().collect())
}
