//! Reads attributes, those within `cfg_attr` too: the scan covers every configuration.

use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Lit, LitStr, Meta, Token};

/// Each attribute called `name`.
pub fn named(attributes: &[Attribute], name: &str) -> Vec<Meta> {
    let wanted = |it: &&Attribute| it.path().is_ident(name) || it.path().is_ident("cfg_attr");
    let mut waiting = Vec::from_iter(attributes.iter().filter(wanted).map(|it| it.meta.clone()));
    let mut found = Vec::new();
    while let Some(meta) = waiting.pop() {
        if meta.path().is_ident("cfg_attr") {
            waiting.extend(arguments(&meta).into_iter().skip(1));
        } else if meta.path().is_ident(name) {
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
