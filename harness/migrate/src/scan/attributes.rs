//! Reads attributes, those within `cfg_attr` too: the scan covers every configuration.

use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Lit, LitStr, Meta, Token};

/// Each attribute called `name`.
pub fn named(attributes: &[Attribute], name: &str) -> Vec<Meta> {
    let wanted = |it: &&Attribute| it.path().is_ident(name) || it.path().is_ident("cfg_attr");
    let mut found = unconditional(attributes.iter().filter(wanted));
    found.retain(|it| it.path().is_ident(name));
    found
}

/// The name of one that may be a macro of another crate's.
pub fn foreign_attribute(attributes: &[Attribute]) -> Option<String> {
    // The compiler's own, and those that go with a derive which the scan understands.
    const HARMLESS: &str = "allow cfg clippy cold deny deprecated derive doc expect forbid inline \
        must_use non_exhaustive repr rustfmt track_caller warn \
        async_trait builder clap command display error serde serde_as skip_serializing_none structopt";
    let is_harmless = |it: &Meta| {
        let mut segments = it.path().segments.iter();
        segments.any(|it| HARMLESS.split_whitespace().any(|name| it.ident == name))
    };
    unconditional(attributes).iter().find(|it| !is_harmless(it)).map(|it| last_name(it.path()))
}

fn unconditional<'a>(attributes: impl IntoIterator<Item = &'a Attribute>) -> Vec<Meta> {
    let mut waiting = Vec::from_iter(attributes.into_iter().map(|it| it.meta.clone()));
    let mut found = Vec::new();
    while let Some(meta) = waiting.pop() {
        if meta.path().is_ident("cfg_attr") {
            waiting.extend(arguments(&meta).into_iter().skip(1));
        } else {
            found.push(meta);
        }
    }
    found
}

/// What stands in the brackets of each attribute called `name`.
pub fn listed(attributes: &[Attribute], name: &str) -> Vec<Meta> {
    named(attributes, name).iter().flat_map(arguments).collect()
}

/// The string of `name = "string"`.
pub fn string(meta: &Meta) -> Option<&LitStr> {
    match &meta.require_name_value().ok()?.value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text),
        _ => None,
    }
}

/// The last segment of a path.
pub fn last_name(path: &syn::Path) -> String {
    path.segments.last().map(|it| it.ident.to_string()).unwrap_or_default()
}

fn arguments(meta: &Meta) -> Vec<Meta> {
    let parser = Punctuated::<Meta, Token![,]>::parse_terminated;
    let parsed = meta.require_list().and_then(|list| list.parse_args_with(parser));
    parsed.into_iter().flatten().collect()
}
