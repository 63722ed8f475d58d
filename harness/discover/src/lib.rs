//! Makes a subject of any Rust crate or Python module, with no code written.
//!
//! ```text
//! rust, python ──api──▶ plan ──operations──▶ learn ──definitions──▶ subjects
//! ```
//!
//! Each side becomes a program that can call any of its functions. `plan` matches the sides'
//! functions, and says how to build each one's arguments from drawn values. `learn` tries them out.

mod api;
mod cargo;
mod learn;
mod plan;
mod python;
pub mod reach;
pub mod revisions;
mod rust;
mod side;

use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result, bail};
pub use cargo::{Glue, KINDS, KnownApi, Source};
use side::{Opened, Side};
use timeproof_engine::catalog::Catalog;
use timeproof_engine::run::Sides;
use timeproof_engine::subject::Subject;

/// What discovery needs of the suites.
pub trait Suites: Sync {
    /// The built-in operations.
    fn catalog(&self) -> &Catalog;

    /// The APIs through which a crate can answer them.
    fn apis(&self) -> &'static [KnownApi];

    /// A folder with two files for each zone. `NAME` is its TZif file. Each line of `NAME.offsets`
    /// has a Unix second and the offset from then on, until at least the year 2500.
    fn zones(&self) -> Result<PathBuf>;
}

/// Whether `spec` names a Rust crate, which is built from its source.
pub fn is_crate(spec: &str) -> bool {
    spec.split_once(':').is_some_and(|(kind, place)| {
        KINDS.contains(&kind) && (kind != "path" || python::target(place).is_none())
    })
}

/// Opens those of `specs` that are a crate or a Python module. Each of the others is `None`.
pub fn open(specs: &[&str], sides: &Sides, suites: &dyn Suites) -> Result<Vec<Option<Subject>>> {
    let is_code = |spec: &&str| spec.split_once(':').is_some_and(|(kind, _)| KINDS.contains(&kind));
    let own = Vec::from_iter(specs.iter().copied().filter(is_code));
    // Any other subject has only the built-in operations, and so has a suite's usual reference.
    let prefers_catalog = specs.len() == 1 || own.len() < specs.len();
    let mut opened = open_each(&own, prefers_catalog, sides, suites)?;
    if !prefers_catalog && opened.iter().any(|it| matches!(it, Opened::Catalog(_))) {
        opened = open_each(&own, true, sides, suites)?;
    }
    let (mut subjects, mut found) = (Vec::new(), Vec::new());
    for each in opened {
        match each {
            Opened::Catalog(subject) => subjects.push(*subject),
            Opened::Functions(side) => found.push(*side),
        }
    }
    if let Some(Side { spec, .. }) = found.first() {
        let is_program = |spec: &&&str| spec.starts_with("exec:");
        if found.len() + specs.iter().filter(is_program).count() < specs.len() {
            bail!(
                "`{spec}` has functions of its own, and the other side has only the built-in \
                 operations; compare it with another version of itself"
            );
        }
        subjects = learn::subjects(&found, sides, suites)?;
    }
    let mut subjects = subjects.into_iter();
    Ok(specs.iter().map(|spec| is_code(spec).then(|| subjects.next()).flatten()).collect())
}

/// At the same time, since a build seldom uses every core.
fn open_each(
    specs: &[&str],
    prefers_catalog: bool,
    sides: &Sides,
    suites: &dyn Suites,
) -> Result<Vec<Opened>> {
    let open = |spec: &str| {
        let opened = side::open(spec, prefers_catalog, sides, suites);
        opened.with_context(|| format!("subject `{spec}`"))
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter(specs.iter().map(|spec| scope.spawn(|| open(spec))));
        threads.into_iter().map(|thread| thread.join().expect("opening does not panic")).collect()
    })
}
