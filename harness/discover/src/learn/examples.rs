//! Keeps a spread of the cases that an operation has accepted.

use std::collections::{BTreeMap, BTreeSet};

use timeproof_engine::catalog::Op;
use timeproof_engine::entropy::SplitMix64;
use timeproof_engine::source::seeded::domain;
use timeproof_engine::types::text::pieces;
use timeproof_engine::types::{fill_unused, used};
use timeproof_engine::verdict::Fed;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::shape::Parameter;
use timeproof_kit::value::Value;

use super::first_cases::FRESH;

/// Of the first cases, and again of their variations. Numbers need fewer than text does.
const MOST_WITH_TEXT: usize = 200;
const MOST_WITHOUT: usize = 20;
const MOST_OF_A_SWEEP: usize = 60;
const MOST_DIFFERING: usize = 40;
/// Where there are so many different answers, each has at most twice as many cases. Any two equal
/// texts may be a text and its format, and would crowd out the real ones.
const MANY_ANSWERS: usize = 8;

type Args = Vec<Value>;

#[derive(Default)]
struct Pool {
    /// By the shape of the answer, and then by that of the case.
    cases: BTreeMap<u64, BTreeMap<u64, (Args, String)>>,
    sweep: Option<Sweep>,
}

/// Cases that differ in one text alone.
struct Sweep {
    /// What the sides say to nonsense there, once that is known.
    to_nonsense: Vec<Outcome>,
    /// The count of offers at the last keyword.
    last_keyword: usize,
}

pub struct Kept {
    op: Op,
    /// What people wrote must not be crowded out by its variations, so each has a pool.
    pools: Vec<Pool>,
    /// Text on which the sides differ, which a run might not come upon again.
    differing: BTreeMap<u64, Args>,
    offered: usize,
    /// How many of the fresh draws gave each value.
    fresh: BTreeMap<String, usize>,
    /// The places in the first pool that those hold.
    drawn: BTreeSet<[u64; 2]>,
    pub fed: Fed,
    pub has_refused: bool,
    /// Whether every side could build the arguments of some case.
    pub was_called: bool,
}

impl Kept {
    pub fn new(op: Op) -> Kept {
        let (pools, differing) = (vec![Pool::default()], BTreeMap::new());
        Kept {
            op,
            pools,
            differing,
            offered: 0,
            fresh: BTreeMap::new(),
            drawn: BTreeSet::new(),
            fed: Fed::default(),
            has_refused: false,
            was_called: false,
        }
    }

    /// From now on, cases are variations.
    pub fn begin_variations(&mut self) {
        self.pools.push(Pool::default());
    }

    /// From now on, cases differ in one text alone. The first has nonsense there, and those that
    /// are answered like it are not kept. The next so many `keywords` are, since those may make a
    /// difference with other arguments.
    pub fn begin_sweep(&mut self, keywords: usize) {
        let sweep = Sweep { to_nonsense: Vec::new(), last_keyword: self.offered + 1 + keywords };
        self.pools.push(Pool { sweep: Some(sweep), ..Pool::default() });
    }

    /// Takes in a case, with each side's outcome.
    pub fn offer(&mut self, args: &[Value], said: &[Outcome]) {
        self.offered += 1;
        if said.iter().any(|it| it.kind == Kind::Unsupported) {
            return;
        }
        self.was_called = true;
        self.has_refused |= said.iter().any(|it| it.kind != Kind::Ok);
        self.fed.note(self.op.params, args, said);
        let filled = || {
            let mut args = args.to_vec();
            fill_unused(self.op.params, &mut args);
            args
        };
        // A longer list of the same texts shows no more of their grammar.
        let read = used(self.op.params, args).filter(|(param, _)| param.ty.is_read());
        let mut read = Vec::from_iter(read.map(|(param, value)| (param, shape(value.text()))));
        read.dedup_by(|a, b| a.1 == b.1 && a.0.is_like(b.0));
        let key = match self.op.reads_text() {
            true => read.iter().fold(SplitMix64(1), |key, it| key.fork(it.1)).0,
            false => SplitMix64(self.offered as u64).next_bits(),
        };
        let is_other =
            |it: &Outcome| it.kind != said[0].kind || it.kind == Kind::Ok && *it != said[0];
        if self.op.reads_text()
            && said.iter().any(is_other)
            && self.differing.len() < MOST_DIFFERING
        {
            self.differing.entry(key).or_insert_with(filled);
        }
        let is_first_pool = self.pools.len() == 1;
        let pool = self.pools.last_mut().expect("there is one from the start");
        if let Some(sweep) = pool.sweep.as_mut().filter(|it| it.to_nonsense.is_empty()) {
            return sweep.to_nonsense.extend_from_slice(said);
        }
        let is_dull =
            |sweep: &Sweep| self.offered > sweep.last_keyword && sweep.to_nonsense == said;
        let answer = said.iter().find(|it| it.kind == Kind::Ok);
        if let Some(answer) = answer.filter(|_| !pool.sweep.as_ref().is_some_and(is_dull)) {
            if self.offered <= FRESH {
                *self.fresh.entry(answer.text.clone()).or_default() += 1;
            }
            let place = [shape([answer.text.as_str()]), key];
            let alike = pool.cases.entry(place[0]).or_default();
            // Fresh draws come first, but give way to the same shape as people have written it.
            if self.offered <= FRESH {
                self.drawn.insert(place);
            } else if self.drawn.remove(&place) && is_first_pool {
                alike.remove(&key);
            }
            alike.entry(key).or_insert_with(|| (filled(), answer.text.clone()));
        }
    }

    /// Keeps a case on which only some side has crashed or timed out.
    pub fn keep_lost(&mut self, args: &[Value]) {
        self.differing.insert(0, args.into());
    }

    /// Whether fresh draws alone would test too little.
    pub fn needs_examples(&self) -> bool {
        self.op.reads_text()
            || 2 * self.fresh.values().sum::<usize>() < self.offered.min(FRESH)
                && domain(self.op).is_none()
    }

    /// The cases that a run is to have, and to vary.
    pub fn examples(&self) -> Vec<Args> {
        let accepted = self.accepted().filter(|_| self.needs_examples()).map(|(args, _)| args);
        self.differing.values().chain(accepted).cloned().collect()
    }

    /// With their answers. Each shape of answer has its turn, so that a rare `true` is among them.
    pub fn accepted(&self) -> impl Iterator<Item = (&Args, &str)> {
        self.pools.iter().flat_map(move |pool| {
            let most = match pool.sweep {
                Some(_) => MOST_OF_A_SWEEP,
                None if self.op.reads_text() => MOST_WITH_TEXT,
                None => MOST_WITHOUT,
            };
            let mut all = Vec::new();
            for alike in pool.cases.values() {
                let answers = BTreeSet::from_iter(alike.values().map(|(_, answer)| answer));
                let mut seen = BTreeMap::new();
                let alike = alike.values().filter(|(_, answer)| {
                    let count = *seen.entry(answer).and_modify(|it| *it += 1).or_insert(1);
                    count <= 2 * MANY_ANSWERS || answers.len() < MANY_ANSWERS
                });
                let says_much = |(turn, (_, answer)): &(usize, &(Args, String))| {
                    *turn == 0 || pool.sweep.is_some() || !self.is_usual(answer)
                };
                all.extend(alike.enumerate().filter(says_much));
            }
            all.sort_by_key(|(turn, _)| *turn);
            all.into_iter().take(most).map(|(_, (args, answer))| (args, answer.as_str()))
        })
    }

    /// The accepted cases that use the parameter at this position, with their answers.
    pub fn using(&self, position: usize) -> impl Iterator<Item = &(Args, String)> {
        let all = self.pools.iter().flat_map(|it| it.cases.values()).flat_map(|it| it.values());
        all.filter(move |(args, _)| self.op.params[position].is_used(args))
    }

    /// One of those that had no usual answer.
    pub fn telling(&self, position: usize) -> Option<&Args> {
        self.using(position).find(|(_, answer)| !self.is_usual(answer)).map(|(args, _)| args)
    }

    /// To text that means nothing, a function may say `false` or 0 rather than refuse.
    fn is_usual(&self, answer: &str) -> bool {
        self.op.reads_text() && self.fresh.get(answer).is_some_and(|count| *count > FRESH / 2)
    }
}

/// A hash that is the same for texts that differ only in their numbers, unless one of those has the
/// digits of a whole date or of a timestamp.
fn shape<'a>(texts: impl IntoIterator<Item = &'a str>) -> u64 {
    let all = texts.into_iter().flat_map(pieces).map(|piece| match piece.len() {
        _ if !piece.starts_with(|c: char| c.is_ascii_digit()) => piece,
        8 => "8",
        10 => "10",
        _ => "0",
    });
    all.fold(SplitMix64(1), SplitMix64::absorb).0
}
