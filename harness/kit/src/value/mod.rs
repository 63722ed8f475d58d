//! Arguments, in a form that belongs to no library, and their ISO 8601 text.

pub mod civil;
pub mod read;
mod text;

pub use civil::{Date, DateTime, Stamp, Time};
use serde::{Deserialize, Serialize};
pub use text::Text;

/// Nanoseconds in a second.
pub const SECOND: i128 = 1_000_000_000;
/// Nanoseconds in a day.
pub const DAY: i128 = 86_400 * SECOND;

/// One argument. Its parameter's [`Shape`](super::shape::Shape) says how to read and write it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    /// A number, a choice's position, a set's bits, an offset's seconds or a duration's
    /// nanoseconds.
    Int(i128),
    /// A calendar date.
    Date(Date),
    /// A time of day.
    Time(Time),
    /// A wall-clock reading, or an instant in UTC.
    DateTime(DateTime),
    /// An instant and the offset at which it is seen.
    Stamp(Stamp),
    /// Any text.
    Text(String),
}

impl Value {
    /// The number that this holds, if it is one.
    #[inline]
    pub fn int(&self) -> Option<i128> {
        match self {
            Value::Int(number) => Some(*number),
            _ => None,
        }
    }

    /// The text that this holds, if it is one.
    #[inline]
    pub fn text(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// What a calendar and a clock show for this value. A date alone stands at midnight.
    #[inline]
    pub fn wall_clock(&self) -> Option<DateTime> {
        match *self {
            Value::Date(date) => Some(DateTime { date, time: Time::MIDNIGHT }),
            Value::DateTime(datetime) => Some(datetime),
            Value::Stamp(stamp) => Some(stamp.local()),
            _ => None,
        }
    }

    /// The time of day that this holds, if any.
    #[inline]
    pub fn time(&self) -> Option<Time> {
        match *self {
            Value::Time(time) | Value::DateTime(DateTime { time, .. }) => Some(time),
            Value::Stamp(stamp) => Some(stamp.local().time),
            _ => None,
        }
    }
}

impl From<i128> for Value {
    fn from(number: i128) -> Value {
        Value::Int(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Value {
        Value::Int(truth.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

#[cfg(test)]
mod tests;
