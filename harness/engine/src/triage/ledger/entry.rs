//! A ledger entry, checked against the catalog and ready to match.

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value as Json;
use timeproof_kit::args::read_value;
use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::value::Value;

use super::allowance::Allowance;
use super::drawn::{self, Drawn, Lists, MOST_DRAWN};
use super::file::{self, Blame, Differed, FORMAT, File, Stored};
use super::library::Library;
use super::marks::Marks;
use super::nearby::Nearby;
use super::pattern::Pattern;
use crate::catalog::{Case, Catalog, Op};
use crate::judge::years::are_within;
use crate::judge::{self, Side};
use crate::suggest::unknown;
use crate::triage::Mismatch;
use crate::triage::manner::Manner;
use crate::triage::rule::{Condition, holds, is_near_miss};
use crate::types::tags::{AT_RENAME, OUTSIDE_RANGE, REMOVED, Tags, ZONE_DATA};

/// Tags that come of a run's subjects and their answers, which a witness alone does not show.
const OF_A_RUN: [Tags; 4] = [OUTSIDE_RANGE, ZONE_DATA, REMOVED, AT_RENAME];

/// One known divergence.
#[derive(Debug)]
pub struct Entry {
    /// As it was written.
    pub stored: Stored,
    /// `FILE:LINE`.
    pub place: String,
    /// Its subject and its reference.
    pub libraries: [Library; 2],
    /// Its witness and then its pins, with the outcomes in its own order.
    pub pinned: Vec<Mismatch>,
    /// Cases from all over its scope, on which the sides must not come to differ otherwise.
    pub nearby: Vec<Nearby>,
    /// The same for the cases of the run from which it was accepted.
    pub drawn: Vec<Drawn>,
    /// All that may set two values apart, if it says so.
    pub allowance: Option<Allowance>,
    ops: Vec<Bounded>,
    kinds: Vec<(Kind, Kind)>,
    /// A case needs a tag from each of these.
    tags: Vec<Tags>,
    patterns: Vec<Pattern>,
}

/// An operation, with the entry's `ranges` by position, and its `when`.
#[derive(Debug)]
struct Bounded {
    op: Op,
    ranges: Vec<(usize, Value, Value)>,
    when: Vec<Condition>,
}

/// The entries in the text of the file `name`, but for those of operations that only some other
/// program defines.
pub fn parse(catalog: &Catalog, text: &str, name: &str) -> Result<Vec<Entry>> {
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let place = |offset| format!("{name}:{}", breaks.partition_point(|&at| at < offset) + 1);
    let file: File = toml::from_str(text).map_err(|error| {
        anyhow!("{}: {}", place(error.span().map_or(0, |span| span.start)), error.message())
    })?;
    let format = file.format.unwrap_or(FORMAT);
    ensure!(
        (1..=FORMAT).contains(&format),
        "{name}: this ledger has format {format}, and this timeproof reads formats 1 to {FORMAT}"
    );
    let lists = file.differed.iter().map(|list| {
        let Differed { id, from, marks } = list.get_ref();
        let marks = Marks::read(marks, from.unwrap_or(0), MOST_DRAWN);
        Ok((id.clone(), marks.with_context(|| place(list.span().start))?.into()))
    });
    let lists: Lists = lists.collect::<Result<_>>()?;
    let is_foreign = |stored: &Stored| {
        stored.scope.ops.iter().chain([&stored.witness.op]).all(|name| catalog.is_foreign(name))
    };
    let entries =
        file.known.into_iter().filter(|stored| !is_foreign(stored.get_ref())).map(|stored| {
            let place = place(stored.span().start);
            let mut stored = stored.into_inner();
            let sides =
                [(&mut stored.subject, &file.subject), (&mut stored.reference, &file.reference)];
            for (own, usual) in
                sides.into_iter().filter(|(own, _)| **own == file::Library::default())
            {
                *own = usual.clone().with_context(|| {
                    format!("{place}: an entry needs a `subject` and a `reference`")
                })?;
            }
            Entry::new(catalog, stored, &lists, place.clone()).context(place)
        });
    entries.collect()
}

impl Entry {
    fn new(catalog: &Catalog, stored: Stored, lists: &Lists, place: String) -> Result<Entry> {
        let scope = &stored.scope;
        ensure!(!scope.ops.is_empty(), "`ops` is empty");
        ensure!(!stored.reason.trim().is_empty(), "`reason` is empty");
        ensure!(
            scope.whole_operation
                || scope.near_miss
                || scope.habit.is_some()
                || scope.tags.len() + scope.when.len() + scope.ranges.len() + scope.patterns.len()
                    > 0,
            "an entry needs `tags` or `ranges` (or `when`, `patterns`, `near_miss` or `habit`), \
             or else `whole_operation = true`"
        );
        let any_of = |names: &String| {
            names.split('|').try_fold(Tags::NONE, |tags, name| {
                anyhow::Ok(tags | Tags::named(name.trim(), &catalog.tags)?)
            })
        };
        let ops = catalog.select(&scope.ops)?;
        let pattern = |text: &String| {
            Pattern::new(text, &ops).with_context(|| format!("in the pattern `{text}`"))
        };
        let nearby = stored.nearby.iter().zip(1..).map(|(nearby, number)| {
            Nearby::read(catalog, nearby).with_context(|| format!("in item {number} of `nearby`"))
        });
        let mut entry = Entry {
            libraries: [Library::new(&stored.subject)?, Library::new(&stored.reference)?],
            pinned: Vec::new(),
            nearby: nearby.collect::<Result<_>>()?,
            drawn: drawn::read(catalog, &stored, lists)?,
            allowance: Allowance::of(scope)?,
            ops: ops.iter().map(|op| Bounded::new(op, scope)).collect::<Result<_>>()?,
            kinds: scope.outcomes.iter().map(|pair| kinds(pair)).collect::<Result<_>>()?,
            tags: scope.tags.iter().map(any_of).collect::<Result<_>>()?,
            patterns: scope.patterns.iter().map(pattern).collect::<Result<_>>()?,
            place,
            stored: stored.clone(),
        };
        for (number, example) in [&stored.witness].into_iter().chain(&stored.pins).enumerate() {
            let name = if number == 0 { "witness".into() } else { format!("pin {number}") };
            let case = Case::read(catalog, &example.op, &example.args);
            let case = case.with_context(|| format!("in the {name}"))?;
            let (Case { op, args }, said) =
                (&case, [example.subject.as_ref(), example.reference.as_ref()]);
            ensure!(!judge::agree(said[0], said[1], true), "the {name}'s outcomes agree");
            let (tags, manner) = (Tags::of(op, args), Manner::of(op, args, Tags::NONE, said));
            ensure!(
                entry.covers_example(&case, said) && entry.allows(|| &manner),
                "the entry does not cover its own {name}, which differs by `{manner}` and whose \
                 tags are: {}",
                tags.names(&catalog.tags).join(" ")
            );
            let [ours, theirs] = said.map(Into::into);
            entry.pinned.push(Mismatch { case, ours, theirs });
        }
        Ok(entry)
    }

    /// Whether a mismatch lies in its scope, however it differs. The outcomes are in its own order.
    pub fn covers(&self, op: Op, args: &[Value], tags: Tags, said: [OutcomeRef; 2]) -> bool {
        self.kinds.contains(&(said[0].kind, said[1].kind)) && self.is_about(op, args, tags, said)
    }

    /// The same, whatever the kinds of its outcomes.
    pub fn is_about(&self, op: Op, args: &[Value], tags: Tags, said: [OutcomeRef; 2]) -> bool {
        let formats = &self.stored.scope.only_formats;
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
            && self.stored.scope.only_years.is_none_or(|years| are_within(years, op, args))
            && (!self.stored.scope.near_miss || is_near_miss(op, args))
    }

    /// Whether it covers a stored case, which may have had any of the tags that a run gives, and any format.
    pub fn covers_example(&self, Case { op, args }: &Case, said: [OutcomeRef; 2]) -> bool {
        let tags = OF_A_RUN.into_iter().fold(Tags::of(op, args), |tags, tag| tags | tag);
        self.kinds.contains(&(said[0].kind, said[1].kind))
            && self.meets_conditions(op, args, tags, said)
    }

    /// Whether its `differs` has a manner, which is worked out only if that matters.
    pub fn allows<'a>(&self, manner: impl Fn() -> &'a Manner) -> bool {
        let differs = &self.stored.scope.differs;
        differs.is_empty() || differs.iter().any(|text| manner().is(text))
    }

    /// The habit that must explain the subject's answer, if it names one.
    pub fn habit(&self) -> Option<&str> {
        self.stored.scope.habit.as_deref()
    }

    /// Whether it covers only what is put down to zone data.
    pub fn is_of_zone_data(&self) -> bool {
        self.tags.contains(&ZONE_DATA)
    }

    /// The operations that it names.
    pub fn ops(&self) -> impl Iterator<Item = Op> {
        self.ops.iter().map(|bounded| bounded.op)
    }

    /// The side that it says is wrong.
    pub fn wrong_side(&self) -> Option<Side> {
        match self.stored.verdict {
            Blame::SubjectWrong => Some(Side::Subject),
            Blame::ReferenceWrong => Some(Side::Reference),
            Blame::ByDesign => None,
        }
    }
}

impl Bounded {
    fn new(op: Op, scope: &file::Scope) -> Result<Bounded> {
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
