//! A project's lines on the page: under each finding, and by file.

use maud::{Markup, html};

use super::finding::{class, command, example};
use crate::report::project::few;
use crate::report::terminal::{counted, escaped};
use crate::report::{Finding, Place, Project, Report};

/// Further places of a finding are under their files.
const MOST_PLACES: usize = 20;

fn line(project: &Project, place: &Place) -> Markup {
    html! { code.place { (place) } " " code.quiet { (project.source(place)) } }
}

/// A finding's places and remedies.
pub fn of_finding(report: &Report, finding: &Finding) -> Markup {
    let Some(project) = &report.project else { return html! {} };
    let without = finding.without_remedy();
    html! {
        h4 { (counted(finding.places.len() as u64, "place")) }
        ul.places {
            @for place in finding.places.iter().take(MOST_PLACES) { li { (line(project, place)) } }
            @if finding.places.len() > MOST_PLACES { li { a href="#files" { "The rest, by file" } } }
        }
        @for proof in &finding.proofs {
            h4 { "Remedy " span.quiet { "at " (few(&proof.places)) } }
            (command(&proof.code))
            @if proof.differs.is_empty() { p.quiet { (proof.sentence()) } } @else {
                details {
                    summary { (proof.sentence()) }
                    @for rest in &proof.differs {
                        h4 { (counted(rest.count, "case")) " " (escaped(&rest.when)) }
                        dl { (example(&rest.example, ["remedy", &finding.reference])) }
                    }
                }
            }
        }
        @if !without.is_empty() { h4 { "No remedy is known " span.quiet { "at " (few(without)) } } }
    }
}

/// The findings by file, what is unchecked, and the code to paste.
pub fn sections(report: &Report) -> Markup {
    let Some(project) = &report.project else { return html! {} };
    let files = report.by_file();
    html! {
        @if !files.is_empty() {
            section #files {
                h2 { "By file" }
                @for (file, places) in &files {
                    details open[files.len() <= 3] {
                        summary { b { (escaped(file)) } " " span.quiet { (counted(places.len() as u64, "line")) } }
                        @for (place, findings) in places {
                            p { (line(project, place)) }
                            ul {
                                @for each in findings {
                                    li class=[each.harm.map(class)] {
                                        span.badge { (each.harm.map_or("stale", |it| it.phrase())) } " "
                                        a href=(format!("#f-{}", each.id)) { (each.headline()) }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
        @if !project.unchecked.is_empty() {
            section #unchecked {
                h2 { "Unchecked" }
                ul.places {
                    @for it in &project.unchecked { li { (line(project, &it.place())) br; (it.sentence()) } }
                }
            }
        }
        @if !project.guard.is_empty() {
            section #guard {
                h2 { "A test to guard the move" }
                @if project.helpers.is_some() {
                    p { "The module that some remedies call is in " code { (Project::HELPERS) } ", beside this page." }
                }
                div.command {
                    code { @for line in project.guard.lines() { (escaped(line)) "\n" } }
                    button type="button" { "Copy" }
                }
            }
        }
    }
}
