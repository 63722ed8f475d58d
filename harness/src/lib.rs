//! timeproof shows where two date/time libraries disagree, and proves where they don't.
//!
//! ```text
//! source ──case──▶ two subjects ──outcomes──▶ judge ──mismatch──▶ triage ──finding──▶ report
//! ```
//!
//! Each stage is a module that imports only those before it, and [`run`] drives them.
//! `docs/architecture.md` is the map.

pub mod kit;

pub mod files;
pub mod interrupt;
pub mod outcome;
pub mod suggest;
pub mod tzdata;
pub mod years;

pub mod catalog;

pub mod source;

pub mod subject;

pub mod judge;

pub mod triage;

pub mod verdict;

pub mod report;

pub mod run;

pub mod selftest;
