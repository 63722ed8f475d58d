//! Dates, times and offsets, all from `Date::MIN` to `Date::MAX`.

use std::hint::select_unpredictable;

use timeproof_kit::shape::MAX_OFFSET;
use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Stamp, Time, Value};

use crate::types;
use crate::types::Draw;
use crate::types::mix::{Mix, NUDGE, Term, ZERO, between, mix, pick};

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

/// From the roll 82 on, these are sizes, which get either sign.
const fn offsets(below_50: (Term, Term)) -> Mix {
    mix(&[
        (15, ZERO, ZERO),
        (50, below_50.0, below_50.1),
        (62, USUAL_OFFSETS.0, USUAL_OFFSETS.1),
        (72, between(-1439, 1439).times(60), ZERO),
        (82, between(-MAX_OFFSET as i32, MAX_OFFSET as i32), ZERO),
        (91, pick(&[1, 29, 30, 31, 59, 60, 1800, 3570, 3599]), ZERO),
        (100, pick(&[1, 1, 29, 30, 31, 60, 60, 3600]).times(-1).plus(86_400), ZERO),
    ])
}

const USUAL_OFFSETS: (Term, Term) = (between(-12, 14).times(3600), pick(&[0, 0, 0, 1800, 2700]));
static OFFSETS: Mix = offsets(USUAL_OFFSETS);
/// Below the roll 50, these are distances from an earlier offset.
static BESIDE_AN_OFFSET: Mix = offsets((pick(&[1, 1800, 3600, 3600, 3600, 7200]), ZERO));

// The parts of a point are inlined, which saves a seventh of the time.
#[allow(missing_docs, reason = "each draws what it is named for")]
impl Draw<'_> {
    #[inline(always)]
    pub fn year(&mut self) -> i32 {
        static YEARS: Mix = mix(&[
            (44, between(1900, 2110), ZERO),
            (54, between(0, 9999), ZERO),
            (59, between(-9999, -1), ZERO),
            (67, between(Date::MIN.year, Date::MAX.year), ZERO),
            (74, between(-8, 30).times(100), ZERO),
            (78, between(-2621, 2621).times(100), NUDGE),
            (91, pick(&EDGE_YEARS), NUDGE),
            (95, pick(&[Date::MIN.year, Date::MAX.year]), NUDGE),
        ]);
        match self.draw_from(&YEARS) {
            (..95, year) => year.clamp(Date::MIN.year, Date::MAX.year),
            _ => self.wild(Date::MIN.year.into(), Date::MAX.year.into()) as i32,
        }
    }

    /// A day of `year`, often at the end of a month or a year.
    #[inline(always)]
    pub fn day_of(&mut self, year: i32) -> Date {
        // 229 is the 29th of February.
        static DAYS: Mix = mix(&[
            (50, between(1, 12).times(100), between(1, 31)),
            (66, between(1, 12).times(100), pick(&[1, 28, 29, 30, 31, 31])),
            (76, between(101, 107), ZERO),
            (86, between(1225, 1231), ZERO),
            (100, pick(&[228, 229, 229, 301, 101, 1231]), ZERO),
        ]);
        let day = self.draw_from(&DAYS).1 as u32;
        Date::clamped(year, (day / 100) as u8, (day % 100) as u8)
    }

    #[inline(always)]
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
                    return self.day_of(year);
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

    #[inline(always)]
    pub fn second_of_day(&mut self) -> u32 {
        static SECONDS: Mix = mix(&[
            (45, between(0, 86_399), ZERO),
            (60, between(0, 1439).times(60), pick(&[0, 59])),
            (75, between(0, 23).times(3600), pick(&[0, 1800, 3599])),
            (100, pick(&[0, 0, 0, 1, 43_199, 43_200, 86_398, 86_399, 86_399]), ZERO),
        ]);
        self.draw_from(&SECONDS).1 as u32
    }

    /// A fraction of an ordinary second.
    #[inline(always)]
    pub fn nano(&mut self) -> u32 {
        const WHOLE: i32 = SECOND as i32;
        const fn round_to(zeros: u32) -> Mix {
            let unit = 10_i32.pow(zeros);
            mix(&[
                (33, ZERO, ZERO),
                (55, between(0, WHOLE - 1), ZERO),
                (70, between(0, WHOLE / unit - 1).times(unit), ZERO),
                (78, NUDGE.plus(unit), ZERO),
                // Ties, for rounding.
                (88, between(0, WHOLE / unit / 10 - 1).times(10 * unit), NUDGE.plus(5 * unit)),
                (100, pick(&[0, 0, 1]).times(1 - unit).plus(WHOLE - 1), ZERO),
            ])
        }
        #[rustfmt::skip]
        static NANOS: [Mix; 9] = [
            round_to(0), round_to(1), round_to(2), round_to(3), round_to(4),
            round_to(5), round_to(6), round_to(7), round_to(8),
        ];
        let zeros = self.below(9);
        self.draw_from(&NANOS[zeros]).1 as u32
    }

    #[inline(always)]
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
        match datetime.date.year {
            year if year < Date::MIN.year => DateTime::MIN,
            year if year > Date::MAX.year => DateTime::MAX,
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
    #[inline(always)]
    pub fn offset(&mut self) -> i32 {
        let earlier = self.earlier.iter().rev().find_map(|value| match value {
            Value::Stamp(stamp) => Some(stamp.offset.into()),
            _ => None,
        });
        let earlier = earlier.or_else(|| self.earlier_of(types::UTC_OFFSET)?.int());
        let sign = self.sign() as i32;
        let (roll, number) =
            self.draw_from(if earlier.is_some() { &BESIDE_AN_OFFSET } else { &OFFSETS });
        let base = earlier.unwrap_or(0) as i32 * i32::from(roll < 50);
        let is_signed = (roll >= 82) | (roll < 50) & earlier.is_some();
        let offset = base + select_unpredictable(is_signed, sign, 1) * number;
        offset.clamp(-MAX_OFFSET as i32, MAX_OFFSET as i32)
    }

    pub fn stamp(&mut self) -> Stamp {
        let (offset, local) = (self.offset(), self.chance(50));
        let utc = self.datetime(local);
        // Boundaries matter on the wall clock as much as in UTC.
        let from_local = Stamp::from_local(utc, offset);
        let in_range = (Date::MIN.year..=Date::MAX.year).contains(&from_local.utc.date.year);
        select_unpredictable(local & in_range, from_local, Stamp { utc, offset })
    }

    /// One of the earlier arguments that lie on the calendar.
    #[inline(always)]
    pub fn any_point(&mut self) -> Option<DateTime> {
        let first = self.earlier.iter().find_map(Value::wall_clock)?;
        if self.chance(50) { Some(first) } else { self.last_point() }
    }

    pub fn last_point(&self) -> Option<DateTime> {
        self.earlier.iter().rev().find_map(Value::wall_clock)
    }
}
