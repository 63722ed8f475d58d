//! Parses as chrono does, but for a leap second, which becomes second 59.

use super::clock::{Civil, Kind};
use super::format::{MONTHS, WEEKDAYS};
use super::reader::Reader;

/// chrono's `parse_from_str`.
pub fn parse<T: Civil>(text: &str, format: &str) -> Option<T> {
    let (value, rest) = parse_and_remainder(text, format)?;
    rest.is_empty().then_some(value)
}

/// chrono's `parse_and_remainder`.
pub fn parse_and_remainder<'a, T: Civil>(text: &'a str, format: &str) -> Option<(T, &'a str)> {
    let mut reader = Reader::new(text);
    reader.read(format)?;
    Some((reader.fields.resolve()?, reader.rest))
}

/// chrono's `datetime_from_str`, at an offset of so many seconds.
pub fn parse_at<T: Civil>(offset: i32, text: &str, format: &str) -> Option<T> {
    let mut reader = Reader::new(text);
    reader.read(format)?;
    reader.fields.set('z', offset.into())?;
    reader.finish()
}

/// chrono's `FromStr`.
pub fn from_str<T: Civil>(text: &str) -> Option<T> {
    match T::KIND {
        Kind::Date => parse(text, "%Y -%m -%d "),
        Kind::Time => parse(text, "%H :%M :%S%.f ").or_else(|| parse(text, "%H :%M ")),
        Kind::DateTime => parse(text, "%Y -%m -%d T%H :%M :%S%.f "),
        Kind::Utc | Kind::AtOffset => parse(text, "%+ "),
    }
}

/// chrono's `parse_from_rfc3339`.
pub fn parse_rfc3339<T: Civil>(text: &str) -> Option<T> {
    let shape = text.replace(|it: char| it.is_ascii_digit(), "0").replace('\u{2212}', "-");
    let rest = shape.strip_prefix("0000-00-00")?.strip_prefix(['T', 't', ' '])?;
    let rest = rest.strip_prefix("00:00:00")?;
    let zone = rest.strip_prefix(".0").map_or(rest, |it| it.trim_start_matches('0'));
    ["Z", "z", "+00:00", "-00:00"].contains(&zone).then(|| parse(text, "%+"))?
}

/// chrono's `parse_from_rfc2822`.
pub fn parse_rfc2822<T: Civil>(text: &str) -> Option<T> {
    let mut reader = Reader::new(text.trim_start());
    if reader.rest.starts_with(char::is_alphabetic) {
        reader.read("%a,")?;
    }
    reader.read("%d")?;
    reader.space()?;
    reader.read("%b")?;
    reader.space()?;
    let before = reader.rest.len();
    let year = reader.digits(2, usize::MAX)?;
    let century = match before - reader.rest.len() {
        2 if year < 50 => 2000,
        2 | 3 => 1900,
        _ => 0,
    };
    reader.fields.set('Y', year.checked_add(century)?)?;
    reader.space()?;
    reader.two_digits('H')?;
    reader.read(" : ")?;
    reader.two_digits('M')?;
    if let Some(seconds) = reader.rest.trim_start().strip_prefix(':') {
        reader.rest = seconds;
        reader.two_digits('S')?;
    }
    reader.space()?;
    reader.mail_zone()?;
    reader.comments();
    reader.finish()
}

/// chrono's `FromStr` of an offset, in seconds.
pub fn parse_offset(text: &str) -> Option<i32> {
    let seconds = Reader::new(text).offset(true, false)?;
    (seconds.abs() < 86_400).then_some(seconds as i32)
}

/// chrono's `FromStr` of a weekday. Monday is 0.
pub fn parse_weekday(text: &str) -> Option<u8> {
    whole_name(text, &WEEKDAYS)
}

/// chrono's `FromStr` of a month. January is 1.
pub fn parse_month(text: &str) -> Option<u8> {
    Some(whole_name(text, &MONTHS)? + 1)
}

fn whole_name(text: &str, names: &[&str]) -> Option<u8> {
    let mut reader = Reader::new(text);
    let position = reader.name(names, true)?;
    reader.rest.is_empty().then_some(position as u8)
}
