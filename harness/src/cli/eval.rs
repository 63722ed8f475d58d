//! `timeproof eval`.

use anyhow::{Context, Result, ensure};
use timeproof_engine::catalog::Case;
use timeproof_engine::report::{Verdict, terminal};
use timeproof_engine::run::Sides;
use timeproof_engine::subject::watchdog;
use timeproof_kit::args::Args;
use timeproof_kit::outcome::Kind;
use timeproof_suites::REGISTRY;

use super::{Patience, list, name_hang};

#[derive(clap::Args)]
pub struct Eval {
    /// An operation from `timeproof ops`
    op: String,
    /// Its arguments, like date=2024-02-29
    #[arg(value_name = "NAME=VALUE")]
    args: Vec<String>,
    /// Who to ask (repeatable)
    #[arg(long = "subject", value_name = "SUBJECT", default_value = "core")]
    subjects: Vec<String>,
    #[command(flatten)]
    patience: Patience,
}

impl Eval {
    pub fn run(self) -> Result<Verdict> {
        let mut args = Args::new();
        for arg in &self.args {
            let (name, value) =
                arg.split_once('=').with_context(|| format!("`{arg}` is not NAME=VALUE"))?;
            ensure!(
                args.insert(name.into(), value.into()).is_none(),
                "parameter `{name}` is given twice"
            );
        }
        let timeout = self.patience.timeout.unwrap_or(Sides::TIMEOUT);
        let sides = Sides { timeout, has_given_cases: true, ..Sides::of(&self.subjects[0]) };
        let subjects =
            REGISTRY.open_all(&Vec::from_iter(self.subjects.iter().map(String::as_str)), &sides)?;
        let case = Case::read(&REGISTRY.catalog_for(&Vec::from_iter(&subjects))?, &self.op, &args)?;
        let outcomes = watchdog::guard(timeout, name_hang, || {
            subjects.iter().map(|subject| subject.session().ask(&case)).collect::<Result<Vec<_>>>()
        })?;

        let names: Vec<_> = self.subjects.iter().map(|spec| terminal::escaped(spec)).collect();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        for (name, outcome) in names.iter().zip(&outcomes) {
            let name = if names.len() > 1 { format!("{name:width$}  ") } else { String::new() };
            list(format!("{name}{}\n", terminal::whole_outcome(outcome)))?;
        }
        ensure!(outcomes.iter().any(|outcome| outcome.kind <= Kind::Panic), "no subject answered");
        Ok(Verdict::Pass)
    }
}
