//! Joins the shards of a run into the report that the whole run would have written.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::conclude::{conclude, coverage};
use super::tally::Tally;
use super::worker::Work;
use super::{Focus, Options, Plan, Registry, Subjects};
use crate::entropy::SplitMix64;
use crate::report::{self, Report};
use crate::source::seeded::GENERATOR_VERSION;
use crate::verdict::Stop;

/// What a shard's report holds for `merge`. Only the same release reads it.
#[derive(Serialize, Deserialize)]
struct State {
    options: Options,
    focus: Focus,
    /// Why the shard ended early, if it did.
    stop: Option<Stop>,
    tallies: Vec<Tally>,
}

/// The part of a shard's report that `merge` needs.
pub(super) fn record(plan: &Plan, tallies: &[Tally], stop: Option<&Stop>) -> Option<report::Shard> {
    let (index, count) = plan.focus.shard?.position();
    let state = State {
        options: plan.options.clone(),
        focus: plan.focus.clone(),
        stop: stop.cloned(),
        tallies: tallies.to_vec(),
    };
    let state = serde_json::value::to_raw_value(&state).expect("a state has only string keys");
    Some(report::Shard { index, count, run: digest(plan), state })
}

/// Reads the shards in `folders`, and triages their mismatches as one, on `jobs` threads.
/// Shrinking asks the subjects again, so they are opened as the shards named them.
// This and the readers below are inlined for the same reason as `Report::read`.
#[inline]
pub fn merge(
    registry: &'static dyn Registry,
    folders: &[PathBuf],
    jobs: usize,
    out: &Path,
) -> Result<Report> {
    let began = Instant::now();
    let parts = folders.iter().map(|folder| Part::read(folder)).collect::<Result<Vec<_>>>()?;
    let first = parts.first().context("no shards were given")?;
    parts.iter().try_for_each(|part| first.ensure_same_run(part))?;
    ensure_each_once(&parts)?;

    let State { options, focus, .. } = first.state()?;
    let plan = Subjects::open(registry, options.sides.clone())
        .and_then(|subjects| {
            Plan::focused(subjects, Options { jobs, out: out.into(), ..options }, focus)
        })
        .context("a merge opens the run's subjects and files again, to shrink its mismatches")?;
    ensure!(
        digest(&plan) == first.shard.run,
        "a subject, ledger or corpus here is not the one that the shards were run with"
    );
    let mut work = Work::new(&plan);
    work.reach_of_shards.extend(parts.iter().filter_map(|part| part.report.reach.clone()));
    for part in &parts {
        let State { stop: stopped, tallies, .. } = part.state()?;
        if let Some(Stop::Error(why)) = &stopped {
            bail!("{} did not finish: {why}", part.name);
        }
        let compared: u64 = tallies.iter().map(Tally::comparisons).sum();
        ensure!(
            tallies.len() == work.tallies.len() && compared == part.report.comparisons,
            "{}: its counts do not add up",
            part.name
        );
        for ((whole, mut tally), pairing) in work.tallies.iter().zip(tallies).zip(&plan.pairings) {
            // The other shards' cases would hide a machine on which the subject was broken.
            tally.lost_on_a_shard = coverage::of_tally(pairing.op, &tally).is_blank();
            whole.lock().unwrap().merge(tally);
        }
        let mut stop = work.stop.lock().unwrap();
        *stop = stop.take().or(stopped);
    }
    let mut report = conclude(&work, began, true);
    report.elapsed_seconds += parts.iter().map(|part| part.report.elapsed_seconds).sum::<f64>();
    Ok(report)
}

/// One shard's report.
struct Part {
    name: String,
    report: Report,
    shard: report::Shard,
}

impl Part {
    #[inline]
    fn read(folder: &Path) -> Result<Part> {
        let (name, mut report) = (folder.display().to_string(), Report::read(folder)?);
        let shard = report.shard.take();
        let shard = shard.with_context(|| format!("{name} was not run with --shard"))?;
        ensure!(
            (&*report.timeproof, report.generator)
                == (env!("CARGO_PKG_VERSION"), GENERATOR_VERSION),
            "{name} was run by timeproof {} with generator {}; merge it with that release",
            report.timeproof,
            report.generator
        );
        Ok(Part { name, report, shard })
    }

    #[inline]
    fn state(&self) -> Result<State> {
        serde_json::from_str(self.shard.state.get())
            .with_context(|| format!("{}: its `shard.state` is damaged", self.name))
    }

    fn ensure_same_run(&self, other: &Part) -> Result<()> {
        let facts = |Part { report, shard, .. }: &Part| {
            [
                ("number of shards", shard.count.to_string()),
                ("seed", report.seed.clone()),
                ("subject", report.subject.spec.clone()),
                ("profile", report.profile.clone().unwrap_or("none".into())),
                ("number of draws", report.draws.map_or("none".into(), |draws| draws.to_string())),
                ("digest of flags, subjects, ledgers and corpus", shard.run.clone()),
            ]
        };
        match facts(self).into_iter().zip(facts(other)).find(|(ours, theirs)| ours != theirs) {
            Some(((what, ours), (_, theirs))) => bail!(
                "{} and {} are from different runs: the {what} is {ours} in one and {theirs} in the other",
                self.name,
                other.name
            ),
            None => Ok(()),
        }
    }
}

fn ensure_each_once(parts: &[Part]) -> Result<()> {
    const MOST_NAMED: usize = 10;
    let count = parts[0].shard.count;
    let find = |index| parts.iter().filter(move |part| part.shard.index == index);
    for part in parts {
        let index = part.shard.index;
        ensure!((1..=count).contains(&index), "{}: there is no shard {index}/{count}", part.name);
        if let Some(again) = find(index).nth(1) {
            bail!("shard {index}/{count} is repeated: in {} and in {}", part.name, again.name);
        }
    }
    let missing = (1..=count).filter(|&index| find(index).next().is_none()).take(MOST_NAMED);
    let missing: Vec<_> = missing.map(|index| format!("{index}/{count}")).collect();
    ensure!(
        missing.is_empty(),
        "{} of {count} shards were given; missing: {}",
        parts.len(),
        missing.join(", ")
    );
    Ok(())
}

/// All that decides what becomes of a case, but for the code of a subject that is not a crate.
fn digest(plan: &Plan) -> String {
    let sides = plan.subjects.everyone().into_iter();
    let sides: Vec<_> =
        sides.map(|side| (&side.greeting, side.built.as_ref().map(|it| &it.digest))).collect();
    let entries: Vec<_> = plan.subjects.ledger.entries.iter().map(|entry| &entry.stored).collect();
    let run = (&plan.options, &plan.focus, sides, entries, plan.golden_digest);
    let json = serde_json::to_string(&run).expect("these have only string keys");
    format!("{:016x}", SplitMix64(0).absorb(&json).0)
}
