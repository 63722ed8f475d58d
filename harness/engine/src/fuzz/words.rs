//! The strings of the sides' code, as keywords to try in text.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use foldhash::HashSet;
use memchr::memmem;

use crate::subject::Code;
use crate::types::text::pieces;

const MOST_WORDS: usize = 3000;
/// In bytes. Longer strings are messages.
const LONGEST_WORD: usize = 40;
/// The words of a text that a keyword takes the place of, counted from its end.
const MOST_REPLACED: usize = 3;

/// First come the strings that only one side has, which most likely have to do with what changed.
/// Then come those that were compiled in, before those of tests and comments.
pub fn ranked(subject: &Code, reference: Option<&Code>) -> Result<Vec<String>> {
    let read = |path: &Path| fs::read(path).with_context(|| format!("cannot read {path:?}"));
    let program = read(subject.tracing.as_deref().context("the subject is not instrumented")?)?;
    // A built-in reference has no source here, but its strings are in this very program.
    let built_in = reference.is_none().then(|| read(&env::current_exe()?)).transpose()?;
    let sides = Vec::from_iter([subject].into_iter().chain(reference).map(|it| &it.strings));
    let sets = Vec::from_iter(sides.iter().map(|&strings| HashSet::from_iter(strings)));
    let mut seen = HashSet::default();
    let words =
        sides.into_iter().flatten().filter(|it| it.len() <= LONGEST_WORD && seen.insert(*it));
    let mut words = Vec::from_iter(words.cloned());
    words.sort_by_cached_key(|word| {
        let is_in = |program: &[u8]| memmem::find(program, word.as_bytes()).is_some();
        let is_compiled = is_in(&program);
        let is_shared = match &built_in {
            Some(reference) => !is_compiled || is_in(reference),
            None => sets.iter().all(|set| set.contains(word)),
        };
        (is_shared, !is_compiled)
    });
    words.truncate(MOST_WORDS);
    Ok(words)
}

/// `word` alone, at either end of `text`, and in place of its last few words.
pub fn placed(word: &str, text: &str) -> Vec<String> {
    let ends = ["", " "].map(|gap| [[text, word].join(gap), [word, text].join(gap)]);
    let all = Vec::from_iter(pieces(text));
    let places = (0..all.len()).rev().filter(|&at| all[at].starts_with(char::is_alphabetic));
    let inside = places.take(MOST_REPLACED).map(|at| {
        let mut changed = all.clone();
        changed[at] = word;
        changed.concat()
    });
    // A date's last field is often its zone, which need not be a word.
    let last_field = text.rsplit_once(' ').map(|(start, _)| [start, word].join(" "));
    [word.into()].into_iter().chain(ends.concat()).chain(inside).chain(last_field).collect()
}

/// Whether a stranger's function could take `text` for a way out of its empty folder.
pub fn leads_out(text: &str) -> bool {
    text.starts_with(['/', '~']) || text.contains("../") || text.contains("://")
}
