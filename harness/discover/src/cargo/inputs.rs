//! The local files that went into a build, by their content.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::Package;
use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::config;
use timeproof_engine::subject::cache::hash;

/// A folder that holds one of these is a build's or a run's output, which changes on every run.
const SIGNS_OF_OUTPUT: [&str; 3] = ["CACHEDIR.TAG", "report.json", "previous-report.json"];

#[derive(Serialize, Deserialize)]
pub struct Inputs {
    /// Each file or folder, with a hash of what it held.
    watched: Vec<(PathBuf, u64)>,
    /// Of the files that the compiler read, wherever they lie.
    pub digest: u64,
}

impl Inputs {
    /// What `binary` was built from, given its `local` packages. What timeproof itself has written
    /// in the `cache` is left out.
    pub fn of_build<'a>(
        binary: &Path,
        local: impl Iterator<Item = &'a Package>,
        cache: &Path,
    ) -> Result<Inputs> {
        let mut paths = listed_by_cargo(&config::read(&binary.with_extension("d"))?);
        let is_generated = |path: &Path| {
            path.strip_prefix(cache)
                .is_ok_and(|inner| inner.iter().nth(1) != Some("checkout".as_ref()))
        };
        // What a build script wrote stands for whatever it read.
        let is_script_output =
            |path: &&PathBuf| is_generated(path) && path.iter().any(|part| part == "out");
        let script_outputs: Vec<_> = paths
            .iter()
            .filter(is_script_output)
            .map(|path| (content(path), path.clone()))
            .collect();
        paths.retain(|path| !is_generated(path));
        for package in local {
            paths.push(package.manifest_path.clone().into());
            // A build script may read any file of its package, and need not say so.
            if package.targets.iter().any(|target| target.is_custom_build()) {
                paths.extend(package.manifest_path.parent().map(PathBuf::from));
            }
        }
        let watched: Vec<_> = paths.into_iter().map(|path| (content(&path), path)).collect();
        let files = watched.iter().chain(&script_outputs).filter(|(_, path)| path.is_file());
        let mut files: Vec<_> = files.map(|(content, path)| (path.file_name(), content)).collect();
        files.sort();
        let digest = hash(files);
        Ok(Inputs {
            digest,
            watched: watched.into_iter().map(|(content, path)| (path, content)).collect(),
        })
    }

    pub fn are_unchanged(&self) -> bool {
        self.watched.iter().all(|(path, then)| content(path) == *then)
    }
}

/// The paths after the colon of a dep-info file, in which a backslash keeps a space from parting two.
fn listed_by_cargo(dep_info: &str) -> Vec<PathBuf> {
    let joined = dep_info.replace("\\ ", "\0");
    let paths = joined.split_ascii_whitespace().skip(1);
    paths.map(|path| Path::new("/").join(path.replace('\0', " "))).collect()
}

/// A hash of a file, or of every file under a folder. One that cannot be read has a hash too.
fn content(path: &Path) -> u64 {
    let is_output = |entry: &DirEntry| {
        entry.file_name() == ".git"
            || SIGNS_OF_OUTPUT.iter().any(|sign| entry.path().join(sign).exists())
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_output(entry)).flatten();
    entries.filter(|entry| entry.path().is_file()).fold(0, |so_far, file| {
        hash((so_far, file.path().strip_prefix(path).ok(), fs::read(file.path()).ok()))
    })
}
