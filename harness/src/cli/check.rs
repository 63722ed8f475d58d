//! `timeproof check`.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use timeproof_engine::report::Verdict;
use timeproof_engine::run::{Focus, Options, Profile, Shard, check};
use timeproof_engine::source::formats;
use timeproof_engine::source::sweep::Sweep;
use timeproof_suites::catalog;

use super::run::{Common, Display, plan};
use super::settings::Settings;
use super::{catch_interrupts, choices, duration};

const CASES_VARIABLE: &str = "TIMEPROOF_CASES";

#[derive(clap::Args)]
pub struct Check {
    /// The library under test [default: core]
    subject: Option<String>,
    #[command(flatten)]
    pub common: Common,
    /// How much to run [default: ci]
    #[arg(long, value_parser = choices::profile(), ignore_case = true)]
    profile: Option<Profile>,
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
}

impl Check {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        ensure!(
            self.shard.is_none() || self.common.seed(settings)?.is_some(),
            "shards need one seed between them: give --seed a number"
        );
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
        let (options, opinions) = self.common.options(self.subject, settings)?;
        let options = Options {
            profile: self.profile.or(size.profile()).unwrap_or_default(),
            cases: self
                .cases
                .or(inherited_cases)
                .or(size.one("cases").and_then(|it| it.parse().ok())),
            time: self.time,
            sweeps,
            corpus: settings.unless(self.corpus, "corpus"),
            no_corpus: self.no_corpus,
            deny_missing: self.deny_missing,
            ..options
        };
        let plan = plan(options, focus)?;
        let display = Display::of(&plan);
        let mut report = opinions.add_to(check(&plan, &display));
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
