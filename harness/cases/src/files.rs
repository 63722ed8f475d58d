//! The files that users supply, and those that timeproof writes for them.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// A kind of file, and the most MiB that one may hold.
#[derive(Clone, Copy, Debug)]
pub struct Limit(&'static str, u64);

#[allow(missing_docs)]
impl Limit {
    pub const CORPUS: Limit = Limit("a corpus", 1024);
    pub const REPORT: Limit = Limit("a report", 1024);
    pub const LEDGER: Limit = Limit("a ledger", 128);
    pub const FORMATS: Limit = Limit("a file of formats", 1);
    pub const SETTINGS: Limit = Limit("a file of settings", 1);
    /// libFuzzer's own inputs stop at 4,096 bytes unless it is told otherwise.
    pub const FUZZ_INPUT: Limit = Limit("a fuzzer's input", 1);
    /// These do not tell their size beforehand, and may never end.
    const STREAM: Limit = Limit("a pipe or a device", 64);

    fn bytes(self) -> u64 {
        self.1 << 20
    }

    fn admit(self, size: u64) -> Result<()> {
        let Limit(kind, mebibytes) = self;
        ensure!(size <= self.bytes(), "it is over {mebibytes} MiB, the size limit for {kind}");
        Ok(())
    }
}

/// The bytes of a file, unless it is past `limit`.
pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        let file = File::open(path)?;
        let (metadata, mut bytes) = (file.metadata()?, Vec::new());
        let is_stream = !metadata.is_file() && limit.bytes() > Limit::STREAM.bytes();
        let limit = if is_stream { Limit::STREAM } else { limit };
        limit.admit(metadata.len())?;
        file.take(limit.bytes() + 1).read_to_end(&mut bytes)?;
        limit.admit(bytes.len() as u64)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The same, as text.
pub fn read_text(path: &Path, limit: Limit) -> Result<String> {
    String::from_utf8(read(path, limit)?).with_context(|| format!("cannot read {}", path.display()))
}

/// Holds `folder` against any other timeproof that would write in it, until the result is dropped.
/// A file cannot hold the lock, since each write replaces it.
pub fn lock(folder: &Path) -> Result<File> {
    let folder = File::open(folder)?;
    folder.lock()?;
    Ok(folder)
}

/// A new file in `folder` that holds all of `parts`, for a rename to put in its place.
pub fn draft(folder: &Path, parts: &[&str]) -> Result<NamedTempFile> {
    // Not `new_in`, whose files only their owner can read.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    parts.iter().try_for_each(|part| draft.as_file_mut().write_all(part.as_bytes()))?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Lines that are about to be added to a file. Until then, no other timeproof writes beside it.
pub struct Appender {
    /// What the file holds; nothing, if it is new.
    pub old: String,
    path: PathBuf,
    limit: Limit,
    _lock: File,
}

impl Appender {
    /// Waits for other writers, and then reads the file.
    pub fn open(path: &Path, limit: Limit) -> Result<Appender> {
        let open = || -> Result<Appender> {
            let path = behind_links(path)?;
            let _lock = lock(path.parent().context("it is not a file")?)?;
            ensure!(!path.exists() || path.is_file(), "it is not a plain file");
            let old = if path.exists() { read_text(&path, limit)? } else { String::new() };
            Ok(Appender { old, path, limit, _lock })
        };
        open().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Adds all of `lines`, or else leaves the file as it was.
    pub fn append(self, lines: &str) -> Result<()> {
        let Appender { old, path, limit, _lock } = self;
        let line_break = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
        let append = || -> Result<()> {
            let parts = [&old, line_break, lines];
            // A file past the limit would no longer open.
            limit.admit(parts.iter().map(|part| part.len() as u64).sum())?;
            let draft = draft(path.parent().context("it is not a file")?, &parts)?;
            if path.exists() {
                // A rename would replace even a file that its owner has made read-only.
                let current = File::options().append(true).open(&path)?;
                draft.as_file().set_permissions(current.metadata()?.permissions())?;
            }
            draft.persist(&path)?;
            Ok(())
        };
        match lines {
            "" => Ok(()),
            _ => append().with_context(|| format!("cannot write {}", path.display())),
        }
    }
}

/// The file that `path` leads to, whether or not it exists yet. A rename would replace a link.
fn behind_links(path: &Path) -> Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    anyhow::bail!("its links go round in a circle")
}
