//! What each component accepts. Times are local, in milliseconds since 1970.

use std::cell::OnceCell;
use std::ops::Range;

use timeproof_kit::value::Date;
use timeproof_kit::value::civil::days_in_month;

use super::walk::{FOREVER, new_year};
use crate::resolve::model::clocks::Clocks;

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// An answer, which stands at least `until` a later time.
#[derive(Clone, Copy)]
pub struct State {
    pub holds: bool,
    pub until: i64,
}

impl State {
    pub fn within(range: &Range<i64>, at: i64) -> State {
        let until = [range.start, range.end].into_iter().find(|&edge| edge > at);
        State { holds: range.contains(&at), until: until.unwrap_or(FOREVER) }
    }

    pub fn any(states: impl IntoIterator<Item = State>) -> State {
        let never = State { holds: false, until: FOREVER };
        states.into_iter().fold(never, |one, other| match (one.holds, other.holds) {
            (true, true) => State { holds: true, until: one.until.max(other.until) },
            (true, false) => one,
            (false, true) => other,
            (false, false) => State { holds: false, until: one.until.min(other.until) },
        })
    }

    pub fn all(states: impl IntoIterator<Item = State>) -> State {
        State::any(states.into_iter().map(State::opposite)).opposite()
    }

    fn opposite(self) -> State {
        State { holds: !self.holds, ..self }
    }
}

pub struct Moment {
    pub local: i64,
    offset: i64,
    date: Date,
    midnight: i64,
}

impl Moment {
    pub fn new(instant: i64, offset: i64) -> Moment {
        let local = instant + offset;
        let day = local.div_euclid(DAY);
        Moment { local, offset, date: Date::from_days(day), midnight: day * DAY }
    }
}

#[derive(Default)]
pub struct Branch {
    pub selectors: Vec<Selector>,
    /// Times of day. A range that wraps is held as two.
    pub clock: Option<Vec<Range<i64>>>,
    pub bounds: Option<Range<i64>>,
    pub cadence: Option<Cadence>,
}

impl Branch {
    pub fn has(&self, letter: char) -> bool {
        self.selectors.iter().any(|selector| selector.letter == letter)
    }

    /// The number of months in which days and ordinals count.
    pub fn scope(&self) -> u8 {
        let scopes = [('M', 1), ('Q', 3), ('Y', 12)];
        scopes.into_iter().find(|&(letter, _)| self.has(letter)).map_or(1, |(_, months)| months)
    }

    pub fn end(&self) -> i64 {
        self.bounds.as_ref().map_or(FOREVER, |bounds| bounds.end)
    }

    pub fn state(&self, at: &Moment, clocks: &Clocks) -> State {
        let selectors = self.selectors.iter().map(|selector| self.selects(selector, at));
        let clock = self.clock.iter().map(|slots| {
            let slots = slots.iter().map(|slot| State::within(slot, at.local - at.midnight));
            let of_day = State::any(slots);
            State { until: at.midnight + of_day.until.min(DAY), ..of_day }
        });
        let bounds = self.bounds.iter().map(|bounds| State::within(bounds, at.local));
        let cadence = self.cadence.iter().map(|cadence| cadence.state(at, clocks));
        State::all(selectors.chain(clock).chain(bounds).chain(cadence))
    }

    fn selects(&self, selector: &Selector, at: &Moment) -> State {
        let (date, tomorrow) = (at.date, at.midnight + DAY);
        let next_month =
            || tomorrow + DAY * i64::from(days_in_month(date.year, date.month) - date.day);
        let (number, most, until) = match selector.letter {
            'H' => return selector.on_the_clock(at.local, HOUR, 24),
            'm' => return selector.on_the_clock(at.local, MINUTE, 60),
            's' => return selector.on_the_clock(at.local, SECOND, 60),
            'Y' if self.has('W') => {
                // A year of weeks lasts until 28 December at least.
                let year = date.iso_week().0;
                (year.into(), 9999, tomorrow.max(Date { year, month: 12, day: 29 }.days() * DAY))
            }
            'Y' => (date.year.into(), 9999, new_year(date.year + 1)),
            'Q' => (date.month.div_ceil(3).into(), 4, next_month()),
            'M' => (date.month.into(), 12, next_month()),
            'W' => {
                let (year, week) = date.iso_week();
                (week.into(), Date { year, month: 12, day: 28 }.iso_week().1.into(), tomorrow)
            }
            'D' => {
                let (day, length) = self.day_in_scope(date);
                (day, length, tomorrow)
            }
            _ => (i64::from(date.weekday()) + 1, 7, tomorrow),
        };
        let is_nth = selector.ordinal.is_none_or(|nth| {
            let (day, length) = self.day_in_scope(date);
            nth == (day - 1) / 7 + 1 || -nth == (length - day) / 7 + 1
        });
        State { holds: is_nth && selector.accepts(number, most), until }
    }

    /// The day's number in its scope, and the scope's length.
    fn day_in_scope(&self, date: Date) -> (i64, i64) {
        let months = self.scope();
        let first = (date.month - 1) / months * months + 1;
        let days = |months: Range<u8>| -> i64 {
            months.map(|month| i64::from(days_in_month(date.year, month))).sum()
        };
        (days(first..date.month) + i64::from(date.day), days(first..first + months))
    }
}

pub struct Selector {
    pub letter: char,
    pub excludes: bool,
    /// The two edges of each item, with `None` for a star.
    pub items: Vec<[Option<i64>; 2]>,
    /// The period and the length.
    pub stride: Option<(i64, i64)>,
    pub ordinal: Option<i64>,
    /// For a field of the clock, a bit for each value that it accepts.
    pub on_the_clock: OnceCell<u128>,
}

impl Selector {
    fn accepts(&self, number: i64, most: i64) -> bool {
        let value = |edge: i64| if edge < 0 { most + 1 + edge } else { edge };
        let in_item = |&[first, last]: &[Option<i64>; 2]| match (first, last) {
            (Some(first), Some(last @ 0..)) if first > last => number >= first || number <= last,
            _ => {
                let first = first.map_or(0, value);
                (first..=last.map_or(most, value)).contains(&number)
                    && self.stride.is_none_or(|(period, length)| (number - first) % period < length)
            }
        };
        self.items.iter().any(in_item) != self.excludes
    }

    /// For a field that has `count` values, each a `unit` long.
    fn on_the_clock(&self, local: i64, unit: i64, count: i64) -> State {
        let accepted = *self.on_the_clock.get_or_init(|| {
            (0..count).filter(|&it| self.accepts(it, count - 1)).map(|it| 1 << it).sum()
        });
        let now = local.div_euclid(unit);
        // Two rounds of the clock, from now on.
        let coming = (accepted | accepted << count) >> now.rem_euclid(count);
        let holds = coming & 1 == 1;
        let ticks = i64::from(if holds { coming.trailing_ones() } else { coming.trailing_zeros() });
        State { holds, until: if ticks < count { (now + ticks) * unit } else { FOREVER } }
    }
}

#[derive(Clone, Copy)]
pub enum Length {
    Months(i64),
    Millis(i64),
}

impl Length {
    fn times_after(self, times: i64, start: i64) -> i64 {
        match self {
            Length::Millis(millis) => start + times * millis,
            Length::Months(months) => {
                let date = Date::from_days(start.div_euclid(DAY));
                // All that lies past the year 9999 is alike.
                let month = (month_number(date) + times * months).min(20_000 * 12);
                let later = Date::clamped((month / 12) as i32, (month % 12 + 1) as u8, date.day);
                later.days() * DAY + start.rem_euclid(DAY)
            }
        }
    }
}

fn month_number(date: Date) -> i64 {
    i64::from(date.year) * 12 + i64::from(date.month) - 1
}

pub struct Cadence {
    pub anchor: i64,
    pub period: Length,
    pub window: Length,
    pub counts_elapsed_time: bool,
    /// The anchor's, in seconds.
    pub instant: OnceCell<i64>,
}

impl Cadence {
    fn state(&self, at: &Moment, clocks: &Clocks) -> State {
        let anchor = match self.counts_elapsed_time {
            true => {
                self.instant.get_or_init(|| clocks.place(self.anchor / SECOND).instant) * SECOND
                    + at.offset
            }
            false => self.anchor,
        };
        let periods = match self.period {
            Length::Millis(millis) => (at.local - anchor) / millis,
            Length::Months(months) => {
                let first = Date::from_days(anchor.div_euclid(DAY));
                (month_number(at.date) - month_number(first)) / months
            }
        };
        State::any((periods - 1..=periods + 1).map(|count| {
            let opens = self.period.times_after(count.max(0), anchor);
            State::within(&(opens..self.window.times_after(1, opens)), at.local)
        }))
    }
}
