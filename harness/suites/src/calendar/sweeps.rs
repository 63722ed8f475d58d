//! The sweeps of suite `calendar`: every combination of a range for each parameter.

use std::ops::{Range, RangeInclusive};

use timeproof_cases::catalog::{Batch, Op};
use timeproof_cases::source::sweep::{Sweep, SweepDef};
use timeproof_cases::types::{DATE, DAY_NUMBER, MONTH_NUMBER, Type, YEAR};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, Value};

use super::types;

/// The values of one parameter. A date is its number of days from 1970.
type Axis = RangeInclusive<i64>;

/// The values that a sweep gives to a type that is no choice, if it has any.
type Axes = fn(Type) -> Option<Axis>;

pub static ALL: [Sweep; 3] = [
    &SweepDef {
        name: "festival-years",
        doc: "Years 0 to 10000, for the festivals of suite `calendar`",
        is_small: true,
        size: |op| size(festival_years, op),
        fill: |indices, batch| fill(festival_years, indices, batch),
    },
    &SweepDef {
        name: "modern-days",
        doc: "Every day of 1873 to 2100, converted to each calendar",
        is_small: true,
        // Chinese round trips on each of these days would take longer than the rest of the suite.
        size: |op| if op.is_law { 0 } else { size(modern_days, op) },
        fill: |indices, batch| fill(modern_days, indices, batch),
    },
    &SweepDef {
        name: "calendar-days",
        doc: "Every day of years 1 to 9999, converted to and from each calendar",
        is_small: false,
        size: |op| size(calendar_days, op),
        fill: |indices, batch| fill(calendar_days, indices, batch),
    },
];

fn festival_years(ty: Type) -> Option<Axis> {
    [YEAR, types::MatarikiYear].contains(&ty).then_some(0..=10_000)
}

fn modern_days(ty: Type) -> Option<Axis> {
    (ty == types::CalendarDate).then(|| days(1873, 2100))
}

fn calendar_days(ty: Type) -> Option<Axis> {
    let axes = [
        (types::CalendarDate, days(1, 9999)),
        (DATE, days(1, 9999)),
        // Each calendar's years that meet those days. Reiwa is followed for as long as two eras.
        (types::HebrewYear, 3761..=13_760),
        (types::HijriYear, -640..=9666),
        (types::ChineseYear, 1899..=2100),
        (types::EraYear, 0..=128),
        (MONTH_NUMBER, 1..=12),
        (DAY_NUMBER, 1..=31),
    ];
    axes.into_iter().find(|(own, _)| *own == ty).map(|(_, axis)| axis)
}

fn size(sweep: Axes, op: Op) -> u64 {
    axes(sweep, op).map_or(0, |axes| axes.iter().map(length).product())
}

fn fill(sweep: Axes, indices: Range<u64>, batch: &mut Batch) {
    let axes = axes(sweep, batch.op).unwrap_or_default();
    for mut index in indices {
        for (param, axis) in batch.op.params.iter().zip(&axes) {
            let number = axis.start() + (index % length(axis)) as i64;
            index /= length(axis);
            batch.values.push(match param.ty.shape {
                Shape::Date => Value::Date(Date::EPOCH.plus_days(number)),
                _ => Value::Int(number.into()),
            });
        }
    }
}

fn length(axis: &Axis) -> u64 {
    axis.end().abs_diff(*axis.start()) + 1
}

/// `None` if the sweep does not fit `op`.
fn axes(sweep: Axes, op: Op) -> Option<Vec<Axis>> {
    let is_own =
        op.suite() == "calendar" && !op.is_defined() || op.name.starts_with("law.calendar_");
    let axis = |ty: Type| match ty.shape {
        Shape::Choice(names) => Some(0..=names.len() as i64 - 1),
        Shape::Bool => Some(0..=1),
        _ => sweep(ty),
    };
    // Every pair of days is too many.
    (is_own && op.name != "calendar.age")
        .then(|| op.params.iter().map(|param| axis(param.ty)).collect())?
}

fn days(first: i32, last: i32) -> Axis {
    Date { year: first, month: 1, day: 1 }.days()..=Date { year: last, month: 12, day: 31 }.days()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog;

    #[test]
    fn each_sweep_runs_from_its_first_case_to_its_last() {
        for (sweep, name, count, ends) in [
            ("festival-years", "calendar.pentecost", 20_002, "0 10000 Orthodox"),
            ("modern-days", "calendar.to_chinese", 83_275, "1873-01-01 2100-12-31"),
            ("calendar-days", "calendar.to_hebrew", 3_652_059, "0001-01-01 9999-12-31"),
            ("calendar-days", "calendar.to_hijri", 7_304_118, "0001-01-01 9999-12-31 Thursday"),
            ("calendar-days", "calendar.from_chinese", 150_288, "1899 1 1 2100 12 31 true"),
        ] {
            let (sweep, mut batch) =
                (catalog().sweep(sweep).unwrap(), Batch::new(catalog().find(name).unwrap()));
            assert_eq!((sweep.size)(batch.op), count, "{name}");
            for index in [0, count - 1] {
                batch.indices.push(index);
                (sweep.fill)(index..index + 1, &mut batch);
            }
            let args = [0, 1].map(|position| batch.case(position).to_json().args);
            let texts = args.iter().flat_map(|args| args.values()).map(ToString::to_string);
            assert_eq!(texts.collect::<Vec<_>>().join(" ").replace('"', ""), ends);
        }
    }

    #[test]
    fn other_suites_are_left_alone() {
        assert_eq!(size(calendar_days, catalog().find("date.year").unwrap()), 0);
    }
}
