//! Learns the rules of one operation from cases that differ and from cases that agree.
//!
//! A `table` holds the cases that were tried. `divide` splits its mismatches into parts, for which
//! `fit` finds conditions, and `probe` asks for further cases where the table has too few.

mod amounts;
mod bystanders;
mod context;
mod detours;
mod divide;
mod fit;
mod formula;
mod names;
mod needles;
mod order;
mod part;
pub mod plain;
mod probe;
mod specifiers;
mod spread;
mod table;

use std::slice::from_ref;

use anyhow::Result;
pub use part::Part;
pub use table::{Answer, Origin, Row, Rows, Table};
use timeproof_kit::value::Value;

use super::manner::Manner;
use super::rule::{Condition, Feature, Measure, Test, signed};
use crate::types::tags::Tags;

/// Compares the two subjects on cases. One that was skipped has no answer. The list
/// ends early once the subjects may be asked no more.
pub type Ask<'a> = dyn FnMut(&[Vec<Value>]) -> Result<Vec<Option<Answer>>> + 'a;

/// With fewer members than this, a part is too thin to describe, and cases like them are tried.
pub const ENOUGH: usize = 24;
/// The rounds of such cases that one class may have.
const MOST_VARYING: usize = 16;
/// A condition is rare if a smaller share of the drawn cases meets it.
const RARE: f64 = 0.05;
/// A condition is broad if a greater share of them meets it.
const BROAD: f64 = 0.9;
/// So many faults of one sort are seldom in one operation by chance.
pub const MANY: usize = 5;

/// A table, and the means to add to it.
pub struct Learner<'a> {
    /// All that has been tried.
    pub table: Table,
    ask: &'a mut Ask<'a>,
}

impl<'a> Learner<'a> {
    /// A learner that has tried nothing yet.
    pub fn new(table: Table, ask: &'a mut Ask<'a>) -> Learner<'a> {
        Learner { table, ask }
    }

    /// The parts of one of so many `classes`. A mismatch belongs to the first that it fits.
    pub fn parts(&mut self, class: &Manner, classes: usize) -> Result<Vec<Part>> {
        if class.explained != Tags::NONE {
            let tags = class.explained.each().map(|it| Condition(Feature::Tag(it), Test::Present));
            return Ok(vec![Part::new(tags.collect(), self.table.of_class(class), Rows::new())]);
        }
        if let Some(parts) = self.table.strays(class).filter(|_| classes > MANY) {
            return Ok(parts);
        }
        if self.table.op.reads_text() && !self.table.op.examples.cases.is_empty() {
            self.ignore_bystanders(class)?;
        }
        let (mut all, mut parts) = (Vec::new(), self.divide_with_more_cases(class)?);
        self.table.join_by_name(&mut parts, &self.table.against(class));
        for mut part in parts {
            all.extend(self.split_by_specifier(&mut part, class)?);
            if !self.table.has_formula(&part) {
                for members in self.table.odd_manners(&part) {
                    all.extend(self.table.split(&mut part, members, class));
                }
                all.extend(self.table.split_by_amount(&mut part, class));
            }
            all.extend((!part.members.is_clear()).then_some(part));
        }
        let before = self.table.rows.len();
        for part in all.iter_mut().filter(|part| !part.is_stray) {
            self.find_edges(part, class)?;
        }
        for part in Vec::from_iter(all.extract_if(.., |part| self.table.is_needle(part))) {
            all.extend(self.table.needles(&part, &self.table.against(class)));
        }
        let detours = all.iter_mut().flat_map(|part| self.table.split_by_detour(part, class));
        let all = [Vec::from_iter(detours), all].concat();
        let in_order = self.table.in_order(all, class, before).into_iter();
        let split = in_order.map(|part| self.split_by_context(part, class));
        Ok(split.collect::<Result<Vec<_>>>()?.concat())
    }

    /// Makes `parts` hold any mismatch of their class: those that are not exact become one, with no
    /// conditions. It is for a cause whose cases each new rule has failed to take in.
    pub fn widen(&self, parts: &mut Vec<Part>, class: &Manner) {
        let mut members = self.table.of_class(class);
        parts.retain(|part| part.is_exact() && !part.conditions.is_empty());
        parts.iter().for_each(|part| members.difference_with(&part.members));
        if members.is_clear() {
            members = parts.pop().map_or(members, |last| last.members);
        }
        parts.push(Part::new(Vec::new(), members, self.table.against(class)));
    }

    /// The broad conditions of a part, if it has others too.
    pub fn broad_conditions(&self, part: &Part) -> Vec<Condition> {
        let is_broad = |it: &&Condition| self.table.share(from_ref(it)) > BROAD;
        let broad = Vec::from_iter(part.conditions.iter().filter(is_broad).cloned());
        if broad.len() < part.conditions.len() { broad } else { Vec::new() }
    }

    /// Divides a class, and again each time that cases like its thin parts have been added.
    fn divide_with_more_cases(&mut self, class: &Manner) -> Result<Vec<Part>> {
        let parses = self.table.op.parses();
        // Each plain case of a parser is there to show a cause of its own.
        let plain = self.table.select(|row| parses && row.origin == Origin::Plain);
        let of_class = self.table.of_class(class);
        let mut thin: Vec<_> =
            of_class.intersection(&plain).map(|at| Rows::from_iter([at])).collect();
        // Text that is printed anew has none of the flaws for which a parser refuses.
        let mut allowed = if parses && !class.has_values() { 0 } else { MOST_VARYING };
        let mut parts = Vec::new();
        for round in 0..4 {
            let before = self.table.rows.len();
            for members in thin.iter().take(allowed) {
                allowed -= 1;
                if !self.vary_context(members, class)? {
                    self.vary(members)?;
                }
            }
            if round > 0 && self.table.rows.len() == before {
                break;
            }
            parts = self.table.divide(class);
            let own = parts.iter().filter(|part| !part.is_stray);
            let groups = own
                .flat_map(|it| self.table.odd_manners(it).into_iter().chain([it.members.clone()]));
            thin = groups.filter(|rows| rows.count_ones(..) < ENOUGH).collect();
        }
        Ok(parts)
    }

    /// Moves each end of a part's ranges to where the mismatches stop.
    fn find_edges(&mut self, part: &mut Part, class: &Manner) -> Result<()> {
        let op = self.table.op;
        let is_outside = |it: &Answer| {
            it.speaks_against(class)
                || matches!(it, Answer::Known)
                || it.manner().is_some_and(|it| it.is_of(class, op) && !part.takes(it))
        };
        let rest = &self.table.select(|row| is_outside(&row.answer)) | &self.table.against(class);
        // A new rule must not take in what the ledger has put down to another cause. Known cases only
        // narrow a part, since a few of them in its midst are no reason to divide it.
        let known = self.table.select(|row| matches!(row.answer, Answer::Known));
        let rough = match self.table.meeting(&part.conditions, &known).is_clear() {
            true => part.conditions.clone(),
            false => self.table.describe(&part.members, &rest),
        };
        let mut conditions = Vec::new();
        for (position, condition) in rough.iter().enumerate() {
            let others = [&rough[..position], &rough[position + 1..]].concat();
            let near = self.table.meeting(&others, &rest);
            conditions.extend(self.find_edge((condition, &others), (part, &near), is_outside)?);
        }
        part.conditions = self.table.needed(signed(&conditions), &part.members, &rest);
        part.exceptions = self.table.meeting(&part.conditions, &rest);
        part.exceptions.difference_with(&known);
        if !part.is_exact() {
            // Scattered cases show how far a range goes only if they are many, and can be moved.
            let is_firm = self.table.count(&part.members, Origin::Drawn) >= ENOUGH;
            let is_loose = |it: &Feature| {
                matches!(
                    it,
                    Feature::Read(_) | Feature::Measure(Measure::Digits, _) | Feature::Apart(..)
                )
            };
            let is_rare = |it| self.table.share(from_ref(it)) < RARE / 2.0;
            let kept = part.conditions.iter().filter(|it| {
                it.1 == Test::Present || (is_firm || is_rare(*it)) && !is_loose(&it.0)
            });
            part.conditions = kept.cloned().collect();
        }
        let prints = op.takes(|ty| ty.is_format()) && !op.parses();
        if (rest.is_clear() || prints && part.conditions.is_empty())
            && part.members.count_ones(..) < ENOUGH
        {
            // With nothing to learn from, as after a hang, only the tags that they share narrow it.
            // A few cases that all print one specifier need it, though chance might give as much.
            let is_kept = |it: &Feature| rest.is_clear() || it.picks_code(op);
            part.conditions = self.table.shared(&part.members);
            part.conditions.retain(|it| matches!(it.0, Feature::Tag(_)) && is_kept(&it.0));
            part.exceptions = self.table.meeting(&part.conditions, &rest);
        }
        Ok(())
    }
}
