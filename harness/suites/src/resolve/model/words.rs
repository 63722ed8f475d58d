//! A phrase's words, and the numbers among them.

const CARDINALS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const TENTHS: &str = "twentieth thirtieth";
/// Words with a sign in them.
const SPELLINGS: [(&str, &str); 6] = [
    ("a.m.", "am"),
    ("a.m", "am"),
    ("p.m.", "pm"),
    ("p.m", "pm"),
    ("o'clock", "oclock"),
    ("o\u{2019}clock", "oclock"),
];

/// Runs of letters, runs of digits, and single signs.
pub fn split(text: &str) -> Vec<&str> {
    let is_letter = |sign: char| sign.is_ascii_alphabetic();
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = match first {
            'a'..='z' => rest.bytes().take_while(u8::is_ascii_alphabetic).count(),
            '0'..='9' => rest.bytes().take_while(u8::is_ascii_digit).count(),
            _ => first.len_utf8(),
        };
        let spelling = SPELLINGS.into_iter().find(|(written, _)| {
            let ends_a_word = |after: &str| written.ends_with('.') || !after.starts_with(is_letter);
            rest.strip_prefix(written).is_some_and(ends_a_word)
        });
        let (written, word) = spelling.unwrap_or((&rest[..length], &rest[..length]));
        let is_hyphen = first == '-'
            && text[..at].ends_with(is_letter)
            && rest[1..].starts_with(is_letter)
            && words.last() != Some(&"now");
        if !(is_hyphen || first.is_whitespace() || first == '\u{feff}') {
            words.push(word);
        }
        at += written.len();
    }
    words
}

/// `str::contains` takes longer to set up its search than this takes in all.
fn occurs(word: &str, text: &str) -> bool {
    let (word, text) = (word.as_bytes(), text.as_bytes());
    memchr::memchr_iter(word[0], text).any(|at| text[at..].iter().take(word.len()).eq(word))
}

/// The words that are left.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a [&'a str]);

/// Each way to read something, with the words that it leaves.
pub type Readings<'a, T> = Vec<(T, Words<'a>)>;

impl<'a> Words<'a> {
    /// What follows the first of `choices` that comes next. They are written `like this|or this`.
    pub fn after(self, choices: &str) -> Option<Words<'a>> {
        // Most calls find nothing, and a search for the word says so soonest.
        if !occurs(self.0.first()?, choices) {
            return None;
        }
        let follow = |rest: &'a [&'a str], word: &str| {
            rest.split_first().filter(|(next, _)| **next == word).map(|(_, rest)| rest)
        };
        // Between short words, a set of characters is quicker to find than a lone one.
        choices
            .split(['|'])
            .find_map(|choice| choice.split([' ']).try_fold(self.0, follow))
            .map(Words)
    }

    pub fn skip(self, choices: &str) -> Words<'a> {
        self.after(choices).unwrap_or(self)
    }

    /// The meaning of the first entry that comes next.
    pub fn lookup<T: Copy>(self, table: &[(&str, T)]) -> Option<(T, Words<'a>)> {
        table.iter().find_map(|&(choices, meaning)| Some((meaning, self.after(choices)?)))
    }

    /// The position of the next word among `names`.
    pub fn among(self, names: &str) -> Option<(i64, Words<'a>)> {
        let (word, rest) = self.0.split_first().filter(|(word, _)| occurs(word, names))?;
        let position =
            names.split([' ']).position(|name| name.split(['|']).any(|it| it == *word))?;
        Some((position as i64, Words(rest)))
    }

    /// A number of `least` to `most` digits. A huge one is cut down, and still out of any range.
    pub fn digits(self, least: usize, most: usize) -> Option<(i64, Words<'a>)> {
        let (word, rest) = self.0.split_first()?;
        let fits = word.as_bytes()[0].is_ascii_digit() && (least..=most).contains(&word.len());
        fits.then(|| (word.parse().unwrap_or(i64::MAX).min(1 << 45), Words(rest)))
    }

    /// `twenty nine` is one number, and never two.
    pub fn cardinal(self) -> Option<(i64, Words<'a>)> {
        let tens = || self.among(TENS).map(|(tens, rest)| (tens * 10 + 20, rest));
        self.digits(1, usize::MAX).or_else(|| self.spelt(CARDINALS)).or_else(tens)
    }

    pub fn ordinal(self) -> Option<(i64, Words<'a>)> {
        let Some((number, rest)) = self.digits(1, usize::MAX) else {
            let tenth = self.among(TENTHS).map(|(tens, rest)| (tens * 10 + 20, rest));
            return tenth.or(self.spelt(ORDINALS));
        };
        let suffix = match (number % 100, number % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        Some((number, rest.after(suffix)?))
    }

    /// One of the nineteen `names`, or some tens and then one of the first nine.
    fn spelt(self, names: &str) -> Option<(i64, Words<'a>)> {
        let (tens, rest) = self.among(TENS).map_or((0, self), |(at, rest)| (at * 10 + 20, rest));
        let ones = rest.among(names).filter(|&(at, _)| tens == 0 || at < 9);
        ones.map(|(at, rest)| (tens + at + 1, rest))
    }
}
