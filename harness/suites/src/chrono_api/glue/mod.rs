//! The source of the bodies, less whatever does not compile against one crate.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use include_dir::{Dir, include_dir};
use timeproof_discover::{Glue, Source};

use crate::catalog;

static BODY: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/body");
static BODIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/chrono_api/bodies");
/// Where the bodies go in the project. Only these are ever cut.
const BODIES_FOLDER: &str = "src/bodies";

/// Their files, with the items that have been cut.
pub struct Sources {
    /// The compiler's reason for each operation that has been cut.
    missing: BTreeMap<String, String>,
    files: BTreeMap<PathBuf, Vec<&'static str>>,
    cuts: Vec<Cut>,
}

struct Cut {
    file: PathBuf,
    lines: Range<usize>,
    /// The text of a helper. It is empty for an operation, which nothing else uses.
    helper: String,
    reason: String,
}

impl Sources {
    /// With nothing cut.
    pub fn whole() -> Sources {
        let mut files = BTreeMap::new();
        for (folder, embedded) in [("src/body", &BODY), (BODIES_FOLDER, &BODIES)] {
            for file in embedded.files() {
                let text = file.contents_utf8().expect("Rust source is UTF-8");
                files.insert(Path::new(folder).join(file.path()), text.lines().collect());
            }
        }
        Sources { missing: BTreeMap::new(), files, cuts: Vec::new() }
    }

    fn is_cut(&self, file: &Path, line: usize) -> bool {
        self.cuts.iter().any(|cut| cut.lines.contains(&line) && cut.file == file)
    }

    fn item_at(&self, file: &Path, line: usize) -> Option<(PathBuf, Range<usize>)> {
        let lines = self.files.get(file).filter(|_| file.starts_with(BODIES_FOLDER))?;
        Some((file.into(), item_at(lines, line)?))
    }

    /// An error about one of our own helpers is put down to why that helper was cut.
    fn root_cause(&self, message: &str) -> String {
        let name = message.split('`').nth(1).unwrap_or_default();
        let name =
            name.split(": ").next().and_then(|path| path.rsplit("::").next()).unwrap_or_default();
        let definitions = [
            format!("fn {name}("),
            format!("fn {name}<"),
            format!("({name} ="),
            format!("Show for {name}"),
        ];
        let about_ours = message.starts_with("cannot find") || message.contains("Show`");
        let helper = self
            .cuts
            .iter()
            .find(|cut| about_ours && definitions.iter().any(|text| cut.helper.contains(text)));
        helper.map_or(message, |cut| &cut.reason).into()
    }
}

impl Glue for Sources {
    fn usual_packages(&self) -> &'static [&'static str] {
        &["chrono", "timeproof-core"]
    }

    fn telltale_type(&self) -> &'static str {
        "NaiveDate"
    }

    fn missing(&self) -> BTreeMap<String, String> {
        self.missing.clone()
    }
}

impl Source for Sources {
    /// Cut lines are left blank, so that numbers hold.
    fn files(&self, name: &str, version: &str) -> Vec<(PathBuf, String)> {
        let text = |path: &Path, lines: &[&'static str]| {
            let kept = lines
                .iter()
                .enumerate()
                .map(|(number, line)| if self.is_cut(path, number) { "" } else { line });
            kept.collect::<Vec<_>>().join("\n")
        };
        let files = self.files.iter().map(|(path, lines)| (path.clone(), text(path, lines)));
        files.chain([("src/main.rs".into(), main(name, version))]).collect()
    }

    fn cut(&mut self, error: &Diagnostic) -> bool {
        let (primary, others): (Vec<_>, Vec<_>) =
            error.spans.iter().partition(|span| span.is_primary);
        let mut spans = primary
            .into_iter()
            .chain(others)
            .flat_map(|span| std::iter::successors(Some(span), call_site));
        let Some((file, lines)) =
            spans.find_map(|span| self.item_at(Path::new(&span.file_name), span.line_start - 1))
        else {
            return false;
        };
        if self.is_cut(&file, lines.start) {
            return false;
        }
        let (text, reason) =
            (self.files[&file][lines.clone()].join("\n"), self.root_cause(&error.message));
        let operation = text
            .starts_with(OPERATION_START)
            .then(|| text.split("\n    \"").nth(1)?.split('"').next())
            .flatten();
        self.missing.extend(operation.map(|name| (name.into(), reason.clone())));
        let helper = if operation.is_some() { String::new() } else { text.clone() };
        self.cuts.push(Cut { file, lines, helper, reason });
        true
    }
}

fn main(name: &str, version: &str) -> String {
    let params = catalog().ops().iter().flat_map(|op| op.params);
    let shapes: BTreeMap<_, _> = params.map(|param| (param.ty.name, param.ty.shape)).collect();
    // A shape's `Debug` is Rust, but for the `&` before a list.
    let shapes = shapes.iter().map(|entry| format!("{entry:?},").replace("([", "(&["));
    include_str!("main.rs.in")
        .replace("/* SHAPES */", &shapes.collect::<String>())
        .replace("/* NAME */", &format!("{name:?}, {version:?}"))
}

const OPERATION_START: &str = "    ///";

fn call_site<'a>(span: &&'a DiagnosticSpan) -> Option<&'a DiagnosticSpan> {
    span.expansion.as_ref().map(|expansion| &expansion.span)
}

/// The lines of the one operation, or else the top-level item, that holds `line`.
fn item_at(lines: &[&str], line: usize) -> Option<Range<usize>> {
    // Imports stand together, and one that fails must not take the others with it.
    let begins_item = |&at: &usize| {
        at == 0
            || lines[at - 1].is_empty() && !lines[at].starts_with(' ')
            || lines[at].starts_with("use ")
    };
    let item = (0..=line).rfind(begins_item)?
        ..(line + 1..lines.len()).find(begins_item).unwrap_or(lines.len());
    if !lines[item.start].starts_with("operations!") {
        return Some(item);
    }
    let begins_operation = |&at: &usize| lines[at].starts_with(OPERATION_START);
    let end = (line + 1..item.end).find(|at| begins_operation(at) || lines[*at] == "}")?;
    Some((item.start..=line).rfind(begins_operation)?..end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chrono_api::bodies;

    #[test]
    fn every_operation_and_item_can_be_cut_alone() {
        let mut operations = 0;
        for (path, lines) in
            Sources::whole().files.iter().filter(|(path, _)| path.starts_with(BODIES_FOLDER))
        {
            let mut items: Vec<_> =
                (0..lines.len()).filter_map(|line| item_at(lines, line)).collect();
            items.dedup();
            for text in items.into_iter().map(|item| lines[item].join("\n")) {
                let balance =
                    |open, close| text.matches(open).count() == text.matches(close).count();
                assert!(balance('{', '}') && balance('(', ')'), "{}:\n{text}", path.display());
                operations += usize::from(text.starts_with(OPERATION_START));
            }
        }
        assert_eq!(operations, bodies::OPERATIONS.iter().map(|file| file.len()).sum::<usize>());
    }

    #[test]
    fn the_bodies_import_nothing_else_of_the_suites() {
        for (path, text) in Sources::whole().files("", "") {
            assert_eq!(
                text.matches("crate::").count(),
                text.matches("crate::body::").count(),
                "{}",
                path.display()
            );
        }
    }
}
