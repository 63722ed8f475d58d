//! Which lines of a crate or a module its cases ran, and which of its lines another revision lacks.

mod changed;
mod counts;
mod marks;
mod pieces;
pub(crate) mod shared;
mod syntax;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use syntax::Syntax;
use timeproof_engine::report::reach::Lines;
use timeproof_engine::subject::{Code, Language, Package};

/// The lines of `code`, as the files in the folder `counts` say that they ran.
pub fn lines(code: &Code, counts: &Path, other: Option<&Code>) -> Result<Lines> {
    let files = match code.language {
        Language::Python => marks::regions(counts)?,
        Language::Rust => {
            let program = code.counting.as_deref().context(
                "this Rust toolchain has no profiler runtime. Install one that does, such as rustup's",
            )?;
            counts::regions(program, counts)?
        }
    };
    let (mut lines, syntax) = (Lines::default(), Syntax::of(code.language));
    for (path, regions) in files {
        let Some(name) = shown(code, &path) else { continue };
        lines.files.insert(name, counts::by_line(&read(&path)?, &regions, syntax));
    }
    ensure!(!lines.files.is_empty(), "the compiler did not instrument {}", code.packages[0].name);
    lines.changed = other.map(|other| changed::between(code, other)).transpose()?.flatten();
    Ok(lines)
}

/// What a report calls a file, if it is one of the side's own. One package may lie in another.
fn shown(code: &Code, path: &Path) -> Option<String> {
    let inside =
        |package: &Package| Some((package.clone(), path.strip_prefix(&package.folder).ok()?));
    let (package, inner) =
        code.packages.iter().filter_map(inside).min_by_key(|it| it.1.iter().count())?;
    // What a build script wrote lies in a folder of cargo's, which has this mark.
    let is_generated = path
        .ancestors()
        .take_while(|it| *it != package.folder)
        .any(|it| it.join("CACHEDIR.TAG").exists());
    (!is_generated).then(|| package.shown_as.join(inner).display().to_string())
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
