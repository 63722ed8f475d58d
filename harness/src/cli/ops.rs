//! `timeproof ops`.

use std::sync::Arc;

use anyhow::Result;
use serde_json::json;
use timeproof_engine::catalog::{Batch, Case, Op};
use timeproof_engine::report::{Verdict, terminal};
use timeproof_engine::run::Sides;
use timeproof_engine::source::Source;
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::subject::Session;
use timeproof_engine::types::tags::Tags;
use timeproof_kit::outcome::{Kind, Outcome, Outcomes};
use timeproof_kit::shape::Parameter;
use timeproof_suites::REGISTRY;

use super::list;
use super::settings::Settings;

/// The draws among which an example is chosen.
const CHOICES: u64 = 256;

#[derive(clap::Args)]
pub struct Ops {
    /// Only the operations that match, like 'date.*'
    #[arg(value_name = "GLOB")]
    globs: Vec<String>,
    /// Print JSON; each example is a corpus line
    #[arg(long)]
    json: bool,
    /// List the operations of this subject, with its answers
    #[arg(long, default_value = "core")]
    subject: String,
}

impl Ops {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        let subject = REGISTRY.open_subject(&settings.alone(&self.subject, Sides::TIMEOUT))?;
        let (mut session, ops) =
            (subject.session(), REGISTRY.catalog_for(&[&subject])?.select(&self.globs)?);
        let examples =
            ops.into_iter().filter(|op| subject.has(op)).map(|op| example(op, &mut session));
        let examples = examples.collect::<Result<Vec<_>>>()?;
        if self.json {
            let entries: Vec<_> =
                examples.iter().map(|(case, outcome)| entry(case, outcome)).collect();
            list(format!("[\n{}\n]\n", entries.join(",\n")))?;
        } else {
            list(
                examples.iter().map(|(case, outcome)| paragraph(case, outcome)).collect::<String>(),
            )?;
            let left_out = subject.discovered.iter().flat_map(|it| &it.left_out);
            for (name, why) in left_out.filter(|_| self.globs.is_empty()) {
                list(terminal::escaped(&format!("{name}  is left out: {why}")) + "\n")?;
            }
        }
        Ok(Verdict::Pass)
    }
}

/// The plainest of some draws, with the subject's answer.
fn example(op: Op, subject: &mut Session) -> Result<(Case, Outcome)> {
    let (source, mut batch, mut outcomes) =
        (Source::Draws(Seed::DEFAULT), Batch::new(op), Outcomes::default());
    source.fill(op, 0..source.size(op).unwrap_or(CHOICES).min(CHOICES), &mut batch);
    let batch = Arc::new(batch);
    subject.answer(&batch, &mut outcomes, |_| true)?;
    let oddness = |&position: &usize| {
        (outcomes.kinds()[position] != Kind::Ok, Tags::of(op, batch.args(position)).each().count())
    };
    let plainest = (0..batch.len()).min_by_key(oddness).unwrap_or(0);
    Ok((batch.case(plainest), outcomes.get(plainest).into()))
}

fn entry(case: &Case, outcome: &Outcome) -> String {
    let params = case.op.params.iter().map(|param| {
        let mut entry =
            json!({ "name": param.name, "type": param.ty.name, "is": param.ty.shape.to_string() });
        if let Some(default) = param.ty.default {
            entry["default"] = default.into();
        }
        entry
    });
    let example = json!({ "op": case.op.name, "args": case.to_json().args, "expect": outcome });
    let (op, doc, params) = (case.op.name, case.op.doc, params.collect::<Vec<_>>());
    json!({ "op": op, "doc": doc, "params": params, "example": example }).to_string()
}

fn paragraph(case: &Case, outcome: &Outcome) -> String {
    let quoted = |text: &str| terminal::escaped(&shlex::try_quote(text).unwrap_or_default());
    let used = case.texts().filter(|(param, _)| param.is_used(&case.args));
    let args: String =
        used.map(|(param, text)| format!("{}={} ", param.name, quoted(&text))).collect();
    format!(
        "{}  {}\n    {args}→ {}\n",
        case.op.name,
        terminal::escaped(case.op.doc),
        terminal::outcome(outcome)
    )
}
