//! Picks cases from all over a rule, for a ledger to hold a fault to its extent.

use anyhow::Result;
use timeproof_kit::outcome::Outcome;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use super::Learner;
use super::table::{Answer, Origin, Rows, Table};
use crate::triage::ledger::marks::{Marks, OPEN, sign_of};
use crate::triage::ledger::nearby::{Nearby, neighbours};
use crate::triage::manner::Manner;
use crate::triage::rule::{Feature, Measure};
use crate::types::long_lists;

/// Enough for each day of the month.
const MOST: usize = 32;
/// A measure with many values is covered in so many stretches, each with as many cases.
const STRETCHES: usize = 16;
/// The marks of each case, if its operation is quick.
const MARKS: usize = 64;

impl Learner<'_> {
    /// Asks about the neighbours of each case, and gives it their marks. A mismatch that `is_of_another`
    /// cause gets none, so that fixing that cause leaves this one's entry as it is.
    pub fn marked(
        &mut self,
        cases: &[Nearby],
        is_of_another: impl Fn(&[Value], &Manner) -> bool,
    ) -> Result<Vec<Nearby>> {
        // A slow operation has fewer draws, and so gets fewer marks.
        let drawn = self.table.count(&self.table.select(|_| true), Origin::Drawn);
        let count = (2 * drawn).div_ceil(cases.len().max(1)).clamp(1, MARKS);
        let marked = cases.iter().map(|Nearby { case, .. }| {
            let near = Vec::from_iter(neighbours(case).take(count));
            let answers = (self.ask)(&near)?;
            let sign = |(at, answer): (u32, &Option<Answer>)| match answer {
                Some(Answer::Agrees(kind)) if !kind.is_fatal() => None,
                Some(Answer::Differs(manner, said))
                    if !is_of_another(&near[at as usize], manner) =>
                {
                    Some((at, sign_of(at.into(), said.each_ref().map(Outcome::as_ref))))
                }
                _ => Some((at, OPEN)),
            };
            let signs = (0..).zip(&answers).filter_map(sign).collect();
            Ok(Nearby {
                case: case.clone(),
                marks: Marks { asked: 0..answers.len() as u64, signs },
            })
        });
        marked.collect()
    }
}

impl Table {
    /// Those of `rows` that a ledger had best store: the ones with no long list, if there are any.
    pub fn to_store(&self, rows: &Rows) -> Rows {
        let short =
            &self.select(|row| long_lists(self.op.params, &row.args).next().is_none()) & rows;
        if short.is_clear() { rows.clone() } else { short }
    }

    /// Some of `rows` that together have as many tags, fields and sizes as can be.
    pub fn cover_of_features(&self, rows: &Rows) -> Vec<usize> {
        // The rows that have each tag, each value of a field, and each stretch of another measure.
        let mut uncovered: Vec<Rows> = Vec::new();
        for (feature, column) in self.columns.iter().filter(|it| !matches!(it.0, Feature::Word(..)))
        {
            let column = Vec::from_iter(column.iter().filter(|it| rows.contains(it.1)));
            let has_few_values = feature.measure(self.op).is_none_or(|(measure, param)| {
                [Measure::Month, Measure::Day, Measure::Weekday, Measure::Hour].contains(&measure)
                    || matches!(param.ty.shape, Shape::Choice(_))
            });
            let rows_of = |some: &[&(i128, usize)]| Rows::from_iter(some.iter().map(|it| it.1));
            if has_few_values {
                uncovered.extend(column.chunk_by(|a, b| a.0 == b.0).map(rows_of));
            } else {
                uncovered
                    .extend(column.chunks(column.len().div_ceil(STRETCHES).max(1)).map(rows_of));
            }
        }
        let (mut gains, mut chosen) = (vec![0; self.rows.len()], Vec::new());
        uncovered.iter().flat_map(Rows::ones).for_each(|row| gains[row] += 1);
        while chosen.len() < MOST
            && let Some(best) = rows.ones().rev().max_by_key(|&row| gains[row])
            && gains[best] > 0
        {
            for covered in uncovered.extract_if(.., |it| it.contains(best)) {
                covered.ones().for_each(|row| gains[row] -= 1);
            }
            chosen.push(best);
        }
        chosen
    }
}
