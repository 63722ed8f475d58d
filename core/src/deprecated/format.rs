//! The deprecated ways to print.

use alloc::string::String;
use core::borrow::Borrow;
use core::{fmt, iter};

use crate::format::{DelayedFormat, Item, StrftimeItems};
use crate::{Date, FixedOffset, NaiveDate, NaiveTime, TimeZone};

/// Prints the given parts as `items`. `off` holds the zone's name and offset.
///
/// # Errors
///
/// Where displaying a [`DelayedFormat`] fails.
#[deprecated(note = "display a `DelayedFormat`, or call its `write_to`")]
pub fn format<'a, I, B>(
    w: &mut fmt::Formatter<'_>,
    date: Option<&NaiveDate>,
    time: Option<&NaiveTime>,
    off: Option<&(String, FixedOffset)>,
    items: I,
) -> fmt::Result
where
    I: Iterator<Item = B> + Clone,
    B: Borrow<Item<'a>>,
{
    let mut delayed = DelayedFormat::new(date.copied(), time.copied(), items);
    if let Some((name, offset)) = off {
        delayed = delayed.in_zone(name, *offset);
    }
    fmt::Display::fmt(&delayed, w)
}

/// Like [`format()`], for a single item.
///
/// # Errors
///
/// Where displaying a [`DelayedFormat`] fails.
#[deprecated(note = "display a `DelayedFormat`, or call its `write_to`")]
pub fn format_item(
    w: &mut fmt::Formatter<'_>,
    date: Option<&NaiveDate>,
    time: Option<&NaiveTime>,
    off: Option<&(String, FixedOffset)>,
    item: &Item<'_>,
) -> fmt::Result {
    format(w, date, time, off, iter::once(item))
}

impl<Tz: TimeZone> Date<Tz>
where
    Tz::Offset: fmt::Display,
{
    /// Prepares to print the date and its offset as `items`.
    #[must_use]
    pub fn format_with_items<'a, I, B>(&self, items: I) -> DelayedFormat<I>
    where
        I: Iterator<Item = B> + Clone,
        B: Borrow<Item<'a>>,
    {
        DelayedFormat::new_with_offset(Some(self.naive_local()), None, self.offset(), items)
    }

    /// Prepares to print the date and its offset in the [`strftime`](crate::format::strftime)
    /// format `fmt`.
    #[must_use]
    pub fn format<'a>(&self, fmt: &'a str) -> DelayedFormat<StrftimeItems<'a>> {
        self.format_with_items(StrftimeItems::new(fmt))
    }
}
