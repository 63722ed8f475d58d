//! The years that a case touches, by which a mismatch is put down to a difference of range.

use std::sync::{LazyLock, Mutex};

use foldhash::HashMap;

use crate::catalog::{self, Batch, Op};
use crate::kit::outcome::{Kind, Outcomes, Said};
use crate::kit::param::Type;
use crate::kit::value::{Date, DateTime, Value, read};
use crate::source::Source;
use crate::source::seeded::Seed;
use crate::years::YearRange;

/// The years that the arguments name.
pub fn named(op: Op, args: &[Value]) -> impl Iterator<Item = i32> {
    let years = op.params.iter().zip(args).map(move |(param, value)| match value {
        Value::Int(year) if catalog::is_year(op, param.ty) => [i32::try_from(*year).ok(), None],
        Value::Stamp(stamp) => [Some(stamp.utc.date.year), Some(stamp.local().date.year)],
        other => [other.wall_clock().map(|at| at.date.year), None],
    });
    years.flatten().flatten()
}

/// Whether the arguments name no year outside `years`.
pub fn are_within(years: YearRange, op: Op, args: &[Value]) -> bool {
    named(op, args).all(|year| years.contains(year))
}

/// The years that could explain why a side said `narrow`, where one with more years said `wide`.
/// The wider side `is_shipped` if it is one of timeproof's own.
pub fn involved(op: Op, args: &[Value], narrow: Said, wide: Said, is_shipped: bool) -> Vec<i32> {
    let mut years = Vec::new();
    // A side that holds the arguments has no excuse for a panic in a call that should never panic.
    if wide.kind == Kind::Panic && !may_panic(op) {
        return years;
    }
    let refused = narrow.kind != Kind::Ok;
    if refused {
        years.extend(named(op, args));
    }
    // At the end of its range, a checked call must still not panic.
    if narrow.kind == Kind::Panic && !may_panic(op) {
        return years;
    }
    if wide.kind == Kind::Ok {
        let words = str::from_utf8(wide.text).unwrap_or_default().split(' ');
        // A year made up for bad input, such as 0000-00-00 for 30 February, must not excuse itself.
        let is_real = |year: &i32| {
            is_shipped
                || !(Date::MIN.year..=Date::MAX.year).contains(year)
                || has_an_answer(op, args)
        };
        years.extend(words.clone().filter_map(leading_year).filter(is_real));
        let clocks = words.filter_map(|word| {
            read::stamp(word).map(|stamp| stamp.local()).or(read::datetime(word))
        });
        years.extend(
            clocks.filter(|_| refused && has(op, reads_a_zone)).flat_map(|at| within(1, at)),
        );
    }
    if refused {
        // A local time may lie a day from its instant, and weeks are compared by their first days.
        let compares_weeks = op.params.iter().filter(|param| param.ty == Type::Weekday).count() > 1;
        let reach = if compares_weeks { 6 } else { has(op, reads_a_zone).into() };
        years.extend(args.iter().filter_map(Value::wall_clock).flat_map(|at| within(reach, at)));
    }
    if narrow.kind == Kind::Rejected && wide.kind == Kind::Rejected {
        years.extend(args.iter().filter_map(Value::text).flat_map(years_in_text));
    }
    years
}

fn has_an_answer(op: Op, args: &[Value]) -> bool {
    let mut outcomes = Outcomes::default();
    outcomes.answer(op.body, [args].into_iter());
    outcomes.kinds() == [Kind::Ok]
}

fn has(op: Op, wanted: fn(Type) -> bool) -> bool {
    op.params.iter().any(|param| wanted(param.ty))
}

fn reads_a_zone(ty: Type) -> bool {
    use Type::*;
    matches!(
        ty,
        Stamp | UtcOffset | Zone | Tz | StampFormat | StampText | StampJson | Rfc2822Text | Fields
    )
}

fn within(days: i64, at: DateTime) -> [i32; 2] {
    [-days, days].map(|days| at.date.plus_days(days).year)
}

/// The year of a date or an ISO week.
fn leading_year(word: &str) -> Option<i32> {
    let (year, _) = word.split_at(word.get(1..)?.find('-')? + 1);
    year.parse().ok().filter(|_| year.len() >= 4)
}

/// What each long number would be as a year, or as Unix seconds, milliseconds or microseconds.
fn years_in_text(text: &str) -> impl Iterator<Item = i32> {
    let numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<i64>().ok());
    numbers.filter(|&number| number > 9999).flat_map(|number| [number, -number]).flat_map(
        |number| {
            let as_timestamps =
                [1, 1000, 1_000_000].map(|unit| within(1, DateTime::from_seconds(number / unit)));
            as_timestamps.into_iter().flatten().chain(i32::try_from(number))
        },
    )
}

/// Whether a panic is how `op` refuses, as it is for `+`: whether the core panics on some draws.
pub fn may_panic(op: Op) -> bool {
    static SEEN: LazyLock<Mutex<HashMap<&str, bool>>> = LazyLock::new(Mutex::default);
    *SEEN.lock().unwrap().entry(op.name).or_insert_with(|| {
        let (mut batch, mut outcomes) = (Batch::new(op), Outcomes::default());
        Source::Draws(Seed::DEFAULT).fill(op, 0..2000, &mut batch);
        outcomes.answer(op.body, (0..batch.len()).map(|position| batch.args(position)));
        outcomes.kinds().contains(&Kind::Panic)
    })
}
