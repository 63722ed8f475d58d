//! From all of a calendar's events to one list: which of them hold, what they change, and their ends.

use std::ops::Range;

use timeproof_kit::value::{DateTime, Stamp};

use super::calendar::Calendar;
use super::clock::Clock;
use super::event::End;
use super::instances::{Expansion, Named};
use super::periods::Budget;
use super::{BAD_DATE, DAY, END_OF_TIME, FIRST_SECOND, ODD_TEXT, Stop, ceiling, require};

/// A step is a day or a time that is looked at. This is enough to walk 400 years several times.
const STEPS: i64 = 1_000_000;
const STEPS_FOR_EACH_INSTANCE: i64 = 400;

/// The model reads no longer event, so it looks this far before a window for those that run into it.
const LONGEST: i64 = 10 * DAY;

/// A start, the place of the event that it shows, and its end.
type Found = (i64, usize, Result<i64, Stop>);
type Shown = (String, (Stamp, Stamp), &'static str);

/// The first distinct starts in a window.
pub fn starts(
    text: &str,
    window: Range<i64>,
    limit: usize,
    skips_gaps: bool,
    floating: &str,
) -> Result<Vec<Stamp>, Stop> {
    let question = Question { window, ends_after: None, limit, skips_gaps };
    question.ask(text, floating, |mut found, all| {
        found.dedup_by_key(|it| it.0);
        Ok(found.iter().take(limit).map(|it| stamp(&all[it.1].clock, it.0)).collect())
    })
}

/// The first occurrences that overlap a window.
pub fn occurrences(
    text: &str,
    start: DateTime,
    end: i64,
    limit: usize,
    skips_gaps: bool,
    floating: &str,
) -> Result<Vec<Shown>, Stop> {
    let question = Question {
        window: ceiling(start)..end,
        ends_after: Some(start.seconds()),
        limit,
        skips_gaps,
    };
    question.ask(text, floating, |found, all| {
        let shown = |&(start, place, end): &Found| {
            let Expansion { event, clock, .. } = &all[place];
            let is_busy = ["", "VEVENT"].contains(&&*event.kind) && !event.is_transparent;
            let span = (stamp(clock, start), stamp(clock, end?));
            Ok((
                event.uid.clone().unwrap_or("-".into()),
                span,
                if is_busy { "busy" } else { "free" },
            ))
        };
        found.iter().take(limit).map(shown).collect()
    })
}

fn stamp(clock: &Clock, instant: i64) -> Stamp {
    Stamp { utc: DateTime::from_seconds(instant), offset: clock.offset(instant) as i32 }
}

struct Question {
    window: Range<i64>,
    /// With this, those that start before the window and end after it are wanted too.
    ends_after: Option<i64>,
    limit: usize,
    skips_gaps: bool,
}

/// An event with a `RECURRENCE-ID`.
struct Change {
    place: usize,
    named: Named,
    /// The first instant that it names.
    from: i64,
    /// How far it moves later instances on the clocks, if it changes them.
    shift: Option<i64>,
}

impl Question {
    fn ask<T>(
        &self,
        text: &str,
        floating: &str,
        show: impl Fn(Vec<Found>, &[Expansion]) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let calendar = &Calendar::read(text)?;
        let budget = &Budget((STEPS + STEPS_FOR_EACH_INSTANCE * self.limit as i64).into());
        let all = calendar.events.iter().map(|event| {
            let clock =
                event.start.zone().map_or_else(|| Clock::of(floating), |it| calendar.clock(it))?;
            Ok(Expansion { calendar, event, clock, budget })
        });
        let all = all.collect::<Result<Vec<_>, Stop>>()?;
        let mut found = Vec::new();
        for place in 0..all.len() {
            self.add(&all, place, &mut found)?;
        }
        found.retain(|it| !all[it.1].event.is_cancelled);
        found.sort_by_key(|it| (it.0, it.1));
        found.dedup_by_key(|it| (it.0, it.1));
        let shown = show(found, &all);
        require(budget.spend(0), Stop::Declined("the model would take too many steps"))?;
        require(!all.iter().any(|it| it.clock.has_strayed()), ODD_TEXT)?;
        shown
    }

    /// Adds an event's instances and its changes, unless another event speaks for it.
    fn add(&self, all: &[Expansion], place: usize, found: &mut Vec<Found>) -> Result<(), Stop> {
        let event = all[place].event;
        let rank = |place: usize| (all[place].event.sequence, place);
        let series = (0..all.len()).filter(|&other| all[other].event.uid == event.uid);
        let (changes, originals): (Vec<_>, Vec<_>) =
            series.partition(|&it| all[it].event.replaces.is_some());
        let is_current = |&one: &usize| {
            let replaces = |&other: &usize| {
                let [new, old] = [other, one].map(|it| all[it].event);
                rank(other) > rank(one)
                    && (new.sequence > old.sequence || new.start.local() == old.start.local())
            };
            event.uid.is_none() || !originals.iter().any(replaces)
        };
        let current: Vec<_> = originals.iter().copied().filter(is_current).collect();
        let changed =
            current.iter().copied().max_by_key(|&it| (!all[it].event.rules.is_empty(), rank(it)));
        require(changed.is_some() || changes.len() == 1, ODD_TEXT)?;
        if changed == Some(place) {
            let changes = current_changes(all, place, changes)?;
            for change in &changes {
                self.add_run(all, change.place, &[], None, found)?;
            }
            let later = changes.iter().filter(|change| change.shift.is_some());
            [None]
                .into_iter()
                .chain(later.map(Some))
                .try_for_each(|by| self.add_run(all, place, &changes, by, found))
        } else if current.contains(&place) || changed.is_none() {
            self.add_run(all, place, &[], None, found)
        } else {
            Ok(())
        }
    }

    /// Adds an event's instances from one change to later ones up to the next, or those before any.
    fn add_run(
        &self,
        all: &[Expansion],
        place: usize,
        changes: &[Change],
        by: Option<&Change>,
        found: &mut Vec<Found>,
    ) -> Result<(), Stop> {
        let (source, shown) = (&all[place], by.map_or(place, |change| change.place));
        let (from, shift) = by.map_or((FIRST_SECOND, 0), |it| (it.from, it.shift.unwrap_or(0)));
        let later = changes.iter().filter(|it| it.shift.is_some() && it.from > from);
        let to = later.map(|change| change.from).min().unwrap_or(END_OF_TIME);
        let (margin, early) =
            (if shift == 0 { 0 } else { 2 * DAY }, self.ends_after.map_or(0, |_| LONGEST));
        let window = from.max(self.window.start - early - shift - margin)
            ..to.min(self.window.end - shift + margin);
        let mut count = 0;
        source.visit(window, self.skips_gaps, |unmoved| {
            let start = if shift == 0 {
                unmoved
            } else {
                source.clock.instant(source.local(unmoved) + shift)
            };
            let end = self.ends_after.map_or(Ok(start), |_| end_of(&all[shown], unmoved, start));
            let runs_in = self.ends_after.is_some_and(|after| end.is_ok_and(|end| end > after));
            require(end != Err(ODD_TEXT) && (end.is_ok() || start >= self.window.start), ODD_TEXT)?;
            if (start >= self.window.start || runs_in)
                && start < self.window.end
                && !changes.iter().any(|change| source.is(change.named, unmoved))
            {
                found.push((start, shown, end));
                count += 1;
            }
            Ok(count < self.limit + if shift == 0 { 0 } else { 4 })
        })
    }
}

/// The newest change to each instance, but for one to an instance that a newer series has lost.
fn current_changes(
    all: &[Expansion],
    place: usize,
    mut places: Vec<usize>,
) -> Result<Vec<Change>, Stop> {
    let (original, mut changes, mut seen) = (&all[place], Vec::new(), Vec::new());
    places.sort_by_key(|&it| std::cmp::Reverse((all[it].event.sequence, it)));
    for place in places {
        let Expansion { event, .. } = all[place];
        let Some((old, with_later)) = &event.replaces else { continue };
        let named = original.named(old)?;
        let from = match named {
            Named::Instant(instant) => instant,
            Named::Day(day) => original.clock.instant(day * DAY),
        };
        let mut is_there = event.sequence >= original.event.sequence;
        if !is_there && !original.event.is_cancelled {
            original.visit(from..from + 2 * DAY, false, |instant| {
                is_there = original.is(named, instant);
                Ok(false)
            })?;
        }
        let new = all[place].exact_instant(&event.start)?;
        let shift =
            with_later.then_some(original.local(new) - original.local(original.instant(old)?));
        if !seen.contains(&from) {
            seen.push(from);
            changes.extend(is_there.then_some(Change { place, named, from, shift }));
        }
    }
    Ok(changes)
}

/// An instance lasts as long as its event does, unless it is a period of its own.
fn end_of(shown: &Expansion, unmoved: i64, start: i64) -> Result<i64, Stop> {
    let Expansion { event, clock, .. } = shown;
    let own = event.dates.iter().find(|(date, _)| shown.instant(date) == Ok(unmoved));
    let own = own.filter(|(_, end)| end.is_some()).map(|(date, end)| (date, end));
    let (first, end) = own.unwrap_or((&event.start, &event.end));
    let (days, seconds) = match end {
        None => (first.time.is_none().into(), 0),
        Some(End::After(days, seconds)) => (*days, *seconds),
        Some(End::At(end)) => {
            let is_in_order = match end.zone() == first.zone() {
                true => end.local() >= first.local(),
                false => shown.exact_instant(end)? >= shown.exact_instant(first)?,
            };
            require(own.is_some() || is_in_order, BAD_DATE)?;
            match (first.time, end.time) {
                (None, None | Some(0)) => ((end.date.days() - first.date.days()).max(1), 0),
                _ => (0, (shown.exact_instant(end)? - shown.exact_instant(first)?).max(0)),
            }
        }
    };
    require(days * DAY + seconds < LONGEST - DAY, ODD_TEXT)?;
    let local = shown.local(start);
    let local = if event.start.time.is_none() { local.div_euclid(DAY) * DAY } else { local };
    let end = if days == 0 { start } else { clock.instant(local + days * DAY) } + seconds;
    Ok(end.min(END_OF_TIME - 1))
}
