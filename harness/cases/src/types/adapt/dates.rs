//! The dates of one case, which lie where a program's own rules have their edges: on a date or a
//! number that its source names, or a round way from each other.

use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Time};

use super::Examples;
use crate::types::Draw;

/// Counts above 31 at which rules often change.
const ROUND: [i128; 14] = [36, 45, 48, 60, 72, 90, 100, 120, 180, 360, 364, 365, 366, 1000];
const DAYS: [i128; 3] = [DAY, DAY, 7 * DAY];
const CLOCK: [i128; 3] = [3600 * SECOND, 60 * SECOND, SECOND];
/// A count of any unit that still leads to a year of four digits, mostly.
const MOST_COUNT: i128 = 100_000;

/// Deals them out, each after the last.
pub struct Dates<'a, 'b> {
    pub draw: Draw<'b>,
    examples: &'a Examples,
    dealt: Vec<DateTime>,
}

impl<'a, 'b> Dates<'a, 'b> {
    pub fn new(draw: Draw<'b>, examples: &'a Examples) -> Self {
        Dates { draw, examples, dealt: Vec::new() }
    }

    /// The next one, for an argument that has `drawn` one of its own. It has a year of four digits.
    pub fn next(&mut self, drawn: Option<DateTime>, has_clock: bool) -> DateTime {
        let earlier = self.dealt.get(self.draw.below(self.dealt.len().max(1))).copied();
        let named = self.likeliest_first(&self.examples.dates);
        let mut at = match (self.draw.below(100), named, earlier, drawn) {
            (0..20, Some(named), ..) if self.draw.chance(70) => self.nudged(named, has_clock),
            (0..20, Some(named), ..) => DateTime { time: self.draw.time(), ..named },
            (20..32, _, Some(earlier), _) => self.nudged(earlier, has_clock),
            (32..85, _, Some(earlier), _) => {
                let far = self.a_round_way_from(earlier, has_clock);
                self.nudged(far, has_clock)
            }
            // It may lie at a change of its zone.
            (20..65, _, None, Some(drawn)) => drawn,
            _ => self.anywhere(),
        };
        if !(0..=9999).contains(&at.date.year) {
            at.date.year = 2000 + at.date.year % 400;
        }
        self.dealt.push(self.draw.years.map_or(at, |years| years.fold_time(at)));
        self.dealt[self.dealt.len() - 1]
    }

    /// A round duration, or just beside one.
    pub fn duration(&mut self) -> i128 {
        let unit = self.draw.pick(&[DAYS, CLOCK]);
        let sign = if self.draw.chance(20) { -1 } else { 1 };
        sign * self.count() * self.draw.pick(&unit) + self.nudge(true)
    }

    /// A number of the source or just beside it, perhaps as so many seconds of a longer unit.
    pub fn number(&mut self) -> Option<i128> {
        let number = self.likeliest_first(&self.examples.numbers)?;
        let factor = self.draw.pick(&[1, 1, 1, 1, -1, 60, 3600, 86_400]);
        Some(number * factor + self.draw.pick(&[0, 0, 1, -1]))
    }

    fn anywhere(&mut self) -> DateTime {
        let year = self.draw.year();
        let on_a_quarter = Time::from_nanos(self.draw.between(0, 95) * 900 * SECOND);
        let time = if self.draw.chance(30) { on_a_quarter } else { self.draw.time() };
        DateTime { date: self.draw.day_of(year), time }
    }

    fn a_round_way_from(&mut self, at: DateTime, has_clock: bool) -> DateTime {
        let (count, Date { year, month, day }) = (self.draw.sign() * self.count(), at.date);
        let unit = match self.draw.below(if has_clock { 7 } else { 5 }) {
            sort @ 0..3 => {
                let months = year * 12 + i32::from(month) - 1 + count as i32 * [12, 12, 1][sort];
                let (year, month) = (months.div_euclid(12), months.rem_euclid(12) as u8 + 1);
                return DateTime { date: Date::clamped(year, month, day), ..at };
            }
            3..5 => self.draw.pick(&DAYS),
            _ => self.draw.pick(&CLOCK),
        };
        DateTime::from_nanos(at.nanos() + count * unit)
    }

    fn count(&mut self) -> i128 {
        let named = self.likeliest_first(&self.examples.numbers);
        match (self.draw.below(100), named.filter(|it| it.abs() <= MOST_COUNT)) {
            (0..50, Some(named)) => named,
            (0..20 | 50..70, _) => self.draw.between(1, 31),
            (20..35 | 70..85, _) => self.draw.pick(&ROUND),
            _ => self.draw.between(1, 120),
        }
    }

    fn nudged(&mut self, at: DateTime, has_clock: bool) -> DateTime {
        match self.nudge(has_clock) {
            0 => at,
            step => DateTime::from_nanos(at.nanos() + step),
        }
    }

    fn nudge(&mut self, has_clock: bool) -> i128 {
        let unit = if has_clock { self.draw.pick(&[1, 1000, SECOND, SECOND, DAY]) } else { DAY };
        unit * self.draw.pick(&[0, 0, 0, 1, -1])
    }

    fn likeliest_first<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        let most = if self.draw.chance(50) { all.len() } else { all.len().min(4) };
        all.get(self.draw.below(most.max(1))).copied()
    }
}
