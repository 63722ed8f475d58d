//! Makes cases by watching an instrumented build of the subject. `docs/fuzzing.md` has the method.
//!
//! That build only steers. Every case is then put to the ordinary builds, as in any other run.

mod aim;
mod search;
mod step;
pub mod store;
mod words;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
pub use search::Search;
use timeproof_kit::outcome::{Kind, Outcomes};
use timeproof_kit::trace::{self, Trace};
use timeproof_kit::value::Value;
pub use words::leads_out;

use crate::catalog::{Batch, Op};
use crate::subject::{Session, Subject};

/// The arguments of one case.
type Args = Vec<Value>;

/// The mismatches of one operation that are kept for triage.
const MOST_FOUND: usize = 2000;

/// The searches of all operations, and the builds that steer them.
pub struct Fuzzer {
    /// By the operation's name.
    pub searches: BTreeMap<&'static str, Mutex<Search>>,
    /// The strings of the sides' code, the likeliest keywords first.
    pub words: Vec<String>,
    /// Whether the operations are a stranger's functions, which may take text for a path.
    has_functions: bool,
    tracing_blocks: Subject,
    tracing_comparisons: Subject,
}

impl Fuzzer {
    /// One with no searches yet. It fails unless `subject` was built to be fuzzed.
    pub fn new(subject: &Subject, reference: Option<&Subject>) -> Result<Fuzzer> {
        let unbuilt = || format!("`{}` has no instrumented build", subject.spec);
        let [tracing_blocks, tracing_comparisons] =
            [trace::BLOCKS, trace::COMPARISONS].map(|mode| subject.tracing(mode));
        let code = subject.code.as_ref().with_context(unbuilt)?;
        Ok(Fuzzer {
            searches: BTreeMap::new(),
            words: words::ranked(code, reference.and_then(|it| it.code.as_ref()))?,
            has_functions: subject.discovered.is_some(),
            tracing_blocks: tracing_blocks.with_context(unbuilt)?,
            tracing_comparisons: tracing_comparisons.with_context(unbuilt)?,
        })
    }

    /// A way for one thread to take the searches' turns.
    pub fn probes(&self) -> Probes<'_> {
        Probes {
            fuzzer: self,
            blocks: self.tracing_blocks.session(),
            comparisons: self.tracing_comparisons.session(),
        }
    }
}

/// One thread's children of the instrumented build.
pub struct Probes<'a> {
    fuzzer: &'a Fuzzer,
    blocks: Session<'a>,
    comparisons: Session<'a>,
}

impl Probes<'_> {
    /// Replaces the cases in `batch` with the next ones of the search of `op`.
    pub fn take_turn(&mut self, op: Op, batch: &mut Batch) -> Result<Turn> {
        let mut search = self.fuzzer.searches[op.name].lock().unwrap();
        let (cases, is_new) = search.take_turn(self)?;
        *batch = Batch::of(op, cases.iter().map(Vec::as_slice));
        Ok(Turn { is_new, found: search.found.clone() })
    }

    /// Whether a case is safe to put to the subject.
    fn allows(&self, args: &[Value]) -> bool {
        !self.fuzzer.has_functions || !args.iter().filter_map(Value::text).any(leads_out)
    }
}

/// How each of `cases` ends, with its trace. The list stops short at a crash or a timeout.
fn traces(session: &mut Session, op: Op, cases: &[Args]) -> Result<Vec<(Kind, Trace)>> {
    let (batch, mut said) = (Batch::of(op, cases.iter().map(Vec::as_slice)), Outcomes::default());
    session.answer(&Arc::new(batch), &mut said, |_| false)?;
    let answered = (0..said.kinds().len()).map(|at| said.get(at));
    let answered = answered.take_while(|it| !it.kind.is_fatal());
    // A request that the child could not read has the reason in place of a trace.
    Ok(answered.map(|it| (it.kind, serde_json::from_slice(it.text).unwrap_or_default())).collect())
}

/// What is known of the cases of one turn.
pub struct Turn {
    /// Whether each ran a block that no earlier case of its operation had.
    is_new: Vec<bool>,
    found: Arc<Mutex<Vec<Args>>>,
}

impl Turn {
    /// Lists the mismatch at `index` of this turn, and gives its index in the list.
    ///
    /// A wide fault soon fills the list. A case that ran new code still gets in, or a narrow fault
    /// would hide behind the wide one.
    pub fn keep(&self, index: u64, args: &[Value]) -> u64 {
        let mut found = self.found.lock().unwrap();
        if found.len() >= MOST_FOUND && !self.is_new[index as usize] {
            return u64::from(u32::MAX);
        }
        found.push(args.to_vec());
        found.len() as u64 - 1
    }
}
