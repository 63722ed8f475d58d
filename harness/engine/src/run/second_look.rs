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
const ROUNDS: usize = 16;
/// It takes this many repeated mismatches to show that the sides hold steady. A tossed coin repeats
/// one in four.
const REPEATS: usize = 16;

/// What has become of the mismatches of a batch.
#[derive(Default)]
pub struct SecondLook {
    /// Those that only seem to differ, by position.
    pub excused: BTreeMap<usize, Skip>,
    /// The number of others on which the subject did not repeat its fault.
    pub fleeting: u64,
}

/// Looks at a batch, given the sides' `first` outcomes.
pub fn take(
    batch: &Batch,
    first: &[Outcomes; 2],
    sessions: [&mut Session; 2],
    judge: Judge,
) -> Result<SecondLook> {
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
    let mut look = SecondLook { excused, fleeting: 0 };
    ask_again(&differing, (batch, first), sessions, judge, &mut look)?;
    Ok(look)
}

/// What asking one mismatch again has shown.
#[derive(Clone, Copy, Default)]
struct Again {
    /// Whether the subject has given another answer than at first, and whether the reference has.
    wavered: [bool; 2],
    agreed: bool,
}

/// Excuses the mismatches at `positions` that may come of a clock or of chance on both sides.
///
/// The reference was asked first. So if a clock has moved on, it is the reference that wavers, and a
/// subject that wavers alone has a fault, even if it agrees from then on.
fn ask_again(
    positions: &[usize],
    (batch, first): (&Batch, &[Outcomes; 2]),
    mut sessions: [&mut Session; 2],
    judge: Judge,
    look: &mut SecondLook,
) -> Result<()> {
    let batch = Arc::new(Batch::of(batch.op, positions.iter().map(|&at| batch.args(at))));
    let (mut all, mut said) = (vec![Again::default(); batch.len()], <[Outcomes; 2]>::default());
    // No clock goes back to an earlier answer.
    let mut both_are_random = false;
    let is_excused = |it: &Again, both_are_random| match it.wavered {
        [true, true] => true,
        [_, by_reference] => it.agreed && (by_reference || both_are_random),
    };
    for round in 1..=ROUNDS {
        for (session, outcomes) in sessions.iter_mut().zip(&mut said) {
            session.answer(&batch, outcomes, |_| false)?;
        }
        let answered = said[0].kinds().len().min(said[1].kinds().len());
        for (at, again) in all.iter_mut().enumerate().take(answered) {
            let is_other =
                [0, 1].map(|side| !judge.agree(said[side].get(at), first[side].get(positions[at])));
            both_are_random |= again.wavered[1] && !is_other[1];
            again.wavered = [0, 1].map(|side| again.wavered[side] || is_other[side]);
            again.agreed |= judge.agree(said[0].get(at), said[1].get(at));
        }
        if round * all.len() >= REPEATS && all.iter().all(|it| it.wavered == [false; 2])
            || all.iter().all(|it| is_excused(it, both_are_random))
        {
            break;
        }
    }
    for (again, &at) in all.iter().zip(positions) {
        if is_excused(again, both_are_random) {
            look.excused.insert(at, Skip::Unsteady);
        } else {
            look.fleeting += u64::from(again.agreed);
        }
    }
    Ok(())
}
