//! Integers: fields in and out of range, and counts from the epoch.

use timeproof_kit::value::{Date, DateTime, Value};

use crate::types::Draw;

#[allow(missing_docs, reason = "each draws what it is named for")]
impl Draw<'_> {
    /// A field that is valid from `first` to `last`. `of` reads it from an earlier argument.
    pub fn field(&mut self, first: i128, last: i128, of: fn(DateTime) -> u32) -> i128 {
        match (self.astray(), self.below(100)) {
            (true, 0..50) => self.pick(&[first - 1, last + 1, last + 1, last + 2]),
            // A narrowing cast or a shift would make these look valid.
            (true, 50..60) => u32::MAX.into(),
            (true, 60..80) => {
                self.between(first, last) + (1 << self.pick(&[4, 5, 6, 8, 9, 16, 23, 28, 31]))
            }
            (true, _) => self.wild(0, u32::MAX.into()),
            (_, 0..25) => match self.any_point() {
                Some(point) => (i128::from(of(point)) + self.nudge()).clamp(first, last),
                None => self.between(first, last),
            },
            (_, 25..70) => self.between(first, last),
            _ => self.pick(&[first, first + 1, last - 1, last, last]),
        }
    }

    /// Whether to put a field out of range. One bad field hides what the others would show, so it
    /// is the rarer the more parameters there are.
    fn astray(&mut self) -> bool {
        self.below(4 * self.params.len().max(2)) == 0
    }

    pub fn day_field(&mut self) -> i128 {
        if self.chance(25) {
            self.between(27, 31)
        } else {
            self.field(1, 31, |at| at.date.day.into())
        }
    }

    pub fn ordinal_field(&mut self) -> i128 {
        if self.chance(15) {
            self.between(58, 61)
        } else {
            self.field(1, 366, |at| at.date.ordinal().into())
        }
    }

    pub fn year_field(&mut self) -> i128 {
        match (self.astray(), self.below(100), self.any_point()) {
            (true, 0..30, _) => self.pick(&[i32::MIN, i32::MAX]).into(),
            (true, 30..60, _) => self.pick(&[Date::MIN.year - 1, Date::MAX.year + 1]).into(),
            (true, 60..75, _) => {
                i128::from(self.year()) + self.sign() * (1 << self.between(18, 23))
            }
            (true, ..) => self.wild(i32::MIN.into(), i32::MAX.into()),
            (_, 0..25, Some(point)) => {
                i128::from(point.date.year) + self.sign() * self.pick(&[0, 0, 1, 4, 100])
            }
            _ => self.year().into(),
        }
    }

    /// A part of a second in units of `unit` nanoseconds. A second whole second is a leap second,
    /// which may only follow second 59.
    pub fn fraction_field(&mut self, unit: u32) -> i128 {
        let second = i128::from(1_000_000_000 / unit);
        let after_59 = self
            .earlier
            .last()
            .and_then(Value::int)
            .is_none_or(|seconds| seconds.rem_euclid(60) == 59);
        match (self.astray(), self.below(100)) {
            (true, 0..50) => second * self.between(1, 2) + self.nudge(),
            // The first values that overflow when they are scaled to nanoseconds.
            (true, 50..70) => (1 << 32) / i128::from(unit) + self.between(-1, 2),
            (true, _) => self.wild(0, u32::MAX.into()),
            (_, roll) if roll < if after_59 { 35 } else { 2 } => {
                second + i128::from(self.nano() / unit)
            }
            _ => (self.nano() / unit).into(),
        }
    }

    /// Often, for an operation's only argument: a number that looks small once it is cut to 8, 16 or
    /// 32 bits. Alone, the usual values would mostly be repeats.
    pub fn wrapped_if_alone(&mut self) -> Option<i128> {
        let is_wanted = self.params.len() == 1 && self.chance(35);
        is_wanted.then(|| (self.between(1, 255) << self.pick(&[8, 16, 32])) + self.between(0, 60))
    }

    /// [`Draw::wild`], within the argument's own type.
    pub fn any_in_range(&mut self) -> i128 {
        let (least, most) = self.limits();
        self.wild(least, most)
    }

    /// [`Draw::count_from_epoch`], within the argument's own type.
    pub fn since_epoch(&mut self, unit: i128) -> i128 {
        let (least, most) = self.limits();
        self.count_from_epoch(unit, least, most)
    }

    /// The time since 1970 in units of `unit` nanoseconds.
    pub fn count_from_epoch(&mut self, unit: i128, least: i128, most: i128) -> i128 {
        let count = self.datetime(false).nanos().div_euclid(unit) + self.nudge();
        if self.chance(85) && (least..=most).contains(&count) {
            count
        } else {
            self.wild(least, most)
        }
    }
}
