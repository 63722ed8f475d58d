//! The releases of a crate, from the registry that cargo uses.

use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use timeproof_engine::files;
use timeproof_engine::subject::cache;

use super::command::Cargo;
use super::config;

/// Those between `first` and `last`, the oldest first. Cargo has no command that lists them, but
/// will say which is the newest before a given one. It passes over yanked releases, so a patch
/// number that is skipped is listed too.
pub fn releases(name: &str, first: &Version, last: &Version) -> Result<Vec<Version>> {
    let folder =
        cache::folder("releases", (), |folder| cache::write(&folder.join("src/lib.rs"), b""))?;
    let (_lock, manifest) = (files::lock(&folder)?, folder.join("Cargo.toml"));
    let (cargo, mut found) = (Cargo::of_user(&folder)?, vec![last.clone()]);
    while let Some(next) = found.last().filter(|it| *it > first).cloned() {
        let wanted = format!(">{first}, <{next}");
        let project = toml::toml! {
            [workspace]
            [package]
            name = "timeproof-releases"
            [dependencies]
            subject = { package = name, version = wanted, default-features = false }
        };
        cache::write(&manifest, project.to_string().as_bytes())?;
        let newest = match cargo.lock(&manifest) {
            Err(error) if error.to_string().contains("failed to select a version") => first.clone(),
            locked => {
                locked?;
                let path = folder.join("Cargo.lock");
                let lock = config::parse(&path, &config::read(&path)?)?;
                let packages = lock["package"].as_array().into_iter().flatten();
                let own = packages.filter(|it| it["name"].as_str() == Some(name));
                let versions = own.filter_map(|it| it["version"].as_str()?.parse::<Version>().ok());
                versions.filter(|it| *it < next).max().context("cargo locked no release")?
            }
        };
        let is_same_line = (newest.major, newest.minor) == (next.major, next.minor);
        let skipped = (if is_same_line { newest.patch + 1 } else { 0 }..next.patch).rev();
        found.extend(skipped.map(|patch| Version::new(next.major, next.minor, patch)));
        found.push(newest);
    }
    found.reverse();
    Ok(found)
}
