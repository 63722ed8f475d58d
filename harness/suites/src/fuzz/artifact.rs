//! The files that libFuzzer writes.

use std::path::Path;

use anyhow::Result;
use timeproof_cases::source::corpus::Golden;
use timeproof_engine::files::{self, Limit};

use super::Target;

const PREFIXES: [&str; 6] =
    ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];

/// Whether `path` is named as libFuzzer names an artifact, or lies where cargo-fuzz keeps inputs.
/// Any bytes are a valid input, so a damaged corpus must never be taken for one.
pub fn is_artifact(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_digest = |rest: &str| rest.len() >= 40 && rest.bytes().all(|it| it.is_ascii_hexdigit());
    let prefixed = PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix));
    path.extension().is_none() && (prefixed.is_some() || is_digest(&name))
}

/// The cases of an input to `target`. With none given, it is the target that the file's folder is
/// named after, or else each in turn.
pub fn read_artifact(path: &Path, target: Option<&Target>) -> Result<Vec<Golden>> {
    let bytes = files::read(path, Limit::FUZZ_INPUT)?;
    let folder = || super::target(path.parent()?.file_name()?.to_str()?);
    let target = target.or_else(folder);
    let targets = super::targets().filter(|each| target.is_none_or(|it| it.name == each.name));
    let cases = targets.flat_map(|target| (target.cases)(&bytes));
    Ok(cases.map(|case| Golden { case, expect: None, place: path.display().to_string() }).collect())
}
