//! Everyone who has a say in a run: the subject, its references, and the ledger.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use foldhash::HashSet;

use crate::catalog::{self, Op};
use crate::judge::Judge;
use crate::source::corpus::Golden;
use crate::subject::{Subject, default_reference};
use crate::triage::ledger::Ledger;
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
        }
    }
}

/// The sides, opened. A reference is known by its position in `references`.
#[derive(Debug)]
pub struct Panel {
    /// What was asked for.
    pub sides: Sides,
    /// The library under test.
    pub subject: Subject,
    /// The three authorities, and then the libraries.
    pub references: Vec<Subject>,
    /// The operations that have built-in golden cases in this run.
    with_built_in_cases: HashSet<&'static str>,
    /// The known divergences.
    pub ledger: Ledger,
}

impl Panel {
    /// The position of the laws.
    pub const LAWS: usize = 0;
    /// The position of the model.
    pub const MODEL: usize = 1;
    /// The position of the golden cases.
    pub const CORPUS: usize = 2;

    /// Opens the subject, and the references that `ops` need.
    pub fn open(sides: Sides, ops: &[Op], built_in: &[Golden], own: &[Golden]) -> Result<Panel> {
        let ledger = Ledger::load(&sides.known)?;
        let open = |spec: &str| Subject::open(spec, sides.timeout);
        let subject = open(&sides.subject)?;
        let mut references = vec![Subject::laws(), open("model")?, Subject::corpus(built_in, own)?];
        let defaults = ops
            .iter()
            .map(|op| default_reference(&sides.subject, op))
            .filter(|_| sides.against.is_none());
        for spec in sides.against.as_deref().into_iter().chain(defaults) {
            if references.iter().all(|reference| reference.spec != spec) {
                references.push(open(spec)?);
            }
        }
        let with_built_in_cases = built_in.iter().map(|golden| golden.case.op.name).collect();
        let panel = Panel { sides, subject, references, with_built_in_cases, ledger };
        let mains = ops.iter().map(|op| panel.reference_for(op)).chain(panel.peer());
        for reference in mains.map(|position| &panel.references[position]) {
            ensure!(
                reference.identity != panel.subject.identity,
                "`{}` and `{}` are the same subject, which always agrees with itself; \
                 name another with --against",
                panel.subject.spec,
                reference.spec
            );
        }
        Ok(panel)
    }

    /// The main reference for `op`, which must be one that the panel was opened for.
    pub fn reference_for(&self, op: Op) -> usize {
        match self.peer() {
            _ if catalog::is_law(op) => Panel::LAWS,
            Some(peer) => peer,
            None => match self.position(default_reference(&self.sides.subject, op)) {
                // Without its built-in golden cases, an operation still has the model. A user's few
                // cases must not take the place of all the draws.
                Some(Panel::CORPUS) if !self.with_built_in_cases.contains(op.name) => Panel::MODEL,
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

    fn position(&self, spec: &str) -> Option<usize> {
        self.references.iter().position(|reference| reference.spec == spec)
    }
}
