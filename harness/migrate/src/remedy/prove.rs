//! Runs a remedy against chrono, as a subject of its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use timeproof_engine::judge::{Comparison, Judge};
use timeproof_engine::report::{self, Harm, Proof, Remainder};
use timeproof_engine::shrink::size;
use timeproof_engine::subject::Subject;
use timeproof_engine::triage::Mismatch;
use timeproof_engine::types::tags::{OUTSIDE_RANGE, Tags};
use timeproof_kit::outcome::Kind;

use super::Remedy;
use crate::trial::{Answers, Trial};

/// What a remedy came to on the cases of one call.
pub struct Run {
    /// It has no places yet.
    pub proof: Proof,
    /// For each case.
    pub agrees: Vec<bool>,
}

impl Remedy {
    /// Runs it in place of the `plain` move's subject, unless it does not apply to the call.
    pub fn run(&self, trial: &Trial, plain: Judge) -> Result<Option<Run>> {
        let Some(code) = self.code_for(trial.batch.op, &trial.call) else { return Ok(None) };
        let (greeting, bodies) = (plain.subject.greeting.clone(), [(self.op, self.body)]);
        let mut subject = Subject::of_bodies("remedy", greeting, bodies, crate::TIMEOUT);
        subject.years = plain.subject.years.clone();
        let judge = Judge { subject: &subject, ..plain };
        let answers = Answers::of(judge, [&Arc::new(self.cases_of(trial)), &trial.batch])?;

        let agrees = Vec::from_iter(answers.comparisons.iter().map(|it| *it == Comparison::Agree));
        let agree = agrees.iter().filter(|it| **it).count() as u64;
        let differs = remainders(&answers);
        let cases = agree + differs.iter().map(|it| it.count).sum::<u64>();
        Ok(Some(Run { proof: Proof { code, places: Vec::new(), cases, agree, differs }, agrees }))
    }
}

/// The cases that still differ, by what they have in common, the most first.
fn remainders(answers: &Answers) -> Vec<Remainder> {
    let (mut groups, mut others) = (BTreeMap::<String, Vec<usize>>::new(), Vec::new());
    for (at, &comparison) in answers.comparisons.iter().enumerate() {
        if !comparison.is_mismatch() {
            continue;
        }
        let Mismatch { ours, theirs, .. } = answers.mismatch(at);
        let is_in_last_year = theirs.text.trim_start_matches('-').starts_with("9999-");
        let when = match comparison {
            Comparison::OutsideRange => OUTSIDE_RANGE.phrase(&[]),
            _ if theirs.text.contains(":60") => "with a leap second".into(),
            _ if is_in_last_year && ours.kind != Kind::Ok => {
                "at the end of the target's range".into()
            }
            _ => {
                others.push(at);
                continue;
            }
        };
        groups.entry(when).or_default().push(at);
    }
    if !others.is_empty() {
        let tags = telling_tags(answers, &others);
        for at in others {
            let own = Tags::of(answers.batch.op, answers.batch.args(at));
            let when = match tags.iter().find(|&&tag| own.contains(tag)) {
                Some(tag) => tag.phrase(&timeproof_suites::catalog().tags),
                None => format!("others ({})", Harm::of(&answers.mismatch(at)).phrase()),
            };
            groups.entry(when).or_default().push(at);
        }
    }
    let batch = &answers.batch;
    let mut all = Vec::from_iter(groups.into_iter().filter_map(|(when, cases)| {
        let &plainest = cases.iter().min_by_key(|&&at| size(batch.op.params, batch.args(at)))?;
        let example = report::example(&answers.mismatch(plainest));
        Some(Remainder { when, count: cases.len() as u64, example })
    }));
    all.sort_by_key(|it| Reverse(it.count));
    all
}

/// The tags that go with the cases that `differ`, the most telling first: most cases with the tag
/// differ, or all that differ have it. One that is common anyway, such as a specifier, tells nothing.
fn telling_tags(answers: &Answers, differ: &[usize]) -> Vec<Tags> {
    const FEWEST: usize = 10;
    let (batch, mut counts) = (&answers.batch, BTreeMap::<Tags, [usize; 2]>::new());
    for at in 0..batch.len() {
        for tag in Tags::of(batch.op, batch.args(at)).each() {
            counts.entry(tag).or_default()[usize::from(differ.binary_search(&at).is_ok())] += 1;
        }
    }
    let mut telling = Vec::from_iter(counts.into_iter().filter(|&(_, [rest, own])| {
        let is_rare = 2 * (rest + own) < batch.len();
        own >= FEWEST
            && rest + own < batch.len()
            && (own >= 2 * rest || own == differ.len() && is_rare)
    }));
    telling.sort_by_key(|&(_, [rest, own])| (Reverse(own), rest));
    telling.into_iter().map(|(tag, _)| tag).collect()
}
