//! The seconds around every transition of every zone.

use std::sync::LazyLock;

use timeproof_cases::catalog::{Batch, Op};
use timeproof_cases::source::sweep::SweepDef;
use timeproof_cases::types::zone::Change;
use timeproof_cases::types::{DATE_TIME, INSTANT};
use timeproof_kit::value::{Date, DateTime, Value};

use crate::tzdata;

const AROUND: [i64; 3] = [-1, 0, 1];

pub static EVERY_TRANSITION: SweepDef = SweepDef {
    name: "every-transition",
    doc: "The seconds around each transition of each zone, to year 2200",
    is_small: true,
    size: |op| match op.params {
        [zone, time] if zone.ty.is_looked_up() && [INSTANT, DATE_TIME].contains(&time.ty) => {
            (TRANSITIONS.len() * points_per_transition(op)) as u64
        }
        _ => 0,
    },
    fill: |indices, batch| indices.for_each(|index| push_transition(index as usize, batch)),
};

static TRANSITIONS: LazyLock<Vec<(&str, Change)>> = LazyLock::new(|| {
    let start_of = |year| Date { year, month: 1, day: 1 }.days() * 86_400;
    let mut transitions = Vec::new();
    for &name in tzdata::names() {
        let zone = tzdata::zone(name).expect("the bundled zones load");
        let changes = tzdata::changes_after(&zone, start_of(0));
        transitions.extend(
            changes.take_while(|change| change.at < start_of(2201)).map(|change| (name, change)),
        );
    }
    transitions
});

/// An instant has one reading. Local times have two: by the old clock, and by the new.
fn points_per_transition(op: Op) -> usize {
    AROUND.len() * if op.params[1].ty == INSTANT { 1 } else { 2 }
}

fn push_transition(index: usize, batch: &mut Batch) {
    let points = points_per_transition(batch.op);
    let (name, change) = TRANSITIONS[index / points];
    let offset = if batch.op.params[1].ty == INSTANT {
        0
    } else {
        [change.before, change.after][index % points / AROUND.len()]
    };
    let seconds = change.at + i64::from(offset) + AROUND[index % AROUND.len()];
    let zone = batch.spare.pop().unwrap_or_default() + name;
    batch.values.extend([Value::Text(zone), Value::DateTime(DateTime::from_seconds(seconds))]);
}
