//! The file in which a fuzzer's cases are kept between runs. It has a case's JSON on each line.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Args;
use crate::catalog::{Case, CaseJson, Catalog};
use crate::files::{self, Limit};

/// The cases of such a file.
pub struct Store {
    /// Where it is.
    pub path: PathBuf,
    lines: Vec<CaseJson>,
}

impl Store {
    /// Reads the file, if there is one yet.
    pub fn open(path: &Path) -> Result<Store> {
        let text =
            if path.exists() { files::read_text(path, Limit::CORPUS)? } else { String::new() };
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let lines = lines.map(|(line, number)| {
            let place = || format!("{}:{number}: not a case that `fuzz` has kept", path.display());
            let fields: BTreeMap<String, serde_json::Value> =
                serde_json::from_str(line).with_context(place)?;
            // The file is written anew, which would lose what a golden case expects.
            anyhow::ensure!(fields.len() <= 2, place());
            serde_json::from_str(line).with_context(place)
        });
        Ok(Store { path: path.into(), lines: lines.collect::<Result<_>>()? })
    }

    /// Takes out the cases of the `wanted` operations. One that no longer fits its operation is
    /// dropped: the function has changed since.
    pub fn take(
        &mut self,
        catalog: &Catalog,
        wanted: impl Fn(&str) -> bool,
    ) -> BTreeMap<&'static str, Vec<Args>> {
        let mut taken = BTreeMap::<_, Vec<_>>::new();
        let lines = self.lines.extract_if(.., |line| wanted(&line.op));
        for Case { op, args } in lines.flat_map(|line| Case::read(catalog, &line.op, &line.args)) {
            taken.entry(op.name).or_default().push(args);
        }
        taken
    }

    /// Writes the file anew, with the cases that were not taken out and with these.
    pub fn save(&self, cases: &[Case]) -> Result<()> {
        let all = self.lines.iter().cloned().chain(cases.iter().map(Case::to_json));
        let text: String = all.map(|case| format!("{case}\n")).collect();
        let write = || {
            let path = std::path::absolute(&self.path)?;
            let folder = path.parent().context("it is a folder")?;
            fs::create_dir_all(folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            draft.write_all(text.as_bytes())?;
            anyhow::Ok(draft.persist(&path).map(drop)?)
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }
}
