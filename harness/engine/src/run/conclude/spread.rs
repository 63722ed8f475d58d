//! Where in the range of an argument a finding's mismatches lie.

use timeproof_kit::shape::Shape;

use crate::catalog::{Batch, Case};
use crate::report::{Band, Spread};
use crate::run::Plan;
use crate::run::plan::Pairing;
use crate::triage::axis::{Axis, BANDS};
use crate::triage::cause::Cause;

/// The cases that stand for all that were tried, beside which the mismatches are shown.
const SAMPLE: u64 = 1000;

/// By the axis of the first of `causes`, over all that have it.
pub fn spread(plan: &Plan, causes: &[(&Pairing, &Cause)]) -> Option<Spread> {
    let (pairing, first) = causes[0];
    let by = measure(&first.example.case)?;
    let (axis, ..) = Axis::place(&first.example.case.args)?;
    let alike = || causes.iter().filter(|(_, it)| measure(&it.example.case).as_ref() == Some(&by));

    let ((source, count), mut batch) = (pairing.sources.first()?, Batch::new(pairing.op));
    let (mut tried, step) = ([0; BANDS], count.div_ceil(SAMPLE).min(SAMPLE) as usize);
    for index in (0..*count).step_by(step).take(SAMPLE as usize) {
        source.fill(pairing.op, index..index + 1, &mut batch);
        plan.subjects.judge(pairing.reference).drop_skipped(&mut batch);
        if let Some((.., band)) = Axis::place(&batch.values) {
            tried[band] += 1;
        }
    }
    let starts = [None].into_iter().chain(axis.edges().iter().map(Some));
    let bands = starts.enumerate().map(|(band, start)| Band {
        from: start.map(i128::to_string),
        mismatches: alike().map(|(_, cause)| cause.share.bands[band]).sum(),
        sampled: tried[band],
    });
    Some(Spread { bands: bands.collect(), by })
}

/// What a case's axis measures, if that has an order worth showing.
fn measure(case: &Case) -> Option<String> {
    let (axis, position, _) = Axis::place(&case.args)?;
    let param = case.op.params[position];
    Some(match (axis, param.ty.shape) {
        (Axis::Year, _) => "year".into(),
        (Axis::Hour, _) => "hour".into(),
        (Axis::Length, _) => format!("bytes of {}", param.name),
        (_, Shape::Duration(..)) => format!("nanoseconds of {}", param.name),
        (_, Shape::Offset) => format!("seconds of {}", param.name),
        (_, Shape::Int(..)) => format!("value of {}", param.name),
        _ => return None,
    })
}
