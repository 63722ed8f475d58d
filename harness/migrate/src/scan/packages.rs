//! The packages of a project, from its manifests. Cargo is not asked, as it may write and fetch.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use globset::GlobBuilder;
use timeproof_engine::files::{Limit, read_text};
use toml::{Table, Value};
use walkdir::{DirEntry, WalkDir};

const MANIFEST: &str = "Cargo.toml";
const DEPENDENCY_TABLES: [&str; 5] = [
    "dependencies",
    "dev-dependencies",
    "dev_dependencies",
    "build-dependencies",
    "build_dependencies",
];

/// One package.
pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    /// The name by which its other targets know its library, and the library's first file.
    pub library: Option<(String, PathBuf)>,
    /// The first file of each binary, test, example and benchmark, and the build script.
    pub programs: Vec<PathBuf>,
    /// The package behind each name that its code may use.
    pub dependencies: BTreeMap<String, String>,
}

/// The package at `root`, its workspace's members, and their path dependencies within `root`.
pub fn find(root: &Path) -> Result<Vec<Package>> {
    ensure!(
        root.join(MANIFEST).is_file(),
        "{} has no {MANIFEST}: name the folder of a crate or a workspace",
        root.display()
    );
    let shared = shared_dependencies(root)?;
    let mut waiting = members(root, &manifest(root)?)?;
    waiting.push(root.into());
    let (mut packages, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(folder) = waiting.pop() {
        let folder =
            folder.canonicalize().with_context(|| format!("cannot open {}", folder.display()))?;
        if !folder.starts_with(root) || !seen.insert(folder.clone()) {
            continue;
        }
        let manifest = manifest(&folder)?;
        let mut dependencies = BTreeMap::new();
        for (name, entry) in dependency_entries(&manifest) {
            let (base, entry) = match (entry.get("workspace"), shared.1.get(name)) {
                (Some(_), Some(inherited)) => (&shared.0, inherited),
                _ => (&folder, entry),
            };
            let package = text(entry, "package").unwrap_or(name);
            dependencies.insert(name.replace('-', "_"), package.to_owned());
            waiting.extend(text(entry, "path").map(|it| base.join(it)).filter(|it| it.is_dir()));
        }
        packages.extend(package(folder, &manifest, dependencies));
    }
    packages.sort_by(|a, b| a.folder.cmp(&b.folder));
    Ok(packages)
}

/// All that is below `root`, but for hidden folders, Cargo's output and vendored crates.
pub fn entries(root: &Path) -> impl Iterator<Item = DirEntry> {
    let is_skipped = |entry: &DirEntry| {
        let has = |name: &str| entry.path().join(name).exists();
        entry.depth() > 0
            && entry.file_type().is_dir()
            && (entry.file_name().to_string_lossy().starts_with('.')
                || has("CACHEDIR.TAG")
                || has(".cargo-checksum.json"))
    };
    let walk = WalkDir::new(root).sort_by_file_name().into_iter();
    walk.filter_entry(move |entry| !is_skipped(entry)).flatten()
}

fn manifest(folder: &Path) -> Result<Value> {
    let path = folder.join(MANIFEST);
    let text = read_text(&path, Limit::LEDGER)?;
    let table: Table = text
        .trim_start_matches('\u{feff}')
        .parse()
        .with_context(|| format!("{} does not parse", path.display()))?;
    Ok(table.into())
}

/// `[workspace.dependencies]` and its folder, which is above `root` if that is one member.
fn shared_dependencies(root: &Path) -> Result<(PathBuf, Table)> {
    for folder in root.ancestors().filter(|folder| folder.join(MANIFEST).is_file()) {
        if let Some(workspace) = manifest(folder)?.get("workspace") {
            let table = workspace.get("dependencies").and_then(Value::as_table);
            return Ok((folder.into(), table.cloned().unwrap_or_default()));
        }
    }
    Ok((root.into(), Table::new()))
}

fn members(root: &Path, manifest: &Value) -> Result<Vec<PathBuf>> {
    let Some(workspace) = manifest.get("workspace") else { return Ok(Vec::new()) };
    let listed = |key| list(workspace, key).iter().filter_map(Value::as_str);
    let mut members = Vec::new();
    for member in listed("members") {
        if !member.contains(['*', '?', '[']) {
            members.push(root.join(member));
            continue;
        }
        let pattern = member.trim_start_matches("./").trim_end_matches('/');
        let glob = GlobBuilder::new(pattern).literal_separator(true).build()?.compile_matcher();
        members.extend(entries(root).map(DirEntry::into_path).filter(|folder| {
            folder.strip_prefix(root).is_ok_and(|it| glob.is_match(it))
                && folder.join(MANIFEST).is_file()
                && !listed("exclude").any(|excluded| folder.starts_with(root.join(excluded)))
        }));
    }
    Ok(members)
}

fn dependency_entries(manifest: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let platforms = manifest.get("target").and_then(Value::as_table).into_iter().flatten();
    let sections = platforms.map(|(_, section)| section).chain([manifest]);
    sections
        .flat_map(|it| DEPENDENCY_TABLES.iter().filter_map(|key| it.get(key)?.as_table()))
        .flatten()
}

fn package(
    folder: PathBuf,
    manifest: &Value,
    dependencies: BTreeMap<String, String>,
) -> Option<Package> {
    let section = manifest.get("package")?;
    let name = text(section, "name").unwrap_or_default();
    let existing = |path: &str| Some(folder.join(path)).filter(|path| path.exists());
    let of_library = |key| text(manifest.get("lib")?, key);
    let library = of_library("path").map(|it| folder.join(it)).or_else(|| existing("src/lib.rs"));
    let library = library.map(|file| (of_library("name").unwrap_or(name).replace('-', "_"), file));

    let mut programs = BTreeSet::from_iter(existing("src/main.rs"));
    programs.extend(existing(text(section, "build").unwrap_or("build.rs")));
    let kinds =
        [("bin", "src/bin"), ("test", "tests"), ("example", "examples"), ("bench", "benches")];
    for (kind, usual_folder) in kinds {
        // A published crate may list a test whose file it leaves out.
        programs.extend(list(manifest, kind).iter().filter_map(|it| existing(text(it, "path")?)));
        for entry in folder.join(usual_folder).read_dir().into_iter().flatten().flatten() {
            let candidates = [entry.path().join("main.rs"), entry.path()];
            programs.extend(candidates.into_iter().filter(|path| is_rust(path) && path.is_file()));
        }
    }
    let programs = programs.into_iter().collect();
    Some(Package { name: name.into(), folder, library, programs, dependencies })
}

/// Whether `path` is named as a Rust file is.
pub fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "rs")
}

fn text<'a>(table: &'a Value, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str()
}

fn list<'a>(table: &'a Value, key: &str) -> &'a [Value] {
    table.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}
