//! Golden cases: JSON Lines of a request with its answer.

mod vectors;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use foldhash::HashMap;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::entropy::SplitMix64;
use crate::catalog::Case;
use crate::files::{self, Appender, Limit};
use crate::kit::args::Args;
use crate::kit::outcome::Kind;
use crate::outcome::Outcome;

/// The project's corpus and ledger.
pub static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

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

/// The cases that are built into the binary.
pub fn built_in() -> Result<Vec<Golden>> {
    let mut cases = Vec::new();
    for file in BUILT_IN.files().filter(|file| is_corpus(file.path())) {
        let name = format!("corpus/{}", file.path().display());
        cases.extend(parse(
            file.contents_utf8().with_context(|| format!("{name} is not UTF-8"))?,
            &name,
        )?);
    }
    Ok(cases)
}

/// The cases in a corpus or a DTRExp vector file, or in every `.jsonl` file under a folder.
pub fn load(path: &Path) -> Result<Vec<Golden>> {
    let mut cases = Vec::new();
    for file in files(path)?.iter().filter(|file| *file == path || is_corpus(file)) {
        let text = files::read_text(file, Limit::CORPUS)?;
        let parse = if vectors::is_vector_file(&text) { vectors::parse } else { parse };
        cases.extend(parse(&text, &file.display().to_string())?);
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

/// A number that changes when any case or answer does.
pub fn digest(cases: &[Golden]) -> u64 {
    let absorb = |state: SplitMix64, Golden { case, expect, .. }: &Golden| {
        state.absorb(&format!("{} {:?} {expect:?}", case.op.name, case.args))
    };
    cases.iter().fold(SplitMix64(0), absorb).0
}

/// Adds those of `lines` whose cases a corpus file lacks, and counts them. If it expects another
/// answer to any, nothing is written.
pub fn append(path: &Path, lines: &[Line]) -> Result<usize> {
    let file = Appender::open(path, Limit::CORPUS)?;
    let held = parse(&file.old, &path.display().to_string())?;
    let held: HashMap<_, _> =
        held.iter().map(|it| ((it.case.op.name, &it.case.args[..]), it)).collect();
    let mut added = Vec::new();
    for line in lines {
        let case = Case::read(&line.op, &line.args)?;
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

/// The cases in the text of the file `name`.
pub fn parse(text: &str, name: &str) -> Result<Vec<Golden>> {
    // Files that were joined end to end have a byte order mark on later lines too.
    let lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()));
    let cases = lines.filter(|(_, line)| !line.is_empty()).map(|(number, line)| {
        let place = format!("{name}:{number}");
        parse_case(line, place.clone()).context(place)
    });
    cases.collect()
}

/// One case from its JSON.
pub fn parse_case(json: &str, place: String) -> Result<Golden> {
    let line: Line = serde_json::from_str(json)
        .map_err(|error| anyhow!(error.to_string().replace("at line 1 column", "at column")))?;
    let kind = line.expect.as_ref().map_or(Kind::Ok, |expect| expect.kind);
    ensure!(kind <= Kind::Panic, "a golden case expects `ok`, `rejected` or `panic`");
    Ok(Golden { case: Case::read(&line.op, &line.args)?, expect: line.expect, place })
}

/// Whether a file is named as a corpus is.
pub fn is_corpus(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"))
}
