//! The verdict on each of the user's formats.

use crate::report::{Finding, FindingStatus, FormatVerdict, Verdict};
use crate::run::Plan;
use crate::run::tally::Tally;

/// A format passes only in a run that `is_complete`.
pub fn verdicts(
    plan: &Plan,
    tallies: &[Tally],
    findings: &[Finding],
    is_complete: bool,
) -> Vec<FormatVerdict> {
    let is_complete = is_complete && tallies.iter().all(|tally| !tally.cut_short);
    let verdicts = plan.focus.formats.iter().enumerate().map(|(position, format)| {
        let shares = findings.iter().filter_map(|finding| {
            Some((finding, finding.formats.iter().find(|share| share.format == *format)?.count))
        });
        let is_known = |(finding, _): &(&Finding, u64)| finding.status == FindingStatus::Known;
        let comparisons = tallies.iter().filter_map(|it| it.compared_formats.get(&position)).sum();
        FormatVerdict {
            format: format.clone(),
            verdict: match shares.clone().all(|share| is_known(&share)) {
                false => Verdict::Fail,
                true if is_complete && comparisons > 0 => Verdict::Pass,
                true => Verdict::Incomplete,
            },
            comparisons,
            mismatches: shares.clone().map(|(_, count)| count).sum(),
            known: shares.clone().filter(is_known).map(|(_, count)| count).sum(),
            findings: shares.map(|(finding, _)| finding.id.clone()).collect(),
        }
    });
    verdicts.collect()
}
