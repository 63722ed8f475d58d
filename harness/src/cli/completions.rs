//! `timeproof completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use timeproof_engine::report::Verdict;

use super::{Cli, list};

#[derive(clap::Args)]
pub struct Completions {
    /// The shell that will read it
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Verdict> {
        // Written to memory first, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "timeproof", &mut script);
        list(script).map(|()| Verdict::Pass)
    }
}
