//! Anything that answers cases: in this process, or in a child over the line protocol.

pub mod cache;
mod found;
mod pipe;
mod session;
pub mod tool;
pub mod watchdog;
mod years;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use foldhash::{HashMap, HashSet};
pub use found::{Built, Code, Discovered, Language, Package};
pub use pipe::Program;
pub(crate) use pipe::end_with_parent;
pub use session::Session;
use timeproof_kit::outcome::{Body, HOLDS, Outcome};
use timeproof_kit::protocol::{Greeting, PROTOCOL};
use timeproof_kit::trace;
use timeproof_kit::value::Value;

use crate::catalog::{Catalog, Op};
use crate::source::corpus::Golden;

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
    /// For a crate, the compiler's reason for each operation that it lacks.
    pub missing: BTreeMap<String, String>,
    /// For a crate, what went into its build.
    pub built: Option<Built>,
    /// For a crate, its code.
    pub code: Option<Code>,
    /// What to compare it with when the user names nothing, in place of each operation's reference.
    pub usual_reference: Option<&'static str>,
    /// What is known of its functions, if its operations are those.
    pub discovered: Option<Discovered>,
    /// Whether the code that answers for it is timeproof's own, so that it declines only by design.
    pub is_shipped: bool,
    /// Two subjects must give the same kind of rejection if this is the same for both.
    pub rejection_names: Option<String>,
    ops: HashSet<String>,
    backend: Backend,
    timeout: Duration,
}

#[derive(Debug)]
enum Backend {
    /// Bodies in this process. If they read `TZ`, a child of this program answers in each zone.
    Bodies {
        bodies: HashMap<&'static str, Body>,
        in_zone: Option<Program>,
    },
    Program(Program),
    Recorded(HashMap<(&'static str, Vec<Value>), Outcome>),
}

impl Subject {
    /// A subject in this process, which declares the operations that it has `bodies` for.
    pub fn of_bodies(
        spec: &str,
        greeting: Greeting,
        bodies: impl IntoIterator<Item = (&'static str, Body)>,
        timeout: Duration,
    ) -> Subject {
        let bodies = Vec::from_iter(bodies);
        let greeting =
            Greeting { ops: bodies.iter().map(|&(name, _)| name.into()).collect(), ..greeting };
        let backend = Backend::Bodies { bodies: bodies.into_iter().collect(), in_zone: None };
        Subject::new(spec, greeting, backend, timeout)
    }

    /// The same, for bodies that read `TZ`. A process has only one, so `server` must serve them.
    pub fn reading_tz(mut self, server: Program) -> Subject {
        if let Backend::Bodies { in_zone, .. } = &mut self.backend {
            *in_zone = Some(server.of_timeproof());
        }
        self
    }

    /// Starts `program` to hear its greeting. It has `timeout` for each answer.
    pub fn of_program(spec: &str, program: Program, timeout: Duration) -> Result<Subject> {
        let (greeting, identity) = (pipe::greet(&program, timeout)?, program.identity());
        Ok(Subject { identity, ..Subject::new(spec, greeting, Backend::Program(program), timeout) })
    }

    /// A program whose greeting is known already, and which is started only when it is asked.
    pub fn of_known_program(
        spec: &str,
        greeting: Greeting,
        program: Program,
        timeout: Duration,
    ) -> Subject {
        Subject::new(spec, greeting, Backend::Program(program), timeout)
    }

    /// The authority that answers `holds` to every law of `catalog`.
    pub fn laws(catalog: &Catalog) -> Subject {
        let holds: Body = |_, answer| {
            answer.text.str(HOLDS);
            Ok(())
        };
        let laws = catalog.ops().iter().filter(|op| op.is_law).map(|op| (op.name, holds));
        let greeting = Greeting { protocol: PROTOCOL, name: "law".into(), ..Greeting::default() };
        Subject::of_bodies("law", greeting, laws, Duration::MAX).into_authority()
    }

    /// The same, as one that says what is right.
    pub fn into_authority(self) -> Subject {
        Subject { is_authority: true, ..self }
    }

    /// The same, as a program of the user's, whose refusals may be faults unless it is built in.
    pub fn into_unshipped(self) -> Subject {
        Subject { is_shipped: self.is_built_in(), ..self }
    }

    /// The authority that answers golden cases, and declines all others.
    pub fn corpus(built_in: &[Golden], own: &[Golden], dialect: Option<&str>) -> Result<Subject> {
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
            dialect: dialect.map(String::from),
            ops: cases.map(|golden| golden.case.op.name.into()).collect(),
            ..Greeting::default()
        };
        Ok(Subject::new("corpus", greeting, Backend::Recorded(answers), Duration::MAX)
            .into_authority())
    }

    fn new(spec: &str, greeting: Greeting, backend: Backend, timeout: Duration) -> Subject {
        Subject {
            spec: spec.into(),
            identity: spec.into(),
            years: greeting.years.map_or(years::DRAWN, |(first, last)| first..=last),
            rejection_names: greeting.dialect.clone(),
            ops: greeting.ops.iter().cloned().collect(),
            is_authority: false,
            missing: BTreeMap::new(),
            built: None,
            code: None,
            discovered: None,
            usual_reference: None,
            is_shipped: true,
            greeting,
            backend,
            timeout,
        }
    }

    /// From now on, has its children add to the counts of their lines in `folder`.
    pub fn count_lines_into(&mut self, folder: &Path) {
        if let Backend::Program(program) = &mut self.backend {
            *program = program.clone().counting_into(Some(folder));
        }
    }

    /// Starts a child, and ends it with nothing asked.
    pub fn start_idle(&self) -> Result<()> {
        let Backend::Program(program) = &self.backend else { return Ok(()) };
        pipe::greet(program, self.timeout).map(drop)
    }

    /// Its instrumented build, which answers with traces in this `mode`, if it has one.
    pub fn tracing(&self, mode: &str) -> Option<Subject> {
        let Backend::Program(program) = &self.backend else { return None };
        let mut program = program.clone().counting_into(None).with(trace::MODE, mode);
        program.path = self.code.as_ref()?.tracing.clone()?.into();
        Some(Subject::of_known_program(&self.spec, self.greeting.clone(), program, self.timeout))
    }

    /// Whether it declares `op`.
    pub fn has(&self, op: Op) -> bool {
        self.ops.contains(op.name)
    }

    /// Whether it takes this value of the operation's declared choice.
    pub fn takes(&self, op: Op, value: i128) -> bool {
        let Some((position, names)) = op.declared_choice() else { return true };
        match self.greeting.choices.get(op.params[position].name) {
            Some(taken) => taken.iter().any(|it| it.eq_ignore_ascii_case(names[value as usize])),
            None => value == 0 || self.is_authority,
        }
    }

    /// Whether another program answers for it.
    pub fn is_child(&self) -> bool {
        matches!(self.backend, Backend::Program(_))
    }

    /// Whether it is compiled into timeproof, in this process or in a child.
    pub fn is_built_in(&self) -> bool {
        !self.is_child() || self.greeting.built_in
    }

    /// Whether it is the authority that answers golden cases.
    pub fn is_corpus(&self) -> bool {
        matches!(self.backend, Backend::Recorded(_))
    }

    /// Why it does not have `op`.
    pub fn why_missing(&self, op: Op) -> &str {
        self.missing.get(op.name).map_or("not declared", String::as_str)
    }

    /// Whether its years are not those in which cases are drawn.
    pub fn has_own_years(&self) -> bool {
        self.years != years::DRAWN
    }

    /// A way for one thread to put cases to it.
    pub fn session(&self) -> Session<'_> {
        Session::new(self)
    }
}
