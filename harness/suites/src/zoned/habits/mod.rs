//! The model with the habits of real libraries, so that a ledger entry can say just which answer
//! it excuses. `docs/ledger.md` lists the habits.

mod add;
mod clocks;
mod count;
mod edges;

use clocks::Clocks;
use timeproof_cases::catalog::Op;
use timeproof_kit::value::{DateTime, Stamp, Text, Value, read};

use super::model;
use crate::iso::model::{Sum, read_stamp};
use crate::suite::Habits;
use crate::tzdata;

pub const HABITS: Habits = Habits { names: &NAMES, explain };

const NAMES: [&str; 46] = [
    // The offset at an instant.
    "no-changes-before-1901",
    "no-changes-after-2037",
    "no-changes-after-2499",
    "rounds-offsets",
    "small-west-offset-is-east",
    "small-offset-as-hours",
    "offset-a-second-short",
    // The instant of a wall-clock time.
    "takes-the-later",
    "keeps-the-fold",
    "prefers-the-old-offset",
    "keeps-the-old-offset",
    "offset-at-the-same-digits",
    "guesses-from-the-old-offset",
    "guesses-from-the-same-digits",
    "leaves-a-skipped-time",
    "moves-back-from-a-short-gap",
    "adds-the-offsets-seconds",
    "ignores-the-written-offset",
    // Sums.
    "adds-hours-to-the-wall-clock",
    "adds-years-then-months",
    "month-length-from-its-end",
    "month-length-from-its-last-day",
    "drops-the-sign",
    "drops-weeks",
    "drops-an-amount-with-a-comma",
    "adds-the-fraction-twice",
    "rounds-a-fraction-of-an-hour",
    // Starts and ends.
    "sets-the-clock",
    "walks-to-the-weekday",
    "ends-before-the-next-start",
    "ends-a-unit-after-its-start",
    // Differences.
    "counts-from-the-earlier",
    "counts-by-adding",
    "counts-past-the-date",
    "counts-midnights",
    "counts-on-the-wall-clock",
    "counts-in-utc-beside-zero",
    "counts-from-the-later-day",
    "counts-back-from-the-end",
    "end-of-february-is-the-30th",
    "completes-a-month-early",
    "ignores-the-fold",
    "sign-from-elapsed-days",
    // Precision.
    "drops-the-fraction",
    "within-a-millisecond",
    "within-a-microsecond",
];

/// How far off each habit of precision may leave a time. A float may be cut twice on its way.
const TOLERANCES: [(&str, i128); 2] =
    [("within-a-millisecond", 2_000_000), ("within-a-microsecond", 2000)];
/// In nanoseconds. A float may fall on either side of a whole second.
const FLOAT_ERRORS: [i128; 3] = [0, -1000, 1000];

fn explain(habits: &[&str], op: Op, args: &[Value], answer: Option<&str>) -> bool {
    let Some(zone) = args[0].text().and_then(tzdata::zone) else { return false };
    let is_modest = |it: DateTime| it.date.year.abs() < 300_000 && !it.time.is_leap();
    if !args.iter().filter_map(Value::wall_clock).all(is_modest) {
        return false;
    }
    let tolerance = TOLERANCES.iter().find(|it| habits.contains(&it.0)).map_or(0, |it| it.1);
    let words = Vec::from_iter(answer.into_iter().flat_map(|answer| answer.split(' ')));
    FLOAT_ERRORS.into_iter().any(|float_error| {
        let clocks = Clocks { zone: zone.clone(), habits, float_error };
        clocks.answer(op.name, args).is_some_and(|expected| {
            let mut pairs = words.iter().zip(&expected);
            words.len() == expected.len() && pairs.all(|(a, b)| is_near(a, b, tolerance))
        })
    })
}

fn is_near(word: &str, other: &str, tolerance: i128) -> bool {
    let stamps = read::stamp(word).zip(read::stamp(other)).filter(|(a, b)| a.offset == b.offset);
    let nanos = stamps.map(|(a, b)| (a.utc.nanos(), b.utc.nanos()));
    let nanos = nanos.or_else(|| read::duration(word).zip(read::duration(other)));
    word == other || nanos.is_some_and(|(a, b)| a.saturating_sub(b).saturating_abs() < tolerance)
}

fn shown(stamps: impl IntoIterator<Item = Stamp>) -> Vec<String> {
    stamps.into_iter().map(|stamp| Text::default().stamp(stamp).as_str().into()).collect()
}

impl Clocks<'_> {
    /// The words of the answer, of which a refusal has none. `None` if no habit is about the case.
    fn answer(&self, op: &str, args: &[Value]) -> Option<Vec<String>> {
        if op == "zoned.from_str" {
            return Some(shown(self.read(args[1].text()?)));
        }
        let (time, last) = (args[1].wall_clock()?, args.last()?);
        let start = self.seen(time);
        let stamp = match op.split_once('.')?.1 {
            "offset_at" => return Some(vec![Text::default().offset(start.offset).as_str().into()]),
            "abbreviation_at" => return Some(self.abbreviation(time)),
            "from_local_datetime" => return Some(shown(self.possible(time))),
            "from_local_strict" => {
                let readings = self.readings(time);
                return Some(if readings.len() == 1 { shown(readings) } else { Vec::new() });
            }
            name @ ("days_between" | "months_between" | "difference") => {
                return self.count(name, start, self.seen(last.wall_clock()?));
            }
            "from_utc_datetime" => start,
            "from_local" => self.place(time, None),
            "add_days" => self.add(start, Sum { days: last.int()?, ..Sum::ZERO }),
            "add_months" => self.add_months(start, last.int()? as i64),
            "add_hours" => self.add_hours(start, last.int()? as i64),
            "add_duration" => self.add_duration(start, last.text()?)?,
            "with_hour" => {
                let hours = last.int()? as i64 - i64::from(start.local().time.hms().0);
                self.place(start.local().plus_seconds(hours * 3600), Some(start))
            }
            name => self.edge(name, start)?,
        };
        Some(shown([stamp]))
    }

    fn read(&self, text: &str) -> Option<Stamp> {
        let local = match read_stamp(text) {
            Some(written) if self.has("ignores-the-written-offset") => written.local(),
            Some(_) => return model::read(&self.zone, text),
            None => read_stamp(&format!("{text}Z"))?.utc,
        };
        Some(self.place(local, None))
    }

    /// A library that guesses has an answer for a skipped time, too.
    fn possible(&self, local: DateTime) -> Vec<Stamp> {
        let readings = self.readings(local);
        if !self.has("guesses-from-the-old-offset") {
            return readings;
        }
        let guess = self.place(local, None);
        let readings = self.readings(guess.local());
        match readings.len() {
            // The guess is itself a skipped time, and is read on both sides of its gap.
            0 => Vec::from_iter([false, true].map(|is_later| Stamp {
                offset: guess.offset,
                ..self.reading(guess.local(), is_later)
            })),
            1 => vec![guess],
            _ => readings,
        }
    }
}
