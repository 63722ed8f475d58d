//! An entry's `rewrites`, `within` and `offset_within`: all that may set two values apart.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use timeproof_kit::outcome::OutcomeRef;
use timeproof_kit::value::{SECOND, read};

use super::Entry;
use super::file::{Rewrite, Rewritten, Scope};
use crate::triage::manner::nanos_apart;

/// What one entry lets the sides write otherwise.
#[derive(Debug)]
pub struct Allowance {
    rewrites: Vec<(Regex, Rewrite)>,
    nanos: i128,
    offset_nanos: i128,
}

impl Allowance {
    /// That of a scope, if it states one.
    pub fn of(scope: &Scope) -> Result<Option<Allowance>> {
        if scope.rewrites.is_empty() && scope.within.is_none() && scope.offset_within.is_none() {
            return Ok(None);
        }
        ensure!(
            scope.outcomes == ["ok/ok"],
            "`rewrites`, `within` and `offset_within` are for `ok/ok` alone"
        );
        let compiled = |it: &Rewrite| {
            let find = Regex::new(&it.find).with_context(|| format!("in `{}`", it.find))?;
            Ok((find, it.clone()))
        };
        let nanos = |key: &str, text: &Option<String>| {
            let nanos = text.as_deref().map_or(Some(0), read::duration).filter(|&it| it >= 0);
            nanos.with_context(|| format!("`{key}` must be a duration such as `PT0.001S`"))
        };
        Ok(Some(Allowance {
            rewrites: scope.rewrites.iter().map(compiled).collect::<Result<_>>()?,
            nanos: nanos("within", &scope.within)?,
            offset_nanos: nanos("offset_within", &scope.offset_within)?,
        }))
    }
}

/// Whether the allowances of `entries` leave nothing of a mismatch. They go together, since one case
/// may meet several. The outcomes are in those entries' order.
pub fn account_for<'a>(entries: impl Iterator<Item = &'a Entry>, said: [OutcomeRef; 2]) -> bool {
    let mut texts = said.map(|it| String::from_utf8_lossy(it.text).into_owned());
    let (mut nanos, mut offset_nanos) = (0, 0);
    for allowance in entries.filter_map(|entry| entry.allowance.as_ref()) {
        nanos = allowance.nanos.max(nanos);
        offset_nanos = allowance.offset_nanos.max(offset_nanos);
        for (find, rewrite) in &allowance.rewrites {
            let sides = [Rewritten::Subject, Rewritten::Reference].into_iter().zip(&mut texts);
            for (_, text) in sides.filter(|it| [it.0, Rewritten::Both].contains(&rewrite.of)) {
                *text = find.replace_all(text, &rewrite.put).into();
            }
        }
    }
    let [ours, theirs] = texts.each_ref().map(|text| Vec::from_iter(text.split(' ')));
    let is_near = |a: &str, b: &str| {
        a == b || nanos > 0 && nanos_apart(a, b).is_some_and(|apart| apart <= nanos)
    };
    let is_allowed = |(a, b): (&&str, &&str)| match around_offset(a).zip(around_offset(b)) {
        Some((a, b)) if offset_nanos > 0 => {
            is_near(a.0, b.0) && (a.1 - b.1).abs() <= offset_nanos && a.2 == b.2
        }
        _ => is_near(a, b),
    };
    ours.len() == theirs.len() && ours.iter().zip(&theirs).all(is_allowed)
}

/// What comes before a word's offset, the offset in nanoseconds, and any bracketed zone after it.
fn around_offset(word: &str) -> Option<(&str, i128, &str)> {
    // Looser than `read::offset`, since rounding gives `+24:00`.
    static SHAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([^\[]*)([+-])(\d\d):([0-5]\d)(?::([0-5]\d))?(\[.*)?$").expect("it is valid")
    });
    let parts = SHAPE.captures(word)?;
    let part = |at| parts.get(at).map_or("", |it| it.as_str());
    let seconds = (3..=5).fold(0, |sum, at| sum * 60 + part(at).parse().unwrap_or(0_i128));
    Some((part(1), if part(2) == "-" { -seconds } else { seconds } * SECOND, part(6)))
}

/// Refuses an entry whose allowance leaves a difference in one of its own examples.
pub fn check(entry: &Entry, ledger: &[Entry]) -> Result<()> {
    for pinned in entry.pinned.iter().filter(|_| entry.allowance.is_some()) {
        let said = [pinned.ours.as_ref(), pinned.theirs.as_ref()];
        let of_its_library = ledger.iter().filter(|other| {
            other.stored.subject.name == entry.stored.subject.name
                && other.covers_example(&pinned.case, said)
        });
        ensure!(
            account_for(of_its_library, said),
            "`rewrites` and `within` leave a difference in the entry's own example {}",
            pinned.case.to_json()
        );
    }
    Ok(())
}
