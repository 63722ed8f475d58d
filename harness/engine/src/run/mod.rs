//! Drives the stages: plans a run, spreads it over threads, and concludes it in a report.

mod ask;
mod check;
mod compare;
mod conclude;
mod explain;
mod fuzz;
mod marked;
mod merge;
mod opinions;
mod options;
mod plan;
mod queue;
mod recheck;
mod record;
mod registry;
mod replay;
mod second_look;
mod selection;
mod serve;
mod shard;
mod subjects;
mod tally;
mod worker;

pub use check::{Progress, check};
pub use fuzz::fuzz;
pub use merge::merge;
pub use opinions::Bystanders;
pub use options::{Focus, Options, Profile};
pub use plan::Plan;
pub use record::{Recording, record};
pub use registry::Registry;
pub use replay::{ReplayResult, ReplayTally, Replayed, Replayer};
pub use selection::Selection;
pub use serve::serve;
pub use shard::Shard;
pub use subjects::{Sides, Subjects};
