//! `timeproof ops`.

use std::sync::Arc;

use anyhow::Result;
use serde_json::json;
use timeproof::catalog::{self, Batch, Case, Op};
use timeproof::kit::outcome::{Kind, Outcomes};
use timeproof::kit::param::Type;
use timeproof::outcome::Outcome;
use timeproof::report::{Verdict, terminal};
use timeproof::run::Sides;
use timeproof::source::Source;
use timeproof::source::seeded::Seed;
use timeproof::subject::{Session, Subject};
use timeproof::triage::tags::Tags;

use super::list;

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
}

impl Ops {
    pub fn run(self) -> Result<Verdict> {
        let core = Subject::open("core", Sides::TIMEOUT)?;
        let mut session = core.session();
        let examples =
            catalog::select(&self.globs)?.into_iter().map(|op| example(op, &mut session));
        let examples = examples.collect::<Result<Vec<_>>>()?;
        if self.json {
            let entries: Vec<_> =
                examples.iter().map(|(case, outcome)| entry(case, outcome)).collect();
            list(format!("[\n{}\n]\n", entries.join(",\n")))?;
        } else {
            list(
                examples.iter().map(|(case, outcome)| paragraph(case, outcome)).collect::<String>(),
            )?;
        }
        Ok(Verdict::Pass)
    }
}

/// The plainest of some draws, with the core's answer.
fn example(op: Op, core: &mut Session) -> Result<(Case, Outcome)> {
    let (source, mut batch, mut outcomes) =
        (Source::Draws(Seed::DEFAULT), Batch::new(op), Outcomes::default());
    source.fill(op, 0..source.size(op).unwrap_or(CHOICES).min(CHOICES), &mut batch);
    let batch = Arc::new(batch);
    core.answer(&batch, &mut outcomes, |_| true)?;
    let oddness = |&position: &usize| {
        (outcomes.kinds()[position] != Kind::Ok, Tags::of(op, batch.args(position)).count())
    };
    let plainest = (0..batch.len()).min_by_key(oddness).unwrap_or(0);
    Ok((batch.case(plainest), outcomes.get(plainest).into()))
}

fn entry(case: &Case, outcome: &Outcome) -> String {
    let params = case.op.params.iter().map(|param| {
        let ty =
            if let Type::Own(own) = param.ty { own.name.into() } else { format!("{:?}", param.ty) };
        let mut entry =
            json!({ "name": param.name, "type": ty, "is": param.ty.shape().to_string() });
        param.ty.default().inspect(|&default| entry["default"] = default.into());
        entry
    });
    let example = json!({ "op": case.op.name, "args": case.to_json().args, "expect": outcome });
    let (op, doc, params) = (case.op.name, case.op.doc.trim(), params.collect::<Vec<_>>());
    json!({ "op": op, "doc": doc, "params": params, "example": example }).to_string()
}

fn paragraph(case: &Case, outcome: &Outcome) -> String {
    let quoted = |text: &str| terminal::escaped(&shlex::try_quote(text).unwrap_or_default());
    let args: String =
        case.texts().map(|(param, text)| format!("{}={} ", param.name, quoted(&text))).collect();
    format!(
        "{}  {}\n    {args}→ {}\n",
        case.op.name,
        case.op.doc.trim(),
        terminal::outcome(outcome)
    )
}
