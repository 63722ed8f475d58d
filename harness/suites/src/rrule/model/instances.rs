//! From local times to instants, and from rules and dates to one set.

use std::collections::{BTreeSet, VecDeque};
use std::iter::Peekable;
use std::ops::Range;

use super::calendar::Calendar;
use super::clock::Clock;
use super::event::Event;
use super::periods::{Budget, Periods};
use super::rule::Rule;
use super::written::Written;
use super::{DAY, END_OF_TIME, Stop};

/// Finding a local time's instant is about as much work as this many steps.
const STEPS_OF_A_LOOKUP: i64 = 9;

/// Instants, in order.
type Stream<'a> = Peekable<Box<dyn Iterator<Item = i64> + 'a>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    Instant(i64),
    Day(i64),
}

/// One event on its clocks.
pub struct Expansion<'a> {
    pub calendar: &'a Calendar,
    pub event: &'a Event,
    pub clock: Clock,
    pub budget: &'a Budget,
}

impl Expansion<'_> {
    /// Hands each instant of a window to `wants_more` in turn, until that says no.
    pub fn visit(
        &self,
        window: Range<i64>,
        skips_gaps: bool,
        mut wants_more: impl FnMut(i64) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let (event, skips_gaps) = (self.event, skips_gaps && self.event.start.time.is_some());
        let dates = event.dates.iter().map(|(date, _)| date);
        let is_apart = self.has_its_start_apart();
        let dates = dates.chain(is_apart.then_some(&event.start));
        let dates = dates.map(|date| self.instant(date)).collect::<Result<BTreeSet<_>, _>>()?;
        let excluded = event.excluded_dates.iter().map(|date| self.named(date));
        let excluded = excluded.collect::<Result<Vec<_>, _>>()?;

        let instants = |rule, counted| self.instants(rule, &window, skips_gaps, counted);
        let mut added: Vec<_> =
            event.rules.iter().map(|it| instants(it, is_apart.into())).collect();
        added.push(stream(dates.into_iter()));
        let mut removed: Vec<_> = event.excluded_rules.iter().map(|it| instants(it, 0)).collect();
        loop {
            let next = added.iter_mut().filter_map(|stream| stream.peek().copied()).min();
            let Some(instant) = next.filter(|&next| next < window.end) else { return Ok(()) };
            added.iter_mut().for_each(|stream| _ = stream.next_if_eq(&instant));
            if instant >= window.start
                && !excluded.iter().any(|&named| self.is(named, instant))
                && !removed.iter_mut().any(|stream| reaches(stream, instant))
                && !wants_more(instant)?
            {
                return Ok(());
            }
        }
    }

    fn is_on_its_start(&self, rule: &Rule) -> bool {
        let start = &self.event.start;
        let periods = Periods { rule, start, budget: self.budget };
        periods.times(start.local()..=start.local()).next() == Some(start.local())
    }

    /// Whether the start is an instance that no rule gives.
    fn has_its_start_apart(&self) -> bool {
        let first = self.clock.instant(self.event.start.local());
        let lasting = self
            .event
            .rules
            .iter()
            .filter(|it| it.until.as_ref().is_none_or(|it| self.last(it) >= first));
        let mut gives_it =
            lasting.map(|rule| rule.count != Some(0) && self.is_on_its_start(rule)).peekable();
        self.event.rules.is_empty()
            || self.event.is_exported() && gives_it.peek().is_some() && !gives_it.any(|it| it)
    }

    /// The instant of an `RDATE`, a `RECURRENCE-ID` or the start.
    pub fn instant(&self, written: &Written) -> Result<i64, Stop> {
        let time = self.event.start.time;
        if written.time.is_none() || time.is_none() {
            return Ok(self.clock.instant(written.midnight() + time.unwrap_or(0)));
        }
        self.exact_instant(written)
    }

    pub fn exact_instant(&self, written: &Written) -> Result<i64, Stop> {
        match written.zone() {
            Some(name) if Some(name) != self.event.start.zone() => {
                Ok(self.calendar.clock(name)?.instant(written.local()))
            }
            _ => Ok(self.clock.instant(written.local())),
        }
    }

    /// The instances that an `EXDATE` or a `RECURRENCE-ID` names.
    pub fn named(&self, written: &Written) -> Result<Named, Stop> {
        match written.time.and(self.event.start.time) {
            Some(_) => self.instant(written).map(Named::Instant),
            None => Ok(Named::Day(written.date.days())),
        }
    }

    pub fn is(&self, named: Named, instant: i64) -> bool {
        named == Named::Instant(instant) || named == Named::Day(self.local(instant).div_euclid(DAY))
    }

    pub fn local(&self, instant: i64) -> i64 {
        instant + self.clock.offset(instant)
    }

    /// The last instant that an `UNTIL` allows.
    fn last(&self, until: &Written) -> i64 {
        match until.time {
            None => self.clock.instant(until.midnight() + DAY) - 1,
            Some(_) if until.is_utc => until.local(),
            Some(_) => self.clock.instant(until.local()),
        }
    }

    /// What a rule produces, of whose `COUNT` some are `counted` already. It may leave out what lies
    /// outside the window.
    fn instants<'a>(
        &'a self,
        rule: &'a Rule,
        window: &Range<i64>,
        skips_gaps: bool,
        counted: i64,
    ) -> Stream<'a> {
        let start = &self.event.start;
        let first = self.clock.instant(start.local());
        let last = rule.until.as_ref().map_or(END_OF_TIME, |until| self.last(until));
        let from = if rule.count.is_some() { first } else { window.start.max(first) };
        let to = self.clock.local_bounds(last.min(window.end)).1.min(END_OF_TIME - 1);
        let periods = Periods { rule, start, budget: self.budget };
        let locals = periods.times(self.clock.local_bounds(from).0..=to);
        let instants = self.in_order(locals.take_while(move |&local| local <= to), skips_gaps);
        let within = instants.filter(move |instant| (first..=last).contains(instant));
        stream(
            within.take(rule.count.map_or(usize::MAX, |count| (count - counted).max(0) as usize)),
        )
    }

    /// A shifted time overtakes those after the gap, so it waits until they have caught up.
    fn in_order(
        &self,
        locals: impl Iterator<Item = i64>,
        skips_gaps: bool,
    ) -> impl Iterator<Item = i64> {
        let mut locals = locals.take_while(|_| self.budget.spend(STEPS_OF_A_LOOKUP)).fuse();
        let (mut waiting, mut settled) = (VecDeque::new(), i64::MIN);
        std::iter::from_fn(move || {
            while waiting.front().is_none_or(|&first| first > settled) {
                let Some(local) = locals.next() else {
                    settled = i64::MAX;
                    break;
                };
                let shown = self.clock.showing(local);
                if let Some(instant) =
                    shown.or_else(|| (!skips_gaps).then(|| self.clock.shifted(local)))
                    && let Err(place) = waiting.binary_search(&instant)
                {
                    waiting.insert(place, instant);
                }
                settled = shown.unwrap_or(local - DAY);
            }
            waiting.pop_front()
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
