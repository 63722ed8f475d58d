//! A Python file or package as a side. The program in `python/` finds and calls its functions.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use timeproof_engine::subject::{Code, Language, Package, Program, Subject, cache, tool};
use timeproof_kit::protocol::Greeting;

use crate::Suites;
use crate::side::Side;

macro_rules! files {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../python/", $path)))),*] };
}

const FILES: [(&str, &str); 27] = files![
    "main.py",
    "timeproof_subject/__init__.py",
    "timeproof_subject/annotations.py",
    "timeproof_subject/changes.py",
    "timeproof_subject/classes.py",
    "timeproof_subject/constants.py",
    "timeproof_subject/defaults.py",
    "timeproof_subject/effects.py",
    "timeproof_subject/files.py",
    "timeproof_subject/find.py",
    "timeproof_subject/function.py",
    "timeproof_subject/guesses.py",
    "timeproof_subject/inputs.py",
    "timeproof_subject/keywords.py",
    "timeproof_subject/labels.py",
    "timeproof_subject/lists.py",
    "timeproof_subject/makers.py",
    "timeproof_subject/modules.py",
    "timeproof_subject/reach.py",
    "timeproof_subject/results.py",
    "timeproof_subject/serve.py",
    "timeproof_subject/show.py",
    "timeproof_subject/signatures.py",
    "timeproof_subject/sources.py",
    "timeproof_subject/traits.py",
    "timeproof_subject/unlisted.py",
    "timeproof_subject/usage.py"
];
/// Run in the user's folder, where a version manager and `PYTHONPATH` mean what the user means.
const ASK: &str = "import json, os, sys
assert sys.version_info >= (3, 9), 'timeproof needs Python 3.9 or later'
print(json.dumps([sys.executable, [os.path.abspath(it) for it in sys.path]]))";

/// The file or the package's folder that `path` means, unless it is not Python.
pub fn target(path: &str) -> Option<PathBuf> {
    let path = Path::new(path).canonicalize().ok()?;
    let is_package = |folder: &Path| folder.join("__init__.py").is_file();
    let is_python = |file: &Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("py"));
    if path.is_file() || path.join("Cargo.toml").exists() || is_package(&path) {
        let package = path.parent().filter(|_| path.ends_with("__init__.py"));
        return (is_python(&path) || is_package(&path)).then(|| package.unwrap_or(&path).into());
    }
    // A project's folder, with its one package in it or under `src`.
    let entries =
        |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    let is_library =
        |it: &PathBuf| is_package(it) && !it.ends_with("tests") && !it.ends_with("test");
    let packages =
        Vec::from_iter(entries(path.clone()).chain(entries(path.join("src"))).filter(is_library));
    match &packages[..] {
        [only] => Some(only.clone()),
        _ => {
            (!packages.is_empty() || entries(path.clone()).any(|it| is_python(&it))).then_some(path)
        }
    }
}

pub fn load(spec: &str, target: &Path, timeout: Duration, suites: &dyn Suites) -> Result<Side> {
    let folder = cache::folder("python-subject", FILES, |folder| {
        FILES.iter().try_for_each(|(path, text)| cache::write(&folder.join(path), text.as_bytes()))
    })?;
    let said = tool::output(Command::new(interpreter(target)).args(["-c", ASK]));
    let said =
        said.context("it needs Python 3.9 or later, in a virtual environment or as `python3`")?;
    // A `sitecustomize` may have printed something first.
    let (python, path): (String, Json) =
        serde_json::from_str(said.lines().last().unwrap_or_default())?;
    let settings = json!({ "target": target, "path": path, "zones": suites.zones()? });
    // With `-B`, it leaves no `__pycache__` among the user's files.
    let program = Program::new(python, &["-B"]).arg(folder.join("main.py"));
    let program = program.arg(settings.to_string()).counting_into(None);
    let greeted = Subject::of_program(spec, program.clone().confined(), timeout)
        .context("cannot import it")?;
    let described =
        greeted.greeting.define.first().and_then(Json::as_str).context("it described nothing")?;

    let name = if target.is_dir() { target.file_name() } else { target.file_stem() };
    let name =
        name.unwrap_or_default().to_string_lossy().replace(|c: char| !c.is_alphanumeric(), "_");
    // Its tests and its docs mostly lie beside it.
    let beside =
        ["tests", "test", "README.md", "README.rst", &format!("test_{name}.py")].map(String::from);
    let homes = target
        .ancestors()
        .skip(1)
        .take(if target.parent().is_some_and(|it| it.ends_with("src")) { 2 } else { 1 });
    let sources = homes.flat_map(|home| beside.iter().map(|it| home.join(it)));
    let Imports { imports, neighbours } = serde_json::from_str(described)?;
    Ok(Side {
        spec: spec.into(),
        identity: format!("python {}", target.display()),
        greeting: Greeting { version: None, ..Greeting::new(&name, "") },
        api: serde_json::from_str(described)?,
        program,
        sources: [target.into()].into_iter().chain(sources).collect(),
        imports,
        built: None,
        code: Some(code(target, &neighbours)),
    })
}

/// The files that loading a module has run.
#[derive(Deserialize)]
struct Imports {
    imports: Vec<PathBuf>,
    /// Those that are the user's own, and lie beside it.
    neighbours: Vec<PathBuf>,
}

fn code(target: &Path, neighbours: &[PathBuf]) -> Code {
    let folder = target.parent().unwrap_or(target);
    let own = [target].into_iter().chain(neighbours.iter().map(PathBuf::as_path));
    let packages = own.filter_map(|path| path.strip_prefix(folder).ok()).map(|source| Package {
        name: source.display().to_string(),
        folder: folder.into(),
        source: source.into(),
        ..Package::default()
    });
    Code::new(Language::Python, packages.collect())
}

/// A copy of a package that imports the other side by its name would be compared with itself.
pub fn ensure_apart(sides: &[Side]) -> Result<()> {
    for side in sides {
        let packages = sides
            .iter()
            .filter(|it| it.sources[0].is_dir() && !side.sources[0].starts_with(&it.sources[0]));
        for other in packages {
            let is_others = |file: &&PathBuf| file.starts_with(&other.sources[0]);
            let imported = side.imports.iter().find(is_others);
            ensure!(
                imported.is_none(),
                "`{}` imports {}, which is of the other side; put each in a folder of its own, under the package's name",
                side.spec,
                imported.map_or(Path::new(""), |it| it).display()
            );
        }
    }
    Ok(())
}

/// That of the active virtual environment, or else of a `.venv` above the target or the user.
fn interpreter(target: &Path) -> PathBuf {
    let active = env::var_os("VIRTUAL_ENV").map(PathBuf::from);
    let here = env::current_dir().unwrap_or_default();
    let above = target.ancestors().chain(here.ancestors()).map(|folder| folder.join(".venv"));
    let mut all = active.into_iter().chain(above).map(|it| it.join("bin/python"));
    all.find(|python| python.exists()).unwrap_or("python3".into())
}
