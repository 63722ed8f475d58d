//! A report as one page that needs no other file. maud escapes all that is put into it.

mod finding;
mod picture;
mod project;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::gaps::Gap;
use super::terminal::{counted, escaped};
use super::{FindingStatus, Harm, Report, Verdict};

/// The page loads nothing, whatever gets into it.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// With more findings than this, the page is a list of titles, each of which opens.
const MOST_OPEN: usize = 12;

pub fn render(report: &Report) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (report.verdict.word()) ": " (report.title()) " · timeproof" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                (verdict(report))
                main {
                    (picture::overview(report))
                    (formats(report))
                    (findings(report))
                    (project::sections(report))
                    (known(report))
                    (not_compared(report))
                }
                footer { "timeproof " (report.timeproof) " · " (report.draws_line()) }
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string() + "\n"
}

fn verdict(report: &Report) -> Markup {
    let word = report.verdict.word();
    let left_out: usize = report.gaps().iter().map(|gap| gap.ops.len()).sum();
    html! {
        header class=(word.to_lowercase()) {
            h1 { span.verdict { (word) } " " (report.title()) }
            @if let Some(why) = &report.why { p.why { (escaped(why)) } }
            @if report.verdict == Verdict::Pass { p.why { "Nothing new was found." } }
            p { (report.totals_line()) }
            @if let Some(line) = report.project_line() {
                p {
                    (line)
                    @if report.failing().count() > 0 { " · " a href="#files" { "by file" } }
                }
            }
            @for sentence in report.reach_sentences() { p { (escaped(&sentence)) } }
            p.quiet {
                (report.sides_line())
                @if left_out > 0 {
                    " · " a href="#not-compared" { (counted(left_out as u64, "operation")) " not compared" }
                }
            }
        }
    }
}

fn formats(report: &Report) -> Markup {
    html! {
        @if !report.format_verdicts.is_empty() {
            section #formats {
                h2 { "Your formats" }
                @for format in &report.format_verdicts {
                    h4 { code { (escaped(&format.format)) } " " (format.summary()) }
                    ul {
                        @for (finding, count) in format.shares(report) {
                            li { a href=(format!("#f-{}", finding.id)) { (finding.headline()) } " " span.quiet { (count) } }
                        }
                    }
                }
            }
        }
    }
}

fn findings(report: &Report) -> Markup {
    let total = report.failing().count();
    let count = |harm| report.failing().filter(|finding| finding.harm == Some(harm)).count();
    html! {
        @if total > 0 {
            section #findings {
                h2 { "Findings, the most harmful first" }
                form #controls role="search" {
                    input #filter type="search" aria-label="Filter the findings"
                        placeholder="Filter by operation, tag or text";
                    @for harm in Harm::ALL.into_iter().filter(|&harm| count(harm) > 0) {
                        label.chip.(finding::class(harm)) {
                            input type="checkbox" name="harm" value=(finding::class(harm)) checked;
                            (harm.phrase()) " " b { (count(harm)) }
                        }
                    }
                    output #shown aria-live="polite" { (total) " of " (total) " shown" }
                }
                @for (position, each) in report.failing().enumerate() {
                    (finding::card(report, each, total <= MOST_OPEN || position == 0))
                }
            }
        }
    }
}

fn known(report: &Report) -> Markup {
    html! {
        @if report.findings_of(FindingStatus::Known).count() > 0 {
            section #known {
                h2 { "Known, in the ledger" }
                @for each in report.findings_of(FindingStatus::Known) {
                    details id=(format!("f-{}", each.id)) {
                        summary { (each.headline()) " " span.quiet { (each.summary()) } }
                        (finding::body(report, each))
                    }
                }
            }
        }
    }
}

fn not_compared(report: &Report) -> Markup {
    let partly =
        report.operations.iter().filter(|it| it.comparisons > 0 && it.skipped + it.unsupported > 0);
    html! {
        section #not-compared {
            h2 { "What was not compared" }
            @for Gap { why, ops } in report.gaps() {
                details {
                    summary { (counted(ops.len() as u64, "operation")) " " (escaped(&why)) }
                    ul.names {
                        @for op in ops {
                            li {
                                code { (op.op) }
                                @if let Some(why) = op.reason.as_ref().or(op.below_floor.as_ref()).filter(|why| *why != "not declared") {
                                    " " span.quiet { (escaped(why)) }
                                }
                            }
                        }
                    }
                }
            }
            @if partly.clone().count() > 0 {
                details {
                    summary {
                        (counted(report.skipped, "case")) " outside a declared range or precision, and "
                        (counted(report.unsupported, "case")) " declined"
                    }
                    ul.names {
                        @for op in partly {
                            li { code { (op.op) } " " span.quiet { (counted(op.skipped + op.unsupported, "case")) } }
                        }
                    }
                }
            }
            ul {
                @if !report.formats.is_empty() {
                    li { "Any format but " @for format in &report.formats { code { (escaped(format)) } " " } }
                }
                @for note in &report.notes { li { (escaped(note)) } }
                li { "Draws are samples. Only a sweep, or an operation with few possible cases, tries every input." }
            }
        }
    }
}
