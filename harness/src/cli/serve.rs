//! `timeproof serve`.

use std::io::ErrorKind;

use anyhow::{Result, ensure};
use timeproof_engine::report::Verdict;
use timeproof_engine::run::{Sides, serve};
use timeproof_suites::REGISTRY;

use super::Patience;

#[derive(clap::Args)]
pub struct Serve {
    /// Who answers
    #[arg(default_value = "core")]
    subject: String,
    #[command(flatten)]
    patience: Patience,
}

impl Serve {
    pub fn run(self) -> Result<Verdict> {
        let subject =
            REGISTRY.open(&self.subject, self.patience.timeout.unwrap_or(Sides::TIMEOUT))?;
        match serve(&subject, &REGISTRY.catalog_for(&[&subject])?) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            served => {
                let bad = served?;
                ensure!(bad == 0, "{bad} of the requests could not be answered");
            }
        }
        Ok(Verdict::Pass)
    }
}
