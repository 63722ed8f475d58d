//! The commands that a finding offers, quoted for a shell.

use std::path::PathBuf;
use std::time::Duration;

use super::{Example, case_of};
use crate::catalog::printable_json;
use crate::run::Sides;

/// The flags of a run that its commands must repeat.
pub struct Commands<'a> {
    pub subject: &'a str,
    pub known: &'a [PathBuf],
    /// The functions that must not be called.
    pub exclude: &'a [String],
    pub timeout: Option<Duration>,
    pub out: Option<&'a PathBuf>,
}

impl<'a> Commands<'a> {
    /// For a run with these sides and ledgers, and no other flags.
    pub fn of(Sides { subject, known, .. }: &'a Sides) -> Commands<'a> {
        Commands { subject, known, exclude: &[], timeout: None, out: None }
    }

    /// Replays an example by its JSON, which outlives any change to the generators.
    pub fn replay(&self, example: &Example, reference: &str) -> String {
        let mut case = serde_json::json!(case_of(example));
        if reference == "corpus" {
            case["expect"] = serde_json::json!(example.reference);
        }
        let target = format!("'{}'", printable_json(&case));
        let mut command = format!("timeproof replay {target} --subject {}", quoted(self.subject));
        if !matches!(reference, "corpus" | "law") {
            command += &format!(" --against {}", quoted(reference));
        }
        for file in self.known {
            command += &format!(" --known {}", quoted(&file.to_string_lossy()));
        }
        for glob in self.exclude {
            command += &format!(" --exclude {}", quoted(glob));
        }
        if let Some(timeout) = self.timeout {
            command +=
                &format!(" --timeout {}", quoted(&humantime::format_duration(timeout).to_string()));
        }
        command
    }

    /// Puts an example to two subjects, and judges nothing.
    pub fn eval(example: &Example, [ours, theirs]: [&str; 2]) -> String {
        let args = example.args.iter().map(|(name, value)| {
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            format!(" {}", quoted(&format!("{name}={text}")))
        });
        let (op, args) = (&example.op, args.collect::<String>());
        format!("timeproof eval {op}{args} --subject {} --subject {}", quoted(ours), quoted(theirs))
    }

    /// Makes an example a golden case, with the reference's answer.
    pub fn keep(&self, example: &Example, reference: &str) -> String {
        let sides = Commands { known: &[], exclude: &[], ..*self };
        sides.replay(example, reference).replacen("replay", "accept", 1) + " --corpus golden.jsonl"
    }

    /// Writes a finding into a ledger.
    pub fn accept(&self, id: &str, whole_operation: bool) -> String {
        let out = self
            .out
            .map_or(String::new(), |out| format!(" --out {}", quoted(&out.to_string_lossy())));
        let whole = if whole_operation { " --whole-operation" } else { "" };
        format!("timeproof accept {id}{out}{whole} --verdict by-design --reason \"...\"")
    }
}

fn quoted(word: &str) -> String {
    // Only a NUL cannot be quoted, and no argument holds one.
    shlex::try_quote(word).map_or_else(|_| word.into(), String::from)
}
