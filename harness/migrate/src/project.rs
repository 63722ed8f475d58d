//! What a report says of the project itself.

use std::collections::BTreeSet;
use std::path::Path;

use timeproof_engine::report::{self, Line, Place, Project, Report, Unchecked};

use crate::guard::guard;
use crate::scan::{Scan, Use};
use crate::{Target, remedy};

/// In characters. The rest of a line is not shown.
const LONGEST_LINE: usize = 160;

pub fn describe(
    folder: &Path,
    target: Target,
    scan: &Scan,
    unchecked: Vec<Unchecked>,
    report: &Report,
) -> Project {
    let of_findings = report.findings.iter().flat_map(|it| it.places.iter().cloned());
    let places = BTreeSet::from_iter(of_findings.chain(unchecked.iter().map(Unchecked::place)));
    let places = Vec::from_iter(places);
    let codes = report.findings.iter().flat_map(|it| &it.proofs).map(|it| it.code.as_str());
    Project {
        prefix: prefix(folder).unwrap_or_default(),
        files: scan.files as u64,
        uses: scan.uses.iter().map(listed).collect(),
        errors: scan.errors.clone(),
        unchecked,
        lines: places.chunk_by(|a, b| a.file == b.file).flat_map(|it| lines(folder, it)).collect(),
        helpers: remedy::helpers(target, codes),
        guard: guard(&scan.uses, target, report),
    }
}

fn listed(Use { at, what, calls, .. }: &Use) -> report::Use {
    let ops = BTreeSet::from_iter(calls.iter().map(|it| it.op.to_owned()));
    let formats = BTreeSet::from_iter(calls.iter().filter_map(|it| it.format.clone()));
    report::Use {
        file: at.file.clone(),
        line: at.line as u32,
        column: at.column as u32,
        what: what.clone(),
        ops: ops.into_iter().collect(),
        formats: formats.into_iter().collect(),
    }
}

/// The source at some places of one file.
fn lines(folder: &Path, places: &[Place]) -> Vec<Line> {
    // It has just been read. If it has gone since, the places still stand.
    let text = std::fs::read_to_string(folder.join(&places[0].file)).unwrap_or_default();
    let all = Vec::from_iter(text.trim_start_matches('\u{feff}').lines());
    let line = |Place { file, line }: &Place| {
        let whole = all.get(*line as usize - 1).map_or("", |it| it.trim()).replace('\t', " ");
        let cut = if whole.chars().count() > LONGEST_LINE { "…" } else { "" };
        let text = whole.chars().take(LONGEST_LINE).chain(cut.chars()).collect();
        Line { file: file.clone(), line: *line, text }
    };
    places.iter().map(line).collect()
}

/// The way to `folder` from the root of the repository that it is in.
fn prefix(folder: &Path) -> Option<String> {
    let folder = folder.canonicalize().ok()?;
    let root = folder.ancestors().find(|it| it.join(".git").exists())?;
    Some(folder.strip_prefix(root).ok()?.iter().map(|it| format!("{}/", it.display())).collect())
}
