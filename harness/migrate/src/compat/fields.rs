//! From the fields that were read to a value. Each field must agree with all the others.

use std::collections::BTreeMap;

use super::clock::{Civil, Clock, DAY, Kind, SECOND, days_to, weekday_of};

const OF_A_DATE: &str = "YCyGgVqmdjUWu";

/// Numbers by the letter of their specifier.
#[derive(Default)]
pub struct Fields(BTreeMap<char, i64>);

impl Fields {
    /// `None` if the number is out of range, or the field has another already.
    pub fn set(&mut self, letter: char, number: i64) -> Option<()> {
        let (least, most) = match letter {
            'Y' | 'G' => (i32::MIN.into(), i32::MAX.into()),
            'q' => (1, 4),
            'm' | 'I' => (1, 12),
            'd' => (1, 31),
            'j' => (1, 366),
            'U' | 'W' => (0, 53),
            'V' => (1, 53),
            'w' => (0, 6),
            'u' => (1, 7),
            'H' => (0, 23),
            'M' => (0, 59),
            'S' => (0, 60),
            _ => (i64::MIN, i64::MAX),
        };
        match letter {
            _ if number < least || number > most => None,
            'w' => self.set('u', (number + 6) % 7 + 1),
            'H' => self.set('p', number / 12).and(self.set('I', (number + 11) % 12 + 1)),
            _ => (*self.0.entry(letter).or_insert(number) == number).then_some(()),
        }
    }

    pub fn resolve<T: Civil>(&self) -> Option<T> {
        let offset = match T::KIND {
            Kind::Utc | Kind::AtOffset => self.get('z').or(self.get('s').and(Some(0)))?,
            _ => 0,
        };
        let nanos = match (T::KIND, self.get('s')) {
            (Kind::Date, _) => self.date()?,
            (Kind::Time, _) => self.time()?,
            (_, Some(seconds)) => self.instant(seconds, offset)?,
            (_, None) => self.date()? + self.time()?,
        };
        T::from_clock(Clock { nanos, offset }).filter(|_| offset.abs() < 86_400)
    }

    fn get(&self, letter: char) -> Option<i64> {
        self.0.get(&letter).copied()
    }

    /// `nanos`, if it has each of these fields that was read.
    fn agreeing(&self, nanos: i128, letters: &str) -> Option<i128> {
        let clock = Clock { nanos, offset: 0 };
        let agrees = |letter: char| {
            // A year before 0 has no last two digits.
            let is_held = !"yg".contains(letter) || clock.number(letter.to_ascii_uppercase()) >= 0;
            self.get(letter).is_none_or(|number| is_held && number == clock.number(letter))
        };
        letters.chars().all(agrees).then_some(nanos)
    }

    fn date(&self) -> Option<i128> {
        let year = |whole: char, century: Option<i64>| {
            let short = self.get(whole.to_ascii_lowercase());
            let long = |short| short + 100 * century.unwrap_or(if short < 70 { 20 } else { 19 });
            self.get(whole).or(short.map(long))
        };
        let (iso_year, year) = (year('G', None), year('Y', self.get('C')));
        if year.is_none() && self.get('C').is_some() {
            return None;
        }
        // Week 1 begins on the first day from `start` that is the weekday `first`.
        let in_week = |start: i64, first: i64, week: char| {
            let into_week = (self.get('u')? - 1 - first).rem_euclid(7);
            let week_one = start + (first - weekday_of(start)).rem_euclid(7);
            Some(week_one + 7 * (self.get(week)? - 1) + into_week)
        };
        let days = (|| Some(days_to(year?, self.get('m')?) + self.get('d')? - 1))()
            .or_else(|| Some(days_to(year?, 1) + self.get('j')? - 1))
            .or_else(|| in_week(days_to(year?, 1), 6, 'U'))
            .or_else(|| in_week(days_to(year?, 1), 0, 'W'))
            .or_else(|| in_week(days_to(iso_year?, 1) - 3, 0, 'V'))?;
        self.agreeing(i128::from(days) * DAY, OF_A_DATE)
    }

    fn time(&self) -> Option<i128> {
        let minutes = (self.get('p')? * 12 + self.get('I')? % 12) * 60 + self.get('M')?;
        let second = self.get('S').or(self.get('f').is_none().then_some(0))?.min(59);
        Some(i128::from(minutes * 60 + second) * SECOND + i128::from(self.get('f').unwrap_or(0)))
    }

    fn instant(&self, seconds: i64, offset: i64) -> Option<i128> {
        // Far past any library's last year, where the calendar's arithmetic could overflow.
        let local = seconds.checked_add(offset).filter(|&it| it < 1 << 48)?;
        let nanos = i128::from(local) * SECOND + i128::from(self.get('f').unwrap_or(0));
        let written = self.date().zip(self.time()).map(|(date, _)| date);
        let is_that_day = written.is_none_or(|date| date == nanos - nanos.rem_euclid(DAY));
        self.agreeing(nanos, OF_A_DATE).and(self.agreeing(nanos, "pIMS")).filter(|_| is_that_day)
    }
}
