//! Where a foreign crate comes from, and how its owner builds it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::semver::Version;
use cargo_metadata::{Metadata, Package};

use super::command::Cargo;
use super::config;
use super::spec::{Place, Spec};
use timeproof_engine::subject::tool::output;
use timeproof_engine::suggest::unknown;

/// A package, with all that its workspace says of its dependencies.
#[derive(Debug, Hash)]
pub struct Origin {
    pub name: String,
    pub source: Source,
    /// For a repository, the commit that is checked out.
    pub commit: Option<String>,
    /// The workspace's `[patch]` and `[replace]`, as TOML that holds in any folder.
    pub patches: String,
    /// The workspace's lock file. A release's own is found once the release has been fetched.
    pub lock: Option<String>,
    /// Its cargo configuration files, with their texts.
    pub configs: Vec<(PathBuf, String)>,
    /// The repository and the revision, as they were named.
    repository: Option<String>,
}

#[derive(Debug, Hash)]
pub enum Source {
    Registry(Version),
    Folder(PathBuf),
}

impl Origin {
    /// A repository is fetched into `checkout`.
    pub fn find(spec: &Spec, cargo: &Cargo, checkout: &Path, usual: &[&str]) -> Result<Origin> {
        match &spec.place {
            Place::Registry { name, version } => Ok(Origin {
                name: name.clone(),
                source: Source::Registry(version.clone()),
                commit: None,
                patches: String::new(),
                lock: None,
                configs: Vec::new(),
                repository: None,
            }),
            Place::Folder(folder) => from_folder(folder, Path::new("/"), spec, cargo, usual),
            Place::Git { url, revision } => Ok(Origin {
                commit: Some(fetch(url, revision, checkout)?),
                repository: Some(format!("{url}#{revision}")),
                ..from_folder(checkout, checkout, spec, cargo, usual)?
            }),
        }
    }

    /// The same for each way to name this package with these features.
    pub fn identity(&self, features: &[String]) -> String {
        let place = self.repository.clone().unwrap_or_else(|| format!("{:?}", self.source));
        format!("{} {place} {features:?}", self.name)
    }
}

/// No configuration above `top` is the crate's own.
fn from_folder(
    folder: &Path,
    top: &Path,
    spec: &Spec,
    cargo: &Cargo,
    usual: &[&str],
) -> Result<Origin> {
    let manifest =
        if folder.ends_with("Cargo.toml") { folder.into() } else { folder.join("Cargo.toml") };
    ensure!(manifest.is_file(), "there is no {}", manifest.display());
    let workspace = cargo.workspace(&manifest)?;
    let package = library(&workspace, &manifest, spec.package.as_deref(), usual)?;
    let folder: &Path = package.manifest_path.parent().context("a manifest has a folder")?.as_ref();

    let root: &Path = workspace.workspace_root.as_ref();
    let (root_manifest, lock) = (root.join("Cargo.toml"), root.join("Cargo.lock"));
    let mut patches = config::parse(&root_manifest, &config::read(&root_manifest)?)?;
    patches.retain(|key, _| ["patch", "replace"].contains(&key));
    config::make_absolute(&mut patches, &["path"], root);
    Ok(Origin {
        name: package.name.to_string(),
        source: Source::Folder(folder.into()),
        commit: None,
        patches: patches.to_string(),
        lock: lock.exists().then(|| config::read(&lock)).transpose()?,
        configs: config::files(folder, top)?,
        repository: None,
    })
}

/// The `named` library, or else that of the manifest itself, or else the only likely one.
fn library<'a>(
    workspace: &'a Metadata,
    manifest: &Path,
    named: Option<&str>,
    usual: &[&str],
) -> Result<&'a Package> {
    let is_library = |package: &&Package| {
        package.targets.iter().any(|target| target.is_lib() || target.is_rlib())
    };
    let libraries: Vec<_> = workspace.packages.iter().filter(is_library).collect();
    let names: Vec<_> = libraries.iter().map(|package| package.name.as_str()).collect();
    let called = |name: &str| libraries.iter().find(|package| package.name == name);
    if let Some(name) = named {
        return called(name).copied().ok_or_else(|| unknown("library", name, names));
    }
    let own = libraries.iter().find(|package| package.manifest_path == manifest);
    let only = libraries.first().filter(|_| libraries.len() == 1);
    match own.or(usual.iter().find_map(|name| called(name))).or(only) {
        Some(package) => Ok(package),
        None if names.is_empty() => bail!("it holds no library"),
        None => {
            bail!("it holds several libraries; add `,package=NAME`, from: {}", names.join(", "))
        }
    }
}

/// Runs git on one of the cache's checkouts.
pub fn git(checkout: &Path, args: &[&str]) -> Result<String> {
    let mut command = Command::new("git");
    command.arg("--git-dir").arg(checkout.join(".git")).arg("--work-tree").arg(checkout);
    // In a git hook, this would point at the user's own index.
    output(command.env_remove("GIT_INDEX_FILE").args(args))
}

/// Checks a revision out, and gives its commit. It fetches on each run, as a branch may have moved.
pub fn fetch(url: &str, revision: &str, checkout: &Path) -> Result<String> {
    let git = |args: &[&str]| git(checkout, args);
    fs::create_dir_all(checkout)?;
    git(&["init", "--quiet"])?;
    // A local clone may have the revision only as `origin/main`, or as its detached `HEAD`.
    let refs = [
        "+refs/heads/*:refs/heads/*",
        "+refs/tags/*:refs/tags/*",
        "+refs/remotes/*:refs/remotes/*",
    ];
    git(&[&["fetch", "--quiet", "--prune", "--update-head-ok", "--", url], &refs[..]].concat())?;
    let head = git(&["fetch", "--quiet", "--", url]);
    // Here `HEAD` would be whatever was checked out last, and not the repository's own.
    let named = if revision.split(['~', '^']).next() == Some("HEAD") {
        head.map(|_| format!("FETCH_{revision}"))?
    } else {
        revision.into()
    };
    let commit =
        git(&["rev-parse", "--verify", "--end-of-options", &format!("{named}^{{commit}}")]);
    let commit = commit.ok().with_context(|| format!("{url} has no revision `{revision}`"))?;
    git(&["checkout", "--quiet", "--force", "--detach", commit.trim()])?;
    Ok(commit.trim().into())
}
