//! Evidence that a pass means something: planted faults are caught, and the draws are worth making.

mod audit;
mod exempt;
mod hunt;

pub use audit::{Audit, audit};
pub use hunt::{Hunt, hunt};
