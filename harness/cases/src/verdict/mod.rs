//! The verdict: one pure function of the findings, each operation's coverage and a policy.
//!
//! Exit 0 must mean "checked, and the same". `check`, a shard, `merge`, `replay` and `record` all
//! end here, so none of them can pass on less evidence than another.

mod coverage;
mod fed;
#[cfg(test)]
mod tests;

pub use coverage::{Cases, Counts, Coverage, Shortfall, State};
pub use fed::{Fed, has_text};
use serde::{Deserialize, Serialize};

/// What a command came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Checked, and nothing is new.
    Pass,
    /// A new finding or a stale ledger entry.
    Fail,
    /// Could not verify.
    Incomplete,
}

impl Verdict {
    /// How a report writes it.
    pub fn word(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "FAIL",
            Verdict::Incomplete => "incomplete",
        }
    }

    /// 0, 1 or 2.
    pub fn exit_status(self) -> u8 {
        match self {
            Verdict::Pass => 0,
            Verdict::Fail => 1,
            Verdict::Incomplete => 2,
        }
    }
}

/// What the user asked for that bears on the verdict.
#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    /// Fail if the subject lacks an operation that its reference has.
    pub deny_missing: bool,
    /// The user asked for one shard or for some years, and that part of an operation may hold
    /// nothing to compare.
    pub is_partial: bool,
}

/// Why a run ended before its plan did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Stop {
    /// A signal, or a subject that broke the protocol. Even the findings are in doubt.
    Error(String),
    /// Too many crashes or timeouts. They are findings.
    Lost(String),
}

/// All that a verdict rests on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence<'a> {
    /// The number of new findings and stale ledger entries.
    pub failing: usize,
    /// The changed lines that no case ran, if the user has asked to fail on them.
    pub unreached: usize,
    /// What became of each operation's cases.
    pub coverage: &'a [Coverage],
    /// Why the run ended early, if it did.
    pub stop: Option<&'a Stop>,
}

/// The verdict, and the reason for it if no finding gives one.
pub fn decide(evidence: Evidence, policy: Policy) -> (Verdict, Option<String>) {
    let Evidence { failing, unreached, coverage, stop } = evidence;
    let lacked = coverage.iter().filter(|it| it.is_lacked_by_subject()).count();
    match stop {
        Some(Stop::Error(error)) => return (Verdict::Incomplete, Some(error.clone())),
        Some(Stop::Lost(why)) => {
            let verdict = if failing > 0 { Verdict::Fail } else { Verdict::Incomplete };
            return (verdict, Some(format!("stopped early: {why}")));
        }
        None if failing > 0 => return (Verdict::Fail, None),
        None if policy.deny_missing && lacked > 0 => {
            return (Verdict::Fail, Some(format!("{lacked} operations are missing")));
        }
        None if unreached > 0 => {
            return (Verdict::Fail, Some(format!("no case ran {unreached} of the changed lines")));
        }
        None => {}
    }
    let reasons = [nothing_compared(coverage), below_the_floor(coverage, policy)];
    match reasons.into_iter().flatten().collect::<Vec<_>>() {
        reasons if reasons.is_empty() => (Verdict::Pass, None),
        reasons => (Verdict::Incomplete, Some(reasons.join("; "))),
    }
}

/// Laws and golden cases need no reference, so they alone must not pass a run whose reference
/// answered nothing.
fn nothing_compared(coverage: &[Coverage]) -> Option<String> {
    let needs_reference = |it: &Coverage| !it.is_law && it.cases != Cases::Given;
    let any_needs_one = coverage.iter().any(needs_reference);
    let mut decisive = coverage.iter().filter(|it| needs_reference(it) == any_needs_one);
    let is_compared = |it: &Coverage| match it.cases {
        Cases::Given => it.counts.comparisons() > 0,
        _ => it.counts.real() > 0,
    };
    (!decisive.any(is_compared)).then(|| "nothing was compared".into())
}

/// Names the first few operations that were not really checked. The report has them all.
fn below_the_floor(coverage: &[Coverage], policy: Policy) -> Option<String> {
    const MOST_NAMED: usize = 3;
    let short: Vec<_> =
        coverage.iter().filter_map(|it| Some((it, it.shortfall(policy)?))).collect();
    let (first, shortfall) = short.first()?;
    let named = short
        .iter()
        .take(MOST_NAMED)
        .map(|(it, shortfall)| format!("{} was not checked: {}", it.op, it.explain(*shortfall)));
    let mut parts: Vec<_> = named.collect();
    if short.len() > MOST_NAMED {
        parts.push(format!("nor were {} more", short.len() - MOST_NAMED));
    }
    Some(format!("{}. {}", parts.join("; "), shortfall.advice(&first.op)))
}
