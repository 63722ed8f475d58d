//! `timeproof serve`.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use anyhow::{Result, ensure};
use timeproof_engine::catalog::{Batch, Case};
use timeproof_engine::report::Verdict;
use timeproof_engine::run::Sides;
use timeproof_kit::protocol::Greeting;
use timeproof_kit::serve::serve;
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
        let catalog = REGISTRY.catalog_for(&[&subject])?;
        let (mut session, mut batch) = (subject.session(), Arc::new(Batch::new(catalog.ops()[0])));
        let greeting = Greeting { built_in: subject.is_built_in(), ..subject.greeting.clone() };
        let served = serve(&greeting, io::stdin(), io::stdout(), |request, outcomes| {
            let mut answer = || {
                Arc::make_mut(&mut batch).set(Case::from_request(
                    &catalog,
                    &request.op,
                    &request.args,
                )?);
                session.answer(&batch, outcomes, |_| true)
            };
            answer().map_err(|error| format!("{error:#}"))
        });
        match served {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            served => {
                let bad = served?;
                ensure!(bad == 0, "{bad} of the requests could not be answered");
            }
        }
        Ok(Verdict::Pass)
    }
}
