//! Seeded draws: case `i` of an operation depends on the seed, the operation's name and `i` alone.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use timeproof_kit::value::Value;

use super::Source;
use crate::catalog::{Batch, Case, Catalog, Op};
use crate::entropy::{Entropy, SplitMix64};
use crate::types::draw_args;
use crate::years::YearRange;

/// Raised whenever a case id would come to name another case.
pub const GENERATOR_VERSION: u32 = 2;

/// The generator of the stored case ids that name none.
const UNNAMED_GENERATOR: &str = "2";

/// An operation with no more cases than this has them listed, each once, and not drawn.
const MOST_LISTED: u64 = 1 << 18;

/// The start of all draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed of a run that names none.
    pub const DEFAULT: Seed = Seed(0xC0FF_EE12_3456_789A);
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:#X}", self.0)
    }
}

impl FromStr for Seed {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Seed> {
        let digits = text.trim().replace('_', "").to_lowercase();
        let number = match digits.strip_prefix("0x") {
            Some(hex) => u64::from_str_radix(hex, 16),
            None => digits.parse(),
        };
        number
            .map(Seed)
            .map_err(|_| anyhow!("seed `{text}` is not a 64-bit number, like 42 or 0xC0FFEE"))
    }
}

/// `OP@SEED#INDEX:gGENERATOR`.
#[derive(Clone, Copy, Debug)]
pub struct CaseId {
    /// The operation.
    pub op: Op,
    /// The run's seed.
    pub seed: Seed,
    /// Which draw, from 0.
    pub index: u64,
}

impl CaseId {
    /// The case that this names.
    pub fn case(self) -> Case {
        let mut batch = Batch::new(self.op);
        batch.indices.push(self.index);
        fill(self.seed, &mut batch);
        batch.case(0)
    }
}

impl fmt::Display for CaseId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}#{}:g{GENERATOR_VERSION}", self.op.name, self.seed, self.index)
    }
}

impl CaseId {
    /// Reads the id of a case of an operation in `catalog`.
    pub fn parse(catalog: &Catalog, text: &str) -> Result<CaseId> {
        let parts = text.split_once('@').and_then(|(op, rest)| Some((op, rest.split_once('#')?)));
        let (op, (seed, index)) = parts.context("a case id is OP@SEED#INDEX")?;
        let (index, generator) = index.split_once(":g").unwrap_or((index, UNNAMED_GENERATOR));
        ensure!(
            generator.parse() == Ok(GENERATOR_VERSION),
            "this case id is from generator {generator}, and this timeproof has generator \
             {GENERATOR_VERSION}, so it would name another case. Replay the case's JSON, which is \
             in the finding's `replay` command and in its `example` in report.json"
        );
        let (op, seed) = (catalog.find(op)?, seed.parse()?);
        let index =
            index.parse().ok().with_context(|| format!("index `{index}` is not a number"))?;
        if let Some(size) = Source::Draws(seed).size(op) {
            ensure!(index < size, "{} has only cases 0 to {}", op.name, size - 1);
        }
        Ok(CaseId { op, seed, index })
    }
}

/// The number of all cases of `op`, if it is small.
pub fn domain(op: Op) -> Option<u64> {
    op.params.iter().try_fold(1, |size: u64, param| {
        let (least, most) = param.ty.shape.limits()?;
        size.checked_mul(u64::try_from(most - least + 1).ok()?).filter(|&size| size <= MOST_LISTED)
    })
}

/// Appends the arguments for each of the batch's indices.
pub(super) fn fill(seed: Seed, batch: &mut Batch) {
    let Batch { op, indices, values, spare } = batch;
    let root = SplitMix64(seed.0).absorb(op.name);
    let domain = domain(op);
    for &index in indices.iter() {
        match domain {
            Some(size) => list_args(op, shuffled(index, size, root), values),
            None => draw_case(op, None, None, Entropy::of_case(root, index), values, spare),
        }
    }
}

/// The same, within `years` and with any `formats` taking turns as the operation's format.
pub(super) fn fill_narrowed(
    seed: Seed,
    formats: &[String],
    years: Option<YearRange>,
    batch: &mut Batch,
) {
    let Batch { op, indices, values, spare } = batch;
    let root = SplitMix64(seed.0).absorb(op.name);
    let position = op.params.iter().position(|param| param.ty.is_format());
    for &index in indices.iter() {
        let given = position.filter(|_| !formats.is_empty()).map(|position| {
            let format = &formats[index as usize % formats.len()];
            (position, Value::Text(spare.pop().unwrap_or_default() + format))
        });
        draw_case(op, given, years, Entropy::of_case(root, index), values, spare);
    }
}

/// The same, with one value for the operation's declared choice.
pub(super) fn fill_chosen(seed: Seed, value: i128, years: Option<YearRange>, batch: &mut Batch) {
    let Batch { op, indices, values, spare } = batch;
    let root = SplitMix64(seed.0).absorb(op.name).fork(value as u64);
    for &index in indices.iter() {
        let given = op.declared_choice().map(|(position, _)| (position, Value::Int(value)));
        draw_case(op, given, years, Entropy::of_case(root, index), values, spare);
    }
}

#[inline(always)]
fn draw_case(
    op: Op,
    given: Option<(usize, Value)>,
    years: Option<YearRange>,
    mut entropy: Entropy,
    values: &mut Vec<Value>,
    spare: &mut Vec<String>,
) {
    let start = values.len();
    draw_args(op.params, given, years, &mut entropy, values, spare);
    if op.is_defined() {
        op.examples.adapt(op.params, &mut values[start..], years, &mut entropy);
    }
}

/// A permutation of `0..size`, so that a short run is still a fair sample.
fn shuffled(index: u64, size: u64, root: SplitMix64) -> u64 {
    const PRIME_ABOVE_ANY_SIZE: u64 = 2_654_435_761;
    (index % size * PRIME_ABOVE_ANY_SIZE + root.0 % size) % size
}

fn list_args(op: Op, mut number: u64, values: &mut Vec<Value>) {
    for (least, most) in op.params.iter().filter_map(|param| param.ty.shape.limits()) {
        let size = (most - least + 1) as u64;
        values.push(Value::Int(least + i128::from(number % size)));
        number /= size;
    }
}
