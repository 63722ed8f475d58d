//! Code that may use chrono and that the walk never came to. It must not pass in silence.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{Span, TokenStream, TokenTree};

use super::Use;
use super::known::within_chrono;
use super::names::{Meaning, Names, Namespace};
use super::operations::is_distinctive;
use super::packages::{self, Package};
use super::pieces::leaves;
use super::sources::Sources;

/// In the macros that are never invoked here, or that could not be expanded.
pub fn in_macros(names: &Names) -> Vec<Use> {
    let unexpanded = names.macros.all.iter().filter(|it| it.was_followed != Some(true));
    let each = unexpanded.flat_map(|definition| {
        let is_chronos = |word: String| {
            let meaning = names.resolve(definition.scope, &[word], Namespace::Types);
            matches!(meaning, Some(Meaning::Extern(path)) if within_chrono(&path).is_some())
        };
        let why = match definition.was_followed {
            None => "it is in a macro that the project does not invoke",
            _ => "it is in a macro that could not be expanded",
        };
        let what = format!("{}!", definition.name);
        on_each_line(&names.sources, suspects(definition.tokens.clone(), is_chronos), &what, why)
    });
    each.collect()
}

/// In the files that no `mod` leads to: a macro may declare them, or they may be of a crate that the
/// workspace leaves out.
pub fn in_files(root: &Path, packages: &[Package], sources: &mut Sources) -> Vec<Use> {
    let mut uses = Vec::new();
    for path in packages::entries(root).map(walkdir::DirEntry::into_path) {
        let is_read = || path.canonicalize().is_ok_and(|it| sources.read.contains(&it));
        if !packages::is_rust(&path) || !path.is_file() || is_read() {
            continue;
        }
        let tokens = if packages.iter().any(|it| path.starts_with(it.folder.join("src"))) {
            sources.parse(&path, parsing_in_some_way)
        } else {
            // A test's fixture need not be Rust at all.
            let errors = sources.errors.clone();
            let tokens = sources.parse(&path, Ok);
            sources.errors = errors;
            tokens
        };
        let suspects = suspects(tokens.unwrap_or_default(), |word| word == "chrono");
        let why = "no `mod` or workspace member was found that leads to it";
        uses.extend(on_each_line(
            sources,
            suspects.into_iter().take(1).collect(),
            "this file",
            why,
        ));
    }
    uses
}

/// The tokens, if they are a module, or an expression for `include!`.
fn parsing_in_some_way(tokens: TokenStream) -> syn::Result<TokenStream> {
    let as_module = syn::parse2::<syn::File>(tokens.clone()).map(drop);
    as_module.or_else(|error| syn::parse2::<syn::Expr>(tokens.clone()).map(drop).or(Err(error)))?;
    Ok(tokens)
}

/// The words that name something of chrono's.
fn suspects(tokens: TokenStream, is_chronos: impl Fn(String) -> bool) -> Vec<Span> {
    let leaves = leaves(tokens);
    let suspects = leaves.iter().enumerate().filter(|&(position, token)| {
        let TokenTree::Ident(word) = token else { return false };
        let is_method = position > 0 && leaves[position - 1].to_string() == ".";
        let word = word.to_string();
        if is_method { word == "format" || is_distinctive(&word) } else { is_chronos(word) }
    });
    suspects.map(|(_, token)| token.span()).collect()
}

fn on_each_line(sources: &Sources, spans: Vec<Span>, what: &str, why: &str) -> Vec<Use> {
    let mut lines = BTreeSet::new();
    let places = spans.into_iter().filter_map(|span| sources.locate(span));
    let uses = places.filter(|at| lines.insert(at.line)).map(|at| Use {
        at,
        what: what.into(),
        calls: Vec::new(),
        unchecked: Some(why.into()),
        within: None,
    });
    uses.collect()
}
