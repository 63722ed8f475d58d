//! What every file of bodies has in scope. Globs, because they cannot fail on a missing name.

pub use lib::*;

pub(crate) use super::{input, lib};
pub use crate::body::observe::*;
pub(crate) use crate::body::operations;
pub use crate::body::show::*;
