//! The search of one operation: the cases that it has kept, and where it goes from them.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use foldhash::HashSet;
use timeproof_kit::outcome::Kind;
use timeproof_kit::value::Value;

use super::aim::{Aim, Start, Tries};
use super::step::{Step, is_free};
use super::{Args, Probes, traces, words};
use crate::catalog::{Batch, Op};
use crate::entropy::{Entropy, SplitMix64};
use crate::source::Source;
use crate::source::seeded::Seed;
use crate::types::Examples;

/// The time that a turn's random cases should take, so that a slow operation gets fewer.
const RANDOM_TIME: Duration = Duration::from_millis(2);
const MOST_RANDOM: usize = 256;
/// A turn aims from so many new cases, and from as many again that only come nearer.
const STARTS: usize = 6;
/// With no start left, a search aims again only in one turn of so many, and leaves others the time.
const IDLE_TURNS: u64 = 8;
/// Most keywords show at once as a mismatch, so only one case in so many is traced.
const WORDS_FOR_A_TRACE: usize = 16;
/// Starts and aimed cases are dropped beyond this many.
const MOST_WAITING: usize = 256;
/// After this many crashes or timeouts of the instrumented build, it is asked no more.
const MOST_LOSSES: u32 = 2;

/// The search of one operation.
pub struct Search {
    op: Op,
    /// Each of its cases ran a block that no earlier one had.
    corpus: Examples,
    /// Those of them that gave a value.
    valued: Vec<Args>,
    /// The cases that differ, as the run's [`Source::Found`] lists them.
    pub found: Arc<Mutex<Vec<Args>>>,
    /// The blocks that its cases have run.
    pub blocks: HashSet<usize>,
    /// The cases to begin with, until they have been run.
    seeds: Option<Vec<Args>>,
    draws: Vec<Source>,
    starts: Vec<Start>,
    nearer: VecDeque<Start>,
    /// The latest aimed cases. Meeting one comparison may have undone another, as a new year does
    /// a weekday, and a small change may then mend that.
    aimed: VecDeque<Args>,
    tries: Tries,
    next_word: usize,
    random_cases: usize,
    random: Entropy,
    losses: u32,
}

impl Search {
    /// A search that begins with the `stored` cases of earlier runs, and with some of `draws`.
    pub fn new(op: Op, stored: Vec<Args>, draws: Vec<Source>, seed: Seed) -> Search {
        Search {
            op,
            corpus: Examples { cases: Vec::new(), ..op.examples.clone() },
            valued: Vec::new(),
            found: Arc::default(),
            blocks: HashSet::default(),
            seeds: Some([stored, op.examples.cases.clone()].concat()),
            draws,
            starts: Vec::new(),
            nearer: VecDeque::new(),
            aimed: VecDeque::new(),
            tries: Tries::default(),
            next_word: 0,
            random_cases: 32,
            random: SplitMix64(seed.0).absorb(op.name).into(),
            losses: 0,
        }
    }

    /// Whether it was steered to the end of the run.
    pub fn is_steered(&self) -> bool {
        !self.blocks.is_empty() && self.losses < MOST_LOSSES
    }

    /// The cases for a later run to begin with: some that differ, and the corpus.
    pub fn kept(&self) -> Vec<Args> {
        const MOST_DIFFERING: usize = 16;
        let (found, mut seen) = (self.found.lock().unwrap(), HashSet::default());
        let all = found.iter().take(MOST_DIFFERING).chain(&self.corpus.cases);
        all.chain(self.seeds.iter().flatten()).filter(|&it| seen.insert(it)).cloned().collect()
    }

    /// The next cases, and for each whether it ran a new block.
    pub(super) fn take_turn(&mut self, probes: &mut Probes) -> Result<(Vec<Args>, Vec<bool>)> {
        let (mut cases, mut untraced) = match &self.seeds {
            Some(seeds) => ([seeds.clone(), self.drawn(self.random_cases)].concat(), Vec::new()),
            None if !self.is_steered() => (self.drawn(self.random_cases), Vec::new()),
            None => {
                let untraced = self.with_words(&probes.fuzzer.words);
                let some = untraced.iter().step_by(WORDS_FOR_A_TRACE).cloned().collect();
                ([self.aim(probes)?, some, self.varied()].concat(), untraced)
            }
        };
        let mut seen = HashSet::default();
        for cases in [&mut cases, &mut untraced] {
            cases.iter_mut().for_each(|args| self.op.examples.shorten_numbers(args));
            cases.retain(|args| probes.allows(args) && seen.insert(args.clone()));
        }
        // Each change of `TZ` takes a new process.
        if let Some(tz) = self.op.tz_position() {
            cases.sort_by(|a, b| a[tz].cmp(&b[tz]));
        }
        let mut is_new = vec![false; cases.len() + untraced.len()];
        if self.losses < MOST_LOSSES {
            let began = Instant::now();
            let traces = traces(&mut probes.blocks, self.op, &cases)?;
            let each = began.elapsed() / cases.len().max(1) as u32;
            self.random_cases = (RANDOM_TIME.div_duration_f64(each) as usize).clamp(8, MOST_RANDOM);
            self.losses += u32::from(traces.len() < cases.len());
            for (at, (kind, trace)) in traces.into_iter().enumerate() {
                let before = self.blocks.len();
                self.blocks.extend(trace.blocks);
                is_new[at] = self.blocks.len() > before;
                if is_new[at] {
                    self.keep(&cases[at], kind);
                }
            }
        }
        self.seeds = None;
        cases.append(&mut untraced);
        Ok((cases, is_new))
    }

    fn keep(&mut self, args: &Args, kind: Kind) {
        self.corpus.cases.push(args.clone());
        self.valued.extend((kind == Kind::Ok).then(|| args.clone()));
        self.starts.push(Start { args: args.clone(), nearing: None });
    }

    /// Cases aimed from the newest starts, since one condition of a rare case leads to the next,
    /// and from the oldest, so that none waits for ever.
    fn aim(&mut self, probes: &mut Probes) -> Result<Vec<Args>> {
        if self.starts.is_empty() && self.nearer.is_empty() && self.random.up_to(IDLE_TURNS) == 0 {
            let any = self.random.up_to(self.corpus.cases.len() as u64 - 1) as usize;
            let cases = self.drawn(1).into_iter().chain([self.corpus.cases[any].clone()]);
            self.starts.extend(cases.map(|args| Start { args, nearing: None }));
            self.tries = Tries::default();
        }
        let mut starts = Vec::from_iter(self.starts.drain(..self.starts.len().min(1)));
        starts.extend(self.starts.split_off(self.starts.len().saturating_sub(STARTS - 1)));
        let (mut cases, mut nearer_left) = (Vec::new(), 2 * STARTS - starts.len());
        while let Some(start) = starts.pop().or_else(|| {
            nearer_left = nearer_left.checked_sub(1)?;
            self.nearer.pop_front()
        }) {
            let (is_nearing, aim) = (start.nearing.is_some(), Aim::new(self.op, start));
            if !aim.cases.iter().all(|args| probes.allows(args)) || !self.is_steered() {
                continue;
            }
            let traces = traces(&mut probes.comparisons, self.op, &aim.cases)?;
            self.losses += u32::from(traces.len() < aim.cases.len());
            let traces = Vec::from_iter(traces.into_iter().map(|(_, trace)| trace));
            let aimed = aim.solve(&traces, &mut self.tries);
            cases.extend(aimed.cases);
            for start in aimed.nearer {
                // One that is under way goes on before another begins.
                if is_nearing {
                    self.nearer.push_front(start)
                } else {
                    self.nearer.push_back(start)
                }
            }
        }
        self.nearer.truncate(MOST_WAITING);
        self.aimed.extend(cases.iter().cloned());
        self.aimed.drain(..self.aimed.len().saturating_sub(MOST_WAITING));
        Ok(cases)
    }

    /// The next few of `words`, in each text of cases that gave a value.
    fn with_words(&mut self, words: &[String]) -> Vec<Args> {
        let mut cases = Vec::new();
        for _ in 0..words.len().min(2 * self.random_cases) {
            let bases = if self.valued.is_empty() { &self.corpus.cases } else { &self.valued };
            let base = &bases[self.random.up_to(bases.len() as u64 - 1) as usize];
            let word = &words[self.next_word % words.len()];
            self.next_word += 1;
            for (position, param) in self.op.params.iter().enumerate() {
                let texts = base[position].text().filter(|_| is_free(param));
                for text in texts.into_iter().flat_map(|text| words::placed(word, text)) {
                    cases.push(base.clone());
                    cases.last_mut().expect("it was just pushed")[position] = Value::Text(text);
                }
            }
        }
        self.in_one_zone(cases)
    }

    /// Fresh draws mixed with the corpus, and aimed cases moved a little.
    fn varied(&mut self) -> Vec<Args> {
        let mut cases = self.drawn(self.random_cases);
        for args in &mut cases {
            if self.aimed.is_empty() || self.random.up_to(1) == 0 {
                self.corpus.vary(self.op.params, args, &mut self.random);
                continue;
            }
            let aimed = &self.aimed[self.random.up_to(self.aimed.len() as u64 - 1) as usize];
            let steps = Step::all(self.op, aimed);
            let step = steps.get(self.random.up_to(steps.len().max(1) as u64 - 1) as usize);
            let count = i128::from(self.random.up_to(8)) - 4;
            if let Some(moved) = step.and_then(|step| step.times(count, self.op, aimed)) {
                *args = moved;
            }
        }
        self.in_one_zone(cases)
    }

    fn in_one_zone(&self, mut cases: Vec<Args>) -> Vec<Args> {
        if let Some((tz, first)) = self.op.tz_position().zip(cases.first().cloned()) {
            cases.iter_mut().for_each(|args| args[tz] = first[tz].clone());
        }
        cases
    }

    fn drawn(&mut self, count: usize) -> Vec<Args> {
        let source = &self.draws[self.random.up_to(self.draws.len() as u64 - 1) as usize];
        let (first, mut batch) = (self.random.up_to(u32::MAX.into()), Batch::new(self.op));
        source.fill(self.op, first..first + count as u64, &mut batch);
        (0..count).map(|at| batch.args(at).to_vec()).collect()
    }
}
