//! Compares two `Debug` texts, reading the dates, times and durations in them as values.
//!
//! `Debug` is the one thing that every result has, however deep in a user's own struct a date lies.
//! Each library writes the same value in its own way, and `tests/libraries.rs` pins those ways.

use timeproof_kit::shape::WEEKDAYS;
use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Time, Value, read};

/// A piece of a `Debug` text.
#[derive(Clone, Copy, PartialEq)]
enum Piece<'a> {
    /// A word, a mark or a whole quoted string, which is compared as it stands.
    Plain(&'a str),
    Date(Date),
    /// A time of day or an offset, which jiff writes alike.
    Clock(Clock),
    /// What a calendar and a clock show.
    Local(DateTime),
    Instant(DateTime),
    /// A local time, its offset in seconds, and any zone that jiff has written after it.
    Stamp(DateTime, i32, Option<&'a str>),
    /// Nanoseconds, and how many of those were written as days, if that form can have days.
    Duration(i128, Option<i128>),
}

#[derive(Clone, Copy, PartialEq)]
struct Clock {
    nanos: i128,
    is_leap: bool,
}

/// What was read, and the text after it.
type Read<'a, T> = Option<(T, &'a str)>;

/// Whether two results of the case `args` hold the same values.
pub fn same(old: &str, new: &str, args: &[Value]) -> bool {
    let [old, new] = [old, new].map(|text| Vec::from_iter(pieces(text)));
    old.len() == new.len() && old.into_iter().zip(new).all(|(old, new)| are_equal(old, new, args))
}

/// The year of each date in a text.
pub fn years(text: &str) -> impl Iterator<Item = i32> {
    pieces(text).filter_map(|piece| match piece {
        Piece::Date(date) => Some(date.year),
        Piece::Local(at) | Piece::Instant(at) | Piece::Stamp(at, ..) => Some(at.date.year),
        _ => None,
    })
}

fn are_equal(old: Piece, new: Piece, args: &[Value]) -> bool {
    use Piece::*;
    match (old, new) {
        (Instant(utc), Stamp(local, written, zone))
        | (Stamp(local, written, zone), Instant(utc)) => {
            let offset = local.seconds() - utc.seconds();
            local.time.nano == utc.time.nano && is_offset(offset, (local, written, zone), args)
        }
        (Stamp(a, offset, None), Stamp(b, written, zone @ Some(_)))
        | (Stamp(b, written, zone @ Some(_)), Stamp(a, offset, None)) => {
            a == b && is_offset(offset.into(), (b, written, zone), args)
        }
        // To a library without spans, a day is 24 hours.
        (Duration(a, None), Duration(b, _)) | (Duration(a, _), Duration(b, None)) => a == b,
        _ => old == new,
    }
}

/// Whether `offset` is a stamp's true one. Where jiff writes a zone it rounds the offset to
/// minutes, so the seconds must come from that zone's data, or else from an argument.
fn is_offset(offset: i64, stamp: (DateTime, i32, Option<&str>), args: &[Value]) -> bool {
    let (local, written, zone) = (stamp.0, i64::from(stamp.1), stamp.2);
    let Some(zone) = zone else { return offset == written };
    let is_given = |arg: &Value| match arg {
        Value::Stamp(stamp) => i64::from(stamp.offset) == offset,
        other => other.int() == Some(offset.into()),
    };
    (offset + 30 * offset.signum()) / 60 * 60 == written
        && match offset_in(zone, local.seconds() - offset) {
            Some(real) => offset == i64::from(real),
            None => offset == written || args.iter().any(is_given),
        }
}

#[cfg(feature = "jiff")]
fn offset_in(zone: &str, second: i64) -> Option<i32> {
    let at = jiff::Timestamp::from_second(second).ok()?;
    Some(jiff::tz::TimeZone::get(zone).ok()?.to_offset(at).seconds())
}

#[cfg(not(feature = "jiff"))]
fn offset_in(_zone: &str, _second: i64) -> Option<i32> {
    None
}

fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let readers = [point, lone_clock, fields, units, plain];
        let (piece, rest) = readers.iter().find_map(|read| read(text))?;
        text = rest;
        Some(piece)
    })
}

fn plain(text: &str) -> Read<'_, Piece<'_>> {
    const DAY_ENDS: [&str; 7] = ["day", "sday", "nesday", "rsday", "day", "urday", "day"];
    let first = text.chars().next()?;
    let mut is_escaped = false;
    let length = match first {
        '"' | '\'' => text[1..]
            .find(|c| {
                let is_end = c == first && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                is_end
            })
            .map_or(text.len(), |end| end + 2),
        _ => text.find(|c| !is_in_word(c)).unwrap_or(text.len()).max(first.len_utf8()),
    };
    let (word, rest) = text.split_at(length);
    let mut weekdays = WEEKDAYS.iter().zip(DAY_ENDS);
    let weekday = weekdays.find(|(short, end)| word.strip_prefix(*short) == Some(end));
    Some((Piece::Plain(weekday.map_or(word, |(short, _)| short)), rest))
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The start of `text` that has only digits and `marks`.
fn numeric<'a>(text: &'a str, marks: &str) -> (&'a str, &'a str) {
    let end = text.find(|c: char| !c.is_ascii_digit() && !marks.contains(c));
    text.split_at(end.unwrap_or(text.len()))
}

/// `2024-02-29`, and then perhaps a time, an offset and a zone.
fn point(text: &str) -> Read<'_, Piece<'_>> {
    let (date, rest) = numeric(text, "+-");
    let date = read::date(date)?;
    let Some((time, rest)) = rest.strip_prefix(['T', ' ']).and_then(clock) else {
        return Some((Piece::Date(date), rest));
    };
    let leap = if time.is_leap { SECOND } else { 0 };
    let time = Time::from_nanos(time.nanos - leap);
    let local = DateTime { date, time: Time { nano: time.nano + leap as u32, ..time } };

    let after = rest.strip_prefix(' ').unwrap_or(rest);
    if let Some((offset, rest)) = clock(after).filter(|_| after.starts_with(['+', '-'])) {
        let zone = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let stamp = Piece::Stamp(local, (offset.nanos / SECOND) as i32, zone.map(|it| it.0));
        return Some((stamp, zone.map_or(rest, |it| it.1)));
    }
    Some(match rest.strip_prefix('Z').or(rest.strip_prefix(" +00")) {
        Some(rest) => (Piece::Instant(local), rest),
        None => (Piece::Local(local), rest),
    })
}

fn lone_clock(text: &str) -> Read<'_, Piece<'_>> {
    clock(text).map(|(clock, rest)| (Piece::Clock(clock), rest))
}

/// `1:02:03.5`, `+01:00` or `-00:44:30`.
fn clock(text: &str) -> Read<'_, Clock> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let (digits, rest) = numeric(text.strip_prefix(['+', '-']).unwrap_or(text), ":.");
    let (hours, others) = digits.split_once(':')?;
    let (minutes, seconds) = others.split_once(':').unwrap_or((others, "0"));
    let seconds = scaled(seconds, SECOND)?;
    let nanos = scaled(hours, 3600 * SECOND)? + scaled(minutes, 60 * SECOND)? + seconds;
    Some((Clock { nanos: sign * nanos, is_leap: seconds >= 60 * SECOND }, rest))
}

/// A decimal number of units, in nanoseconds.
fn scaled(number: &str, unit: i128) -> Option<i128> {
    let nanos = read::duration(&format!("PT{number}S"))?;
    Some(nanos / SECOND * unit + nanos % SECOND * unit / SECOND)
}

/// A struct of seconds and nanoseconds.
fn fields(text: &str) -> Read<'_, Piece<'_>> {
    let nanos = |start: &str, middle: &str| {
        let (seconds, rest) = numeric(text.strip_prefix(start)?, "-");
        let (nanos, rest) = numeric(rest.strip_prefix(middle)?, "-");
        let [seconds, nanos] = [seconds, nanos].map(|it| it.parse::<i64>().ok().map(i128::from));
        Some((seconds? * SECOND + nanos?, rest.strip_prefix(" }")?))
    };
    if let Some((nanos, rest)) = nanos("SystemTime { tv_sec: ", ", tv_nsec: ") {
        let is_a_date = (DateTime::MIN.nanos()..=DateTime::MAX.nanos()).contains(&nanos);
        let at = if nanos < 0 { DateTime::MIN } else { DateTime::MAX };
        // Beyond every library's years, it needs only to be far away and equal to itself alone.
        let far = Piece::Stamp(at, i32::MAX, Some(&text[..text.len() - rest.len()]));
        return Some((
            if is_a_date { Piece::Instant(DateTime::from_nanos(nanos)) } else { far },
            rest,
        ));
    }
    let (nanos, rest) = nanos("TimeDelta { secs: ", ", nanos: ")
        .or_else(|| nanos("SignedDuration { seconds: ", ", nanoseconds: "))?;
    Some((Piece::Duration(nanos, None), rest))
}

/// `1.5ms`, or `3d 2h 5ns ago`.
fn units(text: &str) -> Read<'_, Piece<'_>> {
    let (mut nanos, mut days, mut rest) = one_unit(text).map(|((n, d), rest)| (n, d, rest))?;
    while let Some(((more, more_days), after)) = rest.strip_prefix(' ').and_then(one_unit) {
        (nanos, days, rest) = (nanos + more, days + more_days, after);
    }
    Some(match rest.strip_prefix(" ago") {
        Some(rest) => (Piece::Duration(-nanos, Some(-days)), rest),
        None => (Piece::Duration(nanos, Some(days)), rest),
    })
}

/// A number with its unit, in nanoseconds, and again if the unit is a day or more.
fn one_unit(text: &str) -> Read<'_, (i128, i128)> {
    let (number, rest) = numeric(text, ".");
    let (unit, rest) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
    let unit = match unit {
        "w" => 7 * DAY,
        "d" => DAY,
        "h" => 3600 * SECOND,
        "m" => 60 * SECOND,
        "s" => SECOND,
        "ms" => 1_000_000,
        "µs" => 1000,
        "ns" => 1,
        _ => return None,
    };
    let nanos = scaled(number, unit)?;
    Some(((nanos, if unit >= DAY { nanos } else { 0 }), rest))
}
