//! Knows a slip whose amounts follow the arguments by one formula. That is one slip, however often
//! the draws favour one amount, and a second fault would break the formula.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::SECOND;

use super::part::Part;
use super::table::{Answer, Row, Table};
use crate::triage::manner::{UNITS, apart};

impl Table {
    /// Whether one formula says how far off each member is.
    pub(super) fn has_formula(&self, part: &Part) -> bool {
        let amounts = part.members.ones().map(|at| Some((at, amount(&self.rows[at])?)));
        let Some(amounts) = amounts.collect::<Option<Vec<_>>>() else { return false };
        self.are_fields(&amounts) || self.are_multiples(&amounts)
    }

    /// Of one argument, as when a side drops the seconds.
    fn are_fields(&self, amounts: &[(usize, i128)]) -> bool {
        let nanos = |row: usize, at: usize| {
            let value = &self.rows[row].args[at];
            match self.op.params[at].ty.shape {
                Shape::Duration(..) => value.int(),
                Shape::Offset => value.int().map(|it| it * SECOND),
                _ => value.time().map(|it| it.nanos()),
            }
        };
        let are_between = |above: i128, lowest: i128, at| {
            let fields = |row| nanos(row, at).map(|it| (it % above - it % lowest).abs());
            amounts.iter().all(|&(row, amount)| fields(row) == Some(amount.abs()))
        };
        let mut spans = UNITS.iter().flat_map(|above| UNITS.map(|lowest| (above.0, lowest.0)));
        spans.any(|(above, lowest)| {
            (0..self.op.params.len()).any(|at| are_between(above, lowest, at))
        })
    }

    /// Of one feature, as when a side has the wrong unit or sign.
    fn are_multiples(&self, amounts: &[(usize, i128)]) -> bool {
        self.columns.values().any(|column| {
            let mut factors = column.iter().filter_map(|&(number, row)| {
                let (_, amount) = amounts[amounts.binary_search_by_key(&row, |it| it.0).ok()?];
                Some(amount.checked_div(number).filter(|factor| factor * number == amount))
            });
            let Some(first @ Some(_)) = factors.next() else { return false };
            1 + factors.take_while(|it| *it == first).count() == amounts.len()
        })
    }
}

/// The subject's answer less the reference's, if one amount is all that sets them apart.
fn amount(row: &Row) -> Option<i128> {
    let Answer::Differs(_, [ours, theirs]) = &row.answer else { return None };
    let [ours, theirs] = [ours, theirs].map(|it| it.text.split(' '));
    let is_as_long = ours.clone().count() == theirs.clone().count();
    let mut each = ours.zip(theirs).filter(|(a, b)| a != b).map(|(a, b)| match apart(a, b) {
        Some((0, offset)) => Some(i128::from(offset) * SECOND),
        Some((wall, offset)) => {
            (offset == 0 || i128::from(offset) * SECOND == wall).then_some(wall)
        }
        None => a.parse::<i128>().ok()?.checked_sub(b.parse().ok()?),
    });
    let first = each.next()??;
    (is_as_long && each.all(|it| it == Some(first))).then_some(first)
}
