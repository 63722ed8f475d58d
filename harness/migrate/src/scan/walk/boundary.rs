//! Values that go to, or come from, code that the walk cannot follow: another crate's, or code in
//! which their type is not known. That code may print, parse or store them.

use proc_macro2::Span;

use super::Walker;
use super::apply::Site;
use crate::scan::attributes::foreign_attribute;
use crate::scan::known::CHRONO;
use crate::scan::operations::Behaviour;
use crate::scan::ty::{Access, Name, Ty};

impl Walker<'_> {
    /// Notes what code with this `access` can do to the values of chrono's within `ty`.
    pub(super) fn expose(&mut self, span: Span, what: &str, ty: &Ty, access: Access) {
        match access {
            Access::Calls(method) => self.record_within(span, ty, method),
            Access::Any if has_value(ty) => {
                let why = "a value of chrono's goes to code that the scan cannot follow";
                self.record(span, what.into(), Behaviour::unchecked(why));
            }
            Access::Any | Access::Holds => {}
        }
    }

    /// The type of a value where another is wanted, such as `dyn Display`.
    pub(super) fn coerce(&mut self, span: Span, ty: Ty, wants: &Ty) -> Ty {
        match (ty, wants) {
            // This may also reach the fields of one of the project's types.
            (ty, Ty::Named(Name::Foreign(Access::Calls(method)), _)) => {
                self.record_within(span, &ty, method);
                wants.clone()
            }
            // A closure's body was walked with the result that is wanted of it.
            (ty, _) if !has_value(&ty) || wants.is("Fn") => ty,
            (Ty::Named(name, parts), Ty::Named(same, _)) if name == *same => {
                let coerce = |(at, it)| self.coerce(span, it, &wants.arg(at));
                Ty::Named(name, parts.into_iter().enumerate().map(coerce).collect())
            }
            (ty, _) if has_value(wants) || self.names.access(wants) == Access::Holds => ty,
            (ty, _) => {
                self.expose(span, "a conversion", &ty, self.names.access(wants));
                wants.clone()
            }
        }
    }

    /// A call of a function of which nothing is known, and the type of its result.
    pub(super) fn call_out(&mut self, what: &str, site: &Site, given: &[Ty]) -> Ty {
        given.iter().for_each(|it| self.expose(site.span, what, it, Access::Any));
        let handed = given.iter().filter(|it| it.is("Fn")).flat_map(Ty::args);
        let is_made = site.generics.iter().chain([&site.wants]).chain(handed).any(has_value);
        if is_made && !given.iter().any(has_value) {
            self.take_in(site.span, what);
        }
        unknown_result(site)
    }

    /// The same for one of std's, which only holds what it is `given`. A value is lost from sight
    /// if it may come out again as an unknown type: in the result, in a collection or in a closure.
    pub(super) fn call_std(&mut self, what: &str, site: &Site, given: &[Ty]) -> Ty {
        let is_result_known = !site.wants.has_holes() && !site.wants.any(&|it| it.is("str"));
        if !is_result_known || given.iter().any(|it| it.is("Fn") || it.has_holes()) {
            given.iter().for_each(|it| self.expose(site.span, what, it, Access::Any));
        }
        given.iter().for_each(|it| self.becomes(site.span, it, &site.wants));
        unknown_result(site)
    }

    /// Another crate's attribute, such as `#[instrument]`, may write any code around a function.
    pub(super) fn attributed(&mut self, attributes: &[syn::Attribute], signature: &syn::Signature) {
        let Some(name) = foreign_attribute(attributes) else { return };
        let types = signature.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Typed(it) => Some(self.names.lower(&it.ty, &self.context, &mut Vec::new())),
            syn::FnArg::Receiver(_) => None,
        });
        let result = self.names.output(&signature.output, &self.context, &mut Vec::new());
        let all = Ty::known("Tuple", Vec::from_iter(types.chain([result])));
        self.expose(signature.ident.span(), &format!("#[{name}]"), &all, Access::Any);
    }

    /// A parameter such as a web framework's `Path<NaiveDate>`, which that crate fills in.
    pub(super) fn parameter(&mut self, span: Span, ty: &Ty) {
        if matches!(ty, Ty::Named(Name::Foreign(Access::Any), _)) && has_value(ty) {
            self.take_in(span, "a parameter");
        }
    }

    /// A field or a method of a value of unknown type, which may be one of the project's.
    pub(super) fn unknown_member(&mut self, span: Span, name: &str) {
        let names = &self.names;
        let may_give_value = || names.member_types(name).iter().any(has_value);
        if *self.valued_members.entry(name.into()).or_insert_with(may_give_value) {
            let why =
                "the type that it belongs to is not known, and it may give a value of chrono's";
            self.record(span, format!("_.{name}"), Behaviour::unchecked(why));
        }
    }

    fn take_in(&mut self, span: Span, what: &str) {
        let why = "a value of chrono's comes from code that the scan cannot follow";
        self.record(span, what.into(), Behaviour::unchecked(why));
    }
}

/// Only its context can show that it is chrono's.
fn unknown_result(site: &Site) -> Ty {
    if has_value(&site.wants) { site.wants.clone().opened() } else { Ty::Unknown }
}

/// Whoever has a closure can get its result. A `DelayedFormat` is checked where it is made.
pub(super) fn has_value(ty: &Ty) -> bool {
    match ty.name() {
        Some("Fn") => ty.args().last().is_some_and(has_value),
        Some("DelayedFormat") => false,
        _ => CHRONO.has(ty) || ty.args().iter().any(has_value),
    }
}
