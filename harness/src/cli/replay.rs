//! `timeproof replay`.

use std::cell::LazyCell;

use anyhow::Result;
use timeproof_engine::interrupt;
use timeproof_engine::report::terminal::{
    counted, escaped, example_rows, mark, table, verdict_label,
};
use timeproof_engine::report::{self, Commands, Verdict};
use timeproof_engine::run::{
    Bystanders, ReplayResult, ReplayTally, Replayed, Replayer, Selection, Subjects,
};
use timeproof_engine::source::corpus::Golden;
use timeproof_engine::subject::watchdog;
use timeproof_engine::verdict::{self, Evidence, Policy};
use timeproof_suites::REGISTRY;
use timeproof_suites::chrono_api::rust_test::rust_test;

use super::cases::{self, Reader};
use super::settings::Settings;
use super::{Against, Narrowing, Opinions, catch_interrupts, complain, name_hang, print};

/// The mismatches that are shrunk, of the many that a corpus may have.
const MOST_SHRUNK: u64 = 20;

#[derive(clap::Args)]
pub struct Replay {
    /// A case id (OP@SEED#INDEX), a case's JSON, a corpus, a fuzzer's artifact, or a folder of them
    #[arg(value_name = "CASE|FILE|DIR", required = true)]
    targets: Vec<String>,
    /// The library under test [default: core]
    #[arg(long)]
    subject: Option<String>,
    #[command(flatten)]
    against: Against,
    #[command(flatten)]
    narrowing: Narrowing,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    opinions: Opinions,
    /// Print a Rust test for each new mismatch, to paste into the subject's crate
    #[arg(long)]
    rust: bool,
}

impl Replay {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        catch_interrupts()?;
        let sides = self.against.sides(self.subject, self.narrowing, settings);
        let subjects = Subjects::open(REGISTRY, cases::sides_for(&self.targets, sides))?;
        let selection = Selection::new(&subjects.catalog, &[], &subjects.sides.exclude)?;
        let mut cases = Vec::new();
        for target in &self.targets {
            cases.extend(self.reader.read(&subjects.catalog, target)?);
        }
        cases.retain(|golden| selection.has(golden.case.op.name));
        let ops: Vec<_> = cases.iter().map(|golden| golden.case.op).collect();
        let subjects = subjects.with_references(&ops, &[], &[])?;
        selection.check_exclusions(&subjects.catalog, &subjects.everyone())?;
        watchdog::guard(subjects.sides.timeout, name_hang, || {
            replay_all(&subjects, &selection, &cases, self.rust, &self.opinions)
        })
    }
}

fn replay_all(
    subjects: &Subjects,
    selection: &Selection,
    cases: &[Golden],
    rust: bool,
    opinions: &Opinions,
) -> Result<Verdict> {
    let (mut replayer, mut tally) = (Replayer::new(subjects), ReplayTally::default());
    let (mut compared, mut new, bystanders) = (0, 0, LazyCell::new(|| opinions.bystanders()));
    for golden in cases {
        interrupt::check()?;
        let mut replayed = replayer.replay(&golden.case, golden.expect.as_ref())?;
        tally.add(&replayed);
        // A golden case that the subject passes must still be the same on a reference that was
        // named.
        if golden.expect.is_some()
            && subjects.peer().is_some()
            && matches!(replayed.result, ReplayResult::Agrees | ReplayResult::NotCompared)
        {
            let against_peer = replayer.replay(&golden.case, None)?;
            tally.add(&against_peer);
            if !matches!(against_peer.result, ReplayResult::NotCompared) {
                replayed = against_peer;
            }
        }
        compared += u64::from(!matches!(replayed.result, ReplayResult::NotCompared));
        let is_new = matches!(replayed.result, ReplayResult::New(_));
        new += u64::from(is_new || matches!(replayed.result, ReplayResult::Stale(_)));
        if cases.len() == 1
            || !matches!(replayed.result, ReplayResult::Agrees | ReplayResult::NotCompared)
        {
            let bystanders = (is_new && new <= MOST_SHRUNK).then(|| bystanders.as_ref()).flatten();
            print(describe(subjects, &replayed, &golden.place, bystanders));
        }
        if is_new && new <= MOST_SHRUNK {
            print_smallest(subjects, &replayer, &replayed, rust)?;
        }
    }
    let mut coverage = tally.coverage(subjects);
    coverage.extend(
        subjects.everyone().into_iter().flat_map(|side| selection.unknown(&subjects.catalog, side)),
    );
    let evidence = Evidence { failing: new as usize, coverage: &coverage, ..Evidence::default() };
    let (verdict, why) = verdict::decide(
        evidence,
        Policy { is_partial: subjects.sides.years.is_some(), ..Policy::default() },
    );
    let summary = format!(
        "{} compared, {} not · {new} failing",
        counted(compared, "case"),
        cases.len() as u64 - compared
    );
    print(format_args!("{}{summary}\n", verdict_label(verdict)));
    why.iter().for_each(|why| complain(why));
    Ok(verdict)
}

fn describe(
    subjects: &Subjects,
    replayed: &Replayed,
    place: &str,
    bystanders: Option<&Bystanders>,
) -> String {
    let example = report::example(&replayed.answers);
    let mut rows = example_rows(&example, sides(subjects, replayed));
    let opinions = bystanders.map(|bystanders| bystanders.ask(&example, sides(subjects, replayed)));
    rows.extend(report::opinion_rows(&opinions.unwrap_or_default()));
    let (word, why) = match replayed.result {
        ReplayResult::Agrees => ("agree", None),
        ReplayResult::NotCompared => ("skip", None),
        ReplayResult::FailedAlike => ("note", Some("both sides fail this alike".into())),
        ReplayResult::Known(entry) => {
            ("known", Some(format!("{} ({})", entry.stored.reason, entry.place)))
        }
        ReplayResult::Stale(entry) => {
            ("stale", Some(format!("a case that {} pins has changed", entry.place)))
        }
        ReplayResult::New(_) => ("new", None),
    };
    rows.extend(why.map(|why| ("why".into(), escaped(&why))));
    rows.push(("case".into(), report::case_of(&example).to_string()));
    let place = if place.is_empty() { String::new() } else { format!(" · {}", escaped(place)) };
    format!(
        "{}{}{place}\n{}\n",
        mark(word, !matches!(word, "new" | "stale")),
        example.op,
        table(&rows)
    )
}

fn print_smallest(
    subjects: &Subjects,
    replayer: &Replayer,
    replayed: &Replayed,
    rust: bool,
) -> Result<()> {
    let Some(cause) = replayer.cause(replayed)? else { return Ok(()) };
    let small = &cause.example;
    if small.case != replayed.answers.case {
        let example = report::example(small);
        let mut rows = example_rows(&example, sides(subjects, replayed));
        rows.push(("rule".into(), escaped(&subjects.title(replayed.reference, &cause))));
        rows.push(("case".into(), small.case.to_json().to_string()));
        print(format_args!(
            "{}the smallest case that differs in the same way\n{}\n",
            mark("", true),
            table(&rows)
        ));
    }
    if replayed.reference != Subjects::CORPUS {
        let commands = Commands::of(&subjects.sides);
        let keep =
            commands.keep(&report::example(small), &subjects.references[replayed.reference].spec);
        print(format_args!("{}\n", table(&[("keep".into(), escaped(&keep))])));
    }
    if rust {
        print(format_args!("{}\n", rust_test(small, &subjects.subject)));
    }
    Ok(())
}

fn sides<'a>(subjects: &'a Subjects, replayed: &Replayed) -> [&'a str; 2] {
    let reference = if replayed.reference == Subjects::CORPUS {
        "expected"
    } else {
        &subjects.references[replayed.reference].spec
    };
    [&subjects.subject.spec, reference]
}
