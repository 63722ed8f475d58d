//! The generated cargo project of one crate, in the cache.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::Package;
use serde::Serialize;
use serde::de::DeserializeOwned;
use timeproof_kit::sources;

use super::command::{Build, Cargo};
use super::config;
use super::instrument::{self, Records};
use super::origin::{Origin, Source};
use super::spec::{Place, Spec};
use timeproof_engine::subject::Package as CodePackage;
use timeproof_engine::subject::cache::{self, hash};

/// A project that no other run may touch while this lives.
pub struct Project {
    /// Where a repository goes: beside the project, or cargo would take it for a member.
    pub checkout: PathBuf,
    pub folder: PathBuf,
    pub manifest: PathBuf,
    name: String,
    target: PathBuf,
    _lock: File,
}

impl Project {
    pub fn open(cache: &Path, spec: &Spec) -> Result<Project> {
        let name = format!("subject-{:016x}", hash(spec));
        let (home, folder) = (cache.join(&name), cache.join(&name).join("project"));
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let lock = File::create(home.join("lock"))?;
        lock.lock()?;
        // Releases never change, so they share their builds. Two folders may share a dependency
        // that one of them has built from other content.
        let is_release = matches!(spec.place, Place::Registry { .. });
        Ok(Project {
            checkout: home.join("checkout"),
            manifest: folder.join("Cargo.toml"),
            target: if is_release { cache.join("target") } else { home.join("target") },
            name,
            folder,
            _lock: lock,
        })
    }

    /// What was kept of the last whole build. It is taken away, so that a build which fails or is
    /// interrupted leaves none.
    pub fn take_memo<T: DeserializeOwned>(&self) -> Option<T> {
        let memo = serde_json::from_slice(&fs::read(self.memo()).ok()?).ok();
        fs::remove_file(self.memo()).ok().and(memo)
    }

    pub fn keep_memo(&self, memo: &impl Serialize) -> Result<()> {
        cache::write(&self.memo(), &serde_json::to_vec(memo)?)
    }

    pub fn write_manifest(
        &self,
        origin: &Origin,
        default_features: bool,
        features: Vec<&str>,
    ) -> Result<()> {
        let (name, package) = (self.name.as_str(), origin.name.as_str());
        let traced = self.program(Records::Traces);
        let kit = unpack_kit()?.display().to_string();
        let mut manifest = toml::toml! {
            [workspace]
            [package]
            name = name
            edition = "2024"
            [[bin]]
            name = name
            path = "src/main.rs"
            [[bin]]
            name = traced
            path = "src/main.rs"
            [dependencies]
            serde = "1"
            serde_json = "1"
            timeproof-kit = { path = kit }
            subject = { package = package, default-features = default_features, features = features }
        };
        let (key, value) = match &origin.source {
            Source::Registry(version) => ("version", format!("={version}")),
            Source::Folder(folder) => ("path", folder.display().to_string()),
        };
        let subject =
            manifest["dependencies"]["subject"].as_table_mut().expect("it was just written");
        subject.insert(key.into(), value.into());
        cache::write(&self.manifest, format!("{manifest}\n{}", origin.patches).as_bytes())
    }

    /// Lets the project name the very packages that the crate uses.
    pub fn add_dependencies(&self, packages: &[Package]) -> Result<()> {
        let mut manifest = config::parse(&self.manifest, &config::read(&self.manifest)?)?;
        for Package { name, version, source, manifest_path, .. } in packages {
            let mut dependency = toml::toml! { default-features = false };
            let folder = manifest_path.parent().unwrap_or(manifest_path);
            let place = match source.as_ref().map(|source| source.repr.strip_prefix("git+")) {
                None => vec![("path", folder.to_string())],
                Some(None) => vec![("version", format!("={version}"))],
                Some(Some(address)) => {
                    let address = address.split('#').next().unwrap_or_default();
                    let (url, query) = address.split_once('?').unwrap_or((address, ""));
                    let revision = query.split_once('=').map(|(key, value)| (key, value.into()));
                    [("git", url.into())].into_iter().chain(revision).collect()
                }
            };
            dependency.extend(place.into_iter().map(|(key, value)| (key.into(), value.into())));
            let dependencies =
                manifest["dependencies"].as_table_mut().expect("it was written here");
            dependencies.insert(name.to_string(), dependency.into());
        }
        cache::write(&self.manifest, manifest.to_string().as_bytes())
    }

    /// rustdoc's JSON for one of the project's packages.
    pub fn describe(&self, cargo: &Cargo, package: &Package) -> Result<serde_json::Value> {
        // Stable rustdoc writes JSON only with this variable. Set for all of cargo, it would make
        // build scripts take the compiler for a nightly one.
        const WRAPPER: &str = "#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec \"$TIMEPROOF_RUSTDOC\" \"$@\"\n";
        cargo.describe(&self.manifest, &self.target, package, &cache::script("rustdoc", WRAPPER)?)
    }

    pub fn write_lock(&self, text: &str) -> Result<()> {
        cache::write(&self.folder.join("Cargo.lock"), text.as_bytes())
    }

    pub fn write_sources(&self, files: Vec<(PathBuf, String)>) -> Result<()> {
        files
            .iter()
            .try_for_each(|(path, text)| cache::write(&self.folder.join(path), text.as_bytes()))
    }

    pub fn clean<'a>(&self, cargo: &Cargo, mut names: impl Iterator<Item = &'a str>) -> Result<()> {
        names.try_for_each(|name| cargo.clean(&self.manifest, &self.target, name))
    }

    /// Builds the program in which the packages of `code` keep these `records`. The project's own
    /// code must too, as the crate's generic and inline functions are compiled into that.
    pub fn build(&self, cargo: &Cargo, code: &[CodePackage], records: Records) -> Result<Build> {
        let packages = code.iter().map(|package| &package.id).chain([&self.name]);
        let packages = packages.filter(|_| records == Records::Traces || cargo.can_count());
        let settings = packages.flat_map(|package| instrument::settings(package, records));
        cargo.build(&self.manifest, &self.target, &self.program(records), settings)
    }

    fn program(&self, records: Records) -> String {
        format!("{}{}", self.name, if records == Records::Traces { "-traces" } else { "" })
    }

    fn memo(&self) -> PathBuf {
        self.folder.join("built.json")
    }
}

/// The folder of the kit's package. It comes out of this binary, so no registry needs to have it.
fn unpack_kit() -> Result<PathBuf> {
    cache::folder("kit", (sources::MANIFEST, sources::FILES), |folder| {
        cache::write(&folder.join("Cargo.toml"), sources::MANIFEST.as_bytes())?;
        let mut files = sources::FILES.iter();
        files.try_for_each(|(path, text)| {
            cache::write(&folder.join("src").join(path), text.as_bytes())
        })
    })
}
