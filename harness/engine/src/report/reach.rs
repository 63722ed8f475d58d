//! Which lines of a crate or a module the cases ran, and which of the changed ones they did not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thousands::Separable;

use super::terminal::counted;
use super::{Place, Report};

/// The runs of lines that a sentence names. Most of those without code are in tests.
const MOST_NAMED: usize = 20;
const MOST_NAMED_WITHOUT_CODE: usize = 4;

/// How much of the code on one line ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ran {
    Not,
    /// As when a line holds a condition and a branch that was never taken.
    Partly,
    Wholly,
}

/// What has been measured of the subject.
#[derive(Debug, Default)]
pub struct Lines {
    /// The lines that hold code, by their file and their number.
    pub files: BTreeMap<String, BTreeMap<u32, Ran>>,
    /// Between two revisions, the lines that differ and are more than a comment.
    pub changed: Option<Vec<Place>>,
}

/// The same, as a report stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reach {
    pub lines: u64,
    pub run: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed: Option<Changed>,
    pub files: Vec<File>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    /// How many of them hold code.
    pub lines: u64,
    pub not_run: Vec<Place>,
    pub partly_run: Vec<Place>,
    /// Those that give the compiler nothing to run: constants, types, tests and other features.
    pub without_code: Vec<Place>,
}

/// Each list has runs of lines, like `3-7 12`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub file: String,
    pub run: String,
    pub partly_run: String,
    pub not_run: String,
}

impl Lines {
    /// Adds the lines that another shard ran.
    pub fn take_in(&mut self, other: &Reach) {
        for File { file, run, partly_run, .. } in &other.files {
            let Some(own) = self.files.get_mut(file) else { continue };
            for (runs, ran) in [(run, Ran::Wholly), (partly_run, Ran::Partly)] {
                for (first, last) in runs.split_whitespace().filter_map(read_run) {
                    own.range_mut(first..=last.max(first)).for_each(|(_, it)| *it = ran.max(*it));
                }
            }
        }
    }
}

impl From<Lines> for Reach {
    fn from(Lines { files, changed }: Lines) -> Reach {
        let changed = changed.map(|changed| {
            let ran = |place: &Place| files.get(&place.file)?.get(&place.line).copied();
            let those = |wanted| changed.iter().filter(|it| ran(it) == wanted).cloned().collect();
            Changed {
                lines: changed.iter().filter_map(ran).count() as u64,
                not_run: those(Some(Ran::Not)),
                partly_run: those(Some(Ran::Partly)),
                without_code: those(None),
            }
        });
        let all = files.values().flat_map(BTreeMap::values);
        let (lines, run) = (all.clone().count(), all.filter(|&&it| it != Ran::Not).count());
        let files = files.into_iter().map(|(file, lines)| {
            let those = |wanted| {
                runs(lines.iter().filter(|(_, ran)| **ran == wanted).map(|(line, _)| *line))
                    .join(" ")
            };
            let [not_run, partly_run, run] = [Ran::Not, Ran::Partly, Ran::Wholly].map(those);
            File { file, run, partly_run, not_run }
        });
        Reach { lines: lines as u64, run: run as u64, changed, files: files.collect() }
    }
}

impl Report {
    /// What stands beside the verdict about the lines that ran.
    pub(super) fn reach_sentences(&self) -> Vec<String> {
        let Some(Reach { lines, run, changed, .. }) = &self.reach else { return Vec::new() };
        let ran =
            format!("the cases ran {} of {}", run.separate_with_commas(), counted(*lines, "line"));
        let Some(Changed { lines, not_run, partly_run, without_code }) = changed else {
            return vec![ran];
        };
        let first = match (lines, lines.saturating_sub(not_run.len() as u64)) {
            (0, _) => format!("{ran}; none of those has changed"),
            (lines, run) => format!("{ran}, and {run} of the {lines} that changed"),
        };
        let lists = [
            ("changed, and no case ran it", not_run, MOST_NAMED),
            ("changed, and only part of it ran", partly_run, MOST_NAMED),
            (
                "changed, but it holds no code that a case could run",
                without_code,
                MOST_NAMED_WITHOUT_CODE,
            ),
        ];
        let lists = lists.into_iter().filter(|(_, places, _)| !places.is_empty());
        [first]
            .into_iter()
            .chain(lists.map(|(what, it, most)| format!("{what}: {}", named(it, most))))
            .collect()
    }
}

/// Like `src/lib.rs:3-7, src/lib.rs:12`.
fn named(places: &[Place], most: usize) -> String {
    let of_file = |places: &[Place]| {
        let runs = runs(places.iter().map(|place| place.line));
        Vec::from_iter(runs.iter().map(|run| format!("{}:{run}", places[0].file)))
    };
    let mut all = Vec::from_iter(places.chunk_by(|a, b| a.file == b.file).flat_map(of_file));
    if let more @ 1.. = all.len().saturating_sub(most) {
        all.splice(most.., [format!("and {more} more in report.json")]);
    }
    all.join(", ")
}

fn runs(lines: impl Iterator<Item = u32>) -> Vec<String> {
    let text = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(lines).chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(text).collect()
}

fn read_run(text: &str) -> Option<(u32, u32)> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some((first.parse().ok()?, last.parse().ok()?))
}
