//! JSON for serde to read.

use timeproof_cases::types::{Draw, Type};
use timeproof_kit::value::{SECOND, Text, Value};

/// JSON of each type, for where another is expected.
const OTHER_JSON: [&str; 10] =
    ["null", "null", "true", "0", "-1", "1.5", "1e3", "\"1\"", "[]", "{\"secs\":1,\"nanos\":0}"];

/// Text of the type `content` as a JSON string, or now and then a JSON value of another type.
pub fn quoted(draw: &mut Draw, content: Type) -> Value {
    let Value::Text(text) = (content.draw)(draw) else { unreachable!("the content is text") };
    let mut json = draw.empty_text();
    if draw.chance(4) {
        json.str(draw.pick(&OTHER_JSON))
    } else {
        json.json(&text)
    };
    draw.reuse(text);
    Value::Text(String::from_utf8(json.0).expect("JSON is UTF-8"))
}

pub fn delta(draw: &mut Draw, out: &mut Text) {
    let nanos = draw.duration();
    let (seconds, nano) = (nanos.div_euclid(SECOND), nanos.rem_euclid(SECOND));
    match draw.below(20) {
        0 => out.str(draw.pick(&OTHER_JSON)),
        1 => out.str("[").int(seconds).str("]"),
        2 => out.str("[").int(seconds).str(",").int(nano).str(",0]"),
        3..7 => out
            .str("[")
            .int(draw.amount())
            .str(",")
            .int(draw.sign() * draw.fraction_field(1))
            .str("]"),
        _ => out.str("[").int(seconds).str(",").int(nano).str("]"),
    };
}

pub fn timestamp(draw: &mut Draw, out: &mut Text) {
    let unit = draw.pick(&[SECOND, SECOND, 1_000_000, 1000, 1]);
    match draw.below(20) {
        0 | 1 => out.str(draw.pick(&OTHER_JSON)),
        2 | 3 => out.int(draw.wild(0, u64::MAX.into()) + draw.nudge()),
        _ => out.int(draw.count_from_epoch(unit, i64::MIN.into(), i64::MAX.into())),
    };
}
