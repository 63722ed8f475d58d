//! Finds the Rust among a macro's arguments, whatever grammar the macro has.

use proc_macro2::{Punct, Spacing, TokenStream, TokenTree};
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};
use syn::{Block, Item, Stmt, Token};

/// An item, a `let` or an expression.
pub struct Piece {
    /// The punctuation just before it, such as the `%` with which `tracing` asks for `Display`.
    pub mark: Option<char>,
    pub stmt: Stmt,
}

/// `tokens` as statements, or else the pieces of them that are.
pub fn statements(tokens: TokenStream) -> Vec<Stmt> {
    let whole = Block::parse_within.parse2(tokens.clone());
    whole.unwrap_or_else(|_| pieces(tokens).into_iter().map(|piece| piece.stmt).collect())
}

/// Takes the longest piece at each place, and steps over a token where none starts.
pub fn pieces(tokens: TokenStream) -> Vec<Piece> {
    let mut found = Vec::new();
    let read = |input: ParseStream| {
        let mut mark = None;
        while !input.is_empty() {
            if let Some(stmt) = piece(input) {
                found.push(Piece { mark: mark.take(), stmt });
                continue;
            }
            match input.parse()? {
                TokenTree::Group(group) => found.extend(pieces(group.stream())),
                TokenTree::Punct(punct) => mark = Some(punct.as_char()),
                _ => mark = None,
            }
        }
        Ok(())
    };
    // The pieces before an error are as good as any.
    _ = read.parse2(with_plain_statics(tokens));
    found
}

fn piece(input: ParseStream) -> Option<Stmt> {
    let readers: [fn(ParseStream) -> Option<Stmt>; 3] = [
        |input| input.peek(Token![let]).then(|| input.parse().ok())?,
        |input| match input.parse().ok()? {
            Item::Verbatim(_) | Item::Macro(syn::ItemMacro { ident: None, .. }) => None,
            item => Some(Stmt::Item(item)),
        },
        |input| Some(Stmt::Expr(input.parse().ok()?, None)),
    ];
    readers.into_iter().find_map(|read| {
        let ahead = input.fork();
        let stmt = read(&ahead)?;
        input.advance_to(&ahead);
        Some(stmt)
    })
}

/// Drops the `ref` of `lazy_static!`, and adds the last `;`, which `thread_local!` may lack.
fn with_plain_statics(tokens: TokenStream) -> TokenStream {
    let mut after_static = false;
    let kept = tokens.into_iter().filter(|token| {
        let is = |word: &str| matches!(token, TokenTree::Ident(it) if it == word);
        !(std::mem::replace(&mut after_static, is("static")) && is("ref"))
    });
    kept.chain([Punct::new(';', Spacing::Alone).into()]).collect()
}

/// Every token that is not a pair of brackets, at any depth.
pub fn leaves(tokens: TokenStream) -> Vec<TokenTree> {
    let each = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => leaves(group.stream()),
        leaf => vec![leaf],
    });
    each.collect()
}
