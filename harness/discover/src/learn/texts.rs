//! Text that a parser may accept: the strings in the sides' own files, what their printers and
//! formats write, and what our grammars give.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use timeproof_engine::fuzz::leads_out;
use timeproof_engine::types::text::COMMON_FORMATS;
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
/// The most lines of one function that are read.
const OWN_LINES: usize = 100;
/// Of each sort of text, in a search for several at once.
const MOST_OF_A_SORT: usize = 400;
const MOST_KEYWORDS: usize = 30;

/// What a function may take though its source never says so.
const USUAL: [&str; 10] = [
    "2034-11-26",
    "2034-11-26T17:48:59",
    "2034-11-26T17:48:59+05:30",
    "2034-11-26T17:48:59Z",
    "2034-11-26 17:48:59",
    "17:48",
    "17:48:59",
    "+05:30",
    "Europe/Berlin",
    "America/New_York",
];

pub struct Texts {
    /// Short strings, which may be the keywords of a grammar.
    pub words: Vec<String>,
    written: Vec<String>,
    /// Those that stand in a function, by its name.
    own: BTreeMap<String, Vec<String>>,
    /// Each strftime format, with what it prints.
    formats: Vec<(String, String)>,
    printed: BTreeSet<String>,
    drawn: Vec<String>,
}

/// What one function is likeliest to take.
pub struct Likely<'a> {
    /// The first few of its own strings and of the keywords around it.
    pub keywords: Vec<&'a str>,
    /// None is empty, and each is as likely as another to have the right text.
    pub sorts: Vec<Vec<&'a str>>,
    /// Each with what it prints.
    pub formats: Vec<(&'a str, &'a str)>,
}

impl Likely<'_> {
    pub fn all(&self) -> impl Iterator<Item = &str> {
        let mut seen = BTreeSet::new();
        self.keywords
            .iter()
            .chain(self.sorts.iter().flatten())
            .copied()
            .filter(move |text| seen.insert(*text))
    }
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
        let all = written.iter().map(String::as_str).chain(COMMON_FORMATS);
        let formats = all.flat_map(|it| printed_in(it).into_iter().map(|text| (it.into(), text)));
        let formats = Vec::from_iter(formats.take(MOST_PRINTED / 2));
        let (own, printed) = (strings_by_function(sides), BTreeSet::new());
        let mut texts = Texts { words, written, own, formats: formats.clone(), printed, drawn };
        formats.iter().flat_map(|it| [&it.0, &it.1]).for_each(|text| texts.add_printed(text));
        USUAL.into_iter().for_each(|text| texts.add_printed(text));
        texts
    }

    /// For the operation of this name.
    pub fn likely_for(&self, op: &str) -> Likely<'_> {
        fn strs<'a>(all: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
            all.into_iter().take(MOST_OF_A_SORT).map(String::as_str).collect()
        }
        let own = strs(op.rsplit('.').next().and_then(|it| self.own.get(it)).into_iter().flatten());
        let formats = Vec::from_iter(self.formats.iter().map(|(a, b)| (a.as_str(), b.as_str())));
        // A date and a time may come apart, and be joined to be parsed.
        let printed = |is_wanted: &dyn Fn(&str) -> bool| {
            let texts = formats.iter().filter(|it| is_wanted(it.0)).map(|it| it.1);
            let parts =
                |text| <[_; 2]>::from(str::split_once(text, [' ', 'T']).unwrap_or((text, text)));
            Vec::from_iter(texts.flat_map(|text| [[text; 2], parts(text)]).flatten())
        };
        let mut sorts = vec![
            printed(&|format| own.contains(&format)),
            own.clone(),
            USUAL.into(),
            USUAL.into(),
            printed(&|format| !COMMON_FORMATS.contains(&format)),
            strs(&self.words),
            strs(&self.written),
            [strs(&self.printed), strs(&self.drawn)].concat(),
        ];
        sorts.iter_mut().for_each(|sort| sort.retain(|text| is_usable(text)));
        sorts.retain(|sort| !sort.is_empty());
        let mut seen = BTreeSet::new();
        let keywords = own.into_iter().chain(strs(&self.words)).filter(|it| seen.insert(*it));
        Likely { keywords: keywords.take(MOST_KEYWORDS).collect(), sorts, formats }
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

fn strings_by_function(sides: &[Side]) -> BTreeMap<String, Vec<String>> {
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
        assert_eq!(strings_in("fn f<'a>(c: &'a char) { 'W' | 'Y' }", "rs"), ["W", "Y"]);
        assert_eq!(strings_in("1h, 3600", "csv"), ["1h", "3600", "1h, 3600"]);
    }
}
