//! Anything that answers cases: in this process, or in a child over the line protocol.

mod adapter;
mod built_in;
mod cache;
mod foreign;
mod pipe;
mod session;
mod tool;
pub mod watchdog;
mod years;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use foldhash::{HashMap, HashSet};

pub use built_in::canary;
pub use foreign::Built;
pub use session::Session;

use crate::catalog::{self, Op};
use crate::kit::operation::Body;
use crate::kit::protocol::{Greeting, PROTOCOL};
use crate::kit::value::Value;
use crate::outcome::Outcome;
use crate::source::corpus::Golden;
use pipe::Program;

/// The years that a subject holds.
pub type Years = RangeInclusive<i32>;

/// A library, or something else with answers.
#[derive(Debug)]
pub struct Subject {
    /// How a user names it.
    pub spec: String,
    /// The same for each way to name it.
    pub identity: String,
    /// What it declares.
    pub greeting: Greeting,
    /// The years that it declares, or else those that it was seen to hold.
    pub years: Years,
    /// Whether it says what is right, as the laws, the model and the corpus do.
    pub is_authority: bool,
    /// For a foreign crate, the compiler's reason for each operation that it lacks.
    pub missing: BTreeMap<String, String>,
    /// For a foreign crate, what went into its build.
    pub built: Option<Built>,
    /// Whether it is built in, or one of the shipped adapters.
    pub is_shipped: bool,
    ops: HashSet<String>,
    engine: Engine,
    timeout: Duration,
}

#[derive(Debug)]
enum Engine {
    /// Bodies in this process. One that reads `TZ` runs in a `timeproof serve` child instead.
    Bodies {
        bodies: HashMap<&'static str, Body>,
        reads_tz: bool,
    },
    Program(Program),
    Recorded(HashMap<(&'static str, Vec<Value>), Outcome>),
}

impl Subject {
    /// Finds, builds or starts the subject that `spec` names. It has `timeout` for each answer.
    pub fn open(spec: &str, timeout: Duration) -> Result<Subject> {
        let start = |program: Program| -> Result<Subject> {
            let (greeting, identity) = (pipe::greet(&program, timeout)?, program.identity());
            let mut subject = Subject::new(spec, greeting, Engine::Program(program), timeout);
            subject.years = years::probe(&subject)?;
            Ok(Subject { identity, ..subject })
        };
        let subject = match spec.split_once(':') {
            Some(("exec", command)) => Program::parse(command)
                .and_then(start)
                .map(|it| Subject { is_shipped: false, ..it }),
            Some((kind @ ("crate" | "path" | "git"), place)) => foreign::build(kind, place)
                .and_then(|it| {
                    let foreign::Crate { binary, identity, missing, built } = it;
                    let subject = start(Program::new(binary, &[]))?;
                    Ok(Subject {
                        identity,
                        missing,
                        built: Some(built),
                        is_shipped: false,
                        ..subject
                    })
                }),
            Some(("python", requirements)) => adapter::python(Some(requirements)).and_then(start),
            None if spec == "python" => adapter::python(None).and_then(start),
            None if spec == "java" => adapter::java().and_then(start),
            None if spec == "node" => adapter::node().and_then(start),
            _ => return built_in::open(spec, timeout),
        };
        subject.with_context(|| format!("subject `{spec}`"))
    }

    /// The authority that answers `holds` to every law.
    pub fn laws() -> Subject {
        built_in::laws()
    }

    /// The authority that answers golden cases, and declines all others.
    pub fn corpus(built_in: &[Golden], own: &[Golden]) -> Result<Subject> {
        let (cases, mut answers) = (built_in.iter().chain(own), HashMap::default());
        for Golden { case, expect, place } in cases.clone() {
            let expect =
                expect.as_ref().with_context(|| format!("{place}: `expect` is missing"))?;
            let earlier = answers.insert((case.op.name, case.args.clone()), expect.clone());
            if earlier.is_some_and(|earlier| earlier != *expect) {
                bail!("{place}: an earlier line expects another answer to this case");
            }
        }
        let greeting = Greeting {
            protocol: PROTOCOL,
            name: "corpus".into(),
            dialect: Some("chrono".into()),
            ops: cases.map(|golden| golden.case.op.name.into()).collect(),
            ..Greeting::default()
        };
        let corpus = Subject::new("corpus", greeting, Engine::Recorded(answers), Duration::MAX);
        Ok(Subject { is_authority: true, ..corpus })
    }

    fn new(spec: &str, greeting: Greeting, engine: Engine, timeout: Duration) -> Subject {
        Subject {
            spec: spec.into(),
            identity: spec.into(),
            years: greeting.years.map_or(years::CHRONO, |(first, last)| first..=last),
            ops: greeting.ops.iter().cloned().collect(),
            is_authority: false,
            missing: BTreeMap::new(),
            built: None,
            is_shipped: true,
            greeting,
            engine,
            timeout,
        }
    }

    /// Whether it declares `op`.
    pub fn has(&self, op: Op) -> bool {
        self.ops.contains(op.name)
    }

    /// Whether another program answers for it.
    pub fn is_child(&self) -> bool {
        matches!(self.engine, Engine::Program(_))
    }

    /// Whether it is the authority that answers golden cases.
    pub fn is_corpus(&self) -> bool {
        matches!(self.engine, Engine::Recorded(_))
    }

    /// Why it does not have `op`.
    pub fn why_missing(&self, op: Op) -> &str {
        self.missing.get(op.name).map_or("not declared", String::as_str)
    }

    /// Whether its years are not chrono's.
    pub fn has_own_years(&self) -> bool {
        self.years != years::CHRONO
    }

    /// A way for one thread to put cases to it.
    pub fn session(&self) -> Session<'_> {
        Session::new(self)
    }
}

/// The name of the subject that `subject` is compared with on `op`, when the user names none.
pub fn default_reference(subject: &str, op: Op) -> &'static str {
    let reference = match op.suite() {
        _ if catalog::is_law(op) => "law",
        "zone" => "jiff",
        "availability" | "resolve" | "rrule" => "model",
        "dtrexp" => built_in::library_for(op).unwrap_or("model"),
        "calendar" => built_in::library_for(op).unwrap_or("corpus"),
        "cron" => "corpus",
        _ => "chrono",
    };
    // A library always agrees with itself.
    if reference == subject { "core" } else { reference }
}

/// The subjects that can be tried with nothing fetched or built. Java and Node count once they have
/// been set up, by a run that named them.
pub fn at_hand() -> impl Iterator<Item = &'static str> {
    built_in::NAMES
        .into_iter()
        .filter(|&name| !matches!(name, "java" | "node") || adapter::is_set_up(name))
}
