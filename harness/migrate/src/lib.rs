//! Finds a project's uses of chrono, and shows what a move to jiff or time changes in them.
//!
//! `scan` turns the source into calls, `trial` draws each call's cases, and the engine compares
//! them. `findings` then gives each finding its places and the remedies that prove to work.

mod compat;
mod findings;
mod guard;
mod project;
mod remedy;
mod run;
mod scan;
mod trial;

use std::time::Duration;

pub use run::Migration;

const REFERENCE: &str = "chrono";
const TIMEOUT: Duration = timeproof_engine::run::Sides::TIMEOUT;

/// The library that a project moves to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Target {
    Jiff,
    Time,
}

impl Target {
    /// Its name as a subject.
    pub fn name(self) -> &'static str {
        match self {
            Target::Jiff => "jiff",
            Target::Time => "time",
        }
    }

    fn remedies(self) -> Vec<remedy::Remedy> {
        match self {
            Target::Jiff => remedy::jiff::all(),
            Target::Time => remedy::time::all(),
        }
    }
}
