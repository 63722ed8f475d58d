//! A condition on the text of a case's arguments or outcomes: `NAME=GLOB`, or `!NAME=GLOB` for its opposite.

use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use globset::{Glob, GlobBuilder, GlobMatcher};
use timeproof_kit::args::write_value;
use timeproof_kit::outcome::OutcomeRef;
use timeproof_kit::value::{Text, Value};

use crate::catalog::Op;
use crate::types::used;

/// The names that stand for the two outcomes.
const SIDES: [&str; 2] = ["@subject", "@reference"];

/// That some argument or outcome of one of these names has text of this form, or that none has.
#[derive(Debug)]
pub struct Pattern {
    wanted: bool,
    names: Vec<String>,
    glob: Glob,
    /// Compiled when first needed, since most of a ledger is not in force in any one run.
    matcher: OnceLock<GlobMatcher>,
}

impl Pattern {
    /// Each name must be that of a parameter of one of `ops`.
    pub fn new(text: &str, ops: &[Op]) -> Result<Pattern> {
        let (names, glob) = text.split_once('=').context("it is not NAME=GLOB")?;
        let wanted = !names.starts_with('!');
        let names = names.trim_start_matches('!').split('|').map(|name| name.trim().to_owned());
        let names: Vec<_> = names.collect();
        for name in &names {
            let mut params = ops.iter().flat_map(|op| op.params);
            ensure!(
                params.any(|param| param.name == name) || SIDES.contains(&name.as_str()),
                "no operation has a parameter `{name}`"
            );
        }
        let glob = GlobBuilder::new(&with_digits(glob)).empty_alternates(true).build()?;
        Ok(Pattern { wanted, names, glob, matcher: OnceLock::new() })
    }

    /// The outcomes are in the entry's order.
    pub fn holds(&self, op: Op, args: &[Value], said: [OutcomeRef; 2]) -> bool {
        let matcher = self.matcher.get_or_init(|| self.glob.compile_matcher());
        let found = used(op.params, args).any(|(param, value)| {
            self.names.iter().any(|name| name == param.name)
                && matcher
                    .is_match(&*write_value(param.ty.shape, value, &mut Text::default()).as_str())
        });
        let mut outcomes =
            SIDES.iter().zip(said).filter(|(side, _)| self.names.iter().any(|name| name == *side));
        (found || outcomes.any(|(_, said)| matcher.is_match(&*String::from_utf8_lossy(said.text))))
            == self.wanted
    }
}

/// Spells out each `#` as any digit, unless it is in brackets or follows a backslash.
fn with_digits(glob: &str) -> String {
    let (mut spelled, mut in_brackets, mut escaped) = (String::new(), false, false);
    for character in glob.chars() {
        match character {
            '#' if !in_brackets && !escaped => spelled.push_str("[0-9]"),
            _ => spelled.push(character),
        }
        in_brackets = if in_brackets { character != ']' } else { character == '[' && !escaped };
        escaped = character == '\\' && !escaped && !in_brackets;
    }
    spelled
}
