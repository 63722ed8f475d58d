//! The model with the habits of real libraries, so that a ledger entry can say just which instances
//! it excuses. `docs/ledger.md` lists the habits.

mod times;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::iter::Peekable;
use std::ops::Range;

use timeproof_cases::catalog::Op;
use timeproof_kit::value::{Date, DateTime, Stamp, Value, read};
use times::Listed;

use super::calendar::Calendar;
use super::clock::Clock;
use super::event::Event;
use super::periods::Budget;
use super::property::{Property, unfolded};
use super::rule::{Rule, YEAR};
use super::written::Written;
use super::{DAY, FIRST_SECOND, ceiling};
use crate::suite::Habits;

pub const HABITS: Habits = Habits { names: &NAMES, explain };

const NAMES: [&str; 18] = [
    "small-years-in-the-1900s",
    "no-rule-is-yearly",
    "until-on-the-wall-clock",
    "dates-in-the-starts-zone",
    "offset-at-the-same-digits",
    "whole-week-without-a-day",
    "every-month-without-a-month",
    "both-kinds-of-weekday",
    "week-1-only-by-that-number",
    "miscounts-last-years-weeks",
    "first-week-from-the-start",
    "repeats-the-carry",
    "times-as-listed",
    "second-60-runs-on",
    "repeats-a-position",
    "position-stops-at-the-first-day",
    "position-among-no-times",
    "missing-position-splits-the-sort",
];

/// Far more than a library takes within an adapter's patience.
const STEPS: i64 = 5_000_000;
const END_OF_9999: i64 = Date { year: 10_000, month: 1, day: 1 }.days() * DAY;

/// Instants, in the order in which the library comes to them.
type Stream<'a> = Peekable<Box<dyn Iterator<Item = i64> + 'a>>;

/// An event as a library reads it.
struct Reading<'a> {
    habits: &'a [&'a str],
    start: Written,
    clock: Clock,
    budget: Budget,
}

fn explain(habits: &[&str], op: Op, args: &[Value], answer: Option<&str>) -> bool {
    let words = answer.map(|answer| answer.split_whitespace().map(read::stamp).collect());
    words.flatten().is_some_and(|given: Vec<_>| instances(habits, op, args) == Some(given))
}

fn instances(habits: &[&str], op: Op, args: &[Value]) -> Option<Vec<Stamp>> {
    let (window, limit) = match op.name {
        "rrule.expand" => (None, &args[1]),
        "rrule.between" => {
            (Some(ceiling(args[1].wall_clock()?)..ceiling(args[2].wall_clock()?)), &args[3])
        }
        _ => return None,
    };
    let text = args[0].text()?;
    let calendar = Calendar::read(text).ok().filter(|it| !it.has_components)?;
    let event = calendar.events.first()?;
    let shown = Clock::of(event.start.zone().unwrap_or("UTC")).ok()?;

    let mut zones = [&event.start].into_iter().chain(event.dates.iter().map(|(date, _)| date));
    let borrowed = zones.find_map(|it| it.tzid.as_deref());
    let borrowed = borrowed.filter(|_| habits.contains(&"dates-in-the-starts-zone"));
    let clock = Clock::of(borrowed.or(event.start.zone()).unwrap_or("UTC")).ok()?;
    let budget = Budget(Cell::new(STEPS));
    let mut reading = Reading { habits, start: event.start.clone(), clock, budget };
    reading.start = reading.written(&event.start);

    let instants = reading.instants(text, event, window, limit.int()? as usize)?;
    let stamp = |it| Stamp { utc: DateTime::from_seconds(it), offset: shown.offset(it) as i32 };
    Some(instants.into_iter().map(stamp).collect())
}

/// Each rule of the lines with this name, with its lists as they are written.
fn listed(text: &str, name: &str, rules: &[Rule]) -> Vec<Listed> {
    let text = unfolded(text);
    let lines = text.lines().filter_map(|line| Property::read(line, true).ok());
    let lines = lines.filter(|line| line.name == name);
    rules
        .iter()
        .zip(lines)
        .map(|(rule, line)| Listed { rule: rule.clone(), text: line.value })
        .collect()
}

impl Reading<'_> {
    fn has(&self, habit: &str) -> bool {
        debug_assert!(NAMES.contains(&habit), "{habit}");
        self.habits.contains(&habit)
    }

    fn written(&self, written: &Written) -> Written {
        let Date { year, month, day } = written.date;
        let is_moved = year < 100 && self.has("small-years-in-the-1900s");
        let first = Date { year: if is_moved { year + 1900 } else { year }, month, day: 1 };
        Written { date: first.plus_days(i64::from(day) - 1), ..written.clone() }
    }

    fn instant(&self, local: i64) -> i64 {
        match self.has("offset-at-the-same-digits") {
            true => local - self.clock.offset(local),
            false => self.clock.instant(local),
        }
    }

    fn date(&self, written: &Written) -> Option<i64> {
        let local = self.written(written).local();
        match written.zone().filter(|&zone| Some(zone) != self.start.zone()) {
            Some(zone) if !self.has("dates-in-the-starts-zone") => {
                Some(Clock::of(zone).ok()?.instant(local))
            }
            _ => Some(self.instant(local)),
        }
    }

    /// A rule's instants, from the periods that begin before `end`.
    fn stream(&self, listed: Listed, end: i64) -> Stream<'_> {
        let until = listed.rule.until.as_ref().map(|until| self.written(until));
        let count = listed.rule.count.map_or(usize::MAX, |count| count as usize);
        let last = until.as_ref().map_or(end, |until| until.local().min(end));
        let is_in_time = move |&local: &i64| match &until {
            Some(until) if until.is_utc && !self.has("until-on-the-wall-clock") => {
                self.instant(local) <= until.local()
            }
            until => until.as_ref().is_none_or(|until| local <= until.local()),
        };
        let locals = self.times(listed, (last + DAY).min(END_OF_9999 - 1)).take_while(is_in_time);
        let locals = locals.filter(|&local| local >= self.start.local()).take(count);
        let boxed: Box<dyn Iterator<Item = i64>> = Box::new(locals.map(|it| self.instant(it)));
        boxed.peekable()
    }

    fn instants(
        &self,
        text: &str,
        event: &Event,
        window: Option<Range<i64>>,
        limit: usize,
    ) -> Option<Vec<i64>> {
        let mut rules = listed(text, "RRULE", &event.rules);
        let excluded_rules = listed(text, "EXRULE", &event.excluded_rules);
        let dates = event.dates.iter().map(|(date, _)| self.date(date));
        let mut dates = dates.collect::<Option<BTreeSet<_>>>()?;
        let excluded = event.excluded_dates.iter().map(|date| self.date(date));
        let mut excluded = excluded.collect::<Option<BTreeSet<_>>>()?;
        let is_set = rules.len() > 1 || dates.len() + excluded.len() + excluded_rules.len() > 0;
        if rules.is_empty() && !self.has("no-rule-is-yearly") {
            dates.insert(self.instant(self.start.local()));
        } else if rules.is_empty() && !is_set {
            let rule = Rule { unit: YEAR, interval: 1, ..Rule::default() };
            rules.push(Listed { rule, text: String::new() });
        }

        let Range { start, end } = window.clone().unwrap_or(FIRST_SECOND..END_OF_9999 + DAY);
        let streams = |rules: Vec<_>| rules.into_iter().map(|rule| self.stream(rule, end));
        let within = |stream: Stream<'_>, most| {
            let instants = stream.take_while(|&it| it < end).filter(|&it| it >= start);
            Vec::from_iter(instants.take(most))
        };
        // One rule alone is not sorted.
        if !is_set && !rules.is_empty() {
            return streams(rules).next().map(|stream| within(stream, limit));
        }
        if window.is_none() {
            let [added, removed] = [rules, excluded_rules].map(|it| streams(it).collect());
            return Some(merged(added, removed, &dates, &excluded, limit));
        }
        excluded.extend(streams(excluded_rules).flat_map(|stream| within(stream, usize::MAX)));
        for stream in streams(rules) {
            let kept = stream.filter(|it| !excluded.contains(it));
            dates.extend(kept.take_while(|&it| it < end));
        }
        let kept = dates.difference(&excluded).copied().filter(|it| (start..end).contains(it));
        Some(kept.take(limit).collect())
    }
}

/// Again and again, the least of what each stream first comes to after the last instant.
fn merged<'a>(
    mut added: Vec<Stream<'a>>,
    mut removed: Vec<Stream<'a>>,
    dates: &BTreeSet<i64>,
    excluded: &BTreeSet<i64>,
    limit: usize,
) -> Vec<i64> {
    let (mut found, mut last) = (Vec::new(), i64::MIN);
    while found.len() < limit {
        let mut heads = Vec::new();
        for stream in &mut added {
            // What an earlier stream has come to is passed over, which shows if this one is unsorted.
            let is_passed = |it: &i64| *it <= last || excluded.contains(it) || heads.contains(it);
            while stream.next_if(is_passed).is_some() {}
            heads.extend(stream.peek().copied());
        }
        let date = dates.range(last + 1..).find(|it| !excluded.contains(it));
        let Some(&next) = heads.iter().chain(date).min() else { break };
        let is_removed = removed.iter_mut().any(|stream| {
            while stream.next_if(|&earlier| earlier < next).is_some() {}
            stream.peek() == Some(&next)
        });
        if !is_removed {
            found.push(next);
        }
        last = next;
    }
    found
}
