//! Cases that differ from a shrunk one in a single respect. If one of them is still a mismatch,
//! the tags that it has lost were not the cause.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, DateTime, SECOND, Stamp, Time, Value};

use crate::catalog::Op;
use crate::types::point::shrink::moved;
use crate::types::{self, Type};

/// Whole weeks, so that the weekday is kept.
const DAYS: [i64; 4] = [-77, -7, 7, 77];
/// The neighbouring years, and those after which a calendar often comes round again.
const YEARS: [i32; 16] = [-1, 1, -4, 4, -5, 5, -6, 6, -11, 11, -17, 17, -28, 28, -400, 400];

/// Each argument changed alone, and then all dates changed alike.
pub fn neutral_cases(op: Op, args: &[Value]) -> Vec<Vec<Value>> {
    let mut cases = Vec::new();
    for (position, (param, value)) in op.params.iter().zip(args).enumerate() {
        let with = |value| [&args[..position], &[value], &args[position + 1..]].concat();
        cases.extend(values(param.ty, value).into_iter().map(with));
    }
    if args.iter().filter_map(Value::wall_clock).count() > 1 {
        cases.extend(
            changes().map(|change| args.iter().map(|value| moved(value, &change)).collect()),
        );
    }
    cases
}

fn changes() -> impl Iterator<Item = Box<dyn Fn(DateTime) -> DateTime>> {
    fn boxed(change: impl Fn(DateTime) -> DateTime + 'static) -> Box<dyn Fn(DateTime) -> DateTime> {
        Box::new(change)
    }
    let in_year = |year, at: DateTime| DateTime {
        date: Date::clamped(year, at.date.month, at.date.day),
        ..at
    };
    let with_nano = |nano, at: DateTime| DateTime { time: Time { nano, ..at.time }, ..at };
    let by_days =
        DAYS.map(|days| boxed(move |at| DateTime { date: at.date.plus_days(days), ..at }));
    let by_years =
        YEARS.map(|years| boxed(move |at| in_year(at.date.year.saturating_add(years), at)));
    let to_plain_years = [2001, 2004].map(|year| boxed(move |at| in_year(year, at)));
    let to_plain_times = [
        boxed(move |at| with_nano(at.time.nano % 1_000_000_000, at)),
        boxed(move |at| with_nano(at.time.nano / 1_000_000_000 * 1_000_000_000, at)),
    ];
    by_days.into_iter().chain(by_years).chain(to_plain_years).chain(to_plain_times)
}

fn values(ty: Type, value: &Value) -> Vec<Value> {
    let points = changes().map(|change| moved(value, &change));
    match value {
        Value::Date(_) | Value::DateTime(_) => points.collect(),
        Value::Stamp(stamp) => points
            .chain([3600, -3600].map(|offset| Value::Stamp(Stamp { offset, ..*stamp })))
            .collect(),
        Value::Time(_) => Vec::new(),
        Value::Int(number) => numbers(ty, *number).map(Value::Int).collect(),
        Value::Text(_) if ty.is_zone() => vec![Value::Text("Europe/Berlin".into())],
        Value::Text(text) if ty.shape == Shape::Text => {
            let ascii = text.replace('\u{2212}', "-").replace(|c: char| !c.is_ascii(), "x");
            let unspaced =
                ["x", "T", " ", ""].map(|other| text.replace(char::is_whitespace, other));
            unspaced
                .into_iter()
                .chain([ascii])
                .filter(|other| other != text)
                .map(Value::Text)
                .collect()
        }
        Value::Text(_) => Vec::new(),
    }
}

fn numbers(ty: Type, number: i128) -> impl Iterator<Item = i128> {
    let (least, most) = ty.shape.limits().unwrap_or_default();
    let unit = match ty.shape {
        Shape::Duration(..) => SECOND,
        Shape::Offset => 3600,
        _ => 1,
    };
    let years = YEARS
        .into_iter()
        .filter(move |_| ty == types::YEAR)
        .map(move |years| number + i128::from(years));
    let plain = [ty.origin + unit, (number / unit + number.signum()) * unit, number.abs()];
    plain.into_iter().chain(years).filter(move |number| (least..=most).contains(number))
}
