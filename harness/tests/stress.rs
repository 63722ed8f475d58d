//! Runs that lose children and are cancelled at seeded moments must still account for every case,
//! end, and leave nothing behind. `FUZZ_ITERATIONS` and `FUZZ_SEED` scale it and replay it.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, process, thread};

use rustix::process::{Pid, Signal, kill_process};
use timeproof_engine::entropy::SplitMix64;
use timeproof_engine::report::{Report, Verdict};
use timeproof_engine::run::{Options, Plan, Progress, Sides, check};
use timeproof_engine::source::seeded::Seed;
use timeproof_suites::REGISTRY;

/// How long a run may go without finishing a batch, a triage or its shutdown.
fn watchdog() -> Duration {
    let seconds = env::var("FUZZ_WATCHDOG_SECONDS").map_or(5, |text| text.parse().unwrap());
    Duration::from_secs(seconds)
}

/// What goes wrong in one run.
#[derive(Debug)]
struct Trial {
    /// A mode of `examples/faulty.rs`.
    mode: String,
    workers: usize,
    cases: u64,
    /// Before which batch, counted from 0, the run is cancelled, and every child is killed.
    cancel_at: Option<u64>,
    kill_at: Option<u64>,
}

impl Trial {
    fn draw(random: &mut SplitMix64) -> Trial {
        let mode = match random.up_to(39) {
            0 => "hang-always".into(),
            1..4 => "garbage".into(),
            4..6 => "crash-always".into(),
            6..10 => "declared-range".into(),
            _ => format!("exit-at-{}", 40 + random.up_to(500)),
        };
        // One run in eight has several batches of each operation.
        let cases = if random.up_to(7) == 0 && !mode.starts_with("exit") { 4500 } else { 120 };
        let mut moment = || Some(random.up_to(17)).filter(|&batch| batch < 7);
        let (cancel_at, kill_at) = (moment(), moment());
        let (workers, cases) = (2 + random.up_to(4) as usize, 1 + random.up_to(cases));
        Trial { mode, workers, cases, cancel_at, kill_at }
    }

    fn plan(&self, seed: Seed) -> anyhow::Result<Plan> {
        let faulty = Path::new(env!("CARGO_BIN_EXE_timeproof")).with_file_name("examples/faulty");
        let sides = Sides::of(&format!("exec:'{}' {}", faulty.display(), self.mode));
        let timeout =
            if self.mode == "hang-always" { Duration::from_millis(1) } else { sides.timeout };
        let mut plan = Plan::new(
            REGISTRY,
            Options {
                ops: [
                    "date.{iso_week,ordinal,succ_opt,from_ymd_opt}",
                    "{datetime.ordinal,time.nanosecond}",
                ]
                .map(String::from)
                .into(),
                cases: Some(self.cases),
                jobs: self.workers,
                seed,
                ..Options::new(Sides { timeout, ..sides })
            },
        )?;
        // That is the built-in reference's time, which a busy machine must not use up.
        plan.options.sides.timeout = watchdog();
        Ok(plan)
    }
}

/// Carries a trial out from the workers' own threads, and tells the watchdog of each step.
struct Meddler<'a> {
    trial: &'a Trial,
    batches: AtomicU64,
    alive: &'a mpsc::Sender<()>,
}

impl Progress for Meddler<'_> {
    fn is_cancelled(&self) -> bool {
        let batch = self.batches.fetch_add(1, SeqCst);
        if self.trial.kill_at == Some(batch) {
            children().into_iter().for_each(|child| _ = kill_process(child, Signal::KILL));
        }
        self.trial.cancel_at.is_some_and(|at| batch >= at)
    }

    fn advance(&self, _cases: u64) {
        self.alive.send(()).unwrap();
    }
}

fn threads() -> Vec<std::path::PathBuf> {
    fs::read_dir("/proc/self/task").unwrap().flatten().map(|task| task.path()).collect()
}

/// This process's children, whether they run or wait to be reaped.
fn children() -> Vec<Pid> {
    let parent = process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == parent).then_some(pid)
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(child).collect()
}

fn assert_accounted_for(report: &Report, submitted: u64, trial: &Trial) {
    let answered = report.comparisons + report.skipped + report.unsupported;
    let cancelled = report.cancelled.unwrap();
    assert_eq!(submitted, answered + cancelled, "{trial:?}");
    let is_clean = cancelled == 0 && report.operations.iter().all(|op| op.mismatches == 0);
    assert!(report.verdict != Verdict::Pass || is_clean, "a false pass: {trial:?}");
    assert!(cancelled == 0 || !report.complete, "{trial:?}");
}

// One test, since children and threads are the whole process's.
#[test]
fn every_run_accounts_for_its_cases_and_ends_clean() {
    let iterations = env::var("FUZZ_ITERATIONS").map_or(60, |text| text.parse().unwrap());
    let first = env::var("FUZZ_SEED").map_or(Seed::DEFAULT, |text| text.parse().unwrap());
    let (mut cancelled, mut failed, mut passed) = (0, 0, 0);
    for seed in (0..iterations).map(|iteration| Seed(first.0.wrapping_add(iteration))) {
        let trial = &Trial::draw(&mut SplitMix64(seed.0));
        let replay = &format!("FUZZ_SEED={seed} FUZZ_ITERATIONS=1 replays {trial:?}");
        println!("{replay}");
        let report = watched(replay, |alive| {
            let (plan, before) = (trial.plan(seed).unwrap(), threads());
            let report = check(&plan, &Meddler { trial, batches: AtomicU64::new(0), alive });
            assert_accounted_for(&report, plan.size().unwrap(), trial);
            assert_eq!(children(), [], "{trial:?}");
            // A thread that has been joined is listed a moment longer.
            while threads().iter().any(|thread| !before.contains(thread)) {
                thread::yield_now();
            }
            report
        });
        cancelled += u64::from(report.cancelled > Some(0));
        failed += u64::from(report.verdict == Verdict::Fail);
        passed += u64::from(report.verdict == Verdict::Pass);
    }
    println!("{iterations} runs: {cancelled} cancelled cases, {failed} failed, {passed} passed");
    assert!(iterations < 50 || cancelled * failed * passed > 0, "the trials are all of one kind");
}

/// Does `work`, and ends the process if that goes quiet for too long.
fn watched<T>(replay: &str, work: impl FnOnce(&mpsc::Sender<()>) -> T) -> T {
    thread::scope(|scope| {
        let (alive, signs) = mpsc::channel();
        scope.spawn(move || {
            let silence = std::iter::repeat_with(|| signs.recv_timeout(watchdog()));
            if silence.filter_map(Result::err).next() == Some(RecvTimeoutError::Timeout) {
                // Not `eprintln!`, whose output a test harness would hold back.
                let message = format!("a run hangs, or left a thread: {replay}\n");
                let _ = std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes());
                process::exit(1);
            }
        });
        work(&alive)
    })
}
