//! Asks the subjects about cases near a mismatch: simpler ones, varied ones, and those at an edge.

use std::collections::BTreeSet;

use anyhow::Result;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{DAY, Date, DateTime, Value};

use super::table::{Answer, Origin, Row, Rows};
use super::{Learner, Part};
use crate::catalog::Op;
use crate::entropy::{SplitMix64, scale};
use crate::shrink::{candidates, size};
use crate::triage::axis::Axis;
use crate::triage::rule::{
    Condition, Feature, Measure, Test, holds, parsed, reprinted, shape_of, times,
};
use crate::types::tags::Tags;
use crate::types::{Param, meant};

/// Each round of shrinking starts this many candidates before the last that succeeded. Those before
/// it would mostly fail again, yet starting right at it could crawl along by the smallest steps.
const STEP_BACK: usize = 8;
const VARIED: usize = 160;
/// The members on which an edge is tried.
const EDGE_TRIALS: usize = 12;

impl Learner<'_> {
    /// Asks about `cases`, and adds them to the table.
    pub fn add(&mut self, cases: Vec<Vec<Value>>, origin: Origin) -> Result<()> {
        let answers = (self.ask)(&cases)?;
        let rows = cases.into_iter().zip(answers);
        self.table.extend(rows.filter_map(|(args, it)| Some(Row { args, answer: it?, origin })));
        Ok(())
    }

    /// The smallest case that `fits`, and that greedy steps reach from `row` through `allowed` cases.
    pub fn shrink(
        &mut self,
        mut row: (Vec<Value>, Answer),
        mut budget: usize,
        allowed: impl Fn(&[Value]) -> bool,
        fits: impl Fn(&Answer) -> bool,
    ) -> Result<(Vec<Value>, Answer)> {
        let (params, mut start) = (self.table.op.params, 0);
        loop {
            let (args, limit) = (row.0.clone(), size(params, &row.0));
            let numbered = || candidates(params, &args).enumerate();
            let in_turn = numbered().skip(start).chain(numbered().take(start));
            let mut smaller = in_turn.filter(|(_, it)| size(params, it) < limit && allowed(it));
            // The first few often succeed, and a child is slow to answer the others one at a time.
            for count in (0..).map(|doublings: u32| 1 << doublings.min(9)) {
                let (numbers, cases): (Vec<_>, Vec<_>) =
                    smaller.by_ref().take(count.min(budget)).unzip();
                budget -= cases.len();
                let answers = (self.ask)(&cases)?;
                if answers.is_empty() {
                    return Ok(row);
                }
                let mut tried = numbers.into_iter().zip(cases).zip(answers);
                if let Some(((number, args), Some(answer))) =
                    tried.find(|it| it.1.as_ref().is_some_and(&fits))
                {
                    (start, row) = (number.saturating_sub(STEP_BACK), (args, answer));
                    break;
                }
            }
        }
    }

    /// Adds cases that are each like one of `members`, but for a part that is from another row.
    pub fn vary(&mut self, members: &Rows) -> Result<()> {
        let (op, rows, members) = (self.table.op, &self.table.rows, Vec::from_iter(members.ones()));
        let mut random = SplitMix64(rows.len() as u64);
        let mut below = |count: usize| scale(random.next_bits(), count as u64 - 1) as usize;
        // Text to parse would seldom still parse, and each `TZ` takes a new process.
        let free: Vec<_> = (0..op.params.len()).filter(|&at| !op.params[at].ty.is_read()).collect();
        if free.is_empty() || members.is_empty() || op.tz_position().is_some() {
            return Ok(());
        }
        if op.takes(|ty| ty.is_formatted()) {
            let cases = (0..VARIED).filter_map(|turn| {
                let mut pair = [members[below(members.len())], below(rows.len())];
                pair.rotate_left(turn % 2);
                reprinted(op, &rows[pair[0]].args, parsed(op, &rows[pair[1]].args)?)
            });
            return self.add(cases.collect(), Origin::Varied);
        }
        let cases = (0..VARIED).map(|_| {
            let (mut args, at) =
                (rows[members[below(members.len())]].args.clone(), free[below(free.len())]);
            let (ty, other) = (op.params[at].ty, &rows[below(rows.len())].args[at]);
            let measure = Measure::ALL[below(Measure::ALL.len())].0;
            let way = below(4);
            if let Some(moved) = moved_together(op, &args, at, other).filter(|_| way == 1) {
                return moved;
            }
            let changed = match way {
                0 => {
                    let mut near = (ty.shrink)(ty, &args[at]);
                    (!near.is_empty()).then(|| near.swap_remove(below(near.len())))
                }
                _ => measure.of(ty, other).and_then(|number| measure.set(ty, &args[at], number)),
            };
            args[at] = changed.unwrap_or_else(|| other.clone());
            args
        });
        self.add(cases.collect(), Origin::Varied)
    }

    /// Moves the end of a range from a part's last member to where the mismatches really stop,
    /// short of the nearest of `rest`. If that is not one place for all, it is rounded outward.
    /// The table gains the mismatches that were met just past it.
    pub fn find_edge(
        &mut self,
        (condition, others): (&Condition, &[Condition]),
        (part, rest): (&Part, &Rows),
        is_outside: impl Fn(&Answer) -> bool,
    ) -> Result<Option<Condition>> {
        let (outward, test): (_, fn(i128) -> Test) = match condition.1 {
            Test::AtLeast(_) => (-1, Test::AtLeast),
            Test::AtMost(_) => (1, Test::AtMost),
            Test::Present | Test::Among(_) => return Ok(Some(condition.clone())),
        };
        let (op, table, members) = (self.table.op, &self.table, &part.members);
        let (measure, Param { ty, .. }) = condition.0.measure(table.op).expect("it has a range");
        let column = table.columns[&condition.0].iter();
        let beyond = column.clone().filter(|it| rest.contains(it.1) && !condition.1.passes(it.0));
        let nearest = beyond.map(|it| it.0).min_by_key(|number| number * outward);
        // The member that gave the range its end may since have gone to a narrower part.
        let last = column.filter(|it| members.contains(it.1)).min_by_key(|it| -it.0 * outward);
        let (Some(mut outside), Some(&(mut inside, last))) = (nearest, last) else {
            return Ok(None);
        };
        let moved = |row: usize, number| {
            let (Feature::Measure(_, at) | Feature::Apart(at, _)) = condition.0 else {
                return None;
            };
            let (mut args, ty) = (table.rows[row].args.clone(), table.op.params[at].ty);
            let step = number - condition.0.of(table.op, &args, Tags::NONE)?;
            let value = meant(table.op.params, &args, at)?;
            args[at] = measure.set(ty, value, measure.of(ty, value)? + step)?;
            table.op.params[at].switch_on(&mut args);
            Some(args)
        };
        let shape = shape_of(measure, ty.shape);
        if moved(last, inside).is_none() {
            // A text cannot be moved, so the end lies somewhere before the nearest that agrees.
            let end = roundest(shape, inside, outside).or_else(|| rounded(shape, inside, outward));
            return Ok(end.map(|end| Condition(condition.0.clone(), test(end))));
        }
        // A field has so few values that the members show them all.
        let is_field = (Measure::Month..=Measure::OffsetSecond).contains(&measure);
        while (outside - inside).abs() > 1 {
            let middle = inside.midpoint(outside);
            // A case that breaks another condition says nothing of this one.
            let case = moved(last, middle)
                .filter(|it| is_field || holds(others, op, it, Tags::of(op, it)));
            let answer = (self.ask)(case.as_slice())?.pop().flatten();
            *(if answer.is_some_and(|it| is_outside(&it)) { &mut outside } else { &mut inside }) =
                middle;
        }
        let step = members.count_ones(..).div_ceil(EDGE_TRIALS);
        let trials = |end| {
            let moved = members.ones().step_by(step).filter_map(|row| moved(row, end));
            Vec::from_iter(BTreeSet::from_iter(moved))
        };
        let mut differing = |end| -> Result<Vec<Row>> {
            let cases = trials(end);
            let answers =
                (self.ask)(&cases)?.into_iter().map(|it| it.filter(|it| it.manner().is_some()));
            let row = |(args, it): (_, Option<_>)| {
                Some(Row { args, answer: it?, origin: Origin::Varied })
            };
            Ok(cases.into_iter().zip(answers).filter_map(row).collect())
        };
        let (beyond, within) = (differing(outside)?, differing(inside)?);
        let own = |rows: &[Row]| rows.iter().filter(|it| !is_outside(&it.answer)).count();
        // Where mismatches are scattered, bisection ends at any case that happens to agree.
        let needed = if part.is_exact() { 0 } else { EDGE_TRIALS / 4 };
        let is_sharp = own(&beyond) == 0 && own(&within) >= needed;
        self.table.extend(beyond);
        let end = match is_sharp || is_field {
            true => Some(inside),
            false => rounded(shape, inside, outward),
        };
        Ok(end.map(|end| Condition(condition.0.clone(), test(end))))
    }
}

/// `args` with the date or time `at` a position moved `to` another, and those of its type as far.
fn moved_together(op: Op, args: &[Value], at: usize, to: &Value) -> Option<Vec<Value>> {
    let (ty, mut moved) = (op.params[at].ty, args.to_vec());
    let step = Measure::Whole.of(ty, to)? - Measure::Whole.of(ty, &args[at])?;
    let alike = Vec::from_iter(times(op).filter(|&it| op.params[it].ty == ty));
    for &it in &alike {
        moved[it] = Measure::Whole.set(ty, &args[it], Measure::Whole.of(ty, &args[it])? + step)?;
    }
    (alike.len() > 1).then_some(moved)
}

/// An end from `inside` on, but short of `outside`: that of a year for a date, and else the last.
fn roundest(shape: Shape, inside: i128, outside: i128) -> Option<i128> {
    let outward = (outside - inside).signum();
    if shape != Shape::DateTime {
        return Some(outside - outward);
    }
    let year = DateTime::from_nanos(outside).date.year + i32::from(outward < 0);
    let end = i128::from(Date { year, month: 1, day: 1 }.days()) * DAY - outward.max(0);
    ((end - inside) * outward >= 0).then_some(end)
}

/// The next round number or notable year from `end`, in the direction of `outward`.
fn rounded(shape: Shape, end: i128, outward: i128) -> Option<i128> {
    let new_year = |year: &i128| i128::from(Date { year: *year as i32, month: 1, day: 1 }.days());
    let starts = Axis::Year.edges().iter().map(new_year);
    let powers = (0..36).flat_map(|power| [-10_i128.pow(power), 10_i128.pow(power)]);
    let marks: Vec<_> = match shape {
        Shape::Date => starts.map(|day| day - outward.max(0)).collect(),
        Shape::DateTime => starts.map(|day| day * DAY - outward.max(0)).collect(),
        Shape::Int(..) | Shape::Duration(..) => powers.chain([0]).collect(),
        Shape::Offset => vec![-1, 0, 1],
        _ => Vec::new(),
    };
    marks.into_iter().filter(|mark| (mark - end) * outward >= 0).min_by_key(|mark| mark * outward)
}
