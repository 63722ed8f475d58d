//! Tells a mismatch from a function that disagrees with itself, as one that reads the clock does.

use std::sync::Arc;

use anyhow::Result;
use timeproof_kit::outcome::Outcomes;

use crate::catalog::Batch;
use crate::judge::Judge;
use crate::subject::Session;

/// How often mismatches are asked again, once one of them has had another answer.
const ROUNDS: usize = 8;

/// Those of the mismatches at `positions` on which the sides agree when they are asked again, or
/// on which both waver. Where just one wavers and they never agree, that is a difference.
pub fn among(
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
                wavered[at][side] |= said[side].get(at) != first[side].get(positions[at]);
            }
        }
        if !wavered.as_flattened().contains(&true) {
            break;
        }
    }
    let unsteady = (0..again.len()).filter(|&at| agreed[at] || wavered[at] == [true; 2]);
    Ok(unsteady.map(|at| positions[at]).collect())
}
