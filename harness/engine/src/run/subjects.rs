//! Everyone who has a say in a run: the subject, its references, and the ledger.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use foldhash::HashSet;
use tempfile::TempDir;

use super::Registry;
use crate::catalog::{Catalog, Hint, Op};
use crate::judge::Judge;
use crate::source::Source;
use crate::source::corpus::Golden;
use crate::source::seeded::Seed;
use crate::subject::{Code, Subject};
use crate::triage::cause::Cause;
use crate::triage::ledger::{InForce, Ledger};
use crate::triage::rule::title::title;
use crate::types::YEAR;
use crate::years::YearRange;

/// The sides of a comparison, as a user names them.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Sides {
    /// The library under test.
    pub subject: String,
    /// Its reference for every suite, in place of each suite's own.
    pub against: Option<String>,
    /// Ledgers to honour beside the built-in one.
    pub known: Vec<PathBuf>,
    /// The only years to ask about, if the user names any.
    pub years: Option<YearRange>,
    /// How long one answer may take.
    pub timeout: Duration,
    /// Patterns for the operations that are left out on purpose. Such a function is never called.
    pub exclude: Vec<String>,
    /// What the user says of the parameters of defined operations.
    pub hints: Vec<Hint>,
    /// Whether all cases will be given whole, so that nothing need be learned about drawing them.
    pub has_given_cases: bool,
    /// Whether the subject will be fuzzed, and so needs an instrumented build too.
    #[serde(skip)]
    pub is_fuzzed: bool,
}

impl Sides {
    /// How long one answer may take unless the user says otherwise.
    pub const TIMEOUT: Duration = Duration::from_secs(2);

    /// `subject` against each suite's default reference.
    pub fn of(subject: &str) -> Sides {
        Sides {
            subject: subject.into(),
            against: None,
            known: Vec::new(),
            years: None,
            timeout: Sides::TIMEOUT,
            exclude: Vec::new(),
            hints: Vec::new(),
            has_given_cases: false,
            is_fuzzed: false,
        }
    }
}

/// The sides, opened. A reference is known by its position in `references`.
#[derive(Debug)]
pub struct Subjects {
    /// Where they come from.
    pub registry: &'static dyn Registry,
    /// What was asked for.
    pub sides: Sides,
    /// The registry's operations, and those that the subjects define.
    pub catalog: Catalog,
    /// The library under test.
    pub subject: Subject,
    /// The three authorities, and then the libraries.
    pub references: Vec<Subject>,
    /// The operations that have built-in golden cases in this run.
    with_built_in_cases: HashSet<&'static str>,
    /// The known divergences.
    pub ledger: Ledger,
}

impl Subjects {
    /// The position of the laws.
    pub const LAWS: usize = 0;
    /// The position of the model.
    pub const MODEL: usize = 1;
    /// The position of the golden cases.
    pub const CORPUS: usize = 2;

    /// Opens the subjects that the user has named, which may define operations.
    pub fn open(registry: &'static dyn Registry, mut sides: Sides) -> Result<Subjects> {
        let open = |spec: &str| registry.open(spec, sides.timeout);
        let mut references = vec![open("law")?, open("model")?, Subject::corpus(&[], &[], None)?];
        let is_library = |spec: &&str| references.iter().all(|reference| reference.spec != *spec);
        let against = sides.against.as_deref().filter(is_library);
        let specs = Vec::from_iter([sides.subject.as_str()].into_iter().chain(against));
        let mut named = registry.open_all(&specs, &sides)?;
        let subject = named.remove(0);
        references.append(&mut named);
        if let (None, Some(usual)) = (&sides.against, subject.usual_reference) {
            references.push(registry.open(usual, sides.timeout)?);
            sides.against = Some(usual.into());
        }
        let catalog =
            registry.catalog_for(&Vec::from_iter([&subject].into_iter().chain(&references)))?;
        let is_named =
            |name: &str| references.iter().chain([&subject]).any(|it| it.greeting.name == name);
        let ledger = Ledger::load(&catalog, &registry.ledger_files(&is_named), &sides.known)?;
        let with_built_in_cases = HashSet::default();
        Ok(Subjects { registry, sides, catalog, subject, references, with_built_in_cases, ledger })
    }

    /// Adds the references that `ops` need, and these golden cases.
    pub fn with_references(
        mut self,
        ops: &[Op],
        built_in: &[Golden],
        own: &[Golden],
    ) -> Result<Subjects> {
        self.references[Subjects::CORPUS] =
            Subject::corpus(built_in, own, self.registry.corpus_dialect())?;
        // They are written for the first of each declared choice.
        let fit =
            built_in.iter().map(|golden| golden.case.op).filter(|op| self.subject.takes(op, 0));
        self.with_built_in_cases = fit.map(|op| op.name).collect();
        for op in ops.iter().filter(|_| self.sides.against.is_none()) {
            let spec = self.default_reference(op);
            if self.position(spec).is_none() {
                self.references.push(self.registry.open(spec, self.sides.timeout)?);
            }
        }
        let mains = ops.iter().map(|op| self.reference_for(op)).chain(self.peer());
        for reference in mains.map(|position| &self.references[position]) {
            ensure!(
                reference.identity != self.subject.identity,
                "`{}` and `{}` are the same subject, which always agrees with itself; \
                 name another with --against",
                self.subject.spec,
                reference.spec
            );
        }
        Ok(self)
    }

    /// Has the subject count its lines from now on, if it can, into the folder that this gives.
    /// If the verdict `depends` on the changed ones, both sides must be crates or modules.
    pub(super) fn count_lines(&mut self, depends: bool) -> Result<Option<TempDir>> {
        ensure!(
            !depends || self.subject.code.is_some() && self.peer_code().is_some(),
            "--deny-unreached needs two revisions of a crate or a Python module, each as crate:, path: or git:"
        );
        let Some(_) = self.subject.code else { return Ok(None) };
        let folder =
            TempDir::with_prefix("timeproof-").context("cannot make a temporary folder")?;
        self.subject.count_lines_into(folder.path());
        Ok(Some(folder))
    }

    /// The code of the reference that the user named, if that is a crate or a module.
    pub(super) fn peer_code(&self) -> Option<&Code> {
        self.references[self.peer()?].code.as_ref()
    }

    /// The main reference for `op`, which must be one that references were added for.
    pub fn reference_for(&self, op: Op) -> usize {
        match self.peer() {
            _ if op.is_law => Subjects::LAWS,
            Some(peer) => peer,
            None => match self.position(self.default_reference(op)) {
                // Without its built-in golden cases, an operation still has the model. A user's few
                // cases must not take the place of all the draws.
                Some(Subjects::CORPUS)
                    if !op.is_defined() && !self.with_built_in_cases.contains(op.name) =>
                {
                    Subjects::MODEL
                }
                position => position.expect("it was opened"),
            },
        }
    }

    /// Whether the subject and its main reference both have `op`.
    pub fn both_have(&self, op: Op) -> bool {
        self.subject.has(op) && self.references[self.reference_for(op)].has(op)
    }

    /// The references, and then the subject.
    pub fn everyone(&self) -> Vec<&Subject> {
        self.references.iter().chain([&self.subject]).collect()
    }

    /// The subject, and the reference if the user has named one.
    pub fn everyone_named(&self) -> Vec<&Subject> {
        [&self.subject].into_iter().chain(self.peer().map(|peer| &self.references[peer])).collect()
    }

    /// The reference that the user named.
    pub fn peer(&self) -> Option<usize> {
        self.position(self.sides.against.as_deref()?)
    }

    /// The judge between the subject and a reference.
    pub fn judge(&self, reference: usize) -> Judge<'_> {
        Judge {
            subject: &self.subject,
            reference: &self.references[reference],
            years: self.sides.years,
        }
    }

    /// The draws of `op` that the subject and a reference can both be asked.
    pub fn draws(&self, op: Op, reference: usize, seed: Seed) -> Vec<Source> {
        self.draws_in(op, reference, seed, self.sides.years)
    }

    /// The same, in other years than the run's.
    pub(super) fn draws_in(
        &self,
        op: Op,
        reference: usize,
        seed: Seed,
        years: Option<YearRange>,
    ) -> Vec<Source> {
        let is_taken = |value| self.judge(reference).both_take(op, value);
        let mut sources = Source::draws_by_choice(op, seed, years, is_taken);
        // Two releases of a library with a grammar of its own are also asked in that.
        let [ours, theirs] = [&self.subject, &self.references[reference]]
            .map(|side| side.usual_reference.unwrap_or(&side.greeting.name));
        if let Some(respell) = self.registry.respelling(ours, op.name).filter(|_| ours == theirs) {
            sources.push(Source::Respelled(sources[0].clone().into(), respell));
        }
        sources
    }

    /// The draws at the first and last year of each side that has its own.
    pub(super) fn draws_at_limits(&self, op: Op, reference: usize, seed: Seed) -> Vec<Source> {
        let has_years = op.takes(|ty| ty == YEAR || ty.is_point());
        // A built-in reference's declared range only says where it can be asked.
        let sides = [&self.subject, &self.references[reference]].into_iter().filter(|side| {
            has_years
                && side.has_own_years()
                && (!side.is_built_in() || side.spec == self.subject.spec)
        });
        sides.map(|side| Source::AtLimits(seed, side.years.clone().into_inner())).collect()
    }

    /// The entries in force against each reference.
    pub(super) fn ledgers(&self) -> Vec<InForce<'_>> {
        (0..self.references.len()).map(|at| self.ledger.in_force(self.judge(at))).collect()
    }

    /// The most draws of `op` that an ordinary run has time for, if it is slow.
    pub fn most_draws(&self, op: Op) -> Option<u64> {
        self.subject.discovered.as_ref()?.most_draws.get(op.name).copied()
    }

    /// Whether `op` is a function that may rightly have no value for nearly any case.
    pub fn may_refuse(&self, op: Op) -> bool {
        let discovered = self.subject.discovered.as_ref();
        discovered.is_some_and(|it| it.without_parser.contains(op.name))
    }

    /// What a cause against a reference is, in a sentence.
    pub fn title(&self, reference: usize, cause: &Cause) -> String {
        let greetings = [&self.subject, &self.references[reference]].map(|side| &side.greeting);
        let names = greetings.map(|it| it.name.clone());
        let releases =
            greetings.map(|it| format!("{} {}", it.name, it.version.as_deref().unwrap_or("")));
        // A title is read at a glance, and may be pasted anywhere.
        let is_plain = |name: &String| {
            name.len() <= 40 && name.chars().all(|c| c.is_alphanumeric() || " .-_+".contains(c))
        };
        let distinct =
            [names, releases].into_iter().find(|it| it[0] != it[1] && it.iter().all(is_plain));
        let names = distinct.unwrap_or(["the subject", "the reference"].map(String::from));
        title(cause, names.each_ref().map(|name| name.trim()), &self.catalog.tags)
    }

    fn default_reference(&self, op: Op) -> &'static str {
        // A library always agrees with itself.
        if op.reference == self.sides.subject {
            self.registry.second_reference()
        } else {
            op.reference
        }
    }

    fn position(&self, spec: &str) -> Option<usize> {
        self.references.iter().position(|reference| reference.spec == spec)
    }
}
