//! Cases that are simpler than a given one, by the types of its arguments alone.

use timeproof_kit::shape::Parameter;
use timeproof_kit::value::{Date, DateTime, Value};

use crate::types::point::shrink::{dates, moved, times};
use crate::types::{Param, Type, text, used};

/// A measure that every step of shrinking must lower, so that it ends. Earlier arguments count for
/// more.
pub fn size(params: &[Param], args: &[Value]) -> Vec<[u128; 2]> {
    params.iter().zip(args).map(|(param, value)| size_of(param.ty, value)).collect()
}

/// Cases near `args`, the boldest first. Not all of them are smaller.
pub fn candidates<'a>(params: &'a [Param], args: &'a [Value]) -> impl Iterator<Item = Vec<Value>> {
    let with = |position: usize, value: Value| {
        let mut args = args.to_vec();
        args[position] = value;
        args
    };
    let each = move || params.iter().zip(args).enumerate().filter(|(_, it)| it.0.is_used(args));
    let boldest =
        each().filter_map(move |(position, (param, _))| Some(with(position, param.ty.simplest()?)));
    let singly = each().flat_map(move |(position, (param, value))| {
        (param.ty.shrink)(param.ty, value).into_iter().map(move |value| with(position, value))
    });
    boldest
        .chain(together(params, args))
        .chain(text::shrink::with_format(params, args))
        .chain(singly)
}

/// How far a value is from the simplest of its type; the first number counts for most.
fn size_of(ty: Type, value: &Value) -> [u128; 2] {
    // Any way forward is simpler than any way back, so that a fault on both sides ends on one.
    let distance = |number: i128| number.unsigned_abs() + (u128::from(number < 0) << 120);
    match value {
        Value::Int(number) => [0, distance(number - ty.origin)],
        Value::Date(date) => [0, distance(date.days().into())],
        Value::Time(time) => [time.is_leap().into(), distance(time.nanos())],
        Value::DateTime(at) => [at.time.is_leap().into(), distance(at.nanos())],
        Value::Stamp(at) => [
            distance(at.offset.into()) * 2 + u128::from(at.utc.time.is_leap()),
            distance(at.utc.nanos()),
        ],
        Value::Text(words) => [words.len() as u128, words.bytes().map(u128::from).sum()],
    }
}

/// The same change to two arguments, for a fault that needs them equal, or a set distance apart.
fn together(params: &[Param], args: &[Value]) -> Vec<Vec<Value>> {
    let mut cases = Vec::new();
    let points: Vec<_> = used(params, args).filter_map(|it| it.1.wall_clock()).collect();
    if let [first, _, ..] = points[..] {
        let moved = |change: &dyn Fn(DateTime) -> DateTime| {
            args.iter().map(|value| moved(value, change)).collect()
        };
        for date in dates(first.date) {
            cases.push(moved(&|at| DateTime {
                date: at.date.plus_days(date.days() - first.date.days()),
                ..at
            }));
            let year = |at: DateTime| {
                at.date.year.saturating_add(date.year.saturating_sub(first.date.year))
            };
            cases.push(moved(&|at| DateTime {
                date: Date::clamped(year(at), at.date.month, at.date.day),
                ..at
            }));
        }
        // A date stays at midnight, so a step from there would come again and again.
        let mut timed = used(params, args).filter(|it| !matches!(it.1, Value::Date(_)));
        if let Some(from) = timed.find_map(|it| it.1.wall_clock()).map(|it| it.time) {
            for time in times(from) {
                let step = time.nanos() - from.nanos();
                cases.push(moved(&|at| DateTime::from_nanos(at.nanos() + step)));
            }
        }
    }
    if let ([p, q], [a, b]) = (params, args)
        && p.ty == q.ty
        && a == b
    {
        cases.extend((p.ty.shrink)(p.ty, a).into_iter().map(|value| vec![value.clone(), value]));
    }
    cases
}

#[cfg(test)]
mod tests {
    use timeproof_kit::value::read;

    use super::*;
    use crate::types::{DATE, DATE_TIME};

    #[test]
    fn no_step_moves_a_time_by_a_nanosecond_beside_a_date() {
        let params = [Param::new("day", DATE), Param::new("at", DATE_TIME)];
        let at = read::datetime("1969-12-31T00:00:00").unwrap();
        let args = [Value::Date(at.date), Value::DateTime(DateTime::from_nanos(at.nanos() + 640))];
        let crept = Value::DateTime(DateTime::from_nanos(at.nanos() + 641));
        assert!(!together(&params, &args).is_empty());
        assert!(together(&params, &args).iter().all(|it| it[1] != crept));
    }
}
