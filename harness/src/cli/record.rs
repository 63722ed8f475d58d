//! `timeproof record`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use timeproof_engine::catalog::{CaseJson, Op};
use timeproof_engine::report::terminal::counted;
use timeproof_engine::run::{self, Selection, Sides, Subjects};
use timeproof_engine::source::Source;
use timeproof_engine::source::corpus::{self, Line};
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::source::sweep::Sweep;
use timeproof_engine::subject::{Subject, watchdog};
use timeproof_engine::verdict::{self, Counts, Coverage, Evidence, Policy, State, Verdict};
use timeproof_suites::REGISTRY;

use super::settings::Settings;
use super::{Narrowing, Patience, catch_interrupts, choices, name_hang, produce};

#[derive(clap::Args)]
pub struct Record {
    /// Whose answers to store
    subject: String,
    /// Only the operations that match, like 'cron.*' (repeatable)
    #[arg(long = "op", value_name = "GLOB")]
    ops: Vec<String>,
    #[command(flatten)]
    narrowing: Narrowing,
    /// Draws for each operation
    #[arg(long, env = "TIMEPROOF_CASES", value_name = "N", default_value_t = 100)]
    cases: u64,
    /// The start of all draws
    #[arg(long, env = "TIMEPROOF_SEED", value_name = "N", default_value_t = Seed::DEFAULT)]
    seed: Seed,
    /// Record this sweep, and no draws
    #[arg(long, value_name = "NAME", value_parser = choices::sweep(), ignore_case = true)]
    sweep: Option<Sweep>,
    /// Each line's `source`, or none if this is empty [default: the subject's name and version]
    #[arg(long, value_name = "TEXT")]
    source: Option<String>,
    /// Leave out the answers that the ledger says are wrong
    #[arg(long)]
    without_known: bool,
    /// The corpus file to add to [default: print the lines]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    patience: Patience,
}

impl Record {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        catch_interrupts()?;
        let timeout = self.patience.or(settings);
        let mut sides = settings.alone(&self.subject, timeout);
        if !self.narrowing.exclude.is_empty() {
            sides.exclude = self.narrowing.exclude.clone();
        }
        let subject = REGISTRY.open_subject(&sides)?;
        let (catalog, years) = (REGISTRY.catalog_for(&[&subject])?, self.narrowing.years);
        let selection = Selection::new(&catalog, &self.ops, &sides.exclude)?;
        selection.check_exclusions(&catalog, &[&subject])?;
        let fits = |op: &Op| self.sweep.is_none_or(|sweep| (sweep.size)(op) > 0);
        let (ops, missing): (Vec<_>, Vec<_>) =
            selection.ops.iter().copied().filter(fits).partition(|op| subject.has(op));
        let mut recordings = watchdog::guard(timeout, name_hang, || {
            let mut session = subject.session();
            let record = |&op: &Op| match self.sweep {
                Some(sweep) => {
                    run::record(&mut session, op, &Source::Sweep(sweep), u64::MAX, years)
                }
                None => run::record(
                    &mut session,
                    op,
                    &Source::draws(op, self.seed, years),
                    self.cases,
                    years,
                ),
            };
            ops.iter().map(record).collect::<Result<Vec<_>>>()
        })?;

        // A corpus of little would pass any later subject, so it is held to a run's floor.
        let mut coverage = selection.unknown(&catalog, &subject);
        coverage.extend(recordings.iter().map(|recording| recording.coverage.clone()));
        let asked_for = missing.iter().filter(|op| selection.rests_on(op, |op| subject.has(op)));
        coverage.extend(asked_for.map(|op| Coverage {
            op: op.name.into(),
            state: State::Missing { only_from_subject: false, is_asked_for: true },
            detail: Some(format!("it is missing from {}", subject.spec)),
            ..Coverage::default()
        }));
        let evidence = Evidence { coverage: &coverage, ..Evidence::default() };
        if let (_, Some(why)) =
            verdict::decide(evidence, Policy { is_partial: years.is_some(), ..Policy::default() })
        {
            bail!("nothing was recorded: {why}");
        }

        // The ledger pins no answer of the core as wrong by the core.
        if self.without_known && self.subject != "core" {
            let against = Some(self.subject.clone());
            let subjects =
                Subjects::open(REGISTRY, Sides { against, timeout, ..Sides::of("core") })?;
            let subjects = subjects.with_references(&ops, &[], &[])?;
            let wrong: usize = watchdog::guard(timeout, name_hang, || {
                recordings.iter_mut().map(|it| it.drop_known_faults(&subjects)).sum::<Result<_>>()
            })?;
            eprintln!("left out {} that the ledger pins", counted(wrong as u64, "wrong answer"));
        }

        let source = self.source(&subject);
        let answers = recordings.iter().flat_map(|recording| &recording.answers);
        let lines = answers.map(|(case, answer)| {
            let (CaseJson { op, args }, expect) = (case.to_json(), Some(answer.clone()));
            Line { op, args, expect, note: None, source: source.clone(), id: None }
        });
        let lines: Vec<_> = lines.collect();
        ensure!(
            !lines.is_empty(),
            "nothing was recorded: the ledger says that every answer is wrong"
        );
        let mut counts = Counts::default();
        recordings.iter().for_each(|recording| counts.merge(recording.coverage.counts));
        let added = match &self.out {
            Some(path) => corpus::append(&catalog, path, &lines)?,
            None => {
                produce(lines.iter().map(Line::text).collect::<String>())?;
                lines.len()
            }
        };
        eprintln!(
            "recorded {}, {added} of them new · left out {} declined and {} lost to a crash or timeout",
            counted(lines.len() as u64, "case"),
            counts.declined + counts.skipped(),
            counts.lost,
        );
        Ok(Verdict::Pass)
    }

    fn source(&self, Subject { greeting, .. }: &Subject) -> Option<String> {
        let own = format!("{} {}", greeting.name, greeting.version.as_deref().unwrap_or_default());
        Some(self.source.as_deref().unwrap_or(own.trim()).to_owned())
            .filter(|text| !text.is_empty())
    }
}
