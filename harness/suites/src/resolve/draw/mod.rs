//! The arguments of suite `resolve`.

mod grammar;

use std::sync::LazyLock;

use foldhash::HashMap;
use grammar::{RULES, STRAYS};
use timeproof_cases::types::Draw;
use timeproof_kit::shape::{MONTHS, WEEKDAYS};
use timeproof_kit::value::{DateTime, Value};

use crate::zone::focus::focus;

const YEARS: [std::ops::RangeInclusive<i128>; 6] =
    [1970..=2040, 1970..=2040, 2005..=2030, 1880..=2110, 1840..=1970, 0..=9999];
const LONG_WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const BLANKS: [&str; 6] = ["  ", "\t", "\r\n", "\u{a0}", "\u{feff}", "-"];

pub fn week_start(draw: &mut Draw) -> Value {
    Value::Int(if draw.chance(60) { draw.pick(&[0, 6]) } else { draw.between(0, 6) })
}

/// Mostly such that `today`, `tomorrow` or `in a week` leads to the focus.
pub fn anchor(draw: &mut Draw) -> DateTime {
    if draw.chance(12) {
        return draw.datetime(false);
    }
    let focus = focus(draw, &YEARS);
    let days = draw.pick(&[0, 0, 0, 0, -1, -1, -1, 1, 1, -7, -31]);
    let seconds = if draw.chance(50) { 0 } else { draw.between(-7200, 7200) as i64 };
    let mut anchor = focus.local.plus_seconds(days * 86_400 + seconds - focus.offset);
    anchor.time.nano = if draw.chance(20) { draw.nano() } else { 0 };
    anchor
}

pub fn phrase(draw: &mut Draw) -> String {
    let (at, mut words) = (focus(draw, &YEARS).local, Vec::new());
    expand(draw, "phrase", at, &mut words);
    let mut words: Vec<_> = words.iter().map(String::as_str).collect();
    for _ in 0..draw.pick(&[0, 0, 0, 0, 0, 0, 1, 2]) {
        let stray = draw.pick(STRAYS);
        draw.slip(&mut words, stray);
    }
    let text = typed(draw, &words);
    match draw.below(20) {
        0 => text.to_ascii_lowercase(),
        1 => text.to_ascii_uppercase(),
        _ => text,
    }
}

/// Signs touch their neighbours, and a word may touch a number.
fn typed(draw: &mut Draw, words: &[&str]) -> String {
    let is_letter = |sign: char| sign.is_ascii_alphabetic();
    let mut text = String::new();
    for word in words {
        let is_joined = text.is_empty()
            || text.ends_with(['-', '+', ':', '/', '.', 'Q'])
            || word.starts_with(['-', ':', '/', '.', ','])
            || text.ends_with(is_letter) != word.starts_with(is_letter) && draw.chance(20);
        text += match draw.below(60) {
            59 => draw.pick(&BLANKS),
            _ if is_joined => "",
            _ => " ",
        };
        text += word;
    }
    text
}

fn expand(draw: &mut Draw, rule: &str, at: DateTime, words: &mut Vec<String>) {
    static CHOICES: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        RULES.iter().map(|(name, choices)| (*name, choices.split('|').collect())).collect()
    });
    for item in draw.pick(&CHOICES[rule]).split_ascii_whitespace() {
        match item.split_at(1) {
            ("$", rule) => expand(draw, rule, at, words),
            ("%", field) => words.push(field_text(draw, field, at)),
            ("?", word) => words.extend(draw.chance(50).then(|| word.into())),
            _ => words.push(item.into()),
        }
    }
}

/// A field of `at`, by its letter in strftime; `o` is its day as an ordinal. `n` and `O` are
/// any small number and ordinal, and `N` is a number of any size.
fn field_text(draw: &mut Draw, field: &str, at: DateTime) -> String {
    let (date, (hour, minute, second)) = (at.date, at.time.hms());
    let month = MONTHS[usize::from(date.month) - 1];
    match field {
        "Y" => format!("{:04}", date.year),
        "m" => format!("{:02}", date.month),
        "d" => format!("{:02}", date.day),
        "e" => date.day.to_string(),
        "B" => month.into(),
        "b" => month[..3].into(),
        "A" => LONG_WEEKDAYS[usize::from(date.weekday())].into(),
        "a" => WEEKDAYS[usize::from(date.weekday())].into(),
        "H" => format!("{hour:02}"),
        "I" => ((hour + 11) % 12 + 1).to_string(),
        "M" => format!("{minute:02}"),
        "S" => format!("{second:02}"),
        "p" => if hour < 12 { "am" } else { "pm" }.into(),
        "o" => ordinal(date.day.into()),
        "O" => ordinal(draw.pick(&[0, 0, 0, 26, 88, 108, 361]) + draw.between(0, 6)),
        "n" => draw.magnitude(6).to_string(),
        _ => {
            let bits = draw.pick(&[10, 20, 45, 70]);
            draw.magnitude(bits).to_string()
        }
    }
}

fn ordinal(number: i128) -> String {
    let ones = if number / 10 % 10 == 1 { 0 } else { number % 10 };
    format!("{number}{}", ["th", "st", "nd", "rd"].get(ones as usize).unwrap_or(&"th"))
}
