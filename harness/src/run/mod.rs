//! Drives the stages: plans a run, spreads it over threads, and concludes it in a report.

mod check;
mod compare;
mod conclude;
pub mod fuzz;
mod jury;
mod merge;
mod options;
mod panel;
mod plan;
mod queue;
mod record;
mod replay;
mod selection;
mod shard;
mod tally;
mod worker;

pub use check::{Progress, check};
pub use jury::Jury;
pub use merge::merge;
pub use options::{Focus, Options, Profile};
pub use panel::{Panel, Sides};
pub use plan::Plan;
pub use record::{Recording, record};
pub use replay::{ReplayTally, Replayed, Replayer, Standing};
pub use selection::Selection;
pub use shard::Shard;
