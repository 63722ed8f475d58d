//! Exhaustive sweeps. Each serves every operation whose parameters it can fill.

use std::ops::Range;

use timeproof_kit::value::{Date, Time, Value};

use crate::catalog::{Batch, Op};
use crate::types::{DATE, TIME, Type};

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
pub static ALL: [Sweep; 3] = [&ISO_WEEK, &EVERY_SECOND, &EVERY_DATE];

const YEAR_EDGES: [(u8, u8); 8] =
    [(1, 1), (1, 2), (1, 3), (1, 4), (12, 28), (12, 29), (12, 30), (12, 31)];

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

/// `size`, if all that `op` takes is one value of the type `ty`.
fn if_only(op: Op, ty: Type, size: u64) -> u64 {
    if matches!(op.params, [only] if only.ty == ty) { size } else { 0 }
}
