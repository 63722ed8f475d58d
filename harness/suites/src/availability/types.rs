//! The parameter types of suite `availability`.

use timeproof_kit::shape::{MAX_DELTA, Shape};

use super::draw;
use crate::own_types::{new, own_types, text};

own_types! {
    /// One interval.
    IntervalText<'a>: &'a str = text(&draw::window);
    /// A calendar.
    IntervalList<'a>: &'a str = text(&|it| draw::calendars(it, |_| 1));
    /// Several calendars.
    IntervalLists<'a>: &'a str = text(&|it| draw::calendars(it, |it| it.pick(&[1, 2, 2, 2, 3])));
    /// The length of a wanted slot.
    SlotLength: Delta = new(Shape::Duration(-MAX_DELTA, MAX_DELTA), &|it| draw::slot_length(it).into());
}
