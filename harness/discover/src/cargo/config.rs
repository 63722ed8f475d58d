//! Cargo's configuration files: which apply to a folder, and which parts say where packages are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::{Table, Value};

/// The tables that say how to reach a registry, and so cannot change what a release holds.
const REGISTRY_TABLES: [&str; 6] =
    ["source", "registries", "registry", "credential-alias", "http", "net"];
/// The keys among them whose values are paths, from the folder above `.cargo`.
const PATH_KEYS: [&str; 4] = ["directory", "local-registry", "cainfo", "proxy-cainfo"];

/// The folder of cargo's own files.
pub fn cargo_home() -> Option<PathBuf> {
    let named = std::env::var_os("CARGO_HOME").filter(|home| !home.is_empty());
    let home = named.map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".cargo")))?;
    std::path::absolute(home).ok()
}

/// The files that cargo would read in `folder`, with their texts, from the weakest. It goes no
/// higher than `top`, and leaves out the file in cargo's home, which cargo reads wherever it runs.
pub fn files(folder: &Path, top: &Path) -> Result<Vec<(PathBuf, String)>> {
    let home = cargo_home().and_then(|home| home.canonicalize().ok());
    let folders =
        folder.ancestors().take_while(|it| it.starts_with(top)).map(|it| it.join(".cargo"));
    let folders = folders.filter(|folder| folder.canonicalize().ok() != home);
    let found = folders.filter_map(|folder| {
        ["config", "config.toml"].map(|name| folder.join(name)).into_iter().find(|it| it.is_file())
    });
    let mut files =
        found.map(|path| Ok((path.clone(), read(&path)?))).collect::<Result<Vec<_>>>()?;
    files.reverse();
    Ok(files)
}

/// Only the registry's settings of one such file, in a form that holds in any folder.
pub fn registry_settings(path: &Path, text: &str) -> Result<String> {
    let mut config = parse(path, text)?;
    config.retain(|key, _| REGISTRY_TABLES.contains(&key));
    make_absolute(&mut config, &PATH_KEYS, path.ancestors().nth(2).unwrap_or(path));
    Ok(config.to_string())
}

/// Puts `base` before each relative path that one of `keys` has, at any depth.
pub fn make_absolute(table: &mut Table, keys: &[&str], base: &Path) {
    for (key, value) in table {
        match value {
            Value::Table(inner) => make_absolute(inner, keys, base),
            Value::String(path) if keys.contains(&key.as_str()) => {
                *path = base.join(&*path).display().to_string();
            }
            _ => {}
        }
    }
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn parse(path: &Path, text: &str) -> Result<Table> {
    text.parse().with_context(|| format!("cannot read {}", path.display()))
}
