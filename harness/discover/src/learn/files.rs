//! The files of a side that may be read, and the strings in them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use timeproof_engine::fuzz::leads_out;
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
/// In bytes.
const LONGEST_STRING: usize = 200;
/// The most lines of one function that are read.
const OWN_LINES: usize = 100;

/// By its name.
pub fn strings_by_function(sides: &[Side]) -> BTreeMap<String, Vec<String>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    let sources = sides.iter().flat_map(|side| &side.sources);
    for (extension, text) in sources.flat_map(|source| files_under(source)) {
        let lines = Vec::from_iter(text.lines());
        for (at, line) in lines.iter().enumerate() {
            let mut words = line.split([' ', '(', '<', '[']);
            if let Some(name) = words.find(|it| ["def", "fn"].contains(it)).and(words.next()) {
                let depth = |line: &str| line.len() - line.trim_start().len();
                // A long signature ends at the depth at which it began.
                let is_inside = |it: &&&str| {
                    depth(it) > depth(line)
                        || it.trim().is_empty()
                        || it.trim().starts_with([')', '{'])
                        || it.trim() == "where"
                };
                let own = [line]
                    .into_iter()
                    .chain(lines[at + 1..].iter().take(OWN_LINES).take_while(is_inside));
                let strings = own.flat_map(|line| strings_in(line, extension));
                all.entry(name.into()).or_default().extend(strings);
            }
        }
    }
    all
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
        // In Rust, that mark also begins a lifetime.
        let letters = line.split('\'').skip(1).filter(|it| it.len() == 1 && extension == "rs");
        let letters = letters.filter(|it| it.contains(char::is_alphabetic));
        let found = quoted.chain(letters).chain(cells.filter(|_| TABLES.contains(&extension)));
        let unescaped =
            found.map(|it| it.replace('\0', "\"").replace("\\n", "\n").replace("\\t", "\t"));
        all.extend(unescaped.filter(|it| is_usable(it)));
    }
    all
}

/// A stranger's function gets nothing that could lead out of its empty folder, and a report nothing
/// that looks like a key.
pub fn is_usable(text: &str) -> bool {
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
        assert_eq!(strings_in("fn f<'a>(c: &'a char) { 'W' | 'Y' }", "rs"), ["W", "Y"]);
        assert_eq!(strings_in("1h, 3600", "csv"), ["1h", "3600", "1h, 3600"]);
    }
}
