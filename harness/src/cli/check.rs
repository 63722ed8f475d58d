//! `timeproof check`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use timeproof_engine::report::{Report, Verdict};
use timeproof_engine::run::{self, Focus, Options, Plan, Profile, Progress, Shard, Subjects};
use timeproof_engine::source::formats;
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::source::sweep::Sweep;
use timeproof_suites::{REGISTRY, catalog};

use super::settings::Settings;
use super::{
    Against, Jobs, Narrowing, Opinions, abandon, catch_interrupts, choices, duration, print,
    publish,
};

const CASES_VARIABLE: &str = "TIMEPROOF_CASES";

#[derive(clap::Args)]
pub struct Check {
    /// The library under test [default: core]
    subject: Option<String>,
    #[command(flatten)]
    against: Against,
    /// Only the operations that match, like 'date.*' (repeatable)
    #[arg(long = "op", value_name = "GLOB")]
    ops: Vec<String>,
    #[command(flatten)]
    narrowing: Narrowing,
    /// How much to run [default: ci]
    #[arg(long, value_parser = choices::profile(), ignore_case = true)]
    profile: Option<Profile>,
    /// A number, or `random` [default: 0xC0FFEE123456789A]
    #[arg(long, env = "TIMEPROOF_SEED", value_name = "N")]
    seed: Option<String>,
    /// Run only draws: this many for each operation [env: TIMEPROOF_CASES]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Run only draws, for this long
    #[arg(long, value_parser = duration, conflicts_with = "sweeps")]
    time: Option<Duration>,
    /// Run only this sweep (repeatable)
    #[arg(long = "sweep", value_name = "NAME", value_parser = choices::sweep(), ignore_case = true)]
    sweeps: Vec<Sweep>,
    /// Also replay the golden cases in this file or folder (repeatable)
    #[arg(long, value_name = "PATH")]
    corpus: Vec<PathBuf>,
    /// Leave out the built-in golden cases
    #[arg(long)]
    no_corpus: bool,
    /// Fail if the subject lacks an operation that its reference has
    #[arg(long)]
    deny_missing: bool,
    /// Only print and parse, with this strftime format (repeatable)
    #[arg(
        long = "format",
        value_name = "STRFTIME",
        allow_hyphen_values = true,
        conflicts_with = "sweeps"
    )]
    formats: Vec<String>,
    /// The same, for each line of this file (repeatable)
    #[arg(
        long = "formats",
        visible_alias = "format-file",
        value_name = "FILE",
        conflicts_with = "sweeps"
    )]
    format_files: Vec<PathBuf>,
    /// Run only part K of N, for `timeproof merge`
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    opinions: Opinions,
    /// The folder for the reports
    #[arg(long, value_name = "DIR", default_value = Options::OUT)]
    pub out: PathBuf,
}

impl Check {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        let seed = self.seed.clone().or(settings.one("seed")).unwrap_or(Seed::DEFAULT.to_string());
        let seed = if seed.eq_ignore_ascii_case("random") {
            ensure!(
                self.shard.is_none(),
                "shards need one seed between them: give --seed a number"
            );
            random_seed()
        } else {
            seed.parse()?
        };
        let inherited_cases = self.cases_from_environment()?;
        let size = if self.says_how_much() || inherited_cases.is_some() {
            &Settings::default()
        } else {
            settings
        };
        // In the catalog's order and each once, so that shards which list them otherwise still merge.
        let sweeps = catalog().sweeps.iter().map(|sweep| sweep.name);
        let sweeps = sweeps
            .filter(|&name| self.sweeps.iter().any(|it| it.name == name))
            .map(String::from)
            .collect();
        catch_interrupts()?;
        let formats = formats::gather(self.formats, &self.format_files)?;
        let focus = Focus { shard: self.shard, formats, ..Focus::default() };
        let options = Options {
            sides: self.against.sides(self.subject, self.narrowing, settings),
            ops: settings.unless(self.ops, "op"),
            profile: self.profile.or(size.profile()).unwrap_or_default(),
            seed,
            cases: self
                .cases
                .or(inherited_cases)
                .or(size.one("cases").and_then(|it| it.parse().ok())),
            time: self.time,
            sweeps,
            corpus: settings.unless(self.corpus, "corpus"),
            no_corpus: self.no_corpus,
            deny_missing: self.deny_missing,
            jobs: self.jobs.count(),
            out: self.out,
        };
        let plan = Plan::focused(Subjects::open(REGISTRY, options.sides.clone())?, options, focus)?;
        let out = &plan.options.out;
        fs::create_dir_all(out)
            .with_context(|| format!("cannot create the folder {}", out.display()))?;
        let display = Display { bar: bar(plan.size()), out };
        let mut report = self.opinions.add_to(run::check(&plan, &display));
        let note =
            |cases| format!("{CASES_VARIABLE}={cases} is set, so only that many draws were run");
        report.notes.extend(inherited_cases.map(note));
        Ok(display.publish(&report))
    }

    fn says_how_much(&self) -> bool {
        self.cases.is_some()
            || self.profile.is_some()
            || self.time.is_some()
            || !self.sweeps.is_empty()
    }

    /// Any flag that says how much to run beats the variable, which may have been left set.
    fn cases_from_environment(&self) -> Result<Option<u64>> {
        let text =
            env::var_os(CASES_VARIABLE).filter(|text| !self.says_how_much() && !text.is_empty());
        let parse = |text: OsString| {
            let cases = text.to_string_lossy().trim().parse().ok().filter(|&cases| cases > 0);
            cases.with_context(|| {
                format!("{CASES_VARIABLE} is {text:?}, and must be a number from 1")
            })
        };
        text.map(parse).transpose()
    }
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

struct Display<'a> {
    bar: ProgressBar,
    out: &'a Path,
}

impl Display<'_> {
    fn publish(&self, report: &Report) -> Verdict {
        self.bar.finish_and_clear();
        publish(report, self.out)
    }
}

impl Progress for Display<'_> {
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
