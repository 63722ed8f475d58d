//! Parsing an instant.

use super::prelude::*;

answers! {
    "parse.parse_from_rfc2822" (text: Rfc2822Text) => OffsetDateTime::parse(text, &Rfc2822);
    "parse.parse_from_rfc3339" (text: StampText) => OffsetDateTime::parse(text, &Rfc3339);
    "parse.parse_from_str" (format: StampFormat, text: Formatted) =>
        strftime(format, |items| OffsetDateTime::parse(text, items));
    "parse.parse_and_remainder" (format: StampFormat, text: Formatted) =>
        with_remainder::<OffsetDateTime>(format, text);
    "parse.datetime_from_str" (offset: UtcOffset, format: DateTimeFormat, text: Formatted) =>
        strftime(format, |items| PlainDateTime::parse(text, items))
            .map(|local| local.assume_offset(offset));
    "parse.from_str" (text: StampText) => OffsetDateTime::parse(text, &Rfc3339);
    "parse.utc_from_str" (text: StampText) => UtcDateTime::parse(text, &Rfc3339);

    "parse.year" (value: FieldValue) => once(Parsed::set_year, value).year();
    "parse.isoyear" (value: FieldValue) => once(Parsed::set_iso_year, value).iso_year();
    "parse.week_from_sun" (value: FieldValue) =>
        once(Parsed::set_sunday_week_number, value).sunday_week_number();
    "parse.week_from_mon" (value: FieldValue) =>
        once(Parsed::set_monday_week_number, value).monday_week_number();
    "parse.minute" (value: FieldValue) => once(Parsed::set_minute, value).minute();
    "parse.second" (value: FieldValue) => once(Parsed::set_second, value).second();
    "parse.nanosecond" (value: FieldValue) => once(Parsed::set_subsecond, value).subsecond();
}

/// The fields after one call of a setter. If it refuses the value, they stay empty.
fn once<T: TryFrom<i64>>(set: fn(&mut Parsed, T) -> Option<()>, value: i64) -> Parsed {
    changed(Parsed::new(), |fields| _ = value.try_into().map(|value| set(fields, value)))
}
