//! Finds the functions that disagree with themselves, by asking each twice.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use timeproof_engine::catalog::Batch;
use timeproof_engine::subject::Subject;
use timeproof_kit::outcome::{Kind, Outcome, Outcomes};

use super::study::Study;

const CASES: usize = 32;
/// For a function that is slow.
const FEW_CASES: usize = 4;
/// Long enough for a clock of whole seconds to move.
const PAUSE: Duration = Duration::from_millis(1050);
/// What a side's program writes for a value that it cannot see into.
const UNSEEN: &str = "_";

/// Why an operation cannot simply be compared.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    /// A run passes over the cases on which it does.
    SometimesWavers,
    Wavers,
    WaversOnOneSide,
    ShowsNothing,
}

/// The flaw of each operation that has one.
pub fn flaws(
    studies: &BTreeMap<String, Study>,
    subjects: &[Subject],
) -> Result<BTreeMap<String, Flaw>> {
    let first = ask_all(studies, subjects, false)?;
    std::thread::sleep(PAUSE);
    // In the other order, so that a counter shows too.
    let second = ask_all(studies, subjects, true)?;
    let each = studies.iter().zip(first.iter().zip(&second));
    Ok(each.filter_map(|((name, study), both)| Some((name.clone(), flaw(study, both)?))).collect())
}

/// For each study, each side's outcomes.
fn ask_all(
    studies: &BTreeMap<String, Study>,
    subjects: &[Subject],
    backwards: bool,
) -> Result<Vec<Vec<Vec<Outcome>>>> {
    let mut sessions = Vec::from_iter(subjects.iter().map(Subject::session));
    let ask = |study: &Study| {
        let count =
            if study.trial.most_draws().is_some_and(|it| it < 1000) { FEW_CASES } else { CASES };
        let accepted = Vec::from_iter(study.trial.kept.accepted().map(|(args, _)| &args[..]));
        let mut cases = Vec::from_iter(accepted.iter().copied().cycle().take(count));
        if backwards {
            cases.reverse();
        }
        let (batch, mut outcomes) = (Arc::new(Batch::of(study.op, cases)), Outcomes::default());
        let each = sessions.iter_mut().map(|session| {
            session.answer(&batch, &mut outcomes, |_| false)?;
            let mut said =
                Vec::from_iter((0..outcomes.kinds().len()).map(|at| outcomes.get(at).into()));
            if backwards {
                said.reverse();
            }
            Ok(said)
        });
        each.collect()
    };
    studies.values().map(ask).collect()
}

fn flaw(study: &Study, (first, second): (&Vec<Vec<Outcome>>, &Vec<Vec<Outcome>>)) -> Option<Flaw> {
    let all = || first.iter().chain(second).flatten();
    if all().next().is_none() || all().any(|it| it.kind.is_fatal()) {
        return None;
    }
    if !study.trial.kept.has_refused
        && all().all(|it| it.text.split(' ').all(|word| word == UNSEEN))
    {
        return Some(Flaw::ShowsNothing);
    }
    let wavering = |(first, second): (&Vec<Outcome>, &Vec<Outcome>)| {
        let is_other =
            |(a, b): &(&Outcome, &Outcome)| a.kind != b.kind || a.kind == Kind::Ok && a != b;
        100 * first.iter().zip(second).filter(is_other).count() / first.len()
    };
    // In percent. A parser that reads the clock for `now` is still worth comparing on other text.
    let too_many = if study.op.reads_text() { 90 } else { 25 };
    let shares = Vec::from_iter(first.iter().zip(second).map(wavering));
    match shares.iter().max()? {
        0 => None,
        most if *most < too_many => Some(Flaw::SometimesWavers),
        _ if shares.contains(&0) => Some(Flaw::WaversOnOneSide),
        _ => Some(Flaw::Wavers),
    }
}
