//! Golden cases: JSON Lines of a request with its answer.

#[cfg(feature = "files")]
mod files;

use anyhow::{Context, Result, anyhow, ensure};
#[cfg(feature = "files")]
pub use files::{append, files, is_corpus, load};
use serde::{Deserialize, Serialize};
use timeproof_kit::args::Args;
use timeproof_kit::outcome::{Kind, Outcome};

use crate::catalog::{Case, Catalog};
use crate::entropy::SplitMix64;

/// Reads the golden cases in the text of a named file, if that is in the format which it knows.
pub type Importer = fn(catalog: &Catalog, text: &str, name: &str) -> Option<Result<Vec<Golden>>>;

/// One line of a corpus file.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `op`, `args` and `expect`")]
pub struct Line {
    /// The operation's name.
    pub op: String,
    /// Its arguments.
    #[serde(default)]
    pub args: Args,
    /// The right answer. Only `replay` takes a line without one.
    pub expect: Option<Outcome>,
    /// Why the case is kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Where the answer comes from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Left by a request that was pasted in, and ignored.
    #[serde(default, skip_serializing)]
    pub id: Option<u64>,
}

impl Line {
    fn parse(json: &str) -> Result<Line> {
        let line: Line = serde_json::from_str(json)
            .map_err(|error| anyhow!(error.to_string().replace("at line 1 column", "at column")))?;
        let kind = line.expect.as_ref().map_or(Kind::Ok, |expect| expect.kind);
        ensure!(kind <= Kind::Panic, "a golden case expects `ok`, `rejected` or `panic`");
        Ok(line)
    }

    fn into_golden(self, catalog: &Catalog, place: String) -> Result<Golden> {
        Ok(Golden { case: Case::read(catalog, &self.op, &self.args)?, expect: self.expect, place })
    }

    /// As it is stored, with its line break.
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a line has only string keys") + "\n"
    }
}

/// A case from a corpus.
#[derive(Clone, Debug)]
pub struct Golden {
    /// The question.
    pub case: Case,
    /// The right answer, if the line gave one.
    pub expect: Option<Outcome>,
    /// `FILE:LINE`.
    pub place: String,
}

/// A number that changes when any case or answer does.
pub fn digest(cases: &[Golden]) -> u64 {
    let absorb = |state: SplitMix64, Golden { case, expect, .. }: &Golden| {
        state.absorb(&format!("{} {:?} {expect:?}", case.op.name, case.args))
    };
    cases.iter().fold(SplitMix64(0), absorb).0
}

/// The cases in the text of the file `name`.
pub fn parse(catalog: &Catalog, text: &str, name: &str) -> Result<Vec<Golden>> {
    lines(text, name)
        .map(|(json, place)| parse_case(catalog, json, place.clone()).context(place))
        .collect()
}

/// Each line that is not blank, with its place.
fn lines<'a>(text: &'a str, name: &str) -> impl Iterator<Item = (&'a str, String)> {
    // Files that were joined end to end have a byte order mark on later lines too.
    let lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()));
    lines
        .filter(|(_, line)| !line.is_empty())
        .map(move |(number, line)| (line, format!("{name}:{number}")))
}

/// One case from its JSON.
pub fn parse_case(catalog: &Catalog, json: &str, place: String) -> Result<Golden> {
    Line::parse(json)?.into_golden(catalog, place)
}
