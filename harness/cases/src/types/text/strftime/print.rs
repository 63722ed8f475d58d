//! A plain strftime, so that the text to be parsed comes from neither library under test.

use std::fmt::Write;

use timeproof_kit::shape::MONTHS;
use timeproof_kit::value::{Stamp, Text};

use super::{SPECIFIERS, Token, tokens};

/// The weekdays in full, from Monday.
pub const WEEKDAY_NAMES: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// Appends `stamp` as `format` describes it.
pub fn print(format: &str, stamp: Stamp, out: &mut Text) {
    for (token, text) in tokens(format) {
        match token {
            Token::Specifier(position, flag) => specifier(SPECIFIERS[position], flag, stamp, out),
            Token::Literal(character) => _ = out.write_char(character),
            Token::Broken => _ = out.str(text),
        }
    }
}

fn specifier(name: &str, flag: Option<char>, stamp: Stamp, out: &mut Text) {
    let field = |name| field_of(stamp, name);
    let (number, width) = match name.as_bytes() {
        b"Y" => (field("year"), 4),
        b"C" => (field("year_div_100"), 2),
        b"y" => (field("year_mod_100"), 2),
        b"G" => (field("isoyear"), 4),
        b"g" => (field("isoyear_mod_100"), 2),
        b"q" => ((field("month") + 2) / 3, 1),
        b"m" => (field("month"), 2),
        b"d" | b"e" => (field("day"), 2),
        b"w" => ((field("weekday") + 1) % 7, 1),
        b"u" => (field("weekday") + 1, 1),
        b"U" => (field("week_from_sun"), 2),
        b"W" => (field("week_from_mon"), 2),
        b"V" => (field("isoweek"), 2),
        b"j" => (field("ordinal"), 3),
        b"H" | b"k" => (field("hour"), 2),
        b"I" | b"l" => (field("hour12"), 2),
        b"M" => (field("minute"), 2),
        b"S" => (field("second"), 2),
        b"f" | b"9f" => (field("nanosecond"), 9),
        b"6f" => (field("nanosecond") / 1000, 6),
        b"3f" => (field("nanosecond") / 1_000_000, 3),
        b"s" => (field("timestamp"), 1),
        _ => return word(name, stamp, out),
    };
    let pad = match flag {
        Some('-') => "",
        Some('_') => " ",
        None if matches!(name, "e" | "k" | "l") => " ",
        _ => "0",
    };
    if number < 0 {
        out.str("-");
    } else if width == 4 && number > 9999 {
        out.str("+");
    }
    if (width, pad) == (2, "0") && (0..100).contains(&number) {
        out.two(number as u32);
        return;
    }
    let digits = number.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
    (digits..width).fold(out, |out, _| out.str(pad)).int(number.unsigned_abs());
}

fn word(name: &str, stamp: Stamp, out: &mut Text) {
    let field = |name| field_of(stamp, name) as usize;
    let (sign, size) = (if stamp.offset < 0 { "-" } else { "+" }, stamp.offset.unsigned_abs());
    match name.as_bytes() {
        b"b" | b"h" => out.str(&MONTHS[field("month") - 1][..3]),
        b"B" => out.str(MONTHS[field("month") - 1]),
        b"a" => out.str(&WEEKDAY_NAMES[field("weekday")][..3]),
        b"A" => out.str(WEEKDAY_NAMES[field("weekday")]),
        b"P" => out.str(["am", "pm"][field("ampm")]),
        b"p" => out.str(["AM", "PM"][field("ampm")]),
        b".f" => out.fraction(field("nanosecond") as u32),
        b"Z" => out.str(["UTC", "CET", "+03"][size as usize % 7 % 3]),
        b"z" | b"#z" => out.str(sign).two(size / 3600).two(size / 60 % 60),
        b":z" => out.str(sign).two(size / 3600).str(":").two(size / 60 % 60),
        b"::z" => out.str(sign).hms((size / 3600, size / 60 % 60, size % 60), 0),
        b":::z" => out.str(sign).two(size / 3600),
        b"t" => out.str("\t"),
        b"n" => out.str("\n"),
        b"%" => out.str("%"),
        _ => {
            print(expansion(name), stamp, out);
            out
        }
    };
}

fn expansion(name: &str) -> &'static str {
    match name {
        "D" | "x" => "%m/%d/%y",
        ".3f" => ".%3f",
        ".6f" => ".%6f",
        ".9f" => ".%9f",
        "F" => "%Y-%m-%d",
        "v" => "%e-%b-%Y",
        "R" => "%H:%M",
        "T" | "X" => "%H:%M:%S",
        "r" => "%I:%M:%S %p",
        "c" => "%a %b %e %T %Y",
        "+" => "%FT%T%.f%:z",
        other => unreachable!("%{other} is not a specifier"),
    }
}

/// The field of this name, or for any other name the offset. A weekday counts from Monday as 0.
// Inlined, a name that is written out picks its arm when this is compiled.
#[inline(always)]
pub fn field_of(stamp: Stamp, field: &str) -> i64 {
    let local = stamp.local();
    let (date, (hour, minute, second)) = (local.date, local.time.hms());
    let week =
        |days_into_week: u8| i64::from(date.ordinal() + 6 - u16::from(days_into_week % 7)) / 7;
    match field {
        "year" => date.year.into(),
        "year_div_100" => date.year.div_euclid(100).into(),
        "year_mod_100" => date.year.rem_euclid(100).into(),
        "isoyear" => date.iso_week().0.into(),
        "isoyear_div_100" => date.iso_week().0.div_euclid(100).into(),
        "isoyear_mod_100" => date.iso_week().0.rem_euclid(100).into(),
        "month" => date.month.into(),
        "week_from_sun" => week(date.weekday() + 1),
        "week_from_mon" => week(date.weekday()),
        "isoweek" => date.iso_week().1.into(),
        "weekday" => date.weekday().into(),
        "ordinal" => date.ordinal().into(),
        "day" => date.day.into(),
        "ampm" => (hour / 12).into(),
        "hour12" => ((hour + 11) % 12 + 1).into(),
        "hour" => hour.into(),
        "minute" => minute.into(),
        "second" => (second + u32::from(local.time.is_leap())).into(),
        "nanosecond" => (local.time.nano % 1_000_000_000).into(),
        "timestamp" => stamp.utc.seconds(),
        _ => stamp.offset.into(),
    }
}
