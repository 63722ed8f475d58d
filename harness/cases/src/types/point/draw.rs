//! Dates, times and offsets, all from `Date::MIN` to `Date::MAX`.

use timeproof_kit::shape::MAX_OFFSET;
use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Stamp, Time, Value};

use crate::types;
use crate::types::Draw;

/// Years at which a width, an era, a two-digit window or an integer type runs out.
const EDGE_YEARS: [i32; 26] = [
    -100_000, -10_000, -9999, -1000, -100, -99, -1, 0, 1, 99, 100, 999, 1000, 1582, 1677, 1900,
    1950, 1969, 1970, 2000, 2038, 2069, 2100, 2262, 9999, 99_999,
];

/// Instants at which a count of seconds or nanoseconds since 1970 changes sign or overflows.
const EDGE_INSTANTS: [i128; 7] = [
    0,
    0,
    i64::MIN as i128,
    i64::MAX as i128,
    -(1 << 31) * SECOND,
    (1 << 31) * SECOND,
    (1 << 32) * SECOND,
];

#[allow(missing_docs, reason = "each draws what it is named for")]
impl Draw<'_> {
    pub fn year(&mut self) -> i32 {
        let (first, last) = (Date::MIN.year.into(), Date::MAX.year.into());
        let year = match self.below(100) {
            0..44 => self.between(1900, 2110),
            44..54 => self.between(0, 9999),
            54..59 => self.between(-9999, -1),
            59..67 => self.between(first, last),
            67..74 => self.between(-8, 30) * 100,
            74..78 => self.between(-2621, 2621) * 100 + self.nudge(),
            78..91 => i128::from(self.pick(&EDGE_YEARS)) + self.nudge(),
            91..95 => self.pick(&[first, last]) + self.nudge(),
            _ => self.wild(first, last),
        };
        year.clamp(first, last) as i32
    }

    /// A day of `year`, often at the end of a month or a year.
    pub fn day_of(&mut self, year: i32) -> Date {
        let (month, day) = match self.below(100) {
            0..50 => (self.between(1, 12), self.between(1, 31)),
            50..66 => (self.between(1, 12), self.pick(&[1, 28, 29, 30, 31, 31])),
            66..76 => (1, self.between(1, 7)),
            76..86 => (12, self.between(25, 31)),
            _ => self.pick(&[(2, 28), (2, 29), (2, 29), (3, 1), (1, 1), (12, 31)]),
        };
        Date::clamped(year, month as u8, day as u8)
    }

    pub fn date(&mut self) -> Date {
        let date = match (self.below(100), self.any_point()) {
            (0..50, Some(point)) => self.date_near(point.date),
            (50..57, _) => self
                .pick(&[Date::MIN, Date::MAX])
                .plus_days((self.sign() * self.magnitude(4)) as i64),
            (57..59, _) => Date::EPOCH.plus_days(self.nudge() as i64),
            _ => match self.near_transition(true) {
                Some(local) => local.date,
                None => {
                    let year = self.year();
                    self.day_of(year)
                }
            },
        };
        date.clamp(Date::MIN, Date::MAX)
    }

    fn date_near(&mut self, date: Date) -> Date {
        let sign = self.sign();
        match self.below(10) {
            0 | 1 => date,
            2 | 3 => date.plus_days(sign as i64),
            4 => date.plus_days((sign * self.between(2, 7)) as i64),
            5 => date.plus_days((sign * self.magnitude(10)) as i64),
            6 => Date::clamped(date.year, self.between(1, 12) as u8, date.day),
            _ => {
                let years = sign * self.pick(&[1, 1, 4, 28, 100, 400]) * self.pick(&[1, 1, 2, 3]);
                Date::clamped(date.year + years as i32, date.month, date.day)
                    .plus_days(self.nudge() as i64)
            }
        }
    }

    pub fn second_of_day(&mut self) -> u32 {
        let second = match self.below(100) {
            0..45 => self.between(0, 86_399),
            45..60 => self.between(0, 1439) * 60 + self.pick(&[0, 59]),
            60..75 => self.between(0, 23) * 3600 + self.pick(&[0, 1800, 3599]),
            _ => self.pick(&[0, 0, 0, 1, 43_199, 43_200, 86_398, 86_399, 86_399]),
        };
        second as u32
    }

    /// A fraction of an ordinary second.
    pub fn nano(&mut self) -> u32 {
        const POWERS: [u32; 10] =
            [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000];
        let zeros = self.below(9);
        let [unit, units, tens] = [zeros, 9 - zeros, 8 - zeros].map(|at| i128::from(POWERS[at]));
        let nano = match self.below(100) {
            0..33 => 0,
            33..55 => self.between(0, SECOND - 1),
            55..70 => self.between(0, units - 1) * unit,
            70..78 => unit + self.nudge(),
            // Ties, for rounding.
            78..88 => self.between(0, tens - 1) * unit * 10 + 5 * unit + self.nudge(),
            _ => SECOND - self.pick(&[1, 1, unit]),
        };
        nano as u32
    }

    pub fn time(&mut self) -> Time {
        let earlier = self.earlier.iter().rev().find_map(Value::time);
        let (second, nano) = (self.second_of_day(), self.nano());
        let leap = nano + 1_000_000_000;
        match (self.below(100), earlier) {
            (0..10, Some(time)) => time,
            (10..35, Some(time)) => Time::from_nanos(time.nanos() + self.step()),
            (35..40, Some(time)) => Time { nano: self.pick(&[nano, leap]), ..time },
            (88..93, _) => Time { second: 86_399, nano: leap },
            (93..98, _) => Time { second: second / 60 * 60 + 59, nano: leap },
            (98.., _) => Time { second, nano: leap },
            _ => Time { second, nano },
        }
    }

    /// A wall-clock reading if `local`, or else an instant in UTC.
    pub fn datetime(&mut self, local: bool) -> DateTime {
        let point = self.earlier.iter().rev().find_map(|value| match value {
            Value::Stamp(stamp) if !local => Some(stamp.utc),
            other => other.wall_clock(),
        });
        let datetime = match (self.near_transition(local), self.below(100), point) {
            (Some(near), ..) => near,
            (_, 0..8, Some(point)) => point,
            (_, 8..30, Some(point)) => DateTime::from_nanos(point.nanos() + self.step()),
            (_, 30..42, Some(point)) => DateTime { date: self.date_near(point.date), ..point }
                .plus_seconds((self.step() / SECOND % 3601) as i64),
            (_, 42..47, _) => DateTime::from_nanos(
                self.pick(&[DateTime::MIN, DateTime::MAX]).nanos() + self.step(),
            ),
            (_, 47..54, _) => DateTime::from_nanos(self.pick(&EDGE_INSTANTS) + self.step()),
            _ => DateTime { date: self.date(), time: self.time() },
        };
        let datetime = self.years.map_or(datetime, |years| years.fold_time(datetime));
        match datetime.date {
            date if date < Date::MIN => DateTime::MIN,
            date if date > Date::MAX => DateTime::MAX,
            _ => datetime,
        }
    }

    /// A short way forward or back, in nanoseconds.
    pub fn step(&mut self) -> i128 {
        const UNITS: [i128; 9] =
            [0, 1, 1000, 1_000_000, SECOND, SECOND, 60 * SECOND, 3600 * SECOND, DAY];
        let size = match self.below(4) {
            0 => self.between(0, 7200) * SECOND,
            1 => self.magnitude(47),
            _ => self.pick(&UNITS),
        };
        self.sign() * size
    }

    /// Seconds east of UTC.
    pub fn offset(&mut self) -> i32 {
        let earlier = self.earlier.iter().rev().find_map(|value| match value {
            Value::Stamp(stamp) => Some(stamp.offset.into()),
            _ => None,
        });
        let earlier = earlier.or_else(|| self.earlier_of(types::UTC_OFFSET)?.int());
        let sign = self.sign();
        let offset = match (self.below(100), earlier) {
            (0..15, Some(earlier)) => earlier,
            (15..50, Some(earlier)) => {
                earlier + sign * self.pick(&[1, 1800, 3600, 3600, 3600, 7200])
            }
            (0..15, _) => 0,
            (15..62, _) => self.between(-12, 14) * 3600 + self.pick(&[0, 0, 0, 1800, 2700]),
            (62..72, _) => self.between(-1439, 1439) * 60,
            (72..82, _) => self.between(-MAX_OFFSET, MAX_OFFSET),
            (82..91, _) => sign * self.pick(&[1, 29, 30, 31, 59, 60, 1800, 3570, 3599]),
            _ => sign * (86_400 - self.pick(&[1, 1, 29, 30, 31, 60, 60, 3600])),
        };
        offset.clamp(-MAX_OFFSET, MAX_OFFSET) as i32
    }

    pub fn stamp(&mut self) -> Stamp {
        let (offset, local) = (self.offset(), self.chance(50));
        let utc = self.datetime(local);
        // Boundaries matter on the wall clock as much as in UTC.
        let from_local = Stamp::from_local(utc, offset);
        let in_range = (Date::MIN..=Date::MAX).contains(&from_local.utc.date);
        if local && in_range { from_local } else { Stamp { utc, offset } }
    }

    /// One of the earlier arguments that lie on the calendar.
    pub fn any_point(&mut self) -> Option<DateTime> {
        let first = self.earlier.iter().find_map(Value::wall_clock)?;
        if self.chance(50) { Some(first) } else { self.last_point() }
    }

    pub fn last_point(&self) -> Option<DateTime> {
        self.earlier.iter().rev().find_map(Value::wall_clock)
    }
}
