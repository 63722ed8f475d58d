//! From a project's folder to its report.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use timeproof_engine::judge::{Comparison, Judge};
use timeproof_engine::report::terminal::counted;
use timeproof_engine::report::{Place, Report, Unchecked, Verdict};
use timeproof_engine::run::{Focus, Options, Plan, Progress, Sides, Subjects};
use timeproof_engine::subject::Years;
use timeproof_suites::{REGISTRY, catalog};

use crate::scan::{Call, Scan, Use, scan};
use crate::trial::{Answers, Trial};
use crate::{REFERENCE, Target, findings, project};

/// Those that the dates of both targets hold.
const YEARS: Years = -9999..=9999;
/// The calls of one operation share this many cases.
const CASES_FOR_AN_OPERATION: usize = 10_000;
/// Each still gets a share of this many, between two limits.
const CASES_FOR_ALL: usize = 400_000;
const FOR_A_CALL: (usize, usize) = (100, 2000);

/// A project that has been read, with the run that will compare its calls.
pub struct Migration {
    /// What the engine is to compare.
    pub plan: Plan,
    folder: PathBuf,
    target: Target,
    scan: Scan,
    /// In the order of the plan's pairings, and of each one's sources.
    trials: Vec<Trial>,
    /// Why each call that has no trial has none.
    left_out: BTreeMap<Call, String>,
    began: Instant,
}

impl Migration {
    /// The sides of a move to `target`.
    pub fn sides(target: Target) -> Sides {
        Sides { against: Some(REFERENCE.into()), ..Sides::of(target.name()) }
    }

    /// Reads the project in `folder`. Of the `options`, `cases` is the number for each call.
    pub fn new(folder: &Path, target: Target, options: Options) -> Result<Migration> {
        let (began, scan) = (Instant::now(), scan(folder)?);
        let subjects = open(options.sides.clone())?;
        let (trials, left_out) = trials(&scan.uses, judge(&subjects), &options)?;

        let ops = BTreeSet::from_iter(trials.iter().map(|it| it.call.op.to_owned()));
        let options = Options { ops: ops.into_iter().collect(), cases: Some(1), ..options };
        let mut plan = Plan::focused(subjects, options, Focus::default())?;
        // With no pattern, the plan has every operation.
        let of_op = |name: &'static str| trials.iter().filter(move |it| it.call.op == name);
        plan.ops.retain(|op| of_op(op.name).next().is_some());
        plan.pairings.retain_mut(|pairing| {
            pairing.sources = of_op(pairing.op.name).map(Trial::source).collect();
            !pairing.sources.is_empty()
        });
        let formats = BTreeSet::from_iter(trials.iter().filter_map(|it| it.call.format.clone()));
        plan.focus.formats = formats.into_iter().collect();
        Ok(Migration { plan, folder: folder.into(), target, scan, trials, left_out, began })
    }

    /// Compares the calls, and proves the remedies.
    pub fn run(&self, progress: &dyn Progress) -> Result<Report> {
        let mut report = timeproof_engine::run::check(&self.plan, progress);
        // The places say more than a verdict on each format would, and each call has its own count.
        (report.format_verdicts, report.draws) = (Vec::new(), None);
        findings::complete(&mut report, &self.plan, &self.trials, self.target)?;
        let unchecked = self.unchecked(&report);
        report.project =
            Some(project::describe(&self.folder, self.target, &self.scan, unchecked, &report));
        if !self.trials.is_empty() {
            report.notes.push(format!(
                "a value that {} cannot hold, such as a leap second, is a finding at the call that \
                 makes it, and not at each that is given it",
                self.target.name()
            ));
        }
        self.decide(&mut report);
        report.elapsed_seconds = self.began.elapsed().as_secs_f64();
        Ok(report)
    }

    fn unchecked(&self, report: &Report) -> Vec<Unchecked> {
        let below_floor = |call: &Call| {
            report.operations.iter().find(|it| it.op == call.op)?.below_floor.as_ref()
        };
        let mut all = BTreeSet::new();
        for it in &self.scan.uses {
            let of_calls =
                it.calls.iter().filter_map(|call| self.left_out.get(call).or(below_floor(call)));
            let Place { file, line } = it.at.place();
            all.extend(it.unchecked.iter().chain(of_calls).map(|why| Unchecked {
                file: file.clone(),
                line,
                what: it.what.clone(),
                why: why.clone(),
            }));
        }
        all.into_iter().collect()
    }

    /// The engine's verdict is on the cases. This adds what the cases do not cover.
    fn decide(&self, report: &mut Report) {
        let unchecked = report.project.as_ref().map_or(0, |it| it.unchecked.len() as u64);
        let folder = self.folder.display();
        let why = if !self.scan.errors.is_empty() {
            report.complete = false;
            self.scan.errors.join("\n")
        } else if report.verdict == Verdict::Fail || !report.complete {
            return;
        } else if unchecked > 0 {
            format!("{} could not be checked, so the move may change it", counted(unchecked, "use"))
        } else if !self.trials.is_empty() {
            return;
        } else if !self.scan.uses.is_empty() {
            format!(
                "nothing was compared: {folder} names chrono, but no call with behaviour was found"
            )
        } else if self.scan.depends_on_chrono {
            format!("nothing was compared: {folder} depends on chrono, but does not use it")
        } else {
            format!("nothing was compared: {folder} does not use chrono")
        };
        (report.verdict, report.why) = (Verdict::Incomplete, Some(why));
    }
}

/// The target and chrono.
pub fn open(sides: Sides) -> Result<Subjects> {
    let mut subjects = Subjects::open(REGISTRY, sides)?;
    if subjects.sides.years.is_none() {
        // A declared range would excuse the years past it, and a move must show them.
        (subjects.subject.greeting.years, subjects.subject.years) = (None, YEARS);
    }
    Ok(subjects)
}

/// The judge between the target and chrono.
pub fn judge(subjects: &Subjects) -> Judge<'_> {
    subjects.judge(subjects.peer().expect("the sides name a reference"))
}

/// A trial for each distinct call that can be compared, and the reason for each other.
fn trials(
    uses: &[Use],
    judge: Judge,
    options: &Options,
) -> Result<(Vec<Trial>, BTreeMap<Call, String>)> {
    let mut calls = BTreeMap::<&Call, BTreeSet<Place>>::new();
    for it in uses {
        it.calls.iter().for_each(|call| _ = calls.entry(call).or_default().insert(it.at.place()));
    }
    let mut of_op = BTreeMap::<_, usize>::new();
    calls.keys().for_each(|call| *of_op.entry(call.op).or_default() += 1);
    let drawn = calls.keys().filter(|call| !call.is_literal()).count();
    let fewest = (CASES_FOR_ALL / drawn.max(1)).clamp(FOR_A_CALL.0, FOR_A_CALL.1);

    let (mut trials, mut left_out) = (Vec::new(), BTreeMap::new());
    for (call, places) in calls {
        let op = catalog().find(call.op)?;
        if !judge.subject.has(op) {
            let why =
                format!("timeproof knows no call of {}'s that does the same", judge.subject.spec);
            left_out.insert(call.clone(), why);
            continue;
        }
        let usual = fewest.max(CASES_FOR_AN_OPERATION / of_op[call.op]);
        let count = options.cases.map_or(usual, |it| it as usize);
        let trial = Trial::draw(call.clone(), op, count, options.seed, judge);
        let answers = Answers::of(judge, [&trial.batch; 2])?;
        // A call whose arguments are all given has one case, and a refusal is its whole behaviour.
        let is_settled = call.is_literal() && answers.count(|it| it == Comparison::Agree) == 1;
        if is_settled || answers.has_evidence() {
            trials.push(Trial { places: places.into_iter().collect(), ..trial });
        } else {
            left_out.insert(call.clone(), "no case gave a value that could be compared".into());
        }
    }
    Ok((trials, left_out))
}
