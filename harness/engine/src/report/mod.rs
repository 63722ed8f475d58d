//! The record of a run, `report.json`, and its views. `docs/reports.md` describes each field.

#![allow(missing_docs)]

mod commands;
mod files;
mod gaps;
mod harm;
mod html;
mod junit;
mod markdown;
mod project;
pub mod reach;
mod sarif;
pub mod terminal;
mod words;

use std::path::PathBuf;

pub use commands::Commands;
pub use harm::Harm;
pub use project::{Line, Project, Proof, Remainder, Unchecked, Use};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use timeproof_kit::outcome::Outcome;
pub use words::opinion_rows;

use crate::catalog::CaseJson;
use crate::entropy::SplitMix64;
use crate::subject::Built;
use crate::triage::Mismatch;
pub use crate::triage::ledger::file::{Differed, Drawn, Example, Nearby, Scope};
pub use crate::verdict::Verdict;
use crate::years::YearRange;

/// The version of this format.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub format: u32,
    pub verdict: Verdict,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    pub complete: bool,
    pub timeproof: String,
    pub generator: u32,
    pub seed: String,
    pub profile: Option<String>,
    pub draws: Option<u64>,
    pub known: Vec<PathBuf>,
    pub overflow_checks: bool,
    pub subject: SubjectInfo,
    pub references: Vec<SubjectInfo>,
    pub comparisons: u64,
    pub skipped: u64,
    pub unsupported: u64,
    pub elapsed_seconds: f64,
    pub notes: Vec<String>,
    pub findings: Vec<Finding>,
    /// The lists of mismatches that the `drawn` of its causes name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differed: Vec<Differed>,
    /// In a run of chosen cases, the further causes that triage met and none of those shows.
    #[serde(skip)]
    pub unmet: Vec<Cause>,
    pub operations: Vec<Operation>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cancelled: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub formats: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub format_verdicts: Vec<FormatVerdict>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub years: Option<YearRange>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub excluded: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// The operations that the subjects define, as their greetings have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub define: Vec<serde_json::Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reach: Option<reach::Reach>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub project: Option<Project>,
}

/// A line of a project's source.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
    /// The same in all shards of one run.
    pub run: String,
    /// Left unread here, so that any release can open the report.
    pub state: Box<RawValue>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SubjectInfo {
    pub spec: String,
    pub name: String,
    pub version: Option<String>,
    pub years: (i32, i32),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tzdb: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub built: Option<Built>,
    pub comparisons: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Operation {
    pub op: String,
    pub status: Status,
    pub comparisons: u64,
    pub mismatches: u64,
    pub known: u64,
    pub skipped: u64,
    pub unsupported: u64,
    #[serde(default)]
    pub panicked: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing_from: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub below_floor: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cut_short: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub nearly_all_differ: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Compared,
    #[default]
    Missing,
    Unsupported,
    /// The run ended before its turn.
    NotRun,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub status: FindingStatus,
    pub id: String,
    #[serde(default)]
    pub title: String,
    pub ops: Vec<String>,
    pub count: u64,
    pub tags: Vec<String>,
    pub reference: String,
    pub example: Example,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case_id: Option<String>,
    pub replay: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accept: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ledger: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Cause>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub harm: Option<Harm>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opinions: Vec<Opinion>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spread: Option<Spread>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub formats: Vec<FormatShare>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Place>,
    /// The code of each of its `proofs`, one to a line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remedy: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proofs: Vec<Proof>,
}

/// The mismatches of a finding that have one of the user's formats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormatShare {
    pub format: String,
    pub count: u64,
}

/// What a run came to for one of the user's formats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormatVerdict {
    pub format: String,
    pub verdict: Verdict,
    pub comparisons: u64,
    pub mismatches: u64,
    pub known: u64,
    /// The ids of the findings that have it.
    pub findings: Vec<String>,
}

/// What another subject says to a finding's example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub subject: String,
    pub outcome: Outcome,
    /// The side of the finding that says the same, if either does.
    pub agrees_with: Option<String>,
}

/// Where in the range of an argument a finding's mismatches lie.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub by: String,
    pub bands: Vec<Band>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    /// Its least value. The first band has none.
    pub from: Option<String>,
    pub mismatches: u64,
    /// How many of a sample of the cases that were tried lie in it.
    pub sampled: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FindingStatus {
    New,
    Stale,
    Known,
}

/// One operation's part in a new finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub count: u64,
    pub reference: String,
    pub example: Example,
    /// What `accept` would write for it.
    pub scope: Scope,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<Example>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nearby: Vec<Nearby>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawn: Vec<Drawn>,
    /// In a run of listed cases, each of its mismatches: which list, and where in that.
    #[serde(skip)]
    pub listed: Vec<(usize, u64)>,
}

impl Report {
    /// The findings of one status.
    pub fn findings_of(&self, status: FindingStatus) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.status == status)
    }

    /// The findings that fail the run.
    pub fn failing(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.status != FindingStatus::Known)
    }
}

/// The stored form of a mismatch.
pub fn example(mismatch: &Mismatch) -> Example {
    let CaseJson { op, args } = mismatch.case.to_json();
    Example { op, args, subject: mismatch.ours.clone(), reference: mismatch.theirs.clone() }
}

/// The case of an example.
pub fn case_of(example: &Example) -> CaseJson {
    CaseJson { op: example.op.clone(), args: example.args.clone() }
}

/// Six hex digits that stand for `text`.
pub fn short_hash(text: &str) -> String {
    format!("{:06x}", SplitMix64(0).absorb(text).0 >> 40)
}
