//! `timeproof accept`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use timeproof_engine::catalog::Catalog;
use timeproof_engine::report::terminal::counted;
use timeproof_engine::report::{
    self, Example, Finding, FindingStatus, Report, SubjectInfo, Verdict,
};
use timeproof_engine::run::{self, Focus, Options, Plan, ReplayResult, Replayer, Sides, Subjects};
use timeproof_engine::source::corpus::{self, Line};
use timeproof_engine::suggest::unknown;
use timeproof_engine::triage::ledger::append;
use timeproof_engine::triage::ledger::file::{self, Blame, Library, Stored};
use timeproof_kit::outcome::Kind;
use timeproof_suites::REGISTRY;

use super::cases::Reader;
use super::{Patience, choices, print};

#[derive(clap::Args)]
pub struct Accept {
    /// A finding's id, as `check` printed it; or a case or a fuzzer's artifact, as `replay` takes it
    #[arg(value_name = "ID|CASE|FILE")]
    id: String,
    /// Who is wrong. Without it, only a golden case is written, with the reference's answer
    #[arg(long, value_parser = choices::blame(), ignore_case = true)]
    #[arg(requires = "reason", required_unless_present = "corpus")]
    verdict: Option<Blame>,
    /// Why, in a sentence
    #[arg(long)]
    reason: Option<String>,
    /// An issue or a document that shows it
    #[arg(long)]
    link: Option<String>,
    /// The ledger to add to [default: the run's own, or else known.toml]
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    /// Add the case, with the right side's answer, to this corpus file
    #[arg(long, value_name = "FILE")]
    corpus: Option<PathBuf>,
    /// Allow an entry that no tag or range narrows
    #[arg(long)]
    whole_operation: bool,
    /// The folder of the run's report.json
    #[arg(long, value_name = "DIR", default_value = Options::OUT)]
    out: PathBuf,
    /// For a case: the library under test
    #[arg(long, default_value = "core")]
    subject: String,
    /// For a case: its reference [default: the suite's own]
    #[arg(long, value_name = "SUBJECT")]
    against: Option<String>,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    patience: Patience,
}

impl Accept {
    pub fn run(self) -> Result<Verdict> {
        if !self.id.contains(['{', '@', '/']) && !Path::new(&self.id).exists() {
            let report = Report::read(&self.out)?;
            let mut catalog = REGISTRY.catalog().clone();
            report.define.iter().try_for_each(|definition| catalog.define(definition))?;
            return self.write(&catalog, &report, &[self.finding(&report)?]);
        }
        let plan = self.plan()?;
        let report = run::check(&plan, &());
        ensure!(report.verdict != Verdict::Incomplete, "{}", report.why.unwrap_or_default());
        match &report.findings_of(FindingStatus::New).collect::<Vec<_>>()[..] {
            [] => self.keep_agreed(&plan),
            findings => {
                if plan.focus.cases.len() > findings.len() {
                    print("of the cases given, only the smallest of each new finding is kept\n");
                }
                self.write(&plan.subjects.catalog, &report, findings)
            }
        }
    }

    /// A run of just the cases that were named.
    fn plan(&self) -> Result<Plan> {
        let (against, timeout) = (self.against.clone(), self.patience.timeout);
        let sides = Sides { against, timeout, ..Sides::of(&self.subject) };
        let subjects = Subjects::open(REGISTRY, sides.clone())?;
        let given = self.reader.read(&subjects.catalog, &self.id)?;
        if let Some(golden) = given.iter().find(|it| it.expect.is_some() && self.corpus.is_some()) {
            let place = if golden.place.is_empty() { "the case" } else { &golden.place };
            bail!(
                "{place} has an `expect`, which the reference's answer would replace; copy the line instead"
            );
        }
        let cases = given.into_iter().map(|golden| golden.case).collect();
        Plan::focused(subjects, Options::new(sides), Focus { cases, ..Focus::default() })
    }

    fn finding<'a>(&self, report: &'a Report) -> Result<&'a Finding> {
        let found = report
            .findings_of(FindingStatus::New)
            .find(|finding| finding.id.eq_ignore_ascii_case(&self.id));
        let found = found.ok_or_else(|| {
            unknown(
                "new finding",
                &self.id,
                report.findings_of(FindingStatus::New).map(|finding| finding.id.as_str()),
            )
        });
        found.with_context(|| Report::path(&self.out).display().to_string())
    }

    fn write(&self, catalog: &Catalog, report: &Report, findings: &[&Finding]) -> Result<Verdict> {
        let kept = findings.iter().filter(|_| self.corpus.is_some());
        let lines =
            kept.map(|finding| self.golden(finding.example.clone())).collect::<Result<Vec<_>>>()?;
        if let Some(verdict) = self.verdict {
            let entries = findings.iter().map(|finding| self.entries(report, finding, verdict));
            let entries = entries.collect::<Result<Vec<_>>>()?.concat();
            let ledger =
                self.known.clone().or(report.known.first().cloned()).unwrap_or("known.toml".into());
            let added = append(catalog, &ledger, &entries)?;
            print(format_args!(
                "{0}: added {added} of {1} entries; check with --known {0}\n",
                ledger.display(),
                entries.len()
            ));
        }
        self.keep(catalog, &lines)
    }

    /// Keeps cases whose fault has been fixed already.
    fn keep_agreed(&self, plan: &Plan) -> Result<Verdict> {
        ensure!(
            self.verdict.is_none(),
            "there is no new mismatch; leave --verdict out to keep the case"
        );
        let (mut replayer, mut lines) = (Replayer::new(&plan.subjects), Vec::new());
        for case in &plan.focus.cases {
            let replayed = replayer.replay(case, None)?;
            if let ReplayResult::Agrees = replayed.result {
                lines.push(self.golden(report::example(&replayed.answers))?);
            }
        }
        ensure!(
            !lines.is_empty(),
            "the ledger knows this case, so it has no agreed answer to keep"
        );
        self.keep(&plan.subjects.catalog, &lines)
    }

    fn keep(&self, catalog: &Catalog, lines: &[Line]) -> Result<Verdict> {
        if let Some(path) = &self.corpus {
            let (added, all) =
                (corpus::append(catalog, path, lines)?, counted(lines.len() as u64, "case"));
            print(format_args!("{}: added {added} of {all}\n", path.display()));
        }
        Ok(Verdict::Pass)
    }

    /// One entry for each different match among the finding's causes.
    fn entries(&self, report: &Report, finding: &Finding, verdict: Blame) -> Result<Vec<Stored>> {
        let mut entries: Vec<Stored> = Vec::new();
        for cause in &finding.causes {
            ensure!(
                self.whole_operation || !cause.scope.whole_operation,
                "no tag or range sets these mismatches of {} apart; \
                 pass --whole-operation to accept any of their kind",
                cause.example.op
            );
            let reference = report.references.iter().find(|side| side.spec == cause.reference);
            let entry = Stored {
                subject: library(&report.subject),
                reference: library(
                    reference.context("the report does not list the finding's reference")?,
                ),
                scope: cause.scope.clone(),
                verdict,
                reason: self.reason.clone().unwrap_or_default(),
                link: self.link.clone(),
                witness: cause.example.clone(),
            };
            let alike = |other: &&mut Stored| {
                let scope = file::Scope { ops: entry.scope.ops.clone(), ..other.scope.clone() };
                other.reference.name == entry.reference.name && scope == entry.scope
            };
            match entries.iter_mut().find(alike) {
                Some(other) if other.scope.ops.contains(&cause.example.op) => {}
                Some(other) => other.scope.ops.push(cause.example.op.clone()),
                None => entries.push(entry),
            }
        }
        Ok(entries)
    }

    fn golden(&self, example: Example) -> Result<Line> {
        let right = match self.verdict {
            None | Some(Blame::SubjectWrong) => example.reference,
            Some(_) => example.subject,
        };
        ensure!(right.kind <= Kind::Panic, "a golden case cannot expect `{}`", right.kind.name());
        let (note, source) = (self.reason.clone(), self.link.clone());
        Ok(Line { op: example.op, args: example.args, expect: Some(right), note, source, id: None })
    }
}

fn library(side: &SubjectInfo) -> Library {
    Library {
        name: side.name.clone(),
        version: side.version.as_deref().map_or("*".into(), globset::escape),
    }
}
