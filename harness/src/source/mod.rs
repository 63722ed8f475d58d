//! Where cases come from: seeded draws, sweeps, corpus files and a fuzzer's bytes.

pub mod corpus;
pub mod draw;
pub mod entropy;
pub mod formats;
pub mod fuzz;
pub mod seeded;
pub mod strftime;
pub mod sweep;

use std::ops::Range;

use crate::catalog::{Batch, Op};
use crate::kit::value::Value;
use crate::years::YearRange;
use seeded::{CaseId, Seed};
use sweep::Sweep;

/// Numbered cases of one operation. A case depends on its index alone.
#[derive(Clone, Debug)]
pub enum Source {
    /// Draws from a seed.
    Draws(Seed),
    /// Draws from a seed, moved so that chrono's first and last years become these.
    AtLimits(Seed, (i32, i32)),
    /// Draws from a seed, with each of these formats in turn if there are any, and in these years.
    Narrowed(Seed, Vec<String>, Option<YearRange>),
    /// Every value of some kind.
    Sweep(Sweep),
    /// The cases of a list.
    Listed(Vec<Vec<Value>>),
}

impl Source {
    /// The draws of `op`, moved into `years` if there are any. Few cases are listed as they are.
    pub fn draws(op: Op, seed: Seed, years: Option<YearRange>) -> Source {
        match years {
            Some(_) if seeded::domain(op).is_none() => Source::Narrowed(seed, Vec::new(), years),
            _ => Source::Draws(seed),
        }
    }

    /// How many cases there are, if they end.
    pub fn size(&self, op: Op) -> Option<u64> {
        match self {
            Source::Draws(_) | Source::AtLimits(..) => seeded::domain(op),
            Source::Narrowed(_, formats, _) => {
                (op.params.len() == 1 && !formats.is_empty()).then_some(formats.len() as u64)
            }
            Source::Sweep(sweep) => Some(sweep.size(op)),
            Source::Listed(cases) => Some(cases.len() as u64),
        }
    }

    /// Replaces the cases in `batch` with those at `indices`.
    pub fn fill(&self, op: Op, indices: Range<u64>, batch: &mut Batch) {
        batch.reset(op);
        batch.indices.extend(indices.clone());
        match self {
            Source::Draws(seed) => seeded::fill(*seed, batch),
            Source::AtLimits(seed, years) => {
                seeded::fill(*seed, batch);
                draw::move_limits(*years, batch);
            }
            Source::Narrowed(seed, formats, years) => {
                seeded::fill_narrowed(*seed, formats, *years, batch)
            }
            Source::Sweep(sweep) => sweep.fill(indices, batch),
            Source::Listed(cases) => {
                batch.values.extend(indices.flat_map(|index| &cases[index as usize]).cloned());
            }
        }
    }

    /// The short name of a case, if it has one.
    pub fn id(&self, op: Op, index: u64) -> Option<CaseId> {
        match *self {
            Source::Draws(seed) => Some(CaseId { op, seed, index }),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests;
