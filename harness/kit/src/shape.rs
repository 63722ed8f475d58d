//! How an argument is held and written. What it means, and how it is drawn, is the engine's matter.

use super::value::Value;

/// A parameter, as far as reading and writing its argument goes.
pub trait Parameter {
    /// Its key in a case's `args`.
    fn name(&self) -> &'static str;
    /// How its argument is held and written.
    fn shape(&self) -> Shape;
    /// The text of the value that a case has if it leaves the argument out.
    fn default(&self) -> Option<&'static str>;
    /// Whether it is a choice that a subject must declare, and that is left out if it is the first.
    fn is_declared(&self) -> bool {
        false
    }
    /// Whether a case with these arguments uses it. If not, it is left out.
    fn is_used(&self, _args: &[Value]) -> bool {
        true
    }
    /// The value that it has in a case that does not use it.
    fn stand_in(&self) -> Value {
        Value::Int(0)
    }
}

/// A parameter of which no more is known than that.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "`Parameter` describes each")]
pub struct Named {
    pub name: &'static str,
    pub shape: Shape,
    pub default: Option<&'static str>,
}

impl Parameter for Named {
    fn name(&self) -> &'static str {
        self.name
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn default(&self) -> Option<&'static str> {
        self.default
    }
}

/// How an argument is held and written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `2024-02-29`.
    Date,
    /// `12:30:00`.
    Time,
    /// `2024-02-29T12:30:00`.
    DateTime,
    /// `2024-02-29T12:30:00Z`.
    Instant,
    /// `2024-02-29T12:30:00+01:00`.
    Stamp,
    /// `+01:00`.
    Offset,
    /// `PT1.5S`, between two numbers of nanoseconds.
    Duration(i128, i128),
    /// An integer between two limits.
    Int(i128, i128),
    /// `true` or `false`.
    Bool,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// One of these texts of JSON, for a choice that is not all strings.
    Literal(&'static [&'static str]),
    /// Any of these names, with spaces between.
    Set(&'static [&'static str]),
    /// Steps such as `next nth=3`: each one of these names, with or without a number.
    Steps(&'static [&'static str]),
    /// Any text.
    Text,
}

/// The longest duration that is drawn, in nanoseconds: 2^63 milliseconds.
pub const MAX_DELTA: i128 = i64::MAX as i128 * 1_000_000;
/// The furthest that an offset lies from UTC, in seconds.
pub const MAX_OFFSET: i128 = 86_399;

/// The names of the weekdays, from Monday.
pub const WEEKDAYS: &[&str] = &["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The names of the months.
pub const MONTHS: &[&str] = &[
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

impl Shape {
    /// The least and the greatest value, for a shape that is held as an integer.
    #[inline]
    pub const fn limits(self) -> Option<(i128, i128)> {
        match self {
            Shape::Duration(least, most) | Shape::Int(least, most) => Some((least, most)),
            Shape::Offset => Some((-MAX_OFFSET, MAX_OFFSET)),
            Shape::Bool => Some((0, 1)),
            Shape::Choice(names) | Shape::Literal(names) => Some((0, names.len() as i128 - 1)),
            Shape::Set(names) => Some((0, (1 << names.len()) - 1)),
            _ => None,
        }
    }
}

/// Splits a list of steps into names and numbers; a step without a number has 0.
pub fn steps(text: &str) -> impl Iterator<Item = (&str, Option<i64>)> {
    text.split_ascii_whitespace().map(|step| match step.bytes().position(|it| it == b'=') {
        Some(at) => (&step[..at], step[at + 1..].parse().ok()),
        None => (step, Some(0)),
    })
}
