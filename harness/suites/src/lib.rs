//! timeproof's built-in operations, and the libraries that answer them.
//!
//! A suite is a folder with a [`Suite`] in it, and a line in [`SUITES`]. A library is a file or a
//! folder in `libraries`, and a line in the list there. `CONTRIBUTING.md` shows how to add each.

#![allow(missing_docs, reason = "operations and types carry their docs in their macros")]

mod availability;
mod calendar;
pub mod chrono_api;
pub mod cron;
mod dtrexp;
mod iso;
mod resolve;
mod rrule;
mod zone;
mod zoned;

pub mod body;
pub mod canary;
mod catalog;
mod family;
pub mod fuzz;
pub mod input;
mod own_types;
mod suite;
pub mod tzdata;

#[cfg(feature = "run")]
mod glue;
#[cfg(feature = "run")]
mod libraries;
#[cfg(feature = "run")]
mod registry;
#[cfg(feature = "run")]
pub mod selftest;
#[cfg(test)]
mod tests;

pub use body::Operation;
use catalog::tag;
pub use catalog::{catalog, core_operation, core_operations};
#[cfg(all(feature = "run", feature = "jiff"))]
pub use libraries::jiff::shifting::shift as jiff_zone_with_one_change;
#[cfg(feature = "run")]
pub use registry::REGISTRY;
pub use suite::Suite;
#[cfg(feature = "run")]
use timeproof_kit::convert;

/// Every suite.
pub static SUITES: &[&Suite] = &[
    &chrono_api::SUITE,
    &zone::SUITE,
    &availability::SUITE,
    &calendar::SUITE,
    &cron::SUITE,
    &dtrexp::SUITE,
    &resolve::SUITE,
    &rrule::SUITE,
    &zoned::SUITE,
    &iso::SUITE,
];
