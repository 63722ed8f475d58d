//! The types of std and of the date libraries that can be drawn.

use timeproof_kit::shape::MAX_DELTA;

use crate::api::{Input, Seen};

pub struct Library {
    /// Its package's name.
    pub name: &'static str,
    /// The years that it holds whole, if they are fewer than are drawn.
    pub years: Option<(i32, i32)>,
    /// How its types are read and shown. Any paragraph of it may be cut, as releases differ.
    pub code: &'static str,
}

/// The one whose API the built-in operations have comes first.
pub const LIBRARIES: [Library; 4] = [
    Library { name: "chrono", years: None, code: include_str!("runtime/chrono.rs.in") },
    Library { name: "chrono-tz", years: None, code: include_str!("runtime/chrono_tz.rs.in") },
    Library { name: "jiff", years: Some((-9998, 9998)), code: include_str!("runtime/jiff.rs.in") },
    Library { name: "time", years: Some((-9998, 9998)), code: include_str!("runtime/time.rs.in") },
];

/// The `TimeZone` that stands for any: a bundled zone, or a fixed offset.
pub const ANY_ZONE: &str = "crate::Zone";

/// What a library's type takes, by its crate, its name, and the name of its first argument.
pub fn input(krate: &str, name: &str, argument: &str) -> Option<Input> {
    Some(match (krate, name) {
        ("std", "Duration") => Input::Duration(0, MAX_DELTA),
        ("chrono" | "jiff" | "time", "TimeDelta" | "Duration" | "SignedDuration") => {
            Input::Duration(-MAX_DELTA, MAX_DELTA)
        }
        ("chrono", "NaiveDate") | ("chrono" | "jiff" | "time", "Date") => Input::named("date"),
        ("chrono", "NaiveTime") | ("jiff" | "time", "Time") => Input::named("time"),
        ("chrono", "NaiveDateTime")
        | ("jiff", "DateTime")
        | ("time", "PrimitiveDateTime" | "PlainDateTime") => Input::named("datetime"),
        ("chrono", "DateTime") => Input::Instant(match argument {
            "FixedOffset" => Seen::AtAnOffset,
            "Zone" | "Tz" => Seen::InAZone,
            _ => Seen::InUtc,
        }),
        ("std", "SystemTime") | ("jiff", "Timestamp") | ("time", "UtcDateTime") => {
            Input::Instant(Seen::InUtc)
        }
        ("time", "OffsetDateTime") => Input::Instant(Seen::AtAnOffset),
        ("jiff", "Zoned" | "ZonedDateTime") => Input::Instant(Seen::InAZone),
        ("chrono", "FixedOffset") | ("jiff", "Offset") | ("time", "UtcOffset") => {
            Input::named("offset")
        }
        ("crate", "Zone") | ("chrono_tz", "Tz") | ("jiff", "TimeZone") => Input::named("zone"),
        ("chrono", "Utc" | "Local") => Input::Tuple(Vec::new()),
        ("chrono" | "jiff" | "time", "Weekday") => Input::named("weekday"),
        ("chrono" | "time", "Month") => Input::named("month"),
        ("chrono", "Days") => Input::Int(0, u64::MAX.into()),
        ("chrono", "Months") => Input::Int(0, u32::MAX.into()),
        ("jiff", "Span") => Input::Span,
        _ => return None,
    })
}

/// The public path of a library's item, from the path at which it is defined.
pub fn public_path(defined_at: &str) -> Option<String> {
    let segments = Vec::from_iter(defined_at.split("::"));
    let name = segments.last()?;
    match segments[..] {
        ["std" | "core" | "alloc", module, ..] => Some(format!("std::{module}::{name}")),
        ["jiff", module @ ("civil" | "tz"), ..] => Some(format!("jiff::{module}::{name}")),
        [krate @ ("chrono" | "chrono_tz" | "jiff" | "time" | "crate"), ..] => {
            Some(format!("{krate}::{name}"))
        }
        _ => None,
    }
}
