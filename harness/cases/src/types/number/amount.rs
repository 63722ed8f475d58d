//! Durations and other amounts, often just enough to reach a limit.

use timeproof_kit::shape::MAX_DELTA;
use timeproof_kit::value::{DAY, DateTime, SECOND, Value};

use crate::types;
use crate::types::Draw;

/// From a nanosecond to a week.
const UNITS: [i128; 8] = [1, 1000, 1_000_000, SECOND, 60 * SECOND, 3600 * SECOND, DAY, 7 * DAY];
const INTEGER_LIMITS: [i128; 4] =
    [i32::MAX as i128, u32::MAX as i128, i64::MAX as i128, u64::MAX as i128];

#[allow(missing_docs, reason = "each draws what it is named for")]
impl Draw<'_> {
    /// Nanoseconds.
    pub fn duration(&mut self) -> i128 {
        let (sign, unit) = (self.sign(), self.pick(&UNITS));
        let beside = self.nudge() * self.pick(&[1, 1, SECOND, DAY]);
        let related = if self.chance(if self.last_point().is_some() { 14 } else { 25 }) {
            self.related_duration()
        } else {
            None
        };
        let size = match (related, self.below(100)) {
            (Some(related), _) => related + beside,
            (_, 0..20) => self.pick(&[0, 1, 1, 1]) * unit + self.nudge(),
            (_, 20..42) => self.magnitude(9) * unit,
            (_, 42..50) => self.magnitude(26) * DAY + self.nudge(),
            (_, 50..68) => self.magnitude(34) * SECOND + i128::from(self.nano()),
            (_, 68..92) => self.magnitude(83),
            (_, 92..95) => self.magnitude(63),
            (_, 95..98) => (self.pick(&INTEGER_LIMITS) + self.nudge()) * unit + self.nudge(),
            _ => MAX_DELTA / unit * unit + beside,
        };
        sign * size
    }

    /// The way from an earlier argument to a limit or a landmark, in either direction.
    fn related_duration(&mut self) -> Option<i128> {
        if let Some(earlier) = self.earlier_of(types::DELTA).and_then(Value::int) {
            return Some(self.pick(&[
                earlier,
                earlier,
                MAX_DELTA - earlier.abs(),
                SECOND - earlier % SECOND,
            ]));
        }
        let time = self.earlier.iter().rev().find_map(Value::time);
        if let Some(time) = time.filter(|_| self.chance(60)) {
            let nano = i128::from(time.nano);
            return Some(self.pick(&[
                nano,
                SECOND - nano,
                2 * SECOND - nano,
                time.nanos(),
                DAY - time.nanos(),
            ]));
        }
        let from = match self.earlier.iter().rev().find(|value| value.wall_clock().is_some())? {
            Value::Stamp(stamp) if self.chance(50) => stamp.utc,
            other => other.wall_clock()?,
        };
        Some(self.destination().nanos() - from.nanos())
    }

    /// A limit of the range, or a place that an earlier argument marks.
    fn destination(&mut self) -> DateTime {
        let first = self.earlier.iter().find_map(Value::wall_clock);
        match (self.below(4), first) {
            (0 | 1, Some(first)) if Some(first) != self.last_point() => first,
            (0, _) => DateTime { date: self.date(), ..DateTime::MIN },
            _ => self.pick(&[DateTime::MIN, DateTime::MAX]),
        }
    }

    pub fn days(&mut self) -> i128 {
        match (
            self.below(100),
            self.last_point(),
            self.earlier_of(types::DAYS).and_then(Value::int),
        ) {
            (0..12, Some(from), _) => {
                i128::from(self.destination().date.days() - from.date.days()).abs() + self.nudge()
            }
            (0..40, _, Some(earlier)) => earlier + self.nudge(),
            (0..60, ..) => self.magnitude(10),
            (60..72, ..) => {
                self.pick(&[0, 7, 28, 31, 365, 366, 1461, 36_524, 146_097]) + self.nudge()
            }
            (72..96, ..) => self.magnitude(28),
            (96..98, ..) => self.pick(&INTEGER_LIMITS) + self.pick(&[0, 1, 2, -1]),
            _ => self.wild(0, u64::MAX.into()),
        }
    }

    pub fn months(&mut self) -> i128 {
        let number = |at: DateTime| i128::from(at.date.year) * 12 + i128::from(at.date.month);
        match (
            self.below(100),
            self.last_point(),
            self.earlier_of(types::MONTHS).and_then(Value::int),
        ) {
            (0..12, Some(from), _) => {
                (number(self.destination()) - number(from)).abs() + self.nudge()
            }
            (0..40, _, Some(earlier)) => earlier + self.nudge(),
            (0..62, ..) => self.between(0, 25),
            (62..75, ..) => self.pick(&[12, 48, 1200, 4800]) * self.between(1, 3) + self.nudge(),
            (75..97, ..) => self.magnitude(23),
            _ => self.wild(0, u32::MAX.into()),
        }
    }

    /// A count of some unit, often the largest that a unit allows.
    pub fn amount(&mut self) -> i128 {
        match self.below(100) {
            0..66 => self.sign() * self.magnitude(33),
            66..84 => {
                self.sign()
                    * (self.pick(&[MAX_DELTA, MAX_DELTA, i64::MAX as i128 * SECOND])
                        / self.pick(&UNITS)
                        + self.nudge())
            }
            _ => self.wild(i64::MIN.into(), i64::MAX.into()),
        }
    }

    pub fn factor(&mut self) -> i128 {
        match (self.below(100), self.earlier_of(types::DELTA).and_then(Value::int)) {
            (0..20, Some(delta)) if delta != 0 => self.sign() * (MAX_DELTA / delta + self.nudge()),
            (0..65, _) => self.between(-12, 12),
            _ => self.wild(i32::MIN.into(), i32::MAX.into()),
        }
    }
}
