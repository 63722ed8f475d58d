//! A run in which a fuzzer makes cases beside the draws.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use super::check::carry_out;
use super::plan::{Pairing, Role};
use super::worker::Work;
use super::{Plan, Progress, Subjects};
use crate::catalog::Case;
use crate::fuzz::store::Store;
use crate::fuzz::{Fuzzer, Search};
use crate::report::terminal::counted;
use crate::report::{Report, Verdict};
use crate::source::{Source, seeded};

/// An operation with no more cases than this gets them all in its first few turns.
const FEWEST_CASES: u64 = 48;

/// Runs `plan`, which must have a time. It begins with the cases in the file `kept`, and leaves
/// its own there.
pub fn fuzz(mut plan: Plan, kept: &Path, progress: &dyn Progress) -> Result<Report> {
    let subjects = &plan.subjects;
    let peer = subjects.peer().map(|peer| &subjects.references[peer]);
    let (mut fuzzer, mut store) = (Fuzzer::new(&subjects.subject, peer)?, Store::open(kept)?);
    let mut pairings = Vec::from_iter(plan.pairings.iter_mut().filter(|it| is_fuzzed(it)));
    let names = BTreeSet::from_iter(pairings.iter().map(|it| it.op.name));
    let mut stored = store.take(&subjects.catalog, |name| names.contains(name));
    let began_with = stored.values().map(Vec::len).sum::<usize>();
    for Pairing { op, reference, sources, .. } in &mut pairings {
        let (seed, stored) = (plan.options.seed, stored.remove(op.name).unwrap_or_default());
        let search = Search::new(op, stored, subjects.draws(op, *reference, seed), seed);
        sources.push((Source::Found(search.found.clone()), u64::MAX));
        fuzzer.searches.insert(op.name, search.into());
    }

    let mut work = Work::new(&plan);
    work.fuzzer = Some(&fuzzer);
    let mut report = carry_out(work, progress);

    let (mut cases, mut blocks, mut unsteered) = (Vec::new(), BTreeSet::new(), Vec::new());
    for (name, search) in fuzzer.searches {
        let (op, search) = (plan.subjects.catalog.find(name)?, search.into_inner().unwrap());
        cases.extend(search.kept().into_iter().map(|args| Case { op, args }));
        unsteered.extend((!search.is_steered()).then_some(name));
        blocks.extend(search.blocks);
    }
    let steered = names.len() - unsteered.len();
    report.notes.push(format!(
        "fuzzed {}, which ran {} of code. It began with {}, and keeps {} in {}",
        counted(steered as u64, "operation"),
        counted(blocks.len() as u64, "block"),
        counted(began_with as u64, "stored case"),
        cases.len(),
        kept.display()
    ));
    if !unsteered.is_empty() && report.complete {
        report.notes.push(format!(
            "only drawn, and not fuzzed, since the instrumented build crashes or is too slow: {}",
            unsteered.join(", ")
        ));
    }
    if steered == 0 && !names.is_empty() && report.verdict == Verdict::Pass {
        (report.verdict, report.why) = (Verdict::Incomplete, Some("nothing was fuzzed".into()));
    }
    // The findings matter more than the cases.
    report.notes.extend(store.save(&cases).err().map(|error| format!("{error:#}")));
    Ok(report)
}

fn is_fuzzed(pairing: &Pairing) -> bool {
    pairing.role == Role::Compare
        && pairing.reference != Subjects::CORPUS
        && seeded::domain(pairing.op).is_none_or(|size| size > FEWEST_CASES)
}
