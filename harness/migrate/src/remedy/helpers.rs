//! `compat` as one file for a user's project.

use crate::Target;

macro_rules! source {
    ($name:literal) => {
        ($name, include_str!(concat!("../compat/", $name, ".rs")))
    };
}

const HEAD: &str = "//! chrono's behaviour on another library's types, from `timeproof migrate`.
//!
//! Copy this file to `src/compat.rs`, and add `mod compat;`.

#![allow(dead_code, unused_imports)]
";

/// The module, if any of the remedies with these `codes` calls it.
pub fn helpers<'a>(target: Target, codes: impl Iterator<Item = &'a str>) -> Option<String> {
    let codes = Vec::from_iter(codes.filter(|code| code.contains("compat::")));
    let mut public = vec![source!("clock"), source!("length"), source!("parse"), source!("print")];
    // A project that stores nothing may not have serde.
    public
        .extend(codes.iter().any(|code| code.starts_with("#[serde")).then_some(source!("stored")));
    public.push(match target {
        Target::Jiff => source!("jiff_types"),
        Target::Time => source!("time_types"),
    });
    let private = [source!("fields"), source!("format"), source!("reader")];

    let mut text = format!("{HEAD}\n");
    text.extend(public.iter().map(|(name, _)| format!("pub use self::{name}::*;\n")));
    for (name, source) in public.iter().chain(&private) {
        let lines = source.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n");
        text += &format!("\nmod {name} {{\n{}}}\n", lines.collect::<String>());
    }
    (!codes.is_empty()).then_some(text)
}
