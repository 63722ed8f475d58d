//! A project's findings as SARIF 2.1.0, which a code host shows on the lines of a pull request.

use anyhow::Result;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::terminal::{escaped, example_rows};
use super::{Finding, Harm, Place, Project, Report, Verdict};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// GitHub refuses a run that has more.
const MOST_RESULTS: usize = 25_000;
const UNCHECKED: &str = "unchecked";
const NOT_IN_A_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-');

pub fn render(report: &Report, project: &Project) -> Result<String> {
    let (mut rules, mut results) = (Vec::new(), Vec::new());
    let result = |rule: &str, index: usize, level: &str, place: &Place, text: &str| {
        let path = format!("{}{}", project.prefix, place.file);
        json!({
            "ruleId": rule,
            "ruleIndex": index,
            "level": level,
            "message": message(text),
            "locations": [{"physicalLocation": {
                "artifactLocation": {
                    "uri": utf8_percent_encode(&path, NOT_IN_A_PATH).to_string(),
                    "uriBaseId": "SRCROOT",
                },
                "region": {"startLine": place.line},
            }}],
        })
    };
    for finding in report.failing() {
        let (index, level) = (rules.len(), level(finding));
        rules.push(rule(&finding.id, level, &finding.headline(), &finding.replay));
        let each = finding.places.iter().take(MOST_RESULTS.saturating_sub(results.len()));
        results.extend(
            each.map(|at| result(&finding.id, index, level, at, &text(report, finding, at))),
        );
    }
    for it in &project.unchecked {
        let text = format!("Not checked. {}", it.sentence());
        results.push(result(UNCHECKED, rules.len(), "warning", &it.place(), &text));
    }
    if !project.unchecked.is_empty() {
        rules.push(rule(
            UNCHECKED,
            "warning",
            "A use was not checked",
            "Check this line yourself.",
        ));
    }
    let total = report.failing().map(|it| it.places.len()).sum::<usize>() + project.unchecked.len();
    results.truncate(MOST_RESULTS);
    let cut = (total > MOST_RESULTS).then(|| format!("Only {MOST_RESULTS} of {total} results fit"));
    let notices = report.why.iter().chain(&cut);
    let notices = notices.map(|it| json!({"level": "error", "message": message(&escaped(it))}));
    let log = json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "timeproof", "version": report.timeproof, "rules": rules}},
            "originalUriBaseIds": {"SRCROOT": {"description": message("The repository's root.")}},
            "invocations": [{
                "executionSuccessful": report.verdict != Verdict::Incomplete,
                "toolExecutionNotifications": Vec::from_iter(notices),
            }],
            "results": results,
        }],
    });
    Ok(serde_json::to_string_pretty(&log)? + "\n")
}

fn rule(id: &str, level: &str, title: &str, help: &str) -> Value {
    json!({
        "id": id,
        "shortDescription": message(title),
        "fullDescription": message(title),
        "help": message(help),
        "defaultConfiguration": {"level": level},
    })
}

fn level(finding: &Finding) -> &'static str {
    match finding.harm {
        Some(Harm::Acceptance) => "warning",
        Some(Harm::Wording) => "note",
        _ => "error",
    }
}

/// The finding, with the remedies for one of its places.
fn text(report: &Report, finding: &Finding, place: &Place) -> String {
    let rows = example_rows(&finding.example, [&report.subject.spec, &finding.reference]);
    let mut lines = vec![format!("{}.", finding.headline())];
    lines.extend(rows.iter().map(|(name, text)| format!("{name}: {text}")));
    let proofs = finding.proofs.iter().filter(|it| it.places.binary_search(place).is_ok());
    let before = lines.len();
    lines.extend(proofs.map(|it| format!("Remedy: {} ({})", escaped(&it.code), it.sentence())));
    lines.extend((lines.len() == before).then(|| "No remedy is known.".into()));
    lines.join("\n")
}

/// In SARIF's plain text, `{0}` is a placeholder and `[a](b)` is a link.
fn message(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (")})
}
