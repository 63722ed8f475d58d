//! What the engine is given to work on: operations, and subjects that answer them.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use timeproof_kit::protocol::Greeting;

use crate::catalog::Catalog;
use crate::subject::{Program, Subject};

/// The suites and libraries of a build. Only the first two methods are needed.
pub trait Registry: Sync {
    /// The operations that need no definition.
    fn catalog(&self) -> &Catalog;

    /// Finds, builds or starts the subject that `spec` names. It has `timeout` for each answer.
    /// The engine itself opens `exec:COMMAND`, `law` and `model`.
    fn library(&self, spec: &str, timeout: Duration) -> Result<Subject>;

    /// Slow, obvious code, which settles who is right where a ledger blames a reference.
    fn model(&self, timeout: Duration) -> Subject {
        Subject::of_bodies("model", Greeting::new("model", ""), [], timeout)
    }

    /// The reference for a subject that is itself an operation's usual reference.
    fn second_reference(&self) -> &'static str {
        "model"
    }

    /// The subjects that can give an opinion with nothing fetched or built.
    fn at_hand(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The name and the text of each built-in corpus file.
    fn corpus_files(&self) -> Vec<(String, &'static str)> {
        Vec::new()
    }

    /// The same, for each built-in ledger.
    fn ledger_files(&self) -> Vec<(String, &'static str)> {
        Vec::new()
    }

    /// The dialect in which golden cases name their rejections.
    fn corpus_dialect(&self) -> Option<&'static str> {
        None
    }

    /// The dialect whose names for rejections `dialect` shares.
    fn rejection_names<'a>(&self, dialect: &'a str) -> &'a str {
        dialect
    }
}

impl dyn Registry {
    /// The subject that `spec` names, ready for cases.
    pub fn open(&self, spec: &str, timeout: Duration) -> Result<Subject> {
        let in_subject = || format!("subject `{spec}`");
        let mut subject = match (spec, spec.strip_prefix("exec:")) {
            ("law", _) => Subject::laws(self.catalog()),
            ("model", _) => self.model(timeout).into_authority(),
            (_, Some(command)) => {
                let started =
                    Program::parse(command).and_then(|it| Subject::of_program(spec, it, timeout));
                started.with_context(in_subject)?.into_unshipped()
            }
            _ => self.library(spec, timeout)?,
        };
        // Only built-in operations are tried: a user's function may refuse a year for any reason.
        subject.probe_years(self.catalog()).with_context(in_subject)?;
        subject.rejection_names =
            subject.greeting.dialect.as_deref().map(|it| self.rejection_names(it).into());
        Ok(subject)
    }

    /// The catalog, with the operations that `subjects` define.
    pub fn catalog_for(&self, subjects: &[&Subject]) -> Result<Catalog> {
        let mut catalog = self.catalog().clone();
        for subject in subjects {
            let defined = subject.greeting.define.iter().try_for_each(|it| catalog.define(it));
            defined.with_context(|| format!("subject `{}`", subject.spec))?;
        }
        for op in catalog.ops().iter().filter(|op| op.is_defined()) {
            for subject in subjects.iter().filter(|subject| subject.has(op)) {
                ensure!(
                    subject.greeting.define.iter().any(|definition| definition["op"] == op.name),
                    "subject `{}` declares `{}`, but only the other side defines it; both must, alike",
                    subject.spec,
                    op.name
                );
            }
        }
        Ok(catalog)
    }
}

impl fmt::Debug for dyn Registry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Registry")
    }
}
