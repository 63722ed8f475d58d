//! The files of a run's `--out` folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{FORMAT, Project, Report, html, junit, markdown, sarif};
use crate::files::{self, Limit, read_text};

const RECORD: &str = "report.json";

/// It gives `None` if the report has no such view.
type Render = fn(&Report) -> Option<Result<String>>;

/// The record comes last, so that whoever waits for it finds the views too.
const FILES: [(&str, Render); 6] = [
    ("junit.xml", |report| Some(junit::render(report))),
    ("summary.md", |report| Some(Ok(markdown::render(report)))),
    ("report.html", |report| Some(Ok(html::render(report)))),
    ("report.sarif", |report| Some(sarif::render(report, report.project.as_ref()?))),
    (Project::HELPERS, |report| report.project.as_ref()?.helpers.clone().map(Ok)),
    (RECORD, |report| Some(json(report))),
];

impl Report {
    /// Where the report in `folder` is.
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(RECORD)
    }

    /// Moves an earlier report aside, so that a run which cannot start does not seem to have passed.
    /// Its views lose their endings, so that a CI's pattern such as `*.xml` finds none.
    pub fn retire(folder: &Path) -> Result<()> {
        if !folder.is_dir() {
            return Ok(());
        }
        let _lock = files::lock(folder)?;
        move_aside(folder)
    }

    /// Puts the report and its views into `folder`: all of them, or none.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let write = || -> Result<()> {
            fs::create_dir_all(folder)?;
            let views = FILES.into_iter().filter_map(|(name, render)| Some((name, render(self)?)));
            let drafts = views.map(|(name, text)| {
                ensure!(!folder.join(name).is_dir(), "{name} is a folder");
                Ok((name, files::draft(folder, &[&text?])?))
            });
            let drafts = drafts.collect::<Result<Vec<_>>>()?;
            let _lock = files::lock(folder)?;
            // Another run may have written here since this one began.
            move_aside(folder)?;
            for (name, draft) in drafts {
                draft.persist(folder.join(name))?;
            }
            Ok(())
        };
        write().with_context(|| format!("cannot write the report in {}", folder.display()))
    }

    /// Reads the report in `folder`.
    // A reader of JSON is a lot of code that seldom runs. Inlined, it is compiled with the command,
    // which is not optimised, and the build is seconds shorter.
    #[inline]
    pub fn read(folder: &Path) -> Result<Report> {
        let path = Report::path(folder);
        let report: Report =
            serde_json::from_str(read_text(&path, Limit::REPORT)?.trim_start_matches('\u{feff}'))
                .with_context(|| format!("{} is not a report", path.display()))?;
        ensure!(
            report.format == FORMAT,
            "{} has format {}, and this timeproof reads {FORMAT}",
            path.display(),
            report.format
        );
        Ok(report)
    }
}

fn json(report: &Report) -> Result<String> {
    Ok(serde_json::to_string_pretty(report)? + "\n")
}

fn move_aside(folder: &Path) -> Result<()> {
    for (name, _) in FILES.into_iter().filter(|(name, _)| folder.join(name).is_file()) {
        let aside =
            if name == RECORD { format!("previous-{name}") } else { format!("{name}.previous") };
        let moved = fs::rename(folder.join(name), folder.join(aside));
        moved.with_context(|| format!("cannot move {} aside", folder.join(name).display()))?;
    }
    Ok(())
}
