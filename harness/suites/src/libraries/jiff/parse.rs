//! Parsing an instant.

use super::prelude::*;

answers! {
    "parse.parse_from_rfc2822" (text: Rfc2822Text) => rfc2822::parse(text);
    "parse.parse_from_rfc3339" (text: StampText) => keeping_offset(text);
    "parse.parse_from_str" (format: StampFormat, text: Formatted) =>
        ZonedDateTime::strptime(format, text);
    "parse.parse_and_remainder" (format: StampFormat, text: Formatted) =>
        with_remainder(format, text, BrokenDownTime::to_zoned_datetime);
    "parse.datetime_from_str" (offset: UtcOffset, format: DateTimeFormat, text: Formatted) =>
        DateTime::strptime(format, text).and_then(local_at(offset));
    "parse.from_str" (text: StampText) => text.parse::<ZonedDateTime>();
    "parse.utc_from_str" (text: StampText) => text.parse::<Timestamp>();

    "parse.year" (value: FieldValue) => once(BrokenDownTime::set_year, value).year();
    "parse.isoyear" (value: FieldValue) =>
        once(BrokenDownTime::set_iso_week_year, value).iso_week_year();
    "parse.month" (value: FieldValue) => once(BrokenDownTime::set_month, value).month();
    "parse.week_from_sun" (value: FieldValue) =>
        once(BrokenDownTime::set_sunday_based_week, value).sunday_based_week();
    "parse.week_from_mon" (value: FieldValue) =>
        once(BrokenDownTime::set_monday_based_week, value).monday_based_week();
    "parse.isoweek" (value: FieldValue) => once(BrokenDownTime::set_iso_week, value).iso_week();
    "parse.ordinal" (value: FieldValue) =>
        once(BrokenDownTime::set_day_of_year, value).day_of_year();
    "parse.day" (value: FieldValue) => once(BrokenDownTime::set_day, value).day();
    "parse.minute" (value: FieldValue) => once(BrokenDownTime::set_minute, value).minute();
    "parse.second" (value: FieldValue) => once(BrokenDownTime::set_second, value).second();
    "parse.nanosecond" (value: FieldValue) =>
        once(BrokenDownTime::set_subsec_nanosecond, value).subsec_nanosecond();
}

/// The fields after one call of a setter. If it refuses the value, they stay empty.
fn once<T: TryFrom<i64>>(
    set: fn(&mut BrokenDownTime, Option<T>) -> Result<(), Error>,
    value: i64,
) -> BrokenDownTime {
    changed(BrokenDownTime::default(), |fields| _ = set(fields, value.try_into().ok()))
}

/// RFC 3339 text is a `Timestamp`, which forgets its offset.
fn keeping_offset(text: &str) -> Result<ZonedDateTime, Error> {
    let instant: Timestamp = text.parse()?;
    let offset = temporal::Pieces::parse(text)?.to_numeric_offset();
    Ok(seen_at(offset.unwrap_or(Offset::UTC))(instant))
}
