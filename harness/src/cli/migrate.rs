//! `timeproof migrate`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::value_parser;
use timeproof_engine::report::{Report, Verdict, terminal};
use timeproof_engine::run::{Options, Sides};
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::subject::cache;
use timeproof_engine::years::YearRange;
use timeproof_migrate::{Migration, Target};

use super::run::Display;
use super::{Jobs, catch_interrupts, print};

#[derive(clap::Args)]
pub struct Migrate {
    /// The folder of a crate or a workspace. Nothing in it is changed
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The library to move to
    #[arg(long, value_parser = ["jiff", "time"], ignore_case = true, value_name = "LIBRARY")]
    to: String,
    /// Ask only about these years, like 1970..2100
    #[arg(long, value_name = "FIRST..LAST", allow_hyphen_values = true)]
    years: Option<YearRange>,
    /// A ledger of known divergences, beside the built-in one (repeatable)
    #[arg(long, value_name = "FILE")]
    known: Vec<PathBuf>,
    /// Cases for each distinct call [default: up to 10,000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000))]
    cases: Option<u64>,
    /// The start of all draws [default: 0xC0FFEE123456789A]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    jobs: Jobs,
    /// The folder for the reports [default: reports/latest, or one in the cache if that is in DIR]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Migrate {
    pub fn run(self) -> Result<Verdict> {
        let out = self.out()?;
        Report::retire(&out)?;
        let target = if self.to.eq_ignore_ascii_case("time") { Target::Time } else { Target::Jiff };
        let sides = Sides { known: self.known, years: self.years, ..Migration::sides(target) };
        let options = Options {
            seed: self.seed.unwrap_or(Seed::DEFAULT),
            cases: self.cases,
            jobs: self.jobs.count(),
            out: out.clone(),
            ..Options::new(sides)
        };
        let migration = Migration::new(&self.folder, target, options)?;
        fs::create_dir_all(&out)
            .with_context(|| format!("cannot create the folder {}", out.display()))?;
        catch_interrupts()?;
        let display = Display::of(&migration.plan);
        let report = migration.run(&display)?;
        let verdict = display.publish(&report);
        report.project.iter().for_each(|project| print(terminal::ending(project)));
        Ok(verdict)
    }

    fn out(&self) -> Result<PathBuf> {
        let (here, project) =
            (std::env::current_dir()?.canonicalize()?, self.folder.canonicalize());
        Ok(match (&self.out, project) {
            (Some(out), _) => out.clone(),
            (None, Ok(project)) if here.join(Options::OUT).starts_with(&project) => {
                cache::root()?.join("migrate").join(format!("{:016x}", cache::hash(project)))
            }
            (None, _) => Options::OUT.into(),
        })
    }
}
