//! The debug log, which says why each case was skipped, known or counted.

use std::fs::File;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};
use tracing::Level;

/// From now on, the engine's reasons are added to the file at `path`.
pub fn start(path: &Path) -> Result<()> {
    let file = File::options().create(true).append(true).open(path);
    let file = file.with_context(|| format!("cannot open the log {}", path.display()))?;
    let log = tracing_subscriber::fmt().with_writer(Mutex::new(file)).with_max_level(Level::DEBUG);
    log.without_time().with_level(false).with_target(false).init();
    Ok(())
}
