//! chrono, through the same bodies as the core.

pub(crate) use ::chrono as lib;

use super::{Library, joined};
use crate::chrono_api;

#[allow(clippy::duplicate_mod, reason = "the same bodies, for another library")]
#[path = "../chrono_api/bodies/mod.rs"]
pub mod bodies;

pub static LIBRARY: Library = Library {
    greeting: || chrono_api::greeting("chrono", "0.4.46"),
    operations: || joined(bodies::OPERATIONS),
    reads_tz: true,
};
