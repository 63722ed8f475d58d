//! An integer or a duration between two limits that a user has named, whose meaning is not known.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{DAY, Date, SECOND, Value};

use crate::types::{Draw, Type, TypeDef};

/// The lengths of the calendar's and the clock's units in each other.
const UNITS: [i128; 18] =
    [7, 12, 24, 28, 29, 30, 31, 52, 53, 60, 100, 365, 366, 1000, 1440, 1461, 3600, 86_400];

/// How often a usual value is drawn, in the hope that it lies in range.
const TRIES: usize = 4;

/// No count of nanoseconds in any library comes near this, and sums of such numbers still fit.
pub const LARGEST: i128 = 1 << 100;

/// One list in so many is longer than is usual.
const LONG_LIST_RARITY: usize = 200;

/// The integers from `least` to `most`.
pub fn range(least: i128, most: i128) -> Type {
    let (least, most) = (least.clamp(-LARGEST, LARGEST), most.clamp(-LARGEST, LARGEST));
    let ty = TypeDef::new("Int", Shape::Int(least, most), &|draw| {
        Value::Int(draw.in_range(draw.limits()))
    });
    TypeDef { origin: 0.clamp(least, most), ..ty }.leak()
}

/// The lengths of a list, which are seldom more than is `usual`, since long ones take long.
pub fn lengths(usual: i128, most: i128) -> Type {
    let draw = move |draw: &mut Draw| {
        if most == usual || draw.below(LONG_LIST_RARITY) > 0 {
            return Value::Int(draw.in_range((0, usual)));
        }
        // Each number of bits is as likely as another.
        let top = most >> draw.below((most / usual.max(1)).ilog2() as usize + 1);
        Value::Int(draw.between(top / 2, top))
    };
    TypeDef::new("Length", Shape::Int(0, most), Box::leak(Box::new(draw))).leak()
}

impl TypeDef {
    /// Whether it is one of [`lengths`].
    pub fn is_length(&self) -> bool {
        self.name == "Length"
    }
}

/// The durations from `least` to `most` nanoseconds.
pub fn durations(least: i128, most: i128) -> Type {
    let draw = &|draw: &mut Draw| Value::Int(draw.duration_in_range());
    let ty = TypeDef::new("Delta", Shape::Duration(least, most), draw);
    TypeDef { origin: 0.clamp(least, most), ..ty }.leak()
}

impl Draw<'_> {
    fn duration_in_range(&mut self) -> i128 {
        let (least, most) = self.limits();
        let inside = (0..TRIES).map(|_| self.duration()).find(|it| (least..=most).contains(it));
        inside.unwrap_or_else(|| match self.below(4) {
            0 => self.pick(&[least, most]),
            _ => least + self.duration().rem_euclid(most - least + 1),
        })
    }

    /// Tries each thing that the number may mean, until one lies in its range.
    fn in_range(&mut self, (least, most): (i128, i128)) -> i128 {
        for _ in 0..TRIES {
            if let Some(number) =
                self.guess(least, most).filter(|number| (least..=most).contains(number))
            {
                return number;
            }
        }
        self.anywhere(least, most)
    }

    fn guess(&mut self, least: i128, most: i128) -> Option<i128> {
        let sign = if least < 0 { self.sign() } else { 1 };
        Some(match self.below(100) {
            0..8 => self.pick(&[least, most, least + 1, most - 1]),
            8..30 => sign * self.magnitude(6),
            30..42 => sign * (self.pick(&UNITS) * self.pick(&[1, 1, 1, 2, 4]) + self.nudge()),
            42..56 => sign * (self.way_to_a_month_end()? + self.nudge()),
            56..70 => self.year().into(),
            70..80 => self
                .datetime(false)
                .nanos()
                .div_euclid(self.pick(&[DAY, SECOND, SECOND, 1_000_000, 1])),
            80..92 => sign * self.magnitude(17),
            _ => self.anywhere(least, most),
        })
    }

    /// The days or the months from an earlier date to the end of a month, often of a February.
    fn way_to_a_month_end(&mut self) -> Option<i128> {
        let from = self.last_point()?.date;
        let year = from.year + self.pick(&[0, 0, 1, -1, 4]);
        let month = if self.chance(50) { 2 } else { self.between(1, 12) as u8 };
        Some(
            match self.below(3) {
                0 => i128::from(year - from.year) * 12 + i128::from(month) - i128::from(from.month),
                _ => (Date::clamped(year, month, 31).days() - from.days()).into(),
            }
            .abs(),
        )
    }

    fn anywhere(&mut self, least: i128, most: i128) -> i128 {
        if most - least < 1 << 32 {
            return self.between(least, most);
        }
        let size = self.wild(0, least.abs().max(most.abs()));
        [self.sign() * size, size, -size]
            .into_iter()
            .find(|it| (least..=most).contains(it))
            .unwrap_or(least + size.min(most - least))
    }
}
