//! The body of every fuzz target: compares the cases that a fuzzer's bytes stand for.

use std::cell::RefCell;
use std::env;
use std::sync::LazyLock;

use super::{Panel, Replayer, Sides, Standing};
use crate::catalog::{self, Case};
use crate::report::{self, Commands};
use crate::source::fuzz;
pub use crate::source::fuzz::Target;

/// A fuzz target takes no flags of its own, so the environment names its sides.
static PANEL: LazyLock<Panel> = LazyLock::new(|| {
    let known = env::var_os("TIMEPROOF_KNOWN");
    let sides = Sides {
        against: env::var("TIMEPROOF_AGAINST").ok(),
        known: known.iter().flat_map(env::split_paths).collect(),
        ..Sides::of(&env::var("TIMEPROOF_SUBJECT").unwrap_or("core".into()))
    };
    Panel::open(sides, catalog::all(), &[], &[]).unwrap_or_else(|error| {
        // A panic would be saved as an artifact, as if the input were at fault.
        eprintln!("error: {error:#}");
        std::process::exit(2)
    })
});

/// Compares the subject with its reference on each case that `bytes` stand for.
///
/// # Panics
///
/// On a mismatch that the ledger does not know, with the command that replays it.
pub fn run(target: Target, bytes: &[u8]) {
    thread_local! {
        static REPLAYER: RefCell<Replayer<'static>> = RefCell::new(Replayer::new(&PANEL));
    }
    for case in target.cases(bytes) {
        let replayed = REPLAYER.with_borrow_mut(|replayer| replayer.replay(&case, None));
        let replayed = replayed.unwrap_or_else(|error| panic!("{error:#}"));
        if let Standing::New(_) | Standing::Stale(_) = replayed.standing {
            let (example, sides) = (report::example(&replayed.answers), &PANEL.sides);
            let commands =
                Commands { subject: &sides.subject, known: &sides.known, timeout: None, out: None };
            let replay = commands.replay(&example, &PANEL.references[replayed.reference].spec);
            panic!("{:?} against {:?}\n{replay}", example.subject, example.reference);
        }
    }
}

/// The case that `bytes` stand for, to the target `operation`.
pub fn case(bytes: &[u8]) -> Case {
    fuzz::one_case(bytes)
}

/// [`run`] for the target `operation`.
pub fn any_operation(bytes: &[u8]) {
    run(Target::Operation, bytes);
}
