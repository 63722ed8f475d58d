//! Points in time: dates, times of day, and instants with or without an offset.

mod draw;
pub mod shrink;
pub(super) mod tags;

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, DateTime, Time, Value};

use super::{Type, TypeDef};

/// The simplest point.
pub const EPOCH: DateTime = DateTime { date: Date::EPOCH, time: Time::MIDNIGHT };

/// A day.
pub static DATE: Type = &TypeDef::new("Date", Shape::Date, &|draw| Value::Date(draw.date()));
/// A time of day, which may be in a leap second.
pub static TIME: Type = &TypeDef::new("Time", Shape::Time, &|draw| Value::Time(draw.time()));
/// What a calendar and a clock show.
pub static DATE_TIME: Type =
    &TypeDef::new("DateTime", Shape::DateTime, &|draw| Value::DateTime(draw.datetime(true)));
/// An instant, in UTC.
pub static INSTANT: Type =
    &TypeDef::new("Instant", Shape::Instant, &|draw| Value::DateTime(draw.datetime(false)));
/// An instant, seen at an offset.
pub static STAMP: Type =
    &TypeDef::new("Stamp", Shape::Stamp, &|draw| Value::Stamp(draw.stamp())).with_offset();

pub(super) static ALL: &[Type] = &[DATE, TIME, DATE_TIME, INSTANT, STAMP];
