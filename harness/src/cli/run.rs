//! What `check` and `fuzz` share: the flags of a run, and the display of its progress.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use timeproof_engine::report::{Report, Verdict};
use timeproof_engine::run::{Focus, Options, Plan, Progress, Subjects};
use timeproof_engine::source::seeded::Seed;
use timeproof_suites::REGISTRY;

use super::settings::Settings;
use super::{Against, Jobs, Narrowing, Opinions, abandon, print, publish};

#[derive(clap::Args)]
pub struct Common {
    #[command(flatten)]
    against: Against,
    /// Only the operations that match, like 'date.*' (repeatable)
    #[arg(long = "op", value_name = "GLOB")]
    ops: Vec<String>,
    #[command(flatten)]
    narrowing: Narrowing,
    /// A number, or `random` [default: 0xC0FFEE123456789A]
    #[arg(long, env = "TIMEPROOF_SEED", value_name = "N")]
    seed: Option<String>,
    /// Fail if no case ran one of the lines in which two revisions of a crate or a module differ
    #[arg(long)]
    deny_unreached: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    opinions: Opinions,
    /// The folder for the reports
    #[arg(long, value_name = "DIR", default_value = Options::OUT)]
    pub out: PathBuf,
}

impl Common {
    /// The seed that they name, unless that is `random`.
    pub fn seed(&self, settings: &Settings) -> Result<Option<Seed>> {
        let seed = self.seed.clone().or(settings.one("seed")).unwrap_or(Seed::DEFAULT.to_string());
        (!seed.eq_ignore_ascii_case("random")).then(|| seed.parse()).transpose()
    }

    /// The plain run that these flags ask for.
    pub(super) fn options(
        self,
        subject: Option<String>,
        settings: &Settings,
    ) -> Result<(Options, Opinions)> {
        let seed = self.seed(settings)?.unwrap_or_else(random_seed);
        let options = Options {
            ops: settings.unless(self.ops, "op"),
            seed,
            deny_unreached: self.deny_unreached,
            jobs: self.jobs.count(),
            out: self.out,
            ..Options::new(self.against.sides(subject, self.narrowing, settings))
        };
        Ok((options, self.opinions))
    }
}

/// Opens the sides, and makes the folder for the reports before any work can be lost.
pub fn plan(options: Options, focus: Focus) -> Result<Plan> {
    let plan = Plan::focused(Subjects::open(REGISTRY, options.sides.clone())?, options, focus)?;
    let out = &plan.options.out;
    fs::create_dir_all(out)
        .with_context(|| format!("cannot create the folder {}", out.display()))?;
    Ok(plan)
}

/// It is printed at once, so that even a run that is killed can be repeated.
fn random_seed() -> Seed {
    let seed = Seed(RandomState::new().hash_one(()));
    print(format_args!("seed {seed}\n"));
    seed
}

/// It draws itself only if stderr is a terminal.
fn bar(cases: Option<u64>) -> ProgressBar {
    let (bar, template) = match cases {
        Some(cases) => (
            ProgressBar::new(cases),
            "{bar:30} {human_pos} of {human_len} cases · {eta} left {msg}",
        ),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} cases · {elapsed} {msg}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}

/// Shows a run's progress, and then its report.
pub struct Display {
    bar: ProgressBar,
    out: PathBuf,
}

impl Display {
    pub fn of(plan: &Plan) -> Display {
        Display { bar: bar(plan.size()), out: plan.options.out.clone() }
    }

    pub fn publish(&self, report: &Report) -> Verdict {
        self.bar.finish_and_clear();
        publish(report, &self.out)
    }
}

impl Progress for Display {
    fn advance(&self, cases: u64) {
        self.bar.inc(cases);
    }

    fn triaging(&self) {
        self.bar.set_message("· shrinking");
    }

    fn abandoned(&self, report: &Report) {
        abandon(self.publish(report));
    }
}
