//! The first stages of timeproof's engine: typed operations, the cases that are drawn for them,
//! and whether enough of those were compared.
//!
//! It is a package of its own because a run spends its time here, so only this part of the engine is
//! optimised for speed; and because `assert_same` needs no more.

pub mod catalog;
pub mod entropy;
#[cfg(feature = "files")]
pub mod files;
pub mod shrink;
pub mod source;
pub mod suggest;
pub mod types;
pub mod verdict;
pub mod years;
