//! What the engine makes of the core's parsers.

use timeproof_engine::triage::learn::plain;
use timeproof_engine::triage::rule::is_near_miss;
use timeproof_kit::outcome::Kind;

use crate::catalog;

#[test]
fn a_near_miss_is_text_that_its_format_does_not_print() {
    for (op, format, text, expected) in [
        ("date.parse_from_str", "%d/%m/%Y", "09/02/2024", false),
        ("date.parse_from_str", "%d/%m/%Y", "9/2/2024", true),
        ("date.parse_from_str", "%d/%m/%Y", "30/02/2024", true),
        ("date.parse_and_remainder", "%F", "2024-02-09", false),
        ("time.parse_from_str", "%I:%M %p", "01:30 PM", false),
        ("time.parse_from_str", "%I:%M %p", "01:30 pm", true),
        ("datetime.parse_from_str", "%F %T", "2024-02-09 13:30:00", false),
        ("parse.parse_from_str", "%F %R %z", "2024-02-09 13:30 +0100", false),
        ("parse.parse_from_str", "%F %R %z", "2024-02-09 13:30 +01:00", true),
    ] {
        let (op, args) = (catalog().find(op).unwrap(), [format.into(), text.into()]);
        assert_eq!(is_near_miss(op, &args), expected, "{text}");
    }
}

#[test]
fn the_core_parses_each_plain_case_but_for_chronos_known_quirks() {
    let op = catalog().find("parse.parse_from_str").unwrap();
    let cases = plain::cases(op).into_iter();
    let refused = cases.filter(|args| op.rules.usual_outcome(args).unwrap().kind != Kind::Ok);
    let formats: Vec<_> = refused.map(|args| args[0].text().unwrap().to_owned()).collect();
    let quirks = ["%Y-%m-%d %H:%M:%S %::z", "%Y-%m-%d %H:%M:%S %:::z"];
    // Two days that contradict each other, an hour with no minute, and a negative timestamp.
    let near_misses = ["%F %d %H:%M:%S %z", "%Y-%m-%d %H %z", "%s %z"];
    assert_eq!(formats, [&quirks[..], &near_misses].concat());
}
