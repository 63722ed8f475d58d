//! Gives triage what it needs of a run: more answers from the subjects, and cases to learn from.

use std::collections::BTreeMap;

use anyhow::Result;
use timeproof_kit::value::Value;

use super::Subjects;
use super::ask::Asker;
use super::compare::Comparer;
use super::plan::Pairing;
use crate::catalog::Batch;
use crate::source::Source;
use crate::source::seeded::Seed;
use crate::triage::cause::Cause;
use crate::triage::kept::Kept;
use crate::triage::learn::{Learner, Origin, Table, plain};
use crate::triage::recurring::Recurring;
use crate::triage::seen::Seen;
use crate::triage::share::Run;

/// Rules are learned from the draws of this seed, so that they do not change with a run's own.
const SEED: Seed = Seed(0x7E57);
const DRAWS: u64 = 2000;
const RUN: u64 = 40;

/// What triage makes of one pairing.
pub struct Explained<'a> {
    pub causes: Vec<Cause>,
    /// Those that only its own draws show, where the user has chosen the cases.
    pub unmet: Vec<Cause>,
    pub asker: Asker<'a>,
}

/// The causes of the mismatches that were `kept` and `seen` of one pairing, with examples in the user's
/// `formats`. Only if it `can_query_subjects` does it learn from more than the first of each.
pub fn causes<'a>(
    subjects: &Subjects,
    pairing: &'a Pairing,
    (kept, seen): (&Kept, &BTreeMap<usize, Seen>),
    formats: &[String],
    can_query_subjects: bool,
) -> Result<Explained<'a>> {
    let (op, judge) = (pairing.op, subjects.judge(pairing.reference));
    // Waiting out a timeout for each case would take too long. A function that hangs on a few of
    // many mismatches is still asked about the others, until it next does.
    let count =
        |hangs| kept.counts().filter(|it| it.0.hangs() == hangs).map(|it| it.1).sum::<u64>();
    let hangs = count(true) > if judge.has_functions() { count(false) / 100 } else { 0 };
    let mut asker = Asker::new(pairing, can_query_subjects && !hangs);
    let (mut comparer, recurring) = (Comparer::new(subjects), asker.recurring.clone());
    let mut ask = |cases: &[Vec<Value>]| asker.ask(&mut comparer, cases);
    let (mut learner, mut batch) = (Learner::new(Table::new(op), &mut ask), Batch::new(op));
    if pairing.reference != Subjects::CORPUS {
        learner.add(plain::cases(op), Origin::Plain)?;
    }
    for source in sources_to_learn_from(subjects, pairing) {
        // Text has far more features than a date has.
        let draws = if op.is_costly {
            DRAWS / 4
        } else if op.reads_text() {
            3 * DRAWS
        } else {
            DRAWS
        };
        // Many cases of one format would make each of its specifiers seem to matter.
        let draws = if matches!(&source, Source::Narrowed(_, formats, _) if !formats.is_empty()) {
            DRAWS / 8
        } else {
            draws
        };
        let draws = subjects.most_draws(op).map_or(draws, |most| draws.min(most));
        let mut cases = Vec::new();
        for start in (0..draws).step_by(RUN as usize) {
            let indices = match source.size(op) {
                Some(size) => start.min(size)..size.min(start + RUN),
                // Neighbouring draws share their zone, so short runs far apart have more zones.
                None => start * 64..start * 64 + RUN,
            };
            source.fill(op, indices, &mut batch);
            cases.extend((0..batch.len()).map(|at| batch.args(at).to_vec()));
        }
        learner.add(cases, Origin::Drawn)?;
    }
    let drawn = learner.table.rows.iter().filter_map(|row| Some((row.answer.manner()?, 1)));
    let recurring = recurring.get_or_init(|| Recurring::of(kept.counts().chain(drawn)));
    learner.table.settle(recurring);
    let kept = &kept.groups(recurring);
    let mut case_at = |(source, index): (usize, u64), args: &mut Vec<Value>| {
        let Some((source, _)) = pairing.sources.get(source) else { return false };
        source.fill(op, index..index + 1, &mut batch);
        std::mem::swap(args, &mut batch.values);
        !batch.is_empty()
    };
    let is_fuzzed = pairing.sources.iter().any(|(source, _)| matches!(source, Source::Found(_)));
    let origin = if is_fuzzed { Origin::Fuzzed } else { Origin::Drawn };
    let is_listed = pairing.sources.iter().all(|(source, _)| matches!(source, Source::Listed(_)));
    let causes = Run { kept, seen, case_at: &mut case_at, origin, formats, is_listed }
        .causes(&mut learner)?;
    // A cause that only these further draws show is as real, unless the user has chosen the cases.
    let is_drawn =
        |(source, _): &(Source, u64)| !matches!(source, Source::Listed(_) | Source::Sweep(_));
    let has_draws = pairing.sources.iter().any(is_drawn);
    let (causes, unmet) = causes.into_iter().partition(|cause| cause.share.count > 0 || has_draws);
    Ok(Explained { causes, unmet, asker })
}

/// The pairing's own draws on a fixed seed, and the usual draws. The corpus has only its own cases.
fn sources_to_learn_from(subjects: &Subjects, pairing: &Pairing) -> Vec<Source> {
    let is_corpus = pairing.reference == Subjects::CORPUS;
    let own = pairing.sources.iter().filter_map(|(source, _)| match source {
        Source::AtLimits(_, years) => Some(Source::AtLimits(SEED, *years)),
        Source::Narrowed(_, formats, years) => {
            Some(Source::Narrowed(SEED, formats.clone(), *years))
        }
        _ => is_corpus.then(|| source.clone()),
    });
    let usual = (!is_corpus).then(|| subjects.draws(pairing.op, pairing.reference, SEED));
    usual.into_iter().flatten().chain(own).collect()
}
