//! Corpus files on disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use foldhash::HashMap;

use super::{Golden, Line, parse};
use crate::catalog::{Case, Catalog};
use crate::files::{self, Appender, Limit};

/// The cases in a corpus or a file that the catalog can import, or in every `.jsonl` file under a folder.
pub fn load(catalog: &Catalog, path: &Path) -> Result<Vec<Golden>> {
    let mut cases = Vec::new();
    for file in files(path)?.iter().filter(|file| *file == path || is_corpus(file)) {
        let text = files::read_text(file, Limit::CORPUS)?;
        let name = file.display().to_string();
        let imported = catalog.importers.iter().find_map(|import| import(catalog, &text, &name));
        cases.extend(imported.unwrap_or_else(|| parse(catalog, &text, &name))?);
    }
    Ok(cases)
}

/// `path` if it is a file, or else every file under it, in order.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    let walk = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.collect::<Result<Vec<_>, _>>();
    let entries = entries.with_context(|| format!("cannot read {}", path.display()))?.into_iter();
    Ok(entries.filter(|entry| !entry.file_type().is_dir()).map(|file| file.into_path()).collect())
}

/// Adds those of `lines` whose cases a corpus file lacks, and counts them. If it expects another
/// answer to any, nothing is written.
pub fn append(catalog: &Catalog, path: &Path, lines: &[Line]) -> Result<usize> {
    let file = Appender::open(path, Limit::CORPUS)?;
    let mut held = Vec::new();
    for (json, place) in super::lines(&file.old, &path.display().to_string()) {
        let line = Line::parse(json).with_context(|| place.clone())?;
        if !catalog.is_foreign(&line.op) {
            held.push(line.into_golden(catalog, place.clone()).context(place)?);
        }
    }
    let held: HashMap<_, _> =
        held.iter().map(|it| ((it.case.op.name, &it.case.args[..]), it)).collect();
    let mut added = Vec::new();
    for line in lines {
        let case = Case::read(catalog, &line.op, &line.args)?;
        match held.get(&(case.op.name, &case.args[..])) {
            Some(held) => ensure!(
                held.expect == line.expect,
                "{} expects another answer to this case",
                held.place
            ),
            None => added.push(line.text()),
        }
    }
    file.append(&added.concat()).map(|()| added.len())
}

/// Whether a file is named as a corpus is.
pub fn is_corpus(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"))
}
