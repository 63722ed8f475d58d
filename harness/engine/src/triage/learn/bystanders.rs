//! Finds the conditions on text that only stand by. Text that is varied from examples has their
//! words, so a word may go with a difference and have no part in it.

use anyhow::Result;
use timeproof_kit::value::Value;

use super::{Answer, Learner, Part};
use crate::triage::manner::{Manner, edit};
use crate::triage::rule::{Condition, Feature, holds};
use crate::types::tags::Tags;

/// Each bystander that is found may uncover another.
const ROUNDS: usize = 6;
/// The members on which a condition is tried, and the changes to each.
const MEMBERS: usize = 6;
const CHANGES: usize = 24;

impl Learner<'_> {
    /// Has the table ignore them, while it learns the rules of `class`.
    pub(super) fn ignore_bystanders(&mut self, class: &Manner) -> Result<()> {
        // A long number is nearly always a value that one example happened to have.
        let is_number =
            |word: &str| word.len() > 2 && word.starts_with(|c: char| c.is_ascii_digit());
        let numbers = self
            .table
            .columns
            .keys()
            .filter(|it| matches!(it, Feature::Word(_, word) if is_number(word)));
        self.table.ignored = numbers.cloned().collect();
        let mut needed = Vec::new();
        for _ in 0..ROUNDS {
            let before = self.table.ignored.len();
            for part in self.table.divide(class) {
                for condition in &part.conditions {
                    if !needed.contains(condition) && self.is_bystander(condition, &part, class)? {
                        self.table.ignored.insert(condition.0.clone());
                    } else {
                        needed.push(condition.clone());
                    }
                }
            }
            if self.table.ignored.len() == before {
                break;
            }
        }
        Ok(())
    }

    /// Whether most members differ in just the same way after their text has lost it, or in other zones.
    fn is_bystander(&mut self, condition: &Condition, part: &Part, class: &Manner) -> Result<bool> {
        let (op, step) = (self.table.op, part.members.count_ones(..).div_ceil(MEMBERS));
        let members = Vec::from_iter(part.members.ones().step_by(step.max(1)));
        // Neighbouring draws share their zone, and may share a rare word too.
        if matches!(condition.0, Feature::Word(at, _) if op.params[at].ty.is_zone()) {
            let needs = members
                .iter()
                .map(|&at| self.needs_context(&self.table.rows[at].args.clone(), class));
            return Ok(!needs.collect::<Result<Vec<_>>>()?.contains(&true));
        }
        let how = |answer: &Answer| match answer {
            Answer::Differs(manner, said) if manner.has_values() => {
                Some((manner.clone(), edit(said.each_ref().map(|it| it.text.as_str()))))
            }
            other => Some((other.manner()?.clone(), Default::default())),
        };
        let mut votes = 0;
        for row in members.iter().map(|&at| &self.table.rows[at]) {
            let texts = op.params.iter().enumerate().filter(|(_, param)| param.ty.is_read());
            let changed = texts.flat_map(|(at, param)| {
                // The smallest changes come last.
                (param.ty.shrink)(param.ty, &row.args[at])
                    .into_iter()
                    .rev()
                    .map(move |text| [&row.args[..at], &[text], &row.args[at + 1..]].concat())
            });
            let lacks = |args: &Vec<Value>| {
                !holds(std::slice::from_ref(condition), op, args, Tags::of(op, args))
            };
            let answers = (self.ask)(&Vec::from_iter(changed.filter(lacks).take(CHANGES)))?;
            votes +=
                if answers.iter().flatten().any(|it| how(it) == how(&row.answer)) { 1 } else { -1 };
        }
        Ok(votes >= 0)
    }
}
