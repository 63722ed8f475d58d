//! Lengths of time.

use timeproof_kit::value::Date;

use super::words::{Readings, Words};
use crate::body::plain::in_range;

const UNITS: &str = "s|sec|secs|second|seconds m|min|mins|minute|minutes h|hr|hrs|hour|hours \
    d|day|days w|wk|wks|week|weeks fortnight|fortnights mo|mos|month|months quarter|quarters \
    y|yr|yrs|year|years";
/// The size of each unit: in seconds, then in days, then in months.
const SIZES: [i64; 9] = [1, 60, 3600, 1, 7, 14, 1, 3, 12];
const HOURS: usize = 2;
const HALF_HOURS: usize = 9;

#[derive(Clone, Copy, Default)]
pub struct Amount {
    /// The count of each unit that is named, and then of half hours.
    counts: [Option<i64>; 10],
    last_unit: usize,
}

impl Amount {
    pub fn seconds(self) -> i64 {
        self.total(0) + self.counts[HALF_HOURS].unwrap_or(0) * 1800
    }

    pub fn is_whole_days(self) -> bool {
        self.counts[..3].iter().chain(&self.counts[HALF_HOURS..]).all(Option::is_none)
    }

    pub fn moves_the_date(self) -> bool {
        self.total(3) != 0 || self.total(6) != 0
    }

    /// Months first, then days.
    pub fn after_day(self, day: i64) -> Option<i64> {
        let date = Date::from_days(day);
        let month = i64::from(date.year) * 12 + i64::from(date.month) - 1 + self.total(6);
        let year = month.div_euclid(12).try_into().ok()?;
        let moved = Date::clamped(year, month.rem_euclid(12) as u8 + 1, date.day);
        in_range(Date::from_days(in_range(moved)?.days() + self.total(3))).map(Date::days)
    }

    fn total(self, first: usize) -> i64 {
        (first..first + 3).map(|unit| self.counts[unit].unwrap_or(0) * SIZES[unit]).sum()
    }

    fn and(mut self, count: i64, unit: usize) -> Option<Amount> {
        self.counts[unit].replace(count).is_none().then_some(Amount { last_unit: unit, ..self })
    }

    fn times(self, sign: i64) -> Amount {
        Amount { counts: self.counts.map(|count| Some(count? * sign)), ..self }
    }
}

/// `in 2 days`, `+2d` or `2 days ago`.
pub fn distance(words: Words<'_>) -> Readings<'_, Amount> {
    let signed = words.lookup(&[("in|+|now +", 1), ("-|now -", -1)]);
    let Some((sign, rest)) = signed else {
        return followed_by(words, &[("ago|earlier", -1), ("from now|later|hence", 1)]);
    };
    amount(rest).into_iter().map(|(amount, rest)| (amount.times(sign), rest)).collect()
}

/// `2 days before`.
pub fn shift(words: Words<'_>) -> Readings<'_, Amount> {
    followed_by(words, &[("before", -1), ("after|from", 1)])
}

fn followed_by<'a>(words: Words<'a>, signs: &[(&str, i64)]) -> Readings<'a, Amount> {
    let signed = |(amount, rest): (Amount, Words<'a>)| {
        rest.lookup(signs).map(|(sign, rest)| (amount.times(sign), rest))
    };
    amount(words).into_iter().filter_map(signed).collect()
}

/// The longest first.
fn amount(words: Words<'_>) -> Readings<'_, Amount> {
    let none = Amount::default();
    let half = words.after("half an hour|a half hour").zip(none.and(1, HALF_HOURS));
    let mut last = half.map(|(rest, half)| (half, rest)).or_else(|| term(none, words));
    let mut readings = Vec::new();
    while let Some((amount, rest)) = last {
        readings.insert(0, (amount, rest));
        last = term(amount, rest.skip(",").skip("and"));
    }
    readings
}

fn term(so_far: Amount, words: Words<'_>) -> Option<(Amount, Words<'_>)> {
    if let Some(rest) = words.after("a half").filter(|_| so_far.last_unit == HOURS) {
        return Some((so_far.and(1, HALF_HOURS)?, rest));
    }
    let mut counts = words.after("a|an").map(|rest| (1, rest)).into_iter().chain(words.cardinal());
    counts.find_map(|(count, rest)| {
        let (unit, rest) = rest.among(UNITS)?;
        Some((so_far.and(count, unit as usize)?, rest))
    })
}
