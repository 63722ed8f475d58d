//! Shows where two pieces of date/time code disagree, and proves where they don't.
//!
//! ```text
//! source ──case──▶ two subjects ──outcomes──▶ judge ──mismatch──▶ triage ──finding──▶ report
//! ```
//!
//! Each stage is a module that imports only those before it, and `run` drives them. The engine knows
//! types, not libraries: a run is given its operations and subjects by a `Registry`.
//! `docs/architecture.md` is the map.

pub mod catalog;
pub mod entropy;
pub mod shrink;
pub mod source;
pub mod suggest;
pub mod types;
pub mod verdict;
pub mod years;

#[cfg(feature = "run")]
pub mod files;
#[cfg(feature = "run")]
pub mod interrupt;
#[cfg(feature = "run")]
pub mod judge;
#[cfg(feature = "run")]
pub mod report;
#[cfg(feature = "run")]
pub mod run;
#[cfg(feature = "run")]
pub mod subject;
#[cfg(feature = "run")]
pub mod triage;
