//! A range of years that a user asks for.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use timeproof_kit::value::{Date, DateTime};

/// From a first year to a last, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct YearRange(pub i32, pub i32);

impl YearRange {
    /// What a side must hold, unless the user asks for other years.
    pub const USUAL: YearRange = YearRange(1, 9999);

    /// Whether `year` is one of them.
    pub fn contains(self, year: i32) -> bool {
        (self.0..=self.1).contains(&year)
    }

    /// `year` if it is one of them, or else one a whole number of such ranges away.
    pub fn fold(self, year: i32) -> i32 {
        let (first, last) = (i64::from(self.0), i64::from(self.1));
        (first + (i64::from(year) - first).rem_euclid(last - first + 1)) as i32
    }

    /// The same day and time, in the folded year.
    pub fn fold_time(self, at: DateTime) -> DateTime {
        DateTime { date: Date::clamped(self.fold(at.date.year), at.date.month, at.date.day), ..at }
    }
}

impl FromStr for YearRange {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<YearRange> {
        // A dash at the very start is a sign.
        let dash = || text.get(1..)?.find('-').map(|at| (&text[..=at], &text[at + 2..]));
        let ends = ["..=", "..", ",", ":"].into_iter().find_map(|mark| text.split_once(mark));
        let (first, last) = ends.or_else(dash).unwrap_or((text, text));
        let years = first.trim().parse().ok().zip(last.trim().parse().ok());
        let (first, last) = years.context("give one year, or FIRST..LAST, like 1970..2100")?;
        ensure!(first <= last, "the first year is after the last");
        let (least, most) = (Date::MIN.year, Date::MAX.year);
        ensure!(least <= first && last <= most, "cases are drawn in years {least} to {most}");
        Ok(YearRange(first, last))
    }
}

impl fmt::Display for YearRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}..{}", self.0, self.1)
    }
}
