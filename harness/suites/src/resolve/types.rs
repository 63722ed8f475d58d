//! The parameter types of suite `resolve`.

use timeproof_kit::shape::{Shape, WEEKDAYS};
use timeproof_kit::value::Value;

use super::draw;
use crate::own_types::{new, own_types, text};

own_types! {
    /// An English phrase for a time, well formed or nearly.
    Phrase<'a>: &'a str = text(&|it| Value::Text(draw::phrase(it)));
    /// The instant that a phrase calls now.
    Anchor: Instant = new(Shape::Instant, &|it| Value::DateTime(draw::anchor(it)));
    /// The day on which weeks start.
    WeekStart: Weekday = new(Shape::Choice(WEEKDAYS), &draw::week_start).or("Mon");
}
