//! Where cases come from: seeded draws, sweeps and corpus files.

pub mod corpus;
#[cfg(feature = "files")]
pub mod formats;
pub mod seeded;
pub mod sweep;

use std::ops::Range;
use std::sync::{Arc, Mutex};

use seeded::{CaseId, Seed};
use serde_json::json;
use sweep::Sweep;
use timeproof_kit::value::{Date, Value};

use crate::catalog::{Batch, Case, Op};
use crate::entropy::SplitMix64;
use crate::types::YEAR;
use crate::years::YearRange;

/// Puts text in another grammar.
pub type Respell = fn(&str) -> String;

/// Numbered cases of one operation. A case depends on its index alone.
#[derive(Clone, Debug)]
pub enum Source {
    /// Draws from a seed.
    Draws(Seed),
    /// Draws from a seed, moved so that the first and last years that are drawn become these.
    AtLimits(Seed, (i32, i32)),
    /// Draws from a seed, with each of these formats in turn if there are any, and in these years.
    Narrowed(Seed, Vec<String>, Option<YearRange>),
    /// Draws from a seed, with this value for the operation's declared choice, and in these years.
    Chosen(Seed, i128, Option<YearRange>),
    /// The cases of another source, with their text in another grammar.
    Respelled(Box<Source>, Respell),
    /// Every value of some kind.
    Sweep(Sweep),
    /// The cases of a list.
    Listed(Vec<Vec<Value>>),
    /// The cases that a fuzzer makes. It lists those that differ, as it finds them.
    Found(Arc<Mutex<Vec<Vec<Value>>>>),
}

impl Source {
    /// The draws of `op`, moved into `years` if there are any. Few cases are listed as they are.
    pub fn draws(op: Op, seed: Seed, years: Option<YearRange>) -> Source {
        match years {
            Some(_) if seeded::domain(op).is_none() => Source::Narrowed(seed, Vec::new(), years),
            _ => Source::Draws(seed),
        }
    }

    /// The same, and then the draws for each other value of its declared choice. Only the values
    /// that `is_taken` allows have any, unless that is none.
    pub fn draws_by_choice(
        op: Op,
        seed: Seed,
        years: Option<YearRange>,
        is_taken: impl Fn(i128) -> bool,
    ) -> Vec<Source> {
        let count = op.declared_choice().map_or(1, |(_, names)| names.len() as i128);
        let others = (1..count).filter(|&value| is_taken(value));
        let others: Vec<_> = others.map(|value| Source::Chosen(seed, value, years)).collect();
        let first = (others.is_empty() || is_taken(0)).then(|| Source::draws(op, seed, years));
        first.into_iter().chain(others).collect()
    }

    /// How many cases there are, if they end.
    pub fn size(&self, op: Op) -> Option<u64> {
        match self {
            Source::Draws(_) | Source::AtLimits(..) => seeded::domain(op),
            Source::Narrowed(_, formats, _) => {
                (op.params.len() == 1 && !formats.is_empty()).then_some(formats.len() as u64)
            }
            Source::Chosen(..) | Source::Found(_) => None,
            Source::Respelled(source, _) => source.size(op),
            Source::Sweep(sweep) => Some((sweep.size)(op)),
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
                move_limits(*years, batch);
            }
            Source::Narrowed(seed, formats, years) => {
                seeded::fill_narrowed(*seed, formats, *years, batch)
            }
            Source::Chosen(seed, value, years) => seeded::fill_chosen(*seed, *value, *years, batch),
            Source::Respelled(source, respell) => {
                source.fill(op, indices, batch);
                for value in &mut batch.values {
                    if let Value::Text(text) = value {
                        *text = respell(text);
                    }
                }
            }
            Source::Sweep(sweep) => (sweep.fill)(indices, batch),
            Source::Listed(cases) => {
                batch.values.extend(indices.flat_map(|index| &cases[index as usize]).cloned());
            }
            Source::Found(cases) => {
                let cases = cases.lock().unwrap();
                batch.indices.retain(|&index| index < cases.len() as u64);
                let found = batch.indices.iter().flat_map(|&index| &cases[index as usize]);
                batch.values.extend(found.cloned());
            }
        }
    }

    /// A digest of all that decides its cases beside the generator, unless a fuzzer does. Ledgers
    /// store it.
    pub fn digest(&self, op: Op) -> Option<String> {
        let what = match self {
            Source::Draws(seed) => json!(["draws", seed]),
            Source::AtLimits(seed, years) => json!(["at limits", seed, years]),
            Source::Narrowed(seed, formats, years) => json!(["narrowed", seed, formats, years]),
            Source::Chosen(seed, value, years) => json!(["chosen", seed, *value as i64, years]),
            Source::Respelled(source, _) => json!(["respelled", source.digest(op)?]),
            Source::Sweep(sweep) => json!(["sweep", sweep.name, (sweep.size)(op)]),
            Source::Listed(cases) => {
                cases.iter().map(|it| json!(Case { op, args: it.clone() }.to_json())).collect()
            }
            Source::Found(_) => return None,
        };
        let text = json!([what, op.definition]).to_string();
        Some(format!("{:012x}", SplitMix64(0).absorb(&text).0 >> 16))
    }

    /// The short name of a case, if it has one.
    pub fn id(&self, op: Op, index: u64) -> Option<CaseId> {
        match *self {
            Source::Draws(seed) => Some(CaseId { op, seed, index }),
            _ => None,
        }
    }
}

/// Moves the years near the limits of the draws to lie as near to the limits of `years`.
fn move_limits(years: (i32, i32), batch: &mut Batch) {
    let moved = |year: i32| match year {
        ..-200_000 => year.saturating_add(years.0.saturating_sub(Date::MIN.year)),
        200_000.. => year.saturating_add(years.1.saturating_sub(Date::MAX.year)),
        _ => year,
    };
    let move_date = |date: &mut Date| *date = Date::clamped(moved(date.year), date.month, date.day);
    for (value, param) in batch.values.iter_mut().zip(batch.op.params.iter().cycle()) {
        match value {
            Value::Date(date) => move_date(date),
            Value::DateTime(datetime) => move_date(&mut datetime.date),
            Value::Stamp(stamp) => move_date(&mut stamp.utc.date),
            Value::Int(year) if param.ty == YEAR => *year = moved(*year as i32).into(),
            _ => {}
        }
    }
}
