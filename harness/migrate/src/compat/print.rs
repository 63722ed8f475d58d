//! Prints as chrono does.

use super::clock::{Civil, Clock, Kind};
use super::format::{Item, MONTHS, WEEKDAYS, items, width};

/// chrono's `format`. `None` if the format is broken, or asks for a field that the type lacks.
pub fn print<T: Civil>(value: &T, format: &str) -> Option<String> {
    let clock = value.clock();
    items(format)?.into_iter().map(|item| print_item(item, clock, T::KIND)).collect()
}

/// chrono's `Display`.
pub fn display<T: Civil>(value: &T) -> Option<String> {
    let formats = ["%F", "%T%.f", "%F %T%.f", "%F %T%.f %Z", "%F %T%.f %Z"];
    print(value, formats[T::KIND as usize])
}

/// chrono's `Debug`.
pub fn debug<T: Civil>(value: &T) -> Option<String> {
    let formats = ["%F", "%T%.f", "%FT%T%.f", "%FT%T%.fZ", "%FT%T%.f%Z"];
    print(value, formats[T::KIND as usize])
}

/// chrono's `to_rfc3339_opts`. `seconds` is 0 for `Secs`, 1 for `Millis`, and so on to `AutoSi`.
pub fn rfc3339(value: &impl Civil, seconds: usize, use_z: bool) -> Option<String> {
    let fraction = ["", "%.3f", "%.6f", "%.9f", "%.f"].get(seconds)?;
    let zone = if use_z && value.clock().offset == 0 { "Z" } else { "%:z" };
    print(value, &format!("%FT%T{fraction}{zone}"))
}

/// chrono's `to_rfc2822`.
pub fn rfc2822(value: &impl Civil) -> Option<String> {
    assert!(value.clock().number('Y') >= 0, "RFC 2822 has no such year");
    print(value, "%a, %-d %b %Y %T %z")
}

/// chrono's `Display` of an offset of so many seconds.
pub fn display_offset(seconds: i32) -> String {
    let whole = offset(seconds.into(), "::z");
    if seconds % 60 == 0 { whole[..6].into() } else { whole }
}

fn print_item(item: Item, clock: Clock, kind: Kind) -> Option<String> {
    let number = |letter: char| {
        let is_held = match letter {
            'H' | 'I' | 'p' | 'M' | 'S' | 'f' => kind != Kind::Date,
            's' => kind != Kind::Date && kind != Kind::Time,
            'z' => kind == Kind::Utc || kind == Kind::AtOffset,
            _ => kind != Kind::Time,
        };
        is_held.then(|| clock.number(letter))
    };
    let name = match item {
        Item::Literal(literal) => return Some(literal.into()),
        Item::Number(letter, pad) => return Some(padded(number(letter)?, letter, pad)),
        Item::Named(name) => name,
    };
    Some(match name {
        "a" => WEEKDAYS[number('u')? as usize - 1][..3].into(),
        "A" => WEEKDAYS[number('u')? as usize - 1].into(),
        "b" => MONTHS[number('m')? as usize - 1][..3].into(),
        "B" => MONTHS[number('m')? as usize - 1].into(),
        "p" => ["AM", "PM"][number('p')? as usize].into(),
        "P" => ["am", "pm"][number('p')? as usize].into(),
        ".f" => {
            let digits = format!(".{:09}", number('f')?);
            digits.trim_end_matches("000").trim_end_matches('.').into()
        }
        "Z" if kind == Kind::Utc => "UTC".into(),
        "Z" => display_offset(number('z')? as i32),
        "#z" => return None,
        "+" => {
            let parts = items("%FT%T%.f%:z")?.into_iter().map(|it| print_item(it, clock, kind));
            return parts.collect();
        }
        _ if name.ends_with('z') => offset(number('z')?, name),
        _ => {
            let (dot, count) = name[..name.len() - 1].split_at(name.len() - 2);
            dot.to_owned() + &format!("{:09}", number('f')?)[..count.parse().ok()?]
        }
    })
}

fn padded(number: i64, letter: char, pad: char) -> String {
    // The sign of a year is not one of its four digits.
    let width = width(letter) + usize::from(number < 0 && "YG".contains(letter));
    match pad {
        '0' => format!("{number:0width$}"),
        '_' => format!("{number:width$}"),
        _ => number.to_string(),
    }
}

fn offset(seconds: i64, name: &str) -> String {
    let (sign, size) = (if seconds < 0 { '-' } else { '+' }, seconds.abs());
    let minutes = ((size + 30) / 60).min(24 * 60 - 1);
    match name {
        "z" => format!("{sign}{:02}{:02}", minutes / 60, minutes % 60),
        ":z" => format!("{sign}{:02}:{:02}", minutes / 60, minutes % 60),
        "::z" => format!("{sign}{:02}:{:02}:{:02}", size / 3600, size / 60 % 60, size % 60),
        _ => format!("{sign}{:02}", size / 3600),
    }
}
