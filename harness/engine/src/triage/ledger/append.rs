//! Adds entries to a ledger file. What the file holds, comments and all, is never rewritten.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use super::entry;
use super::file::{Differed, Example, FORMAT, Stored};
use crate::catalog::Catalog;
use crate::files::{Appender, Limit, read_text};

/// Appends those of `entries` that the file lacks, with the `lists` that they name, and counts them.
/// The file is made if need be.
pub fn append(
    catalog: &Catalog,
    path: &Path,
    entries: &[Stored],
    lists: &[Differed],
) -> Result<usize> {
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
    let new = Vec::from_iter(entries.iter().filter(|entry| !is_held(entry)));
    let mut added = if old.is_empty() { format!("format = {FORMAT}\n") } else { String::new() };
    for entry in &new {
        added += &block("known", entry)?;
    }
    let mut wanted = named_lists(new.iter().copied());
    for id in named_lists(held.iter().map(|entry| &entry.stored)) {
        wanted.remove(id);
    }
    for list in lists.iter().filter(|list| wanted.remove(&list.id)) {
        added += &block("differed", list)?;
    }
    entry::parse(catalog, &format!("{old}\n{added}"), &name)
        .context("the new entry would not be valid")?;
    file.append(&added)?;
    Ok(new.len())
}

/// The witnesses of the file's entries, if there is such a file.
pub fn witnesses(catalog: &Catalog, path: &Path) -> Result<Vec<Example>> {
    let text = if path.is_file() { read_text(path, Limit::LEDGER)? } else { String::new() };
    let held = entry::parse(catalog, &text, &path.display().to_string())?;
    Ok(held.into_iter().map(|entry| entry.stored.witness).collect())
}

fn named_lists<'a>(entries: impl Iterator<Item = &'a Stored>) -> BTreeSet<&'a String> {
    entries.flat_map(|entry| &entry.drawn).flat_map(|drawn| &drawn.others).collect()
}

/// One line for each key, and one for each key of the witness and for each other case.
fn block(name: &str, table: &impl Serialize) -> Result<String> {
    let mut block = format!("\n[[{name}]]\n");
    for (key, value) in toml::Table::try_from(table)? {
        match value {
            toml::Value::Table(witness) if key == "witness" => {
                block.extend(
                    witness.iter().map(|(part, value)| format!("witness.{part} = {value}\n")),
                );
            }
            toml::Value::Array(cases)
                if ["except", "pins", "nearby", "drawn", "define"].contains(&&*key) =>
            {
                let lines: String = cases.iter().map(|case| format!("    {case},\n")).collect();
                block += &format!("{key} = [\n{lines}]\n");
            }
            value => block += &format!("{key} = {value}\n"),
        }
    }
    Ok(block)
}
