//! What is known of a subject that was made from a user's code.

use std::collections::{BTreeMap, BTreeSet};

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
    /// What else a reader of the verdict should know.
    pub notes: Vec<String>,
}
