//! What a user asks of a run.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Shard, Sides};
use crate::catalog::{Case, Op};
use crate::source::seeded::Seed;
use crate::source::sweep::Sweep;

/// How much a run tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "`ALL` describes each")]
pub enum Profile {
    Quick,
    #[default]
    Ci,
    Release,
}

impl Profile {
    /// Each with its name, and what it runs.
    pub const ALL: [(Profile, &str, &str); 3] = [
        (Profile::Quick, "quick", "4,000 draws an operation, the laws and the corpus"),
        (Profile::Ci, "ci", "100,000 draws, the small sweeps, the laws and the corpus"),
        (Profile::Release, "release", "2,000,000 draws, every sweep, the laws and the corpus"),
    ];

    pub(super) fn name(self) -> &'static str {
        Profile::ALL[self as usize].1
    }

    pub(super) fn draws(self) -> u64 {
        match self {
            Profile::Quick => 4000,
            Profile::Ci => 100_000,
            Profile::Release => 2_000_000,
        }
    }

    /// How many ordinary runs it is as long as.
    pub(super) fn times_the_usual(self) -> u64 {
        self.draws().div_ceil(Profile::Ci.draws())
    }

    pub(super) fn runs(self, sweep: Sweep) -> bool {
        self == Profile::Release || self == Profile::Ci && sweep.is_small
    }
}

/// What a user asks of `check`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    /// Who is compared.
    pub sides: Sides,
    /// Patterns for the operations; none means all.
    pub ops: Vec<String>,
    /// What is run, unless `cases`, `time` or `sweeps` says.
    pub profile: Profile,
    /// The start of all draws.
    pub seed: Seed,
    /// Draws for each operation.
    pub cases: Option<u64>,
    /// How long to draw for.
    pub time: Option<Duration>,
    /// The names of sweeps to run.
    pub sweeps: Vec<String>,
    /// Files and folders of golden cases, beside the built-in ones.
    pub corpus: Vec<PathBuf>,
    /// Leaves the built-in golden cases out.
    pub no_corpus: bool,
    /// Fails the run if the subject lacks an operation that its reference has.
    pub deny_missing: bool,
    /// Fails the run if no case ran one of the lines that differ from the reference's.
    pub deny_unreached: bool,
    /// The number of worker threads.
    #[serde(skip)]
    pub jobs: usize,
    /// The folder for the report.
    #[serde(skip)]
    pub out: PathBuf,
}

impl Options {
    /// Where the report goes unless the user says otherwise.
    pub const OUT: &str = "reports/latest";

    /// The plain `check` of `sides`, on one thread.
    pub fn new(sides: Sides) -> Options {
        Options {
            sides,
            ops: Vec::new(),
            profile: Profile::default(),
            seed: Seed::DEFAULT,
            cases: None,
            time: None,
            sweeps: Vec::new(),
            corpus: Vec::new(),
            no_corpus: false,
            deny_missing: false,
            deny_unreached: false,
            jobs: 1,
            out: Options::OUT.into(),
        }
    }

    /// Whether the profile decides what is run.
    pub fn follows_profile(&self) -> bool {
        !self.only_draws() && self.sweeps.is_empty()
    }

    pub(super) fn only_draws(&self) -> bool {
        self.cases.is_some() || self.time.is_some()
    }
}

/// What narrows a run further. The default narrows nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Focus {
    /// Only this part of the cases.
    #[serde(skip)]
    pub shard: Option<Shard>,
    /// Only printing and parsing, with these strftime formats.
    pub formats: Vec<String>,
    /// Only these cases.
    #[serde(skip)]
    pub cases: Vec<Case>,
}

impl Focus {
    /// Whether it has cases for `op`.
    pub(super) fn takes(&self, op: Op) -> bool {
        let has_format = op.params.iter().any(|param| param.ty.is_format());
        (self.formats.is_empty() || has_format)
            && (self.cases.is_empty() || self.cases.iter().any(|case| case.op == op))
    }

    /// Whether it leaves the choice of cases to the profile.
    pub(super) fn takes_any_case(&self) -> bool {
        self.formats.is_empty() && self.cases.is_empty()
    }
}
