//! Types with a few named values.

use timeproof_kit::shape::{MONTHS, Shape, WEEKDAYS};
use timeproof_kit::value::Value;

use super::{Draw, Role, Type, TypeDef};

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

/// A choice whose first value is as likely as all the others together.
pub const fn usually_first(shape: Shape) -> TypeDef {
    TypeDef::new("Choice", shape, &first_or_other::<50>).role(Role::Detour)
}

/// A choice whose other values cost so much that few cases have one. The first is its default.
pub const fn seldom_other(shape: Shape) -> TypeDef {
    let ty = TypeDef::new("Choice", shape, &first_or_other::<97>).role(Role::ListLength);
    if let Shape::Choice([first, ..]) | Shape::Literal([first, ..]) = shape {
        ty.or(first)
    } else {
        ty
    }
}

fn first_or_other<const PERCENT: usize>(draw: &mut Draw) -> Value {
    let (first, last) = draw.limits();
    let is_first = first == last || draw.chance(PERCENT);
    Value::Int(if is_first { first } else { draw.between(first + 1, last) })
}

fn same_or_any(draw: &mut Draw) -> Value {
    let (least, most) = draw.limits();
    Value::Int(match draw.earlier_of(draw.own_type()).and_then(Value::int) {
        Some(same) if draw.chance(50) => same,
        _ => draw.between(least, most),
    })
}
