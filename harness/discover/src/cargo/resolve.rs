//! Has cargo choose a crate's dependencies as it does for the crate's owner.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, Package};
use toml::{Table, Value};

use super::command::Cargo;
use super::config;
use super::origin::{Origin, Source};
use super::project::Project;
use super::spec::Spec;
use timeproof_engine::subject::cache::hash;
use timeproof_engine::subject::{self, Built};

/// Turned on where the crate has them, unless its default features are off.
const USUAL_FEATURES: [&str; 4] = ["alloc", "std", "clock", "serde"];

/// A crate and its dependencies, as cargo has chosen them.
pub struct Resolved {
    /// The crate comes first.
    packages: Vec<Package>,
    features: Vec<String>,
    is_locked: bool,
}

/// Writes the project's manifest and lock file. If it `is_set_up` already, a crate with no
/// lock file keeps the versions that it got then, and needs no network.
pub fn resolve(
    project: &Project,
    cargo: &Cargo,
    spec: &Spec,
    origin: &Origin,
    wanted_features: &[&str],
    is_set_up: bool,
) -> Result<Resolved> {
    let mut features: Vec<_> = spec.features.iter().map(String::as_str).collect();
    // Cargo reads no manifest that has nothing to build.
    project.write_sources(vec![("src/main.rs".into(), String::new())])?;
    project.write_manifest(origin, spec.default_features, features.clone())?;
    let registry = registry_of_subject(&cargo.workspace(&project.manifest)?);
    let write_lock = |lock: Option<&str>| match (&origin.source, lock) {
        (_, None) if is_set_up => Ok(()),
        (Source::Folder(_), lock) => project.write_lock(lock.unwrap_or_default()),
        (Source::Registry(version), lock) => {
            let release =
                [&*origin.name, &version.to_string(), registry.as_deref().unwrap_or_default()];
            project.write_lock(&with_release(lock.unwrap_or_default(), release)?)
        }
    };

    // Which features and lock file a release has is known only once it has been fetched.
    write_lock(origin.lock.as_deref())?;
    let package = Resolved::read(cargo.resolve(&project.manifest)?)?.packages.remove(0);
    let published = package.manifest_path.with_file_name("Cargo.lock");
    let lock = match origin.source {
        Source::Registry(_) if published.exists() => Some(config::read(published.as_ref())?),
        _ => origin.lock.clone(),
    };
    let has = |feature: &&str| spec.default_features && package.features.contains_key(*feature);
    features.extend(USUAL_FEATURES.iter().chain(wanted_features).copied().filter(has));
    project.write_manifest(origin, spec.default_features, features)?;
    if lock.is_some() {
        write_lock(lock.as_deref())?;
    }

    let resolved = Resolved::read(cargo.resolve(&project.manifest)?)?;
    for package in resolved.packages.iter().filter(|_| registry.is_some()) {
        ensure!(
            package.source.as_ref().map(|source| &source.repr) == registry.as_ref(),
            "the release would be built with {}, since the configuration in cargo's home replaces \
             that package. Move its `[patch]` or `paths` into a project",
            describe(package)
        );
    }
    Ok(Resolved { is_locked: lock.is_some(), ..resolved })
}

/// Cargo's name for the registry that the crate comes from, if it comes from one.
fn registry_of_subject(project: &Metadata) -> Option<String> {
    let mut wanted = project.root_package()?.dependencies.iter();
    let subject = wanted.find(|it| it.rename.as_deref() == Some("subject"))?;
    subject.source.as_ref().map(|source| source.repr.clone())
}

/// A lock file in which a release comes from the registry. Cargo takes a yanked release only if it
/// is locked, and the release's own file has it as a folder.
fn with_release(lock: &str, [name, version, source]: [&str; 3]) -> Result<String> {
    let mut lock: Table = lock.parse().context("cannot read the release's Cargo.lock")?;
    let packages = lock.entry("package").or_insert(Value::Array(Vec::new()));
    let packages = packages.as_array_mut().context("the release's Cargo.lock is damaged")?;
    let is_release = |package: &Value| {
        ["name", "version"].map(|key| package.get(key)?.as_str()) == [Some(name), Some(version)]
    };
    let mut release = toml::toml! {
        name = name
        version = version
        source = source
    };
    let own = packages.iter().find(|it| is_release(it) && it.get("source").is_none());
    let dependencies = own.and_then(|own| own.get("dependencies")).cloned();
    release.extend(dependencies.map(|list| ("dependencies".to_owned(), list)));
    packages.retain(|package| !is_release(package));
    packages.push(release.into());
    Ok(lock.to_string())
}

impl Resolved {
    fn read(metadata: Metadata) -> Result<Resolved> {
        let graph = metadata.resolve.as_ref().context("cargo resolved nothing")?;
        let root = &graph[graph.root.as_ref().context("cargo resolved nothing")?];
        let subject = root.deps.iter().find(|dependency| dependency.name == "subject");
        let subject = &subject.context("it is not a library")?.pkg;
        let (mut dependencies, mut unvisited) = (BTreeMap::new(), vec![subject]);
        while let Some(id) = unvisited.pop() {
            if dependencies.insert(id, metadata[id].clone()).is_none() {
                unvisited.extend(graph[id].deps.iter().map(|dependency| &dependency.pkg));
            }
        }
        let own = dependencies.remove(subject);
        let mut dependencies = Vec::from_iter(dependencies.into_values());
        dependencies.sort_by(|a, b| (&a.name, &a.version).cmp(&(&b.name, &b.version)));
        Ok(Resolved {
            packages: own.into_iter().chain(dependencies).collect(),
            features: graph[subject].features.iter().map(ToString::to_string).collect(),
            is_locked: false,
        })
    }

    /// The crate itself.
    pub fn package(&self) -> &Package {
        &self.packages[0]
    }

    /// It and all that it depends on.
    pub fn packages(&self) -> &[Package] {
        &self.packages
    }

    /// The packages that are folders, and so can change under one version.
    pub fn local(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| package.source.is_none())
    }

    /// The packages whose code is the crate's own: itself, the local ones, and those in the folders
    /// whose functions it passes on. Their files are named from `root`, where they lie inside that.
    pub fn own(&self, root: &Path, passed_on: &[PathBuf]) -> Vec<subject::Package> {
        let root = if root.ends_with("Cargo.toml") { root.parent().unwrap_or(root) } else { root };
        let own = self.packages.iter().enumerate().filter_map(|(position, package)| {
            let folder: &Path = package.manifest_path.parent()?.as_ref();
            let library = package.targets.iter().find(|it| it.is_lib() || it.is_rlib())?;
            let is_own = position == 0 || package.source.is_none();
            let name = package.name.to_string();
            let source: &Path = library.src_path.parent()?.as_ref();
            (is_own || passed_on.iter().any(|it| it == folder)).then(|| subject::Package {
                id: package.id.repr.clone(),
                folder: folder.into(),
                source: source.strip_prefix(folder).unwrap_or(source).into(),
                shown_as: folder.strip_prefix(root).unwrap_or(name.as_ref()).into(),
                name,
            })
        });
        own.collect()
    }

    /// `sources` is a digest of the local packages' files.
    pub fn describe(&self, commit: Option<String>, cargo: &Cargo, sources: u64) -> Built {
        let versions = self.packages.iter().map(|it| (&it.name, &it.version, commit_of(it)));
        Built {
            commit,
            features: self.features.clone(),
            locked: self.is_locked,
            packages: self.packages.iter().map(describe).collect(),
            rustc: cargo.rustc.clone(),
            digest: format!("{:016x}", hash((&self.features, Vec::from_iter(versions), sources))),
        }
    }
}

/// A repository's address is left out, as it may hold a password.
fn describe(package: &Package) -> String {
    let Package { name, version, source, manifest_path, .. } = package;
    match (source, commit_of(package)) {
        (None, _) => {
            format!("{name} {version} in {}", manifest_path.parent().unwrap_or(manifest_path))
        }
        (_, Some(commit)) => format!("{name} {version} at commit {commit}"),
        _ => format!("{name} {version}"),
    }
}

fn commit_of(package: &Package) -> Option<&str> {
    Some(package.source.as_ref()?.repr.strip_prefix("git+")?.rsplit_once('#')?.1)
}
