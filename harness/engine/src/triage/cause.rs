//! The causes of one operation's mismatches: each a rule, with its share of them and its examples.

use std::collections::BTreeMap;

use anyhow::Result;
use timeproof_kit::outcome::Kind;
use timeproof_kit::value::Value;

use super::Mismatch;
use super::learn::{Answer, Learner, MANY, Origin, Part, Row, Table};
use super::ledger::marks::Marks;
use super::ledger::nearby::Nearby;
use super::manner::{self, Manner};
use super::rule::{Condition, holds};
use super::share::{Run, Share};
use crate::catalog::{Case, Op};
use crate::shrink::size;
use crate::types::long_lists;
use crate::types::tags::Tags;

/// The answers that shrinking one example may use.
const SHRINK_BUDGET: usize = 8000;
const PINS: usize = 6;
const SAMPLE: usize = 16;
/// The amounts of one part of a value that a scope may list.
const MOST_AMOUNTS: usize = 6;
/// A share of the drawn cases. They favour edges, so the last day of the year has nearly as many.
const FEW: f64 = 0.125;

/// One reason why an operation differs.
#[derive(Clone, Debug)]
pub struct Cause {
    /// What its cases meet.
    pub conditions: Vec<Condition>,
    /// Those of them that nearly all drawn cases meet, such as one that leaves out the first date.
    pub broad: Vec<Condition>,
    /// Whether nearly all cases that meet them differ.
    pub is_exact: bool,
    /// Whether few drawn cases meet them all.
    pub is_rare: bool,
    /// Whether over half of them do.
    pub is_common: bool,
    /// Whether its cases are put down to a flaw in their text, whatever their manner.
    pub is_stray: bool,
    /// Whether only the way in which it differs tells it from another cause.
    pub is_by_manner: bool,
    /// Whether it shows only with certain other arguments, while its twin shows for a text alone.
    pub needs_context: bool,
    /// Whether two in three drawn cases of its operation differ, for this cause or another.
    pub is_widespread: bool,
    /// How its example differs.
    pub manner: Manner,
    /// How all its cases do, as a ledger writes it. None stands for any way.
    pub differs: Vec<String>,
    /// Its plainest case.
    pub example: Mismatch,
    /// Whether that is one of the listed plain cases.
    pub is_plain: bool,
    /// Other cases, from all over its range.
    pub pins: Vec<Mismatch>,
    /// More of them, and cases that agree, for other operations to be asked about.
    pub sample: Sample,
    /// What the sides do on many more, if its rule and `differs` leave that open.
    pub nearby: Vec<Nearby>,
    /// If so, also the marks of its mismatches in the run, by the position of their source.
    pub drawn: BTreeMap<usize, Marks>,
    /// Its mismatches in the run.
    pub share: Share,
}

impl Cause {
    /// Its operation.
    pub fn op(&self) -> Op {
        self.example.case.op
    }

    /// What the manners of all its cases have in common.
    pub fn class(&self) -> Manner {
        self.manner.class(self.op())
    }

    /// Whether a case of its operation meets its conditions.
    pub fn meets(&self, args: &[Value]) -> bool {
        holds(&self.conditions, self.op(), args, Tags::of(self.op(), args))
    }

    /// Whether some case of it differs in just this way.
    pub fn has_manner(&self, manner: &Manner) -> bool {
        self.share.manners.contains_key(manner)
    }
}

/// Some cases of one operation.
#[derive(Clone, Debug)]
pub struct Sample {
    /// From all over a cause.
    pub differing: Vec<Vec<Value>>,
    /// From all over the draws.
    pub agreeing: Vec<Vec<Value>>,
    /// How many draws show the cause.
    pub drawn: usize,
}

impl Run<'_> {
    /// The causes of its mismatches, and of those in the learner's table.
    pub fn causes(&mut self, learner: &mut Learner) -> Result<Vec<Cause>> {
        let op = learner.table.op;
        for (manner, group) in self.kept {
            self.top_up(learner, manner, group)?;
        }
        let wanted = learner.table.rows.iter().filter(|row| self.is_wanted(op, &row.args));
        let manners = wanted.filter_map(|row| row.answer.manner());
        let mut classes: Vec<_> = manners.map(|manner| manner.class(op)).collect();
        // A timeout ends all asking, so those come last.
        classes.sort_by(|a, b| (a.hangs(), a).cmp(&(b.hangs(), b)));
        classes.dedup();
        let mut causes: Vec<Cause> = Vec::new();
        for class in &classes {
            let (parts, shares) = self.cover(learner, class, classes.len())?;
            for (position, share) in shares.into_iter().enumerate() {
                causes.extend(self.cause(learner, &parts, position, share)?);
            }
        }
        // This comes last, since a crash or a timeout here would leave too little for the rules.
        for at in 0..causes.len() {
            causes[at].nearby = learner.marked(&causes[at].nearby, |args, manner| {
                let has_it = |it: &Cause| it.has_manner(manner) && it.meets(args);
                causes.iter().position(has_it).is_some_and(|first| first != at)
            })?;
        }
        self.mark_draws(&mut causes);
        Ok(causes)
    }

    fn mark_draws(&self, causes: &mut [Cause]) {
        let seen = Vec::from_iter(self.seen.iter().map(|(&source, seen)| (source, seen.marks())));
        for Cause { share, nearby, drawn, .. } in causes {
            for (source, all) in seen.iter().filter(|_| !nearby.is_empty()) {
                let own = share.places.iter().filter(|place| place.0 == *source);
                drawn.insert(*source, all.only(own.map(|place| place.1)));
            }
            if !self.is_listed {
                share.places = Vec::new();
            }
        }
    }

    /// A part with its examples, unless none of its cases has a format that the user asks about.
    fn cause(
        &self,
        learner: &mut Learner,
        parts: &[Part],
        at: usize,
        mut share: Share,
    ) -> Result<Option<Cause>> {
        let (op, part, table) = (learner.table.op, &parts[at], &learner.table);
        let others =
            || parts.iter().enumerate().filter(|(other, _)| *other != at).map(|(_, it)| it);
        let overlap = |args: &[Value]| {
            let tags = Tags::of(op, args);
            others().filter(|other| holds(&other.conditions, op, args, tags)).count()
        };
        let mut rows: Vec<_> = part.members.ones().map(|at| &table.rows[at]).collect();
        // Mismatches of the run must be reported, even if only another format shows their rule.
        if share.count == 0 || rows.iter().any(|row| self.is_wanted(op, &row.args)) {
            rows.retain(|row| self.is_wanted(op, &row.args));
        }
        for manner in rows.iter().filter_map(|row| row.answer.manner()) {
            *share.manners.entry(manner.clone()).or_default() += 1;
        }
        let is_short = |row: &&Row| long_lists(op.params, &row.args).next().is_none();
        if rows.iter().any(is_short) {
            rows.retain(is_short);
        }
        // Plain cases are listed with the plainest first. Of others, those of this cause alone are best,
        // since they stay as they are when another is fixed.
        let overlaps = Vec::from_iter(rows.iter().map(|row| overlap(&row.args)));
        let least = overlaps.iter().min();
        let mut alone = Vec::from_iter(
            rows.iter().zip(&overlaps).filter(|it| Some(it.1) == least).map(|it| *it.0),
        );
        let plain = rows.iter().find(|row| row.origin == Origin::Plain);
        let plainest = plain.or_else(|| alone.iter().min_by_key(|row| size(op.params, &row.args)));
        let Some(&Row { args, answer, origin }) = plainest else { return Ok(None) };
        let (mut example, is_plain) = ((args.clone(), answer.clone()), *origin == Origin::Plain);
        alone.sort_by_key(|row| &row.args);
        let pins = spread(&alone, PINS).filter_map(|it| mismatch(op, &it.args, &it.answer));
        let mut pins = Vec::from_iter(pins);
        let drawn = table.rows.iter().filter(|row| row.origin == Origin::Drawn);
        let is_widespread = drawn.clone().filter(|row| row.answer.manner().is_some()).count() * 3
            > drawn.clone().count() * 2;
        let broad = learner.broad_conditions(part);

        let class = answer.manner().expect("members differ").class(op);
        let agreeing = drawn.filter(|row| row.answer.speaks_against(&class)).filter(is_short);
        let [differing, agreeing] = [(alone, SAMPLE), (agreeing.collect(), 2 * SAMPLE)]
            .map(|(rows, most)| spread(&rows, most).map(|row| row.args.clone()).collect());
        let sample =
            Sample { differing, agreeing, drawn: table.count(&part.members, Origin::Drawn) };
        let nearby = self.nearby(table, part, &class, &share);
        if !is_plain && class.explained == Tags::NONE {
            // Most causes of a parser are strays, and their examples are seldom read.
            let budget = if part.is_stray { SHRINK_BUDGET / 8 } else { SHRINK_BUDGET };
            let most = overlap(&example.0);
            let allowed = |args: &[Value]| {
                let is_inside = || {
                    part.conditions.is_empty()
                        || holds(&part.conditions, op, args, Tags::of(op, args))
                };
                self.is_wanted(op, args)
                    && is_inside()
                    && (parts.len() == 1 || overlap(args) <= most)
            };
            let is_own = |manner: &Manner| share.manners.contains_key(manner);
            let fits = |it: &Answer| it.manner().is_some_and(is_own);
            let shrunk = learner.shrink(example.clone(), budget, allowed, fits)?;
            // It may have become a case of the other part that has its rule.
            let needs = part.needs_context;
            if needs.is_none() || needs == Some(learner.needs_context(&shrunk.0, &class)?) {
                example = shrunk;
            }
        }
        if share.count == 0 {
            share.formats.extend(self.format_of(op, &example.0).map(|format| (format, 1)));
        }
        // Each pin is asked in every run, and a hang or a crash takes long.
        let is_slow = class.kinds.0.is_fatal() || class.kinds.1.is_fatal();
        pins.retain(|pin| pin.case.args != example.0 && !is_slow);
        Ok(example.1.manner().zip(mismatch(op, &example.0, &example.1)).map(|(manner, example)| {
            Cause {
                conditions: part.conditions.clone(),
                broad,
                is_exact: part.is_exact(),
                is_rare: learner.table.share(&part.conditions) < FEW,
                is_common: learner.table.share(&part.conditions) > 0.5,
                is_stray: part.is_stray,
                is_by_manner: part.manners.is_some() && !part.is_exact(),
                needs_context: part.needs_context == Some(true),
                is_widespread,
                manner: manner.clone(),
                differs: match part.manners.as_deref() {
                    _ if part.is_stray => Vec::new(),
                    // Its one amount is what sets it apart, however few cases show it.
                    Some([only]) if only.is_precise() => vec![only.to_string()],
                    _ => differs(&share.manners),
                },
                example,
                is_plain,
                pins,
                sample,
                nearby,
                drawn: BTreeMap::new(),
                share,
            }
        }))
    }

    /// Cases from all over a part, with no marks yet. It needs none if all cases in its rule differ,
    /// and in a way that leaves the subject only one answer.
    fn nearby(&self, table: &Table, part: &Part, class: &Manner, share: &Share) -> Vec<Nearby> {
        let (op, (ours, theirs)) = (table.op, class.kinds);
        let is_one_amount =
            |it: &Manner| manner::size(&it.by).is_some() && it.of_first_part().is_none();
        // Another cause's entry may come to excuse these cases too, with its own amount.
        let is_alone = table.of_class(class).is_subset(&part.members)
            && !table.rows.iter().any(|row| matches!(row.answer, Answer::Known));
        let has_one_answer = ours != Kind::Ok
            || is_alone && share.manners.len() == 1 && share.manners.keys().all(is_one_amount);
        let is_tight = part.exceptions.is_clear() && has_one_answer && !part.is_stray;
        if is_tight || class.explained != Tags::NONE || ours.is_fatal() || theirs.is_fatal() {
            return Vec::new();
        }
        let agreeing = table.select(|row| row.answer.speaks_against(class));
        let inside = &table.meeting(&part.conditions, &agreeing) | &part.members;
        let wanted = &table.select(|row| self.is_wanted(op, &row.args)) & &inside;
        let listed = table.cover_of_features(&table.to_store(if wanted.is_clear() {
            &inside
        } else {
            &wanted
        }));
        let case = |at: usize| Case { op, args: table.rows[at].args.clone() };
        listed.into_iter().map(|at| Nearby { case: case(at), marks: Marks::default() }).collect()
    }
}

/// The first and the last of `rows`, and others at even steps, to make `most` in all.
fn spread<'a>(rows: &[&'a Row], most: usize) -> impl Iterator<Item = &'a Row> {
    let count = most.min(rows.len());
    (0..count).map(move |at| rows[at * (rows.len() - 1) / (count - 1).max(1)])
}

/// The mismatch that an answer is, if it is one.
fn mismatch(op: Op, args: &[Value], answer: &Answer) -> Option<Mismatch> {
    let Answer::Differs(_, [ours, theirs]) = answer.clone() else { return None };
    Some(Mismatch { case: Case { op, args: args.to_vec() }, ours, theirs })
}

/// Each manner, or just its `what` if another seed would bring further amounts: if it has many, or
/// if more than one case in twenty has a rare one.
fn differs(manners: &BTreeMap<Manner, u64>) -> Vec<String> {
    let text = |manner: &Manner| {
        let alike = Vec::from_iter(manners.iter().filter(|(it, _)| it.what == manner.what));
        let counts = || alike.iter().map(|it| *it.1);
        let rare: u64 = counts().filter(|&count| count < MANY as u64).sum();
        let is_settled = alike.len() <= MOST_AMOUNTS
            && alike.iter().all(|it| !it.0.by.is_empty())
            && rare * 20 < counts().sum();
        if is_settled { manner.to_string() } else { manner.what.clone() }
    };
    let mut texts: Vec<_> = manners.keys().map(text).collect();
    texts.sort();
    texts.dedup();
    if texts.iter().any(String::is_empty) { Vec::new() } else { texts }
}
