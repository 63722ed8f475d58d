//! Each parameter type as jiff's own. Text, and any number not named here, is as for chrono.

use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp, ZonedDateTime, civil};

pub use crate::input::*;
use crate::libraries::peer::inputs;

pub type Year = i16;
pub type MonthNumber = i8;
pub type DayNumber = i8;
pub type Ordinal = i16;
pub type WeekNumber = i8;
pub type Hour = i8;
pub type Minute = i8;
pub type Second = i8;
pub type Milli = i32;
pub type Micro = i32;
pub type Nano = i32;
pub type Byte = i8;
pub type Days = i64;
pub type Months = i64;
/// Counted from 0.
pub type Month = i8;
/// The position of the choice.
pub type SecondsFormat = usize;

pub type Date = civil::Date;
pub type Time = civil::Time;
pub type DateTime = civil::DateTime;
pub type Instant = Timestamp;
pub type Stamp = ZonedDateTime;
pub type UtcOffset = Offset;
pub type Delta = SignedDuration;
pub type Weekday = civil::Weekday;

inputs!(Date, Time, DateTime, Instant, Stamp, UtcOffset, Delta, Weekday);
