//! Printing a `DateTime`, and the items of a format.

use super::prelude::*;

operations! {
    /// Printed with a strftime format.
    "format.format" (format: StampFormat, stamp: Stamp) => display(stamp.format(format));
    /// Printed in UTC with a strftime format.
    "format.utc_format" (format: StampFormat, instant: Instant) => display(instant.format(format));
    /// Printed with the items of a format that is read leniently.
    "format.format_with_items" (format: StampFormat, stamp: Stamp) =>
        display(stamp.format_with_items(format::StrftimeItems::new_lenient(format)));
    /// Printed with one numeric item.
    "format.numeric_item" (item: NumericItem, pad: Pad, stamp: Stamp) =>
        display(stamp.format_with_items([format::Item::Numeric(item, pad)].into_iter()));
    /// Printed with one fixed item.
    "format.fixed_item" (item: FixedItem, stamp: Stamp) =>
        display(stamp.format_with_items([format::Item::Fixed(item)].into_iter()));
    /// A `DelayedFormat`, printed with the flags of `format!`.
    "format.padded" (stamp: Stamp, flags: Flags, width: Width) =>
        padded(OnlyDisplay(stamp.format("%-d·%b %R")), flags, width);
    /// A `DelayedFormat` from a date, a time, both or neither.
    "format.new" (format: StampFormat, datetime: DateTime, has_date: Bool, has_time: Bool) =>
        display(delayed(format, datetime, has_date, has_time));
    /// A `DelayedFormat` from a local time and an offset.
    "format.new_with_offset" (format: StampFormat, datetime: DateTime, offset: UtcOffset) =>
        display(delayed_at(format, datetime, offset));
    /// Written straight to a buffer.
    "format.write_to" (format: StampFormat, stamp: Stamp) =>
        with(
            |answer| stamp.format(format).write_to(&mut answer.text).or_else(|e| e.refuse(answer))
        );
    /// RFC 2822 text.
    "format.to_rfc2822" (stamp: Stamp) => stamp.to_rfc2822();
    /// RFC 3339 text.
    "format.to_rfc3339" (stamp: Stamp) => stamp.to_rfc3339();
    /// RFC 3339 text, with a chosen precision.
    "format.to_rfc3339_opts" (stamp: Stamp, seconds: SecondsFormat, use_z: Bool) =>
        stamp.to_rfc3339_opts(seconds, use_z);

    /// The items of a format.
    "format.items_new" (format: StampFormat) => items(format::StrftimeItems::new(format));
    /// The items of a format that is read leniently.
    "format.items_new_lenient" (format: StampFormat) =>
        items(format::StrftimeItems::new_lenient(format));
    /// The items of a format, or its error.
    "format.items_parse" (format: TimeFormat) =>
        format::StrftimeItems::new(format).parse().map(items);
    /// The items of a format as owned values, or its error.
    "format.items_parse_to_owned" (format: DateFormat) =>
        format::StrftimeItems::new(format).parse_to_owned().map(items);
    /// The items of a format, each made owned.
    "format.items_to_owned" (format: DateFormat) =>
        items(format::StrftimeItems::new(format).map(format::Item::to_owned));
}

/// An iterator of items has been known not to end.
const MOST_ITEMS: usize = 1000;

fn items<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>) -> impl Show {
    list(items.into_iter().take(MOST_ITEMS).map(debug))
}

fn delayed(
    format: &str,
    datetime: NaiveDateTime,
    has_date: bool,
    has_time: bool,
) -> impl std::fmt::Display {
    let (date, time) = (has_date.then(|| datetime.date()), has_time.then(|| datetime.time()));
    format::DelayedFormat::new(date, time, format::StrftimeItems::new(format))
}

fn delayed_at(format: &str, local: NaiveDateTime, offset: FixedOffset) -> impl std::fmt::Display {
    let items = format::StrftimeItems::new(format);
    format::DelayedFormat::new_with_offset(Some(local.date()), Some(local.time()), &offset, items)
}
