//! An entry's `rewrites`, `within` and `offset_seconds`: all that may set two values apart.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use timeproof_kit::outcome::OutcomeRef;
use timeproof_kit::value::{Value, read};

use super::Entry;
use super::file::{OffsetSeconds, Rewrite, Rewritten, Scope};
use crate::catalog::{Case, Op};
use crate::triage::manner::apart;

/// What one entry lets the sides write otherwise.
#[derive(Debug)]
pub struct Allowance {
    rewrites: Vec<(Regex, Rewrite)>,
    nanos: i128,
    offset_seconds: Option<OffsetSeconds>,
}

impl Allowance {
    /// That of a scope, if it states one.
    pub fn of(scope: &Scope) -> Result<Option<Allowance>> {
        if scope.rewrites.is_empty() && scope.within.is_none() && scope.offset_seconds.is_none() {
            return Ok(None);
        }
        ensure!(
            scope.outcomes == ["ok/ok"],
            "`rewrites`, `within` and `offset_seconds` are for `ok/ok` alone"
        );
        let compiled = |it: &Rewrite| {
            let find = Regex::new(&it.find).with_context(|| format!("in `{}`", it.find))?;
            Ok((find, it.clone()))
        };
        let nanos = scope.within.as_deref().map_or(Some(0), read::duration).filter(|&it| it >= 0);
        Ok(Some(Allowance {
            rewrites: scope.rewrites.iter().map(compiled).collect::<Result<_>>()?,
            nanos: nanos.context("`within` must be a duration such as `PT0.001S`")?,
            offset_seconds: scope.offset_seconds,
        }))
    }
}

/// Whether the allowances of `entries` leave nothing of a mismatch. They go together, since one case
/// may meet several. The outcomes are in those entries' order.
pub fn account_for<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    op: Op,
    args: &[Value],
    said: [OutcomeRef; 2],
) -> bool {
    let allowances = Vec::from_iter(entries.filter_map(|entry| entry.allowance.as_ref()));
    let mut texts = said.map(|it| String::from_utf8_lossy(it.text).into_owned());
    if let Some(seconds) = allowances.iter().find_map(|it| it.offset_seconds) {
        // The reference's own offset is lost here, so it must be a right one.
        let offset = op.rules.offset(args).filter(|_| op.rules.is_right(args, said[1]));
        let Some(offset) = offset else { return false };
        texts[1] = with_offset(&texts[1], offset, seconds);
    }
    for (find, rewrite) in allowances.iter().flat_map(|it| &it.rewrites) {
        let sides = [Rewritten::Subject, Rewritten::Reference].into_iter().zip(&mut texts);
        for (_, text) in sides.filter(|it| [it.0, Rewritten::Both].contains(&rewrite.of)) {
            *text = find.replace_all(text, &rewrite.put).into();
        }
    }
    let nanos = allowances.iter().map(|it| it.nanos).max().unwrap_or(0);
    let [ours, theirs] = texts.each_ref().map(|text| Vec::from_iter(text.split(' ')));
    let is_near = |(a, b): (&&str, &&str)| {
        let is_within = |(wall, offset)| offset == 0 && (-nanos..=nanos).contains(&wall);
        a == b || nanos > 0 && apart(a, b).is_some_and(is_within)
    };
    ours.len() == theirs.len() && ours.iter().zip(&theirs).all(is_near)
}

/// Puts `offset` for the one that ends `text` or its time, and writes it alike.
fn with_offset(text: &str, offset: i32, seconds: OffsetSeconds) -> String {
    static PRINTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[+-]\d\d(:?)\d\d(\[|$)").expect("it is valid"));
    let (sign, size) = (if offset < 0 { '-' } else { '+' }, offset.abs());
    let is_kept = seconds == OffsetSeconds::Kept && size % 60 != 0;
    let rest = if is_kept { format!("${{1}}{:02}", size % 60) } else { String::new() };
    let put = format!("{sign}{:02}${{1}}{:02}{rest}${{2}}", size / 3600, size / 60 % 60);
    PRINTED.replace(text, put).into()
}

/// Refuses an entry whose allowance leaves a difference in one of its own examples.
pub fn check(entry: &Entry, ledger: &[Entry]) -> Result<()> {
    for pinned in entry.pinned.iter().filter(|_| entry.allowance.is_some()) {
        let Case { op, args } = &pinned.case;
        let said = [pinned.ours.as_ref(), pinned.theirs.as_ref()];
        let of_its_library = ledger.iter().filter(|other| {
            other.stored.subject.name == entry.stored.subject.name
                && other.scope.covers_example(&pinned.case, said)
        });
        ensure!(
            account_for(of_its_library, op, args, said),
            "`rewrites`, `within` and `offset_seconds` leave a difference in the entry's own example {}",
            pinned.case.to_json()
        );
    }
    Ok(())
}
