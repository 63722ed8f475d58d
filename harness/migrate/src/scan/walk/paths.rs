//! Paths: variables, constants, constructors, and functions that are called by name.

use proc_macro2::Span;
use syn::{Expr, ExprPath};

use super::apply::{Arg, Site};
use super::{ItemKey, Walker, described};
use crate::scan::attributes::last_name;
use crate::scan::known::{CHRONO, STD, chrono_type, within_chrono};
use crate::scan::names::{DefKind, Meaning, Namespace, segments};
use crate::scan::operations::conversion;
use crate::scan::ty::{Access, Name, Signature, Ty};

impl Walker<'_> {
    /// A path that is not called. A function is still used, by whatever it is handed to.
    pub(super) fn path_value(&mut self, path: &ExprPath, wants: &Ty) -> Ty {
        let name = last_name(&path.path);
        if let Some(ty) = path.path.get_ident().and_then(|_| self.local(&name, wants)) {
            return ty;
        }
        let is_constant = !name.contains(char::is_lowercase);
        match wants.args().split_last().filter(|_| wants.is("Fn") && !is_constant) {
            Some((gives, takes)) => {
                let span =
                    path.path.segments.last().map_or(Span::call_site(), |it| it.ident.span());
                let args = takes.iter().map(|it| Arg::Typed(span, it.clone())).collect();
                let result = self.path(path, args, gives);
                Ty::known("Fn", [takes, &[result]].concat())
            }
            None if name.starts_with(char::is_uppercase) => self.path(path, Vec::new(), wants),
            None => Ty::known("Fn", [self.path(path, Vec::new(), &Ty::Unknown)]),
        }
    }

    pub(super) fn call(&mut self, callee: &Expr, args: Vec<Arg>, wants: &Ty) -> Ty {
        let is_local = |path: &ExprPath| self.locals.iter().any(|it| path.path.is_ident(&it.name));
        match callee {
            Expr::Path(path) if !is_local(path) => return self.path(path, args, wants),
            Expr::Group(inner) => return self.call(&inner.expr, args, wants),
            _ => {}
        }
        let function = self.expr(callee, &Ty::Unknown);
        let shape = function.args().split_last().filter(|_| function.is("Fn"));
        let (gives, takes) = shape.unwrap_or((&Ty::Unknown, &[]));
        for (position, arg) in args.iter().enumerate() {
            // A closure's body does not know a parameter that has no declared type.
            let declared = takes.get(position).filter(|it| **it != Ty::Unknown);
            self.argument(arg, declared.unwrap_or(&Ty::HIDDEN));
        }
        gives.clone()
    }

    fn path(&mut self, expr: &ExprPath, args: Vec<Arg>, wants: &Ty) -> Ty {
        let Some(last) = expr.path.segments.last() else { return Ty::Unknown };
        let generics =
            self.noting(|names, context, seen| names.arguments(&last.arguments, context, seen));
        let (name, span) = (last.ident.to_string(), last.ident.span());
        let site = Site { name, span, generics, args, wants: wants.clone() };
        let owner = match &expr.qself {
            Some(qself) => self.lower(&qself.ty),
            None => self.owner_in(&expr.path),
        };
        if !matches!(owner, Ty::Unknown | Ty::Named(Name::Foreign(_), _)) && !owner.is("Into") {
            return self.associated(owner, site);
        }
        if let (true, Some(own)) = (expr.path.is_ident("Self"), self.context.params.get("Self")) {
            return self.construct(own.clone(), &site);
        }
        match self.names.resolve(self.context.scope, &segments(&expr.path), Namespace::Values) {
            Some(Meaning::Def(id)) if matches!(self.names.defs[id].kind, DefKind::Value(_)) => {
                let (def, signature) =
                    (&self.names.defs[id], self.names.value(id).unwrap_or_default());
                let key = ItemKey::Free(def.scope, def.name.clone());
                self.apply_own(&signature, Some(key), &Ty::Unknown, &site)
            }
            Some(Meaning::Def(id) | Meaning::Member(id, _)) => {
                self.construct(Ty::named(Name::Own(id), site.generics.clone()), &site)
            }
            Some(Meaning::Extern(path)) => self.external(&path, site),
            _ => self.foreign_function(&segments(&expr.path), &site),
        }
    }

    /// The type that all but the last segment of `path` name.
    fn owner_in(&mut self, path: &syn::Path) -> Ty {
        let before = path.segments.iter().take(path.segments.len() - 1).cloned();
        let prefix = syn::Path { leading_colon: path.leading_colon, segments: before.collect() };
        self.noting(|names, context, seen| names.path_type(&prefix, context, seen))
    }

    /// The type that a struct's or a variant's path makes, and the variant.
    pub(super) fn constructed(&mut self, path: &syn::Path) -> (Ty, Option<String>) {
        let owner = self.owner_in(path);
        if matches!(owner, Ty::Named(Name::Own(_) | Name::Known(_), _)) {
            return (owner, Some(last_name(path)));
        }
        match self.names.resolve(self.context.scope, &segments(path), Namespace::Types) {
            Some(Meaning::Member(id, variant)) => {
                (Ty::named(Name::Own(id), Vec::new()), Some(variant))
            }
            _ => (self.noting(|names, context, seen| names.path_type(path, context, seen)), None),
        }
    }

    /// A tuple struct or a variant of the project's.
    fn construct(&mut self, owner: Ty, site: &Site) -> Ty {
        let Ty::Named(Name::Own(id), _) = owner else { return self.unknown_function(site) };
        let open = self.names.with_open_params(id);
        let Some(fields) = self.names.fields(&open, &site.name) else {
            return self.unknown_function(site);
        };
        let params = fields.into_iter().map(|(_, ty)| ty).collect();
        let signature =
            Signature { owner: open.clone(), params, gives: open, ..Signature::default() };
        self.apply(&signature, &owner, site).result
    }

    /// `Owner::name`, which may be a method that is given its receiver as an argument.
    fn associated(&mut self, owner: Ty, mut site: Site) -> Ty {
        let name = site.name.clone();
        let known = CHRONO.member(&owner, &name).or(STD.member(&owner, &name));
        let own = self.names.member(&owner, &name);
        let is_method = known.or(own.as_ref()).map_or(
            matches!(&*name, "to_string" | "clone" | "cmp" | "fmt" | "serialize" | "into")
                || name == "parse" && owner.is("str"),
            |signature| signature.takes_self,
        );
        if is_method {
            let first = (!site.args.is_empty()).then(|| site.args.remove(0));
            let given = first.map(|it| self.argument(&it, &owner)).unwrap_or_default();
            // `Datelike::year(&date)` is the date's method.
            let receiver =
                if CHRONO.has(&given) { given.guided(&owner) } else { owner.filled(given) };
            return self.method(receiver, site, None);
        }
        if let Some(signature) = known {
            return self.known_member(signature, &owner, &site).result;
        }
        let is_of_a_trait =
            matches!(&*name, "default" | "from" | "try_from" | "from_str" | "deserialize");
        match own {
            Some(signature) if !(is_of_a_trait && CHRONO.has(&owner)) => {
                self.apply_own(&signature, ItemKey::member(&signature.owner, &name), &owner, &site)
            }
            _ if is_of_a_trait => self.trait_function(owner, &site),
            _ if CHRONO.has(&owner) => {
                let args = self.arguments(&site);
                self.record_member(site.span, &owner, &name, &args);
                if name.starts_with(char::is_uppercase) { owner } else { Ty::Unknown }
            }
            _ if matches!(owner, Ty::Named(Name::Own(_), _)) => self.construct(owner, &site),
            _ if owner == Ty::Plain => self.unknown_function(&site).guided(&owner),
            _ => self.unknown_function(&site),
        }
    }

    /// A function of `Default`, `From`, `TryFrom`, `FromStr` or `Deserialize` that makes an `owner`.
    fn trait_function(&mut self, owner: Ty, site: &Site) -> Ty {
        let can_fail = !matches!(&*site.name, "default" | "from");
        let wanted = if can_fail { site.wants.inside("Option") } else { site.wants.clone() };
        let (owner, args) = (owner.guided(&wanted), self.arguments(site));
        match &*site.name {
            "from" | "try_from" => self.convert(site, args.first().unwrap_or(&Ty::Unknown), &owner),
            "deserialize" => self.record_within(site.span, &owner, "deserialize"),
            name if CHRONO.has(&owner) => self.record_member(site.span, &owner, name, &[]),
            _ => {}
        }
        if can_fail { Ty::known("Option", [owner]) } else { owner }
    }

    pub(super) fn convert(&mut self, site: &Site, from: &Ty, to: &Ty) {
        if let Some(behaviour) = conversion(from, to) {
            self.record(site.span, described(to, "from"), behaviour);
        } else if matches!(to, Ty::Unknown | Ty::Named(Name::Foreign(_), _)) {
            self.expose(site.span, &described(to, "from"), from, Access::Any);
        } else if let Some(own) = self.names.member(to, "from") {
            own.demands
                .iter()
                .for_each(|(_, access)| self.expose(site.span, "from", from, *access));
        } else {
            self.meet(site.span, from, to);
        }
    }

    /// A name of another crate, or of the prelude, that has no type before it.
    fn external(&mut self, path: &[String], mut site: Site) -> Ty {
        if let Some((ty, after)) = chrono_type(path) {
            self.mention(site.span, &ty);
            let Some(member) = after.last() else { return ty };
            site.name = member.clone();
            return self.associated(ty, site);
        }
        if within_chrono(path).is_some() {
            return self.chrono_function(path, &site);
        }
        let names = Vec::from_iter(path.iter().map(String::as_str));
        match names[..] {
            [.., "Some" | "Ok" | "None" | "Err"] => self.associated(Ty::known("Option", []), site),
            [.., "Default" | "From" | "TryFrom" | "FromStr" | "Deserialize", _] => {
                self.trait_function(Ty::Unknown, &site)
            }
            [
                ..,
                of @ ("Display" | "Debug" | "ToString" | "Clone" | "Into" | "Serialize" | "Ord"),
                _,
            ]
            | [.., of @ "cmp", "min" | "max"]
                if !site.args.is_empty() =>
            {
                let first = site.args.remove(0);
                let receiver = self.argument(&first, &Ty::Unknown);
                if of == "Debug" {
                    self.record_within(site.span, &receiver, "debug");
                    return self.unknown_function(&site);
                }
                self.method(receiver, site, None)
            }
            [.., "process", "exit" | "abort"] => {
                self.arguments(&site);
                Ty::Never
            }
            [.., "UNIX_EPOCH"] => Ty::known("SystemTime", []),
            _ => self.foreign_function(path, &site),
        }
    }

    pub(super) fn unknown_function(&mut self, site: &Site) -> Ty {
        let args = self.arguments(site);
        self.call_std(&format!("_::{}", site.name), site, &args)
    }
}
