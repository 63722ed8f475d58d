//! The body of every fuzz target: compares the cases that a fuzzer's bytes stand for.

use std::cell::RefCell;
use std::env;
use std::sync::LazyLock;

use timeproof_engine::report::{self, Commands};
use timeproof_engine::run::{Replayer, Sides, Subjects};

use crate::{REGISTRY, catalog};

/// A fuzz target takes no flags of its own, so the environment names its sides.
static SUBJECTS: LazyLock<Subjects> = LazyLock::new(|| {
    let known = env::var_os("TIMEPROOF_KNOWN");
    let sides = Sides {
        against: env::var("TIMEPROOF_AGAINST").ok(),
        known: known.iter().flat_map(env::split_paths).collect(),
        ..Sides::of(&env::var("TIMEPROOF_SUBJECT").unwrap_or("core".into()))
    };
    let subjects = Subjects::open(REGISTRY, sides);
    subjects.and_then(|it| it.with_references(catalog().ops(), &[], &[])).unwrap_or_else(|error| {
        // A panic would be saved as an artifact, as if the input were at fault.
        eprintln!("error: {error:#}");
        std::process::exit(2)
    })
});

/// Compares the subject with its reference on each case that `bytes` stand for, to the target
/// of this name.
///
/// # Panics
///
/// On a mismatch that the ledger does not know, with the command that replays it.
pub fn run(target: &str, bytes: &[u8]) {
    thread_local! {
        static REPLAYER: RefCell<Replayer<'static>> = RefCell::new(Replayer::new(&SUBJECTS));
    }
    let target = super::target(target).expect("each file in `fuzz_targets` names a target");
    for case in (target.cases)(bytes) {
        let failure = REPLAYER.with_borrow_mut(|replayer| replayer.failure(case));
        if let Some(replayed) = failure.unwrap_or_else(|error| panic!("{error:#}")) {
            let (example, commands) =
                (report::example(&replayed.answers), Commands::of(&SUBJECTS.sides));
            let replay = commands.replay(&example, &SUBJECTS.references[replayed.reference].spec);
            panic!("{:?} against {:?}\n{replay}", example.subject, example.reference);
        }
    }
}
