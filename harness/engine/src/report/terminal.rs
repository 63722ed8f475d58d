//! A report as a person reads it. Whatever a subject said is escaped, and so stays text.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};
use thousands::Separable;
use timeproof_kit::outcome::{Kind, Outcome};

use super::gaps::Gap;
use super::{Example, FindingStatus, Operation, Place, Project, Report, Status, Verdict};

/// The findings that are printed in full. The others get their titles.
const MOST_FINDINGS: usize = 100;
/// The characters of an outcome or an argument that are printed.
const LONGEST_TEXT: usize = 300;
/// The operations that are named in a list.
const MOST_NAMES: usize = 120;
/// The places that are shown of one finding, or of one reason for being unchecked.
const MOST_PLACES: usize = 8;
const INDENT: &str = "       ";

const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
const GUTTER: Style = AnsiColor::Blue.on_default().bold();
const QUIET: Style = Style::new().dimmed();

/// Prints the findings, what was not compared, and the verdict.
impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for finding in self.failing().take(MOST_FINDINGS) {
            let is_wide = |it: &Operation| it.nearly_all_differ && it.op == finding.example.op;
            let is_wide = self.operations.iter().any(is_wide);
            let wide = if is_wide { " · nearly every case differs" } else { "" };
            writeln!(f, "{}{}", label(finding.word(), BAD), finding.headline())?;
            writeln!(f, "{INDENT}{}{wide}", finding.summary())?;
            self.write_places(f, &finding.places)?;
            writeln!(f, "{}", table(&self.rows(finding)))?;
        }
        for finding in self.failing().skip(MOST_FINDINGS) {
            writeln!(f, "{}{} ({})", label(finding.word(), BAD), finding.headline(), finding.id)?;
        }
        for finding in self.findings_of(FindingStatus::Known) {
            let why = finding.why().map(|why| format!(" · {}", escaped(&why))).unwrap_or_default();
            writeln!(f, "{}{}", label("known", QUIET), finding.headline())?;
            writeln!(f, "{INDENT}{QUIET}{}{why}{QUIET:#}", finding.summary())?;
        }
        for format in &self.format_verdicts {
            let style = if format.verdict == Verdict::Pass { GOOD } else { BAD };
            writeln!(
                f,
                "{}{} · {}",
                label("format", style),
                shown(&format.format),
                format.summary()
            )?;
            for (finding, count) in format.shares(self) {
                writeln!(f, "{INDENT}{} {count:>9}  {}", finding.id, finding.headline())?;
            }
        }
        for Gap { why, ops } in self.gaps() {
            // A crate lacks a few, and its maintainer wants them all named. An adapter may lack most.
            let has_reason = |op: &&Operation| {
                op.status == Status::Missing && op.reason.as_deref() != Some("not declared")
            };
            let most = if ops.iter().any(has_reason) { MOST_NAMES } else { 4 };
            let (count, ops) =
                (counted(ops.len() as u64, "operation"), ops.iter().map(|it| &it.op));
            writeln!(
                f,
                "{}{count} {}: {}",
                label("gap", CAUTION),
                escaped(&why),
                names(ops, most)
            )?;
        }
        self.write_unchecked(f)?;
        for note in &self.notes {
            writeln!(f, "{}{}", label("note", CAUTION), escaped(note))?;
        }
        writeln!(f, "\n{INDENT}{}\n{INDENT}{}", self.sides_line(), self.draws_line())?;
        for sentence in self.reach_sentences() {
            writeln!(f, "{}{}", label("reach", CAUTION), escaped(&sentence))?;
        }
        if let Some(line) = self.project_line() {
            writeln!(f, "{INDENT}{line}")?;
        }
        writeln!(f, "{}{}", verdict_label(self.verdict), self.totals_line())
    }
}

impl Report {
    /// Each place with its source, as a compiler shows it.
    fn write_places(&self, f: &mut Formatter, places: &[Place]) -> fmt::Result {
        let Some(project) = &self.project else { return Ok(()) };
        for place in places.iter().take(MOST_PLACES) {
            writeln!(f, "{GUTTER}   -->{GUTTER:#} {place}")?;
            writeln!(f, "{GUTTER}{:>4} |{GUTTER:#} {}", place.line, project.source(place))?;
        }
        match places.len().saturating_sub(MOST_PLACES) {
            0 => Ok(()),
            more => writeln!(f, "{INDENT}and {more} more, in report.html"),
        }
    }

    fn write_unchecked(&self, f: &mut Formatter) -> fmt::Result {
        let mut by_reason = BTreeMap::<_, Vec<_>>::new();
        for it in self.project.iter().flat_map(|project| &project.unchecked) {
            by_reason.entry(it.sentence()).or_default().push(it.place());
        }
        for (reason, places) in by_reason {
            writeln!(f, "{}{reason}", label("unchecked ", CAUTION))?;
            self.write_places(f, &places)?;
        }
        Ok(())
    }
}

/// What a project's output ends with, after the names of the usual files.
pub fn ending(project: &Project) -> String {
    let helpers = format!(", and {}, which some remedies call", Project::HELPERS);
    let helpers = if project.helpers.is_some() { &helpers } else { "" };
    format!("{INDENT}also there: report.sarif{helpers}\n\n{}", guard(project))
}

/// The test to paste.
pub(super) fn guard(project: &Project) -> String {
    project.guard.lines().map(|line| escaped(line) + "\n").collect()
}

/// A verdict in the margin.
pub fn verdict_label(verdict: Verdict) -> String {
    match verdict {
        Verdict::Incomplete => label("incomplete ", CAUTION),
        verdict => mark(verdict.word(), verdict == Verdict::Pass),
    }
}

/// A word in the margin.
pub fn label(word: &str, style: Style) -> String {
    format!("{style}{word:width$}{style:#}", width = INDENT.len())
}

/// A word in the margin, for something that passes or does not.
pub fn mark(word: &str, passes: bool) -> String {
    label(word, if passes { GOOD } else { BAD })
}

/// Each argument of an example, then the outcomes of its two `sides`.
pub fn example_rows(example: &Example, sides: [&str; 2]) -> Vec<(String, String)> {
    let args = example.args.iter().map(|(name, value)| {
        (name.clone(), value.as_str().map_or_else(|| value.to_string(), shown))
    });
    let outcomes = sides.into_iter().zip([&example.subject, &example.reference]);
    args.chain(outcomes.map(|(side, said)| (short_name(side), outcome(said)))).collect()
}

/// Indented rows of a name and a text.
pub fn table(rows: &[(String, String)]) -> String {
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    rows.iter()
        .map(|(name, text)| format!("{INDENT}{QUIET}{name:width$}{QUIET:#}  {text}\n"))
        .collect()
}

/// A value alone, or any other outcome after its kind.
pub fn outcome(outcome: &Outcome) -> String {
    labelled(outcome.kind, shown(&outcome.text))
}

/// The same, however long it is.
pub fn whole_outcome(outcome: &Outcome) -> String {
    labelled(outcome.kind, shown_to(usize::MAX, &outcome.text))
}

fn labelled(kind: Kind, text: String) -> String {
    if kind == Kind::Ok { text } else { format!("{}: {text}", kind.name()) }
}

/// A subject's name, or the end of a long one.
pub fn short_name(spec: &str) -> String {
    const LONGEST: usize = 28;
    match spec.char_indices().nth_back(LONGEST - 1) {
        Some((start @ 1.., _)) => format!("…{}", escaped(&spec[start..])),
        _ => escaped(spec),
    }
}

/// `text`, in quotes if it is empty or has anything that cannot be seen.
pub(super) fn shown(text: &str) -> String {
    shown_to(LONGEST_TEXT, text)
}

fn shown_to(longest: usize, text: &str) -> String {
    let (start, rest) =
        text.split_at(text.char_indices().nth(longest).map_or(text.len(), |(end, _)| end));
    let plain = !text.is_empty() && text.trim() == text && escaped(start) == start;
    let start = if plain { start.into() } else { format!("{start:?}") };
    if rest.is_empty() { start } else { format!("{start}… and {} more bytes", rest.len()) }
}

/// `text`, with an escape for each character that a terminal would act on or hide.
pub fn escaped(text: &str) -> String {
    let visible = |c: char| matches!(c, '"' | '\'' | '\\') || c.escape_debug().len() == 1;
    text.chars()
        .map(|c| if visible(c) { c.to_string() } else { c.escape_debug().to_string() })
        .collect()
}

/// `1 mismatch`, `10,288 mismatches`.
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{} {noun}{}", count.separate_with_commas(), if count == 1 { "" } else { plural })
}

pub(super) fn names<'a>(names: impl IntoIterator<Item = &'a String>, most: usize) -> String {
    let names: Vec<_> = names.into_iter().map(String::as_str).collect();
    let rest = if names.len() > most { ", …" } else { "" };
    names[..most.min(names.len())].join(", ") + rest
}
