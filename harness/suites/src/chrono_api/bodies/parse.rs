//! Parsing a `DateTime`, and parsing by items.

use super::prelude::*;

operations! {
    /// From RFC 2822 text.
    "parse.parse_from_rfc2822" (text: Rfc2822Text) => DateTime::parse_from_rfc2822(text);
    /// From RFC 3339 text.
    "parse.parse_from_rfc3339" (text: StampText) => DateTime::parse_from_rfc3339(text);
    /// Parsed with a strftime format.
    "parse.parse_from_str" (format: StampFormat, text: Formatted) =>
        DateTime::parse_from_str(text, format);
    /// Parsed with a strftime format, and the text left over.
    "parse.parse_and_remainder" (format: StampFormat, text: Formatted) =>
        DateTime::parse_and_remainder(text, format);
    /// `FromStr` at an offset.
    "parse.from_str" (text: StampText) => text.parse::<DateTime<FixedOffset>>();
    /// `FromStr` in UTC.
    "parse.utc_from_str" (text: StampText) => text.parse::<DateTime<Utc>>();
    /// The fields that `format::parse` finds.
    "parse.parse" (format: StampFormat, text: Formatted) =>
        by_items(text, format::StrftimeItems::new(format));
    /// The fields that `format::parse_and_remainder` finds, and the text left over.
    "parse.fields_parse_and_remainder" (format: StampFormat, text: Formatted) =>
        with_remainder(text, format);
    /// The fields that one numeric item finds.
    "parse.numeric_item" (item: NumericItem, pad: Pad, text: Formatted) =>
        by_items(text, [format::Item::Numeric(item, pad)].into_iter());
    /// The fields that one fixed item finds.
    "parse.fixed_item" (item: FixedItem, text: Formatted) =>
        by_items(text, [format::Item::Fixed(item)].into_iter());
    /// `kind` of one error of each kind.
    "parse.error_kind" () => list(errors().map(|error| debug(error.kind())));
    /// `Display` of one error of each kind.
    "parse.error_texts" () => list(errors().map(display));
    /// `Debug` of one error of each kind.
    "parse.error_debug" () => list(errors().map(debug));
}

fn by_items<'a>(
    text: &str,
    items: impl Iterator<Item = format::Item<'a>>,
) -> ParseResult<format::Parsed> {
    let mut parsed = format::Parsed::new();
    format::parse(&mut parsed, text, items).map(|()| parsed)
}

fn with_remainder<'a>(text: &'a str, format: &str) -> ParseResult<(format::Parsed, &'a str)> {
    let mut parsed = format::Parsed::new();
    let rest = format::parse_and_remainder(&mut parsed, text, format::StrftimeItems::new(format))?;
    Ok((parsed, rest))
}

fn errors() -> impl Iterator<Item = ParseError> {
    let cases = [
        ("13", "%m"),
        ("1 2", "%d %d"),
        ("1", "%d"),
        ("x", "%d"),
        ("", "%d"),
        ("1x", "%d"),
        ("", "%"),
    ];
    cases.into_iter().filter_map(|(text, format)| NaiveDate::parse_from_str(text, format).err())
}
