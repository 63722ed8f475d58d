//! `timeproof accept`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use timeproof_engine::catalog::Catalog;
use timeproof_engine::report::terminal::counted;
use timeproof_engine::report::{
    self, Cause, Example, Finding, FindingStatus, Report, SubjectInfo, Verdict,
};
use timeproof_engine::run::{self, Focus, Options, Plan, ReplayResult, Replayer, Sides, Subjects};
use timeproof_engine::source::corpus::{self, Line};
use timeproof_engine::suggest::unknown;
use timeproof_engine::triage::ledger::except::{Extent, leave_out};
use timeproof_engine::triage::ledger::file::{self, Blame, Library, Stored};
use timeproof_engine::triage::ledger::{append, witnesses};
use timeproof_kit::outcome::Kind;
use timeproof_suites::REGISTRY;

use super::cases::{self, Reader};
use super::settings::Settings;
use super::{Patience, choices, print};

#[derive(clap::Args)]
pub struct Accept {
    /// Findings' ids, as `check` printed them; or cases or a fuzzer's artifacts, as `replay` takes them
    #[arg(value_name = "ID|CASE|FILE", required_unless_present = "all")]
    ids: Vec<String>,
    /// Accept every new finding of the run
    #[arg(long, conflicts_with = "ids")]
    all: bool,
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
    /// Allow an entry that no condition on the case narrows. --all does so too
    #[arg(long)]
    whole_operation: bool,
    /// The folder of the run's report.json
    #[arg(long, value_name = "DIR", default_value = Options::OUT)]
    out: PathBuf,
    /// For a case: the library under test [default: core]
    #[arg(long)]
    subject: Option<String>,
    /// For a case: its reference [default: the suite's own]
    #[arg(long, value_name = "SUBJECT")]
    against: Option<String>,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    patience: Patience,
}

impl Accept {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        let cases = self.ids.iter().filter(|id| cases::is_case(id)).count();
        ensure!(cases == 0 || cases == self.ids.len(), "give findings' ids or cases, but not both");
        if cases == 0 {
            let report = Report::read(&self.out)?;
            let mut catalog = REGISTRY.catalog().clone();
            report.define.iter().try_for_each(|definition| catalog.define(definition))?;
            return self.write(&catalog, &report, &self.findings(&report)?);
        }
        let plan = self.plan(settings)?;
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
    fn plan(&self, settings: &Settings) -> Result<Plan> {
        let subject = self.subject.clone().or(settings.one("subject")).unwrap_or("core".into());
        let against = self.against.clone().or(settings.one("against"));
        let sides = Sides { against, ..settings.alone(&subject, self.patience.or(settings)) };
        // An entry's rule is learned from draws, and those of a function need its usual study.
        let sides = if self.verdict.is_some() { sides } else { cases::sides_for(&self.ids, sides) };
        let subjects = Subjects::open(REGISTRY, sides.clone())?;
        let mut given = Vec::new();
        for id in &self.ids {
            given.extend(self.reader.read(&subjects.catalog, id)?);
        }
        if let Some(golden) = given.iter().find(|it| it.expect.is_some() && self.corpus.is_some()) {
            let place = if golden.place.is_empty() { "the case" } else { &golden.place };
            bail!(
                "{place} has an `expect`, which the reference's answer would replace; copy the line instead"
            );
        }
        let cases = given.into_iter().map(|golden| golden.case).collect();
        Plan::focused(subjects, Options::new(sides), Focus { cases, ..Focus::default() })
    }

    fn findings<'a>(&self, report: &'a Report) -> Result<Vec<&'a Finding>> {
        let new = || report.findings_of(FindingStatus::New);
        let named = self.ids.iter().map(|id| {
            let found = new().find(|finding| finding.id.eq_ignore_ascii_case(id));
            found.ok_or_else(|| unknown("new finding", id, new().map(|it| it.id.as_str())))
        });
        let findings = if self.all { Ok(new().collect()) } else { named.collect() };
        let findings: Vec<_> =
            findings.with_context(|| Report::path(&self.out).display().to_string())?;
        // Saying nothing would promise a green run that cannot come.
        let is_stale = |it: &&Finding| self.all && it.status == FindingStatus::Stale;
        let unacceptable =
            findings.iter().copied().filter(|it| self.verdict.is_some() && it.accept.is_none());
        if let Some(Finding { id, reason, ledger, .. }) =
            unacceptable.chain(report.findings.iter().filter(is_stale)).next()
        {
            let place = ledger.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
            bail!(
                "no new entry can settle finding {id}: {place}{}",
                reason.as_deref().unwrap_or_default()
            );
        }
        Ok(findings)
    }

    fn write(&self, catalog: &Catalog, report: &Report, findings: &[&Finding]) -> Result<Verdict> {
        let kept = findings.iter().filter(|_| self.corpus.is_some());
        let lines =
            kept.map(|finding| self.golden(finding.example.clone())).collect::<Result<Vec<_>>>()?;
        if let Some(verdict) = self.verdict {
            let entries = findings.iter().map(|finding| self.entries(report, finding, verdict));
            let mut entries = entries.collect::<Result<Vec<_>>>()?.concat();
            let ledger =
                self.known.clone().or(report.known.first().cloned()).unwrap_or("known.toml".into());
            let left = left_new(report, findings, &witnesses(catalog, &ledger)?);
            keep_new(catalog, (&left, &report.unmet), &mut entries)?;
            let added = append(catalog, &ledger, &entries, &report.differed)?;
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
                self.all || self.whole_operation || !cause.scope.whole_operation,
                "no tag or range sets these mismatches of {} apart; \
                 pass --whole-operation to accept any of their kind",
                cause.example.op
            );
            let reference = report.references.iter().find(|side| side.spec == cause.reference);
            let entry = Stored {
                title: Some(finding.title.clone()).filter(|title| !title.is_empty()),
                // The pins show when a later release of the subject has changed.
                subject: if finding.title.is_empty() {
                    library(&report.subject)
                } else {
                    or_later(&report.subject)
                },
                reference: library(
                    reference.context("the report does not list the finding's reference")?,
                ),
                scope: cause.scope.clone(),
                except: Vec::new(),
                verdict,
                reason: self.reason.clone().unwrap_or_default(),
                link: self.link.clone(),
                witness: cause.example.clone(),
                pins: cause.pins.clone(),
                nearby: cause.nearby.clone(),
                drawn: cause.drawn.clone(),
                define: (report.define.iter().filter(|it| it["op"] == cause.example.op))
                    .filter(|_| !cause.drawn.is_empty())
                    .map(ToString::to_string)
                    .collect(),
            };
            let alike = |other: &&mut Stored| {
                let scope = file::Scope { ops: entry.scope.ops.clone(), ..other.scope.clone() };
                other.reference.name == entry.reference.name && scope == entry.scope
            };
            match entries.iter_mut().find(alike) {
                Some(other) => {
                    other.scope.ops.extend(entry.scope.ops);
                    other.scope.ops.sort();
                    other.scope.ops.dedup();
                    other.pins.extend([entry.witness].into_iter().chain(entry.pins));
                    other.nearby.extend(entry.nearby);
                    other.drawn.extend(entry.drawn);
                    other.define.extend(entry.define);
                }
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

/// The new findings that are not `accepted` now, nor have been since the run, with a `held` witness.
fn left_new<'a>(report: &'a Report, accepted: &[&Finding], held: &[Example]) -> Vec<&'a Finding> {
    let is_held = |it: &Cause| it.pins.iter().chain([&it.example]).any(|it| held.contains(it));
    let is_left = |finding: &&Finding| {
        accepted.iter().all(|it| it.id != finding.id) && !finding.causes.iter().any(is_held)
    };
    report.findings_of(FindingStatus::New).filter(is_left).collect()
}

/// Narrows `entries`, so that the findings that are `left`, and any `unmet` causes, still fail a run.
fn keep_new(
    catalog: &Catalog,
    (left, unmet): (&[&Finding], &[Cause]),
    entries: &mut [Stored],
) -> Result<()> {
    let causes = left.iter().flat_map(|it| &it.causes).chain(unmet);
    let extent = |it: &Cause| Extent::new(catalog, &it.scope, &it.example, &it.pins);
    let others = causes.map(extent).collect::<Result<Vec<_>>>()?;
    let mut shown = leave_out(catalog, entries, &others)?.into_iter();
    for Finding { id, title, causes, .. } in left {
        ensure!(
            shown.by_ref().take(causes.len()).filter(|&is_shown| is_shown).count() > 0,
            "this would excuse finding {id} too, since no condition tells them apart; \
             fix that first, or accept both at once. It is: {title}"
        );
    }
    if let Some((Cause { example, .. }, _)) = unmet.iter().zip(shown).find(|it| !it.1) {
        bail!(
            "this would excuse another fault of {} too, since no condition tells them apart; \
             run `check`, and accept both findings by their ids",
            example.op
        );
    }
    Ok(())
}

/// This release and every later one; or any, if its version is not like `1.2` or `1.2.3-beta`.
fn or_later(side: &SubjectInfo) -> Library {
    let version = side.version.as_deref().unwrap_or_default();
    let numbers =
        version.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default();
    let numbers: Vec<u64> = numbers.split('.').map_while(|it| it.parse().ok()).take(3).collect();
    let version = match numbers[..] {
        [major, minor] => format!(">={major}.{minor}"),
        [major, minor, patch] => format!(">={major}.{minor}.{patch}"),
        _ => "*".into(),
    };
    Library { name: side.name.clone(), version }
}

fn library(side: &SubjectInfo) -> Library {
    Library {
        name: side.name.clone(),
        version: side.version.as_deref().map_or("*".into(), globset::escape),
    }
}
