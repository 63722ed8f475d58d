//! The test that a branch's `Y`, `Q`, `M`, `W`, `D` and `E` selectors make of a date.

use alloc::{boxed::Box, vec::Vec};

use super::bits::{Bits, DayBits, YearBits};
use super::branch::Components;
use super::selector::{Field, Form, Scope, Selector};
use crate::{Datelike, IsoWeek, NaiveDate, gregorian};

#[derive(Clone)]
pub(super) struct Dates {
    /// Those that both `M` and `Q` accept.
    months: Bits<1>,
    weekdays: Bits<1>,
    scope: Scope,
    /// What both `D` and an ordinal accept, for each length of the scope from the shortest up.
    days: Option<Vec<DayBits>>,
    /// For years of 52 weeks, and of 53.
    weeks: Option<[Bits<1>; 2]>,
    years: Option<Box<YearBits>>,
}

impl Dates {
    pub fn new(components: &Components) -> Dates {
        let weekday = components.selector(Field::Weekday);
        let ordinal = weekday.and_then(|weekday| match weekday.form {
            Form::Ordinal(ordinal) => Some(ordinal),
            _ => None,
        });
        let day = components.selector(Field::Day);
        let scope = components.scope();
        let days = || scope.lengths().map(|length| days(day, ordinal, length)).collect();
        let weeks = |week: &Selector| [52, 53].map(|count| week.accepted_up_to(count));
        Dates {
            months: months(components.selector(Field::Month), components.selector(Field::Quarter)),
            weekdays: weekday.map_or_else(|| Field::Weekday.values().collect(), Selector::accepted),
            scope,
            days: (day.is_some() || ordinal.is_some()).then(days),
            weeks: components.selector(Field::Week).map(weeks),
            years: components.selector(Field::Year).map(|year| Box::new(year.accepted())),
        }
    }

    /// Tests a date of the years 1 to 9999.
    #[inline]
    pub fn accept(&self, date: NaiveDate) -> bool {
        self.months.has(date.month())
            && self.weekdays.has(date.days_since_monday() + 1)
            && self.days.as_ref().is_none_or(|days| {
                let length = self.scope.length(date.year(), date.month());
                days[(length - self.scope.lengths().start()) as usize].has(self.scope.day(date))
            })
            && match &self.weeks {
                None => self.accept_year(date.year()),
                Some(weeks) => {
                    let week = date.iso_week();
                    self.accept_year(week.year())
                        && weeks[usize::from(has_week_53(week.year()))].has(week.week())
                }
            }
    }

    /// The days of a year that it accepts, from 0.
    pub fn days_of(&self, year: i32) -> DayBits {
        // Its weeks may belong to the years beside it.
        let has_any = self.accept_year(year) || self.weeks.is_some();
        let months = self.months.members().filter(|_| has_any);
        let days = months.flat_map(|month| {
            let first = gregorian::ordinal(year, month, 1) - 1;
            let dates = (1..).map_while(move |day| NaiveDate::from_ymd_opt(year, month, day));
            (first..).zip(dates)
        });
        days.filter(|&(_, date)| self.accept(date)).map(|(day, _)| day).collect()
    }

    /// Whether `Y` accepts a year from 0 to 10,000.
    #[inline]
    pub fn accept_year(&self, year: i32) -> bool {
        self.years.as_ref().is_none_or(|years| years.has(year as u32))
    }
}

pub(super) fn has_week_53(year: i32) -> bool {
    IsoWeek::monday(year, 53).is_some()
}

/// The months that pass both selectors.
pub(super) fn months(month: Option<&Selector>, quarter: Option<&Selector>) -> Bits<1> {
    let [months, quarters] = [month, quarter].map(|selector| selector.map(Selector::accepted::<1>));
    let is_accepted = |month: &u32| {
        months.is_none_or(|months| months.has(*month))
            && quarters.is_none_or(|quarters| quarters.has(month.div_ceil(3)))
    };
    Field::Month.values().filter(is_accepted).collect()
}

/// The accepted days of a period. An ordinal leaves the seven among which its weekday must fall.
fn days(day: Option<&Selector>, ordinal: Option<i32>, length: u32) -> DayBits {
    let mut days = day.map_or_else(|| (1..=length).collect(), |day| day.accepted_up_to(length));
    if let Some(ordinal) = ordinal {
        let weeks = ordinal.unsigned_abs();
        let last = if ordinal > 0 { 7 * weeks } else { length - 7 * (weeks - 1) };
        days.set(1, last.saturating_sub(7), false);
        days.set(last + 1, length, false);
    }
    days
}
