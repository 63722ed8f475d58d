//! `timeproof fuzz`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use timeproof_engine::report::Verdict;
use timeproof_engine::run::{Focus, Options, Sides, fuzz};
use timeproof_engine::subject::cache;

use super::run::{Common, Display, plan};
use super::settings::Settings;
use super::{catch_interrupts, duration};

#[derive(clap::Args)]
pub struct Fuzz {
    /// The crate under test, as crate:, path: or git: [default: path:.]
    subject: Option<String>,
    /// How long to fuzz for, once the sides are built
    #[arg(long, value_parser = duration, default_value = "60s")]
    time: Duration,
    /// The file in which cases are kept for the next run [default: one in the cache]
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

impl Fuzz {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        let subject = self.subject.or(settings.one("subject")).unwrap_or("path:.".into());
        ensure!(
            timeproof_discover::is_crate(&subject),
            "`{subject}` cannot be instrumented, so nothing was fuzzed. `fuzz` builds a Rust crate \
             from its source: name one as crate:NAME@VERSION, path:DIR or git:URL#REV.\n\
             To draw cases for any subject, use `timeproof check --seed random --time 60s`"
        );
        catch_interrupts()?;
        let (options, opinions) = self.common.options(Some(subject), settings)?;
        let sides = Sides { is_fuzzed: true, ..options.sides.clone() };
        let options = Options { sides, time: Some(self.time), ..options };
        let plan = plan(options, Focus::default())?;
        // By its name, so that each revision of a crate begins where the last left off.
        let name = &plan.subjects.subject.greeting.name;
        let kept = match self.keep {
            Some(file) => file,
            None => cache::root()?.join("fuzz").join(format!("{name}.jsonl")),
        };
        let display = Display::of(&plan);
        let report = fuzz(plan, &kept, &display)?;
        Ok(display.publish(&opinions.add_to(report)))
    }
}
