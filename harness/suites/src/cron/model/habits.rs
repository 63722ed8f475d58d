//! The model with the habits of real libraries, so that a ledger entry can say just which fires it
//! excuses. `docs/ledger.md` lists the habits.

use timeproof_cases::catalog::Op;
use timeproof_cases::types::zone::Change;
use timeproof_kit::value::{Value, read};

use super::search::{MICROS, Search, stamp};
use super::{Question, micros};
use crate::cron::tags::is_odd;
use crate::suite::Habits;

pub const HABITS: Habits = Habits { names: &NAMES, explain };

const NAMES: [&str; 7] = [
    "either-day-is-enough",
    "weekday-step-ends-on-sunday",
    "wild-only-with-every-hour",
    "no-fire-for-a-skipped-time",
    "skipped-time-keeps-its-minute",
    "fires-again-from-the-second-pass",
    "strays-at-an-odd-change",
];

const DAY: i64 = 86_400;
const YEARS_BETWEEN_FIRES: i64 = 50;
/// An expression whose every match is skipped would be searched to the end of time.
const MOST_PASSED_OVER: usize = 100;

/// A library's search. Times are Unix microseconds, and fires are seconds.
struct Walk<'a> {
    search: Search,
    habits: &'a [&'a str],
    start: i64,
    way: i64,
}

fn explain(habits: &[&str], op: Op, args: &[Value], answer: Option<&str>) -> bool {
    let Some(walk) = Walk::new(habits, op, args) else { return false };
    // A search that strays may also give up. The entry's tags say where.
    let Some(answer) = answer else { return walk.has("strays-at-an-odd-change") };
    let Some(fires) = answer.split(' ').map(read::stamp).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let mut from = walk.start;
    let mut compared = fires.iter().filter(|fire| walk.odd_change(fire.utc.seconds()).is_none());
    args[3].int() == Some(fires.len() as i128)
        && fires.iter().all(|fire| *fire == stamp(&walk.search.zone, fire.utc.seconds()))
        && compared.all(|fire| {
            let expected = walk.next_sure_fire(from);
            from = fire.utc.seconds() * MICROS;
            expected == Some(fire.utc.seconds())
        })
}

/// `5/2` as `5-7/2`.
fn with_steps_to_sunday(weekdays: &str) -> String {
    let items = weekdays.split(',').map(|item| match item.split_once('/') {
        Some((first, step)) if !first.contains(['*', '-']) => format!("{first}-7/{step}"),
        _ => item.into(),
    });
    Vec::from_iter(items).join(",")
}

impl<'a> Walk<'a> {
    fn new(habits: &'a [&'a str], op: Op, args: &[Value]) -> Option<Walk<'a>> {
        let way = [("cron.next", 1), ("cron.previous", -1)].iter().find(|it| it.0 == op.name)?.1;
        let mut fields = Vec::from_iter(args[0].text()?.split_whitespace().map(String::from));
        if habits.contains(&"weekday-step-ends-on-sunday") && fields.len() > 4 {
            fields[4] = with_steps_to_sunday(&fields[4]);
        }
        let (expr, dialect) = (fields.join(" "), args.last()?.int()?);
        let mut search =
            Question::new(&expr, args[1].text()?, 1, "", 0, 0, dialect).search().ok()?;
        if habits.contains(&"either-day-is-enough") && fields.len() > 4 {
            search.cron.either_day = [2, 4].iter().all(|&at| !matches!(&*fields[at], "*" | "?"));
        }
        if habits.contains(&"wild-only-with-every-hour") {
            search.cron.is_wild = search.cron.has_every_hour();
        }
        Some(Walk { search, habits, start: micros(args[2].wall_clock()?).ok()?, way })
    }

    fn has(&self, habit: &str) -> bool {
        debug_assert!(NAMES.contains(&habit), "{habit}");
        self.habits.contains(&habit)
    }

    /// The odd change within a day of a fire, if the library's fires there are anyone's guess.
    fn odd_change(&self, fire: i64) -> Option<Change> {
        let near = self.search.changes(fire - DAY, fire + DAY - 1);
        near.into_iter().find(is_odd).filter(|_| self.has("strays-at-an-odd-change"))
    }

    fn next_sure_fire(&self, mut from: i64) -> Option<i64> {
        for _ in 0..MOST_PASSED_OVER {
            let fire = self.next_fire(from)?;
            let Some(change) = self.odd_change(fire) else { return Some(fire) };
            from = (change.at + self.way * (DAY - 1)) * MICROS;
        }
        None
    }

    fn next_fire(&self, from: i64) -> Option<i64> {
        let search = &self.search;
        let keeps_late_fires =
            !self.has("no-fire-for-a-skipped-time") && !self.has("skipped-time-keeps-its-minute");
        let is_kept = |&fire: &i64| {
            let wall = fire + search.offset(fire);
            keeps_late_fires || search.cron.find(wall..wall + 1, 1).is_some()
        };
        let usual = search.fires(from, self.way, YEARS_BETWEEN_FIRES);
        let usual = usual.take(MOST_PASSED_OVER).find(is_kept);
        if self.way < 0 || search.cron.is_wild {
            return usual;
        }
        let first = from.div_euclid(MICROS) + 1;
        let last = usual.unwrap_or(first + YEARS_BETWEEN_FIRES * 366 * DAY);
        let changes = search.changes(first - DAY, last);
        changes.iter().filter_map(|change| self.extra_fire(change, first)).chain(usual).min()
    }

    /// The first fire from the second `first` on that a change adds, in the time that it moves by.
    fn extra_fire(&self, change: &Change, first: i64) -> Option<i64> {
        let starts_before = self.start < change.at * MICROS;
        let is_gap = change.before < change.after;
        let adds = match is_gap {
            true => starts_before && self.has("skipped-time-keeps-its-minute"),
            false => !starts_before && self.has("fires-again-from-the-second-pass"),
        };
        let offset = i64::from(change.before.min(change.after));
        let end = change.at + i64::from((change.before - change.after).abs());
        let walls = first.max(change.at) + offset..end + offset;
        self.search.cron.find(walls, 1).filter(|_| adds).map(|wall| wall - offset)
    }
}
