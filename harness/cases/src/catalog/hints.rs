//! What a user says of the parameters of defined operations: their ranges, and samples of their text.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::define::limits;
use crate::suggest::unknown;

/// Narrows or feeds some parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The end of `OPERATION.PARAMETER`, or of `OPERATION`.
    pub name: String,
    /// Where the user wrote it.
    pub place: String,
    /// What it says.
    pub values: Values,
}

/// The values that a parameter is to have.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Values {
    /// The least and the greatest integer.
    Range(i64, i64),
    /// Text that is well formed.
    Samples(Vec<String>),
}

impl Hint {
    /// Changes the parameters of a definition that it names, and says whether there were any.
    pub fn apply(&self, definition: &mut Json) -> Result<bool> {
        let op = definition["op"].as_str().unwrap_or_default().to_owned();
        let names = |whole: &str| format!(".{whole}").ends_with(&format!(".{}", self.name));
        let mut is_used = false;
        for (param, ty) in definition["params"].as_object_mut().into_iter().flatten() {
            if !names(&op) && !names(&format!("{op}.{param}")) {
                continue;
            }
            let lengths = limits(&ty["length"]).map(|(_, most)| (0, most));
            match (&self.values, limits(&ty["int"]).or(lengths)) {
                (&Values::Range(first, last), Some((least, most))) => {
                    let (first, last) = (least.max(first.into()), most.min(last.into()));
                    let place = &self.place;
                    ensure!(
                        first <= last,
                        "{place}: `{param}` of {op} holds only {least} to {most}"
                    );
                    *ty = json!({ "int": [first.to_string(), last.to_string()] });
                }
                (Values::Samples(samples), _) if ty == "text" || ty["samples"].is_array() => {
                    let mut all = ty["samples"].as_array().cloned().unwrap_or_default();
                    let new = samples.iter().map(|it| json!(it)).filter(|it| !all.contains(it));
                    all.extend(Vec::from_iter(new));
                    *ty = json!({ "samples": all });
                }
                _ => continue,
            }
            is_used = true;
        }
        Ok(is_used)
    }

    /// Applies it to all `definitions`. One that names nothing is most likely mistyped.
    pub fn apply_to_all(&self, definitions: &mut [&mut Json]) -> Result<()> {
        let (mut is_used, mut names) = (false, Vec::new());
        for definition in definitions {
            is_used |= self.apply(definition)?;
            let op = definition["op"].as_str().unwrap_or_default();
            for param in definition["params"].as_object().into_iter().flat_map(|it| it.keys()) {
                let whole = format!("{op}.{param}");
                names.extend(whole.match_indices('.').map(|(at, _)| whole[at + 1..].to_owned()));
            }
        }
        if is_used {
            return Ok(());
        }
        let what = match self.values {
            Values::Range(..) => "integer parameter",
            Values::Samples(_) => "text parameter",
        };
        let others = names.iter().map(String::as_str).filter(|name| *name != self.name);
        bail!("{}: {}", self.place, unknown(what, &self.name, others))
    }
}
