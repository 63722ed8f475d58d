//! Asks the operation of one cause about the values of another.

use std::collections::BTreeSet;
use std::iter::zip;

use anyhow::Result;
use timeproof_kit::outcome::Outcome;
use timeproof_kit::value::Value;

use super::moved::Values;
use crate::triage::cause::{Cause, Sample};
use crate::triage::learn::Answer;
use crate::types::tags::Tags;

/// Asks about cases of the operation that the cause at a position has.
pub type Ask<'a> = dyn FnMut(usize, &[Vec<Value>]) -> Result<Vec<Option<Answer>>> + 'a;

/// With fewer answers than this, two causes may seem alike by chance.
const FEWEST: usize = 8;

/// The values of a cause's sample.
#[derive(Clone, Default)]
struct Moving {
    differing: Vec<Values>,
    agreeing: Vec<Values>,
}

/// Some causes, and the means to ask about each by its position.
pub struct Crossing<'a, 'b> {
    pub causes: &'a [&'a Cause],
    values: Vec<Moving>,
    ask: &'a mut Ask<'b>,
}

impl<'a, 'b> Crossing<'a, 'b> {
    pub fn new(causes: &'a [&'a Cause], ask: &'a mut Ask<'b>) -> Crossing<'a, 'b> {
        Crossing { causes, values: vec![Moving::default(); causes.len()], ask }
    }

    /// Whether a cause can be asked, and mostly still shows when its own values are put into its
    /// example. The others differ for another reason, such as a second specifier of their format.
    /// That is tried with the value that each text gives, and else with the text itself.
    pub fn admit(&mut self, at: usize) -> Result<bool> {
        let (Cause { manner, sample, .. }, op) = (self.causes[at], self.causes[at].op());
        // Each such case takes a new process.
        let is_slow =
            op.tz_position().is_some() || manner.kinds.0.is_fatal() || manner.kinds.1.is_fatal();
        if is_slow || manner.explained != Tags::NONE {
            return Ok(false);
        }
        for as_text in [false, true].into_iter().filter(|&it| !it || op.reads_text()) {
            let mut own = |cases: &[Vec<Value>], shows| -> Result<Vec<Values>> {
                let mut kept = Vec::new();
                for values in cases.iter().map(|args| Values::of(op, args, as_text)) {
                    let is_kept = !values.is_empty() && self.shows(at, &values)? == Some(shows);
                    kept.extend(is_kept.then_some(values));
                }
                Ok(kept)
            };
            let differing = own(&sample.differing, true)?;
            if !differing.is_empty() && differing.len() * 2 >= sample.differing.len() {
                let agreeing = own(&sample.agreeing, false)?;
                self.values[at] = Moving { differing, agreeing };
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the values of `guest` show `host`, and the other way round.
    pub fn is_alike(&mut self, host: usize, guest: usize) -> Result<bool> {
        if self.values[host].differing.len() < FEWEST || !self.holds(host, guest)? {
            return Ok(false);
        }
        let (own, class) = (self.causes[guest], self.causes[guest].class());
        let differs = |it: &&Answer| it.manner().is_some_and(|it| it.is_of(&class, own.op()));
        // A narrow fault inside a wide one has an amount of its own.
        let is_own = |it: &&Answer| it.manner().is_some_and(|it| own.has_manner(it));
        let answers = self.answers(guest, self.values[host].differing.clone())?;
        if answers.len() < FEWEST
            || !is_nearly_all(answers.iter().filter(differs).count(), answers.len())
            || answers.iter().filter(is_own).count() * 2 < answers.len()
        {
            return Ok(false);
        }
        // What differs on any values has nothing in common with the host.
        let answers = self.answers(guest, self.values[host].agreeing.clone())?;
        Ok(answers.len() >= FEWEST && is_few(answers.iter().filter(differs).count(), answers.len()))
    }

    /// Whether `host` has an exact rule that takes in nearly all values of `guest`, and few others.
    pub fn is_within(&self, host: usize, guest: usize) -> bool {
        let (cause, own) = (self.causes[host], self.causes[guest]);
        let is_inside = |args: &[Value]| {
            Values::of(own.op(), args, false).put_into(cause).is_some_and(|it| cause.meets(&it))
        };
        let inside = |cases: &[Vec<Value>]| cases.iter().filter(|it| is_inside(it)).count();
        let Sample { differing, agreeing, .. } = &own.sample;
        cause.is_exact
            && cause.is_rare
            && differing.len().min(agreeing.len()) >= FEWEST / 2
            // Shrinking has shown what it needs, and its other cases may all have more.
            && is_inside(&own.example.case.args)
            && is_nearly_all(inside(differing), differing.len())
            && inside(agreeing) * 8 <= agreeing.len()
    }

    /// Whether the answers of one are parts of the other's, wrong and right. Then one calls the other,
    /// unless there are so few different answers that any two functions may give them.
    pub fn echoes(&mut self, host: usize, guest: usize) -> Result<bool> {
        let mut echoed = BTreeSet::new();
        for values in [host, guest].map(|at| self.values[at].differing.clone()).concat() {
            let (own, other) = (self.answer(host, &values)?, self.answer(guest, &values)?);
            if let (Some(Answer::Differs(_, own)), Some(Answer::Differs(_, other))) = (own, other) {
                let has =
                    |a: &[Outcome], b: &[Outcome]| zip(a, b).all(|(a, b)| a.text.contains(&b.text));
                echoed.extend((has(&own, &other) || has(&other, &own)).then_some(own));
            }
        }
        Ok(echoed.len() >= FEWEST)
    }

    /// Whether nearly all values of `guest` show `host`.
    fn holds(&mut self, host: usize, guest: usize) -> Result<bool> {
        let (count, mut shown, mut missed) = (self.values[guest].differing.len(), 0, 0);
        for at in 0..count {
            match self.shows(host, &self.values[guest].differing[at].clone())? {
                Some(true) => shown += 1,
                Some(false) => missed += 1,
                None => {}
            }
            // Most pairs end here, after the first few.
            if !is_nearly_all(count - missed, count) {
                return Ok(false);
            }
        }
        Ok(shown * 2 >= count && is_nearly_all(shown, shown + missed))
    }

    /// Whether `values` show a cause, if that can be told. A narrower one of its operation may cover it.
    fn shows(&mut self, at: usize, values: &Values) -> Result<Option<bool>> {
        let (cause, op) = (self.causes[at], self.causes[at].op());
        let Some(args) = values.clone().put_into(cause) else { return Ok(None) };
        if !cause.meets(&args) {
            return Ok(Some(false));
        }
        let mut narrower = self.causes[..at].iter().rev().take_while(|it| it.op() == op);
        let Some(answer) = self.answer(at, values)? else { return Ok(None) };
        Ok(match answer.manner().filter(|it| it.is_of(&cause.class(), op)) {
            Some(manner) if narrower.any(|it| it.has_manner(manner) && it.meets(&args)) => None,
            Some(manner) => Some(!cause.is_by_manner || cause.has_manner(manner)),
            None => Some(false),
        })
    }

    fn answer(&mut self, at: usize, values: &Values) -> Result<Option<Answer>> {
        Ok(self.answers(at, vec![values.clone()])?.pop())
    }

    /// What a cause's operation says to `values`, where it could differ as that cause does.
    fn answers(&mut self, at: usize, values: Vec<Values>) -> Result<Vec<Answer>> {
        let (cause, class) = (self.causes[at], self.causes[at].class());
        let cases = Vec::from_iter(values.into_iter().filter_map(|it| it.put_into(cause)));
        let answers = (self.ask)(at, &cases)?.into_iter().flatten();
        Ok(answers.filter(|it| it.could_differ(&class)).collect())
    }
}

fn is_nearly_all(some: usize, all: usize) -> bool {
    some * 8 >= all * 7
}

fn is_few(some: usize, all: usize) -> bool {
    some * 4 <= all
}
