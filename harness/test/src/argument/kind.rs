//! What a value is, whichever library holds it.

use timeproof_cases::types::{self, Type, number, text, zone};
use timeproof_kit::shape::MAX_DELTA;
use timeproof_kit::value::DAY;

/// What one part of an argument holds.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "most are the engine's types of the same names")]
pub enum Kind {
    Date,
    Time,
    DateTime,
    Instant,
    Stamp,
    /// A zone, and an instant in it.
    Zoned(&'static dyn zone::ZoneData),
    Zone(&'static dyn zone::ZoneData),
    Offset,
    /// Between two numbers of nanoseconds.
    Duration(i128, i128),
    /// Months, days and a duration.
    Span,
    Int(i128, i128),
    Bool,
    /// Whether an option has a value, which has this many of the next parts.
    IsSome(usize),
    Weekday,
    Month,
    Text,
}

impl Kind {
    /// A duration of either sign.
    pub const SIGNED_DURATION: Kind = Kind::Duration(-MAX_DELTA, MAX_DELTA);

    /// The values that both kinds hold, if they are alike.
    pub fn shared_with(self, other: Kind) -> Option<Kind> {
        use Kind::*;
        let overlap = |a: i128, b: i128, c: i128, d: i128| {
            Some((a.max(c), b.min(d))).filter(|(least, most)| least <= most)
        };
        match (self, other) {
            (Int(a, b), Int(c, d)) => overlap(a, b, c, d).map(|(least, most)| Int(least, most)),
            (Duration(a, b), Duration(c, d)) => {
                overlap(a, b, c, d).map(|(least, most)| Duration(least, most))
            }
            (IsSome(a), IsSome(b)) if a == b => Some(self),
            (IsSome(_) | Bool, IsSome(_) | Bool) => Some(Bool),
            (Span, plain @ Duration(..)) | (plain @ Duration(..), Span) => Some(plain),
            (Instant, Stamp | Zoned(_)) | (Stamp | Zoned(_), Instant) => Some(Instant),
            (Stamp, Zoned(_)) | (Zoned(_), Stamp) => Some(Stamp),
            (Offset, Zone(_)) | (Zone(_), Offset) => Some(Offset),
            _ => (std::mem::discriminant(&self) == std::mem::discriminant(&other)).then_some(self),
        }
    }

    /// The types that are drawn for it.
    pub fn types(self) -> Vec<Type> {
        vec![match self {
            Kind::Zoned(zones) => return vec![zone::names(zones).leak(), types::INSTANT],
            Kind::Span => {
                return vec![
                    number::range(-240, 240),
                    number::range(0, 400),
                    number::durations(0, 2 * DAY),
                ];
            }
            Kind::Date => types::DATE,
            Kind::Time => types::TIME,
            Kind::DateTime => types::DATE_TIME,
            Kind::Instant => types::INSTANT,
            Kind::Stamp => types::STAMP,
            Kind::Zone(zones) => zone::names(zones).leak(),
            Kind::Offset => types::UTC_OFFSET,
            Kind::Duration(least, most) => number::durations(least, most),
            Kind::Int(least, most) => number::range(least, most),
            Kind::Bool | Kind::IsSome(_) => types::BOOL,
            Kind::Weekday => types::WEEKDAY,
            Kind::Month => types::MONTH,
            Kind::Text => text::any_text([]),
        }]
    }
}
