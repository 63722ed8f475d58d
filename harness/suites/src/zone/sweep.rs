//! The seconds around every transition of every zone.

use std::sync::LazyLock;

use timeproof_cases::catalog::{Batch, Op};
use timeproof_cases::source::sweep::SweepDef;
use timeproof_cases::types::zone::{Change, HARD_ZONES};
use timeproof_cases::types::{DATE, DATE_TIME, INSTANT};
use timeproof_kit::value::{Date, DateTime, Value};

use crate::tzdata;

const AROUND: [i64; 3] = [-1, 0, 1];

pub static EVERY_TRANSITION: SweepDef = SweepDef {
    name: "every-transition",
    doc: "The seconds around each transition of each zone, to year 2200",
    is_small: true,
    size: |op| (transitions(op).len() * points_per_transition(op)) as u64,
    fill: |indices, batch| indices.for_each(|index| push_transition(index as usize, batch)),
};

type Transition = (&'static str, Change);

/// Those that `op` is asked about. A `TZ` takes a process for each zone, so it gets only a few.
fn transitions(op: Op) -> &'static [Transition] {
    static ALL: LazyLock<Vec<Transition>> = LazyLock::new(|| of_zones(tzdata::names()));
    static HARD: LazyLock<Vec<Transition>> = LazyLock::new(|| of_zones(&HARD_ZONES));
    match op.params {
        [zone, time] if zone.ty.is_looked_up() && [INSTANT, DATE_TIME].contains(&time.ty) => &ALL,
        [_, time]
            if op.tz_position() == Some(0) && [INSTANT, DATE_TIME, DATE].contains(&time.ty) =>
        {
            &HARD
        }
        _ => &[],
    }
}

fn of_zones(names: &[&'static str]) -> Vec<Transition> {
    let start_of = |year| Date { year, month: 1, day: 1 }.days() * 86_400;
    let mut transitions = Vec::new();
    for &name in names {
        let zone = tzdata::zone(name).expect("the bundled zones load");
        let changes = tzdata::changes_after(&zone, start_of(0));
        transitions.extend(
            changes.take_while(|change| change.at < start_of(2201)).map(|change| (name, change)),
        );
    }
    transitions
}

/// An instant has one reading. Local times have two: by the old clock, and by the new.
fn points_per_transition(op: Op) -> usize {
    AROUND.len() * if op.takes(|ty| ty == INSTANT) { 1 } else { 2 }
}

fn push_transition(index: usize, batch: &mut Batch) {
    let (op, points) = (batch.op, points_per_transition(batch.op));
    let (name, change) = transitions(op)[index / points];
    let (ty, step) = (op.params[1].ty, AROUND[index % AROUND.len()]);
    let offset = if ty == INSTANT {
        0
    } else {
        [change.before, change.after][index % points / AROUND.len()]
    };
    let at = DateTime::from_seconds(change.at + i64::from(offset));
    let time = match ty == DATE {
        true => Value::Date(at.date.plus_days(step)),
        false => Value::DateTime(at.plus_seconds(step)),
    };
    batch.values.extend([Value::Text(batch.spare.pop().unwrap_or_default() + name), time]);
}
