//! What is notable about a number.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, SECOND, Value};

use crate::types::Type;
use crate::types::point::tags::{of_offset, of_year};
use crate::types::tags::*;

/// The tags that any integer or duration may have.
pub fn of(ty: Type, number: i128) -> Tags {
    let (unit, least, most) = match ty.shape {
        Shape::Int(least, most) => (1, least, most),
        Shape::Duration(least, most) => (SECOND, least, most),
        _ => return Tags::NONE,
    };
    NEGATIVE.when(number < 0)
        | FRACTION.when(number % unit != 0)
        | HUGE.when(i32::try_from(number / unit).is_err())
        | AT_TYPE_LIMIT.when(number == most || (number == least && least < 0))
}

/// For a field that is valid from `FIRST` to `LAST`.
pub fn field<const FIRST: i128, const LAST: i128>(ty: Type, value: &Value) -> Tags {
    let number = value.int().unwrap_or_default();
    of(ty, number) | BAD_FIELD.when(!(FIRST..=LAST).contains(&number))
}

/// For a part of a second, of which `WHOLE` make a second. A second whole one is a leap second.
pub fn fraction<const WHOLE: i128>(ty: Type, value: &Value) -> Tags {
    let number = value.int().unwrap_or_default();
    of(ty, number) | BAD_FIELD.when(number >= 2 * WHOLE) | LEAP_SECOND.when(number / WHOLE == 1)
}

/// A year before 0 has a tag of its own, and so is not called `negative` too.
pub fn year(ty: Type, value: &Value) -> Tags {
    let year = value.int().unwrap_or_default();
    let is_drawn = (Date::MIN.year..=Date::MAX.year).contains(&(year as i32));
    of(ty, year).without(NEGATIVE) | of_year(year as i32) | BAD_FIELD.when(!is_drawn)
}

pub fn offset(ty: Type, value: &Value) -> Tags {
    let seconds = value.int().unwrap_or_default();
    of(ty, seconds) | of_offset(seconds)
}
