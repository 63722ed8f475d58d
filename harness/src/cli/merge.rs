//! `timeproof merge`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use timeproof_engine::report::{Report, Verdict};
use timeproof_engine::run::{self, Options, Sides};
use timeproof_engine::subject::watchdog;
use timeproof_suites::REGISTRY;

use super::{Jobs, Opinions, catch_interrupts, name_hang, publish};

#[derive(clap::Args)]
pub struct Merge {
    /// The --out folder of each shard
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    opinions: Opinions,
    /// The folder for the merged report
    #[arg(long, value_name = "DIR", default_value = Options::OUT)]
    out: PathBuf,
}

impl Merge {
    pub fn run(self) -> Result<Verdict> {
        let out = self.out.canonicalize().ok();
        ensure!(
            out.is_none() || self.shards.iter().all(|shard| shard.canonicalize().ok() != out),
            "{} holds a shard; give --out another folder",
            self.out.display()
        );
        Report::retire(&self.out)?;
        catch_interrupts()?;
        let merge = || run::merge(REGISTRY, &self.shards, self.jobs.count(), &self.out);
        let report = watchdog::guard(Sides::TIMEOUT, name_hang, merge)?;
        Ok(publish(&self.opinions.add_to(report), &self.out))
    }
}
