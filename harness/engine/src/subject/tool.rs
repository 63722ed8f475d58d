//! Runs a compiler or an installer to its end.

use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Context, Result, anyhow};

use crate::interrupt;

/// The lines of a tool's stderr that an error quotes.
const QUOTED_LINES: usize = 20;

/// The stdout of a command that must succeed.
pub fn output(command: &mut Command) -> Result<String> {
    let finished = run(command)?;
    if finished.status.success() {
        Ok(String::from_utf8(finished.stdout)?)
    } else {
        Err(failure(command, &finished))
    }
}

/// Runs a command that may fail.
pub fn run(command: &mut Command) -> Result<Output> {
    let finished = command
        .output()
        .with_context(|| format!("cannot run `{}`", command.get_program().display()))?;
    interrupt::check()?;
    Ok(finished)
}

/// The error of a command that has failed.
pub fn failure(command: &Command, finished: &Output) -> anyhow::Error {
    let stderr = String::from_utf8_lossy(&finished.stderr);
    let lines: Vec<_> = stderr.trim().lines().collect();
    let program = Path::new(command.get_program()).file_name().unwrap_or_default().display();
    anyhow!("{program} failed:\n{}", lines[lines.len().saturating_sub(QUOTED_LINES)..].join("\n"))
}
