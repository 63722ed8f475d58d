//! The ways to move one argument of a case by a whole number of some unit.

use timeproof_kit::shape::{MAX_OFFSET, Parameter, Shape};
use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Stamp, Time, Value};

use super::Args;
use crate::catalog::Op;
use crate::types::text::pieces;
use crate::types::{Param, Role};

/// The units of a clock in nanoseconds, each with how many of them make the next.
const CLOCK: [(i128, i128); 6] = [
    (1, 1000),
    (1000, 1000),
    (1_000_000, 1000),
    (SECOND, 60),
    (60 * SECOND, 60),
    (3600 * SECOND, 24),
];
/// What code commonly divides a plain number by. Two are the mean month and year in seconds.
const DIVISORS: [i128; 10] =
    [1, 60, 365, 1000, 3600, 86_400, 1_000_000, 2_629_746, 31_556_952, SECOND];
const MOST_NUMBERS: usize = 10;
const LONGEST_TEXT: usize = 400;

/// One argument, and a unit to move it by.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    position: usize,
    unit: Unit,
}

#[derive(Clone, Copy, Debug)]
enum Unit {
    /// This much of a number, or this many nanoseconds of a time.
    Amount(i128),
    Months(i128),
    /// This many seconds of a stamp's offset.
    Offset(i128),
    /// One of the number that is the piece at this place in a text.
    Number(usize),
    /// One character at the end of a text.
    Length,
}

/// Whether any value of its shape is a fair argument for `param`. The others are kept as they are
/// drawn: they name a zone, or say how much work to do.
pub fn is_free(param: &Param) -> bool {
    let is_bound = matches!(param.ty.role, Role::ListLength | Role::Pinned | Role::Declared);
    !is_bound && !param.ty.is_zone() && !matches!(param.ty.shape, Shape::Steps(_))
}

impl Step {
    /// Every way to move a case.
    pub fn all(op: Op, args: &[Value]) -> Vec<Step> {
        let all = op.params.iter().zip(args).enumerate();
        let free = all.filter(|(_, (param, _))| is_free(param) && param.is_used(args));
        let steps = free.flat_map(|(position, (param, value))| {
            units(param.ty.shape, value).into_iter().map(move |unit| Step { position, unit })
        });
        steps.collect()
    }

    /// The case moved by one unit, and whether that was 1 or -1. It goes the way that leaves the
    /// larger units alone: back from December, and forward from January.
    pub fn once(self, op: Op, args: &[Value]) -> Option<(Args, i128)> {
        let value = &args[self.position];
        let date = value.wall_clock().map(|at| at.date);
        let is_late = match self.unit {
            Unit::Amount(DAY) => date.is_some_and(|date| date.day > 14),
            Unit::Months(1) => date.is_some_and(|date| date.month > 6),
            Unit::Amount(size) => value.time().is_some_and(|time| {
                let radix = CLOCK.iter().find(|unit| unit.0 == size).map_or(1, |unit| unit.1);
                2 * (time.nanos() / size % radix) >= radix
            }),
            _ => false,
        };
        let ways = if is_late { [-1, 1] } else { [1, -1] };
        ways.into_iter().find_map(|way| Some((self.times(way, op, args)?, way)))
    }

    /// The case moved by `count` units, if its parameter can hold the result.
    pub fn times(self, count: i128, op: Op, args: &[Value]) -> Option<Args> {
        let value = match (&args[self.position], self.unit) {
            (Value::Int(number), Unit::Amount(size)) => {
                let (least, most) = op.params[self.position].ty.shape.limits()?;
                let moved = number.checked_add(count.checked_mul(size)?)?;
                (least..=most).contains(&moved).then_some(Value::Int(moved))?
            }
            (Value::Text(text), unit) => Value::Text(moved_text(text, unit, count)?),
            (&Value::Date(date), unit) => {
                Value::Date(moved(DateTime { date, time: Time::MIDNIGHT }, unit, count)?.date)
            }
            (&Value::Time(time), unit) => {
                Value::Time(moved(DateTime { date: Date::EPOCH, time }, unit, count)?.time)
            }
            (&Value::DateTime(at), unit) => Value::DateTime(moved(at, unit, count)?),
            (&Value::Stamp(stamp), Unit::Offset(size)) => {
                let offset = count.checked_mul(size)?.checked_add(stamp.offset.into())?;
                let offset = (offset.abs() <= MAX_OFFSET).then_some(offset as i32)?;
                Value::Stamp(Stamp { offset, ..stamp })
            }
            (&Value::Stamp(stamp), unit) => {
                let stamp = Stamp::from_local(moved(stamp.local(), unit, count)?, stamp.offset);
                is_drawn(stamp.utc.date).then_some(Value::Stamp(stamp))?
            }
            (Value::Int(_), _) => return None,
        };
        let mut args = args.to_vec();
        args[self.position] = value;
        Some(args)
    }
}

fn units(shape: Shape, value: &Value) -> Vec<Unit> {
    let clock = CLOCK.map(|(size, _)| Unit::Amount(size));
    let calendar = [Unit::Amount(DAY), Unit::Months(1), Unit::Months(12)];
    match (value, shape) {
        (Value::Int(_), Shape::Duration(..)) => [&clock[..], &calendar[..1]].concat(),
        (Value::Int(_), _) => {
            let (least, most) = shape.limits().unwrap_or_default();
            let fits = |&size: &i128| size == 1 || size < most.saturating_sub(least) / 4;
            DIVISORS.into_iter().filter(fits).map(Unit::Amount).collect()
        }
        (Value::Date(_), _) => calendar.into(),
        (Value::Time(_), _) => clock.into(),
        (Value::DateTime(_), _) => [&clock[..], &calendar].concat(),
        (Value::Stamp(_), _) => [&clock[..], &calendar, &[1, 60, 3600].map(Unit::Offset)].concat(),
        (Value::Text(text), _) => {
            let numbers = pieces(text).enumerate().filter(|(_, it)| it.parse::<u64>().is_ok());
            let numbers = numbers.map(|(place, _)| Unit::Number(place)).take(MOST_NUMBERS);
            numbers.chain([Unit::Length]).collect()
        }
    }
}

fn is_drawn(date: Date) -> bool {
    (Date::MIN..=Date::MAX).contains(&date)
}

fn moved(at: DateTime, unit: Unit, count: i128) -> Option<DateTime> {
    let moved = match unit {
        Unit::Amount(size) => {
            let leap = if at.time.is_leap() { SECOND } else { 0 };
            let nanos = (at.nanos() - leap).checked_add(count.checked_mul(size)?)?;
            let mut moved = DateTime::from_nanos(nanos.clamp(-DAY << 32, DAY << 32));
            // Most libraries take a leap second only at the end of a minute.
            if moved.time.second % 60 == at.time.second % 60 {
                moved.time.nano += leap as u32;
            }
            moved
        }
        Unit::Months(size) => {
            let Date { year, month, day } = at.date;
            let months = i128::from(year) * 12 + i128::from(month - 1);
            let months = months.checked_add(count.checked_mul(size)?)?;
            let year = months.div_euclid(12).try_into().ok()?;
            DateTime { date: Date::clamped(year, months.rem_euclid(12) as u8 + 1, day), ..at }
        }
        _ => return None,
    };
    is_drawn(moved.date).then_some(moved)
}

fn moved_text(text: &str, unit: Unit, count: i128) -> Option<String> {
    match unit {
        Unit::Number(place) => {
            let mut all = Vec::from_iter(pieces(text));
            let number = all[place].parse::<i128>().ok()?.checked_add(count)?;
            let number = format!("{number:00$}", all[place].len());
            all[place] = &number;
            Some(all.concat())
        }
        _ => {
            let length = usize::try_from(count.checked_add(text.chars().count() as i128)?).ok()?;
            let padded = text.chars().chain(std::iter::repeat('x'));
            (length <= LONGEST_TEXT).then(|| padded.take(length).collect())
        }
    }
}
