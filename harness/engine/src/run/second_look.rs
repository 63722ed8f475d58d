//! Asks again where two functions differ. Nobody has promised that a stranger's function agrees
//! with itself, or that it ends, and neither flaw is a difference if both sides have it.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use timeproof_kit::outcome::{Kind, Outcomes};

use crate::catalog::Batch;
use crate::judge::{Judge, Skip};
use crate::subject::Session;

/// How often mismatches are asked again, once one of them has had another answer.
const ROUNDS: usize = 8;

/// The cases of a batch that only seem to differ, by position, given the sides' `first` outcomes.
pub fn excused(
    batch: &Batch,
    first: &[Outcomes; 2],
    sessions: [&mut Session; 2],
    judge: Judge,
) -> Result<BTreeMap<usize, Skip>> {
    let (mut excused, mut differing) = (BTreeMap::new(), Vec::new());
    for at in 0..first[0].kinds().len().min(first[1].kinds().len()) {
        let said = first.each_ref().map(|outcomes| outcomes.get(at));
        match said.map(|it| it.kind.is_fatal()) {
            [false, false]
                if judge.compare(batch.op, batch.args(at), said[0], said[1]).is_mismatch() =>
            {
                differing.push(at)
            }
            [false, false] => {}
            [true, true] => _ = excused.insert(at, Skip::Stalled),
            _ if said.iter().all(|it| it.kind != Kind::Timeout) => {}
            [is_first, _] => {
                let (lost, other, case) =
                    (usize::from(!is_first), usize::from(is_first), batch.case(at));
                // It may have been slow only beside other work, or the other side only luckier.
                let again = sessions[lost].ask(&case)?;
                if judge.agree(again.as_ref(), said[other]) || sessions[other].is_slow_on(&case)? {
                    excused.insert(at, Skip::Stalled);
                }
            }
        }
    }
    let unsteady = unsteady(&differing, (batch, first), sessions, judge)?;
    excused.extend(unsteady.into_iter().map(|at| (at, Skip::Unsteady)));
    Ok(excused)
}

/// Those of the mismatches at `positions` on which the sides agree when they are asked again, or
/// on which both waver. Where just one wavers and they never agree, that is a difference.
fn unsteady(
    positions: &[usize],
    (batch, first): (&Batch, &[Outcomes; 2]),
    mut sessions: [&mut Session; 2],
    judge: Judge,
) -> Result<Vec<usize>> {
    let again = Arc::new(Batch::of(batch.op, positions.iter().map(|&at| batch.args(at))));
    let (mut wavered, mut agreed) = (vec![[false; 2]; again.len()], vec![false; again.len()]);
    let mut said: [Outcomes; 2] = Default::default();
    for _ in 0..ROUNDS {
        for (session, outcomes) in sessions.iter_mut().zip(&mut said) {
            session.answer(&again, outcomes, |_| false)?;
        }
        for at in 0..said[0].kinds().len().min(said[1].kinds().len()) {
            agreed[at] |= judge.agree(said[0].get(at), said[1].get(at));
            for side in 0..2 {
                wavered[at][side] |=
                    !judge.agree(said[side].get(at), first[side].get(positions[at]));
            }
        }
        if !wavered.as_flattened().contains(&true) {
            break;
        }
    }
    let unsteady = (0..again.len()).filter(|&at| agreed[at] || wavered[at] == [true; 2]);
    Ok(unsteady.map(|at| positions[at]).collect())
}
