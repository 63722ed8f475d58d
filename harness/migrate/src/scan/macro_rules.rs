//! Expands the project's own `macro_rules!`. Each token keeps its place.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};

/// The rules of one macro, each a matcher and a template.
pub struct Rules(Vec<(Vec<Part>, Vec<Part>)>);

enum Part {
    Token(TokenTree),
    Group(Group, Vec<Part>),
    /// `$name`, and in a matcher its kind.
    Variable(String, String),
    /// `$(...)`, and its separator.
    Repeat(Vec<Part>, Vec<TokenTree>),
}

#[derive(Clone)]
enum Capture {
    Tokens(TokenStream),
    Repeated(Vec<Capture>),
}

type Captures = HashMap<String, Capture>;

impl Rules {
    pub fn new(definition: TokenStream) -> Rules {
        let groups = Vec::from_iter(definition.into_iter().filter_map(|token| match token {
            TokenTree::Group(group) => Some(group.stream()),
            _ => None,
        }));
        let rule = |it: &[TokenStream]| (parts(it[0].clone(), true), parts(it[1].clone(), false));
        Rules(groups.chunks_exact(2).map(rule).collect())
    }

    /// What the first rule that fits makes of `input`. Each piece that is written costs one of the
    /// `budget`, and there is no result once that is spent.
    pub fn expand(&self, input: &TokenStream, budget: &mut usize) -> Option<TokenStream> {
        let (captures, template) = self.0.iter().find_map(|(matcher, template)| {
            Some((match_all(matcher, input.clone()).ok()?, template))
        })?;
        write(template, &captures, budget)
    }
}

fn parts(tokens: TokenStream, is_matcher: bool) -> Vec<Part> {
    let is_among = |token: &TokenTree, marks: &str| matches!(token, TokenTree::Punct(it) if marks.contains(it.as_char()));
    let (mut tokens, mut found) = (tokens.into_iter().peekable(), Vec::new());
    while let Some(token) = tokens.next() {
        let after_dollar = if is_among(&token, "$") { tokens.next() } else { None };
        found.push(match (token, after_dollar) {
            (_, Some(TokenTree::Ident(name))) if name != "crate" => {
                let kind = if is_matcher { tokens.nth(1) } else { None };
                Part::Variable(name.to_string(), kind.map(|it| it.to_string()).unwrap_or_default())
            }
            (_, Some(TokenTree::Group(group))) => {
                let separator = tokens.by_ref().take_while(|it| !is_among(it, "*+?")).collect();
                Part::Repeat(parts(group.stream(), is_matcher), separator)
            }
            (TokenTree::Group(group), _) => {
                let inside = parts(group.stream(), is_matcher);
                Part::Group(group, inside)
            }
            (token, after_dollar) => Part::Token(after_dollar.unwrap_or(token)),
        });
    }
    found
}

fn match_all(matcher: &[Part], tokens: TokenStream) -> syn::Result<Captures> {
    (|input: ParseStream| match_start(matcher, input)).parse2(tokens)
}

fn match_start(matcher: &[Part], input: ParseStream) -> syn::Result<Captures> {
    let mut captures = Captures::new();
    for part in matcher {
        match part {
            Part::Token(token) => expect(token, input)?,
            Part::Group(wanted, inside) => match input.parse()? {
                TokenTree::Group(group) if group.delimiter() == wanted.delimiter() => {
                    captures.extend(match_all(inside, group.stream())?);
                }
                _ => return Err(input.error("no such brackets")),
            },
            Part::Variable(name, kind) => {
                captures.insert(name.clone(), Capture::Tokens(fragment(kind, input)?));
            }
            Part::Repeat(inside, separator) => {
                let rounds = match_rounds(inside, separator, input);
                for name in variables(inside) {
                    let each = rounds.iter().filter_map(|round| round.get(name).cloned());
                    captures.insert(name.clone(), Capture::Repeated(each.collect()));
                }
            }
        }
    }
    Ok(captures)
}

fn match_rounds(matcher: &[Part], separator: &[TokenTree], input: ParseStream) -> Vec<Captures> {
    let mut rounds = Vec::new();
    loop {
        let ahead = input.fork();
        let is_separated =
            rounds.is_empty() || separator.iter().all(|it| expect(it, &ahead).is_ok());
        match is_separated.then(|| match_start(matcher, &ahead)) {
            Some(Ok(round)) if ahead.cursor() != input.cursor() => rounds.push(round),
            _ => return rounds,
        }
        input.advance_to(&ahead);
    }
}

fn expect(wanted: &TokenTree, input: ParseStream) -> syn::Result<()> {
    match input.parse::<TokenTree>()? {
        TokenTree::Group(_) => Err(input.error("brackets")),
        token if token.to_string() == wanted.to_string() => Ok(()),
        _ => Err(input.error("another token")),
    }
}

/// The tokens of one `$name:kind`.
fn fragment(kind: &str, input: ParseStream) -> syn::Result<TokenStream> {
    let mut cursor = input.cursor();
    match kind {
        "expr" | "expr_2021" => input.parse::<syn::Expr>().map(drop),
        "stmt" => input.parse::<syn::Expr>().map(drop),
        "ty" => input.parse::<syn::Type>().map(drop),
        "path" => input.parse::<syn::Path>().map(drop),
        "pat" | "pat_param" => syn::Pat::parse_multi(input).map(drop),
        "block" => input.parse::<syn::Block>().map(drop),
        "item" => input.parse::<syn::Item>().map(drop),
        "meta" => input.parse::<syn::Meta>().map(drop),
        "literal" => input.parse::<syn::Lit>().map(drop),
        "lifetime" => input.parse::<syn::Lifetime>().map(drop),
        "vis" => input.parse::<syn::Visibility>().map(drop),
        "ident" => input.call(<syn::Ident as syn::ext::IdentExt>::parse_any).map(drop),
        _ => input.parse::<TokenTree>().map(drop),
    }?;
    let mut tokens = TokenStream::new();
    while let Some((token, rest)) = cursor.token_tree().filter(|_| cursor < input.cursor()) {
        tokens.extend([token]);
        cursor = rest;
    }
    // Invisible brackets keep `a + b` whole in `$sum.format()`.
    let is_wrapped = kind.starts_with("expr");
    Ok(if is_wrapped {
        TokenTree::from(Group::new(Delimiter::None, tokens)).into()
    } else {
        tokens
    })
}

fn variables(parts: &[Part]) -> Vec<&String> {
    let names = parts.iter().flat_map(|part| match part {
        Part::Token(_) => Vec::new(),
        Part::Variable(name, _) => vec![name],
        Part::Group(_, inside) | Part::Repeat(inside, _) => variables(inside),
    });
    names.collect()
}

fn write(template: &[Part], captures: &Captures, budget: &mut usize) -> Option<TokenStream> {
    let mut output = TokenStream::new();
    for part in template {
        *budget = budget.checked_sub(1)?;
        match part {
            Part::Token(token) => output.extend([token.clone()]),
            Part::Group(original, inside) => {
                let mut group = Group::new(original.delimiter(), write(inside, captures, budget)?);
                group.set_span(original.span());
                output.extend([TokenTree::from(group)]);
            }
            Part::Variable(name, _) => {
                let Capture::Tokens(tokens) = captures.get(name)? else { return None };
                *budget = budget.checked_sub(super::nesting::measure(tokens).ok()?)?;
                output.extend(tokens.clone());
            }
            Part::Repeat(inside, separator) => {
                for (position, round) in rounds(inside, captures).iter().enumerate() {
                    output.extend(separator.iter().filter(|_| position > 0).cloned());
                    output.extend(write(inside, round, budget)?);
                }
            }
        }
    }
    Some(output)
}

/// The captures of each round of a repetition in a template.
fn rounds(template: &[Part], captures: &Captures) -> Vec<Captures> {
    let used =
        Vec::from_iter(variables(template).into_iter().filter_map(|it| captures.get_key_value(it)));
    let lengths = used.iter().filter_map(|(_, capture)| match capture {
        Capture::Repeated(each) => Some(each.len()),
        Capture::Tokens(_) => None,
    });
    let round = |position: usize| {
        let entries = used.iter().map(|&(name, capture)| match capture {
            Capture::Repeated(each) => (name.clone(), each[position].clone()),
            Capture::Tokens(_) => (name.clone(), capture.clone()),
        });
        entries.collect()
    };
    (0..lengths.min().unwrap_or(0)).map(round).collect()
}
