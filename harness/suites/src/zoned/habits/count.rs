//! Differences, as libraries count them.

use timeproof_kit::value::civil::days_in_month;
use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Stamp, Text};

use super::clocks::Clocks;
use crate::iso::model::Sum;
use crate::zoned::model::{self, plus_months};

const MINUTE: i128 = 60 * SECOND;

fn calendar_months(from: Stamp, to: Stamp) -> i64 {
    let number = |date: Date| i64::from(date.year) * 12 + i64::from(date.month);
    number(to.local().date) - number(from.local().date)
}

fn calendar_days(from: Stamp, to: Stamp) -> i64 {
    to.local().date.days() - from.local().date.days()
}

fn elapsed(from: Stamp, to: Stamp) -> i128 {
    to.utc.nanos() - from.utc.nanos()
}

fn on_the_wall(from: Stamp, to: Stamp) -> i128 {
    to.local().nanos() - from.local().nanos()
}

fn times(sign: i128, sum: Sum) -> Sum {
    Sum { months: sign * sum.months, days: sign * sum.days, nanos: sign * sum.nanos }
}

/// One less in size if the last unit is not whole, which is when `rest` has the other sign.
fn whole(count: i64, rest: i128) -> i64 {
    if i128::from(count) * rest.signum() < 0 { count - count.signum() } else { count }
}

impl Clocks<'_> {
    /// The words of the answer of the operation `name`.
    pub fn count(&self, name: &str, mut start: Stamp, mut end: Stamp) -> Option<Vec<String>> {
        if self.has("counts-in-utc-beside-zero") && (start.offset == 0) != (end.offset == 0) {
            // The habits of a zone's clocks are left behind with the zone.
            let habits = self.habits.iter().copied().filter(|habit| habit.starts_with("counts-"));
            let habits = &Vec::from_iter(habits);
            let in_utc = Clocks { zone: jiff::tz::TimeZone::UTC, habits, float_error: 0 };
            return in_utc.count(name, Stamp { offset: 0, ..start }, Stamp { offset: 0, ..end });
        }
        let mut sign = 1;
        if self.has("counts-from-the-earlier") && end.utc < start.utc {
            (start, end, sign) = (end, start, -1);
        }
        let words = match name {
            "days_between" => vec![(sign * self.days(start, end)).to_string()],
            "months_between" => vec![(sign * self.months(start, end)).to_string()],
            _ => {
                let Sum { months, days, mut nanos } = times(sign, self.parts(start, end));
                if self.has("drops-the-fraction") {
                    nanos -= nanos % SECOND;
                }
                let time = Text::default().duration(nanos).as_str().into();
                vec![months.to_string(), days.to_string(), time]
            }
        };
        Some(words)
    }

    fn days(&self, start: Stamp, end: Stamp) -> i128 {
        if self.has("counts-midnights") {
            calendar_days(start, end).into()
        } else if self.has("counts-on-the-wall-clock") {
            on_the_wall(start, end) / DAY
        } else if self.has("counts-back-from-the-end") {
            self.days_back(start, end).into()
        } else if self.has("counts-by-adding") {
            self.days_by_adding(start, end, 0).days
        } else {
            model::whole_days(&self.zone, start.utc, end.utc)
        }
    }

    fn months(&self, start: Stamp, end: Stamp) -> i128 {
        let reached = |from, to| {
            let cut = |months| whole(months, elapsed(self.add_months(from, months), to));
            // Across a change of offset, the calendar may be a month further off either way.
            let most = calendar_months(from, to) + elapsed(from, to).signum() as i64;
            cut(cut(cut(most))).into()
        };
        if self.has("counts-from-the-later-day") {
            let is_from_start = end.local().date.day < start.local().date.day;
            if is_from_start { reached(start, end) } else { -reached(end, start) }
        } else if self.has("counts-back-from-the-end") {
            self.months_back(start, end).into()
        } else {
            self.parts(start, end).months
        }
    }

    fn parts(&self, start: Stamp, end: Stamp) -> Sum {
        if self.has("counts-on-the-wall-clock") {
            self.parts_on_the_wall(start, end)
        } else if self.has("counts-back-from-the-end") {
            self.parts_back(start, end)
        } else if self.has("counts-by-adding") {
            let sum = |months| Sum { months, ..Sum::ZERO };
            let most = self.most_that_fits(start, end, calendar_months(start, end), sum);
            self.days_by_adding(start, end, most.months)
        } else {
            let (months, days, time) = model::difference(&self.zone, start.utc, end.utc);
            Sum { months: months.into(), days: days.into(), nanos: time.0 }
        }
    }

    /// The first sum from `count` toward zero that does not pass the end, with the time that is left.
    fn most_that_fits(
        &self,
        start: Stamp,
        end: Stamp,
        count: i64,
        sum: impl Fn(i128) -> Sum,
    ) -> Sum {
        let sign = if end.utc < start.utc { -1 } else { 1 };
        let with_rest = |less: i128| {
            let sum = sum(i128::from(count) - sign * less);
            Sum { nanos: elapsed(self.add(start, sum), end), ..sum }
        };
        // A gap at midnight, or a day that is repeated, may bring one more within the interval.
        let first = if self.has("counts-past-the-date") { -1 } else { 0 };
        (first..2).map(with_rest).find(|it| it.nanos * sign >= 0).unwrap_or(with_rest(2))
    }

    fn days_by_adding(&self, start: Stamp, end: Stamp, months: i128) -> Sum {
        let days = calendar_days(self.add(start, Sum { months, ..Sum::ZERO }), end);
        self.most_that_fits(start, end, days, |days| Sum { months, days, nanos: 0 })
    }

    /// Field by field from the earlier wall clock. Within one date, it is the time that has elapsed.
    fn parts_on_the_wall(&self, start: Stamp, end: Stamp) -> Sum {
        let passed = elapsed(start, end);
        let pass = |at: Stamp| match self.has("ignores-the-fold") {
            true => self.reading(at.local(), false),
            false => at,
        };
        let (start, end) = (pass(start), pass(end));
        let mut sum = if calendar_days(start, end) == 0 {
            Sum { months: 0, days: elapsed(start, end) / DAY, nanos: elapsed(start, end) % DAY }
        } else if on_the_wall(start, end) < 0 {
            times(-1, self.fields_between(end.local(), start.local()))
        } else {
            self.fields_between(start.local(), end.local())
        };
        // The seconds are always those that have elapsed.
        sum.nanos += passed % MINUTE - sum.nanos % MINUTE;
        if self.has("sign-from-elapsed-days") {
            let sign = if passed <= -DAY { -1 } else { 1 };
            sum.days += sign * (sum.days.abs() % 7) - sum.days % 7;
        }
        sum
    }

    fn fields_between(&self, from: DateTime, to: DateTime) -> Sum {
        let length = |date: Date| i128::from(days_in_month(date.year, date.month));
        let nanos = to.time.nanos() - from.time.nanos();
        let days = i128::from(to.date.day) - i128::from(from.date.day) + nanos.div_euclid(DAY);
        let [first, last] = [from, to].map(|utc| Stamp { utc, offset: 0 });
        let (months, nanos) = (calendar_months(first, last).into(), nanos.rem_euclid(DAY));
        let borrowed = length(plus_months(to.date, -1));
        if days >= 0 {
            Sum { months, days, nanos }
        } else if days == length(to.date) - borrowed && self.has("completes-a-month-early") {
            Sum { months, days: 0, nanos }
        } else {
            Sum { months: months - 1, days: days + borrowed.max(from.date.day.into()), nanos }
        }
    }

    /// The end is moved back to the start's date, and the wall clocks are compared.
    fn days_back(&self, start: Stamp, end: Stamp) -> i64 {
        let back = self.place(DateTime { date: start.local().date, ..end.local() }, Some(end));
        let sign = on_the_wall(start, end).signum();
        let is_short = sign != 0 && on_the_wall(start, back).signum() == -sign;
        sign as i64 * (calendar_days(start, end).abs() - i64::from(is_short))
    }

    /// The end is moved back to the start's month, where a day that it lacks runs on.
    fn months_back(&self, start: Stamp, end: Stamp) -> i64 {
        let (size, sign) = (calendar_months(start, end).abs(), elapsed(start, end).signum() as i64);
        let set = |at: Stamp, months: i64, day: u8| {
            let first = plus_months(Date { day: 1, ..at.local().date }, months);
            let date = first.plus_days(i64::from(day) - 1);
            self.place(DateTime { date, ..at.local() }, Some(at))
        };
        let date = end.local().date;
        let is_late = date.month == 2 && date.day > 27 && self.has("end-of-february-is-the-30th");
        let from = if is_late { set(end, 0, 30) } else { end };
        let back = set(from, -sign * size, from.local().date.day);
        let is_to_a_last_day = sign * size == 1 && date.succ().day == 1;
        if is_to_a_last_day { 1 } else { whole(sign * size, elapsed(start, back)) }
    }

    /// Years, months and days in turn, each from where the one before has led.
    fn parts_back(&self, start: Stamp, end: Stamp) -> Sum {
        let (from, to, sign) = (start.local(), end.local(), elapsed(start, end).signum() as i64);
        let in_its_year = |it: DateTime| (it.date.month, it.date.day, it.time);
        let is_short = sign != 0 && in_its_year(to).cmp(&in_its_year(from)) as i64 == -sign;
        let years = sign * (i64::from(to.date.year - from.date.year).abs() - i64::from(is_short));
        let after_years = self.add_months(start, years * 12);
        let months = self.months_back(after_years, end);
        let after_months = self.add_months(after_years, months);
        let days = self.days_back(after_months, end).into();
        let nanos = elapsed(self.add(after_months, Sum { days, ..Sum::ZERO }), end);
        Sum { months: (years * 12 + months).into(), days, nanos }
    }
}
