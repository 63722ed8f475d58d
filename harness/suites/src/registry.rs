//! The suites and libraries, as the engine asks for them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use include_dir::{Dir, File, include_dir};
use timeproof_cases::catalog::Catalog;
use timeproof_cases::source::Respell;
use timeproof_cases::source::corpus::is_corpus;
use timeproof_cases::suggest::unknown;
use timeproof_discover::{KINDS, KnownApi, Suites};
use timeproof_engine::report::reach::Lines;
use timeproof_engine::run::{Registry, Sides};
use timeproof_engine::subject::{Code, Subject};

use crate::libraries::{self, adapters};
use crate::{SUITES, canary, catalog, chrono_api, glue};

/// All that is built in.
pub static REGISTRY: &dyn Registry = &BuiltIn;

/// The project's golden cases and ledgers.
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

const OTHER_NAMES: [&str; 5] = ["model", "python", "java", "node", "quartz"];
const OTHER_FORMS: [&str; 6] = [
    "crate:NAME@VERSION",
    "path:DIR",
    "git:URL#REV",
    "python:PACKAGE==VERSION",
    "npm:PACKAGE@VERSION",
    "exec:COMMAND",
];

struct BuiltIn;

impl Registry for BuiltIn {
    fn catalog(&self) -> &Catalog {
        catalog()
    }

    fn library(&self, spec: &str, timeout: Duration) -> Result<Subject> {
        let start = |program| Subject::of_program(spec, program, timeout);
        let child = match (spec, spec.split_once(':')) {
            (_, Some(("python", requirements))) => {
                adapters::python(Some(requirements)).and_then(start)
            }
            (_, Some(("npm", releases))) => adapters::npm(releases).and_then(start),
            ("python", _) => adapters::python(None).and_then(start),
            ("java", _) => adapters::java().and_then(start),
            ("quartz", _) => adapters::quartz().and_then(start),
            ("node", _) => adapters::node().and_then(start),
            _ => return compiled_in(spec, timeout),
        };
        child.with_context(|| format!("subject `{spec}`"))
    }

    fn together(&self, specs: &[&str], sides: &Sides) -> Result<Vec<Option<Subject>>> {
        timeproof_discover::open(specs, sides, self)
    }

    fn lines(&self, code: &Code, counts: &Path, other: Option<&Code>) -> Result<Lines> {
        timeproof_discover::reach::lines(code, counts, other)
    }

    fn model(&self, timeout: Duration) -> Subject {
        let operations = SUITES.iter().flat_map(|suite| suite.model).copied().flatten();
        let bodies = operations.map(|it| (it.name, it.body));
        Subject::of_bodies("model", libraries::core::greeting("model"), bodies, timeout)
    }

    fn second_reference(&self) -> &'static str {
        "core"
    }

    /// Java and Node count once they have been set up, by a run that named them. Quartz never does.
    fn at_hand(&self) -> Vec<&'static str> {
        names()
            .filter(|&name| {
                !matches!(name, "java" | "node" | "quartz") || adapters::is_set_up(name)
            })
            .collect()
    }

    fn corpus_files(&self) -> Vec<(String, &'static str)> {
        CORPUS.files().filter(|file| is_corpus(file.path())).map(named_text).collect()
    }

    /// A file in `known` is named for the library that all its entries are about, before any `+`.
    fn ledger_files(&self, is_named: &dyn Fn(&str) -> bool) -> Vec<(String, &'static str)> {
        let shared = ["known.toml", "known-zones.toml"].map(|name| CORPUS.get_file(name));
        let own = CORPUS.get_dir("known").into_iter().flat_map(Dir::files).filter(|file| {
            let stem = file.path().file_stem().unwrap_or_default().to_string_lossy();
            stem.split('+').next().is_some_and(is_named)
        });
        shared.into_iter().flatten().chain(own).map(named_text).collect()
    }

    fn respelling(&self, library: &str, op: &str) -> Option<Respell> {
        libraries::spelling::of(library, op)
    }

    fn corpus_dialect(&self) -> Option<&'static str> {
        Some(chrono_api::DIALECT)
    }

    /// The core and its authorities refuse a cron expression with croniter's own names.
    fn rejection_names<'a>(&self, dialect: &'a str) -> &'a str {
        if dialect == "croniter" { chrono_api::DIALECT } else { dialect }
    }
}

impl Suites for BuiltIn {
    fn catalog(&self) -> &Catalog {
        catalog()
    }

    fn apis(&self) -> &'static [KnownApi] {
        glue::APIS
    }

    fn zones(&self) -> Result<PathBuf> {
        adapters::zone_files()
    }
}

fn names() -> impl Iterator<Item = &'static str> + Clone {
    libraries::ALL.iter().map(|(name, _)| *name).chain(OTHER_NAMES)
}

fn compiled_in(spec: &str, timeout: Duration) -> Result<Subject> {
    if let Some(canary) = canary::find(spec) {
        return libraries::core::LIBRARY.open(spec, canary.operations().collect(), timeout);
    }
    match libraries::ALL.iter().find(|(name, _)| *name == spec) {
        Some((_, Some(library))) => library.open(spec, (library.operations)(), timeout),
        // No other reference takes its place: the run would pass on less than it seems to.
        Some((name, None)) => Err(anyhow!(
            "this is a light build, without the subject `{name}`; \
             build it with `--features {name}`, or name another subject"
        )),
        None => Err(unknown_subject(spec)),
    }
}

fn unknown_subject(spec: &str) -> anyhow::Error {
    let error = match spec.split_once(':') {
        Some(("canary", _)) if !cfg!(feature = "canaries") => return anyhow!(canary::LEFT_OUT),
        Some(("canary", _)) => unknown("subject", spec, canary::all().map(|canary| canary.name)),
        Some((kind, _)) => {
            unknown("kind of subject", kind, KINDS.into_iter().chain(["python", "npm", "exec"]))
        }
        None => unknown("subject", spec, names()),
    };
    anyhow!(
        "{error}\na subject is one of: {}",
        Vec::from_iter(names().chain(OTHER_FORMS)).join(", ")
    )
}

fn named_text(file: &'static File) -> (String, &'static str) {
    let text = file.contents_utf8().expect("the built-in corpus is UTF-8");
    (format!("corpus/{}", file.path().display()), text)
}
