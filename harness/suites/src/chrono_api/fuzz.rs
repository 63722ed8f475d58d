//! Fuzz targets whose input is text for chrono's parsers.

use timeproof_cases::catalog::Case;

use crate::fuzz::{self, Target};

pub static TARGETS: [Target; 2] = [
    Target {
        name: "strftime",
        doc: "A strftime format, and after a line break the text to parse with it",
        cases: strftime,
    },
    Target {
        name: "text",
        doc: "Text for RFC 2822, RFC 3339 and each `FromStr`",
        cases: |bytes| fuzz::with_text(&TEXT, bytes),
    },
];

const STRFTIME: [&str; 7] = [
    "date.parse_from_str",
    "format.format",
    "format.items_new_lenient",
    "parse.parse",
    "parse.parse_and_remainder",
    "datetime.parse_from_str",
    "time.parse_from_str",
];
const TEXT: [&str; 9] = [
    "parse.parse_from_rfc2822",
    "parse.parse_from_rfc3339",
    "parse.from_str",
    "date.from_str",
    "time.from_str",
    "datetime.from_str",
    "offset.fixed_from_str",
    "weekday.from_str",
    "month.from_str",
];

fn strftime(bytes: &[u8]) -> Vec<Case> {
    let input = String::from_utf8_lossy(bytes);
    let (format, text) = input.split_once('\n').unwrap_or((&input, ""));
    let mut cases = fuzz::with_text(&STRFTIME, format.as_bytes());
    for case in &mut cases {
        if let Some(position) = case.op.position(|ty| ty.is_formatted()) {
            case.args[position] = text.into();
        }
    }
    cases
}
