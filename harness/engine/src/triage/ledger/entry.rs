//! A ledger entry, checked against the catalog and ready to match.

use anyhow::{Context, Result, anyhow, ensure};

use super::allowance::Allowance;
use super::drawn::{self, Drawn, Lists, MOST_DRAWN};
use super::file::{self, Blame, Differed, FORMAT, File, Stored};
use super::library::Library;
use super::marks::Marks;
use super::matcher::Matcher;
use super::nearby::Nearby;
use crate::catalog::{Case, Catalog};
use crate::judge::{self, Side};
use crate::triage::Mismatch;
use crate::triage::manner::Manner;
use crate::types::tags::Tags;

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
    /// The mismatches that it covers.
    pub scope: Matcher,
    /// Those among them that it leaves to other findings.
    pub except: Vec<Matcher>,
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

impl file::Example {
    pub(super) fn read(&self, catalog: &Catalog) -> Result<Mismatch> {
        let case = Case::read(catalog, &self.op, &self.args)?;
        Ok(Mismatch { case, ours: self.subject.clone(), theirs: self.reference.clone() })
    }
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
        let nearby = stored.nearby.iter().zip(1..).map(|(nearby, number)| {
            Nearby::read(catalog, nearby).with_context(|| format!("in item {number} of `nearby`"))
        });
        let except = stored.except.iter().zip(1..).map(|(except, number)| {
            let matcher = Matcher::new(catalog, &except.scope());
            matcher.with_context(|| format!("in item {number} of `except`"))
        });
        let mut entry = Entry {
            libraries: [Library::new(&stored.subject)?, Library::new(&stored.reference)?],
            pinned: Vec::new(),
            nearby: nearby.collect::<Result<_>>()?,
            drawn: drawn::read(catalog, &stored, lists)?,
            allowance: Allowance::of(scope)?,
            scope: Matcher::new(catalog, scope)?,
            except: except.collect::<Result<_>>()?,
            place,
            stored: stored.clone(),
        };
        for (number, example) in [&stored.witness].into_iter().chain(&stored.pins).enumerate() {
            let name = if number == 0 { "witness".into() } else { format!("pin {number}") };
            let pinned = example.read(catalog).with_context(|| format!("in the {name}"))?;
            let Case { op, args } = &pinned.case;
            let said = [pinned.ours.as_ref(), pinned.theirs.as_ref()];
            ensure!(!judge::agree(said[0], said[1], true), "the {name}'s outcomes agree");
            let (tags, manner) = (Tags::of(op, args), Manner::of(op, args, Tags::NONE, said));
            ensure!(
                entry.scope.covers_example(&pinned.case, said) && entry.scope.allows(|| &manner),
                "the entry does not cover its own {name}, which differs by `{manner}` and whose \
                 tags are: {}",
                tags.names(&catalog.tags).join(" ")
            );
            let is_left_out = entry.except.iter().any(|it| it.takes(&pinned, &entry.scope));
            ensure!(!is_left_out, "`except` leaves out the entry's own {name}");
            entry.pinned.push(pinned);
        }
        Ok(entry)
    }

    /// The habit that must explain the subject's answer, if it names one.
    pub fn habit(&self) -> Option<&str> {
        self.stored.scope.habit.as_deref()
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
