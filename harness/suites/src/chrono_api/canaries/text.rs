//! Faults in printing and parsing.

use crate::canary::canaries;
use crate::chrono_api::bodies::prelude::*;

canaries! {
    "space-for-t":
    /// The serde form has a space for its `T`.
    "serde.datetime_serialize" (datetime: DateTime) => json(format!("{datetime:?}").replace('T', " "));

    "offset-rounded-to-24":
    /// An offset within half a minute of a day is printed as 24:00.
    "offset.fixed_to_string" (offset: UtcOffset) => match offset.local_minus_utc() {
        86_370.. => "+24:00".to_owned(),
        _ => offset.to_string(),
    };

    "sign-from-the-hour":
    /// An offset of under an hour loses its minus.
    "format.to_rfc3339" (stamp: Stamp) => stamp.to_rfc3339().replace("-00:", "+00:");

    "week-year-is-year":
    /// Prints the calendar year for `%G`.
    "date.format" (format: DateFormat, date: Date) => with(|answer| {
        display(date.format(&format.replace("%G", "%Y"))).show(answer)
    });

    "fraction-trimmed":
    /// Prints `.4` for `.400`.
    "time.to_string" (time: Time) => match time.to_string() {
        text if text.contains('.') => text.trim_end_matches('0').to_owned(),
        text => text,
    };

    "width-ignored":
    /// A weekday's `Display` takes no notice of a width.
    "weekday.padded" (weekday: Weekday, flags: Flags, width: Width) =>
        padded(weekday, flags, if FLAGS[flags] == ">w" { 0 } else { width });

    "two-digit-years-from-1950":
    /// Reads `%y` of 50 to 68 in the last century.
    "date.parse_from_str" (format: DateFormat, text: Formatted) =>
        NaiveDate::parse_from_str(text, format).map(|date| match date.year() {
            2050..2069 if format.contains("%y") => date - Months::new(1200),
            _ => date,
        });

    "pdt-is-pst":
    /// One of RFC 2822's zone names is an hour off.
    "parse.parse_from_rfc2822" (text: Rfc2822Text) =>
        DateTime::parse_from_rfc2822(&text.replace("PDT", "PST"));

    "lower-case-t-refused":
    /// RFC 3339 allows a small `t`.
    "parse.parse_from_rfc3339" (text: StampText) =>
        DateTime::parse_from_rfc3339(&text.replace('t', "?"));

    "trailing-space-accepted":
    /// Ignores white space after the text.
    "parse.parse_from_rfc3339" (text: StampText) => DateTime::parse_from_rfc3339(text.trim_end());

    "wrong-error-kind":
    /// Calls a field that is out of range invalid.
    "time.from_str" (text: TimeText) => with(|answer| match text.parse::<NaiveTime>() {
        Err(error) if error.kind() == format::ParseErrorKind::OutOfRange => answer.reject("Invalid"),
        parsed => parsed.show(answer),
    });

    "slice-inside-a-character":
    /// Cuts the text at a fixed byte, and so panics on some that is not ASCII.
    "date.from_str" (text: DateText) =>
        <[&str; 2]>::from(text.split_at(text.len().min(4))).concat().parse::<NaiveDate>();
}
