//! Days and longer periods, each as a range of day numbers.

use std::ops::Range;

use timeproof_kit::value::Date;

use super::words::{Readings, Words};
use super::{Context, amount};

pub type Days = Range<i64>;

const WEEKDAYS: &str = "monday|mon tuesday|tue|tues wednesday|wed|weds thursday|thu|thur|thurs \
    friday|fri saturday|sat sunday|sun";
const MONTHS: &str = "january|jan february|feb march|mar april|apr may june|jun july|jul \
    august|aug september|sep|sept october|oct november|nov december|dec";
const STEPS: [(&str, i64); 3] =
    [("next|coming|this coming", 1), ("last|previous|this past", -1), ("this|current", 0)];
/// Each with its months. A week has none.
const KINDS: [(&str, i64); 4] = [("week", 0), ("month", 1), ("quarter", 3), ("year", 12)];

impl Context {
    pub fn period<'a>(&self, words: Words<'a>) -> Readings<'a, Days> {
        let near = words.lookup(&[("today", 0), ("tomorrow", 1), ("yesterday", -1)]);
        let mut readings = Vec::from_iter(near.map(|(days, rest)| (one(self.today + days), rest)));
        let days = [self.shifted_day(words), self.dated(words), self.named_day(words)].concat();
        readings.extend(days.into_iter().map(|(day, rest)| (one(day), rest)));
        readings.extend(self.stepped(words));
        readings.extend(self.named_months(words));
        readings.extend(self.of_this_month(words).map(|(day, rest)| (one(day), rest)));
        readings.retain(|(days, _)| exists(days));
        readings
    }

    /// What may follow `of`.
    pub fn whole<'a>(&self, words: Words<'a>) -> Readings<'a, Days> {
        let mut readings = self.period(words);
        let current = words.skip("the").lookup(&KINDS);
        readings.extend(current.map(|(kind, rest)| (self.counted(kind, 0), rest)));
        readings.extend(self.year(words).map(|(year, rest)| (months(year * 12, 12), rest)));
        readings.retain(|(days, _)| exists(days));
        readings
    }

    /// `the day after ...` and `3 days before ...`.
    fn shifted_day<'a>(&self, words: Words<'a>) -> Readings<'a, i64> {
        let mut readings = Vec::new();
        let single = |rest| self.period(rest).into_iter().filter(|(days, _)| is_one(days));
        if let Some((step, rest)) =
            words.skip("the").lookup(&[("day after", 1), ("day before", -1)])
        {
            readings.extend(single(rest).map(|(days, rest)| (days.start + step, rest)));
        }
        for (amount, rest) in amount::shift(words).into_iter().filter(|it| it.0.is_whole_days()) {
            let moved = |(days, rest): (Days, _)| Some((amount.after_day(days.start)?, rest));
            readings.extend(single(rest).filter_map(moved));
        }
        readings
    }

    /// `2027-07-04`, `July 4`, `4 July` and `third Friday of ...`.
    fn dated<'a>(&self, words: Words<'a>) -> Readings<'a, i64> {
        let day_number = |words: Words<'a>| {
            let words = words.skip("the");
            words.ordinal().or(words.digits(1, 2))
        };
        let month_first =
            name(words, MONTHS).and_then(|(month, rest)| Some((month, day_number(rest)?)));
        let day_first = day_number(words).and_then(|(day, rest)| {
            name(rest.skip("of"), MONTHS).map(|(month, rest)| (month, (day, rest)))
        });
        let mut readings = Vec::from_iter(iso_date(words));
        for (month, (day, rest)) in month_first.into_iter().chain(day_first) {
            let dates = self.maybe_year(rest).into_iter();
            readings.extend(dates.filter_map(|(year, rest)| Some((date(year, month, day)?, rest))));
        }
        readings.extend(self.nth_day(words).unwrap_or_default());
        readings
    }

    fn nth_day<'a>(&self, words: Words<'a>) -> Option<Readings<'a, i64>> {
        let words = words.skip("the");
        let (nth, rest) = match words.ordinal() {
            Some((nth, rest)) => {
                rest.after("to last|last").map_or((nth, rest), |rest| (-nth, rest))
            }
            None => words.lookup(&[("last|final", -1), ("penultimate|next to last", -2)])?,
        };
        let weekday = name(rest, WEEKDAYS);
        let rest = weekday.map_or(rest.skip("day"), |(_, rest)| rest).after("of|in")?;
        let pick = |(days, rest): (Days, Words<'a>)| {
            let mut fitting = days.filter(|&day| weekday.is_none_or(|it| weekday_of(day) == it.0));
            let skipped = usize::try_from(nth.abs() - 1).ok()?;
            Some((if nth > 0 { fitting.nth(skipped) } else { fitting.nth_back(skipped) }?, rest))
        };
        Some(self.whole(rest).into_iter().filter(|it| !is_one(&it.0)).filter_map(pick).collect())
    }

    /// A weekday: alone, in a week, or beside its date.
    fn named_day<'a>(&self, words: Words<'a>) -> Readings<'a, i64> {
        let is_week = |days: &Days| days.end - days.start == 7 && exists(days);
        let week = |words| self.stepped(words).into_iter().filter(|it| is_week(&it.0));
        let mut readings = Vec::from_iter(week(words).filter_map(|(week, rest)| {
            name(rest.skip("on|,"), WEEKDAYS).map(|(day, rest)| (first_from(week.start, day), rest))
        }));
        if let Some((weekday, rest)) = name(words, WEEKDAYS) {
            let weeks = week(rest.skip("of|,"));
            readings.extend(weeks.map(|(week, rest)| (first_from(week.start, weekday), rest)));
            let dates = self.dated(rest.skip(",")).into_iter();
            let dates = dates.chain(self.of_this_month(rest.skip(",")));
            readings.extend(dates.filter(|&(day, _)| weekday_of(day) == weekday));
            readings.push((first_from(self.today, weekday), rest));
        }
        readings
    }

    /// `next week`, `last Friday`, `this March` and `the month after next`.
    fn stepped<'a>(&self, words: Words<'a>) -> Option<(Days, Words<'a>)> {
        if let Some((kind, rest)) = words.skip("the").lookup(&KINDS) {
            let (step, rest) = rest.lookup(&[("after next", 2), ("before last", -2)])?;
            return Some((self.counted(kind, step), rest));
        }
        let (step, rest) = words.skip("the").lookup(&STEPS)?;
        if let Some((weekday, rest)) = name(rest, WEEKDAYS) {
            let from = [self.today - 7, self.counted(0, 0).start, self.today + 1];
            return Some((one(first_from(from[(step + 1) as usize], weekday)), rest));
        }
        if let Some((month, rest)) = name(rest, MONTHS) {
            let now = self.month();
            let from = [now - 12, now - now.rem_euclid(12), now + 1][(step + 1) as usize];
            return Some((months(from + (month - from).rem_euclid(12), 1), rest));
        }
        rest.lookup(&KINDS).map(|(kind, rest)| (self.counted(kind, step), rest))
    }

    /// `June 2028`, `Q3` and `the third quarter of this year`.
    fn named_months<'a>(&self, words: Words<'a>) -> Readings<'a, Days> {
        let nth = words.skip("the").ordinal();
        let nth = nth.and_then(|(nth, rest)| Some((nth, rest.after("quarter")?)));
        let quarter = nth.or_else(|| words.after("q")?.digits(1, 1));
        let quarter = quarter.filter(|(nth, _)| (1..=4).contains(nth));
        let (first, count, rest) = match (name(words, MONTHS), quarter) {
            (Some((month, rest)), _) => (month, 1, rest),
            (_, Some((nth, rest))) => (nth * 3 - 3, 3, rest),
            _ => return Vec::new(),
        };
        let years = self.maybe_year(rest).into_iter();
        years.map(|(year, rest)| (months(year * 12 + first, count), rest)).collect()
    }

    fn of_this_month<'a>(&self, words: Words<'a>) -> Option<(i64, Words<'a>)> {
        let (day, rest) = words.after("the")?.ordinal()?;
        Some((date(0, self.month(), day)?, rest))
    }

    fn maybe_year<'a>(&self, words: Words<'a>) -> Readings<'a, i64> {
        let this_year = (self.month().div_euclid(12), words);
        self.year(words.skip(",|of")).into_iter().chain([this_year]).collect()
    }

    fn year<'a>(&self, words: Words<'a>) -> Option<(i64, Words<'a>)> {
        words.digits(4, 4).or_else(|| {
            let (step, rest) = words.lookup(&STEPS)?;
            Some((self.month().div_euclid(12) + step, rest.after("year")?))
        })
    }

    /// The period of this kind that lies `step` of them from today's.
    fn counted(&self, kind: i64, step: i64) -> Days {
        if kind > 0 {
            return months((self.month().div_euclid(kind) + step) * kind, kind);
        }
        let first = first_from(self.today - 6, self.week_start) + 7 * step;
        first..first + 7
    }

    /// Today's, counted from January of the year 0.
    fn month(&self) -> i64 {
        let date = Date::from_days(self.today);
        i64::from(date.year) * 12 + i64::from(date.month) - 1
    }
}

pub fn iso_date(words: Words<'_>) -> Option<(i64, Words<'_>)> {
    let (year, rest) = words.digits(4, 4)?;
    let (month, rest) = rest.after("-")?.digits(2, 2).filter(|it| (1..=12).contains(&it.0))?;
    let (day, rest) = rest.after("-")?.digits(2, 2)?;
    Some((date(year, month - 1, day)?, rest))
}

/// A bare number before a month is its day, even if the month has no such day.
pub fn starts_with_a_day_and_month(words: Words<'_>) -> bool {
    words.digits(1, 2).is_some_and(|(_, rest)| name(rest, MONTHS).is_some())
}

pub fn one(day: i64) -> Days {
    day..day + 1
}

pub fn exists(days: &Days) -> bool {
    Date::MIN.days() <= days.start && days.end - 1 <= Date::MAX.days()
}

pub fn is_one(days: &Days) -> bool {
    days.end - days.start == 1
}

fn name<'a>(words: Words<'a>, names: &str) -> Option<(i64, Words<'a>)> {
    words.among(names).map(|(position, rest)| (position, rest.skip(".")))
}

fn date(year: i64, month: i64, day: i64) -> Option<i64> {
    let days = months(year * 12 + month, 1);
    Some(days.start + day - 1).filter(|day| days.contains(day))
}

fn months(first: i64, count: i64) -> Days {
    let start = |month: i64| {
        Date::clamped(month.div_euclid(12) as i32, month.rem_euclid(12) as u8 + 1, 1).days()
    };
    start(first)..start(first + count)
}

fn weekday_of(day: i64) -> i64 {
    (day + 3).rem_euclid(7)
}

fn first_from(day: i64, weekday: i64) -> i64 {
    day + (weekday - weekday_of(day)).rem_euclid(7)
}
