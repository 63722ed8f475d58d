//! The conformance vectors that DTRExp's own project publishes, as golden cases.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value as Json, json};
use timeproof_cases::catalog::{Case, Catalog};
use timeproof_cases::source::corpus::Golden;
use timeproof_kit::outcome::{Kind, Outcome};

use crate::dtrexp::operations::INVALID_EXPRESSION;

const KEYS: [&str; 6] = ["spec", "description", "coverage", "invalid", "warnings", "quiet"];

/// An unknown key is an error here and below, as it may hold a check that would go unmade.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vectors {
    #[serde(default, rename = "spec")]
    _spec: IgnoredAny,
    #[serde(default, rename = "description")]
    _description: IgnoredAny,
    coverage: Vec<Coverage>,
    invalid: Vec<Verdict>,
    warnings: Vec<Verdict>,
    quiet: Vec<Verdict>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Coverage {
    id: String,
    expression: String,
    tz: String,
    cases: BTreeMap<String, bool>,
}

/// An expression, of which its list says all.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Verdict {
    expression: String,
    #[serde(default, rename = "reason", alias = "warning", alias = "note")]
    _why: IgnoredAny,
}

/// The cases of a text, if it is a vector file.
pub fn import(catalog: &Catalog, text: &str, name: &str) -> Option<Result<Vec<Golden>>> {
    is_vector_file(text).then(|| parse(catalog, text, name))
}

/// Whether a text opens as a vector file does. Only its first key is read, so that damage further
/// on is reported as that of a vector file.
fn is_vector_file(text: &str) -> bool {
    let mut pieces = without_mark(text).split('"');
    pieces.next().is_some_and(|opening| opening.trim() == "{")
        && pieces.next().is_some_and(|key| KEYS.contains(&key))
}

/// One case for each check in the text of the file `name`.
fn parse(catalog: &Catalog, text: &str, name: &str) -> Result<Vec<Golden>> {
    let vectors: Vectors = serde_json::from_str(without_mark(text))
        .with_context(|| format!("{name} is not a whole DTRExp vector file"))?;
    let mut cases = Vec::new();
    for (index, Coverage { id, expression, tz, cases: instants }) in (0..).zip(vectors.coverage) {
        for (instant, is_covered) in instants {
            let args = json!({"expr": expression, "zone": tz, "instant": instant});
            let expect = Outcome::new(Kind::Ok, is_covered.to_string());
            let place = format!("{name}: coverage[{index}] ({})", id.escape_debug());
            cases.push(golden(catalog, "dtrexp.covers", args, expect, place)?);
        }
    }
    for (key, verdicts, expect) in [
        ("invalid", vectors.invalid, Outcome::new(Kind::Rejected, INVALID_EXPRESSION)),
        ("warnings", vectors.warnings, Outcome::new(Kind::Ok, "true")),
        ("quiet", vectors.quiet, Outcome::new(Kind::Ok, "false")),
    ] {
        for (index, Verdict { expression, .. }) in (0..).zip(verdicts) {
            let (args, place) = (json!({"expr": expression}), format!("{name}: {key}[{index}]"));
            cases.push(golden(catalog, "dtrexp.has_warnings", args, expect.clone(), place)?);
        }
    }
    Ok(cases)
}

fn golden(
    catalog: &Catalog,
    op: &str,
    args: Json,
    expect: Outcome,
    place: String,
) -> Result<Golden> {
    let case = Case::read(catalog, op, &serde_json::from_value(args)?).context(place.clone())?;
    Ok(Golden { case, expect: Some(expect), place })
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
