//! Reads values from ISO 8601 text. Each function takes the whole text, or nothing.

use super::civil::days_in_month;
use super::text::LEAP_MARK;
use super::{DAY, Date, DateTime, SECOND, Stamp, Time};

/// `2024-02-29`, `-0001-12-31` or `+35814-01-02`.
#[inline]
pub fn date(text: &str) -> Option<Date> {
    let (year, rest) = text.split_at_checked(text.len().checked_sub(6)?)?;
    let &[b'-', m1, m2, b'-', d1, d2] = rest.as_bytes() else { return None };
    let year = match *year.as_bytes() {
        [a, b, c, d] => (two_digits([a, b], 99)? * 100 + two_digits([c, d], 99)?) as i32,
        _ => year.parse().ok().filter(|_| year.trim_start_matches(['+', '-']).len() >= 4)?,
    };
    let month = two_digits([m1, m2], 12).filter(|&month| month > 0)? as u8;
    let day = two_digits([d1, d2], days_in_month(year, month).into()).filter(|&day| day > 0)? as u8;
    Some(Date { year, month, day })
}

/// `12:30`, `12:30:00.25`, `23:59:60` or `12:30:15(leap)`.
#[inline]
pub fn time(text: &str) -> Option<Time> {
    let (text, marked) = text.strip_suffix(LEAP_MARK).map_or((text, false), |text| (text, true));
    let &[h1, h2, b':', m1, m2, ref rest @ ..] = text.as_bytes() else { return None };
    let (second, nano) = match *rest {
        [] => (*b"00", 0),
        [b':', s1, s2] => ([s1, s2], 0),
        [b':', s1, s2, b'.', ..] => ([s1, s2], fraction(&text[9..])?),
        _ => return None,
    };
    let second = two_digits(second, if marked { 59 } else { 60 })?;
    let leap = if marked || second == 60 { 1_000_000_000 } else { 0 };
    let minutes = two_digits([h1, h2], 23)? * 60 + two_digits([m1, m2], 59)?;
    Some(Time { second: minutes * 60 + second.min(59), nano: nano + leap })
}

/// `2024-02-29T12:30:00`.
#[inline]
pub fn datetime(text: &str) -> Option<DateTime> {
    // No date is shorter than this.
    let at =
        10 + text.as_bytes().get(10..)?.iter().position(|it| matches!(it, b'T' | b't' | b' '))?;
    Some(DateTime { date: date(&text[..at])?, time: time(&text[at + 1..])? })
}

/// `2024-02-29T12:30:00+01:00` or `2024-02-29T11:30:00Z`.
pub fn stamp(text: &str) -> Option<Stamp> {
    let at = text.bytes().rposition(|byte| matches!(byte, b'+' | b'-' | b'Z' | b'z'))?;
    Some(Stamp::from_local(datetime(&text[..at])?, offset(&text[at..])?))
}

/// `Z`, `+01:00` or `-00:44:30`, in seconds east.
pub fn offset(text: &str) -> Option<i32> {
    let (sign, size) = match text.split_at_checked(1)? {
        ("Z" | "z", "") => return Some(0),
        ("+", size) => (1, size),
        ("-", size) => (-1, size),
        _ => return None,
    };
    time(size).filter(|size| size.nano == 0).map(|size| sign * size.second as i32)
}

/// `PT1.5S` or `-P2DT3H`, in nanoseconds. Months and years have no fixed length, and are refused.
pub fn duration(text: &str) -> Option<i128> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |text| (-1, text));
    let text = text.strip_prefix('P').filter(|text| !text.is_empty() && !text.ends_with('T'))?;
    let (days, clock) = text.split_once('T').unwrap_or((text, ""));
    let days = sum_of_units(days, &[('W', 7 * DAY), ('D', DAY)])?;
    let clock = sum_of_units(clock, &[('H', 3600 * SECOND), ('M', 60 * SECOND), ('S', SECOND)])?;
    Some(sign * (days + clock))
}

fn sum_of_units(mut text: &str, units: &[(char, i128)]) -> Option<i128> {
    let mut sum = 0;
    for &(letter, size) in units {
        if let Some((count, rest)) = text.split_once(letter) {
            let (whole, nano) = count.split_once('.').unwrap_or((count, "0"));
            let nano = fraction(nano)?;
            sum += i128::from(digits(whole)?) * size + i128::from(nano) * (size / SECOND);
            text = rest;
        }
    }
    text.is_empty().then_some(sum)
}

/// The nanoseconds of the digits after a point.
fn fraction(text: &str) -> Option<u32> {
    let scale = 10_u32.pow(9_usize.checked_sub(text.len())? as u32);
    Some(digits(text)? as u32 * scale)
}

#[inline]
fn two_digits([tens, ones]: [u8; 2], most: u32) -> Option<u32> {
    let [tens, ones] = [tens, ones].map(|digit| u32::from(digit.wrapping_sub(b'0')));
    (ones <= 9 && tens * 10 + ones <= most).then_some(tens * 10 + ones)
}

fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
