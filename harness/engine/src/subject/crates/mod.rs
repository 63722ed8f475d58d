//! Any Rust crate, built on demand with some glue that answers cases by calling it.
//!
//! It gets a cargo project of its own, since two compatible releases of one crate cannot share a lock file.
//! That project takes the crate's own patches, lock file and configuration, and nobody else's.

mod cargo;
mod config;
mod inputs;
mod origin;
mod project;
mod resolve;
mod spec;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cargo::{Build, Cargo};
use cargo_metadata::Package;
use cargo_metadata::diagnostic::Diagnostic;
use inputs::Inputs;
use origin::Origin;
use project::Project;
use serde::{Deserialize, Serialize};
use spec::Spec;
use timeproof_kit::sources;

use super::cache::{self, hash};

/// The forms of a subject that is a crate: what stands before the colon.
pub const KINDS: [&str; 3] = ["crate", "path", "git"];

/// The source of a program that serves a crate. It knows the crate as `subject`, and may use
/// `timeproof_kit` and `serde_json`.
pub trait Glue {
    /// The packages that it suits best, in a workspace of several libraries.
    const USUAL_PACKAGES: &[&str];

    /// Each file's path in the project, and its text, for a crate of this name and version.
    fn files(&self, name: &str, version: &str) -> Vec<(PathBuf, String)>;

    /// Leaves out what `error` points into, and says whether that changed anything.
    fn cut(&mut self, error: &Diagnostic) -> bool;

    /// The compiler's reason for each operation that has been left out.
    fn missing(self) -> BTreeMap<String, String>;
}

/// A crate, ready to serve.
#[derive(Serialize, Deserialize)]
pub(super) struct Crate {
    /// A program that speaks the line protocol.
    pub binary: PathBuf,
    /// The same for each way to name this package with these features.
    pub identity: String,
    /// The compiler's reason for each operation that was left out.
    pub missing: BTreeMap<String, String>,
    pub built: Built,
}

/// What went into a crate's build, for the report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Built {
    /// The commit, for a crate from a repository.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// The features that were on.
    pub features: Vec<String>,
    /// Whether the crate has a lock file, which the build then followed.
    pub locked: bool,
    /// The crate and all that it depends on, each with its version and any folder or commit.
    pub packages: Vec<String>,
    /// The compiler's version.
    pub rustc: String,
    /// Of the features, the versions and the local source files. It is alike on every machine.
    pub digest: String,
}

/// What is kept of the last whole build.
#[derive(Serialize, Deserialize)]
struct Memo {
    /// A hash of all that decides the build, but for local source files.
    settings: u64,
    inputs: Inputs,
    result: Crate,
}

/// Builds the crate that `KIND:PLACE` names, or finds it in the cache.
pub(super) fn build<G: Glue>(named: &str, glue: G) -> Result<Crate> {
    let (kind, place) = named.split_once(':').unwrap_or_default();
    let (spec, cache) = (Spec::parse(kind, place)?, cache::root()?);
    let project = Project::open(&cache, &spec)?;
    let mut cargo = Cargo::of_user(&project.folder)?;
    let origin = Origin::find(&spec, &cargo, &project.checkout, G::USUAL_PACKAGES)?;
    cargo.configs.extend(origin.configs.iter().map(|(path, _)| path.clone()));

    let settings =
        hash((&origin, &cargo, glue.files("", ""), sources::FILES, env!("CARGO_PKG_VERSION")));
    let memo = project.take_memo::<Memo>().filter(|memo| memo.settings == settings);
    let is_set_up = memo.is_some();
    // If cargo rebuilds anything, a function that was missing may be there now.
    if let Some(memo) = memo.filter(|memo| memo.inputs.are_unchanged())
        && let Build::Done { is_fresh: true, .. } = project.build(&cargo)?
    {
        project.keep_memo(&memo)?;
        return Ok(memo.result);
    }

    eprintln!("building {kind}:{} in {}", place.escape_debug(), cache.display());
    let resolved = resolve::resolve(&project, &cargo, &spec, &origin, is_set_up)?;
    // Cargo goes by the times of files, and would miss one that is put back with an old time.
    project.clean(&cargo, resolved.local().map(|package| package.name.as_str()))?;
    let (binary, missing) = build_what_compiles(&project, &cargo, resolved.package(), glue)?;
    let inputs = Inputs::of_build(&binary, resolved.local(), &cache)?;
    let built = resolved.describe(origin.commit.clone(), &cargo, inputs.digest);
    let result = Crate { binary, identity: origin.identity(&built.features), missing, built };
    let memo = Memo { settings, inputs, result };
    project.keep_memo(&memo)?;
    Ok(memo.result)
}

/// The program, and the compiler's reason for each operation that it lacks.
fn build_what_compiles(
    project: &Project,
    cargo: &Cargo,
    package: &Package,
    mut glue: impl Glue,
) -> Result<(PathBuf, BTreeMap<String, String>)> {
    // The compiler reports one phase's errors at a time, and cutting a helper breaks its users.
    loop {
        project.write_sources(glue.files(&package.name, &package.version.to_string()))?;
        match project.build(cargo)? {
            Build::Failed(errors) => {
                let cuts = errors.iter().filter(|error| glue.cut(error)).count();
                let first =
                    errors.first().and_then(|error| error.rendered.as_deref()).unwrap_or_default();
                ensure!(cuts > 0, "it does not compile:\n{first}");
            }
            Build::Done { binary, .. } => return Ok((binary, glue.missing())),
        }
    }
}
