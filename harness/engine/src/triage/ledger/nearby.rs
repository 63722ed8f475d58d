//! An entry's `nearby`: a few listed cases, each of which stands for many more around it.
//!
//! They depend on no generator, and reach where a small run has not. Ledgers store their marks, so a
//! change to how they are made needs a new ledger format.

use std::iter::once;

use anyhow::Result;
use timeproof_kit::shape::{Parameter, Shape};
use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Stamp, Value};

use super::file;
use super::marks::{Mark, Marks};
use crate::catalog::{Case, Catalog};
use crate::entropy::SplitMix64;
use crate::types::{Role, Type, clear_unused};

/// The most marks that one listed case may have.
const MOST_MARKS: u64 = 1024;
/// Each of the 217 years from this one has a neighbour of some listed case.
const FIRST_YEAR: i32 = 1895;

/// A case, with a mark for itself and for each of its neighbours.
#[derive(Clone, Debug)]
pub struct Nearby {
    /// The listed case.
    pub case: Case,
    /// In the order of [`neighbours`].
    pub marks: Marks,
}

impl Nearby {
    pub(super) fn read(catalog: &Catalog, stored: &file::Nearby) -> Result<Nearby> {
        let marks = Marks::read(&stored.marks, 0, MOST_MARKS)?;
        Ok(Nearby { case: Case::read(catalog, &stored.op, &stored.args)?, marks })
    }

    /// As a ledger and a report store it.
    pub fn to_stored(&self) -> file::Nearby {
        let case = self.case.to_json();
        file::Nearby { op: case.op, args: case.args, marks: self.marks.to_string() }
    }

    /// The arguments of each case that is to be asked, with its mark.
    pub fn marked(&self) -> impl Iterator<Item = (Vec<Value>, Mark)> {
        let cases = self.marks.asked.clone().zip(neighbours(&self.case));
        cases.filter_map(|(position, args)| Some((args, self.marks.get(position)?)))
    }
}

/// The arguments of `case`, and then those of endless cases like it, if any of them can move.
pub fn neighbours(case: &Case) -> impl Iterator<Item = Vec<Value>> {
    // As it will be when it is read from a ledger.
    let mut case = case.clone();
    clear_unused(case.op.params, &mut case.args);
    let used = case.op.params.iter().enumerate().filter(|(_, param)| param.is_used(&case.args));
    let movable = Vec::from_iter(used.map(|(at, it)| (at, it.ty)).filter(|(_, ty)| can_move(ty)));
    let texts = Vec::from_iter(case.texts().map(|(_, text)| text));
    let seed = movable.iter().fold(SplitMix64(0), |seed, &(at, _)| seed.absorb(&texts[at]));
    let (params, listed) = (case.op.params, case.args.clone());
    let year_and_day = move |at: usize| match listed[at] {
        Value::Int(year) if params[at].is_year => {
            let is_held = (Date::MIN.year.into()..=Date::MAX.year.into()).contains(&year);
            is_held.then(|| (year as i32, 1 + year.rem_euclid(31) as i32))
        }
        ref other => other.wall_clock().map(|it| (it.date.year, i32::from(it.date.day))),
    };
    let first_date = movable.iter().find_map(|&(at, _)| year_and_day(at));
    let own = case.args.clone();
    let others = (1..).map_while(move |number| {
        let (mut args, mut random) = (case.args.clone(), seed.fork(number));
        let chosen = random.up_to(movable.len().checked_sub(1)? as u64) as usize;
        for (position, &(at, ty)) in movable.iter().enumerate() {
            let step = match (number, first_date) {
                // The listed cases have each day of the month, so these bring each day of the year,
                (1..12, _) => (number as i32, Unit::Month),
                // and these each year that programs meet.
                (12..19, Some(_)) if year_and_day(at).is_none() => continue,
                (12..19, Some((year, day))) => {
                    (FIRST_YEAR + 31 * (number as i32 - 12) + day - 1 - year, Unit::Year)
                }
                // Those that stay keep the rare values that the case was listed for.
                _ if position != chosen && random.up_to(1) == 0 => continue,
                _ => random_step(&mut random),
            };
            if let Some(value) = moved(ty, &args[at], step, &mut random) {
                args[at] = value;
            }
        }
        Some(args)
    });
    once(own).chain(others)
}

/// That of a step, from the longest. A value that lacks it moves by as many of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unit {
    Year,
    Month,
    Day,
    Minute,
}

fn random_step(random: &mut SplitMix64) -> (i32, Unit) {
    // Small steps are the likeliest to stay inside a narrow scope.
    let most = [8, 60, 400, 400][random.up_to(3) as usize];
    let count = (1 + random.up_to(most - 1) as i32) * [1, -1][random.up_to(1) as usize];
    (count, [Unit::Year, Unit::Day, Unit::Day, Unit::Minute][random.up_to(3) as usize])
}

fn can_move(ty: Type) -> bool {
    match ty.shape {
        // A longer list could take minutes to make.
        _ if matches!(ty.role, Role::ListLength | Role::Pinned) || ty.is_length() => false,
        Shape::Date | Shape::Time | Shape::DateTime | Shape::Instant | Shape::Stamp => true,
        Shape::Offset | Shape::Duration(..) | Shape::Int(..) => true,
        Shape::Text => ty.is_read(),
        _ => false,
    }
}

/// A value near this one, unless that would lie outside its type.
fn moved(
    ty: Type,
    value: &Value,
    (count, unit): (i32, Unit),
    random: &mut SplitMix64,
) -> Option<Value> {
    let point = |at: DateTime, unit| {
        let Date { year, month, day } = at.date;
        let plus_months = |count: i32| {
            let months = year * 12 + i32::from(month) - 1 + count;
            let date = Date::clamped(months.div_euclid(12), months.rem_euclid(12) as u8 + 1, day);
            DateTime { date, ..at }
        };
        let at = match unit {
            Unit::Year => plus_months(count * 12),
            Unit::Month => plus_months(count),
            Unit::Day => at.plus_seconds(i64::from(count) * 86_400),
            // A second more changes each field of the clock, but a leap second ends a minute.
            Unit::Minute => {
                at.plus_seconds(i64::from(count) * if at.time.is_leap() { 60 } else { 61 })
            }
        };
        (Date::MIN..=Date::MAX).contains(&at.date).then_some(at)
    };
    Some(match *value {
        Value::Date(_) => Value::Date(point(value.wall_clock()?, unit.min(Unit::Day))?.date),
        Value::Time(time) => {
            Value::Time(point(DateTime { date: Date::EPOCH, time }, Unit::Minute)?.time)
        }
        Value::DateTime(at) => Value::DateTime(point(at, unit)?),
        Value::Stamp(stamp) => Value::Stamp(Stamp { utc: point(stamp.utc, unit)?, ..stamp }),
        Value::Int(number) => {
            let step = match ty.shape {
                Shape::Offset => 60,
                Shape::Duration(..) if unit == Unit::Minute => 61 * SECOND,
                Shape::Duration(..) => DAY,
                _ => 1,
            };
            let new = number.checked_add(step * i128::from(count))?;
            let (least, most) = ty.shape.limits()?;
            (least..=most).contains(&new).then_some(Value::Int(new))?
        }
        Value::Text(ref text) => {
            let digits = Vec::from_iter(text.match_indices(|c: char| c.is_ascii_digit()));
            let (at, _) = digits[random.up_to(digits.len().checked_sub(1)? as u64) as usize];
            Value::Text(format!("{}{}{}", &text[..at], random.up_to(9), &text[at + 1..]))
        }
    })
}
