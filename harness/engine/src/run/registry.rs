//! What the engine is given to work on: operations, and subjects that answer them.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use timeproof_kit::protocol::Greeting;

use super::Sides;
use crate::catalog::Catalog;
use crate::report::reach::Lines;
use crate::source::Respell;
use crate::subject::{Code, Program, Subject};

/// The suites and libraries of a build. Only the first two methods are needed.
pub trait Registry: Sync {
    /// The operations that need no definition.
    fn catalog(&self) -> &Catalog;

    /// Finds, builds or starts the subject that `spec` names. It has `timeout` for each answer.
    /// The engine itself opens `exec:COMMAND`, `law` and `model`.
    fn library(&self, spec: &str, timeout: Duration) -> Result<Subject>;

    /// Opens those of `specs` whose operations depend on each other, as the functions that two
    /// releases share do. Each of the others is `None`.
    fn together(&self, specs: &[&str], _sides: &Sides) -> Result<Vec<Option<Subject>>> {
        Ok(specs.iter().map(|_| None).collect())
    }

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
    /// Those of one library alone may be left out unless it `is_named`, as each takes time to check.
    fn ledger_files(&self, _is_named: &dyn Fn(&str) -> bool) -> Vec<(String, &'static str)> {
        Vec::new()
    }

    /// The lines of a crate that the files in `counts` say were run, and which of its lines
    /// differ from those of an `other` crate, if that is a revision of it.
    fn lines(&self, _code: &Code, _counts: &Path, _other: Option<&Code>) -> Result<Lines> {
        bail!("this build cannot read the counts of lines")
    }

    /// How to put the drawn text of `op` in a library's own grammar, if it has one.
    fn respelling(&self, _library: &str, _op: &str) -> Option<Respell> {
        None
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
        self.open_subject(&Sides { timeout, ..Sides::of(spec) })
    }

    /// The same for the subject of `sides`, with their settings.
    pub fn open_subject(&self, sides: &Sides) -> Result<Subject> {
        Ok(self.open_all(&[&sides.subject], sides)?.remove(0))
    }

    /// The same for subjects that will be compared, with the settings of `sides`.
    pub fn open_all(&self, specs: &[&str], sides: &Sides) -> Result<Vec<Subject>> {
        let mut subjects = Vec::new();
        for (spec, opened) in specs.iter().zip(self.together(specs, sides)?) {
            let mut subject = opened.map_or_else(|| self.open_alone(spec, sides.timeout), Ok)?;
            // Only built-in operations are tried: a user's function may refuse a year for any reason.
            subject.probe_years(self.catalog()).with_context(|| format!("subject `{spec}`"))?;
            subject.rejection_names =
                subject.greeting.dialect.as_deref().map(|it| self.rejection_names(it).into());
            subjects.push(subject);
        }
        // Whoever discovers functions applies the hints first, before any is called.
        if subjects.iter().all(|subject| subject.discovered.is_none()) {
            let mut all =
                Vec::from_iter(subjects.iter_mut().flat_map(|it| &mut it.greeting.define));
            sides.hints.iter().try_for_each(|hint| hint.apply_to_all(&mut all))?;
        }
        Ok(subjects)
    }

    fn open_alone(&self, spec: &str, timeout: Duration) -> Result<Subject> {
        Ok(match (spec, spec.strip_prefix("exec:")) {
            ("law", _) => Subject::laws(self.catalog()),
            ("model", _) => self.model(timeout).into_authority(),
            (_, Some(command)) => {
                let started =
                    Program::parse(command).and_then(|it| Subject::of_program(spec, it, timeout));
                started.with_context(|| format!("subject `{spec}`"))?.into_unshipped()
            }
            _ => self.library(spec, timeout)?,
        })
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
