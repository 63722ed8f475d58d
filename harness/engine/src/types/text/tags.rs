//! What is notable about a text or a format.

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

fn of_token(token: Token) -> Tags {
    match token {
        Token::Literal(character) => NON_ASCII.when(!character.is_ascii()),
        Token::Specifier(position, flag) => {
            Tags::of_specifier(position) | PADDING_FLAG.when(flag.is_some())
        }
        Token::Broken => BROKEN_FORMAT,
    }
}
