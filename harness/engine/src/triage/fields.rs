//! Which fields a format gives.

use crate::catalog::Case;
use crate::types::text::strftime::{SPECIFIERS, Token, tokens};

/// The specifiers that give each field: the century, the year within it, the month, the day, the
/// hour, the minute, the second, its fraction, and the offset.
const GIVEN_BY: [&str; 9] = [
    "Y C F v c s +",
    "Y y D x F v c s +",
    "m b B h j D x F v c s +",
    "d e j D x F v c s +",
    "H k I l R T X r c s +",
    "M R T X r c s +",
    "S T X r c s +",
    "f .f .3f .6f .9f 3f 6f 9f +",
    "z :z ::z :::z #z +",
];

/// Whether a case's format gives some field twice, so that its text may contradict itself.
pub fn repeats_a_field(case: &Case) -> bool {
    let typed = case.op.params.iter().zip(&case.args);
    let mut formats = typed.filter(|(param, _)| param.ty.is_format());
    let format = formats.next().and_then(|(_, value)| value.text()).unwrap_or_default();
    GIVEN_BY.iter().any(|names| {
        let gives = |token: Token| match token {
            Token::Specifier(at, _) => names.split(' ').any(|name| name == SPECIFIERS[at]),
            _ => false,
        };
        tokens(format).filter(|(token, _)| gives(*token)).count() > 1
    })
}
