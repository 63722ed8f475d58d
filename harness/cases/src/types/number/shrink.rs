//! Simpler numbers: toward the origin of their type, in its own units.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{DAY, SECOND};

use crate::types::Type;

/// Numbers of the same type that may be simpler, the boldest first.
pub fn near(ty: Type, number: i128) -> impl Iterator<Item = i128> {
    let (least, most) = ty.shape.limits().unwrap_or_default();
    candidates(ty, number).into_iter().filter(move |number| (least..=most).contains(number))
}

/// `origin`, then half the way there from `number`, a quarter, and so on down to one `unit`.
/// Taken again and again, these end on an exact threshold.
pub fn halving(number: i128, origin: i128, unit: i128) -> impl Iterator<Item = i128> {
    let steps = std::iter::successors(Some((number - origin) / unit), |steps| Some(steps / 2));
    steps.take_while(|&steps| steps != 0).map(move |steps| number - steps * unit)
}

/// The same, before those that the type does not hold are dropped.
pub fn candidates(ty: Type, number: i128) -> Vec<i128> {
    let units: &[i128] = match ty.shape {
        Shape::Choice(_) | Shape::Literal(_) => return (0..number).collect(),
        Shape::Set(_) => return (0..8).map(|bit| number & !(1 << bit)).collect(),
        Shape::Duration(..) => &[DAY, SECOND, 1_000_000, 1],
        Shape::Offset => &[3600, 60, 1],
        _ => &[1],
    };
    let origin = ty.origin;
    let small = units.iter().rev().flat_map(|unit| [origin + unit, origin - unit]);
    let parts = units.iter().flat_map(|unit| [number % unit, number - number % unit]);
    let halves = units.iter().flat_map(|&unit| halving(number, origin, unit));
    small.chain([-number]).chain(parts).chain(halves).collect()
}
