//! A ledger entry, checked against the catalog and ready to match.

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value as Json;
use timeproof_kit::args::read_value;
use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::value::Value;

use super::file::{self, Blame, FORMAT, File, Stored};
use super::library::Library;
use super::near_miss::is_near_miss;
use super::pattern::Pattern;
use crate::catalog::{Case, Catalog, Op};
use crate::judge::{self, Side};
use crate::suggest::unknown;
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
    /// The case of its witness.
    pub witness: Case,
    ops: Vec<Bounded>,
    kinds: Vec<(Kind, Kind)>,
    /// A case needs a tag from each of these.
    tags: Vec<Tags>,
    patterns: Vec<Pattern>,
}

/// An operation, and the least and greatest value for some of its arguments, by position.
#[derive(Debug)]
struct Bounded {
    op: Op,
    ranges: Vec<(usize, Value, Value)>,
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
        format == FORMAT,
        "{name}: this ledger has format {format}, and this timeproof reads format {FORMAT}"
    );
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
            Entry::new(catalog, stored, place.clone()).context(place)
        });
    entries.collect()
}

impl Entry {
    fn new(catalog: &Catalog, stored: Stored, place: String) -> Result<Entry> {
        let (scope, witness) = (&stored.scope, &stored.witness);
        ensure!(!scope.ops.is_empty(), "`ops` is empty");
        ensure!(!stored.reason.trim().is_empty(), "`reason` is empty");
        ensure!(
            scope.whole_operation
                || scope.near_miss
                || scope.tags.len() + scope.ranges.len() + scope.patterns.len() > 0,
            "an entry needs `tags` or `ranges` (or `patterns` or `near_miss`), \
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
        let entry = Entry {
            libraries: [Library::new(&stored.subject)?, Library::new(&stored.reference)?],
            witness: Case::read(catalog, &witness.op, &witness.args).context("in the witness")?,
            ops: ops.iter().map(|op| Bounded::new(op, scope)).collect::<Result<_>>()?,
            kinds: scope.outcomes.iter().map(|pair| kinds(pair)).collect::<Result<_>>()?,
            tags: scope.tags.iter().map(any_of).collect::<Result<_>>()?,
            patterns: scope.patterns.iter().map(pattern).collect::<Result<_>>()?,
            place,
            stored: stored.clone(),
        };
        let Case { op, args } = &entry.witness;
        ensure!(
            !judge::agree(witness.subject.as_ref(), witness.reference.as_ref(), true),
            "the witness's outcomes agree"
        );
        ensure!(
            entry.covers(
                op,
                args,
                OF_A_RUN.into_iter().fold(Tags::of(op, args), |tags, tag| tags | tag),
                [witness.subject.as_ref(), witness.reference.as_ref()]
            ),
            "the entry does not cover its own witness, whose tags are: {}",
            Tags::of(op, args).names(&catalog.tags).join(" ")
        );
        Ok(entry)
    }

    /// Whether it covers a mismatch whose outcomes are in the entry's order.
    pub fn covers(&self, op: Op, args: &[Value], tags: Tags, said: [OutcomeRef; 2]) -> bool {
        let within = |bounded: &Bounded| {
            bounded.ranges.iter().all(|(at, least, most)| (least..=most).contains(&&args[*at]))
        };
        self.kinds.contains(&(said[0].kind, said[1].kind))
            && self.tags.iter().all(|&any| any & tags != Tags::NONE)
            && self.ops.iter().any(|bounded| bounded.op == op && within(bounded))
            && self.patterns.iter().all(|pattern| pattern.holds(op, args, said))
            && (!self.stored.scope.near_miss || is_near_miss(op, args))
    }

    /// Whether it covers only what is put down to zone data.
    pub fn is_of_zone_data(&self) -> bool {
        self.tags.contains(&ZONE_DATA)
    }

    /// Whether it names `op`.
    pub fn names(&self, op: Op) -> bool {
        self.ops.iter().any(|bounded| bounded.op == op)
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
        Ok(Bounded {
            op,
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
