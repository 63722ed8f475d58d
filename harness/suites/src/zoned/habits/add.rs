//! Sums, as libraries work them out.

use timeproof_kit::value::{Date, DateTime, SECOND, Stamp, Time};

use super::clocks::Clocks;
use crate::iso::model::{Sum, period};
use crate::zoned::model::plus_months;

impl Clocks<'_> {
    /// The date first, and then the time.
    pub fn add(&self, start: Stamp, sum: Sum) -> Stamp {
        if (sum.months, sum.days) == (0, 0) {
            return self.after(start, sum.nanos);
        }
        let local = start.local();
        let date = plus_months(local.date, sum.months as i64).plus_days(sum.days as i64);
        let local = DateTime { date, ..local };
        if self.has("adds-hours-to-the-wall-clock") {
            return self.place(DateTime::from_nanos(local.nanos() + sum.nanos), Some(start));
        }
        self.after(self.place(local, Some(start)), sum.nanos)
    }

    fn after(&self, start: Stamp, nanos: i128) -> Stamp {
        let utc = DateTime::from_nanos(start.utc.nanos() + nanos);
        let keeps_its_offset = nanos == 0 || self.has("keeps-the-old-offset");
        if keeps_its_offset { Stamp { utc, ..start } } else { self.seen(utc) }
    }

    pub fn add_hours(&self, start: Stamp, hours: i64) -> Stamp {
        if self.has("adds-hours-to-the-wall-clock") {
            return self.place(start.local().plus_seconds(hours * 3600), Some(start));
        }
        self.after(start, i128::from(hours) * 3600 * SECOND)
    }

    /// A library that asks its own clocks how long the month is may be told of the next one.
    pub fn add_months(&self, start: Stamp, months: i64) -> Stamp {
        let local = start.local();
        let date = plus_months(local.date, months);
        let last_day = Date::clamped(date.year, date.month, 31);
        let on = |date| self.place(DateTime { date, ..local }, Some(start));
        if self.has("month-length-from-its-end") {
            let end = self.at_the_same_digits(DateTime { date: last_day, time: Time::LAST });
            return on(Date { day: date.day.min(end.local().date.day), ..date });
        }
        if self.has("month-length-from-its-last-day") && months != 0 {
            let last = on(last_day);
            let found = last.local().date;
            let day = local.date.day;
            return if day >= found.day { last } else { on(Date { day, ..found }) };
        }
        self.add(start, Sum { months: months.into(), ..Sum::ZERO })
    }

    pub fn add_duration(&self, start: Stamp, text: &str) -> Option<Stamp> {
        let text = if self.has("drops-the-sign") { text.trim_start_matches('-') } else { text };
        let is_dropped = |amount: &str| {
            amount.ends_with('W') && self.has("drops-weeks")
                || amount.contains(',') && self.has("drops-an-amount-with-a-comma")
        };
        let mut sum = sum_without(text, is_dropped)?;
        if self.has("adds-the-fraction-twice") && text.contains('.') {
            sum.nanos += self.float_error;
            sum.nanos += sum.nanos % SECOND;
        }
        if self.has("rounds-a-fraction-of-an-hour") && text.ends_with('H') {
            sum.nanos = (sum.nanos + self.float_error + SECOND / 2).div_euclid(SECOND) * SECOND;
        }
        if !self.has("adds-years-then-months") {
            return Some(self.add(start, sum));
        }
        let months = sum_without(text, |amount| amount.ends_with('Y'))?.months;
        let steps = [sum.months - months, months];
        let moved = steps.into_iter().fold(start, |at, months| self.add_months(at, months as i64));
        Some(self.add(moved, Sum { months: 0, ..sum }))
    }
}

/// A duration with some of its amounts, such as `3W`, set to zero.
fn sum_without(text: &str, is_dropped: impl Fn(&str) -> bool) -> Option<Sum> {
    let amounts = text.split_inclusive(|c: char| c.is_ascii_alphabetic()).map(|amount| {
        let unit = amount.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        if is_dropped(amount) { format!("0{unit}") } else { amount.into() }
    });
    period(&amounts.collect::<String>()).filter(Sum::is_modest)
}
