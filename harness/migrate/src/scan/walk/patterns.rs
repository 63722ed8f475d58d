//! Variables, and the patterns that bind them.

use proc_macro2::Span;
use syn::{Expr, Pat};

use super::{About, Local, Walker};
use crate::scan::attributes::last_name;
use crate::scan::known::CHRONO;
use crate::scan::names::Names;
use crate::scan::ty::{Access, Name, Ty};

impl Walker<'_> {
    fn next_number(&mut self) -> usize {
        self.locals_met += 1;
        self.locals_met
    }

    pub(super) fn bind_name(&mut self, name: String, span: Span, mut ty: Ty) -> Ty {
        let number = self.reserved.take().unwrap_or_else(|| self.next_number());
        if let Some(later) = self.known.get(&About::Local(number)).cloned() {
            self.learn(About::Local(number), later.clone());
            ty = ty.guided(&later);
        }
        self.locals.push(Local { name, span, ty: ty.clone(), number });
        ty
    }

    /// The type of a variable. What its context `wants` fills its holes, here and where it is bound.
    pub(super) fn local(&mut self, name: &str, wants: &Ty) -> Option<Ty> {
        let local = self.locals.iter_mut().rfind(|local| local.name == name)?;
        if !local.ty.has_holes() || !wants.any(&|ty| CHRONO.has(ty)) {
            return Some(local.ty.clone());
        }
        let (number, span, ty) = (local.number, local.span, local.ty.clone().guided(wants));
        let earlier = std::mem::replace(&mut local.ty, ty.clone());
        // The next pass knows this from the start, but there may be none.
        self.becomes(span, &earlier, &ty);
        self.learn(About::Local(number), ty.clone().opened());
        Some(ty)
    }

    /// Tells a variable what a later line shows it to be. Any other expression is left alone.
    pub(super) fn hint(&mut self, expr: &Expr, ty: &Ty) {
        match expr {
            Expr::Path(it) => _ = it.path.get_ident().map(|name| self.local(&name.to_string(), ty)),
            Expr::Reference(it) => self.hint(&it.expr, ty),
            Expr::Tuple(it) if ty.is("Tuple") => {
                it.elems.iter().zip(ty.args()).for_each(|(it, ty)| self.hint(it, ty));
            }
            _ => {}
        }
    }

    /// A `let`. Its value is wanted as whatever its variable is later used as.
    pub(super) fn bind_to(&mut self, pattern: &Pat, value: &Expr, declared: Ty) {
        let number = self.next_number();
        let fact = self.known.get(&About::Local(number)).cloned().unwrap_or_default();
        let wants = match pattern {
            Pat::Ident(_) => declared.clone().guided(&fact),
            Pat::TupleStruct(it)
                if matches!(&*last_name(&it.path), "Ok" | "Some")
                    && matches!(it.elems.first(), Some(Pat::Ident(_))) =>
            {
                declared.clone().guided(&Ty::known("Option", [fact]))
            }
            _ => declared.clone(),
        };
        let ty = self.expr(value, &wants);
        self.reserved = Some(number);
        self.bind(pattern, declared.filled(ty));
        self.reserved = None;
    }

    pub(super) fn bind(&mut self, pattern: &Pat, ty: Ty) {
        match pattern {
            Pat::Ident(it) if it.ident.to_string().starts_with(char::is_uppercase) => {
                self.pattern_path(&it.ident.clone().into(), &ty);
            }
            Pat::Ident(it) => {
                it.subpat.iter().for_each(|(_, inner)| self.bind(inner, ty.clone()));
                // It may be given another value.
                let own = if it.mutability.is_some() { ty.clone().opened() } else { ty.clone() };
                let bound = self.bind_name(it.ident.to_string(), it.ident.span(), own);
                self.becomes(it.ident.span(), &ty, &bound);
            }
            Pat::Type(it) => {
                let declared = self.lower(&it.ty);
                self.bind(&it.pat, declared.filled(ty));
            }
            Pat::Reference(it) => self.bind(&it.pat, ty),
            Pat::Paren(it) => self.bind(&it.pat, ty),
            Pat::Or(it) => it.cases.iter().for_each(|case| self.bind(case, ty.clone())),
            Pat::Path(it) => _ = self.pattern_path(&it.path, &ty),
            Pat::Tuple(it) => {
                let parts = if ty.is("Tuple") { ty.args() } else { &[] };
                self.bind_each(it.elems.iter(), parts);
            }
            Pat::Slice(it) => {
                for part in &it.elems {
                    let is_rest = matches!(part, Pat::Ident(it) if it.subpat.is_some());
                    self.bind(part, if is_rest { ty.clone() } else { ty.inside("List") });
                }
            }
            Pat::TupleStruct(it) => {
                let owner = self.pattern_path(&it.path, &ty);
                let parts = match (ty.name(), &*last_name(&it.path)) {
                    (Some("Option"), "Some" | "Ok") | (Some("LocalResult"), _) => {
                        vec![ty.arg(0); 2]
                    }
                    _ if matches!(ty, Ty::Named(Name::Foreign(_), _)) => {
                        self.expose(it.paren_token.span.open(), "a pattern", &ty, Access::Any);
                        Vec::new()
                    }
                    (_, variant) => {
                        self.fields_of(owner, ty, variant).into_iter().map(|it| it.1).collect()
                    }
                };
                self.bind_each(it.elems.iter(), &parts);
            }
            Pat::Struct(it) => {
                let owner = self.pattern_path(&it.path, &ty);
                let fields = self.fields_of(owner, ty.clone(), &last_name(&it.path));
                for field in &it.fields {
                    let name = Names::field_name(&field.member);
                    let found = fields.iter().find(|(it, _)| *it == name);
                    let part = found.map_or_else(|| self.field(&ty, &name), |(_, it)| it.clone());
                    let part = self.part_of(it.brace_token.span.open(), &ty, part);
                    self.bind(&field.pat, part);
                }
            }
            _ => {}
        }
    }

    /// Those after a `..` count from the end.
    fn bind_each<'a>(&mut self, patterns: impl ExactSizeIterator<Item = &'a Pat>, types: &[Ty]) {
        let (count, mut skipped) = (patterns.len(), 0);
        for (position, pattern) in patterns.enumerate() {
            if matches!(pattern, Pat::Rest(_)) {
                skipped = types.len().saturating_sub(count);
            }
            self.bind(pattern, types.get(position + skipped).cloned().unwrap_or_default());
        }
    }

    fn fields_of(&self, owner: Ty, matched: Ty, variant: &str) -> Vec<(String, Ty)> {
        self.names.fields(&owner.filled(matched), variant).unwrap_or_default()
    }

    /// The type whose struct, variant or constant a pattern names.
    fn pattern_path(&mut self, path: &syn::Path, matched: &Ty) -> Ty {
        let span = path.segments.last().map_or(Span::call_site(), |it| it.ident.span());
        let (owner, member) = self.constructed(path);
        if let Some(member) = member.filter(|_| CHRONO.has(&owner)) {
            self.record_member(span, &owner, &member, &[]);
            self.becomes(span, matched, &owner);
        }
        owner
    }
}
