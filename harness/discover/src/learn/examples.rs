//! Keeps a spread of the cases that an operation has accepted.

use std::collections::BTreeMap;

use timeproof_engine::catalog::Op;
use timeproof_engine::entropy::SplitMix64;
use timeproof_engine::source::seeded::domain;
use timeproof_engine::types::text::pieces;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::Value;

use super::first_cases::FRESH;

/// Of the first cases, and again of their variations. Numbers need fewer than text does.
const MOST_WITH_TEXT: usize = 200;
const MOST_WITHOUT: usize = 20;
const MOST_DIFFERING: usize = 40;

type Args = Vec<Value>;

/// By the shape of the answer, and then by that of the case.
#[derive(Default)]
struct Pool(BTreeMap<u64, BTreeMap<u64, (Args, String)>>);

pub struct Kept {
    op: Op,
    /// What people wrote must not be crowded out by its variations, so each has a pool.
    pools: Vec<Pool>,
    /// Text on which the sides differ, which a run might not come upon again.
    differing: BTreeMap<u64, Args>,
    offered: usize,
    /// How many of the fresh draws gave each value.
    fresh: BTreeMap<String, usize>,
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
            has_refused: false,
            was_called: false,
        }
    }

    /// From now on, cases are variations.
    pub fn begin_variations(&mut self) {
        self.pools.push(Pool::default());
    }

    /// Takes in a case, with each side's outcome.
    pub fn offer(&mut self, args: &[Value], said: &[Outcome]) {
        self.offered += 1;
        if said.iter().any(|it| it.kind == Kind::Unsupported) {
            return;
        }
        self.was_called = true;
        self.has_refused |= said.iter().any(|it| it.kind != Kind::Ok);
        let read = self.op.params.iter().zip(args).filter(|(param, _)| param.ty.is_read());
        let key = match self.op.reads_text() {
            true => shape(read.filter_map(|(_, value)| value.text())),
            false => SplitMix64(self.offered as u64).next_bits(),
        };
        let is_other =
            |it: &Outcome| it.kind != said[0].kind || it.kind == Kind::Ok && *it != said[0];
        if self.op.reads_text()
            && said.iter().any(is_other)
            && self.differing.len() < MOST_DIFFERING
        {
            self.differing.entry(key).or_insert_with(|| args.into());
        }
        if let Some((answer, pool)) =
            said.iter().find(|it| it.kind == Kind::Ok).zip(self.pools.last_mut())
        {
            if self.offered <= FRESH {
                *self.fresh.entry(answer.text.clone()).or_default() += 1;
            }
            let alike = pool.0.entry(shape([answer.text.as_str()])).or_default();
            alike.entry(key).or_insert_with(|| (args.into(), answer.text.clone()));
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
        let most = if self.op.reads_text() { MOST_WITH_TEXT } else { MOST_WITHOUT };
        // To text that means nothing, a function may say `false` or 0 rather than refuse.
        let usual =
            self.fresh.iter().find(|(_, count)| **count > FRESH / 2 && self.op.reads_text());
        let says_little =
            move |turn: usize, answer: &String| turn > 0 && usual.is_some_and(|it| it.0 == answer);
        self.pools.iter().flat_map(move |pool| {
            let each = pool.0.values().flat_map(|alike| alike.values().enumerate());
            let mut all =
                Vec::from_iter(each.filter(|(turn, (_, answer))| !says_little(*turn, answer)));
            all.sort_by_key(|(turn, _)| *turn);
            all.into_iter().take(most).map(|(_, (args, answer))| (args, answer.as_str()))
        })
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
