//! The folder in which what has been built or installed is kept between runs.

use std::fs::{self, File, Permissions};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Written last, so that a setup which failed or was interrupted is never taken for a whole one.
const READY: &str = "timeproof-ready";

/// The cache's own folder.
pub fn root() -> Result<PathBuf> {
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let user = || set("XDG_CACHE_HOME").or_else(|| Some(std::env::home_dir()?.join(".cache")));
    let folder = set("TIMEPROOF_CACHE").or_else(|| Some(user()?.join("timeproof")));
    Ok(std::path::absolute(folder.context("there is no folder for a cache: set TIMEPROOF_CACHE")?)?)
}

/// A hash that is the same in every run of one build.
pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn place(name: &str, key: impl Hash) -> Result<PathBuf> {
    Ok(root()?.join(format!("{name}-{:016x}", hash(key))))
}

/// Whether the folder for `key` has been made.
pub fn has(name: &str, key: impl Hash) -> bool {
    place(name, key).is_ok_and(|folder| folder.join(READY).exists())
}

/// The folder for `key`, which `fill` makes once. Another run that wants it meanwhile waits.
pub fn folder(
    name: &str,
    key: impl Hash,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let folder = place(name, key)?;
    let ready = folder.join(READY);
    if ready.exists() {
        return Ok(folder);
    }
    let cannot = || format!("cannot create {}; TIMEPROOF_CACHE names the cache", folder.display());
    fs::create_dir_all(root()?).with_context(cannot)?;
    let lock = File::create(folder.with_extension("lock")).with_context(cannot)?;
    lock.lock()?;
    if !ready.exists() {
        // Filled in place, since a virtual environment cannot be moved.
        if folder.exists() {
            fs::remove_dir_all(&folder).with_context(cannot)?;
        }
        fs::create_dir(&folder).with_context(cannot)?;
        fill(&folder)?;
        write(&ready, b"")?;
    }
    Ok(folder)
}

/// A program of this name, which is the shell script `text`.
pub fn script(name: &str, text: &str) -> Result<PathBuf> {
    let fill = |folder: &Path| {
        write(&folder.join(name), text.as_bytes())?;
        Ok(fs::set_permissions(folder.join(name), Permissions::from_mode(0o755))?)
    };
    Ok(folder(name, text, fill)?.join(name))
}

/// Writes a file, and the folders above it.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folders.and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}
