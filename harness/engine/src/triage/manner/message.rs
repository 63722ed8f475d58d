//! What stays the same in a message from case to case.

use timeproof_kit::outcome::{BEFORE_MESSAGE, NO_REASON};
use timeproof_kit::value::Value;

const MESSAGE_WORDS: usize = 9;

/// The plain words of a message's innermost reason: `a: b: the reason, but found "x"`.
pub fn without_values(message: &str, args: &[Value]) -> String {
    // An error's kind comes with its bases and its values, which must not cut its message short.
    let kind = |it: &str| it.split(['(', ':']).take(1).collect::<String>();
    let parts = message.split_once(BEFORE_MESSAGE);
    let message = parts.map_or(message.into(), |(it, words)| kind(it) + BEFORE_MESSAGE + words);
    let message = message.replace("n't", "nt");
    let (mut unquoted, mut rest) = (String::new(), message.as_str());
    let is_echo = |part: &str| args.iter().filter_map(Value::text).any(|text| text.contains(part));
    while let Some(start) = rest.find(['`', '"', '\'']) {
        let (quoted, after) =
            rest[start + 1..].split_once(&rest[start..=start]).unwrap_or_default();
        // A quoted word that is not from the case names a field or a parameter.
        let is_name =
            quoted.len() > 2 && quoted.chars().all(|c| c.is_ascii_lowercase() || c == ' ');
        unquoted =
            unquoted + &rest[..start] + if is_name && !is_echo(quoted) { quoted } else { "" };
        rest = after;
    }
    unquoted += rest.split(" at line ").next().unwrap_or_default();
    let reasons = unquoted.split(": ").map(|reason| {
        let words = reason.split([',', '(', ';']).next().unwrap_or_default().split([' ', '\n']);
        // Further on, a capital begins a name: that of a weekday, a month or a zone.
        let plain = words.enumerate().filter(|(position, word)| {
            let is_plain = |c: char| c.is_lowercase() || *position == 0 && c.is_alphabetic();
            word.len() > 1 && word.chars().all(|c| is_plain(c) || c == '_')
                || is_compound(word) && !is_echo(word)
        });
        plain.map(|(_, word)| word).take(MESSAGE_WORDS).collect::<Vec<_>>()
    });
    let reasons: Vec<_> = reasons.collect();
    let reason = reasons.iter().rfind(|words| words.len() > 1).unwrap_or(&reasons[0]);
    if reason.is_empty() { NO_REASON.into() } else { reason.join(" ") }
}

/// Whether it is like `12-hour` or `non-empty`.
fn is_compound(word: &str) -> bool {
    word.split_once('-').is_some_and(|(first, second)| {
        let is_word = |it: &str| it.len() > 2 && it.bytes().all(|byte| byte.is_ascii_lowercase());
        is_word(second) && (is_word(first) || first.parse::<u8>().is_ok())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_an_error_carries_does_not_hide_its_message() {
        for kind in ["Late", "Late(ValueError) days: 3", "Late ( 0 4 )"] {
            let message = format!("{kind}{BEFORE_MESSAGE}the month has ended");
            assert_eq!(without_values(&message, &[]), "Late the month has ended");
        }
    }
}
