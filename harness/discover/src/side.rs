//! One crate or module, built or loaded.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde_json::Value as Json;
use timeproof_engine::run::Sides;
use timeproof_engine::subject::{Built, Code, Program, Subject, cache};
use timeproof_engine::types::zone::local_zone;
use timeproof_kit::protocol::Greeting;

use crate::api::Api;
use crate::learn::strings_under;
use crate::{Suites, cargo, python};

pub enum Opened {
    /// It answers the built-in operations.
    Catalog(Box<Subject>),
    Functions(Box<Side>),
}

/// A program that calls a side's functions as a plan says.
pub struct Side {
    pub spec: String,
    pub identity: String,
    /// Its name and version.
    pub greeting: Greeting,
    pub api: Api,
    /// It takes the plan's file as a further argument.
    pub program: Program,
    /// The files and folders whose strings may be good input.
    pub sources: Vec<PathBuf>,
    /// For a Python package, the files that loading it has run.
    pub imports: Vec<PathBuf>,
    pub built: Option<Built>,
    pub code: Option<Code>,
}

pub fn open(
    spec: &str,
    prefers_catalog: bool,
    sides: &Sides,
    suites: &dyn Suites,
) -> Result<Opened> {
    let timeout = sides.timeout;
    if let Some(target) = spec.strip_prefix("path:").and_then(python::target) {
        return Ok(Opened::Functions(Box::new(python::load(spec, &target, timeout, suites)?)));
    }
    let is_traced = sides.is_fuzzed && spec == sides.subject;
    let mut built = cargo::build(spec, suites.apis(), prefers_catalog, is_traced)?;
    if sides.is_fuzzed {
        let folders = built.code.packages.iter().map(|package| &package.folder);
        built.code.strings = folders.flat_map(|folder| strings_under(folder)).collect();
    }
    let program = Program::new(built.binary, &[]).counting_into(None);
    let Some(api) = built.api else {
        let mut subject = Subject::of_program(spec, program, timeout)?;
        (subject.identity, subject.missing) = (built.identity, built.missing);
        let known = built.known_api.map(|place| &suites.apis()[place]);
        if let Some((release, feature)) = known.and_then(|it| it.variant)
            && built.version == release
            && built.built.features.iter().any(|it| it == feature)
        {
            subject.greeting.version = Some(format!("{release}+{feature}"));
        }
        subject.usual_reference = known.and_then(|it| it.reference);
        // It declines just what the built-in subject with the same bodies does.
        subject.is_shipped = subject.usual_reference.is_some();
        (subject.built, subject.code) = (Some(built.built), Some(built.code));
        return Ok(Opened::Catalog(Box::new(subject)));
    };
    Ok(Opened::Functions(Box::new(Side {
        spec: spec.into(),
        identity: built.identity,
        greeting: Greeting::new(&built.name, &built.version),
        api,
        // A backtrace in each error would only make it slow.
        program: program.hiding(&["RUST_BACKTRACE", "RUST_LIB_BACKTRACE"]),
        sources: built.folders,
        imports: Vec::new(),
        built: Some(built.built),
        code: Some(built.code),
    })))
}

impl Side {
    /// It as a subject that follows `plan`, and declares the operations in it.
    pub fn subject(&self, plan: &Json, timeout: Duration) -> Result<Subject> {
        let text = plan.to_string();
        let write = |folder: &std::path::Path| cache::write(&folder.join("plan"), text.as_bytes());
        let file = cache::folder("plan", &text, write)?.join("plan");
        let ops = plan["ops"].as_object().into_iter().flat_map(|ops| ops.keys().cloned());
        // A dialect tells triage that the sides are of one design.
        let dialect = Some("functions".into());
        let greeting = Greeting { ops: ops.collect(), dialect, ..self.greeting.clone() };
        let program = self.program.clone().arg(file).with("TZ", local_zone()).confined();
        let mut subject = Subject::of_known_program(&self.spec, greeting, program, timeout);
        (subject.identity, subject.built) = (self.identity.clone(), self.built.clone());
        subject.code = self.code.clone();
        subject.discovered = Some(Default::default());
        Ok(subject)
    }
}
