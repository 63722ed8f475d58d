//! The numbers and dates that the sides' code names. Its rules have their edges there.

use std::collections::BTreeSet;

use timeproof_engine::types::text::pieces;
use timeproof_kit::value::{Date, DateTime, SECOND, Text, Time, read};

use super::amounts::{Number, amounts_among};
use super::files::{files_under, has_key};
use crate::side::Side;

/// Of numbers, and again of dates.
const MOST: usize = 100;
/// In bytes. A longer line holds a table.
const LONGEST_LINE: usize = 400;
const NOT_FINITE_WORDS: [&str; 8] =
    ["inf", "isinf", "infinity", "infinite", "finite", "isfinite", "nan", "isnan"];

/// Those on the lines that only one side has come first.
pub struct Constants {
    pub numbers: Vec<String>,
    pub dates: Vec<String>,
    /// Whether the code has a word for an infinity or a NaN.
    pub has_not_finite: bool,
}

impl Constants {
    pub fn new(sides: &[Side]) -> Constants {
        let each = Vec::from_iter(sides.iter().map(|side| {
            let files = side.sources.iter().flat_map(|source| files_under(source));
            Vec::from_iter(files.filter(|it| ["rs", "py"].contains(&it.0)).map(|it| it.1))
        }));
        let lines = |files| -> Vec<&str> {
            let all = <[String]>::iter(files).flat_map(|text| text.lines()).map(str::trim);
            all.filter(|line| line.len() <= LONGEST_LINE).collect()
        };
        let each = Vec::from_iter(each.iter().map(|files| lines(files)));
        let sets = Vec::from_iter(each.iter().map(BTreeSet::from_iter));
        let mut all = each.concat();
        all.sort_by_cached_key(|line| sets.iter().all(|set| set.contains(line)));
        let mut words = all.iter().flat_map(|line| line.split(|c: char| !c.is_alphabetic()));
        let has_not_finite =
            words.any(|word| NOT_FINITE_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word)));
        let lines = Vec::from_iter(all.into_iter().map(numbers_in));
        let numbers = lines.iter().flat_map(|it| [amounts_among(it), values(it)].concat());
        let written = |at| Text::default().datetime(at).as_str().into_owned();
        Constants {
            has_not_finite,
            dates: first_of(lines.iter().flat_map(|it| dates_among(&values(it))).map(written)),
            // Any draw has the smallest.
            numbers: first_of(numbers.filter(|&it| it > 2).map(|it| it.to_string())),
        }
    }
}

fn first_of(all: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    all.filter(|it| seen.insert(it.clone())).take(MOST).collect()
}

/// Those of a line, but for the digits of a name such as `i32`. A report shows them, so a line with
/// a key has none.
fn numbers_in(line: &str) -> Vec<Number> {
    let all = Vec::from_iter(pieces(if has_key(line) { "" } else { line }));
    let is_digits =
        |at: usize| all.get(at).is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let goes_on = |at: usize| is_digits(at) && all.get(at + 1) == Some(&"_") && is_digits(at + 2);
    let is_in_a_name =
        |at: usize| at > 0 && all[at - 1] != "T" && all[at - 1].starts_with(char::is_alphabetic);
    let starts = (0..all.len()).filter(|&at| is_digits(at) && !is_in_a_name(at));
    let mut end = 0;
    let numbers = starts.filter(|&at| at < 2 || !goes_on(at - 2)).filter_map(|start| {
        let last = (start..).step_by(2).find(|&at| !goes_on(at))?;
        let before = all[std::mem::replace(&mut end, last + 1)..start].concat();
        Some(Number { before, value: all[start..=last].concat().replace('_', "").parse().ok()? })
    });
    numbers.collect()
}

fn values(numbers: &[Number]) -> Vec<u64> {
    numbers.iter().map(|it| it.value).collect()
}

/// Each that some numbers in a row spell, with its time if that follows.
fn dates_among(numbers: &[u64]) -> Vec<DateTime> {
    let date = |year: u64, month: u64, day: u64| {
        read::date(&format!("{year}-{month:02}-{day:02}")).filter(|_| (1000..=9999).contains(&year))
    };
    let mut all = Vec::new();
    for at in 0..numbers.len() {
        let mut add = |date: Option<Date>, rest: &[u64]| {
            let fields = rest.iter().zip([24, 60, 60]).take_while(|(field, end)| *field < end);
            let seconds = fields.zip([3600, 60, 1]).map(|((field, _), unit)| field * unit);
            let time = Time::from_nanos(i128::from(seconds.sum::<u64>()) * SECOND);
            all.extend(date.map(|date| DateTime { date, time }));
        };
        if let [a, b, c, ref rest @ ..] = numbers[at..] {
            [date(a, b, c), date(c, b, a), date(c, a, b)].into_iter().for_each(|it| add(it, rest));
        }
        let number = numbers[at];
        add(date(number / 10_000, number / 100 % 100, number % 100), &[]);
        // Seconds or milliseconds since 1970, from 2001 to 2096.
        let seconds =
            [number, number / 1000].into_iter().find(|it| (1..4).contains(&(it / 1_000_000_000)));
        all.extend(seconds.map(|it| DateTime::from_nanos(i128::from(it) * SECOND)));
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_found_but_not_in_names_or_beside_a_key() {
        assert_eq!(values(&numbers_in("TOKEN = '5512346789:a1b2c3d4e5f6g7h8i9j0'")), [0; 0]);
        assert_eq!(
            values(&numbers_in("let x2: i64 = 86_400 * 90u32 - 1_000_000;")),
            [86_400, 90, 1_000_000]
        );
    }

    #[test]
    fn an_amount_is_found_however_code_writes_it() {
        for (line, expected) in [
            ("if seconds > 7 * 3600 + 1800:", &[27_000][..]),
            ("return n >= 2 * 10**11 or n < 24*60", &[200_000_000_000, 1440]),
            ("return at.time() >= time(9, 30, 15)", &[34_215]),
            ("NaiveTime::from_hms_opt(16, 45, 0)", &[60_300]),
            ("CUTOFF = '16:45'", &[60_300]),
            ("GRACE = timedelta(days=1, hours = 12)", &[129_600]),
            ("timedelta(minutes=1, seconds=30)", &[90]),
            ("datetime(2025, 7, 21) + LENGTHS[(1, 2)] + 9**99", &[]),
        ] {
            assert_eq!(amounts_among(&numbers_in(line)), expected, "{line}");
        }
    }

    #[test]
    fn a_date_is_found_however_code_writes_it() {
        for (line, expected) in [
            ("CUTOFF = date(2025, 7, 21)", "2025-07-21T00:00:00"),
            ("from_ymd_opt(2025, 7, 21)?.and_hms_opt(9, 30, 0)", "2025-07-21T09:30:00"),
            ("if text >= '2025-07-21T23:59:59Z':", "2025-07-21T23:59:59"),
            ("since = parse('21.07.2025')", "2025-07-21T00:00:00"),
            ("const FIRST: u32 = 20_250_721;", "2025-07-21T00:00:00"),
            ("if ts < 1700000000000 {", "2023-11-14T22:13:20"),
        ] {
            assert_eq!(
                dates_among(&values(&numbers_in(line))),
                [read::datetime(expected).unwrap()],
                "{line}"
            );
        }
        assert_eq!(dates_among(&values(&numbers_in("date(2025, 2, 30)"))), []);
    }
}
