//! The printing methods of the value types.

use alloc::string::String;
use core::borrow::Borrow;
use core::fmt::Display;

use super::{DelayedFormat, SecondsFormat, rfc};
use crate::format::{Item, StrftimeItems};
use crate::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeZone};

/// Defines `format_with_items` with the given body, and `format` on top of it.
macro_rules! strftime_methods {
    (|$this:ident, $items:ident| $body:expr) => {
        /// Prepares to print `self` as `items`, which spares reading a format string each time.
        #[inline]
        #[must_use]
        pub fn format_with_items<'a, I, B>(&$this, $items: I) -> DelayedFormat<I>
        where
            I: Iterator<Item = B> + Clone,
            B: Borrow<Item<'a>>,
        {
            $body
        }

        /// Prepares to print `self` in the [`strftime`](crate::format::strftime) format `fmt`.
        ///
        /// A bad format shows only when the result is displayed: see [`DelayedFormat`].
        #[inline]
        #[must_use]
        pub fn format<'a>(&self, fmt: &'a str) -> DelayedFormat<StrftimeItems<'a>> {
            self.format_with_items(StrftimeItems::new(fmt))
        }
    };
}

impl NaiveDate {
    strftime_methods!(|self, items| DelayedFormat::new(Some(*self), None, items));
}

impl NaiveTime {
    strftime_methods!(|self, items| DelayedFormat::new(None, Some(*self), items));
}

impl NaiveDateTime {
    strftime_methods!(|self, items| {
        DelayedFormat::new(Some(self.date()), Some(self.time()), items)
    });
}

impl<Tz: TimeZone> DateTime<Tz>
where
    Tz::Offset: Display,
{
    strftime_methods!(|self, items| {
        let local = self.wall_clock();
        DelayedFormat::new_with_offset(Some(local.date()), Some(local.time()), self.offset(), items)
    });
}

impl<Tz: TimeZone> DateTime<Tz> {
    /// The date as an email has it: `Wed, 3 Sep 2031 16:05:07 +0545`.
    ///
    /// # Panics
    ///
    /// If the local year is outside 0 to 9999.
    #[must_use]
    pub fn to_rfc2822(&self) -> String {
        let mut text = String::with_capacity("Www, dd Mmm yyyy hh:mm:ss +hhmm".len());
        rfc::rfc2822(&mut text, self.wall_clock(), self.offset().fix())
            .expect("RFC 2822 has only the years 0 to 9999");
        text
    }

    /// The RFC 3339 timestamp, with as much of a fraction as it needs: `2031-09-03T16:05:07+05:45`.
    ///
    /// The offset is rounded to minutes. A year outside 0 to 9999 has a sign, as in ISO 8601.
    #[inline]
    #[must_use]
    pub fn to_rfc3339(&self) -> String {
        self.to_rfc3339_opts(SecondsFormat::AutoSi, false)
    }

    /// Like [`to_rfc3339`](Self::to_rfc3339), with a choice of fraction, and of `Z` for `+00:00`.
    #[inline]
    #[must_use]
    pub fn to_rfc3339_opts(&self, secform: SecondsFormat, use_z: bool) -> String {
        rfc::rfc3339_string(self.wall_clock(), self.offset().fix(), secform, use_z)
    }
}

/// Displays a `DateTime` as serde stores it, without allocating.
#[cfg(feature = "serde")]
pub(crate) struct Rfc3339<'a, Tz: TimeZone>(pub(crate) &'a DateTime<Tz>);

#[cfg(feature = "serde")]
impl<Tz: TimeZone> Display for Rfc3339<'_, Tz> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let (local, offset) = (self.0.wall_clock(), self.0.offset().fix());
        f.write_str(rfc::rfc3339_buffer(local, offset, SecondsFormat::AutoSi, true).finish())
    }
}
