//! What is known of a subject that was made from a user's code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// What went into a crate's build, for the report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Built {
    /// The commit, for a crate from a repository.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// The features that were on.
    pub features: Vec<String>,
    /// Whether the crate has a lock file, which the build then followed.
    pub locked: bool,
    /// The crate and all that it depends on, each with its version and any folder or commit.
    pub packages: Vec<String>,
    /// The compiler's version.
    pub rustc: String,
    /// Of the features, the versions and the local source files. It is alike on every machine.
    pub digest: String,
}

/// What a side is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// A crate.
    Rust,
    /// A module or a package.
    Python,
}

/// Where a side's code is, and what has been built to watch it run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Code {
    /// What it is written in.
    pub language: Language,
    /// The crate or module, and then the others that count as its own.
    pub packages: Vec<Package>,
    /// The program that counts a crate's lines, unless the toolchain cannot.
    pub counting: Option<PathBuf>,
    /// For a run that fuzzes it, the program that records [traces](timeproof_kit::trace).
    #[serde(skip)]
    pub tracing: Option<PathBuf>,
    /// For such a run, the short strings in its files.
    #[serde(skip)]
    pub strings: Vec<String>,
}

impl Code {
    /// That of `packages`, with nothing built.
    pub fn new(language: Language, packages: Vec<Package>) -> Code {
        Code { language, packages, counting: None, tracing: None, strings: Vec::new() }
    }
}

/// One package of a side's code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Package {
    /// Its name.
    pub name: String,
    /// Cargo's id for it.
    pub id: String,
    /// Where its manifest is, or the folder around a module.
    pub folder: PathBuf,
    /// The folder of its library's root, or the module, inside that.
    pub source: PathBuf,
    /// What a report puts before the paths of its files.
    pub shown_as: PathBuf,
}

/// How a subject's own functions became its operations.
#[derive(Clone, Debug, Default)]
pub struct Discovered {
    /// The functions that are no operation, each with the reason.
    pub left_out: BTreeMap<String, String>,
    /// The operations that are slow, each with the most draws that an ordinary run has time for.
    pub most_draws: BTreeMap<String, u64>,
    /// The operations that read no text themselves. A parser that refuses all has not been fed
    /// well, but one of these may just be asked for what is seldom there.
    pub without_parser: BTreeSet<String>,
    /// The operations for which no input was found that they can use, each with the sign of that.
    pub unfed: BTreeMap<String, String>,
    /// What else a reader of the verdict should know.
    pub notes: Vec<String>,
}
