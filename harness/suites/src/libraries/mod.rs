//! The subjects that a user can name by one word.

pub mod adapters;
#[cfg(feature = "chrono")]
pub mod chrono;
#[cfg(feature = "chrono-tz")]
mod chrono_tz;
#[cfg(feature = "dtrexp")]
mod dtrexp;
#[cfg(feature = "icu_calendar")]
mod icu;
#[cfg(feature = "jiff")]
pub mod jiff;
#[cfg(feature = "time")]
mod time;

pub mod core;
mod library;
#[allow(unused, reason = "a light build has no library that needs these")]
mod peer;
pub mod spelling;

use std::time::Duration;

use anyhow::{Context, Result};
pub use library::Library;
#[allow(unused, reason = "a light build has no library that needs it")]
use library::joined;
use timeproof_engine::subject::{Program, Subject};

use crate::body::Operation;

/// The name of a library, with the library itself if the feature of that name is on.
macro_rules! optional {
    ($name:literal, $module:ident) => {{
        #[cfg(feature = $name)]
        let library = Some(&$module::LIBRARY);
        #[cfg(not(feature = $name))]
        let library = None;
        ($name, library)
    }};
}

/// Every library.
pub static ALL: &[(&str, Option<&Library>)] = &[
    ("core", Some(&core::LIBRARY)),
    optional!("chrono", chrono),
    optional!("chrono-tz", chrono_tz),
    optional!("jiff", jiff),
    optional!("time", time),
    optional!("dtrexp", dtrexp),
    optional!("icu_calendar", icu),
];

impl Library {
    /// It as the subject `spec`, with these bodies.
    pub fn open(
        &self,
        spec: &str,
        operations: Vec<&Operation>,
        timeout: Duration,
    ) -> Result<Subject> {
        let bodies = operations.iter().map(|it| (it.name, it.body));
        let subject = Subject::of_bodies(spec, (self.greeting)(), bodies, timeout);
        if !self.reads_tz {
            return Ok(subject);
        }
        let command = std::env::current_exe().context("cannot find timeproof's own file")?;
        Ok(subject.reading_tz(Program::new(command, &["serve", spec])))
    }
}

#[cfg(test)]
mod tests {
    use timeproof_kit::protocol::Greeting;

    use super::*;
    use crate::{SUITES, canary, catalog, core_operation};

    fn compiled_in() -> impl Iterator<Item = (&'static str, &'static Library)> {
        ALL.iter().filter_map(|&(name, library)| Some((name, library?)))
    }

    #[test]
    fn each_body_takes_what_the_catalog_declares() {
        let faults = canary::all().flat_map(|canary| canary.faults);
        let model = SUITES.iter().flat_map(|suite| joined(suite.model));
        for it in compiled_in().flat_map(|(_, it)| (it.operations)()).chain(model).chain(faults) {
            let core = core_operation(catalog().find(it.name).unwrap()).unwrap();
            assert_eq!(it.params, core.params, "{}", it.name);
        }
    }

    #[test]
    fn the_declared_versions_are_those_linked() {
        let lock = concat!(env!("CARGO_MANIFEST_DIR"), "/../../Cargo.lock");
        let lock = std::fs::read_to_string(lock).unwrap();
        for (_, library) in compiled_in() {
            let Greeting { name, version, .. } = (library.greeting)();
            let entry = format!("name = \"{name}\"\nversion = \"{}\"", version.unwrap());
            assert!(lock.contains(&entry), "{name}");
        }
    }

    #[test]
    fn a_library_of_one_suite_is_the_reference_for_just_the_operations_that_it_has() {
        for (name, library) in
            compiled_in().filter(|(name, _)| matches!(*name, "dtrexp" | "icu_calendar"))
        {
            let mut own: Vec<_> = (library.operations)().iter().map(|it| it.name).collect();
            own.sort_unstable();
            let served = catalog().ops().iter().filter(|op| op.reference == name);
            assert_eq!(own, Vec::from_iter(served.map(|op| op.name)));
        }
    }
}
