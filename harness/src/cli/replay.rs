//! `timeproof replay`.

use std::cell::LazyCell;

use anyhow::Result;
use timeproof::interrupt;
use timeproof::report::terminal::{counted, escaped, example_rows, mark, table, verdict_label};
use timeproof::report::{self, Commands, Verdict};
use timeproof::run::{Jury, Panel, ReplayTally, Replayed, Replayer, Selection, Sides, Standing};
use timeproof::source::corpus::Golden;
use timeproof::subject::watchdog;
use timeproof::verdict::{self, Evidence, Policy};

use super::cases::Reader;
use super::{Against, Narrowing, Opinions, complain, name_hang, print};

/// The mismatches that are shrunk, of the many that a corpus may have.
const MOST_SHRUNK: u64 = 20;

#[derive(clap::Args)]
pub struct Replay {
    /// A case id (OP@SEED#INDEX), a case's JSON, a corpus, a fuzzer's artifact, or a folder of them
    #[arg(value_name = "CASE|FILE|DIR", required = true)]
    targets: Vec<String>,
    /// The library under test
    #[arg(long, default_value = "core")]
    subject: String,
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
    pub fn run(self) -> Result<Verdict> {
        let mut cases = self
            .targets
            .iter()
            .map(|target| self.reader.read(target))
            .collect::<Result<Vec<_>>>()?
            .concat();
        let selection = Selection::new(&[], &self.narrowing.exclude)?;
        cases.retain(|golden| selection.has(golden.case.op.name));
        interrupt::catch()?;
        let ops: Vec<_> = cases.iter().map(|golden| golden.case.op).collect();
        let panel =
            Panel::open(self.against.sides(self.subject, self.narrowing.years), &ops, &[], &[])?;
        selection.check_exclusions(&panel.everyone())?;
        watchdog::guard(panel.sides.timeout, name_hang, || {
            replay_all(&panel, &selection, &cases, self.rust, &self.opinions)
        })
    }
}

fn replay_all(
    panel: &Panel,
    selection: &Selection,
    cases: &[Golden],
    rust: bool,
    opinions: &Opinions,
) -> Result<Verdict> {
    let (mut replayer, mut tally) = (Replayer::new(panel), ReplayTally::default());
    let (mut compared, mut new, jury) = (0, 0, LazyCell::new(|| opinions.jury()));
    for golden in cases {
        interrupt::check()?;
        let mut replayed = replayer.replay(&golden.case, golden.expect.as_ref())?;
        tally.add(&replayed);
        // A golden case that the subject passes must still be the same on a reference that was
        // named.
        if golden.expect.is_some()
            && panel.peer().is_some()
            && matches!(replayed.standing, Standing::Agrees | Standing::NotCompared)
        {
            let against_peer = replayer.replay(&golden.case, None)?;
            tally.add(&against_peer);
            if !matches!(against_peer.standing, Standing::NotCompared) {
                replayed = against_peer;
            }
        }
        compared += u64::from(!matches!(replayed.standing, Standing::NotCompared));
        let is_new = matches!(replayed.standing, Standing::New(_));
        new += u64::from(is_new || matches!(replayed.standing, Standing::Stale(_)));
        if cases.len() == 1
            || !matches!(replayed.standing, Standing::Agrees | Standing::NotCompared)
        {
            let jury = (is_new && new <= MOST_SHRUNK).then(|| jury.as_ref()).flatten();
            print(describe(panel, &replayed, &golden.place, jury));
        }
        if is_new && new <= MOST_SHRUNK {
            print_smallest(panel, &replayer, &replayed, rust)?;
        }
    }
    let mut coverage = tally.coverage(panel);
    coverage.extend(panel.everyone().into_iter().flat_map(|side| selection.unknown(side)));
    let evidence = Evidence { failing: new as usize, coverage: &coverage, stop: None };
    let (verdict, why) = verdict::decide(
        evidence,
        Policy { is_partial: panel.sides.years.is_some(), ..Policy::default() },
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

fn describe(panel: &Panel, replayed: &Replayed, place: &str, jury: Option<&Jury>) -> String {
    let example = report::example(&replayed.answers);
    let mut rows = example_rows(&example, sides(panel, replayed));
    let opinions = jury.map(|jury| jury.ask(&example, sides(panel, replayed)));
    rows.extend(report::opinion_rows(&opinions.unwrap_or_default()));
    let (word, why) = match replayed.standing {
        Standing::Agrees => ("agree", None),
        Standing::NotCompared => ("skip", None),
        Standing::FailedAlike => ("note", Some("both sides fail this alike".into())),
        Standing::Known(entry) => {
            ("known", Some(format!("{} ({})", entry.stored.reason, entry.place)))
        }
        Standing::Stale(entry) => {
            ("stale", Some(format!("the witness of {} has changed", entry.place)))
        }
        Standing::New(_) => ("new", None),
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
    panel: &Panel,
    replayer: &Replayer,
    replayed: &Replayed,
    rust: bool,
) -> Result<()> {
    let (small, tags) = replayer.shrink(replayed)?;
    if small.case != replayed.answers.case {
        let example = report::example(&small);
        let mut rows = example_rows(&example, sides(panel, replayed));
        rows.extend(
            Some(("tags".into(), tags.essential().names().join(" ")))
                .filter(|(_, tags)| !tags.is_empty()),
        );
        rows.push(("case".into(), small.case.to_json().to_string()));
        print(format_args!(
            "{}the smallest case that differs in the same way\n{}\n",
            mark("", true),
            table(&rows)
        ));
    }
    if replayed.reference != Panel::CORPUS {
        let Sides { subject, known, .. } = &panel.sides;
        let commands = Commands { subject, known, timeout: None, out: None };
        let keep =
            commands.keep(&report::example(&small), &panel.references[replayed.reference].spec);
        print(format_args!("{}\n", table(&[("keep".into(), escaped(&keep))])));
    }
    if rust {
        print(format_args!("{}\n", report::rust_test(&small, &panel.subject)));
    }
    Ok(())
}

fn sides<'a>(panel: &'a Panel, replayed: &Replayed) -> [&'a str; 2] {
    let reference = if replayed.reference == Panel::CORPUS {
        "expected"
    } else {
        &panel.references[replayed.reference].spec
    };
    [&panel.subject.spec, reference]
}
