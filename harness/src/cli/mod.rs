//! The command line. It only reads flags, calls the engine and prints.

mod accept;
mod bisect;
mod cases;
mod check;
mod choices;
mod completions;
mod eval;
mod fuzz;
mod help;
mod log;
mod merge;
#[cfg(feature = "migrate")]
mod migrate;
mod ops;
mod record;
mod replay;
mod run;
mod selftest;
mod serve;
mod settings;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use settings::Settings;
use timeproof_engine::interrupt;
use timeproof_engine::report::terminal::escaped;
use timeproof_engine::report::{FindingStatus, Report, Verdict};
use timeproof_engine::run::{Bystanders, Sides};
use timeproof_engine::subject::watchdog::{self, Hang};
use timeproof_engine::years::YearRange;
use timeproof_suites::REGISTRY;

/// Shows where two date/time libraries disagree, and proves where they don't
#[derive(clap::Parser)]
#[command(name = "timeproof", version, after_help = help::TIMEPROOF)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Add to this file why each case was skipped, known or counted
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    log: Option<PathBuf>,
    /// Do not read timeproof.toml
    #[arg(long, global = true, display_order = 100)]
    no_settings: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Compare two subjects over draws, sweeps, laws and golden cases
    #[command(after_help = help::CHECK)]
    Check(check::Check),
    /// Compare a crate with a reference, on cases that its own code steers
    #[command(after_help = help::FUZZ)]
    Fuzz(fuzz::Fuzz),
    /// Show what leaving chrono changes in a project, and what to write instead
    #[cfg(feature = "migrate")]
    #[command(after_help = help::MIGRATE)]
    Migrate(migrate::Migrate),
    /// Run one case, or a corpus, again
    #[command(after_help = help::REPLAY)]
    Replay(replay::Replay),
    /// Name the first release or commit at which a case or a finding appears
    #[command(after_help = help::BISECT)]
    Bisect(bisect::Bisect),
    /// Put one question to one subject or several
    #[command(after_help = help::EVAL)]
    Eval(eval::Eval),
    /// Answer the line protocol on stdin and stdout
    #[command(after_help = help::SERVE)]
    Serve(serve::Serve),
    /// List the operations, with an example of each
    #[command(after_help = help::OPS)]
    Ops(ops::Ops),
    /// Write a finding or a case into a ledger or a corpus
    #[command(after_help = help::ACCEPT)]
    Accept(accept::Accept),
    /// Store a subject's answers to generated cases as a corpus
    #[command(after_help = help::RECORD)]
    Record(record::Record),
    /// Join the shards of a run into one report
    #[command(after_help = help::MERGE)]
    Merge(merge::Merge),
    /// Show that the gate catches planted faults, and audit the generators
    #[command(after_help = help::SELFTEST)]
    Selftest(selftest::Selftest),
    /// Print a script that completes timeproof's commands and flags in a shell
    #[command(after_help = help::COMPLETIONS)]
    Completions(completions::Completions),
}

impl Cli {
    pub fn run(self) -> Result<Verdict> {
        if let Some(path) = &self.log {
            log::start(path)?;
        }
        // A run that cannot start must not leave an earlier run's report behind as its own.
        if let Command::Check(check::Check { common, .. })
        | Command::Fuzz(fuzz::Fuzz { common, .. }) = &self.command
        {
            Report::retire(&common.out)?;
        }
        let reads_settings = matches!(
            self.command,
            Command::Check(_)
                | Command::Fuzz(_)
                | Command::Replay(_)
                | Command::Bisect(_)
                | Command::Ops(_)
                | Command::Accept(_)
                | Command::Record(_)
        );
        let settings = &if reads_settings && !self.no_settings {
            Settings::find()?
        } else {
            Settings::default()
        };
        let verdict = match self.command {
            Command::Check(check) => check.run(settings),
            Command::Fuzz(fuzz) => fuzz.run(settings),
            #[cfg(feature = "migrate")]
            Command::Migrate(migrate) => migrate.run(),
            Command::Replay(replay) => replay.run(settings),
            Command::Bisect(bisect) => bisect.run(settings),
            Command::Eval(eval) => eval.run(),
            Command::Serve(serve) => serve.run(),
            Command::Ops(ops) => ops.run(settings),
            Command::Accept(accept) => accept.run(settings),
            Command::Record(record) => record.run(settings),
            Command::Merge(merge) => merge.run(),
            Command::Selftest(selftest) => selftest.run(),
            Command::Completions(completions) => completions.run(),
        };
        verdict.map_err(|error| settings.explain(error))
    }
}

/// The flags that say what a subject is held against.
#[derive(clap::Args)]
struct Against {
    /// The reference for every suite [default: each suite's own]
    #[arg(long, value_name = "SUBJECT")]
    against: Option<String>,
    /// A ledger of known divergences, beside the built-in one (repeatable)
    #[arg(long, value_name = "FILE")]
    known: Vec<PathBuf>,
    #[command(flatten)]
    patience: Patience,
}

/// The flags that leave cases out on purpose.
#[derive(clap::Args)]
struct Narrowing {
    /// Leave out the operations that match (repeatable)
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Ask only about these years, like 1970..2100
    #[arg(long, value_name = "FIRST..LAST", allow_hyphen_values = true)]
    years: Option<YearRange>,
}

#[derive(clap::Args)]
struct Patience {
    /// How long one answer may take [default: 2s]
    #[arg(long, value_parser = duration)]
    timeout: Option<Duration>,
}

impl Patience {
    fn or(&self, settings: &Settings) -> Duration {
        self.timeout.or(settings.timeout()).unwrap_or(Sides::TIMEOUT)
    }
}

#[derive(clap::Args)]
struct Jobs {
    /// Worker threads [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(clap::Args)]
struct Opinions {
    /// Do not ask other subjects what they make of each finding
    #[arg(long)]
    no_opinions: bool,
}

impl Opinions {
    fn bystanders(&self) -> Option<Bystanders> {
        (!self.no_opinions).then(|| Bystanders::at_hand(REGISTRY, Sides::TIMEOUT))
    }

    fn add_to(&self, mut report: Report) -> Report {
        let is_wanted =
            report.verdict == Verdict::Fail && report.findings_of(FindingStatus::New).count() > 0;
        if let Some(bystanders) = is_wanted.then(|| self.bystanders()).flatten() {
            watchdog::guard(Sides::TIMEOUT, name_hang, || bystanders.consult(&mut report));
        }
        report
    }
}

impl Jobs {
    fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.jobs.map_or_else(cores, usize::from)
    }
}

impl Against {
    /// Each flag that is given beats the file's key of the same name.
    fn sides(self, subject: Option<String>, narrowing: Narrowing, settings: &Settings) -> Sides {
        Sides {
            subject: subject.or(settings.one("subject")).unwrap_or("core".into()),
            against: self.against.or(settings.one("against")),
            known: settings.unless(self.known, "known"),
            years: narrowing.years.or(settings.one("years").and_then(|it| it.parse().ok())),
            timeout: self.patience.or(settings),
            exclude: settings.unless(narrowing.exclude, "exclude"),
            hints: settings.hints.clone(),
            has_given_cases: false,
            is_fuzzed: false,
        }
    }
}

/// `90s`, `2m`, or a bare number of seconds.
fn duration(text: &str) -> Result<Duration> {
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds)?,
        Err(_) => humantime::parse_duration(text)?,
    };
    ensure!(!duration.is_zero(), "it must be longer than zero");
    Ok(duration)
}

/// Prints to stdout. A reader that has gone away does not change the verdict.
fn print(text: impl Display) {
    let _ = anstream::stdout().write_all(text.to_string().as_bytes());
}

/// Writes what a command was run for, byte for byte. Without it the command has failed.
fn produce(text: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()).context("cannot write to stdout")
}

/// The same, for a listing whose reader may stop early, as `head` does.
fn list(text: impl AsRef<[u8]>) -> Result<()> {
    let is_unread = |error: &anyhow::Error| {
        error.downcast_ref::<std::io::Error>().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe)
    };
    produce(text).or_else(|error| if is_unread(&error) { Ok(()) } else { Err(error) })
}

/// Writes a report into `out`, and prints it.
fn publish(report: &Report, out: &Path) -> Verdict {
    let written = report.write(out);
    print(report);
    report.why.iter().for_each(|why| complain(why));
    match written {
        Ok(()) => print(format_args!(
            "       report: {}, with report.html, summary.md and junit.xml\n",
            Report::path(out).display()
        )),
        Err(ref error) => complain(&format!("{error:#}")),
    }
    written.map_or(Verdict::Incomplete, |()| report.verdict)
}

/// Prints an error, which may quote a subject or a file.
pub fn complain(message: &str) {
    let lines: Vec<_> = message.lines().map(escaped).collect();
    let _ = writeln!(std::io::stderr(), "error: {}", lines.join("\n       "));
}

/// From now on, SIGINT, SIGTERM and SIGHUP end the work and not the process.
fn catch_interrupts() -> Result<()> {
    ctrlc::set_handler(interrupt::request).context("cannot catch Ctrl-C")
}

/// Ends the process, since a thread in which a built-in subject hangs cannot be stopped.
fn abandon(verdict: Verdict) {
    std::process::exit(verdict.exit_status().into());
}

/// Names the case on which a built-in subject hangs, and gives up.
fn name_hang(hang: Hang) {
    complain(&format!("timeout: `{}` hangs on {}", hang.subject, hang.case.to_json()));
    abandon(Verdict::Fail);
}
