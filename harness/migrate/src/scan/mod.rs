//! Finds a project's uses of chrono, by reading its source. Nothing is built or written.
//!
//! `packages` finds the crates, `names` notes what they declare, `walk` infers types in their
//! bodies, and `operations` says which operations each use of chrono comes to.

mod attributes;
mod known;
mod macro_rules;
mod names;
mod nesting;
mod operations;
mod packages;
mod pieces;
mod sources;
#[cfg(test)]
mod tests;
mod ty;
mod unseen;
mod walk;

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use names::{Body, Meaning, Names};
use packages::Package;
use sources::Sources;
use timeproof_engine::report::Place;

/// The parser and the walk recurse as deeply as `nesting` allows. Pages that are never touched
/// cost nothing.
const STACK: usize = 1 << 30;

/// What a project does with chrono.
#[derive(Debug)]
pub struct Scan {
    /// In the order of their places.
    pub uses: Vec<Use>,
    /// The number of files that were read.
    pub files: usize,
    /// Why each file that could not be used could not.
    pub errors: Vec<String>,
    /// Whether any manifest lists chrono.
    pub depends_on_chrono: bool,
}

/// The start of a token, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

/// One use of chrono. With no calls and nothing unchecked, it has no behaviour to compare.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    /// Where it is.
    pub at: Location,
    /// Such as `NaiveDate::format`, or a type's name alone.
    pub what: String,
    /// What must be compared for it.
    pub calls: Vec<Call>,
    /// Why those calls do not cover it.
    pub unchecked: Option<String>,
    /// The function that it is in, if `assert_same` can call that.
    pub within: Option<Function>,
}

/// A free function of the project's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Function {
    /// As it is written.
    pub name: String,
    /// The position of its first parameter that is a string.
    pub text_parameter: Option<usize>,
}

/// An operation, with what the source says of its arguments.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call {
    /// The operation's name.
    pub op: &'static str,
    /// Its strftime format, if it takes one.
    pub format: Option<String>,
    /// The position and the value of each parameter that is a literal number, or UTC's offset.
    pub numbers: Vec<(usize, i128)>,
    /// Whether its first instant is in UTC.
    pub is_in_utc: bool,
}

impl Location {
    /// Its file and line.
    pub fn place(&self) -> Place {
        Place { file: self.file.clone(), line: self.line as u32 }
    }
}

impl Call {
    /// Whether the source gives every argument, so that it has just one case.
    pub fn is_literal(&self) -> bool {
        timeproof_suites::catalog()
            .get(self.op)
            .is_some_and(|op| op.params.len() == self.numbers.len())
    }

    /// `op` with any arguments.
    pub fn of(op: &'static str) -> Call {
        Call { op, format: None, numbers: Vec::new(), is_in_utc: false }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// Reads the crate or the workspace in `folder`.
pub fn scan(folder: &Path) -> Result<Scan> {
    let root =
        folder.canonicalize().with_context(|| format!("cannot open {}", folder.display()))?;
    let thread = std::thread::Builder::new().stack_size(STACK).spawn(move || read(&root));
    thread.context("cannot start the scan")?.join().map_err(|_| anyhow!("the scan failed"))?
}

fn read(root: &Path) -> Result<Scan> {
    let packages = packages::find(root)?;
    let mut names = Names::new(Sources::new(root));
    let bodies = declare(&packages, &mut names);
    let mut uses = BTreeSet::from_iter(walk::uses(&mut names, &bodies));
    while names.next_choice() {
        uses.extend(walk::uses(&mut names, &bodies));
    }
    let files = names.sources.read.len();
    let errors = Vec::from_iter(std::mem::take(&mut names.sources.errors));
    uses.extend(unseen::in_macros(&names));
    // The modules of a file that does not parse would all be listed.
    if errors.is_empty() {
        uses.extend(unseen::in_files(root, &packages, &mut names.sources));
    }
    let mut dependencies = packages.iter().flat_map(|it| it.dependencies.values());
    let depends_on_chrono = dependencies.any(|name| name == "chrono");
    Ok(Scan { uses: uses.into_iter().collect(), files, errors, depends_on_chrono })
}

/// Makes a crate of each target.
fn declare(packages: &[Package], names: &mut Names) -> Vec<Body> {
    let with_library =
        packages.iter().filter_map(|it| Some((it.name.as_str(), it.library.as_ref()?)));
    let libraries: HashMap<_, _> =
        with_library.map(|(package, (name, _))| (package, (name, names.add_crate()))).collect();
    let mut targets = Vec::new();
    for package in packages {
        let library = package.library.iter().map(|(_, file)| (libraries[&*package.name].1, file));
        let programs = Vec::from_iter(package.programs.iter().map(|it| (names.add_crate(), it)));
        for (root, file) in library.chain(programs) {
            let externs = &mut names.crates[names.scopes[root].krate].externs;
            let own = (&package.name, &package.name);
            for (name, dependency) in package.dependencies.iter().chain([own]) {
                let crate_name = dependency.replace('-', "_");
                let (name, meaning) = match libraries.get(dependency.as_str()) {
                    // Unless it is renamed, a library goes by the name that it gives itself.
                    Some(&(own, root)) if name.replace('-', "_") == crate_name => {
                        (own, Meaning::Module(root))
                    }
                    Some(&(_, root)) => (name, Meaning::Module(root)),
                    None => (name, Meaning::Extern(vec![crate_name])),
                };
                externs.insert(name.clone(), meaning);
            }
            targets.push((root, file));
        }
    }
    // Libraries have the lowest roots. They come first, so that their macros are known.
    targets.sort();
    let files = targets.into_iter().map(|(root, file)| (root, file, file.parent().unwrap_or(file)));
    files.flat_map(|(root, file, folder)| names.declare_file(root, file, folder)).collect()
}
