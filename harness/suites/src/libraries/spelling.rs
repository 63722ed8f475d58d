//! Drawn text, respelled in the grammar of a library that refuses chrono's.
//!
//! Two releases of such a library would both refuse every draw, and so be checked on nothing. The
//! text is edited and not parsed, so that what was damaged stays so.

use timeproof_cases::source::Respell;
use timeproof_kit::value::SECOND;

/// How to respell the text of `op` for `library`, if that has a grammar of its own.
pub fn of(library: &str, op: &str) -> Option<Respell> {
    Some(match (library, op) {
        ("jiff", "parse.from_str") => with_zone,
        ("jiff", "serde.stamp_deserialize") => |json| in_quotes(json, with_zone),
        ("jiff", "serde.delta_deserialize") => as_iso_duration,
        ("time", "serde.datetime_deserialize") => |json| in_quotes(json, spaced),
        ("time", "serde.instant_deserialize") => |json| in_quotes(json, spaced_without_offset),
        ("time", "serde.stamp_deserialize") => |json| in_quotes(json, spaced_with_offset),
        _ => return None,
    })
}

/// Respells a JSON string, and leaves other JSON as it is.
fn in_quotes(json: &str, respell: Respell) -> String {
    let text = json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    text.map_or(json.into(), |text| format!("\"{}\"", respell(text)))
}

/// The local time and the offset of RFC 3339 text.
fn split(text: &str) -> (&str, &str) {
    match text.strip_suffix(['Z', 'z']) {
        Some(local) => (local, "+00:00"),
        None => text.split_at(text.rfind(['+', '-']).unwrap_or(text.len())),
    }
}

/// `2001-02-03T04:05:06+01:00[+01:00]`.
fn with_zone(text: &str) -> String {
    format!("{text}[{}]", split(text).1)
}

/// `2001-02-03 04:05:06.0`.
fn spaced(local: &str) -> String {
    local.replacen('T', " ", 1) + if local.contains('.') { "" } else { ".0" }
}

fn spaced_without_offset(text: &str) -> String {
    spaced(split(text).0)
}

/// `2001-02-03 04:05:06.0 +01:00:00`.
fn spaced_with_offset(text: &str) -> String {
    let (local, offset) = split(text);
    let seconds = if offset.matches(':').count() < 2 { ":00" } else { "" };
    format!("{} {offset}{seconds}", spaced(local))
}

/// `"-PT0.750000000S"`, from chrono's `[-1,250000000]`.
fn as_iso_duration(json: &str) -> String {
    let Ok((seconds, nano)) = serde_json::from_str::<(i64, i64)>(json) else { return json.into() };
    let nanos = i128::from(seconds) * SECOND + i128::from(nano);
    let sign = if nanos < 0 { "-" } else { "" };
    format!("\"{sign}PT{}.{:09}S\"", nanos.abs() / SECOND, nanos.abs() % SECOND)
}
