//! Puts arguments to a signature.

use proc_macro2::Span;
use syn::Expr;

use super::{About, ItemKey, Walker};
use crate::scan::known::{CHRONO, evaluated};
use crate::scan::ty::{Bindings, Signature, Ty};

/// An argument.
pub enum Arg<'a> {
    Written(&'a Expr),
    /// One that has been walked, or that a function gets as the argument of `map` or the like.
    Typed(Span, Ty),
}

/// A call, less what it is called on.
pub struct Site<'a> {
    /// The function's name, and its place.
    pub name: String,
    pub span: Span,
    /// The types in its `::<>`.
    pub generics: Vec<Ty>,
    pub args: Vec<Arg<'a>>,
    /// What its result should be.
    pub wants: Ty,
}

/// What a call came to.
pub struct Applied {
    /// The type that it is a member of, with all that the call shows of that.
    pub owner: Ty,
    pub args: Vec<Ty>,
    pub result: Ty,
}

impl Walker<'_> {
    pub(super) fn argument(&mut self, arg: &Arg, wants: &Ty) -> Ty {
        match arg {
            Arg::Written(expr) => self.expr(expr, wants),
            Arg::Typed(span, ty) => {
                self.becomes(*span, ty, wants);
                ty.clone()
            }
        }
    }

    /// The arguments of a function of which nothing is known.
    pub(super) fn arguments(&mut self, site: &Site) -> Vec<Ty> {
        site.args.iter().map(|arg| self.argument(arg, &Ty::Unknown)).collect()
    }

    pub(super) fn apply(&mut self, signature: &Signature, owner: &Ty, site: &Site) -> Applied {
        let mut bindings = Bindings::new();
        signature.owner.bind(owner, &mut bindings);
        // A constructor's `T` comes from its arguments alone, and has no other value to be joined with.
        bindings.retain(|_, ty| signature.takes_self || *ty != Ty::Unknown);
        let mut hints = Bindings::new();
        signature.gives.bind(&site.wants, &mut hints);
        for (name, ty) in signature.generics.iter().zip(&site.generics) {
            let earlier = hints.remove(name).unwrap_or_default();
            hints.insert(name.clone(), ty.clone().guided(&earlier));
        }
        let mut args = Vec::new();
        for (position, arg) in site.args.iter().enumerate() {
            let param = signature.params.get(position).unwrap_or(&Ty::Unknown);
            let wants = evaluated(param.with(&bindings)).guided(&evaluated(param.with(&hints)));
            let mut ty = self.argument(arg, &wants);
            // Whatever can be looped over will do for a list.
            if param.is("List") && self.each_of(&ty) != Ty::Unknown {
                ty = Ty::known("List", [self.each_of(&ty)]);
            }
            match (param.args().last(), ty.args().last()) {
                // A closure is given its parameters, and says only what it gives.
                (Some(pattern), gives) if param.is("Fn") => {
                    pattern
                        .bind(gives.filter(|_| ty.is("Fn")).unwrap_or(&Ty::Unknown), &mut bindings);
                }
                _ => param.bind(&ty, &mut bindings),
            }
            args.push(ty);
        }
        let made = |pattern: &Ty| {
            evaluated(pattern.with(&bindings)).guided(&evaluated(pattern.with(&hints)))
        };
        for (param, access) in &signature.demands {
            self.expose(site.span, &site.name, &made(&Ty::Param(param.clone())), *access);
        }
        let whole = made(&signature.owner);
        if signature.takes_self {
            self.becomes(site.span, owner, &whole);
        }
        // The tables leave out a parameter that shows nothing of the other types.
        let may_be_kept = whole.has_holes() && !CHRONO.has(&whole);
        for (position, arg) in args.iter().enumerate() {
            let param = signature.params.get(position).or(may_be_kept.then_some(&Ty::Unknown));
            param.iter().for_each(|param| self.meet(site.span, arg, &made(param)));
        }
        Applied { owner: whole, args, result: made(&signature.gives) }
    }

    /// The same for one of the project's own functions, which formats may go into and come out of.
    pub(super) fn apply_own(
        &mut self,
        signature: &Signature,
        key: Option<ItemKey>,
        owner: &Ty,
        site: &Site,
    ) -> Ty {
        let Applied { args, result, .. } = self.apply(signature, owner, site);
        // A function that is only named gets its arguments from who knows where.
        for param in signature.params.iter().skip(args.len()) {
            self.becomes(site.span, &Ty::Unknown, param);
        }
        let Some(key) = key else { return result };
        for (position, arg) in args.into_iter().enumerate() {
            // It may have callers that were not seen.
            let arg = arg.opened();
            if arg.has_literals() {
                self.learn(About::Argument(key.clone(), position), arg);
            }
        }
        self.with_fact(result, &About::Result(key))
    }
}
