//! Puts a user's text among the other arguments of further draws: in other *contexts*. That tells
//! a mismatch which the text brings about alone from one that needs its context too.

use anyhow::Result;
use timeproof_kit::shape::Parameter;
use timeproof_kit::value::Value;

use super::table::{Answer, Origin, Row, Rows};
use super::{ENOUGH, Learner, Part};
use crate::triage::manner::Manner;

/// The contexts in which one text is tried.
const CONTEXTS: usize = 8;
/// The members of a part that are tried so.
const MEMBERS: usize = 96;
/// The new cases that a thin part gets.
const ADDED: usize = 160;
/// Neighbouring draws share their zone.
const STEP: usize = 37;

impl Learner<'_> {
    /// Whether a mismatch of `class` is gone in most other contexts.
    pub fn needs_context(&mut self, args: &[Value], class: &Manner) -> Result<bool> {
        Ok(self.share_that_stays(args, class)? < 0.5)
    }

    /// Adds the texts of `members` in other contexts, and says whether enough of those differ. Varying
    /// one argument at a time would then make all the others, such as a zone, seem to matter.
    pub(super) fn vary_context(&mut self, members: &Rows, class: &Manner) -> Result<bool> {
        let texts = Vec::from_iter(members.ones().map(|at| &self.table.rows[at].args[..]));
        let cases = self.in_contexts(texts.into_iter().cycle().take(ADDED));
        let before = self.table.of_class(class).count_ones(..);
        // Among so many zones, one may happen to move its clocks by just the slip's amount.
        let is_constant = !self.table.manners(members).iter().any(|it| it.follows_offsets);
        let is_chance =
            |it: &Answer| is_constant && it.manner().is_some_and(|it| it.follows_offsets);
        let answers = (self.ask)(&cases)?.into_iter().map(|it| it.filter(|it| !is_chance(it)));
        let row =
            |(args, it): (_, Option<_>)| Some(Row { args, answer: it?, origin: Origin::Varied });
        self.table.extend(cases.into_iter().zip(answers).filter_map(row));
        Ok(self.table.of_class(class).count_ones(..) >= before + ENOUGH)
    }

    /// Two parts for one with no exact rule, if some of its texts differ in any context and
    /// the others in hardly any. One message, such as "invalid date", often has several reasons.
    pub(super) fn split_by_context(&mut self, part: Part, class: &Manner) -> Result<Vec<Part>> {
        let is_wording = class.kinds.0 == class.kinds.1 && !class.has_values();
        if is_wording || class.hangs() || part.is_exact() || part.is_stray {
            return Ok(vec![part]);
        }
        let (mut alone, mut bound, mut between) = (Rows::new(), Rows::new(), 0);
        for at in part.members.ones().take(MEMBERS) {
            match self.share_that_stays(&self.table.rows[at].args.clone(), class)? {
                0.75.. => alone.grow_and_insert(at),
                ..=0.25 => bound.grow_and_insert(at),
                _ => between += 1,
            }
        }
        if alone.count_ones(..).min(bound.count_ones(..)) < 2 + 2 * between {
            return Ok(vec![part]);
        }
        let of = |members, needs| Part { members, needs_context: Some(needs), ..part.clone() };
        Ok(vec![of(alone, false), of(bound, true)])
    }

    /// Of the contexts in which the text of `args` could differ as `class` does, those where it does.
    fn share_that_stays(&mut self, args: &[Value], class: &Manner) -> Result<f64> {
        let cases = self.in_contexts([args; CONTEXTS].into_iter());
        let answers = Vec::from_iter((self.ask)(&cases)?.into_iter().flatten());
        let count = |test: &dyn Fn(&Answer) -> bool| answers.iter().filter(|it| test(it)).count();
        let stays = count(&|it| it.manner().is_some_and(|it| it.is_of(class, self.table.op)));
        let could = count(&|it| it.could_differ(class));
        Ok(stays as f64 / could.max(1) as f64)
    }

    /// The texts of each of `cases`, with the other arguments of a draw of its own. There are none
    /// unless the operation is a user's, and takes both.
    fn in_contexts<'a>(&self, cases: impl Iterator<Item = &'a [Value]>) -> Vec<Vec<Value>> {
        let op = self.table.op;
        if !op.is_defined() || !op.reads_text() || op.params.iter().all(|it| it.ty.is_read()) {
            return Vec::new();
        }
        let draws = self.table.rows.iter().filter(|row| row.origin == Origin::Drawn).step_by(STEP);
        let moved = cases.zip(draws).map(|(own, draw)| {
            let (mut args, params) = (draw.args.clone(), op.params.iter().enumerate());
            for (at, param) in params.filter(|(_, it)| it.ty.is_read() && it.is_used(own)) {
                args[at] = own[at].clone();
                param.switch_on(&mut args);
            }
            args
        });
        moved.collect()
    }
}
