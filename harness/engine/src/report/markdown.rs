//! A report as Markdown, for the summary of a CI job.

use super::gaps::Gap;
use super::terminal::{counted, escaped, guard, names};
use super::{Finding, FindingStatus, Report};

/// GitHub shows no summary of over 1 MiB, and this many findings stay well under that.
const MOST_FINDINGS: usize = 100;
const MOST_TITLES: usize = 1000;
/// In bytes. A longer command is left to the report.
const LONGEST_COMMAND: usize = 2000;

pub fn render(report: &Report) -> String {
    let mut blocks = vec![format!("# {}: {}", report.verdict.word(), plain(&report.title()))];
    blocks.extend(report.why.as_deref().map(plain));
    let facts = [report.totals_line(), report.sides_line(), report.draws_line()];
    blocks
        .push(list(facts.into_iter().chain(report.project_line()).chain(report.reach_sentences())));
    blocks.extend((!report.format_verdicts.is_empty()).then(|| formats(report)));
    let row = |it: &Finding| {
        format!(
            "| {} | {} · {} {} |\n",
            plain(&it.headline()),
            plain(&it.summary()),
            it.word(),
            plain(&it.id)
        )
    };
    let rows: String = report.failing().take(MOST_TITLES).map(row).collect();
    if !rows.is_empty() {
        blocks.push(format!(
            "## Findings\n\n| What differs | Where |\n|---|---|\n{}",
            rows.trim_end()
        ));
        blocks.push("## Examples".into());
    }
    blocks.extend(report.failing().take(MOST_FINDINGS).map(|it| finding(report, it)));
    if let more @ 1.. = report.failing().skip(MOST_FINDINGS).count() {
        blocks.push(format!("And {more} more findings, in report.html."));
    }
    let known = report.findings_of(FindingStatus::Known).take(MOST_TITLES).map(|it| {
        [Some(it.headline()), Some(it.summary()), it.why()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    });
    let gaps = report.gaps().into_iter().map(|Gap { why, ops }| {
        format!(
            "{} {why}: {}",
            counted(ops.len() as u64, "operation"),
            names(ops.iter().map(|it| &it.op), 12)
        )
    });
    let unchecked = report.project.iter().flat_map(|it| &it.unchecked).take(MOST_TITLES);
    let sections = [
        ("Unchecked", list(unchecked.map(|it| format!("{}: {}", it.place(), it.sentence())))),
        ("Known", list(known)),
        ("Not compared", list(gaps)),
        ("Notes", list(report.notes.clone())),
    ];
    let sections = sections.into_iter().filter(|(_, items)| !items.is_empty());
    blocks.extend(sections.map(|(title, items)| format!("## {title}\n\n{items}")));
    if let Some(project) = report.project.as_ref().filter(|it| !it.guard.is_empty()) {
        let code = Vec::from_iter(guard(project).lines().map(|line| format!("    {line}")));
        blocks.push(format!("## A test to guard the move\n\n{}", code.join("\n")));
    }
    blocks.join("\n\n") + "\n"
}

fn formats(report: &Report) -> String {
    let items = report.format_verdicts.iter().take(MOST_TITLES).map(|format| {
        let shares = format.shares(report).map(|(it, count)| {
            format!("\n  - {count}: {} ({})", plain(&it.headline()), plain(&it.id))
        });
        format!(
            "- <code>{}</code>: {}{}",
            plain(&format.format),
            format.summary(),
            shares.collect::<String>()
        )
    });
    format!("## Your formats\n\n{}", items.collect::<Vec<_>>().join("\n"))
}

fn finding(report: &Report, finding: &Finding) -> String {
    let (commands, rows): (Vec<_>, Vec<_>) = report
        .rows_with_places(finding)
        .into_iter()
        .partition(|(name, _)| matches!(&**name, "replay" | "accept"));
    let rows = rows
        .iter()
        .map(|(name, text)| format!("| {} | <code>{}</code> |\n", plain(name), plain(text)));
    // An indented block ends only with its line, so no text can close it.
    let commands = commands.iter().filter(|(_, command)| command.len() <= LONGEST_COMMAND);
    let commands = commands.map(|(_, command)| format!("\n    {command}"));
    let block: String = rows.chain(commands).collect();
    format!("### {}: {}\n\n| | |\n|---|---|\n{block}", finding.word(), plain(&finding.headline()))
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {}", plain(&item))).collect::<Vec<_>>().join("\n")
}

/// `text` on one line, with a character reference for whatever could begin markup or a link.
fn plain(text: &str) -> String {
    let text = escaped(text);
    let character = |(at, character): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        let is_in_word =
            before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let is_markup = match character {
            '_' => !is_in_word,
            ':' => after.starts_with(|next: char| next == '/' || next.is_alphabetic()),
            '.' => before.to_ascii_lowercase().ends_with("www"),
            '#' | '-' | '+' | '=' => at == 0 && !after.starts_with(char::is_alphanumeric),
            ' ' => at == 0 || before.ends_with(' '),
            _ => "<>&\\`*[]|~$@!".contains(character),
        };
        if is_markup { format!("&#{};", u32::from(character)) } else { character.into() }
    };
    text.char_indices().map(character).collect()
}
