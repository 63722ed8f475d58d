//! Gives each finding its places, an example that the project could meet, and its remedies.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::Result;
use timeproof_engine::catalog::{Batch, Case};
use timeproof_engine::interrupt;
use timeproof_engine::judge::{Comparison, Judge};
use timeproof_engine::report::{self, Cause, Commands, Example, Finding, Proof, Report};
use timeproof_engine::run::Plan;
use timeproof_engine::shrink::size;
use timeproof_engine::types::tags::OUTSIDE_RANGE;
use timeproof_suites::catalog;

use crate::remedy::Remedy;
use crate::remedy::prove::Run;
use crate::trial::{Answers, Trial};
use crate::{REFERENCE, Target, run};

/// A remedy for a finding must agree with chrono in this share of the finding's cases. It may leave
/// some, which differ for a second reason too.
const MENDED: f64 = 0.5;

/// The positions of some cases, by the position of their trial.
type Cases = BTreeMap<usize, Vec<usize>>;

struct Trials<'a> {
    all: &'a [Trial],
    judge: Judge<'a>,
    remedies: Vec<Remedy>,
    /// For each trial that has been asked about, the remedies that do better than the plain move.
    runs: HashMap<usize, Vec<Run>>,
}

pub fn complete(report: &mut Report, plan: &Plan, all: &[Trial], target: Target) -> Result<()> {
    let judge = run::judge(&plan.subjects);
    let mut trials = Trials { all, judge, remedies: target.remedies(), runs: HashMap::new() };
    let commands = Commands::of(&plan.options.sides);
    for finding in &mut report.findings {
        let (mut cases, is_of_range) = (Cases::new(), finding.tags == OUTSIDE_RANGE.names(&[]));
        for cause in &mut finding.causes {
            let own = trials.cases_of(cause);
            let is_lead = cause.example == finding.example;
            cause.pins.retain(|pin| trials.could_meet(pin, &own));
            // The engine does not shrink an example of a range, and may shrink another too far.
            if is_of_range || !trials.could_meet(&cause.example, &own) {
                cause.example = trials.plainest(&own)?.unwrap_or(cause.example.clone());
            }
            if is_lead {
                finding.example = cause.example.clone();
                finding.replay = match is_of_range {
                    // `replay` skips a year that the target declares that it lacks.
                    true => Commands::eval(&finding.example, [target.name(), REFERENCE]),
                    false => commands.replay(&finding.example, REFERENCE),
                };
            }
            own.into_iter().for_each(|(trial, more)| cases.entry(trial).or_default().extend(more));
        }
        // A ledger's entry has no causes, and a run that ended early may have no cases for one.
        let is_hit = |at: &usize| match cases.is_empty() {
            true => finding.ops.iter().any(|op| op == all[*at].call.op),
            false => cases.contains_key(at),
        };
        let places = (0..all.len()).filter(is_hit).flat_map(|at| &all[at].places);
        finding.places = BTreeSet::from_iter(places).into_iter().cloned().collect();
        if report.complete {
            trials.add_remedies(finding, &cases)?;
        }
    }
    Ok(())
}

impl Trials<'_> {
    fn cases_of(&self, cause: &Cause) -> Cases {
        let first = self.all.partition_point(|it| it.call.op < cause.example.op.as_str());
        let mut cases = Cases::new();
        for &(source, index) in &cause.listed {
            cases.entry(first + source).or_default().push(index as usize);
        }
        cases
    }

    /// Whether one of the calls that have these `cases` could be given the example's arguments.
    fn could_meet(&self, example: &Example, cases: &Cases) -> bool {
        Case::read(catalog(), &example.op, &example.args)
            .is_ok_and(|case| cases.keys().any(|&at| self.all[at].admits(&case.args, self.judge)))
    }

    /// The plainest of `cases`, with both answers.
    fn plainest(&self, cases: &Cases) -> Result<Option<Example>> {
        let all = cases.iter().flat_map(|(&trial, own)| {
            let batch = &self.all[trial].batch;
            own.iter().map(|&at| (batch.op, batch.args(at)))
        });
        let Some((op, args)) = all.min_by_key(|(op, args)| size(op.params, args)) else {
            return Ok(None);
        };
        let batch = Arc::new(Batch::of(op, [args]));
        Ok(Some(report::example(&Answers::of(self.judge, [&batch; 2])?.mismatch(0))))
    }

    /// For each call, the simplest remedy that mends most of its share of the finding.
    fn add_remedies(&mut self, finding: &mut Finding, cases: &Cases) -> Result<()> {
        for (&trial, own) in cases {
            interrupt::check()?;
            let places = self.all[trial].places.clone();
            let mends = |run: &&Run| {
                own.iter().filter(|&&at| run.agrees[at]).count() as f64 > MENDED * own.len() as f64
            };
            if let Some(run) = self.runs_of(trial)?.iter().find(mends) {
                add(&mut finding.proofs, Proof { places, ..run.proof.clone() });
            }
        }
        finding.proofs.sort_by(|a, b| a.places.cmp(&b.places));
        let codes = Vec::from_iter(finding.proofs.iter().map(|it| it.code.as_str()));
        finding.remedy = (!codes.is_empty()).then(|| codes.join("\n"));
        Ok(())
    }

    fn runs_of(&mut self, at: usize) -> Result<&[Run]> {
        if !self.runs.contains_key(&at) {
            let trial = &self.all[at];
            let plain =
                Answers::of(self.judge, [&trial.batch; 2])?.count(|it| it == Comparison::Agree);
            let mut runs = Vec::new();
            for remedy in self.remedies.iter().filter(|it| it.op == trial.call.op) {
                runs.extend(remedy.run(trial, self.judge)?.filter(|it| it.proof.agree > plain));
            }
            self.runs.insert(at, runs);
        }
        Ok(&self.runs[&at])
    }
}

/// Calls that have one remedy share one proof.
fn add(proofs: &mut Vec<Proof>, new: Proof) {
    let Some(same) = proofs.iter_mut().find(|it| it.code == new.code) else {
        return proofs.push(new);
    };
    (same.cases, same.agree) = (same.cases + new.cases, same.agree + new.agree);
    same.places.extend(new.places);
    same.places.sort();
    same.places.dedup();
    for rest in new.differs {
        match same.differs.iter_mut().find(|it| it.when == rest.when) {
            Some(alike) => alike.count += rest.count,
            None => same.differs.push(rest),
        }
    }
}
