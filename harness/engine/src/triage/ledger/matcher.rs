//! A scope, checked against the catalog and ready to match.

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;
use timeproof_kit::args::read_value;
use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::value::Value;

use super::file::Scope;
use super::pattern::Pattern;
use crate::catalog::{Case, Catalog, Op};
use crate::judge::years::are_within;
use crate::suggest::unknown;
use crate::triage::Mismatch;
use crate::triage::manner::Manner;
use crate::triage::rule::{Condition, holds, is_near_miss};
use crate::types::tags::{AT_RENAME, OUTSIDE_RANGE, REMOVED, Tags, ZONE_DATA};

/// Tags that come of a run's subjects and their answers, which a witness alone does not show.
const OF_A_RUN: [Tags; 4] = [OUTSIDE_RANGE, ZONE_DATA, REMOVED, AT_RENAME];

/// Says which mismatches lie in a scope.
#[derive(Debug)]
pub struct Matcher {
    scope: Scope,
    ops: Vec<Bounded>,
    kinds: Vec<(Kind, Kind)>,
    /// A case needs a tag from each of these.
    tags: Vec<Tags>,
    patterns: Vec<Pattern>,
}

/// An operation, with the scope's `ranges` by position, and its `when`.
#[derive(Debug)]
struct Bounded {
    op: Op,
    ranges: Vec<(usize, Value, Value)>,
    when: Vec<Condition>,
}

impl Matcher {
    pub(super) fn new(catalog: &Catalog, scope: &Scope) -> Result<Matcher> {
        let any_of = |names: &String| {
            names.split('|').try_fold(Tags::NONE, |tags, name| {
                anyhow::Ok(tags | Tags::named(name.trim(), &catalog.tags)?)
            })
        };
        let ops = catalog.select(&scope.ops)?;
        let pattern = |text: &String| {
            Pattern::new(text, &ops).with_context(|| format!("in the pattern `{text}`"))
        };
        Ok(Matcher {
            ops: ops.iter().map(|op| Bounded::new(op, scope)).collect::<Result<_>>()?,
            kinds: scope.outcomes.iter().map(|pair| kinds(pair)).collect::<Result<_>>()?,
            tags: scope.tags.iter().map(any_of).collect::<Result<_>>()?,
            patterns: scope.patterns.iter().map(pattern).collect::<Result<_>>()?,
            scope: scope.clone(),
        })
    }

    /// Whether a mismatch lies in it, however it differs. The outcomes are in its entry's order.
    pub fn covers(&self, op: Op, args: &[Value], tags: Tags, said: [OutcomeRef; 2]) -> bool {
        self.kinds.contains(&(said[0].kind, said[1].kind)) && self.is_about(op, args, tags, said)
    }

    /// The same, whatever the kinds of its outcomes.
    pub fn is_about(&self, op: Op, args: &[Value], tags: Tags, said: [OutcomeRef; 2]) -> bool {
        let formats = &self.scope.only_formats;
        let is_listed = |at: usize| formats.iter().any(|it| args[at].text() == Some(it));
        self.meets_conditions(op, args, tags, said)
            && (formats.is_empty() || op.position(|ty| ty.is_format()).is_none_or(is_listed))
    }

    fn meets_conditions(&self, op: Op, args: &[Value], tags: Tags, said: [OutcomeRef; 2]) -> bool {
        let within = |bounded: &Bounded| {
            bounded.ranges.iter().all(|(at, least, most)| (least..=most).contains(&&args[*at]))
                && holds(&bounded.when, op, args, tags)
        };
        self.tags.iter().all(|&any| any & tags != Tags::NONE)
            && self.ops.iter().any(|bounded| bounded.op == op && within(bounded))
            && self.patterns.iter().all(|pattern| pattern.holds(op, args, said))
            && self.scope.only_years.is_none_or(|years| are_within(years, op, args))
            && (!self.scope.near_miss || is_near_miss(op, args))
    }

    /// Whether it covers a stored case, which may have had any of the tags that a run gives, and any format.
    pub fn covers_example(&self, Case { op, args }: &Case, said: [OutcomeRef; 2]) -> bool {
        let tags = OF_A_RUN.into_iter().fold(Tags::of(op, args), |tags, tag| tags | tag);
        self.kinds.contains(&(said[0].kind, said[1].kind))
            && self.meets_conditions(op, args, tags, said)
    }

    /// Whether its `differs` has a manner, which is worked out only if that matters.
    pub fn allows<'a>(&self, manner: impl Fn() -> &'a Manner) -> bool {
        let differs = &self.scope.differs;
        differs.is_empty() || differs.iter().any(|text| manner().is(text))
    }

    /// Whether it covers a stored mismatch of the scope `from`, and allows its manner.
    pub(super) fn takes(&self, example: &Mismatch, from: &Matcher) -> bool {
        let Case { op, args } = &example.case;
        let said = [example.ours.as_ref(), example.theirs.as_ref()];
        let of_run = OF_A_RUN.into_iter().filter(|tag| from.tags.contains(tag));
        let tags = of_run.fold(Tags::of(op, args), |tags, tag| tags | tag);
        let manner = Manner::of(op, args, Tags::NONE, said);
        self.covers(op, args, tags, said) && self.allows(|| &manner)
    }

    /// Whether it covers only what is put down to zone data.
    pub fn is_of_zone_data(&self) -> bool {
        self.tags.contains(&ZONE_DATA)
    }

    /// The operations that it names.
    pub fn ops(&self) -> impl Iterator<Item = Op> {
        self.ops.iter().map(|bounded| bounded.op)
    }
}

impl Bounded {
    fn new(op: Op, scope: &Scope) -> Result<Bounded> {
        let habits = op.rules.habits();
        if let Some(habit) = scope.habit.as_deref().filter(|habit| !habits.contains(habit)) {
            let error = unknown("habit", habit, habits.iter().copied());
            return Err(error.context(format!("for {}", op.name)));
        }
        let ranges = scope.ranges.iter().map(|(name, (least, most))| {
            let position = op.params.iter().position(|param| param.name == name);
            let position = position.ok_or_else(|| {
                unknown("parameter", name, op.params.iter().map(|param| param.name))
            })?;
            let shape = op.params[position].ty.shape;
            let read = |end: &Json| {
                ensure!(!end.is_object(), "put the ends of `{name}` in quotes");
                let text = end.as_str().map_or_else(|| end.to_string(), String::from);
                read_value(shape, &text)
                    .with_context(|| format!("`{name}` has the end {end}, but must be {shape}"))
            };
            Ok((position, read(least)?, read(most)?))
        });
        let when = scope.when.iter().map(|text| {
            Condition::read(op, text).with_context(|| format!("in `{text}`, for {}", op.name))
        });
        Ok(Bounded {
            op,
            when: when.collect::<Result<_>>()?,
            ranges: ranges
                .collect::<Result<_>>()
                .with_context(|| format!("in `ranges`, for {}", op.name))?,
        })
    }
}

fn kinds(pair: &str) -> Result<(Kind, Kind)> {
    let kind = |name: &str| {
        let found =
            Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| unknown("kind of outcome", name, Kind::ALL.map(Kind::name)))
    };
    let (ours, theirs) = pair
        .split_once('/')
        .with_context(|| format!("`{pair}` is not a pair like `ok/rejected`"))?;
    Ok((kind(ours)?, kind(theirs)?))
}
