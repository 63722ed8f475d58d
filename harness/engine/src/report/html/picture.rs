//! Pictures of where in the range of the inputs the mismatches lie.

use maud::{Markup, html};
use thousands::Separable;

use crate::report::{Band, Report, Spread};

const WIDTH: f64 = 420.0;
const HEIGHT: f64 = 56.0;

/// All findings together, by the measure that most of them have.
pub fn overview(report: &Report) -> Markup {
    let spreads = || report.failing().filter_map(|finding| finding.spread.as_ref());
    let alike = |by: &str| spreads().filter(|spread| spread.by == by).collect::<Vec<_>>();
    let commonest = spreads().max_by_key(|spread| (spread.by == "year", alike(&spread.by).len()));
    let parts = commonest.map_or(Vec::new(), |spread| alike(&spread.by));
    let [first, _, ..] = parts[..] else { return html! {} };
    let mut whole = first.clone();
    for (position, band) in whole.bands.iter_mut().enumerate() {
        let bands = || parts.iter().filter_map(|part| part.bands.get(position));
        band.mismatches = bands().map(|band| band.mismatches).sum();
        band.sampled = bands().map(|band| band.sampled).sum();
    }
    html! {
        section #overview {
            h2 { "Where the mismatches lie" }
            (bars(&whole))
            p.quiet {
                "The " (parts.len()) " findings that are placed by " (whole.by) ". Coloured bars share out "
                "their mismatches, and grey ones the cases that were tried."
            }
        }
    }
}

/// Each band's share of the mismatches, in front of its share of the cases.
pub fn bars(Spread { by, bands }: &Spread) -> Markup {
    let shares = |count: fn(&Band) -> u64| {
        let total = bands.iter().map(count).sum::<u64>().max(1) as f64;
        bands.iter().map(|band| count(band) as f64 / total).collect::<Vec<_>>()
    };
    let (found, tried) = (shares(|band| band.mismatches), shares(|band| band.sampled));
    let (tallest, step) =
        (found.iter().chain(&tried).fold(0.01, |a, &b| b.max(a)), WIDTH / bands.len() as f64);
    let bar = |class: &str, position: usize, share: f64, inset: f64| {
        // One mismatch must still be seen.
        let height = (share / tallest * HEIGHT).ceil().max(2.0);
        html! {
            @if share > 0.0 {
                rect class=(class) x=((step * (position as f64 + inset)).round()) y=(HEIGHT - height)
                    width=((step * (1.0 - 2.0 * inset)).round()) height=(height) {}
            }
        }
    };
    html! {
        figure {
            svg viewBox=(format!("0 0 {WIDTH} {}", HEIGHT + 15.0)) role="img" aria-label={ "Mismatches by " (by) } {
                @for (position, band) in bands.iter().enumerate() {
                    g {
                        title { (band.mismatches.separate_with_commas()) " mismatches" }
                        (bar("tried", position, tried[position], 0.04))
                        (bar("found", position, found[position], 0.25))
                        @if let Some(from) = &band.from {
                            text x=((step * position as f64).round()) y=(HEIGHT + 12.0) { (short(from)) }
                        }
                    }
                }
                line x1="0" x2=(WIDTH) y1=(HEIGHT) y2=(HEIGHT) {}
            }
            figcaption { "Mismatches by " (by) }
        }
    }
}

/// `1e9` for a round number that is too long for its place.
fn short(number: &str) -> String {
    let digits = number.trim_end_matches('0');
    match number.len() - digits.len() {
        zeros @ 5.. => format!("{digits}e{zeros}"),
        _ => number.into(),
    }
}
