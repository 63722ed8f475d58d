//! The ledger as it is stored, in TOML. `docs/ledger.md` describes each key.

#![allow(missing_docs)]

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use timeproof_kit::args::Args;
use timeproof_kit::outcome::Outcome;
use toml::Spanned;

use crate::years::YearRange;

/// The version of this format. Format 1 is the same, with fewer keys.
pub const FORMAT: u32 = 2;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub format: Option<u32>,
    /// For each entry that names none.
    pub subject: Option<Library>,
    pub reference: Option<Library>,
    #[serde(default)]
    pub known: Vec<Spanned<Stored>>,
    #[serde(default)]
    pub differed: Vec<Spanned<Differed>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default)]
    pub subject: Library,
    #[serde(default)]
    pub reference: Library,
    #[serde(flatten)]
    pub scope: Scope,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub except: Vec<Except>,
    pub verdict: Blame,
    pub reason: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    pub witness: Example,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<Example>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nearby: Vec<Nearby>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawn: Vec<Drawn>,
    /// Each is JSON, which has more kinds of value than TOML.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub define: Vec<String>,
}

/// Which mismatches an entry covers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    pub ops: Vec<String>,
    pub outcomes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differs: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub habit: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rewrites: Vec<Rewrite>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset_seconds: Option<OffsetSeconds>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub ranges: BTreeMap<String, (serde_json::Value, serde_json::Value)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patterns: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub near_miss: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub years: Option<((i32, i32), (i32, i32))>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only_years: Option<YearRange>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only_formats: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub whole_operation: bool,
}

/// Mismatches in an entry's scope that it does not cover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Except {
    pub ops: Vec<String>,
    pub outcomes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differs: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub near_miss: bool,
}

impl Except {
    pub fn of(scope: &Scope) -> Except {
        let Scope { ops, outcomes, differs, tags, when, near_miss, .. } = scope.clone();
        Except { ops, outcomes, differs, tags, when, near_miss }
    }

    pub fn scope(&self) -> Scope {
        let Except { ops, outcomes, differs, tags, when, near_miss } = self.clone();
        Scope { ops, outcomes, differs, tags, when, near_miss, ..Scope::default() }
    }
}

/// In the value `of` a side, each match of the regular expression `find` becomes `put`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewrite {
    pub of: Rewritten,
    pub find: String,
    pub put: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rewritten {
    Subject,
    Reference,
    Both,
}

/// What a subject does with the seconds of an offset, where the reference rounds them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OffsetSeconds {
    Dropped,
    Kept,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Library {
    pub name: String,
    pub version: String,
}

/// Who is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    ReferenceWrong,
    SubjectWrong,
    ByDesign,
}

impl Blame {
    /// Each with its name in a ledger, and what it means.
    pub const ALL: [(Blame, &str, &str); 3] = [
        (
            Blame::ReferenceWrong,
            "reference-wrong",
            "The subject is right, and the model must agree with it",
        ),
        (Blame::SubjectWrong, "subject-wrong", "A known bug in the subject"),
        (Blame::ByDesign, "by-design", "Both do as they mean to"),
    ];
}

/// A case with both outcomes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub op: String,
    #[serde(default)]
    pub args: Args,
    pub subject: Outcome,
    pub reference: Outcome,
}

/// A case, with marks for what the sides did on it and on each of its neighbours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nearby {
    pub op: String,
    #[serde(default)]
    pub args: Args,
    pub marks: String,
}

/// Marks for what the sides did on the cases of one source of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawn {
    pub op: String,
    pub seed: String,
    pub generator: u32,
    pub source: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub others: Option<String>,
    pub marks: String,
}

/// All the mismatches of one source of a run, for whatever cause. Many entries may name it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Differed {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<u64>,
    pub marks: String,
}
