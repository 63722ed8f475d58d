//! The dates of one case, which lie where a program's own rules have their edges: on a date or a
//! number that its source names, or a round way from each other.

use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Time, Value};

use super::Examples;
use super::zones::Zones;
use crate::types::{Draw, used};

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
    zones: Zones,
    dealt: Vec<DateTime>,
    /// The way from each to the next, if they form a series, as days of leave or payments do.
    series: Option<Way>,
    /// Whether the next must not lie before the last.
    pub goes_forward: bool,
}

#[derive(Clone, Copy)]
enum Way {
    Months(i32),
    Nanos(i128),
}

impl Way {
    fn after(self, at: DateTime) -> DateTime {
        let Date { year, month, day } = at.date;
        match self {
            Way::Months(count) => {
                let months = year * 12 + i32::from(month) - 1 + count;
                let (year, month) = (months.div_euclid(12), months.rem_euclid(12) as u8 + 1);
                DateTime { date: Date::clamped(year, month, day), ..at }
            }
            Way::Nanos(nanos) => DateTime::from_nanos(at.nanos() + nanos),
        }
    }
}

impl<'a, 'b> Dates<'a, 'b> {
    /// For the case of these `args`, whose text may get other zones.
    pub fn new(mut draw: Draw<'b>, examples: &'a Examples, args: &mut [Value]) -> Self {
        let zones = Zones::deal(examples.zones, &mut draw, args);
        let has_list = used(draw.params, args).filter(|(param, _)| param.is_item()).count() > 2;
        let mut dates =
            Dates { draw, examples, zones, dealt: Vec::new(), series: None, goes_forward: false };
        dates.series = match dates.draw.below(if has_list { 100 } else { 1 }) {
            50..70 => Some(Way::Nanos(DAY)),
            70..90 => Some(dates.way(1, true)),
            90.. => Some(dates.a_round_way(true)),
            _ => None,
        };
        dates
    }

    /// Whether none has been dealt.
    pub fn is_empty(&self) -> bool {
        self.dealt.is_empty()
    }

    /// The next one, for an argument that has `drawn` one of its own. It has a year of four digits.
    pub fn next(&mut self, drawn: Option<DateTime>, has_clock: bool) -> DateTime {
        let earlier = self.dealt.get(self.draw.below(self.dealt.len().max(1))).copied();
        let named = self.likeliest_first(&self.examples.dates);
        let drawn = self.zones.near_a_change(&mut self.draw).or(drawn);
        let in_series = self.series.zip(self.dealt.last()).map(|(way, last)| way.after(*last));
        let at = in_series.filter(|_| self.draw.chance(90));
        let mut at = at.unwrap_or_else(|| match (self.draw.below(100), named, earlier, drawn) {
            (0..20, Some(named), ..) if self.draw.chance(70) => self.nudged(named, has_clock),
            (0..20, Some(named), ..) => DateTime { time: self.draw.time(), ..named },
            (20..32, _, Some(earlier), _) => self.nudged(earlier, has_clock),
            (32..85, _, Some(earlier), _) => {
                let far = self.a_round_way(has_clock).after(earlier);
                self.nudged(far, has_clock)
            }
            // It may lie at a change of its zone.
            (20..65, _, None, Some(drawn)) => drawn,
            _ => self.anywhere(),
        });
        if let Some(last) = self.dealt.last().filter(|_| self.goes_forward) {
            at = DateTime::from_nanos(last.nanos() + (at.nanos() - last.nanos()).abs());
        }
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
        let at = DateTime { date: self.draw.day_of(year), time };
        if self.examples.numbers.is_empty() || self.draw.chance(75) {
            return at;
        }
        // A number may be the seconds of a time of day.
        let named =
            self.likeliest_first(&self.examples.numbers).filter(|it| (60..86_400).contains(it));
        DateTime { time: named.map_or(time, |it| Time::from_nanos(it * SECOND)), ..at }
    }

    fn a_round_way(&mut self, has_clock: bool) -> Way {
        let count = self.draw.sign() * self.count();
        self.way(count, has_clock)
    }

    /// So many of some unit.
    fn way(&mut self, count: i128, has_clock: bool) -> Way {
        match self.draw.below(if has_clock { 7 } else { 5 }) {
            sort @ 0..3 => Way::Months(count as i32 * [12, 12, 1][sort]),
            3..5 => Way::Nanos(count * self.draw.pick(&DAYS)),
            _ => Way::Nanos(count * self.draw.pick(&CLOCK)),
        }
    }

    fn count(&mut self) -> i128 {
        let named = self.likeliest_first(&self.examples.numbers);
        match (self.draw.below(100), named.filter(|it| it.abs() <= MOST_COUNT)) {
            (0..50, Some(named)) => named,
            (0..15 | 50..65, _) => self.draw.between(1, 31),
            (15..27 | 65..77, _) => self.draw.pick(&ROUND),
            _ => self.draw.between(32, 120),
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
