//! Integers of a defined operation that together spell a date or a time.
//!
//! Drawn one by one, a day, a month and a year would seldom be a 29 February, or any date at all.

use timeproof_kit::shape::{Parameter, Shape};
use timeproof_kit::value::{Date, Stamp, Text, Value};

use super::{Dates, in_text};
use crate::types::text::strftime::print;
use crate::types::{Draw, long_lists};

/// The strftime format of a number, and the words in a parameter's name that stand for it.
const NAMES: [(&str, &[&str]); 12] = [
    ("%j", &["ordinal", "yday", "doy", "day_of_year"]),
    ("%u", &["weekday", "wday", "dow", "day_of_week"]),
    ("%V", &["week"]),
    ("%d", &["day", "mday", "dom", "dd", "d"]),
    ("%m", &["month", "mon", "mo", "mm", "m"]),
    ("%Y", &["year", "yr", "yyyy", "y"]),
    ("%H", &["hour", "hr", "hh", "h"]),
    ("%M", &["minute", "min", "mi"]),
    ("%S", &["second", "sec", "ss", "s"]),
    ("%s%3f", &["millis", "ms"]),
    ("%s", &["timestamp", "ts", "epoch", "unix", "time", "t"]),
    ("%Y%m%d", &["date", "ymd", "yyyymmdd"]),
];
/// What numbers may be whose names say nothing, in their order.
const ORDERS: [&[&str]; 10] = [
    &["%s", "%s", "%s"],
    &["%Y%m%d", "%Y%m%d", "%Y%m%d"],
    &["%Y", "%m", "%d", "%H", "%M", "%S"],
    &["%Y", "%m", "%d", "%H", "%M", "%S"],
    &["%Y", "%m", "%d", "%Y", "%m", "%d"],
    &["%Y", "%m", "%d", "%Y", "%m", "%d"],
    &["%d", "%m", "%Y", "%H", "%M", "%S"],
    &["%m", "%d", "%Y", "%H", "%M", "%S"],
    &["%H", "%M", "%S"],
    &["%Y", "%j"],
];
/// The ways in which one number holds several fields.
const PACKED: [&str; 12] = [
    "%s",
    "%s",
    "%s",
    "%Y%m%d",
    "%Y%m%d",
    "%Y%m%d",
    "%s%3f",
    "%Y%m",
    "%Y%j",
    "%Y%m%d%H%M%S",
    "%H%M%S",
    "%H%M",
];

/// An integer's position among the arguments, and its format.
type Field = (usize, &'static str);

/// Makes some integers among `args` the fields of `dates`. Others become numbers that the source names.
pub fn spell(dates: &mut Dates, args: &mut [Value]) {
    let params = dates.draw.params;
    let is_switch =
        |at: usize| params.iter().flat_map(|it| it.switches).any(|it| it.position == at);
    let is_number = |&at: &usize| {
        matches!(params[at].ty.shape, Shape::Int(..)) && params[at].is_used(args) && !is_switch(at)
    };
    let numbers = Vec::from_iter((0..params.len()).filter(is_number));
    let fields = fields(&mut dates.draw, &numbers);
    // A long list may be just as long as the code allows.
    let mut new = Vec::from_iter(long_lists(params, args).map(|at| (at, dates.number())));
    for &at in numbers.iter().filter(|&&at| fields.iter().all(|field| field.0 != at)) {
        // So long a number, as an example has it, may hold a whole date.
        let long = args[at].int().filter(|it| *it >= 10_000_000).map(|it| it.to_string());
        new.push(match dates.draw.chance(if long.is_some() { 20 } else { 40 }) {
            true => (at, dates.number()),
            false => (at, long.and_then(|it| in_text::redated(&it, dates)?.parse().ok())),
        });
    }
    let mut rest = &fields[..];
    while !rest.is_empty() {
        // A field that comes again is of another date.
        let is_again = |&turn: &usize| rest[..turn].iter().any(|it| it.1 == rest[turn].1);
        let own;
        (own, rest) = rest.split_at((0..rest.len()).find(is_again).unwrap_or(rest.len()));
        new.extend(own.iter().map(|field| field.0).zip(of_one_date(dates, own)));
    }
    for (at, number) in new {
        let (least, most) = params[at].ty.shape.limits().unwrap_or_default();
        if let Some(number) = number.filter(|it| (least..=most).contains(it)) {
            args[at] = Value::Int(number);
        }
    }
}

/// What some of the integers at the positions `numbers` are to be: by their names, or by a guess.
fn fields(draw: &mut Draw, numbers: &[usize]) -> Vec<Field> {
    let mut named: Vec<Field> = Vec::new();
    for &at in numbers {
        match (format_named(draw.params[at].name), named.last()) {
            (Some("%m"), Some((_, "%H"))) => named.push((at, "%M")),
            (format, _) => named.extend(format.map(|format| (at, format))),
        }
    }
    match draw.below(100) {
        0..80 if !named.is_empty() => named,
        20..90 if numbers.len() > 1 => {
            let first = if draw.chance(70) { 0 } else { draw.below(numbers.len() - 1) };
            numbers[first..].iter().copied().zip(draw.pick(&ORDERS).iter().copied()).collect()
        }
        0..20 if !numbers.is_empty() => vec![(draw.pick(numbers), draw.pick(&PACKED))],
        _ => Vec::new(),
    }
}

/// The `fields` of one date, or of one that just misses being so.
fn of_one_date(dates: &mut Dates, fields: &[Field]) -> Vec<Option<i128>> {
    let mut at = dates.next(None, fields.iter().any(|it| it.1.contains(['H', 's'])));
    let day = fields.iter().position(|it| it.1.ends_with(['d', 'j', 'V']));
    let (missed, step) = match (dates.draw.below(100), day) {
        // The day after the last, as 29 February 2100 is.
        (0..15, Some(day)) => {
            let month = dates.draw.pick(&[2, 2, at.date.month]);
            let month = if fields[day].1.ends_with('d') { month } else { 12 };
            at.date =
                Date::clamped(at.date.year, month, if fields[day].1 == "%V" { 28 } else { 31 });
            (day, 1)
        }
        (0..25, _) => (dates.draw.below(fields.len()), dates.draw.sign()),
        _ => (0, 0),
    };
    let number = |turn: usize| printed(fields[turn].1, Stamp::from_local(at, 0));
    (0..fields.len())
        .map(|turn| Some(number(turn)? + if turn == missed { step } else { 0 }))
        .collect()
}

fn printed(format: &str, stamp: Stamp) -> Option<i128> {
    let mut out = Text::default();
    print(format, stamp, &mut out);
    out.as_str().parse().ok()
}

/// That of `year`, `start_year`, `startYear`, `from.year` or `year2`. A plural is a count, and has none.
fn format_named(name: &str) -> Option<&'static str> {
    let mut words = String::from("_");
    for (at, letter) in name.rsplit('.').next()?.char_indices() {
        if letter.is_uppercase() && at > 0 && name.contains(char::is_lowercase) {
            words.push('_');
        }
        words.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { '_' });
    }
    words.push('_');
    let has = |word: &&str| words.contains(&format!("_{word}_"));
    NAMES.iter().find(|(_, names)| names.iter().any(has)).map(|it| it.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_says_which_field_a_number_is() {
        for name in ["year", "start_year", "startYear", "YEAR", "from.y", "y2"] {
            assert_eq!(format_named(name), Some("%Y"), "{name}");
        }
        assert_eq!(format_named("day_of_month"), Some("%d"));
        assert_eq!(format_named("dayOfYear"), Some("%j"));
        assert_eq!(format_named("timestamp_ms"), Some("%s%3f"));
        for name in ["years", "n", "year.0", "holiday"] {
            assert_eq!(format_named(name), None, "{name}");
        }
    }
}
