//! The grammar of strftime formats, for generators, tags and shrinking.

mod print;

pub use print::{WEEKDAY_NAMES, field_of, print};

/// Every specifier, without its `%`: those of a date, then of a time, then the rest.
pub const SPECIFIERS: &[&str] = &[
    "Y", "C", "y", "q", "m", "b", "B", "h", "d", "e", "a", "A", "w", "u", "U", "W", "G", "g", "V",
    "j", "D", "x", "F", "v", "H", "k", "I", "l", "P", "p", "M", "S", "f", ".f", ".3f", ".6f",
    ".9f", "3f", "6f", "9f", "R", "T", "X", "r", "c", "s", "Z", "z", ":z", "::z", ":::z", "#z",
    "+", "t", "n", "%",
];
/// Where the specifiers of a time begin in [`SPECIFIERS`].
pub const FIRST_OF_TIME: usize = 24;
/// Where those that need both a date and a time begin.
pub const FIRST_OF_BOTH: usize = 44;
/// Where those that need an offset begin.
pub const FIRST_OF_OFFSET: usize = 46;

/// For each byte, where the search for a specifier that begins with it can start.
const FIRST_BY_BYTE: [u8; 256] = {
    let (mut firsts, mut position) = ([u8::MAX; 256], SPECIFIERS.len());
    while position > 0 {
        position -= 1;
        firsts[SPECIFIERS[position].as_bytes()[0] as usize] = position as u8;
    }
    firsts
};

/// One part of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A character that stands for itself.
    Literal(char),
    /// A position in [`SPECIFIERS`], and the padding flag before it.
    Specifier(usize, Option<char>),
    /// A `%` that begins no specifier.
    Broken,
}

/// The parts of `format`, each with its text.
#[inline]
pub fn tokens(mut format: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let (token, length) = match format.chars().next()? {
            '%' => specifier(&format[1..]).unwrap_or((Token::Broken, 1)),
            other => (Token::Literal(other), other.len_utf8()),
        };
        let text;
        (text, format) = format.split_at(length);
        Some((token, text))
    })
}

#[inline]
fn specifier(after_percent: &str) -> Option<(Token, usize)> {
    let name = after_percent.strip_prefix(['-', '_', '0']).unwrap_or(after_percent);
    let flag = after_percent.chars().next().filter(|_| name.len() < after_percent.len());
    let first = FIRST_BY_BYTE[usize::from(*name.as_bytes().first()?)];
    let begins = |each: &str| each.bytes().eq(name.bytes().take(each.len()));
    let position = (first.into()..SPECIFIERS.len()).find(|&at| begins(SPECIFIERS[at]))?;
    Some((
        Token::Specifier(position, flag),
        1 + usize::from(flag.is_some()) + SPECIFIERS[position].len(),
    ))
}
