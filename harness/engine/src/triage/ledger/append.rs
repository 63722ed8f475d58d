//! Adds entries to a ledger file. What the file holds, comments and all, is never rewritten.

use std::path::Path;

use anyhow::{Context, Result};

use super::entry;
use super::file::{FORMAT, Stored};
use crate::catalog::Catalog;
use crate::files::{Appender, Limit};

/// Appends those of `entries` that the file lacks, and counts them. The file is made if need be.
pub fn append(catalog: &Catalog, path: &Path, entries: &[Stored]) -> Result<usize> {
    let name = path.display().to_string();
    let file = Appender::open(path, Limit::LEDGER)?;
    let old = &file.old;
    let held = entry::parse(catalog, old, &name)?;
    let is_held = |new: &Stored| {
        held.iter().any(|entry| {
            let old = &entry.stored;
            (&old.subject, &old.reference, &old.scope, &old.witness)
                == (&new.subject, &new.reference, &new.scope, &new.witness)
        })
    };
    let blocks =
        entries.iter().filter(|entry| !is_held(entry)).map(block).collect::<Result<Vec<_>>>()?;
    let heading = if old.is_empty() { format!("format = {FORMAT}\n") } else { String::new() };
    let added = heading + &blocks.concat();
    entry::parse(catalog, &format!("{old}\n{added}"), &name)
        .context("the new entry would not be valid")?;
    file.append(&added)?;
    Ok(blocks.len())
}

/// One line for each key, and one for each key of the witness and for each other case.
fn block(entry: &Stored) -> Result<String> {
    let mut block = String::from("\n[[known]]\n");
    for (key, value) in toml::Table::try_from(entry)? {
        match value {
            toml::Value::Table(witness) if key == "witness" => {
                block.extend(
                    witness.iter().map(|(part, value)| format!("witness.{part} = {value}\n")),
                );
            }
            toml::Value::Array(cases) if key == "pins" || key == "nearby" => {
                let lines: String = cases.iter().map(|case| format!("    {case},\n")).collect();
                block += &format!("{key} = [\n{lines}]\n");
            }
            value => block += &format!("{key} = {value}\n"),
        }
    }
    Ok(block)
}
