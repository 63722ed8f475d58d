//! Learns the rules of one operation from cases that differ and from cases that agree.
//!
//! For one class of mismatches it takes out the part that stands out most, describes it, and goes on
//! with what is left. Parts with no agreeing cases between them are then made one again.

mod fit;
pub mod plain;
mod probe;
mod table;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::slice::from_ref;

use anyhow::Result;
pub use table::{Answer, Origin, Row, Rows, Table};
use timeproof_kit::outcome::Kind;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use super::manner::Manner;
use super::rule::{Condition, Feature, Measure, Test};
use crate::catalog::Op;
use crate::types::tags::{NON_ASCII, REPEATED_FIELD, RUN_ON_FIELD, Tags, WHITE_SPACE};

/// Compares the two subjects on cases. One that was skipped or is known has no answer. The list
/// ends early once the subjects may be asked no more.
pub type Ask<'a> = dyn FnMut(&[Vec<Value>]) -> Result<Vec<Option<Answer>>> + 'a;

/// With fewer members than this, a part is too thin to describe, and cases like them are tried.
pub const ENOUGH: usize = 24;
/// The rounds of such cases that one operation may have.
const MOST_VARYING: usize = 40;
/// The parts of one class. The last takes all that is left.
const MOST_PARTS: usize = 64;
/// A condition is rare if a smaller share of the drawn cases meets it.
const RARE: f64 = 0.05;
const MANY: usize = 5;

/// Mismatches that have one cause, as far as the table shows.
#[derive(Clone)]
pub struct Part {
    /// What all of them meet.
    pub conditions: Vec<Condition>,
    /// Their manners, if only that tells them from a wider part.
    pub manners: Option<Vec<Manner>>,
    /// Whether they are put down to a flaw in their text, whatever their manner.
    pub is_stray: bool,
    /// Their rows.
    pub members: Rows,
    /// The agreeing rows that meet the conditions too.
    pub exceptions: Rows,
}

impl Part {
    fn new(conditions: Vec<Condition>, members: Rows, exceptions: Rows) -> Part {
        Part { conditions, manners: None, is_stray: false, members, exceptions }
    }

    /// Whether nearly every case that meets its conditions differs.
    pub fn is_exact(&self) -> bool {
        self.exceptions.count_ones(..) * 20 <= self.members.count_ones(..)
    }

    /// Whether it is exact, and short enough to be a cause. Ranges of two arguments are more often a
    /// corner of some limit on their sum.
    fn is_sharp(&self) -> bool {
        let ranged = self.conditions.iter().filter_map(|it| match it.0 {
            Feature::Measure(Measure::Whole | Measure::Size | Measure::Utc, at) => Some(at),
            _ => None,
        });
        self.is_exact() && self.conditions.len() <= 3 && BTreeSet::from_iter(ranged).len() <= 1
    }

    fn names_a_zone(&self, op: Op) -> bool {
        self.conditions
            .iter()
            .any(|it| matches!(it.0, Feature::Word(at, _) if op.params[at].ty.is_zone()))
    }

    /// Whether a mismatch of its class that differs in this manner may be one of its own.
    pub fn takes(&self, manner: &Manner) -> bool {
        self.manners.as_ref().is_none_or(|manners| manners.contains(manner))
    }
}

/// A table, and the means to add to it.
pub struct Learner<'a> {
    /// All that has been tried.
    pub table: Table,
    ask: &'a mut Ask<'a>,
    varied: usize,
}

impl<'a> Learner<'a> {
    /// A learner that has tried nothing yet.
    pub fn new(table: Table, ask: &'a mut Ask<'a>) -> Learner<'a> {
        Learner { table, ask, varied: 0 }
    }

    /// The parts of one of so many `classes`. A mismatch belongs to the first that it fits.
    pub fn parts(&mut self, class: &Manner, classes: usize) -> Result<Vec<Part>> {
        if class.explained != Tags::NONE {
            let tags = class.explained.each().map(|it| Condition(Feature::Tag(it), Test::Present));
            return Ok(vec![Part::new(tags.collect(), self.of_class(class), Rows::new())]);
        }
        if let Some(parts) = self.strays(class).filter(|_| classes > MANY) {
            return Ok(parts);
        }
        let mut parts = self.fit(class);
        // A second round varies what the first has found, and so leaves less of it the same.
        for _ in 0..3 {
            let groups = parts
                .iter()
                .flat_map(|part| self.odd_manners(part).into_iter().chain([part.members.clone()]));
            let thin: Vec<_> = groups.filter(|rows| rows.count_ones(..) < ENOUGH).collect();
            let before = self.table.rows.len();
            for members in thin.iter().take(MOST_VARYING.saturating_sub(self.varied)) {
                self.varied += 1;
                self.vary(members)?;
            }
            if self.table.rows.len() == before {
                break;
            }
            parts = self.fit(class);
        }
        self.untangle(&mut parts, class);
        let mut all = Vec::new();
        for mut part in parts {
            for members in self.odd_manners(&part) {
                all.extend(self.split(&mut part, members, class));
            }
            all.push(part);
        }
        all.iter_mut().try_for_each(|part| self.find_edges(part, class))?;
        all.sort_by_key(|part| {
            (part.manners.is_none(), part.conditions.is_empty(), !part.is_exact())
        });
        Ok(all)
    }

    /// Makes `parts` hold any mismatch of their class: those that are not exact become one, with no
    /// conditions. It is for a cause whose cases each new rule has failed to take in.
    pub fn widen(&self, parts: &mut Vec<Part>, class: &Manner) {
        let mut members = self.of_class(class);
        parts.retain(|part| part.is_exact() && !part.conditions.is_empty());
        parts.iter().for_each(|part| members.difference_with(&part.members));
        if members.is_clear() {
            members = parts.pop().map_or(members, |last| last.members);
        }
        let exceptions = self.agreeing(class);
        parts.push(Part::new(Vec::new(), members, exceptions));
    }

    /// The rarest condition of a part, if it is rare. A tag that says nearly the same takes its
    /// place, since another operation's rule may have that.
    pub fn rare_condition(&self, part: &Part) -> Option<Condition> {
        let share = |condition: &Condition| self.table.share(from_ref(condition));
        // A specifier or a choice only picks which code runs, so a rare value goes before it.
        let picks = |it: &Condition| match it.0.measure(self.table.op) {
            Some((_, param)) => matches!(param.ty.shape, Shape::Choice(_)),
            None => matches!(it.0, Feature::Tag(tag) if Tags::ANY_SPECIFIER.contains(tag)),
        };
        let rare = part.conditions.iter().filter(|it| share(it) < RARE);
        let rarest =
            rare.min_by(|a, b| picks(a).cmp(&picks(b)).then(share(a).total_cmp(&share(b))))?;
        let tags = self
            .table
            .shared(&part.members)
            .into_iter()
            .filter(|it| matches!(it.0, Feature::Tag(_)));
        let mut alike =
            tags.filter(|tag| share(tag) <= 3.0 * self.table.share(&[tag.clone(), rarest.clone()]));
        Some(alike.next().unwrap_or(rarest.clone()))
    }

    /// The rows that differ in a manner of this class.
    pub fn of_class(&self, class: &Manner) -> Rows {
        let op = self.table.op;
        self.table.select(|row| row.answer.manner().is_some_and(|it| it.is_of(class, op)))
    }

    /// Bad text leads a parser astray, and it then fails in any of a hundred ways. So a class that is
    /// too rare to have a rule of its own is put down to what is wrong with its text, if anything is.
    fn strays(&self, class: &Manner) -> Option<Vec<Part>> {
        let (table, mut left, rest) = (&self.table, self.of_class(class), self.agreeing(class));
        let is_rare = left.count_ones(..) < ENOUGH
            && left.ones().all(|at| table.rows[at].origin != Origin::Plain);
        if !is_rare || !table.op.parses() || class.kinds.0.max(class.kinds.1) > Kind::Rejected {
            return None;
        }
        let flaws = match table.op.takes(|ty| ty.is_formatted()) {
            true => {
                vec![Feature::Tag(REPEATED_FIELD), Feature::Tag(RUN_ON_FIELD), Feature::NearMiss]
            }
            false => vec![Feature::Tag(WHITE_SPACE), Feature::Tag(NON_ASCII)],
        };
        let rules = flaws.into_iter().map(|flaw| vec![Condition(flaw, Test::Present)]);
        let parts = rules.chain([Vec::new()]).map(|conditions| {
            let (members, is_stray) = (table.meeting(&conditions, &left), !conditions.is_empty());
            left.difference_with(&members);
            Part { is_stray, ..Part::new(conditions, members, rest.clone()) }
        });
        Some(parts.filter(|part| !part.members.is_clear()).collect())
    }

    fn agreeing(&self, class: &Manner) -> Rows {
        self.table.select(|row| row.answer.speaks_against(class))
    }

    fn part(&self, members: Rows, rest: &Rows) -> Part {
        let conditions = self.table.describe(&members, rest);
        let exceptions = self.table.meeting(&conditions, rest);
        Part::new(conditions, members, exceptions)
    }

    fn fit(&self, class: &Manner) -> Vec<Part> {
        let (table, mut left, rest) = (&self.table, self.of_class(class), self.agreeing(class));
        let mut parts: Vec<Part> = Vec::new();
        while !left.is_clear() {
            let is_last = parts.len() + 1 >= MOST_PARTS;
            let mut part =
                self.part(if is_last { left.clone() } else { table.densest(&left, &rest) }, &rest);
            part.members = table.meeting(&part.conditions, &left);
            left.difference_with(&part.members);
            while let Some((position, both)) =
                (0..parts.len()).find_map(|at| Some((at, self.joined([&parts[at], &part], &rest)?)))
            {
                parts.remove(position);
                part = both;
            }
            parts.push(part);
        }
        // Many ways into one refusal are one cause, and so are ways that no sharp rule describes. So
        // are faults in several single zones.
        let is_refusal = class.kinds != (Kind::Ok, Kind::Ok);
        let is_one = is_refusal && parts.len() >= MANY;
        let has_zones = parts.iter().filter(|part| part.names_a_zone(table.op)).count() > 2;
        let (vague, mut parts): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| {
            is_one
                || has_zones && part.names_a_zone(table.op)
                || (is_refusal || has_zones) && !part.is_sharp()
        });
        let members = vague.into_iter().map(|part| part.members).reduce(|a, b| &a | &b);
        parts.extend(members.map(|members| self.part(members, &rest)));
        parts
    }

    /// Describes each part again by the members that no other exact part has. Where two faults meet,
    /// a case shows neither clearly, and would stretch the ranges of both.
    fn untangle(&self, parts: &mut [Part], class: &Manner) {
        let (all, rest) = (self.of_class(class), self.agreeing(class));
        for at in 0..parts.len() {
            let mut own = self.table.meeting(&parts[at].conditions, &all);
            let others = parts.iter().enumerate().filter(|(other, _)| *other != at);
            for (_, other) in others.filter(|(_, it)| it.is_exact() && !it.conditions.is_empty()) {
                own.difference_with(&self.table.meeting(&other.conditions, &all));
            }
            if parts[at].is_exact() && !own.is_clear() && own != parts[at].members {
                parts[at] = self.part(own, &rest);
            }
        }
    }

    /// One part in place of two, unless that would take in many more of the cases that agree.
    fn joined(&self, [first, second]: [&Part; 2], rest: &Rows) -> Option<Part> {
        // A part with no conditions holds all others, and would hide a sharp one.
        let hides = |wide: &Part, narrow: &Part| wide.conditions.is_empty() && narrow.is_sharp();
        if hides(first, second) || hides(second, first) {
            return None;
        }
        let both = self.part(&first.members | &second.members, rest);
        let before = &first.exceptions | &second.exceptions;
        let between = both.exceptions.difference_count(&before);
        let allowed =
            before.count_ones(..) / if first.is_sharp() || second.is_sharp() { 4 } else { 1 };
        (between <= allowed + 1).then_some(both)
    }

    /// The members of a part that do not differ as most of them do: together, and then by manner.
    fn odd_manners(&self, part: &Part) -> Vec<Rows> {
        let mut by_manner: BTreeMap<_, Rows> = BTreeMap::new();
        for at in part.members.ones() {
            by_manner.entry(self.table.rows[at].answer.manner()).or_default().grow_and_insert(at);
        }
        let mut groups = Vec::from_iter(by_manner);
        groups.sort_by_key(|(_, rows)| Reverse(rows.count_ones(..)));
        let count = |groups: &[(Option<&Manner>, Rows)]| -> usize {
            let precise = groups.iter().filter(|it| it.0.is_some_and(Manner::is_precise));
            precise.map(|it| it.1.count_ones(..)).sum()
        };
        let all = part.members.count_ones(..);
        let common = groups.partition_point(|it| it.1.count_ones(..) * 10 >= all);
        let mut odd = Vec::new();
        for usual in BTreeSet::from([1, common]).into_iter().filter(|&usual| usual < groups.len()) {
            // Where amounts follow the arguments, each has a range of its own, which means nothing.
            if count(&groups[..usual]) * 2 >= all {
                odd.push(groups[usual..].iter().flat_map(|it| it.1.ones()).collect());
            }
        }
        if (3..=MANY).contains(&groups.len()) && count(&groups) * 4 >= all * 3 {
            odd.extend(groups.drain(1..).map(|it| it.1));
        }
        odd
    }

    /// Takes `members` out of a wider part, if exact conditions tell them from its others.
    fn split(&self, wide: &mut Part, members: Rows, class: &Manner) -> Option<Part> {
        let others = Rows::from_iter(wide.members.difference(&members));
        let manners = members.ones().filter_map(|at| self.table.rows[at].answer.manner().cloned());
        let (manners, is_left) = (Some(manners.collect()), members.is_subset(&wide.members));
        let narrow = Part { manners, ..self.part(members, &(&others | &self.agreeing(class))) };
        let is_apart = is_left && narrow.is_exact() && (1..=3).contains(&narrow.conditions.len())
 // Each zone has amounts of its own.
 && !narrow.names_a_zone(self.table.op);
        if is_apart {
            wide.members = others;
        }
        is_apart.then_some(narrow)
    }

    fn find_edges(&mut self, part: &mut Part, class: &Manner) -> Result<()> {
        let op = self.table.op;
        let is_outside = |it: &Answer| {
            it.speaks_against(class)
                || it.manner().is_some_and(|it| it.is_of(class, op) && !part.takes(it))
        };
        let (rest, mut conditions) = (self.table.select(|row| is_outside(&row.answer)), Vec::new());
        for (position, condition) in part.conditions.iter().enumerate() {
            let others = [&part.conditions[..position], &part.conditions[position + 1..]].concat();
            let near = self.table.meeting(&others, &rest);
            conditions.extend(self.find_edge(condition, [&part.members, &near], is_outside)?);
        }
        part.conditions = self.table.needed(conditions, &part.members, &rest);
        part.exceptions = self.table.meeting(&part.conditions, &rest);
        let drawn = part.members.ones().filter(|&at| self.table.rows[at].origin != Origin::Varied);
        if !part.is_exact() {
            // Scattered cases show how far a range goes only if they are many, and can be moved.
            let is_firm = drawn.count() >= ENOUGH;
            let is_of_text = |it: &Feature| {
                matches!(it, Feature::Read(_) | Feature::Measure(Measure::Digits, _))
            };
            let is_rare = |it| self.table.share(from_ref(it)) < RARE / 2.0;
            let kept = part.conditions.iter().filter(|it| {
                it.1 == Test::Present || (is_firm || is_rare(*it)) && !is_of_text(&it.0)
            });
            part.conditions = kept.cloned().collect();
        }
        if rest.is_clear() && part.members.count_ones(..) < ENOUGH {
            // With nothing to learn from, as after a hang, only the tags that they share narrow it.
            part.conditions = self.table.shared(&part.members);
            part.conditions.retain(|it| matches!(it.0, Feature::Tag(_)));
        }
        Ok(())
    }
}
