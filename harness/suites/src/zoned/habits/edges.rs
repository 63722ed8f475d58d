//! The start and the end of a day, a week or a month, as libraries find them.
//!
//! Each sets the wall clock where the model searches, so every habit here goes with `sets-the-clock`.

use timeproof_kit::value::{Date, DateTime, Stamp, Time};

use super::clocks::Clocks;
use crate::zoned::model::plus_months;

/// The libraries that set this time keep milliseconds at least.
const LAST_MILLISECOND: Time = Time { nano: 999_000_000, ..Time::LAST };

fn first_date(unit: &str, date: Date) -> Date {
    match unit {
        "week" => date.plus_days(-i64::from(date.weekday())),
        "month" => Date { day: 1, ..date },
        _ => date,
    }
}

fn a_unit_later(unit: &str, local: DateTime) -> DateTime {
    let date = match unit {
        "week" => local.date.plus_days(7),
        "month" => plus_months(local.date, 1),
        _ => local.date.succ(),
    };
    DateTime { date, ..local }
}

fn midnight(date: Date) -> DateTime {
    DateTime { date, time: Time::MIDNIGHT }
}

impl Clocks<'_> {
    /// `name` is like `end_of_week`.
    pub fn edge(&self, name: &str, at: Stamp) -> Option<Stamp> {
        let (side, unit) = name.split_once("_of_").filter(|_| self.has("sets-the-clock"))?;
        let first = midnight(first_date(unit, at.local().date));
        let last_date = a_unit_later(unit, first).date.plus_days(-1);
        let (weekday, step, wanted) = match side {
            "start" => (0, -1, first),
            _ => (6, 1, DateTime { date: last_date, time: LAST_MILLISECOND }),
        };
        let walks = unit == "week" && self.has("walks-to-the-weekday");
        let mut edge = if walks && at.local().date.weekday() != weekday {
            self.walk(at, step, weekday, wanted.time)?
        } else if side == "end" && self.has("ends-before-the-next-start") {
            let later = self.place(a_unit_later(unit, at.local()), Some(at));
            let next = self.place(midnight(first_date(unit, later.local().date)), Some(later));
            self.seen(next.utc.plus_seconds(-1))
        } else if side == "end" && self.has("ends-a-unit-after-its-start") {
            // Only a week's start comes of a sum, which moves it out of a gap.
            let first = if unit == "week" { self.place(first, None).local() } else { first };
            self.place(self.place(a_unit_later(unit, first), None).local().plus_seconds(-1), None)
        } else if unit != "day" && self.has("guesses-from-the-same-digits") {
            // The date is set first, and the time on whatever date that leads to.
            let moved = self.place(DateTime { date: wanted.date, ..at.local() }, Some(at));
            self.place(DateTime { time: wanted.time, ..moved.local() }, Some(moved))
        } else {
            self.place(wanted, Some(at))
        };
        edge.utc.time.nano = 0;
        Some(edge)
    }

    /// From the start of the day, a day at a time; and then to `time` on the day that is reached.
    fn walk(&self, from: Stamp, step: i64, weekday: u8, time: Time) -> Option<Stamp> {
        let mut local = self.place(midnight(from.local().date), Some(from)).local();
        // A walk back over a day that the zone skipped never arrives.
        for _ in 0..14 {
            let aim = DateTime { date: local.date.plus_days(step), ..local };
            local = self.reading(aim, true).local();
            if local.date.weekday() == weekday {
                // A step out of a gap forgets that it took the later reading.
                return Some(self.reading(DateTime { time, ..local }, local == aim));
            }
        }
        None
    }
}
