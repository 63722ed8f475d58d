//! One finding on the page.

use dissimilar::Chunk;
use maud::{Markup, html};
use timeproof_kit::outcome::{Kind, Outcome};

use super::{picture, project};
use crate::report::terminal::{counted, escaped, example_rows, outcome, shown};
use crate::report::{Cause, Example, Finding, Harm, Report, opinion_rows};

/// Of two long values, this many characters are shown before the first that differs.
const CONTEXT: usize = 100;

pub fn class(harm: Harm) -> String {
    format!("{harm:?}").to_lowercase()
}

/// One that is not open shows just its title.
pub fn card(report: &Report, finding: &Finding, is_open: bool) -> Markup {
    let harm = finding.harm.map_or("stale".into(), class);
    html! {
        article.finding.(harm) id=(format!("f-{}", finding.id)) data-harm=(harm) {
            details open[is_open] {
                summary {
                    h3 {
                        span.badge { (finding.harm.map_or("stale ledger entry", Harm::phrase)) } " "
                        (finding.headline())
                    }
                    span.quiet {
                        (finding.place()) " · " (counted(finding.count, "mismatch")) " · "
                        a href=(format!("#f-{}", finding.id)) { (finding.id) }
                    }
                    @for tag in &finding.tags { " " code.tag { (tag) } }
                }
                (body(report, finding))
            }
        }
    }
}

pub fn body(report: &Report, finding: &Finding) -> Markup {
    let others = finding.causes.iter().filter(|cause| cause.example != finding.example);
    html! {
        div.columns {
            dl {
                (example(&finding.example, [&report.subject.spec, &finding.reference]))
                @for (name, text) in opinion_rows(&finding.opinions) { dt { (name) } dd.quiet { (text) } }
                @if let Some(why) = finding.why() { dt { "why" } dd { (escaped(&why)) } }
                @if let Some(place) = &finding.ledger { dt { "ledger" } dd { (escaped(place)) } }
            }
            @if let Some(spread) = &finding.spread { (picture::bars(spread)) }
        }
        (project::of_finding(report, finding))
        (command(&finding.replay))
        @if finding.accept.is_some() || others.clone().count() > 0 {
            details {
                summary {
                    @if others.clone().count() > 0 {
                        (counted(others.clone().count() as u64, "more example")) ", and how to accept it"
                    } @else { "How to accept it" }
                }
                @if let Some(accept) = &finding.accept { (command(accept)) }
                @for Cause { example: other, reference, count, .. } in others {
                    h4 { (other.op) " " span.quiet { (counted(*count, "mismatch")) } }
                    dl { (example(other, [&report.subject.spec, reference])) }
                }
            }
        }
    }
}

pub fn command(text: &str) -> Markup {
    html! { div.command { code { (escaped(text)) } button type="button" { "Copy" } } }
}

pub fn example(example: &Example, sides: [&str; 2]) -> Markup {
    let rows = example_rows(example, sides);
    let (args, sides) = rows.split_at(example.args.len());
    html! {
        @for (name, text) in args { dt { (name) } dd { code { (text) } } }
        @for ((name, _), said) in sides.iter().zip(marked([&example.subject, &example.reference])) {
            dt.side { (name) } dd { code { (said) } }
        }
    }
}

/// Two outcomes, with the characters marked in which they differ.
fn marked(outcomes: [&Outcome; 2]) -> [Markup; 2] {
    let [ours, theirs] = outcomes;
    if ours.kind != theirs.kind {
        return outcomes.map(|said| match said.kind {
            Kind::Ok => html! { (outcome(said)) },
            kind => html! { mark { (kind.name()) } ": " (shown(&said.text)) },
        });
    }
    let common = ours.text.chars().zip(theirs.text.chars()).take_while(|(a, b)| a == b).count();
    let cut = common.saturating_sub(CONTEXT);
    let [ours, theirs] = outcomes.map(|said| {
        let rest =
            outcome(&Outcome::new(said.kind, said.text.chars().skip(cut).collect::<String>()));
        if cut > 0 { format!("…{rest}") } else { rest }
    });
    let chunks = dissimilar::diff(&ours, &theirs);
    [true, false].map(|is_ours| {
        html! {
            @for chunk in &chunks {
                @match (chunk, is_ours) {
                    (Chunk::Equal(text), _) => (text),
                    (Chunk::Delete(text), true) | (Chunk::Insert(text), false) => mark { (text) },
                    _ => {}
                }
            }
        }
    })
}
