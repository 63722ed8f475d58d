//! Generators, one for each type of parameter.
//!
//! Each mixes uniform values with boundaries, and often relates its value to the arguments that
//! were drawn before it. A change to what they draw must raise the generator version.

mod availability;
mod calendar;
mod civil;
mod cron;
mod dtrexp;
mod resolve;
mod rrule;

mod number;
mod span;
mod steps;
mod text;
mod tzif;
mod zone;

use super::entropy::Entropy;
use crate::catalog::{self, Batch, Op};
use crate::kit::param::{Param, Type};
use crate::kit::value::{Date, SECOND, Stamp, Value};
use crate::years::YearRange;

/// Appends one argument for each parameter of `op`. Text is written into strings from `spare`.
///
/// The argument at one position may be `given`, and later ones are then drawn to suit it. With
/// `years`, each time is moved into those.
pub fn draw_args(
    op: Op,
    mut given: Option<(usize, Value)>,
    years: Option<YearRange>,
    entropy: &mut dyn Entropy,
    values: &mut Vec<Value>,
    spare: &mut Vec<String>,
) {
    let start = values.len();
    for (position, param) in op.params.iter().enumerate() {
        let mut draw = Draw { entropy, params: op.params, earlier: &values[start..], spare, years };
        let given = given.take_if(|(at, _)| *at == position);
        let value = given.map_or_else(|| draw.value(param.ty), |(_, value)| value);
        values.push(match years {
            Some(years) => moved_into(years, op, param.ty, value),
            None => value,
        });
    }
}

fn moved_into(years: YearRange, op: Op, ty: Type, value: Value) -> Value {
    match value {
        // It must stay near the last date, or an iterator from it is too long to walk.
        _ if ty == Type::LateDate => value,
        Value::Date(date) => {
            Value::Date(Date::clamped(years.fold(date.year), date.month, date.day))
        }
        Value::DateTime(at) => Value::DateTime(years.fold_time(at)),
        Value::Stamp(stamp) => Value::Stamp(Stamp { utc: years.fold_time(stamp.utc), ..stamp }),
        Value::Int(year) if catalog::is_year(op, ty) => Value::Int(years.fold(year as i32).into()),
        other => other,
    }
}

/// Moves the years near chrono's limits to lie as near to the limits of `years`.
pub(super) fn move_limits(years: (i32, i32), batch: &mut Batch) {
    let moved = |year: i32| match year {
        ..-200_000 => year.saturating_add(years.0.saturating_sub(Date::MIN.year)),
        200_000.. => year.saturating_add(years.1.saturating_sub(Date::MAX.year)),
        _ => year,
    };
    let move_date = |date: &mut Date| *date = Date::clamped(moved(date.year), date.month, date.day);
    for (value, param) in batch.values.iter_mut().zip(batch.op.params.iter().cycle()) {
        match value {
            Value::Date(date) => move_date(date),
            Value::DateTime(datetime) => move_date(&mut datetime.date),
            Value::Stamp(stamp) => move_date(&mut stamp.utc.date),
            Value::Int(year) if param.ty == Type::Year => *year = moved(*year as i32).into(),
            _ => {}
        }
    }
}

/// The drawing of one argument.
struct Draw<'a> {
    entropy: &'a mut dyn Entropy,
    params: &'a [Param],
    earlier: &'a [Value],
    spare: &'a mut Vec<String>,
    years: Option<YearRange>,
}

impl<'a> Draw<'a> {
    fn value(&mut self, ty: Type) -> Value {
        match ty {
            Type::Date => Value::Date(self.date()),
            Type::LateDate => Value::Date(Date::MAX.plus_days(-(self.magnitude(11) as i64))),
            Type::Time => Value::Time(self.time()),
            Type::DateTime => Value::DateTime(self.datetime(true)),
            Type::Instant => Value::DateTime(self.datetime(false)),
            Type::Stamp => Value::Stamp(self.stamp()),
            Type::Own(own) => match own.suite {
                "availability" => self.availability(ty),
                "calendar" => self.calendar(ty),
                "cron" => self.cron(ty),
                "dtrexp" => self.dtrexp(ty),
                "resolve" => self.resolve(ty),
                "rrule" => self.rrule(ty),
                other => unreachable!("suite {other} has no generator"),
            },
            _ => match ty.shape().limits() {
                Some((least, most)) => Value::Int(self.number(ty, least, most).clamp(least, most)),
                None => Value::Text(self.text(ty)),
            },
        }
    }

    fn number(&mut self, ty: Type, least: i128, most: i128) -> i128 {
        match ty {
            Type::UtcOffset => self.offset().into(),
            Type::Delta => self.duration(),
            Type::StdDuration if self.chance(8) => self.wild(least, most),
            Type::StdDuration => self.duration().abs(),
            Type::Year => self.year_field(),
            Type::MonthNumber => self.field(1, 12, |at| at.date.month.into()),
            Type::DayNumber => self.day_field(),
            Type::Ordinal => self.ordinal_field(),
            Type::WeekNumber => self.field(1, 53, |at| at.date.iso_week().1.into()),
            Type::Hour => self.field(0, 23, |at| at.time.hms().0),
            Type::Minute => self.field(0, 59, |at| at.time.hms().1),
            Type::Second => self.field(0, 59, |at| at.time.hms().2),
            Type::Milli => self.fraction_field(1_000_000),
            Type::Micro => self.fraction_field(1000),
            Type::Nano => self.fraction_field(1),
            Type::SecondOfDay if self.chance(50) => self.second_of_day().into(),
            Type::SecondOfDay => self.field(0, 86_399, |at| at.time.second),
            Type::OffsetSeconds | Type::Byte | Type::Digits if self.chance(12) => {
                self.wild(least, most)
            }
            Type::OffsetSeconds => i128::from(self.offset()) + self.nudge(),
            Type::Byte if self.chance(60) => self.between(1, 4),
            Type::Byte => self.magnitude(4),
            Type::Digits => self.between(0, 10),
            // Alone, the usual values of these would mostly be repeats.
            Type::FieldValue | Type::Months if self.params.len() == 1 && self.chance(35) => {
                self.wrapped()
            }
            Type::FieldValue => self.field_value(),
            Type::CeDay => self.count_from_epoch(86_400 * SECOND, least, most) + 719_163,
            Type::EpochDay => self.count_from_epoch(86_400 * SECOND, least, most),
            Type::UnixSeconds => self.count_from_epoch(SECOND, least, most),
            Type::UnixMillis => self.count_from_epoch(1_000_000, least, most),
            Type::UnixMicros => self.count_from_epoch(1000, least, most),
            Type::UnixNanos | Type::SystemTime => self.count_from_epoch(1, least, most),
            Type::Days => self.days(),
            Type::Months => self.months(),
            Type::Amount => self.amount(),
            Type::Factor => self.factor(),
            _ => match self.earlier_of(ty).and_then(Value::int) {
                Some(same) if self.chance(50) => same,
                _ => self.between(least, most),
            },
        }
    }

    /// A number from 0 to `count - 1`.
    fn below(&mut self, count: usize) -> usize {
        self.entropy.up_to(count as u64 - 1) as usize
    }

    /// A number from `least` to `most`, which are under 2^64 apart.
    fn between(&mut self, least: i128, most: i128) -> i128 {
        least + i128::from(self.entropy.up_to((most - least) as u64))
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn sign(&mut self) -> i128 {
        self.pick(&[1, -1])
    }

    /// Usually 0; else 1 or -1, to step over a boundary.
    fn nudge(&mut self) -> i128 {
        self.pick(&[0, 0, 1, -1])
    }

    /// The latest earlier argument of this type.
    fn earlier_of(&self, ty: Type) -> Option<&'a Value> {
        let mut earlier = self.params.iter().zip(self.earlier).rev();
        earlier.find(|(param, _)| param.ty == ty).map(|(_, value)| value)
    }
}
