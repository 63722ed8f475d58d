//! The years that a case touches, by which a mismatch is put down to a difference of range.

use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::value::{Date, DateTime, Value, read};

use crate::catalog::Op;
use crate::types::{WEEKDAY, used};
use crate::years::YearRange;

/// The years that the arguments name.
pub fn named(op: Op, args: &[Value]) -> impl Iterator<Item = i32> {
    let years = used(op.params, args).map(|(param, value)| match value {
        Value::Int(year) if param.is_year => [i32::try_from(*year).ok(), None],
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
pub fn involved(
    op: Op,
    args: &[Value],
    narrow: OutcomeRef,
    wide: OutcomeRef,
    is_shipped: bool,
) -> Vec<i32> {
    let (mut years, given) = (Vec::new(), used(op.params, args).map(|(_, value)| value));
    // A side that holds the arguments has no excuse for a panic in a call that should never panic.
    if wide.kind == Kind::Panic && !op.rules.refuses_by_panic(op) {
        return years;
    }
    let refused = narrow.kind != Kind::Ok;
    if refused {
        years.extend(named(op, args));
    }
    // At the end of its range, a checked call must still not panic.
    if narrow.kind == Kind::Panic && !op.rules.refuses_by_panic(op) {
        return years;
    }
    if wide.kind == Kind::Ok {
        let words = str::from_utf8(wide.text).unwrap_or_default().split(' ');
        // A year made up for bad input, such as 0000-00-00 for 30 February, must not excuse itself.
        let is_real = |year: &i32| {
            is_shipped
                || !(Date::MIN.year..=Date::MAX.year).contains(year)
                || op.rules.usual_outcome(args).is_some_and(|usual| usual.kind == Kind::Ok)
        };
        years.extend(words.clone().filter_map(leading_year).filter(is_real));
        let clocks = words.filter_map(|word| {
            read::stamp(word).map(|stamp| stamp.local()).or(read::datetime(word))
        });
        years.extend(
            clocks.filter(|_| refused && op.takes(|ty| ty.has_offset)).flat_map(|at| within(1, at)),
        );
    }
    if refused {
        // A local time may lie a day from its instant, and weeks are compared by their first days.
        let compares_weeks = op.params.iter().filter(|param| param.ty == WEEKDAY).count() > 1;
        let reach = if compares_weeks { 6 } else { op.takes(|ty| ty.has_offset).into() };
        years.extend(given.clone().filter_map(Value::wall_clock).flat_map(|at| within(reach, at)));
    }
    if narrow.kind == Kind::Rejected && wide.kind == Kind::Rejected {
        years.extend(given.filter_map(Value::text).flat_map(years_in_text));
    }
    years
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
