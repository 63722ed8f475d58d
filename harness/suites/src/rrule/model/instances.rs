//! From local times to instants, and from rules and dates to one set.

use std::collections::BTreeSet;
use std::iter::Peekable;
use std::ops::Range;

use timeproof_kit::value::{DateTime, Stamp};

use super::clock::Clock;
use super::event::Event;
use super::periods::{Budget, Periods};
use super::rule::Rule;
use super::written::Written;
use super::{DAY, END_OF_TIME, FIRST_SECOND, Stop, require};

/// A step is a day or a time that is looked at. This is enough to walk 400 years several times.
const STEPS: i64 = 1_000_000;
const STEPS_FOR_EACH_INSTANCE: i64 = 400;
/// Finding a local time's instant is about as much work as this many steps.
const STEPS_OF_A_LOOKUP: i64 = 9;

/// Instants, in order.
type Stream<'a> = Peekable<Box<dyn Iterator<Item = i64> + 'a>>;

struct Expansion<'a> {
    start: &'a Written,
    clock: Clock,
    skips_gaps: bool,
    window: Range<i64>,
    budget: Budget,
}

/// The first instances in a window.
pub fn instances(
    text: &str,
    window: Range<i64>,
    limit: usize,
    skips_gaps: bool,
    floating: &str,
) -> Result<Vec<Stamp>, Stop> {
    let event = Event::read(text)?;
    let expansion = Expansion {
        start: &event.start,
        clock: Clock::of(event.start.zone().unwrap_or(floating))?,
        skips_gaps: skips_gaps && event.start.time.is_some(),
        window,
        budget: Budget((STEPS + STEPS_FOR_EACH_INSTANCE * limit as i64).into()),
    };
    let found = expansion.first(&event, limit)?;
    require(expansion.budget.spend(0), Stop::Declined("the model would take too many steps"))?;
    let stamp = |instant| Stamp {
        utc: DateTime::from_seconds(instant),
        offset: expansion.clock.offset(instant) as i32,
    };
    Ok(found.into_iter().map(stamp).collect())
}

impl Expansion<'_> {
    fn first(&self, event: &Event, limit: usize) -> Result<Vec<i64>, Stop> {
        let dates = event.dates.iter().chain(event.rules.is_empty().then_some(self.start));
        let dates = dates.map(|date| self.instant(date)).collect::<Result<BTreeSet<_>, _>>()?;
        let (whole_days, times): (Vec<_>, Vec<_>) = (event.excluded_dates.iter())
            .partition(|date| date.time.is_none() || self.start.time.is_none());
        let times = times.iter().map(|time| self.instant(time)).collect::<Result<Vec<_>, _>>()?;

        let mut added: Vec<_> = event.rules.iter().map(|rule| self.instants(rule)).collect();
        added.push(stream(dates.into_iter()));
        let mut removed: Vec<_> =
            event.excluded_rules.iter().map(|rule| self.instants(rule)).collect();
        let mut found = Vec::new();
        while found.len() < limit {
            let next = added.iter_mut().filter_map(|stream| stream.peek().copied()).min();
            let Some(instant) = next.filter(|&next| next < self.window.end) else { break };
            added.iter_mut().for_each(|stream| _ = stream.next_if_eq(&instant));
            let day = (instant + self.clock.offset(instant)).div_euclid(DAY);
            if instant >= self.window.start
                && !times.contains(&instant)
                && !whole_days.iter().any(|whole| whole.date.days() == day)
                && !removed.iter_mut().any(|stream| reaches(stream, instant))
            {
                found.push(instant);
            }
        }
        Ok(found)
    }

    /// The instant of an `RDATE`, an `EXDATE` or the start.
    fn instant(&self, written: &Written) -> Result<i64, Stop> {
        if written.time.is_none() || self.start.time.is_none() {
            return Ok(self.clock.instant(written.midnight() + self.start.time.unwrap_or(0)));
        }
        let own = written.zone().map(Clock::of).transpose()?;
        Ok(own.as_ref().unwrap_or(&self.clock).instant(written.local()))
    }

    /// The last instant that an `UNTIL` allows.
    fn last(&self, until: &Written) -> i64 {
        match until.time {
            None => self.clock.instant(until.midnight() + DAY) - 1,
            Some(_) if until.is_utc => until.local(),
            Some(_) => self.clock.instant(until.local()),
        }
    }

    /// What a rule produces. It may leave out what lies outside the window.
    fn instants<'a>(&'a self, rule: &'a Rule) -> Stream<'a> {
        let first = self.clock.instant(self.start.local());
        let last = rule.until.as_ref().map_or(END_OF_TIME, |until| self.last(until));
        let from = if rule.count.is_some() { FIRST_SECOND } else { self.window.start };
        let to = self.clock.local_bounds(last.min(self.window.end)).1.min(END_OF_TIME - 1);
        let periods = Periods { rule, start: self.start, budget: &self.budget };
        let locals = periods.times(self.clock.local_bounds(from).0..=to);
        let instants = self.in_order(locals.take_while(move |&local| local <= to));
        let within = instants.filter(move |instant| (first..=last).contains(instant));
        stream(within.take(rule.count.map_or(usize::MAX, |count| count as usize)))
    }

    /// A shifted time overtakes those after the gap, so it waits until they have caught up.
    fn in_order(&self, locals: impl Iterator<Item = i64>) -> impl Iterator<Item = i64> {
        let mut locals = locals.take_while(|_| self.budget.spend(STEPS_OF_A_LOOKUP)).fuse();
        let (mut waiting, mut settled) = (BTreeSet::new(), i64::MIN);
        std::iter::from_fn(move || {
            while waiting.first().is_none_or(|&first| first > settled) {
                let Some(local) = locals.next() else {
                    settled = i64::MAX;
                    break;
                };
                let shown = self.clock.showing(local);
                waiting.extend(
                    shown.or_else(|| (!self.skips_gaps).then(|| self.clock.instant(local))),
                );
                settled = shown.unwrap_or(local - DAY);
            }
            waiting.pop_first()
        })
    }
}

fn stream<'a>(instants: impl Iterator<Item = i64> + 'a) -> Stream<'a> {
    let boxed: Box<dyn Iterator<Item = i64>> = Box::new(instants);
    boxed.peekable()
}

/// Whether a stream has `instant`. All before it are dropped.
fn reaches(stream: &mut Stream, instant: i64) -> bool {
    while stream.next_if(|&earlier| earlier < instant).is_some() {}
    stream.peek() == Some(&instant)
}
