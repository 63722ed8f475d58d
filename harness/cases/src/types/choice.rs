//! Types with a few named values.

use timeproof_kit::shape::{MONTHS, Shape, WEEKDAYS};
use timeproof_kit::value::Value;

use super::{Draw, Type, TypeDef};

/// `true` or `false`.
pub static BOOL: Type = &choice("Bool", Shape::Bool);
/// `Mon` to `Sun`.
pub static WEEKDAY: Type = &choice("Weekday", Shape::Choice(WEEKDAYS));
/// `January` to `December`.
pub static MONTH: Type = &choice("Month", Shape::Choice(MONTHS));

/// A type whose values are all as likely, though two of them in one case are often equal.
pub const fn choice(name: &'static str, shape: Shape) -> TypeDef {
    TypeDef::new(name, shape, &same_or_any)
}

fn same_or_any(draw: &mut Draw) -> Value {
    let (least, most) = draw.limits();
    Value::Int(match draw.earlier_of(draw.own_type()).and_then(Value::int) {
        Some(same) if draw.chance(50) => same,
        _ => draw.between(least, most),
    })
}
