//! Invocations of macros, and the values that their `{}` print.

use proc_macro2::{Span, TokenStream};
use syn::parse::ParseStream;
use syn::{Expr, Lit, Pat, Stmt, Token};

use super::Walker;
use super::expr::end_of;
use crate::scan::attributes::last_name;
use crate::scan::known::CHRONO;
use crate::scan::operations::Behaviour;
use crate::scan::pieces::{Piece, pieces};
use crate::scan::ty::{Access, Ty};

/// An argument that has been walked.
struct Argument {
    name: Option<String>,
    ty: Ty,
    span: Span,
    is_printed: bool,
}

impl Walker<'_> {
    pub(super) fn invocation(&mut self, invocation: &syn::Macro, wants: &Ty) -> Ty {
        let around = self.invocation;
        let ty = match self.names.expand(self.context.scope, invocation) {
            Some(stmts) => {
                self.invocation = around.or(Some(invocation.bang_token.span));
                self.statements(&stmts, wants)
            }
            None => {
                // Another crate's macro is no level of expansion.
                self.names.macros.leave();
                return self.scoped(|this| this.foreign_macro(invocation, wants));
            }
        };
        self.names.macros.leave();
        self.invocation = around;
        ty
    }

    fn foreign_macro(&mut self, invocation: &syn::Macro, wants: &Ty) -> Ty {
        let (name, span) = (last_name(&invocation.path), invocation.bang_token.span);
        if name.ends_with("matches")
            && let Ok((value, pattern, rest)) = invocation.parse_body_with(tested)
        {
            self.bind_to(&pattern, &value, Ty::Unknown);
            self.macro_arguments(&pieces(rest), span);
            return Ty::Plain;
        }
        let pieces = pieces(invocation.tokens.clone());
        let exprs = Vec::from_iter(pieces.iter().filter_map(expression));
        match (name.trim_start_matches("debug_"), &exprs[..]) {
            ("stringify" | "quote" | "quote_spanned" | "parse_quote" | "cfg", _) => {
                return Ty::Plain;
            }
            ("concat", _) => {
                let parts = exprs.iter().map(|it| Some(string(it)?.value()));
                return parts.collect::<Option<String>>().map_or(Ty::STRING, Ty::text);
            }
            ("vec", [item, _]) if pieces[1].mark == Some(';') => {
                return self.list(span, [*item], wants);
            }
            ("vec", _) => return self.list(span, exprs, wants),
            ("assert_eq" | "assert_ne", [left, right, ..]) => {
                let ty = self.expr(left, &Ty::Unknown);
                self.compare(end_of(left).unwrap_or(span), "eq", (left, ty), right);
                self.macro_arguments(&pieces[2..], span);
                return Ty::Plain;
            }
            _ => {}
        }
        if pieces.iter().any(|piece| matches!(piece.stmt, Stmt::Item(_))) {
            let (scope, stmts) =
                (self.context.scope, Vec::from_iter(pieces.into_iter().map(|it| it.stmt)));
            self.statements(&stmts, &Ty::Unknown);
            // A `lazy_static!` in a function declares for the rest of it.
            self.context.scope = if name == "lazy_static" { self.context.scope } else { scope };
            return Ty::Unknown;
        }
        let arguments = self.macro_arguments(&pieces, span);
        match (name.as_str(), &arguments[..]) {
            ("panic" | "unreachable" | "todo" | "unimplemented" | "bail", _) => Ty::Never,
            ("format" | "format_args" | "env" | "include_str", _) => Ty::STRING,
            ("dbg", all) => {
                all.iter().for_each(|it| self.print(it.span, &it.ty, "?"));
                if let [only] = all { only.ty.clone() } else { Ty::Unknown }
            }
            ("try", [only]) => only.ty.inside("Option"),
            ("json", _) => {
                arguments.iter().for_each(|it| self.record_within(it.span, &it.ty, "serialize"));
                Ty::Unknown
            }
            ("include", _) if self.names.has_chrono(self.context.scope) => {
                self.record(span, "include!".into(), Behaviour::unchecked("its file is not known"));
                Ty::Unknown
            }
            ("pin", [only]) => only.ty.clone(),
            _ => {
                for it in arguments.iter().filter(|it| !it.is_printed) {
                    self.expose(it.span, &format!("{name}!"), &it.ty, Access::Any);
                }
                Ty::Unknown
            }
        }
    }

    /// Walks them, and notes those that a format string among them prints.
    fn macro_arguments(&mut self, pieces: &[Piece], start: Span) -> Vec<Argument> {
        let (mut arguments, mut template) = (Vec::new(), None);
        for piece in pieces {
            let Some(expr) = expression(piece) else {
                self.statement(&piece.stmt, &Ty::Unknown);
                continue;
            };
            let (name, value) = match expr {
                Expr::Assign(it) if matches!(*it.left, Expr::Path(_)) => {
                    (word(&it.left), &*it.right)
                }
                _ => (None, expr),
            };
            let (ty, span) = (self.expr(value, &Ty::Unknown), end_of(value).unwrap_or(start));
            match piece.mark {
                Some('%') => self.print(span, &ty, ""),
                Some('?') => self.print(span, &ty, "?"),
                _ => {}
            }
            let is_printed = matches!(piece.mark, Some('%' | '?'));
            arguments.push(Argument { name, ty, span, is_printed });
            if let Some(text) =
                string(expr).filter(|it| template.is_none() && it.value().contains('{'))
            {
                template = Some((text, arguments.len()));
            }
        }
        if let Some((text, first)) = template {
            self.placeholders(text, &mut arguments[first..]);
        }
        arguments
    }

    fn placeholders(&mut self, template: &syn::LitStr, arguments: &mut [Argument]) {
        let (text, mut unnamed) = (template.value().replace("{{", ""), 0..);
        for inside in text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)) {
            let (name, flags) = inside.split_once(':').unwrap_or((inside, ""));
            // `{:.*}` takes its precision first.
            let skipped = usize::from(flags.contains(".*"));
            let found = match name.trim().parse::<usize>() {
                Ok(position) => Some(position),
                Err(_) if name.is_empty() => unnamed.nth(skipped),
                Err(_) => arguments.iter().position(|it| it.name.as_deref() == Some(name.trim())),
            };
            let found = found.and_then(|position| arguments.get_mut(position));
            match (found, self.local(name.trim(), &Ty::Unknown)) {
                (Some(argument), _) => {
                    argument.is_printed = true;
                    self.print(argument.span, &argument.ty, flags);
                }
                (None, Some(captured)) => self.print(template.span(), &captured, flags),
                (None, None) => {}
            }
        }
    }

    /// Notes that a value is printed with these flags, as in `{:>10}`.
    fn print(&mut self, span: Span, ty: &Ty, flags: &str) {
        if flags.ends_with('?') {
            return self.record_within(span, ty, "debug");
        }
        self.record_within(span, ty, "to_string");
        if !flags.is_empty() && CHRONO.has(ty) {
            self.record_member(span, ty, "padded", &[]);
        }
    }
}

/// The value and the pattern of `matches!`, and what follows: a guard, and an assertion's message.
fn tested(input: ParseStream) -> syn::Result<(Expr, Pat, TokenStream)> {
    let value = input.parse()?;
    input.parse::<Token![,]>()?;
    let pattern = Pat::parse_multi_with_leading_vert(input)?;
    input.parse::<Option<Token![if]>>()?;
    Ok((value, pattern, input.parse()?))
}

fn expression(piece: &Piece) -> Option<&Expr> {
    match &piece.stmt {
        Stmt::Expr(expr, _) => Some(expr),
        _ => None,
    }
}

fn string(expr: &Expr) -> Option<&syn::LitStr> {
    match expr {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text),
        Expr::Group(inner) => string(&inner.expr),
        _ => None,
    }
}

fn word(expr: &Expr) -> Option<String> {
    let Expr::Path(it) = expr else { return None };
    it.path.get_ident().map(ToString::to_string)
}
