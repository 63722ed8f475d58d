//! Any Rust crate, built on demand with some glue that answers cases by calling it.
//!
//! It gets a cargo project of its own, since two compatible releases of one crate cannot share a lock file.
//! That project takes the crate's own patches, lock file and configuration, and nobody else's.

mod command;
mod config;
mod inputs;
mod origin;
mod project;
mod releases;
mod resolve;
mod spec;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cargo_metadata::Package;
use cargo_metadata::diagnostic::Diagnostic;
use command::{Build, Cargo};
use inputs::Inputs;
use origin::Origin;
pub use origin::{fetch, git};
use project::Project;
pub use releases::releases;
use serde::{Deserialize, Serialize};
pub use spec::{Place, Spec};

use timeproof_engine::subject::Built;
use timeproof_engine::subject::cache::{self, hash};
use tracing::debug;

use crate::api::Api;
use crate::rust::{Docs, Program};

/// The forms of a subject that is a crate: what stands before the colon.
pub const KINDS: [&str; 3] = ["crate", "path", "git"];

/// The source of a program that serves a crate. It knows the crate as `subject`, and may use
/// `timeproof_kit` and `serde_json`.
pub trait Source {
    /// Each file's path in the project, and its text, for a crate of this name and version.
    fn files(&self, name: &str, version: &str) -> Vec<(PathBuf, String)>;

    /// Leaves out what `error` points into, and says whether that changed anything.
    fn cut(&mut self, error: &Diagnostic) -> bool;
}

/// The source with which a crate answers the built-in operations.
pub trait Glue: Source {
    /// The packages that are known to have its API. They are the likeliest in a workspace.
    fn usual_packages(&self) -> &'static [&'static str];

    /// A type that any crate with its API exports.
    fn telltale_type(&self) -> &'static str;

    /// The compiler's reason for each operation that has been left out.
    fn missing(&self) -> BTreeMap<String, String>;
}

/// A crate, ready to serve.
#[derive(Serialize, Deserialize)]
pub struct Crate {
    /// A program that speaks the line protocol.
    pub binary: PathBuf,
    /// The same for each way to name this package with these features.
    pub identity: String,
    pub name: String,
    pub version: String,
    /// Its functions, unless it answers the built-in operations.
    pub api: Option<Api>,
    /// The compiler's reason for each built-in operation that was left out.
    pub missing: BTreeMap<String, String>,
    /// Those of the packages whose functions it offers.
    pub folders: Vec<PathBuf>,
    pub built: Built,
}

/// What is kept of the last whole build.
#[derive(Serialize, Deserialize)]
struct Memo {
    /// A hash of all that decides the build, but for local source files.
    settings: u64,
    inputs: Inputs,
    result: Crate,
}

/// Builds the crate that `KIND:PLACE` names, or finds it in the cache. One that re-exports the
/// glue's API beside functions of its own answers the built-in operations only if it `prefers_catalog`.
pub fn build(named: &str, glue: &mut dyn Glue, prefers_catalog: bool) -> Result<Crate> {
    let (kind, place) = named.split_once(':').unwrap_or_default();
    let (spec, cache) = (Spec::parse(kind, place)?, cache::root()?);
    let project = Project::open(&cache, &spec)?;
    let mut cargo = Cargo::of_user(&project.folder)?;
    let origin = Origin::find(&spec, &cargo, &project.checkout, glue.usual_packages())?;
    cargo.configs.extend(origin.configs.iter().map(|(path, _)| path.clone()));

    let is_usual = glue.usual_packages().contains(&origin.name.as_str());
    // Another build of timeproof may write other code.
    let timeproof = std::env::current_exe()?.metadata()?.modified()?;
    let settings = hash((&origin, &cargo, timeproof, prefers_catalog || is_usual));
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
    let (package, describe) =
        (resolved.package(), |package: &Package| project.describe(&cargo, package));
    let docs = (!is_usual).then(|| Docs::read(resolved.packages(), describe)).transpose()?;
    let own = docs.filter(|docs| !docs.has_api(glue.telltale_type(), prefers_catalog));
    let (binary, api, folders) = match own {
        Some(docs) => {
            let mut program = Program::new(&docs);
            project.add_dependencies(&docs.libraries)?;
            let binary = build_what_compiles(&project, &cargo, package, &mut program)?;
            (binary, Some(program.into_api()), docs.folders)
        }
        None => (build_what_compiles(&project, &cargo, package, glue)?, None, Vec::new()),
    };
    let inputs = Inputs::of_build(&binary, resolved.local(), &cache)?;
    let built = resolved.describe(origin.commit.clone(), &cargo, inputs.digest);
    let result = Crate {
        binary,
        identity: origin.identity(&built.features),
        name: package.name.to_string(),
        version: package.version.to_string(),
        api,
        missing: glue.missing(),
        folders,
        built,
    };
    let memo = Memo { settings, inputs, result };
    project.keep_memo(&memo)?;
    Ok(memo.result)
}

/// The program, without whatever the compiler refuses.
fn build_what_compiles(
    project: &Project,
    cargo: &Cargo,
    package: &Package,
    source: &mut dyn Source,
) -> Result<PathBuf> {
    // The compiler reports one phase's errors at a time, and cutting a helper breaks its users.
    loop {
        project.write_sources(source.files(&package.name, &package.version.to_string()))?;
        match project.build(cargo)? {
            Build::Failed(errors) => {
                let cut = errors.iter().filter(|error| source.cut(error));
                let cuts =
                    cut.inspect(|error| debug!("cut from {}: {error}", package.name)).count();
                let first =
                    errors.first().and_then(|error| error.rendered.as_deref()).unwrap_or_default();
                ensure!(cuts > 0, "it does not compile:\n{first}");
            }
            Build::Done { binary, .. } => return Ok(binary),
        }
    }
}
