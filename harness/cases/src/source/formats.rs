//! A user's own strftime formats.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files::{Limit, read_text};

/// The longest format, in bytes.
const LONGEST: usize = 1000;

/// The `given` formats and then those of `files`, each once.
pub fn gather(given: Vec<String>, files: &[PathBuf]) -> Result<Vec<String>> {
    let (mut formats, mut seen) = (Vec::new(), HashSet::new());
    let mut add = |format: &str, place: &str| {
        ensure!(format.len() <= LONGEST, "{place}: a format is over {LONGEST} bytes long");
        ensure!(format.contains('%'), "{place}: `{format}` has no strftime specifier, such as %Y");
        if seen.insert(format.to_owned()) {
            formats.push(format.to_owned());
        }
        Ok(())
    };
    given.iter().try_for_each(|format| add(format, "--format"))?;
    for path in files {
        let text = read_text(path, Limit::FORMATS)?;
        let lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()));
        // `#%d` is a format. A comment has a space after its mark, or no specifier.
        let is_comment =
            |line: &str| line.starts_with("# ") || line.starts_with('#') && !line.contains('%');
        let lines: Vec<_> =
            lines.filter(|(_, line)| !line.is_empty() && !is_comment(line)).collect();
        ensure!(!lines.is_empty(), "{} holds no formats", path.display());
        for (number, line) in lines {
            let place = format!("{}:{number}", path.display());
            ensure!(!line.contains('\r'), "{place}: lines must end in LF or CRLF");
            add(line, &place)?;
        }
    }
    Ok(formats)
}
