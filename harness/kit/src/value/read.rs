//! Reads values from ISO 8601 text. Each function takes the whole text, or nothing.

use super::civil::days_in_month;
use super::text::LEAP_MARK;
use super::{DAY, Date, DateTime, SECOND, Stamp, Time};

/// `2024-02-29`, `-0001-12-31` or `+35814-01-02`.
pub fn date(text: &str) -> Option<Date> {
    let (rest, day) = text.rsplit_once('-')?;
    let (year, month) = rest.rsplit_once('-')?;
    if year.trim_start_matches(['+', '-']).len() < 4 {
        return None;
    }
    let year = year.parse().ok()?;
    let month = two_digits(month, 12).filter(|&month| month > 0)? as u8;
    let day = two_digits(day, days_in_month(year, month).into()).filter(|&day| day > 0)? as u8;
    Some(Date { year, month, day })
}

/// `12:30`, `12:30:00.25`, `23:59:60` or `12:30:15(leap)`.
pub fn time(text: &str) -> Option<Time> {
    let (text, marked) = text.strip_suffix(LEAP_MARK).map_or((text, false), |text| (text, true));
    let (hour, rest) = text.split_once(':')?;
    let (minute, second) = rest.split_once(':').unwrap_or((rest, "00"));
    let (second, nano) = split_fraction(second)?;
    let second = two_digits(second, if marked { 59 } else { 60 })?;
    let leap = if marked || second == 60 { 1_000_000_000 } else { 0 };
    let second = two_digits(hour, 23)? * 3600 + two_digits(minute, 59)? * 60 + second.min(59);
    Some(Time { second, nano: nano + leap })
}

/// `2024-02-29T12:30:00`.
pub fn datetime(text: &str) -> Option<DateTime> {
    let (day, clock) = text.split_once(['T', 't', ' '])?;
    Some(DateTime { date: date(day)?, time: time(clock)? })
}

/// `2024-02-29T12:30:00+01:00` or `2024-02-29T11:30:00Z`.
pub fn stamp(text: &str) -> Option<Stamp> {
    let (local, zone) = text.split_at(text.rfind(['+', '-', 'Z', 'z'])?);
    Some(Stamp::from_local(datetime(local)?, offset(zone)?))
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
            let (whole, nano) = split_fraction(count)?;
            sum += i128::from(digits(whole)?) * size + i128::from(nano) * (size / SECOND);
            text = rest;
        }
    }
    text.is_empty().then_some(sum)
}

fn split_fraction(text: &str) -> Option<(&str, u32)> {
    let Some((whole, fraction)) = text.split_once('.') else {
        return Some((text, 0));
    };
    let scale = 10_u32.pow(9_usize.checked_sub(fraction.len())? as u32);
    Some((whole, digits(fraction)? as u32 * scale))
}

fn two_digits(text: &str, most: u32) -> Option<u32> {
    digits(text).filter(|&number| text.len() == 2 && number <= most.into()).map(|n| n as u32)
}

fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
