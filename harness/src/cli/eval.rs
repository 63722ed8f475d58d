//! `timeproof eval`.

use anyhow::{Context, Result, ensure};
use timeproof::catalog::Case;
use timeproof::kit::args::Args;
use timeproof::kit::outcome::Kind;
use timeproof::report::{Verdict, terminal};
use timeproof::subject::{Subject, watchdog};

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
        let (case, timeout) = (Case::read(&self.op, &args)?, self.patience.timeout);
        let ask = |spec: &String| Subject::open(spec, timeout)?.session().ask(&case);
        let outcomes = watchdog::guard(timeout, name_hang, || {
            self.subjects.iter().map(ask).collect::<Result<Vec<_>>>()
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
