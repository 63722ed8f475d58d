//! Shows where two pieces of date/time code disagree, and proves where they don't.
//!
//! ```text
//! source ──case──▶ two subjects ──outcomes──▶ judge ──mismatch──▶ triage ──finding──▶ report
//! ```
//!
//! Each stage is a module that imports only those before it, and `run` drives them. The engine knows
//! types, not libraries: a run is given its operations and subjects by a `Registry`.
//! `docs/architecture.md` is the map.

pub mod fuzz;
pub mod interrupt;
pub mod judge;
pub mod report;
pub mod run;
pub mod subject;
pub mod triage;

pub use timeproof_cases::{
    catalog, entropy, files, shrink, source, suggest, types, verdict, years,
};
