//! Any Rust crate, built on demand with some glue that answers cases by calling it.
//!
//! It gets a cargo project of its own, since two compatible releases of one crate cannot share a lock file.
//! That project takes the crate's own patches, lock file and configuration, and nobody else's.

mod command;
mod config;
mod inputs;
mod instrument;
mod origin;
mod project;
mod releases;
mod resolve;
mod spec;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use cargo_metadata::Package;
use cargo_metadata::diagnostic::Diagnostic;
use command::{Build, Cargo};
use inputs::Inputs;
use instrument::{HOOKS, Records, USE_HOOKS};
use origin::Origin;
pub use origin::{fetch, git};
use project::Project;
pub use releases::releases;
use serde::{Deserialize, Serialize};
pub use spec::{Place, Spec};

use timeproof_engine::subject::cache::{self, hash};
use timeproof_engine::subject::{self, Built, Code, Language};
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
    /// The compiler's reason for each operation that has been left out.
    fn missing(&self) -> BTreeMap<String, String>;
}

/// The API of a library for which there is glue.
pub struct KnownApi {
    /// The packages that are known to have it. They are the likeliest in a workspace.
    pub packages: &'static [&'static str],
    /// The names that any other crate with this API exports.
    pub telltales: &'static [&'static str],
    /// The features that the glue needs, where a release has them.
    pub features: &'static [&'static str],
    /// Those of the crate's dependencies that the glue uses too.
    pub beside: &'static [&'static str],
    /// The subject to compare such a crate with, if that is not each operation's usual reference.
    pub reference: Option<&'static str>,
    /// A release, and a feature with which it answers otherwise than the built-in subject. It is then
    /// called `RELEASE+FEATURE`, so that a ledger can tell the two apart.
    pub variant: Option<(&'static str, &'static str)>,
    /// Makes the glue.
    pub glue: fn() -> Result<Box<dyn Glue>>,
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
    /// Otherwise, the place of its API among the known ones.
    pub known_api: Option<usize>,
    /// The compiler's reason for each built-in operation that was left out.
    pub missing: BTreeMap<String, String>,
    /// Those of the packages whose functions it offers.
    pub folders: Vec<PathBuf>,
    pub built: Built,
    pub code: Code,
}

/// What is kept of the last whole build.
#[derive(Serialize, Deserialize)]
struct Memo {
    /// A hash of all that decides the build, but for local source files.
    settings: u64,
    inputs: Inputs,
    result: Crate,
}

/// Builds the crate that `KIND:PLACE` names, or finds it in the cache. One that re-exports a
/// known API beside functions of its own answers the built-in operations only if it `prefers_catalog`.
/// If it `is_traced`, it gets a second build, for the fuzzer.
pub fn build(
    named: &str,
    apis: &[KnownApi],
    prefers_catalog: bool,
    is_traced: bool,
) -> Result<Crate> {
    let (kind, place) = named.split_once(':').unwrap_or_default();
    let (spec, cache) = (Spec::parse(kind, place)?, cache::root()?);
    let project = Project::open(&cache, &spec)?;
    let mut cargo = Cargo::of_user(&project.folder)?;
    let usual = Vec::from_iter(apis.iter().flat_map(|api| api.packages).copied());
    let origin = Origin::find(&spec, &cargo, &project.checkout, &usual)?;
    cargo.configs.extend(origin.configs.iter().map(|(path, _)| path.clone()));

    let by_name = apis.iter().position(|api| api.packages.contains(&origin.name.as_str()));
    // Another build of timeproof may write other code.
    let timeproof = std::env::current_exe()?.metadata()?.modified()?;
    let settings = hash((&origin, &cargo, timeproof, prefers_catalog || by_name.is_some()));
    let memo = project.take_memo::<Memo>().filter(|memo| memo.settings == settings);
    let is_set_up = memo.is_some();
    let finish = |memo: Memo| {
        project.keep_memo(&memo)?;
        let mut result = memo.result;
        if is_traced {
            result.code.tracing = Some(build_traced(&project, &cargo, &result.code)?);
        }
        Ok(result)
    };
    // If cargo rebuilds anything, a function that was missing may be there now.
    if let Some(memo) = memo.filter(|memo| memo.inputs.are_unchanged())
        && let Build::Done { is_fresh: true, .. } =
            project.build(&cargo, &memo.result.code.packages, Records::Lines)?
    {
        return finish(memo);
    }

    eprintln!("building {kind}:{} in {}", place.escape_debug(), cache.display());
    let resolve = |api: Option<usize>| {
        let features = api.map_or(&[][..], |place| apis[place].features);
        resolve::resolve(&project, &cargo, &spec, &origin, features, is_set_up)
    };
    let mut resolved = resolve(by_name)?;
    // Cargo goes by the times of files, and would miss one that is put back with an old time.
    project.clean(&cargo, resolved.local().map(|package| package.name.as_str()))?;
    let describe = |package: &Package| project.describe(&cargo, package);
    let docs = by_name.is_none().then(|| Docs::read(resolved.packages(), describe)).transpose()?;
    let has = |api: &KnownApi| {
        docs.as_ref().is_some_and(|docs| {
            api.telltales.iter().all(|name| docs.has_api(name, api.packages[0], prefers_catalog))
        })
    };
    let known_api = by_name.or_else(|| apis.iter().position(has));
    if known_api != by_name && known_api.is_some_and(|place| !apis[place].features.is_empty()) {
        resolved = resolve(known_api)?;
    }
    let package = resolved.package();
    let root = match &spec.place {
        Place::Registry { .. } => package.manifest_path.as_ref(),
        Place::Folder(folder) => folder.as_path(),
        Place::Git { .. } => &project.checkout,
    };
    let passed_on = docs.as_ref().filter(|_| known_api.is_none()).map(|docs| &docs.folders[..]);
    let own = resolved.own(root, passed_on.unwrap_or_default());
    let (binary, api, folders, missing) = match (known_api.map(|place| &apis[place]), docs) {
        (Some(known), _) => {
            let mut beside = resolved.packages().to_vec();
            beside.retain(|package| known.beside.contains(&package.name.as_str()));
            project.add_dependencies(&beside)?;
            let mut glue = (known.glue)()?;
            let binary = build_what_compiles(&project, &cargo, package, &own, &mut *glue)?;
            (binary, None, Vec::new(), glue.missing())
        }
        (None, docs) => {
            let docs = docs.expect("they are read unless the name is known");
            let mut program = Program::new(&docs);
            project.add_dependencies(&docs.libraries)?;
            let binary = build_what_compiles(&project, &cargo, package, &own, &mut program)?;
            (binary, Some(program.into_api()), docs.folders, BTreeMap::new())
        }
    };
    let inputs = Inputs::of_build(&binary, resolved.local(), &cache)?;
    let built = resolved.describe(origin.commit.clone(), &cargo, inputs.digest);
    let counting = cargo.can_count().then(|| binary.clone());
    let result = Crate {
        code: Code { counting, ..Code::new(Language::Rust, own) },
        binary,
        identity: origin.identity(&built.features),
        name: package.name.to_string(),
        version: package.version.to_string(),
        api,
        known_api,
        missing,
        folders,
        built,
    };
    finish(Memo { settings, inputs, result })
}

fn build_traced(project: &Project, cargo: &Cargo, code: &Code) -> Result<PathBuf> {
    match project.build(cargo, &code.packages, Records::Traces)? {
        Build::Done { binary, .. } => Ok(binary),
        Build::Failed(errors) => bail!("it cannot be instrumented:\n{}", first_of(&errors)),
    }
}

fn first_of(errors: &[Diagnostic]) -> &str {
    errors.first().and_then(|error| error.rendered.as_deref()).unwrap_or_default()
}

/// The program, without whatever the compiler refuses.
fn build_what_compiles(
    project: &Project,
    cargo: &Cargo,
    package: &Package,
    own: &[subject::Package],
    source: &mut dyn Source,
) -> Result<PathBuf> {
    // The compiler reports one phase's errors at a time, and cutting a helper breaks its users.
    loop {
        let mut files = source.files(&package.name, &package.version.to_string());
        let main = files.iter_mut().find(|(path, _)| path.ends_with("src/main.rs"));
        main.expect("a program has a root").1 += USE_HOOKS;
        files.push((HOOKS.0.into(), HOOKS.1.into()));
        project.write_sources(files)?;
        match project.build(cargo, own, Records::Lines)? {
            Build::Failed(errors) => {
                let cut = errors.iter().filter(|error| source.cut(error));
                let cuts =
                    cut.inspect(|error| debug!("cut from {}: {error}", package.name)).count();
                ensure!(cuts > 0, "it does not compile:\n{}", first_of(&errors));
            }
            Build::Done { binary, .. } => return Ok(binary),
        }
    }
}
