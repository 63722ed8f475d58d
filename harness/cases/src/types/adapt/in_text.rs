//! Writes other dates and times into an example, whose format is guessed from that one text.
//!
//! Changing one number at a time would seldom reach a 29 February, or any date far from the example.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use timeproof_kit::shape::MONTHS;
use timeproof_kit::value::{Stamp, Text};

use super::Dates;
use crate::types::text::pieces;
use crate::types::text::strftime::{
    FIRST_OF_OFFSET, FIRST_OF_TIME, SPECIFIERS, Token, WEEKDAY_NAMES, print, tokens,
};

/// The orders in which people write the numbers of a date, as specifiers. A clock may stand at `_`.
const DATES: [&str; 20] = [
    "Ymd_", "dmY_", "mdY_", "ymd_", "dmy_", "mdy_", "GVu_", "GV", "Yj_", "Ym", "mY", "md_", "dm_",
    "_Ymd", "_dmY", "_mdY", "md_Y", "dm_Y", "_", "s",
];
const CLOCKS: [&str; 4] = ["", "H", "HM", "HMS"];
static ORDERS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    DATES.into_iter().flat_map(|date| CLOCKS.map(|clock| date.replace('_', clock))).collect()
});
/// In bytes. Of a longer text, only one line is read.
const LONGEST: usize = 200;

/// A number of a text that is read as a field: which piece it is in, its specifier, and whether it
/// begins another date.
type Field = (usize, char, bool);

/// `text` with one of `dates` in place of each that it seems to have, if it has any.
pub fn redated(text: &str, dates: &mut Dates) -> Option<String> {
    if text.len() > LONGEST {
        let mut lines = Vec::from_iter(text.split_inclusive('\n'));
        let has_digits = |at: &usize| lines[*at].contains(|c: char| c.is_ascii_digit());
        let numbered = Vec::from_iter((0..lines.len()).filter(has_digits));
        let at = *numbered.get(dates.draw.below(numbered.len().max(1)))?;
        let line = redated(Some(lines[at]).filter(|it| it.len() <= LONGEST)?, dates)?;
        lines[at] = &line;
        return Some(lines.concat());
    }
    let (readings, mut out) = (formats_of(text), Text::default());
    let reading = &readings[dates.draw.below(readings.len())];
    if *reading == [text.replace('%', "%%")] {
        return None;
    }
    for format in reading {
        print(format, Stamp::from_local(dates.next(None, has_clock(format)), 0), &mut out);
    }
    // A parser may take names in only one case.
    Some(match [char::is_lowercase, char::is_uppercase].map(|case| text.contains(case)) {
        [false, true] => out.as_str().to_uppercase(),
        [true, false] => out.as_str().to_lowercase(),
        _ => out.as_str().into_owned(),
    })
}

/// Whether a format prints a time of day.
pub fn has_clock(format: &str) -> bool {
    let of_time = FIRST_OF_TIME..FIRST_OF_OFFSET;
    let is_of_time = |at: usize| of_time.contains(&at) || SPECIFIERS[at] == "+";
    tokens(format).any(|(token, _)| matches!(token, Token::Specifier(at, _) if is_of_time(at)))
}

/// Each likeliest reading of `text`, as one strftime format for each date in it.
fn formats_of(text: &str) -> Vec<Vec<String>> {
    let pieces = Vec::from_iter(pieces(text));
    let names = Vec::from_iter(pieces.iter().map(|piece| name_specifier(piece)));
    let has = |wanted: &str| names.iter().flatten().any(|&name| wanted.contains(name));
    let (has_month, hour) = (has("bB"), if has("pP") { 'I' } else { 'H' });
    let numbers = Vec::from_iter((0..pieces.len()).filter(|&at| may_be_fields(&pieces, at)));
    let (mut best, mut most, mut order, mut fields) = (Vec::new(), 0, Vec::new(), Vec::new());
    for usual in ORDERS.iter() {
        let usual = usual.chars().filter(|&it| !(has_month && it == 'm'));
        order.splice(.., usual.map(|it| if it == 'H' { hour } else { it }));
        let digits = read(&pieces, &numbers, &order, &mut fields);
        // A reading is likelier the more digits it explains, in the fewer fields and dates.
        let later_dates = fields.iter().skip(1).filter(|field| field.2).count();
        let score = (2 * digits - fields.len()).saturating_sub(2 * later_dates);
        if score > most {
            (best, most) = (Vec::new(), score);
        }
        if score == most && !best.contains(&fields) {
            best.push(fields.clone());
        }
    }
    best.iter().map(|fields| formats(&pieces, &names, fields)).collect()
}

/// Whether a piece is a number, and no part of an offset such as `+05:30` or `-08:00`.
fn may_be_fields(pieces: &[&str], at: usize) -> bool {
    let is_offset = |at: usize| match pieces[..at] {
        [.., "+"] | [.., " ", "-"] => true,
        [.., "-"] => pieces[..at].contains(&":") && pieces.get(at + 1) == Some(&":"),
        _ => false,
    };
    pieces[at].starts_with(|c: char| c.is_ascii_digit())
        && !is_offset(at)
        && !(at >= 2 && pieces[at - 1] == ":" && is_offset(at - 2))
}

/// Finds the `fields` of each whole date in `order` that the `numbers` spell, and counts their digits.
fn read(pieces: &[&str], numbers: &[usize], order: &[char], fields: &mut Vec<Field>) -> usize {
    let (mut digits, mut whole) = (0, (0, 0));
    fields.clear();
    for &at in numbers.iter().filter(|_| !order.is_empty()) {
        let (before, mut rest) = (fields.len(), pieces[at]);
        while !rest.is_empty() {
            let turn = fields.len() % order.len();
            let (width, range) = limits(order[turn]);
            let width =
                if pieces[at].len() == 1 && width == 2 && order[turn] != 'y' { 1 } else { width };
            if !rest.get(..width).is_some_and(|it| it.parse().is_ok_and(|it| range.contains(&it))) {
                break;
            }
            fields.push((at, order[turn], turn == 0));
            rest = &rest[width..];
        }
        if rest.is_empty() {
            digits += pieces[at].len();
        } else {
            fields.truncate(before);
        }
        if fields.len().is_multiple_of(order.len()) {
            whole = (fields.len(), digits);
        }
    }
    fields.truncate(whole.0);
    whole.1
}

/// The digits of a field, and the numbers that it may be.
fn limits(specifier: char) -> (usize, RangeInclusive<u32>) {
    match specifier {
        'Y' | 'G' => (4, 0..=9999),
        's' => (10, 1_000_000_000..=u32::MAX),
        'j' => (3, 1..=366),
        'u' => (1, 1..=7),
        'y' => (2, 0..=99),
        'V' => (2, 1..=53),
        'm' | 'I' => (2, 1..=12),
        'd' => (2, 1..=31),
        'H' => (2, 0..=24),
        _ => (2, 0..=60),
    }
}

/// The specifier that prints a word, if it is a month, a weekday or a half of the day.
fn name_specifier(word: &str) -> Option<char> {
    let among = |names: &[&str], [short, long]: [char; 2]| {
        let is = |text: &str| text.eq_ignore_ascii_case(word);
        names.iter().find_map(|name| is(&name[..3]).then_some(short).or(is(name).then_some(long)))
    };
    match word {
        "AM" | "PM" => Some('p'),
        "am" | "pm" => Some('P'),
        _ => among(MONTHS, ['b', 'B']).or_else(|| among(&WEEKDAY_NAMES, ['a', 'A'])),
    }
}

fn formats(pieces: &[&str], names: &[Option<char>], fields: &[Field]) -> Vec<String> {
    let (mut formats, mut begun) = (vec![String::new()], false);
    for (at, piece) in pieces.iter().enumerate() {
        let own = Vec::from_iter(fields.iter().filter(|field| field.0 == at));
        for &&(_, specifier, begins) in &own {
            formats.extend((begins && begun).then(String::new));
            begun = true;
            let flag = if piece.len() == 1 { "-" } else { "" };
            *formats.last_mut().expect("there is one") += &format!("%{flag}{specifier}");
        }
        if own.is_empty() {
            let text = names[at].map_or_else(|| piece.replace('%', "%%"), |it| format!("%{it}"));
            *formats.last_mut().expect("there is one") += &text;
        }
    }
    formats
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_read_in_the_format_that_printed_it() {
        for (text, format) in [
            ("2024-02-29", "%Y-%m-%d"),
            ("2012-03-24T05:06:07.123+05:30", "%Y-%m-%dT%H:%M:%S.123+05:30"),
            ("2012-03-24 05:06-08:00", "%Y-%m-%d %H:%M-08:00"),
            ("snap2_20240131_235959.tar", "snap2_%Y%m%d_%H%M%S.tar"),
            ("[2021.03.04 at 05h06] 100%", "[%Y.%m.%d at %Hh%M] 100%%"),
            ("10/Oct/2000:13:55:36 -0700", "%d/%b/%Y:%H:%M:%S -0700"),
            ("Mon Jan 15 10:00:00 2024", "%a %b %d %H:%M:%S %Y"),
            ("Friday, 1 March 2024", "%A, %-d %B %Y"),
            ("12/27/64 9:30 PM", "%m/%d/%y %-I:%M %p"),
            ("31122024", "%d%m%Y"),
            ("2026-W53-5", "%G-W%V-%-u"),
            ("2024-366", "%Y-%j"),
            ("@1709164800.5", "@%s.5"),
            ("23:45", "%H:%M"),
            ("2024-01-13/2024-02-15", "%Y-%m-%d/|%Y-%m-%d"),
            ("no date", "no date"),
        ] {
            let readings = Vec::from_iter(formats_of(text).iter().map(|it| it.join("|")));
            assert_eq!(readings, [format], "{text}");
        }
    }

    #[test]
    fn each_reading_of_an_ambiguous_text_is_kept() {
        assert_eq!(formats_of("03/04/2024"), [["%d/%m/%Y"], ["%m/%d/%Y"]]);
    }
}
