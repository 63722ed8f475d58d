//! The manual's transcripts are true, and its links lead somewhere.

use std::fs;
use std::path::PathBuf;

use crate::support::{Folder, repository};

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let all = docs.chain(["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(repository));
    all.filter(|path| path.extension() == Some("md".as_ref()))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// A transcript is an indented block that starts with `$ `. It may leave lines out, and cut one
/// short with ` ...`.
#[test]
fn each_transcript_is_what_its_command_prints() {
    let mut transcripts = 0;
    for (path, text) in pages() {
        for block in text.split("\n    $ ").skip(1) {
            let (command, rest) = block.split_once('\n').unwrap();
            let stdout = Folder::new().run(command).stdout;
            let mut printed = stdout.lines();
            for shown in rest.lines().map_while(|line| line.strip_prefix("    ")) {
                let is_shown = |line: &str| match shown.strip_suffix(" ...") {
                    Some(start) => line.starts_with(start),
                    None => line == shown,
                };
                assert!(printed.any(is_shown), "{path:?} shows\n{shown}\nbut it prints\n{stdout}");
            }
            transcripts += 1;
        }
    }
    assert!(transcripts > 0);
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    for (path, text) in pages() {
        let prose = text.split("```").step_by(2).collect::<String>();
        let links = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                let page = fs::read_to_string(&target).unwrap();
                page.lines().filter(|line| line.starts_with('#')).any(|it| anchor_of(it) == anchor)
            };
            assert!(target.exists() && (anchor.is_empty() || has_heading()), "{path:?}: {link}");
        }
    }
}

/// As GitHub makes it.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
}
