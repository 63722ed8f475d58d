//! Exhaustive sweeps. Each serves every operation whose parameters it can fill.

use std::ops::Range;

use timeproof_kit::shape::{Parameter, Shape};
use timeproof_kit::value::{Date, Time, Value};

use crate::catalog::{Batch, Op};
use crate::types::{DATE, Param, Role, TIME, Type};

/// A sweep of a catalog.
pub type Sweep = &'static SweepDef;

/// A set of values that is tried whole.
#[derive(Debug)]
pub struct SweepDef {
    /// What `--sweep` calls it.
    pub name: &'static str,
    /// One line on what it tries.
    pub doc: &'static str,
    /// Whether it is quick enough for every run.
    pub is_small: bool,
    /// The number of cases for an operation; 0 if it does not fit the parameters.
    pub size: fn(Op) -> u64,
    /// Appends the arguments of the cases at these indices.
    pub fill: fn(Range<u64>, &mut Batch),
}

/// The sweeps of the engine's own types.
pub static ALL: [Sweep; 4] = [&ISO_WEEK, &NEAR_DAYS, &EVERY_SECOND, &EVERY_DATE];

const YEAR_EDGES: [(u8, u8); 8] =
    [(1, 1), (1, 2), (1, 3), (1, 4), (12, 28), (12, 29), (12, 30), (12, 31)];

/// The days of a century, which the values of an operation's choices share.
const NEAR_CASES: u64 = 36_525;
/// With more values than this, each would have under ten years.
const MOST_CHOICES: u64 = 10;
const MIDDLE: Date = Date { year: 2030, month: 1, day: 1 };

static ISO_WEEK: SweepDef = SweepDef {
    name: "iso-week",
    doc: "1 to 4 January and 28 to 31 December of years -3000 to 3000",
    is_small: true,
    size: |op| if_only(op, DATE, 6001 * YEAR_EDGES.len() as u64),
    fill: |indices, batch| {
        batch.values.extend(indices.map(|index| {
            let (month, day) = YEAR_EDGES[index as usize % YEAR_EDGES.len()];
            Value::Date(Date { year: (index / YEAR_EDGES.len() as u64) as i32 - 3000, month, day })
        }));
    },
};

/// A table of holidays may be wrong on just one day, which draws would mostly miss.
static NEAR_DAYS: SweepDef = SweepDef {
    name: "near-days",
    doc: "Every day of 1980 to 2079, or of fewer years with each value of a few choices",
    is_small: true,
    size: |op| date_and_choices(op).map_or(0, |it| NEAR_CASES / it.count * it.count),
    fill: |indices, batch| {
        let Some(Axes { date, choices, count }) = date_and_choices(batch.op) else { return };
        let first = MIDDLE.plus_days(-((NEAR_CASES / count).div_ceil(2) as i64));
        for index in indices {
            let mut args = Vec::from_iter(batch.op.params.iter().map(Param::stand_in));
            let mut rest = index;
            for &(at, values) in &choices {
                (args[at], rest) = (Value::Int((rest % values).into()), rest / values);
            }
            args[date] = Value::Date(first.plus_days(rest as i64));
            batch.values.extend(args);
        }
    },
};

static EVERY_SECOND: SweepDef = SweepDef {
    name: "every-second",
    doc: "Every second of a day",
    is_small: true,
    size: |op| if_only(op, TIME, 86_400),
    fill: |indices, batch| {
        batch
            .values
            .extend(indices.map(|index| Value::Time(Time { second: index as u32, nano: 0 })));
    },
};

static EVERY_DATE: SweepDef = SweepDef {
    name: "every-date",
    doc: "All 191,491,529 dates",
    is_small: false,
    size: |op| if_only(op, DATE, (Date::MAX.days() - Date::MIN.days() + 1) as u64),
    fill: |indices, batch| {
        let mut next = Date::MIN.plus_days(indices.start as i64);
        batch.values.extend(indices.map(|_| {
            let date = next;
            next = date.succ();
            Value::Date(date)
        }));
    },
};

/// The parameters of a user's operation that can do with one date and a few choices.
struct Axes {
    /// Its position.
    date: usize,
    /// The position of each, and how many values it has.
    choices: Vec<(usize, u64)>,
    /// Of all ways to choose.
    count: u64,
}

fn date_and_choices(op: Op) -> Option<Axes> {
    let plainest = Vec::from_iter(op.params.iter().map(Param::stand_in));
    let is_switch = |at| op.params.iter().flat_map(|it| it.switches).any(|it| it.position == at);
    let (mut date, mut choices, mut count) = (None, Vec::new(), 1_u64);
    for (at, param) in op.params.iter().enumerate() {
        let values = match param.ty.shape {
            _ if !param.is_used(&plainest) || is_switch(at) => continue,
            _ if matches!(param.ty.role, Role::ListLength) => continue,
            _ if param.ty == DATE && date.replace(at).is_none() => continue,
            Shape::Bool => 2,
            Shape::Choice(names) | Shape::Literal(names) => names.len() as u64,
            _ => return None,
        };
        choices.push((at, values));
        count = count.saturating_mul(values);
    }
    Some(Axes { date: date?, choices, count }).filter(|_| op.is_defined() && count <= MOST_CHOICES)
}

/// `size`, if all that `op` takes is one value of the type `ty`.
fn if_only(op: Op, ty: Type, size: u64) -> u64 {
    if matches!(op.params, [only] if only.ty == ty) { size } else { 0 }
}
