//! What is notable about a text or a format.

use std::sync::LazyLock;

use timeproof_kit::value::Value;

use super::strftime::{Token, tokens};
use crate::types::Type;
use crate::types::tags::*;

/// The tags of any text.
pub fn of(text: &str) -> Tags {
    NON_ASCII.when(text.contains(|c: char| !c.is_ascii() && !c.is_whitespace()))
        | WHITE_SPACE.when(text.contains(char::is_whitespace))
}

/// For a grammar in which a plain space is nothing notable.
pub fn spaced(_: Type, value: &Value) -> Tags {
    value.text().unwrap_or_default().split(' ').fold(Tags::NONE, |tags, word| tags | of(word))
}

/// The tags of a strftime format.
pub fn of_format(format: &str) -> Tags {
    let tags = tokens(format).fold(Tags::NONE, |tags, (token, _)| tags | of_token(token));
    if !tags.contains(BROKEN_FORMAT) {
        return tags;
    }
    // A lenient reader may pass over half of a `%%` with a broken specifier, as in `%6%%C`.
    let starts = format.match_indices('%').filter_map(|(at, _)| tokens(&format[at..]).next());
    starts.fold(tags, |tags, (token, _)| tags | of_token(token))
}

/// The specifiers that give each field: the century, the year within it, the ISO year, the month, the day, the
/// hour, the minute, the second, its fraction, and the offset.
static GIVEN_BY: LazyLock<[Tags; 10]> = LazyLock::new(|| {
    [
        "%Y%C%F%v%c%s%+",
        "%Y%y%D%x%F%v%c%s%+",
        "%G%g",
        "%m%b%B%h%j%D%x%F%v%c%s%+",
        "%d%e%j%D%x%F%v%c%s%+",
        "%H%k%I%l%R%T%X%r%c%s%+",
        "%M%R%T%X%r%c%s%+",
        "%S%T%X%r%c%s%+",
        "%f%.f%.3f%.6f%.9f%3f%6f%9f%+",
        "%z%:z%::z%:::z%#z%+",
    ]
    .map(of_format)
});

/// The specifiers whose text may begin with a digit or a point.
static NUMERIC: LazyLock<Tags> = LazyLock::new(|| {
    Tags::ANY_SPECIFIER.without(of_format("%a%A%b%B%h%p%P%c%Z%z%:z%::z%:::z%#z%t%n%%"))
});

/// What makes it hard to read text by a format: a field that it gives twice, so that the text may
/// contradict itself, or one of no set width with nothing to mark its end.
pub fn of_format_to_parse(format: &str) -> Tags {
    let [.., fractions, offsets] = *GIVEN_BY;
    let (mut given, mut is_open, mut flaws) = ([false; 10], false, Tags::NONE);
    for (token, text) in tokens(format) {
        let has = |specifiers: Tags| of_token(token) & specifiers != Tags::NONE;
        // A year of two digits has settled the century already.
        given[0] |= given[1];
        for (is_given, _) in given.iter_mut().zip(*GIVEN_BY).filter(|(_, it)| has(*it)) {
            flaws |= REPEATED_FIELD.when(std::mem::replace(is_given, true));
        }
        let goes_on = has(*NUMERIC) || text.starts_with(|c: char| c == ':' || c.is_ascii_digit());
        flaws |= RUN_ON_FIELD.when(is_open && goes_on);
        is_open = has(fractions | offsets);
    }
    flaws
}

fn of_token(token: Token) -> Tags {
    match token {
        Token::Literal(character) => NON_ASCII.when(!character.is_ascii()),
        Token::Specifier(position, flag) => {
            Tags::of_specifier(position) | PADDING_FLAG.when(flag.is_some())
        }
        Token::Broken => BROKEN_FORMAT,
    }
}
