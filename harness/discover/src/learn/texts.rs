//! Text that a parser may accept: the strings in the sides' own files, what their printers and
//! formats write, and what our grammars give.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use timeproof_engine::fuzz::leads_out;
use timeproof_engine::types::text::strftime::{Token, print, tokens};
use timeproof_kit::value::{Text, read};
use walkdir::{DirEntry, WalkDir};

use crate::side::Side;

const SOURCES: [&str; 5] = ["rs", "py", "md", "rst", "pest"];
/// These are read only in a folder of tests. Elsewhere they may be settings, with passwords.
const DATA: [&str; 7] = ["txt", "csv", "tsv", "json", "toml", "yaml", "yml"];
/// In these, a whole line or cell may be an input.
const TABLES: [&str; 3] = ["txt", "csv", "tsv"];
const TEST_FOLDERS: [&str; 4] = ["tests", "test", "testdata", "fixtures"];
const SKIPPED_FOLDERS: [&str; 5] = ["target", "node_modules", "venv", "reports", "__pycache__"];
const MOST_FILES: usize = 2000;
const LARGEST_FILE: u64 = 1 << 20;
const MOST_STRINGS: usize = 6000;
/// In bytes.
const LONGEST_STRING: usize = 200;
const LONGEST_WORD: usize = 16;
const MOST_WORDS: usize = 300;
const MOST_PRINTED: usize = 2000;

pub struct Texts {
    /// Short strings, which may be the keywords of a grammar.
    pub words: Vec<String>,
    written: Vec<String>,
    printed: BTreeSet<String>,
    drawn: Vec<String>,
}

impl Texts {
    pub fn new(sides: &[Side], drawn: Vec<String>) -> Texts {
        let each = Vec::from_iter(sides.iter().map(|side| {
            Vec::from_iter(side.sources.iter().flat_map(|source| strings_under(source)))
        }));
        let sets = Vec::from_iter(each.iter().map(BTreeSet::from_iter));
        let mut seen = BTreeSet::new();
        let mut written =
            Vec::from_iter(each.iter().flatten().filter(|it| seen.insert(*it)).cloned());
        // What only one side has most likely has to do with what changed.
        written.sort_by_cached_key(|text| sets.iter().all(|set| set.contains(text)));
        let is_word = |text: &&String| text.len() <= LONGEST_WORD && !text.contains([' ', '_']);
        let words =
            written.iter().filter(is_word).filter(|it| !it.contains(|c: char| c.is_ascii_digit()));
        let words = words.take(MOST_WORDS).cloned().collect();
        written.truncate(MOST_STRINGS);
        let in_formats = Vec::from_iter(written.iter().flat_map(|it| printed_in(it)));
        let mut texts = Texts { words, written, printed: BTreeSet::new(), drawn };
        in_formats.iter().take(MOST_PRINTED / 2).for_each(|text| texts.add_printed(text));
        texts
    }

    pub fn add_printed(&mut self, text: &str) {
        if self.printed.len() < MOST_PRINTED && is_usable(text) {
            self.printed.insert(text.into());
        }
    }

    /// The likeliest first.
    pub fn all(&self) -> Vec<&str> {
        self.written.iter().chain(&self.printed).chain(&self.drawn).map(String::as_str).collect()
    }
}

/// A date as a string prints it, if that is a strftime format. No two of its fields are alike.
fn printed_in(string: &str) -> BTreeSet<String> {
    let count = |wanted: fn(Token) -> bool| tokens(string).filter(|it| wanted(it.0)).count();
    let is_format =
        count(|it| matches!(it, Token::Specifier(..))) > 1 && count(|it| it == Token::Broken) == 0;
    let stamp = read::stamp("2034-11-26T17:48:59.123456+05:30").filter(|_| is_format);
    // Python's `%f` has six digits, and chrono's nine.
    let printed = [string.to_owned(), string.replace("%f", "%6f")].map(|format| {
        let mut out = Text::default();
        print(&format, stamp?, &mut out);
        Some(out.as_str().into_owned())
    });
    printed.into_iter().flatten().collect()
}

/// In the order of the files, so that a text stays beside its format.
pub fn strings_under(source: &Path) -> Vec<String> {
    files_under(source).flat_map(|(extension, text)| strings_in(&text, extension)).collect()
}

/// The extension and the text of each file that may be read.
pub fn files_under(source: &Path) -> impl Iterator<Item = (&'static str, String)> {
    let is_skipped = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0
            && (name.starts_with('.')
                || SKIPPED_FOLDERS.contains(&&*name)
                || entry.path().join("report.json").exists())
    };
    let entries = WalkDir::new(source).sort_by_file_name().into_iter();
    let files =
        entries.filter_entry(move |entry| !is_skipped(entry)).flatten().filter_map(move |entry| {
            let extension = entry.path().extension()?.to_str()?;
            let is_small =
                entry.metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST_FILE);
            let inner = entry.path().strip_prefix(source.parent()?).ok()?.parent()?;
            let is_of_tests =
                inner.iter().any(|folder| TEST_FOLDERS.iter().any(|it| folder == *it));
            let mut wanted = SOURCES.into_iter().chain(DATA.into_iter().filter(|_| is_of_tests));
            let extension = wanted.find(|it| *it == extension && is_small)?;
            Some((extension, fs::read_to_string(entry.path()).ok()?))
        });
    files.take(MOST_FILES)
}

/// What stands between quotes or backticks on one line, in code or in a comment.
fn strings_in(text: &str, extension: &str) -> Vec<String> {
    let marks: &[char] = if extension == "py" { &['"', '`', '\''] } else { &['"', '`'] };
    let mut all = Vec::new();
    for line in text.lines() {
        let line = line.replace("\\\"", "\0");
        let quoted = marks.iter().flat_map(|&mark| line.split(mark).skip(1).step_by(2));
        let cells = line.split([',', '\t', '|']).chain([&*line]).map(str::trim);
        let found = quoted.chain(cells.filter(|_| TABLES.contains(&extension)));
        let unescaped =
            found.map(|it| it.replace('\0', "\"").replace("\\n", "\n").replace("\\t", "\t"));
        all.extend(unescaped.filter(|it| is_usable(it)));
    }
    all
}

/// A stranger's function gets nothing that could lead out of its empty folder, and a report nothing
/// that looks like a key.
fn is_usable(text: &str) -> bool {
    (1..=LONGEST_STRING).contains(&text.len()) && !leads_out(text) && !has_key(text)
}

/// Whether a text has a long run of letters and digits, as a key or a token does.
pub fn has_key(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(|run| {
        run.len() >= 20
            && run.chars().filter(char::is_ascii_alphabetic).count() > 8
            && run.contains(|c: char| c.is_ascii_digit())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_are_found_in_code_and_in_comments_but_paths_and_keys_are_not() {
        let code = "/// Like `3 weeks`.\r\nparse(\"1\\t\\\"h\", \"%H\"); open(\"/etc/passwd\")";
        assert_eq!(strings_in(code, "rs"), ["3 weeks", "1\t\"h", "%H"]);
        assert_eq!(strings_in("parse('2d'); KEY = 'a1b2c3d4e5f6g7h8i9j0'", "py"), ["2d"]);
        assert_eq!(strings_in("1h, 3600", "csv"), ["1h", "3600", "1h, 3600"]);
    }
}
