//! The parameter types of suite `dtrexp`.

use timeproof_cases::types::Role;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use super::draw;
use crate::own_types::{new, own_types, text};

own_types! {
    /// An expression, well formed or nearly.
    DtrExpr<'a>: &'a str = text(&draw::expression);
    /// An instant that an expression is asked about.
    DtrInstant: Instant = new(Shape::Instant, &|it| Value::DateTime(draw::instant(it)));
    /// The end of a window.
    DtrEnd: Instant = new(Shape::Instant, &|it| Value::DateTime(draw::window_end(it)));
    /// The most intervals to list.
    DtrLimit: usize = new(Shape::Int(0, 1_000_000), &draw::limit).or("1000").role(Role::ListLength);
}
