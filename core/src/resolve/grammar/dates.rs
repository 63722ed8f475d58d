//! Reads dates and periods by their names and numbers: `5 March 2027`, `Q3`, `2027-03-05`.

use super::parser::{Parser, Read};
use super::periods::STEPS;
use crate::resolve::error::{PhraseErrorKind::Impossible, in_range};
use crate::resolve::period::Period;
use crate::{Datelike, Month, NaiveDate, Weekday};

impl Parser<'_> {
    pub fn weekday(&mut self) -> Read<Weekday> {
        let weekday = self.token(|text| match text {
            "tues" => Some(Weekday::Tue),
            "weds" => Some(Weekday::Wed),
            "thur" | "thurs" => Some(Weekday::Thu),
            _ => text.parse().ok(),
        })?;
        self.take(".");
        Ok(weekday)
    }

    pub fn month(&mut self) -> Read<u32> {
        let name =
            |text: &str| if text == "sept" { Some(Month::September) } else { text.parse().ok() };
        let month = self.token(name)?;
        self.take(".");
        Ok(month.number_from_month())
    }

    /// `2027`, `next year`.
    pub fn year(&mut self) -> Read<i32> {
        if let Ok(year) = self.digits(4..=4) {
            return Ok(year as i32);
        }
        let step = self.look_up(&STEPS)?;
        self.words("year")?;
        Ok(self.today.date.year() + step as i32)
    }

    pub fn date(&mut self) -> Read<NaiveDate> {
        self.any(&[Self::iso_date, Self::month_then_day, Self::day_then_month])
    }

    /// `2027-03-05`.
    pub fn iso_date(&mut self) -> Read<NaiveDate> {
        let year = self.digits(4..=4)?;
        self.words("-")?;
        let position = self.position();
        let month = self.digits(2..=2)?;
        self.words("-")?;
        if !(1..=12).contains(&month) {
            return Err(Impossible.at(position, "a year has the months 01 to 12").into());
        }
        let position = self.position();
        day_of_month(year as i32, month, self.digits(2..=2)?.into(), position)
    }

    /// `the 15th`, of today's month.
    pub fn lone_day(&mut self) -> Read<NaiveDate> {
        self.words("the")?;
        let position = self.position();
        day_of_month(self.today.date.year(), self.today.date.month(), self.ordinal()?, position)
    }

    /// `March`, `March 2027`, `Q3 of next year`, `the first quarter`.
    pub fn named_months(&mut self) -> Read<Period> {
        let position = self.position();
        let (first, count) = match self.optional(Self::month)? {
            Some(month) => (month, 1),
            None => (3 * self.quarter()? - 2, 3),
        };
        Ok(in_range(Period::months(self.year_or_this()?, first, count), position)?)
    }

    fn quarter(&mut self) -> Read<u32> {
        let position = self.position();
        let quarter = self.any(&[
            |p| p.words("q").and_then(|()| p.digits(1..=1)).map(i64::from),
            |p| {
                p.take("the");
                p.ordinal().and_then(|ordinal| p.words("quarter").map(|()| ordinal))
            },
        ])?;
        match quarter {
            1..=4 => Ok(quarter as u32),
            _ => Err(Impossible.at(position, "a year has four quarters").into()),
        }
    }

    /// `March 5`, `March the 5th, 2027`.
    fn month_then_day(&mut self) -> Read<NaiveDate> {
        let month = self.month()?;
        let (day, position) = self.day_number()?;
        day_of_month(self.year_or_this()?, month, day, position)
    }

    /// `5 March`, `the 5th of March 2027`.
    fn day_then_month(&mut self) -> Read<NaiveDate> {
        let (day, position) = self.day_number()?;
        self.take("of");
        let month = self.month()?;
        day_of_month(self.year_or_this()?, month, day, position)
    }

    fn day_number(&mut self) -> Read<(i64, usize)> {
        self.take("the");
        let position = self.position();
        Ok((self.any(&[Self::ordinal, |p| p.digits(1..=2).map(i64::from)])?, position))
    }

    fn year_or_this(&mut self) -> Read<i32> {
        let year = self.optional(|p| {
            p.take(",|of");
            p.year()
        });
        year.map(|year| year.unwrap_or(self.today.date.year()))
    }
}

fn day_of_month(year: i32, month: u32, day: i64, position: usize) -> Read<NaiveDate> {
    let days = in_range(Period::months(year, month, 1), position)?;
    days.nth(day, None).ok_or_else(|| {
        let name = days.first.format("%B %Y");
        Impossible.at(position, format_args!("{name} has {} days", days.length())).into()
    })
}
