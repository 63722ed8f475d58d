//! Every operation that can be compared, and the cases of one.
//!
//! An operation is declared together with the core's body for it: in the kit if chrono has the
//! function, or else in a file here.

pub(crate) mod availability;
pub(crate) mod calendar;
mod case;
pub(crate) mod cron;
pub(crate) mod dtrexp;
pub(crate) mod resolve;
pub(crate) mod rrule;

pub(crate) mod input;
pub(crate) mod zone;
mod zone_source;

use std::sync::LazyLock;

use anyhow::{Context, Result};
use foldhash::HashMap;
use globset::{Glob, GlobMatcher};
pub(crate) use timeproof_core as lib;

pub use case::{Batch, Case, CaseJson, printable_json};

use crate::kit::operation::Operation;
use crate::kit::param::Type;
use crate::suggest::unknown;

#[path = "../kit/bodies/mod.rs"]
pub(crate) mod bodies;

/// An operation of the catalog.
pub type Op = &'static Operation;

/// The operations that chrono has no function for.
const CORE_ONLY: [&[Operation]; 8] = [
    availability::OPERATIONS,
    calendar::OPERATIONS,
    cron::OPERATIONS,
    dtrexp::OPERATIONS,
    resolve::OPERATIONS,
    rrule::OPERATIONS,
    zone::OPERATIONS,
    zone_source::OPERATIONS,
];

/// Every operation, in the order of their names.
pub fn all() -> &'static [Op] {
    static ALL: LazyLock<Vec<Op>> = LazyLock::new(|| {
        let mut all: Vec<_> = bodies::operations().chain(CORE_ONLY.into_iter().flatten()).collect();
        all.sort_by_key(|op| op.name);
        all
    });
    &ALL
}

/// The operation of this name.
pub fn find(name: &str) -> Result<Op> {
    static BY_NAME: LazyLock<HashMap<&str, Op>> =
        LazyLock::new(|| all().iter().map(|&op| (op.name, op)).collect());
    BY_NAME.get(name).copied().ok_or_else(|| unknown_operation(name))
}

/// The operations that match any of `globs`, or all if there are no globs. Each glob must match
/// one.
pub fn select(globs: &[String]) -> Result<Vec<Op>> {
    let mut selected = if globs.is_empty() { all().to_vec() } else { Vec::new() };
    for glob in globs {
        let matcher = matcher(glob)?;
        let before = selected.len();
        selected.extend(all().iter().filter(|op| matcher.is_match(op.name)));
        if selected.len() == before {
            return Err(unknown_operation(glob));
        }
    }
    selected.sort_by_key(|op| op.name);
    selected.dedup();
    Ok(selected)
}

/// A pattern for the names of operations.
pub fn matcher(glob: &str) -> Result<GlobMatcher> {
    Ok(Glob::new(glob).with_context(|| format!("bad pattern `{glob}`"))?.compile_matcher())
}

/// Whether `op` is a law, which is checked without a second library.
pub fn is_law(op: Op) -> bool {
    op.suite() == "law"
}

/// Whether `op` is of a schedule's suite, or a law of one. A case of these takes many times longer.
pub fn is_schedule(op: Op) -> bool {
    op.params.iter().any(|param| matches!(param.ty, Type::Own(own) if own.suite != "calendar"))
}

/// Whether an argument of this type says how long a list to give, and so how much work to do.
pub fn is_list_length(ty: Type) -> bool {
    [Type::CronCount, Type::DtrLimit, Type::InstanceLimit].contains(&ty)
}

/// Whether an argument of `op` that has this type is a year.
pub fn is_year(op: Op, ty: Type) -> bool {
    ty == Type::Year || ty == Type::FieldValue && op.name.ends_with("year")
}

/// The position of the argument for which a process's `TZ` must be set, if `op` has one.
pub fn tz_position(op: Op) -> Option<usize> {
    op.params.iter().position(|param| param.ty == Type::Tz)
}

fn unknown_operation(name: &str) -> anyhow::Error {
    unknown("operation", name, all().iter().map(|op| op.name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_unique() {
        let repeated: Vec<_> = all().windows(2).filter(|pair| pair[0] == pair[1]).collect();
        assert!(repeated.is_empty(), "{repeated:?}");
    }

    #[test]
    fn a_glob_that_matches_nothing_is_an_error_even_beside_one_that_does() {
        let error = select(&["date.*".into(), "date.iso_wek".into()]).unwrap_err().to_string();
        assert_eq!(error, "unknown operation `date.iso_wek`; the nearest is `date.iso_week`");
    }
}
