//! Formats that name the century, which chrono garbles outside years 0 to 9999.
//!
//! The century is worked out here and put into the format as a literal. The rest of the format is
//! left to chrono, so that no other specifier goes unchecked beside a `%C`.

use chrono::format::{DelayedFormat, Item, Numeric, Pad, StrftimeItems};
use chrono::{Datelike, NaiveDate};

use crate::body::operations;
use crate::body::show::{Show, display};
use crate::libraries::chrono::bodies::input;

operations! {
    /// With the century put in.
    "date.format" (format: DateFormat, date: Date) =>
        display(date.format_with_items(strict(format, date)));
    /// With the century put in.
    "date.format_with_items" (format: DateFormat, date: Date) =>
        display(date.format_with_items(strict(format, date)));
    /// With the century put in.
    "datetime.format" (format: DateTimeFormat, datetime: DateTime) =>
        display(datetime.format_with_items(strict(format, datetime)));
    /// With the century put in.
    "datetime.format_with_items" (format: DateTimeFormat, datetime: DateTime) =>
        display(datetime.format_with_items(strict(format, datetime)));
    /// With the century put in.
    "format.format" (format: StampFormat, stamp: Stamp) =>
        display(stamp.format_with_items(strict(format, stamp)));
    /// With the century put in.
    "format.write_to" (format: StampFormat, stamp: Stamp) =>
        display(stamp.format_with_items(strict(format, stamp)));
    /// With the century put in.
    "format.utc_format" (format: StampFormat, instant: Instant) =>
        display(instant.format_with_items(strict(format, instant)));
    /// With the century put in.
    "format.format_with_items" (format: StampFormat, stamp: Stamp) =>
        display(stamp.format_with_items(with_century(StrftimeItems::new_lenient(format), stamp)));
    /// With the century put in.
    "format.numeric_item" (item: NumericItem, pad: Pad, stamp: Stamp) =>
        display(
            stamp.format_with_items(with_century([Item::Numeric(item, pad)].into_iter(), stamp))
        );
    /// With the century put in.
    "format.new" (format: StampFormat, datetime: DateTime, has_date: Bool, has_time: Bool) =>
        parts(format, has_date.then(|| datetime.date()), has_time.then(|| datetime.time()));
    /// With the century put in.
    "format.new_with_offset" (format: StampFormat, datetime: DateTime, offset: UtcOffset) =>
        at_offset(format, datetime, Named(offset, None));
    /// With the century put in.
    "format.free_format" (format: StampFormat, datetime: DateTime, offset: UtcOffset) =>
        at_offset(format, datetime, Named(offset, Some("ZONE")));
    /// With the century put in.
    "offset.day_format" (date: Date, offset: UtcOffset, format: DateFormat) =>
        display(DelayedFormat::new_with_offset(Some(date), None, &offset, strict(format, date)));
    /// With the century put in.
    "offset.day_format_with_items" (date: Date, offset: UtcOffset, format: DateFormat) =>
        display(DelayedFormat::new_with_offset(Some(date), None, &offset, strict(format, date)));
}

fn strict<'a>(
    format: &'a str,
    date: impl Datelike + Copy,
) -> impl Iterator<Item = Item<'a>> + Clone {
    with_century(StrftimeItems::new(format), date)
}

fn with_century<'a>(
    items: impl Iterator<Item = Item<'a>> + Clone,
    date: impl Datelike + Copy,
) -> impl Iterator<Item = Item<'a>> + Clone {
    items.map(move |item| match item {
        Item::Numeric(Numeric::YearDiv100, pad) => century(date.year(), pad),
        Item::Numeric(Numeric::IsoYearDiv100, pad) => century(date.iso_week().year(), pad),
        other => other,
    })
}

fn century(year: i32, pad: Pad) -> Item<'static> {
    let century = year.div_euclid(100);
    let text = match pad {
        Pad::None => format!("{century}"),
        Pad::Zero => format!("{century:02}"),
        Pad::Space => format!("{century:2}"),
    };
    Item::OwnedLiteral(text.into())
}

fn parts(format: &str, date: Option<NaiveDate>, time: Option<input::Time>) -> impl Show {
    let items = match date {
        Some(date) => strict(format, date).collect(),
        None => StrftimeItems::new(format).collect::<Vec<_>>(),
    };
    display(DelayedFormat::new(date, time, items.into_iter()))
}

fn at_offset(format: &str, local: input::DateTime, offset: Named) -> impl Show {
    display(DelayedFormat::new_with_offset(
        Some(local.date()),
        Some(local.time()),
        &offset,
        strict(format, local),
    ))
}

/// An offset, and the name for `%Z` if it is not the offset itself.
#[derive(Clone, Debug)]
struct Named(input::UtcOffset, Option<&'static str>);

impl chrono::Offset for Named {
    fn fix(&self) -> input::UtcOffset {
        self.0
    }
}

impl std::fmt::Display for Named {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.1 {
            Some(name) => f.write_str(name),
            None => self.0.fmt(f),
        }
    }
}
