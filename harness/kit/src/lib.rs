//! What a subject needs in order to answer timeproof's cases: values, outcomes, the line protocol
//! and its serving loop.
//!
//! A project that timeproof generates around a crate depends on this, so it is kept small.

pub mod args;
pub mod convert;
pub mod outcome;
pub mod packed;
pub mod protocol;
pub mod serve;
pub mod shape;
pub mod sources;
pub mod trace;
pub mod value;
