//! Runs of whole days, and those around today. `None` always means out of range.

use super::amount::{Amount, Unit};
use crate::{Datelike, NaiveDate, Weekday, gregorian};

/// A day, week, month, quarter or year. Both ends count.
#[derive(Clone, Copy)]
pub(super) struct Period {
    pub first: NaiveDate,
    pub last: NaiveDate,
}

impl Period {
    pub fn day(date: NaiveDate) -> Period {
        Period { first: date, last: date }
    }

    /// `count` months of one year, from `month` on.
    pub fn months(year: i32, month: u32, count: u32) -> Option<Period> {
        let last = month + count - 1;
        Some(Period {
            first: NaiveDate::from_ymd_opt(year, month, 1)?,
            last: NaiveDate::from_ymd_opt(year, last, gregorian::days_in_month(year, last))?,
        })
    }

    pub fn length(self) -> i64 {
        i64::from(self.last.days_after(self.first)) + 1
    }

    /// Its `ordinal`th day, or such weekday, if it has one. A negative ordinal counts from the end.
    pub fn nth(self, ordinal: i64, weekday: Option<Weekday>) -> Option<NaiveDate> {
        let days = self.first.to_epoch_days()..=self.last.to_epoch_days();
        let mut dates = (days.filter_map(NaiveDate::from_epoch_days))
            .filter(|date| weekday.is_none_or(|weekday| date.weekday() == weekday));
        let index = usize::try_from(ordinal.unsigned_abs().checked_sub(1)?).ok()?;
        if ordinal > 0 { dates.nth(index) } else { dates.nth_back(index) }
    }
}

/// The anchor's local date.
#[derive(Clone, Copy)]
pub(super) struct Today {
    pub date: NaiveDate,
    pub week_start: Weekday,
}

impl Today {
    /// The week or run of months that holds today for a `step` of 0, the next for 1, the last for -1.
    pub fn period(self, unit: Unit, step: i64) -> Option<Period> {
        let date = Amount::default().plus(step, unit).move_date(self.date)?;
        match unit {
            Unit::Months(count) => {
                Period::months(date.year(), date.month() - date.month0() % count, count)
            }
            _ => {
                let (first, last) = date.week(self.week_start).checked_days()?.into_inner();
                Some(Period { first, last })
            }
        }
    }

    /// Such a weekday in today's week for a `step` of 0; the nearest after today for 1, and before
    /// it for -1.
    pub fn weekday(self, weekday: Weekday, step: i64) -> Option<NaiveDate> {
        let today = self.date.weekday();
        let since = |day: Weekday, earlier| i64::from(day.days_since(earlier));
        self.date.add_days(match step {
            0 => since(weekday, self.week_start) - since(today, self.week_start),
            1 => 7 - since(today, weekday),
            _ => since(weekday, today) - 7,
        })
    }

    /// Such a month in today's year for a `step` of 0; the nearest after today's month for 1, and
    /// before it for -1.
    pub fn month(self, month: u32, step: i64) -> Option<Period> {
        let side = (i64::from(month) - i64::from(self.date.month())).signum();
        let years = if side == step { 0 } else { step as i32 };
        Period::months(self.date.year() + years, month, 1)
    }
}
