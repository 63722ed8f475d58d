//! Reads an expression. It says only whether one is valid, and never where it is not.

use std::ops::Range;

use timeproof_kit::value::Date;

use super::component::{Branch, Cadence, DAY, HOUR, Length, MINUTE, SECOND, Selector};
use super::walk::FOREVER;

const MOST_BYTES: usize = 65_536;

pub fn branches(text: &str) -> Option<Vec<Branch>> {
    require(text.len() <= MOST_BYTES)?;
    text.split('|').map(|branch| Reader(branch.trim_matches(' ')).branch()).collect()
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// What is left of a branch.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn branch(mut self) -> Option<Branch> {
        let mut branch = Branch::default();
        loop {
            self.component(&mut branch)?;
            self.0 = self.0.trim_start_matches(' ');
            if self.0.is_empty() {
                let is_valid = branch.selectors.iter().all(|each| is_allowed(each, branch.scope()));
                return is_valid.then_some(branch);
            }
        }
    }

    fn component(&mut self, branch: &mut Branch) -> Option<()> {
        if self.eat('T') {
            let slots = self.list(Reader::slot)?.concat();
            return require(branch.clock.replace(slots).is_none());
        }
        if let Some(letter) = "YQMWDEHms".chars().find(|&letter| self.eat(letter)) {
            require(!branch.has(letter))?;
            branch.selectors.push(self.selector(letter)?);
            return Some(());
        }
        let bounds = if self.eat('*') {
            require(self.eat(':'))?;
            -FOREVER..self.date()?.end
        } else {
            let first = self.date()?;
            if self.eat('/') {
                return require(branch.cadence.replace(self.cadence(first.start)?).is_none());
            }
            match self.eat(':') {
                true if self.eat('*') => first.start..FOREVER,
                true => first.start..self.date()?.end,
                false => first,
            }
        };
        require(!bounds.is_empty() && branch.bounds.replace(bounds).is_none())
    }

    fn selector(&mut self, letter: char) -> Option<Selector> {
        let every = vec![[None, None]];
        let mut selector = Selector {
            letter,
            excludes: false,
            items: every,
            stride: None,
            ordinal: None,
            on_the_clock: Default::default(),
        };
        if !self.0.starts_with("*:") && self.eat('*') {
            return Some(selector);
        }
        selector.excludes = self.eat('!');
        let items = self.list(Reader::item)?;
        selector.items = items.iter().map(|&(edges, _)| edges).collect();
        let ([([first, last], is_range)], false) = (&items[..], selector.excludes) else {
            return Some(selector);
        };
        if self.eat('/') {
            let period = self.number()?;
            selector.stride = Some((period, if self.eat('/') { self.number()? } else { 1 }));
            selector.items = vec![[*first, last.filter(|_| *is_range)]];
        } else if letter == 'E' && !is_range && self.eat('#') {
            selector.ordinal = Some(self.signed().filter(|nth| (1..=5).contains(&nth.abs()))?);
        }
        Some(selector)
    }

    /// Its edges, and whether it is written as a range.
    fn item(&mut self) -> Option<([Option<i64>; 2], bool)> {
        let first = self.edge()?;
        match self.eat(':') {
            true => Some(([first, self.edge()?], true)),
            false => first.map(|_| ([first, first], false)),
        }
    }

    fn edge(&mut self) -> Option<Option<i64>> {
        if self.eat('*') { Some(None) } else { self.signed().map(Some) }
    }

    fn slot(&mut self) -> Option<Vec<Range<i64>>> {
        let first = self.time()?;
        if !self.eat(':') {
            return Some(vec![first]);
        }
        let end = if Reader(self.0).digits() == "2400" {
            self.digits();
            DAY
        } else {
            self.time()?.start
        };
        require(first.start != end)?;
        let (to_end, to_midnight) = (first.start..end, first.start..DAY);
        Some(if first.start < end { vec![to_end] } else { vec![0..end, to_midnight] })
    }

    fn time(&mut self) -> Option<Range<i64>> {
        let digits = self.digits();
        let whole = time_of_day(digits)?;
        if !self.eat('.') {
            return Some(whole);
        }
        let fraction = self.digits();
        require(digits.len() == 6 && fraction.len() == 3)?;
        let start = whole.start + fraction.parse::<i64>().ok()?;
        Some(start..start + 1)
    }

    /// The day, minute or second that it names.
    fn date(&mut self) -> Option<Range<i64>> {
        let digits = Some(self.digits()).filter(|digits| digits.len() == 8)?;
        let (year, month, day) =
            (digits[..4].parse().ok()?, digits[4..6].parse().ok()?, digits[6..].parse().ok()?);
        require(year > 0 && (1..=12).contains(&month) && day > 0)?;
        let date = Some(Date::clamped(year, month, day)).filter(|date| date.day == day)?;
        let time = match self.eat('T') {
            true => time_of_day(Some(self.digits()).filter(|digits| digits.len() > 2)?)?,
            false => 0..DAY,
        };
        Some(date.days() * DAY + time.start..date.days() * DAY + time.end)
    }

    fn cadence(&mut self, anchor: i64) -> Option<Cadence> {
        let (every, unit) = (self.number()?, self.unit()?);
        let (long, window_unit) =
            if self.eat('/') { (self.number()?, self.unit()?) } else { (1, unit) };
        let (period, shortest, _) = measure(every, unit);
        let (window, _, longest) = measure(long, window_unit);
        require(long > 0 && if unit == window_unit { long < every } else { longest < shortest })?;
        require(!matches!((period, window), (Length::Millis(_), Length::Months(_))))?;
        // Windows past the year 9999 are all alike, and several must fit in 64 bits.
        let [period, window] = [period, window].map(|length| match length {
            Length::Millis(millis) => Length::Millis(millis.min(20_000 * 366 * DAY)),
            months => months,
        });
        Some(Cadence {
            anchor,
            period,
            window,
            counts_elapsed_time: matches!(unit, 'H' | 'm'),
            instant: Default::default(),
        })
    }

    fn unit(&mut self) -> Option<char> {
        "YMWDHm".chars().find(|&unit| self.eat(unit))
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(',') {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn signed(&mut self) -> Option<i64> {
        if self.eat('-') { Some(-self.number().filter(|&size| size > 0)?) } else { self.number() }
    }

    fn number(&mut self) -> Option<i64> {
        self.digits().parse::<i32>().ok().map(i64::from)
    }

    fn digits(&mut self) -> &'a str {
        let count = self.0.bytes().take_while(u8::is_ascii_digit).count();
        let digits;
        (digits, self.0) = self.0.split_at(count);
        digits
    }

    fn eat(&mut self, sign: char) -> bool {
        self.0.strip_prefix(sign).map(|rest| self.0 = rest).is_some()
    }
}

/// The hour, minute or second that `hh`, `hhmm` or `hhmmss` names.
fn time_of_day(digits: &str) -> Option<Range<i64>> {
    require(matches!(digits.len(), 2 | 4 | 6))?;
    let fields = [(0, HOUR, 24), (2, MINUTE, 60), (4, SECOND, 60)];
    fields[..digits.len() / 2].iter().try_fold(0..DAY, |outer, &(at, unit, count)| {
        let field = digits[at..at + 2].parse::<i64>().ok().filter(|&field| field < count)?;
        Some(outer.start + field * unit..outer.start + (field + 1) * unit)
    })
}

/// So many units, with the fewest and the most minutes that they can have.
fn measure(count: i64, unit: char) -> (Length, i64, i64) {
    let fixed =
        |minutes| (Length::Millis(count * minutes * MINUTE), count * minutes, count * minutes);
    match unit {
        'Y' => (Length::Months(count * 12), count * 365 * 1440, count * 366 * 1440),
        'M' => (Length::Months(count), count * 28 * 1440, count * 31 * 1440),
        'W' => fixed(7 * 1440),
        'D' => fixed(1440),
        'H' => fixed(60),
        _ => fixed(1),
    }
}

fn is_allowed(selector: &Selector, scope: u8) -> bool {
    let is_year = selector.letter == 'Y';
    let (least, count) = match (selector.letter, scope) {
        ('Y', _) => (1, 9999),
        ('Q', _) => (1, 4),
        ('M', _) => (1, 12),
        ('W', _) => (1, 53),
        ('D', 1) => (1, 31),
        ('D', 3) => (1, 92),
        ('D', _) => (1, 366),
        ('E', _) => (1, 7),
        ('H', _) => (0, 24),
        _ => (0, 60),
    };
    let is_value = |value: &i64| {
        (least..least + count).contains(value) || !is_year && (-count..0).contains(value)
    };
    selector.items.iter().all(|edges| {
        let wraps = matches!(*edges, [Some(first), Some(last @ 0..)] if first > last);
        let is_stride = |(period, length): (i64, i64)| {
            matches!(edges[0], Some(0..))
                && !wraps
                && (1..period).contains(&length)
                && (is_year || period <= count)
        };
        edges.iter().flatten().all(is_value)
            && !(wraps && is_year)
            && selector.stride.is_none_or(is_stride)
    })
}
