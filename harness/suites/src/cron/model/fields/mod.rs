//! An expression as sets of numbers, and the wall times that they allow.

use std::collections::BTreeSet;
use std::ops::Range;

use timeproof_kit::value::civil::{days_in_month, is_leap_year};
use timeproof_kit::value::{Date, DateTime};

use super::No;
use crate::cron::types::{CRONITER, CRONTAB, QUARTZ};

mod dialects;
mod read;

pub use read::{BAD, Settings};

const MINUTE: usize = 0;
const HOUR: usize = 1;
const DAY: usize = 2;
const MONTH: usize = 3;
const WEEKDAY: usize = 4;
const SECOND: usize = 5;
const YEAR: usize = 6;

/// `*` and `L` as members of a set, where they sort first and last.
const STAR: i64 = -1;
const LAST: i64 = i64::MAX;

type Set = BTreeSet<i64>;

#[derive(Default)]
pub struct Cron {
    /// Five to seven.
    fields: Vec<Set>,
    /// Each weekday with `#` or `L`, and its place in the month.
    nth: BTreeSet<(i64, i64)>,
    /// The day before a `W`.
    nearest: Option<i64>,
    /// Each `L-2`, as its number and whether a `W` follows.
    from_last: BTreeSet<(i64, bool)>,
    pub either_day: bool,
    dialect: i128,
    /// Whether the minute or the hour starts with `*`.
    pub is_wild: bool,
}

impl Cron {
    /// The seconds in the finest field.
    pub fn unit(&self) -> i64 {
        if self.fields.len() > SECOND { 1 } else { 60 }
    }

    pub fn has_every_hour(&self) -> bool {
        (0..24).all(|hour| self.has(HOUR, hour))
    }

    /// Whether the times in a gap fire after it.
    pub fn fires_late(&self) -> bool {
        match self.dialect {
            CRONITER => !self.fields[HOUR].contains(&STAR),
            CRONTAB => !self.is_wild,
            _ => false,
        }
    }

    /// Whether the first pass of a repeated time fires, and whether the second does.
    pub fn passes(&self) -> [bool; 2] {
        [self.dialect != QUARTZ, self.dialect != CRONTAB || self.is_wild]
    }

    /// The first of `walls` that the fields allow, or with a `way` of -1 the last.
    pub fn find(&self, walls: Range<i64>, way: i64) -> Option<i64> {
        let mut wall = if way == 1 { walls.start } else { walls.end - 1 };
        while walls.contains(&wall) {
            let DateTime { date, time } = DateTime::from_seconds(wall);
            let (hour, minute, second) = time.hms();
            let (day, in_day) = (i64::from(date.day), i64::from(time.second));
            // How far into the part that is refused this lies, and the length of that part.
            let (into, length) = if !self.has(YEAR, date.year) || !self.has(MONTH, date.month) {
                let days = i64::from(days_in_month(date.year, date.month));
                ((day - 1) * 86_400 + in_day, days * 86_400)
            } else if !self.has_day(date) {
                (in_day, 86_400)
            } else if !self.has(HOUR, hour) {
                (in_day % 3600, 3600)
            } else if !self.has(MINUTE, minute) {
                (in_day % 60, 60)
            } else if !self.has(SECOND, second) {
                (0, 1)
            } else {
                return Some(wall);
            };
            wall += if way == 1 { length - into } else { -into - 1 };
        }
        None
    }

    fn has(&self, field: usize, value: impl Into<i64>) -> bool {
        match self.fields.get(field) {
            Some(set) => set.contains(&STAR) || set.contains(&value.into()),
            None => field == YEAR || value.into() == 0,
        }
    }

    fn has_day(&self, date: Date) -> bool {
        let (day, length) = (i64::from(date.day), i64::from(days_in_month(date.year, date.month)));
        let weekday = i64::from(date.weekday());
        let weekday_of = |other: i64| (weekday + 1 + other - day).rem_euclid(7);
        let is_nearest = |wanted: i64| {
            let workdays = (1..=length).filter(|&day| (1..=5).contains(&weekday_of(day)));
            // Any three days in a row hold a workday.
            (day - wanted.min(length)).abs() <= 2
                && workdays.min_by_key(|day| (day - wanted).abs()) == Some(day)
        };
        let is_from_last = |&(before, moves): &(i64, bool)| match moves {
            true => before < length && is_nearest(length - before),
            false => day == length - before,
        };
        let by_day = match self.nearest {
            Some(wanted) => is_nearest(wanted) && (wanted <= length || self.dialect != QUARTZ),
            None => {
                self.has(DAY, day)
                    || day == length && self.fields[DAY].contains(&LAST)
                    || self.from_last.iter().any(is_from_last)
            }
        };
        let is_nth = |place| self.nth.contains(&(weekday_of(day), place));
        let by_weekday = match self.nth.is_empty() {
            true => self.has(WEEKDAY, weekday_of(day)),
            false => is_nth((day + 6) / 7) || day + 7 > length && is_nth(LAST),
        };
        if self.either_day { by_day || by_weekday } else { by_day && by_weekday }
    }

    /// Whether `strict` refuses it: no listed month has a listed day, and no weekday stands in.
    pub fn is_impossible(&self, day_or: bool, years: Option<Vec<i32>>) -> bool {
        let is_star = |field: usize| self.fields[field] == Set::from([STAR]);
        let numbers = |field: usize| self.fields.get(field).into_iter().flatten().copied();
        let numbers = |field| numbers(field).filter(|&number| number != STAR);
        let listed = || numbers(YEAR).map(|year| year as i32).collect::<Vec<_>>();
        let years = years.or(Some(listed()).filter(|years| !years.is_empty()));
        let is_leap = years.is_none_or(|years| years.into_iter().any(is_leap_year));
        let length = |month| days_in_month(if is_leap { 2024 } else { 2023 }, month as u8).into();
        let fits = |day| day == LAST || numbers(MONTH).any(|month| day <= length(month));
        let by_weekday = day_or && !is_star(WEEKDAY) && self.nth.is_empty();
        let by_day = is_star(DAY)
            || self.nearest.is_some()
            || !self.from_last.is_empty()
            || numbers(DAY).any(fits);
        !(by_weekday || by_day || is_star(MONTH))
    }

    pub fn text(&self) -> String {
        let word = |&member: &i64| match member {
            STAR => "*".into(),
            LAST => "l".into(),
            number => number.to_string(),
        };
        let mut lists: Vec<Vec<_>> =
            self.fields.iter().map(|set| set.iter().map(word).collect()).collect();
        let from_last = |&(days, moves): &(i64, bool)| format!("l-{days}{}", &"w"[..moves.into()]);
        lists[DAY].extend(self.from_last.iter().map(from_last));
        lists.push(self.nth.iter().map(|(day, place)| format!("{day}#{}", word(place))).collect());
        lists.iter().map(|list| list.join(",")).collect::<Vec<_>>().join(" ").trim_end().into()
    }
}
