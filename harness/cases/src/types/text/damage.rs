//! Small harms to well-formed text.

use crate::types::Draw;

/// What parsers trip on: signs, separators, spaces, multibyte look-alikes and comments.
const STRAYS: [&str; 36] = [
    " ", " ", "  ", "\t", "\n", "\r\n", "\u{a0}", "\u{2003}", "\u{3000}", "+", "-", "\u{2212}",
    ":", ".", ",", "/", "T", "Z", "z", "x", "0", "0", "1", "9", "%", "é", "ſ", "\u{212a}", "٣",
    "😀", "\0", "(", ")", "(note)", "\\", "UTC",
];

/// Numbers at the edge of a field or of an integer type.
const NUMBERS: [&str; 22] = [
    "0",
    "00",
    "1",
    "12",
    "13",
    "23",
    "24",
    "29",
    "30",
    "31",
    "32",
    "53",
    "59",
    "60",
    "61",
    "99",
    "366",
    "262143",
    "2147483648",
    "4294967296",
    "9223372036854775807",
    "99999999999999999999",
];

impl Draw<'_> {
    pub(super) fn damage(&mut self, text: &mut String) {
        let at = text.floor_char_boundary(self.below(text.len() + 1));
        let next = text.ceil_char_boundary(at + 1).min(text.len());
        match self.below(13) {
            0 | 1 => text.insert_str(at, self.pick(&STRAYS)),
            2 | 3 => text.replace_range(at..next, self.pick(&STRAYS)),
            4 | 5 => text.replace_range(at..next, ""),
            6 => text.truncate(at),
            7 => text.push_str(self.pick(&STRAYS)),
            8 => text.insert_str(0, self.pick(&STRAYS)),
            9 if self.chance(50) => text[at..].make_ascii_uppercase(),
            9 => text[at..].make_ascii_lowercase(),
            _ => {
                let is_digit = |c: char| c.is_ascii_digit();
                let start = text[..at].trim_end_matches(is_digit).len();
                let start = start + text[start..].find(is_digit).unwrap_or(0);
                let end = text.len() - text[start..].trim_start_matches(is_digit).len();
                text.replace_range(start..end, self.pick(&NUMBERS));
            }
        }
    }
}
