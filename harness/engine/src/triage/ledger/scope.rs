//! The narrowest match that covers a cause, for `accept`.

use super::file::Scope;
use super::years_of;
use crate::catalog::{Case, Catalog};
use crate::judge::Judge;
use crate::shrink::active_parts;
use crate::triage::cause::Cause;
use crate::types;
use crate::types::tags::{EXPLAINED, MAGNITUDES, OUTSIDE_RANGE, REMOVED, Tags, ZONE_DATA};

/// Covers the example of `cause` and all of its mismatches.
pub fn scope_of(cause: &Cause, judge: Judge, catalog: &Catalog) -> Scope {
    let Case { op, args } = &cause.example.case;
    let mut extent = cause.extent.clone();
    extent.add(Tags::of(op, args) | OUTSIDE_RANGE | ZONE_DATA | REMOVED, args);
    let tags = extent.tags & cause.tags;

    // The arguments that the cause turns on are held to the values that differ: dates always, and
    // others where no tag names the cause.
    let ends = |end: usize| {
        let values = extent
            .hull
            .iter()
            .zip(args)
            .map(|(range, own)| range.as_ref().map_or(own, |(least, most)| [least, most][end]));
        Case { op, args: values.cloned().collect() }.to_json().args
    };
    let (least, most) = (ends(0), ends(1));
    let bounded = op.params.iter().zip(args).zip(&extent.hull).filter(|((param, value), range)| {
        let excludes_simplest = |(least, most): &_| {
            param.ty.simplest().is_some_and(|value| value < *least || value > *most)
        };
        let is_dated = param.ty == types::YEAR || value.wall_clock().is_some();
        let is_free =
            tags.without(MAGNITUDES) == Tags::NONE || is_dated && tags & EXPLAINED == Tags::NONE;
        is_free
            && active_parts(param.ty, value) != 0
            && range.as_ref().is_some_and(excludes_simplest)
    });
    let ranges = bounded.map(|((param, _), _)| {
        (param.name.into(), (least[param.name].clone(), most[param.name].clone()))
    });

    let (ours, theirs) = cause.difference().kinds;
    let scope = Scope {
        ops: vec![op.name.into()],
        outcomes: vec![format!("{}/{}", ours.name(), theirs.name())],
        tags: tags.names(&catalog.tags),
        ranges: ranges.collect(),
        years: tags.contains(OUTSIDE_RANGE).then(|| years_of(judge)),
        ..Scope::default()
    };
    Scope { whole_operation: scope.tags.is_empty() && scope.ranges.is_empty(), ..scope }
}
