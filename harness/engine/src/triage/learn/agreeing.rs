//! Picks cases that agree from all over a rule, for a ledger to hold a fault to its extent.

use std::collections::BTreeSet;

use timeproof_kit::shape::Shape;

use super::table::{Rows, Table};
use crate::triage::rule::{Feature, Measure};

/// Enough for each day of the month.
const MOST: usize = 32;
/// A measure with many values is covered in so many stretches, each with as many cases.
const STRETCHES: usize = 16;

impl Table {
    /// Some of `rows` that together have as many tags, fields and sizes as can be.
    pub fn cover_of_features(&self, rows: &Rows) -> Vec<usize> {
        let mut marks = vec![Vec::new(); self.rows.len()];
        let columns = self.columns.iter().filter(|it| !matches!(it.0, Feature::Word(..)));
        for (position, (feature, column)) in columns.enumerate() {
            let column = Vec::from_iter(column.iter().filter(|it| rows.contains(it.1)));
            let has_few_values = feature.measure(self.op).is_none_or(|(measure, param)| {
                [Measure::Month, Measure::Day, Measure::Weekday, Measure::Hour].contains(&measure)
                    || matches!(param.ty.shape, Shape::Choice(_))
            });
            for (rank, &&(number, row)) in column.iter().enumerate() {
                let stretch = (rank * STRETCHES / column.len()) as i128;
                marks[row].push((position, if has_few_values { number } else { stretch }));
            }
        }
        let (mut covered, mut chosen) = (BTreeSet::new(), Vec::new());
        while chosen.len() < MOST {
            let gain = |row: usize| marks[row].iter().filter(|it| !covered.contains(*it)).count();
            let best = rows.ones().rev().max_by_key(|&row| gain(row));
            let Some(best) = best.filter(|&row| gain(row) > 0) else { break };
            covered.extend(marks[best].iter().copied());
            chosen.push(best);
        }
        chosen
    }
}
