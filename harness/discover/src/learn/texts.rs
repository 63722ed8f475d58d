//! Text that a parser may accept: the strings in the sides' own files, what their printers and
//! formats write, and what our grammars give.

use std::collections::{BTreeMap, BTreeSet};

use timeproof_engine::types::text::COMMON_FORMATS;
use timeproof_engine::types::text::strftime::{Token, print, tokens};
use timeproof_kit::value::{Text, read};

use super::files::{is_usable, strings_by_function, strings_under};
use crate::side::Side;

const MOST_STRINGS: usize = 6000;
/// In bytes.
const LONGEST_WORD: usize = 16;
const MOST_WORDS: usize = 300;
const MOST_PRINTED: usize = 2000;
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
        let all = self.keywords.iter().chain(self.sorts.iter().flatten());
        all.copied().filter(move |text| seen.insert(*text))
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
