//! Puts the cases to both functions, and says what came of it.

use std::collections::{BTreeMap, BTreeSet};
use std::env;

use anyhow::{Context, Result, bail, ensure};
use thousands::Separable;
use timeproof_cases::catalog::{Batch, Case};
use timeproof_cases::shrink;
use timeproof_cases::source::seeded::Seed;
use timeproof_cases::source::{Source, sweep};
use timeproof_cases::verdict::{Counts, Coverage, Fed, Policy, Shortfall};
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::shape::Parameter;
use timeproof_kit::value::Value;

use crate::answer::Judge;
use crate::cases::{Cases, Narrowing};
use crate::comparison::Comparison;
use crate::stall::{self, Current};

/// It takes this many different accepted texts to show that a grammar was found, and not a fluke.
const FEWEST_TEXTS: usize = 20;
const MOST_TEXTS: usize = 1000;
/// Of the texts with one answer, which may be what a function says to any that it cannot read.
const MOST_ALIKE: usize = 100;
/// At least one drawn case in this many must fit both functions' types.
const DRAWS_FOR_A_CASE: u64 = 100;
const MOST_SHRINKING_CALLS: usize = 20_000;

/// A summary if the functions agree, or else the failure.
pub fn run(comparison: &Comparison) -> Result<String> {
    let seed = match (comparison.seed, env::var("TIMEPROOF_SEED")) {
        (Some(seed), _) => seed,
        (None, Ok(text)) if !text.is_empty() => text.parse().context("TIMEPROOF_SEED")?,
        _ => Seed::DEFAULT,
    };
    ensure!(comparison.cases > 0, "nothing was compared: the number of cases is 0");
    let cases = Cases::new(&comparison.sides, &comparison.narrowings)?;
    let judge = Judge::new(&comparison.sides, comparison.any_error);
    stall::watched(|current| {
        let mut run = Run { comparison, judge, cases, current, seed, tally: Tally::default() };
        let params = run.cases.op.params;
        run.ask_all();
        run.ask_about_accepted_texts()?;
        run.conclude(run.tally.fed.lack(params, &[]))
    })
}

struct Run<'a> {
    comparison: &'a Comparison<'a>,
    judge: Judge,
    cases: Cases,
    current: &'a Current,
    seed: Seed,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    counts: Counts,
    fed: Fed,
    mismatches: u64,
    /// The first mismatch for each way of differing, so that one does not hide another.
    first: BTreeMap<[Kind; 2], Vec<Value>>,
    /// For each parameter that is free text, some texts for which a function gave a value.
    accepted: BTreeMap<usize, BTreeSet<String>>,
    /// How many of those gave each answer.
    answers: BTreeMap<String, usize>,
}

enum CaseResult {
    /// It is outside the years asked for, or a side's types cannot hold it.
    OutOfScope,
    PastALimit,
    Agree([Outcome; 2]),
    Differ([Outcome; 2]),
}

impl Run<'_> {
    fn ask(&self, args: &[Value]) -> CaseResult {
        let Comparison { sides, years, .. } = self.comparison;
        let mut points = args.iter().filter_map(Value::wall_clock);
        let parts = self.cases.parts(args);
        let parts = || parts.iter().map(Vec::as_slice);
        if years.is_some_and(|years| points.any(|at| !years.contains(at.date.year)))
            || !sides.iter().all(|side| (side.holds)(&mut parts()))
        {
            return CaseResult::OutOfScope;
        }
        if let Ok(mut current) = self.current.lock() {
            *current = Some(Case { op: self.cases.op, args: args.to_vec() });
        }
        let outcomes = self.judge.unwrap(sides.each_ref().map(|side| side.call(&mut parts())));
        if self.judge.agree(args, &outcomes) {
            CaseResult::Agree(outcomes)
        } else if self.judge.is_past_a_limit(args, &outcomes) {
            CaseResult::PastALimit
        } else {
            CaseResult::Differ(outcomes)
        }
    }

    /// Asks the draws, and each quick sweep that fits.
    fn ask_all(&mut self) {
        let op = self.cases.op;
        let draws = Source::draws(op, self.seed, self.comparison.years);
        let count = self.comparison.cases.min(draws.size(op).unwrap_or(u64::MAX));
        self.ask_source(&draws, count);
        // Most of a sweep would lie outside a user's years.
        if self.comparison.years.is_none() {
            for sweep in sweep::ALL.into_iter().filter(|sweep| sweep.is_small) {
                self.ask_source(&Source::Sweep(sweep), (sweep.size)(op));
            }
        }
    }

    fn ask_source(&mut self, source: &Source, count: u64) {
        let mut batch = Batch::new(self.cases.op);
        for index in 0..count {
            source.fill(self.cases.op, index..index + 1, &mut batch);
            let args = batch.args(0);
            let outcomes = match self.ask(args) {
                CaseResult::OutOfScope => {
                    self.tally.counts.out_of_scope += 1;
                    continue;
                }
                CaseResult::PastALimit => {
                    self.tally.counts.not_held += 1;
                    continue;
                }
                CaseResult::Agree(outcomes) => outcomes,
                CaseResult::Differ(outcomes) => {
                    self.tally.mismatches += 1;
                    self.tally.first.entry(kinds(&outcomes)).or_insert_with(|| args.to_vec());
                    outcomes
                }
            };
            let (params, kinds) = (self.cases.op.params, kinds(&outcomes));
            self.tally.fed.note(params, args, &outcomes);
            self.tally.counts.add(kinds, [false; 2]);
            let Some(answer) = outcomes.iter().find(|it| it.kind == Kind::Ok) else { continue };
            for &(parameter, position) in &self.cases.free_texts {
                let texts = self.tally.accepted.entry(parameter).or_default();
                if params[position].is_used(args) && texts.len() < MOST_TEXTS {
                    let alike = self.tally.answers.entry(answer.text.clone()).or_default();
                    let text = args[position].text().filter(|_| *alike < MOST_ALIKE);
                    *alike += usize::from(text.is_some_and(|it| texts.insert(it.into())));
                }
            }
        }
    }

    /// Text in any grammar seldom gets past a parser's first check, so what did is varied further.
    fn ask_about_accepted_texts(&mut self) -> Result<()> {
        let accepted = std::mem::take(&mut self.tally.accepted).into_iter();
        let learned: Vec<_> = accepted
            .filter(|(_, texts)| texts.len() >= FEWEST_TEXTS)
            .map(|(parameter, texts)| (parameter, Narrowing::Samples(Vec::from_iter(texts))))
            .collect();
        if !learned.is_empty() {
            let narrowings = [&self.comparison.narrowings[..], &learned].concat();
            self.cases = Cases::new(&self.comparison.sides, &narrowings)?;
            self.ask_all();
        }
        Ok(())
    }

    fn conclude(&self, unfed: Option<String>) -> Result<String> {
        let (counts, seed) = (self.tally.counts, self.seed);
        let compared = counts.comparisons().separate_with_commas();
        if self.tally.mismatches > 0 {
            let examples = self.tally.first.iter().map(|(&kinds, args)| self.example(kinds, args));
            bail!(
                "the functions differ on {} of {compared} cases\n\n{}\n  seed  {seed}",
                self.tally.mismatches.separate_with_commas(),
                Vec::from_iter(examples).join("\n")
            );
        }
        if let Some(why) = below_the_floor(counts, unfed) {
            bail!("too little was compared to show that the functions agree: {why} (seed {seed})");
        }
        Ok(format!(
            "the functions agree on {compared} cases; {} were skipped at the end of a library's years",
            counts.not_held.separate_with_commas()
        ))
    }

    /// The simplest case that can be found to differ as `args` does, with both answers.
    fn example(&self, ways: [Kind; 2], args: &[Value]) -> String {
        let differs = |args: &[Value]| match self.ask(args) {
            CaseResult::Differ(outcomes) if kinds(&outcomes) == ways => Some(outcomes),
            _ => None,
        };
        let params = self.cases.op.params;
        let (mut args, mut calls) = (args.to_vec(), 0..MOST_SHRINKING_CALLS);
        loop {
            let size = shrink::size(params, &args);
            let simpler = shrink::candidates(params, &args)
                .filter(|other| shrink::size(params, other) < size)
                .zip(&mut calls)
                .find(|(other, _)| differs(other).is_some());
            let Some((simpler, _)) = simpler else { break };
            args = simpler;
        }

        let parts = self.cases.parts(&args);
        let shown = (self.comparison.sides[0].show)(&mut parts.iter().map(Vec::as_slice));
        let mut text = format!("  case  ({})\n", shown.join(", "));
        let outcomes = differs(&args);
        for (name, outcome) in ["old", "new"].iter().zip(outcomes.iter().flatten()) {
            let mark = if outcome.kind == Kind::Panic { "panicked: " } else { "" };
            text += &format!("  {name}   {mark}{}\n", outcome.text);
        }
        if outcomes.is_none() || outcomes != differs(&args) {
            text +=
                "  note  the answers change from call to call, as a clock's or a HashMap's do\n";
        } else if ways == [Kind::Rejected; 2] {
            text += "  note  `compare(old, new).any_error()` lets any two errors agree\n";
        }
        text
    }
}

fn kinds(outcomes: &[Outcome; 2]) -> [Kind; 2] {
    outcomes.each_ref().map(|outcome| outcome.kind)
}

/// Why cases that all agreed prove too little, by the floor that the command has too.
fn below_the_floor(counts: Counts, unfed: Option<String>) -> Option<String> {
    if counts.in_scope() * DRAWS_FOR_A_CASE < counts.total() {
        let [held, all] = [counts.in_scope(), counts.total()].map(|it| it.separate_with_commas());
        return Some(format!("only {held} of {all} cases fit both functions' types"));
    }
    let coverage = Coverage { counts, refuses_by_panic: true, ..Coverage::default() };
    let why = match coverage.shortfall(Policy::default()) {
        Some(Shortfall::NotHeld) => "most cases lie past the end of one library's years".into(),
        Some(other) => coverage.explain(other),
        None => unfed?,
    };
    Some(format!(
        "{why}. Narrow the cases with `compare(old, new)` and `years`, `range`, `samples` or `format`"
    ))
}
