//! The signatures of the project's own functions, methods, constants and fields.

use syn::{FnArg, Member as FieldName, Type, TypeParamBound};

use super::types::bounds_of;
use super::{Context, DefId, DefKind, Generics, Impl, ImplKind, Member, Names};
use crate::scan::known::CHRONO;
use crate::scan::ty::{Access, Bindings, Name, Signature, Ty};

impl Names {
    /// A function or a constant that is no member.
    pub fn value(&self, id: DefId) -> Option<Signature> {
        let DefKind::Value(member) = &self.defs[id].kind else { return None };
        Some(self.signature(member, Context::of(self.defs[id].scope)))
    }

    /// The member `name` of `owner`.
    pub fn member(&self, owner: &Ty, name: &str) -> Option<Signature> {
        let (block, member) = self.find_member(owner, name)?;
        let mut context = self.impl_context(block);
        if block.kind == ImplKind::Trait {
            context.params.insert("Self".into(), Ty::Param("Self".into()));
        }
        let demands = self.demands(&block.generics, &context);
        let mut signature = self.signature(member, context);
        signature.demands.extend(demands);
        // Many types are taken for a number, so a name alone says little of their methods.
        let has_chrono = |ty: &Ty| ty.any(&|it| CHRONO.has(it));
        let counts = has_chrono(&signature.gives) || signature.params.iter().any(has_chrono);
        (counts || matches!(owner, Ty::Named(..))).then_some(signature)
    }

    /// Whether any type or trait of the project has a member of this name.
    pub fn has_member(&self, name: &str) -> bool {
        self.members.contains_key(name)
    }

    /// What the project's fields and methods of this name give, whatever they belong to.
    pub fn member_types(&self, name: &str) -> Vec<Ty> {
        let holders = self.holders.get(name).into_iter().flatten();
        let fields = holders.filter_map(|&id| self.fields(&self.with_open_params(id), ""));
        let fields = fields.flatten().filter(|(it, _)| it == name).map(|(_, ty)| ty);
        let members = self.members.get(name).into_iter().flatten();
        let each = members.map(|(at, it)| self.signature(it, self.impl_context(&self.impls[*at])));
        fields.chain(each.filter(|it| it.takes_self).map(|it| it.gives)).collect()
    }

    /// Such as `Target` of a type that implements `Deref`.
    pub fn associated_type(&self, owner: &Ty, name: &str, aliases: usize) -> Ty {
        let Some((block, Member::Typed(ty))) = self.find_member(owner, name) else {
            return Ty::Unknown;
        };
        let Some(context) = Names::deeper(self.impl_context(block), aliases) else {
            return Ty::Unknown;
        };
        let mut bindings = Bindings::new();
        context.params["Self"].bind(owner, &mut bindings);
        self.lower(ty, &context, &mut Vec::new()).with(&bindings)
    }

    /// What the project's own operator gives, by the `name` of its trait's method.
    pub fn operator(&self, name: &str, left: &Ty, right: &Ty) -> Option<Ty> {
        if ![left, right].iter().any(|it| matches!(it, Ty::Named(Name::Own(_), _))) {
            return None;
        }
        let outputs = self.members.get("Output")?;
        let each = self.members.get(name)?.iter().filter_map(|(at, member)| {
            let context = self.impl_context(&self.impls[*at]);
            let Signature { owner, params, .. } = self.signature(member, context.clone());
            let fits = owner.may_be(left) && params.iter().all(|it| it.may_be(right));
            let (_, Member::Typed(output)) = outputs.iter().find(|it| fits && it.0 == *at)? else {
                return None;
            };
            let mut bindings = Bindings::new();
            owner.bind(left, &mut bindings);
            params.iter().for_each(|it| it.bind(right, &mut bindings));
            Some(self.lower(output, &context, &mut Vec::new()).with(&bindings))
        });
        self.choose(each)
    }

    /// An `impl` for the very type is best, then one for any type, then a trait's own definition.
    fn find_member(&self, owner: &Ty, name: &str) -> Option<(&Impl, &Member)> {
        if matches!(owner, Ty::Unknown | Ty::Never | Ty::Param(_) | Ty::Named(Name::Foreign(_), _))
        {
            return None;
        }
        let all = self.members.get(name)?;
        let member = |position: usize| (&self.impls[all[position].0], &all[position].1);
        let rank = |block: &Impl| match self.owner_of(block) {
            Ty::Param(_) => Some(1),
            it if it != Ty::Unknown && it.may_be(owner) => Some(0),
            _ => (block.kind == ImplKind::Trait).then_some(2),
        };
        let ranked = (0..all.len()).filter_map(|at| Some((rank(member(at).0)?, at)));
        // Several traits may give a type one name. Its own has a second only under `#[cfg]`.
        let inherent = ranked.clone().filter(|&(_, at)| member(at).0.kind == ImplKind::Inherent);
        self.choose(inherent).or_else(|| ranked.min()).map(|(_, at)| member(at))
    }

    fn owner_of(&self, block: &Impl) -> Ty {
        if let Some(owner) = block.lowered.get() {
            return owner.clone();
        }
        // The bounds are left out, as one may name an associated type of this very block.
        let mut context = Context::of(block.scope);
        let names = block.generics.type_params().map(|it| it.ident.to_string());
        context.params.extend(names.map(|name| (name.clone(), Ty::Param(name))));
        let owner = self.lower(&block.owner, &context, &mut Vec::new());
        block.lowered.get_or_init(|| owner).clone()
    }

    fn impl_context(&self, block: &Impl) -> Context {
        let mut context = Context::of(block.scope);
        self.add_generics(&block.generics, Generics::Open, &mut context, &mut Vec::new());
        context.params.insert("Self".into(), self.owner_of(block));
        context
    }

    fn signature(&self, member: &Member, mut context: Context) -> Signature {
        let (owner, seen) =
            (context.params.get("Self").cloned().unwrap_or_default(), &mut Vec::new());
        let function = match member {
            Member::Function(function) => function,
            Member::Typed(ty) => {
                return Signature {
                    owner,
                    gives: self.lower(ty, &context, seen),
                    ..Signature::default()
                };
            }
        };
        self.add_generics(&function.generics, Generics::Open, &mut context, seen);
        let (mut params, mut demands) = (Vec::new(), self.demands(&function.generics, &context));
        for input in &function.inputs {
            let FnArg::Typed(input) = input else { continue };
            // `impl Display` is a generic parameter without a name.
            let (name, before) = (params.len().to_string(), demands.len());
            let each = own_bounds(&input.ty).into_iter().flat_map(|it| self.demand(it, &context));
            demands.extend(each.map(|access| (name.clone(), access)));
            params.push(match self.lower(&input.ty, &context, seen) {
                Ty::Named(Name::Foreign(_), _) if demands.len() > before => Ty::Param(name),
                ty => ty,
            });
        }
        Signature {
            owner,
            takes_self: function.receiver().is_some(),
            generics: function.generics.type_params().map(|it| it.ident.to_string()).collect(),
            params,
            demands,
            gives: self.output(&function.output, &context, seen),
        }
    }

    fn demands(&self, generics: &syn::Generics, context: &Context) -> Vec<(String, Access)> {
        let each = generics.type_params().flat_map(|param| {
            let accesses = bounds_of(generics, param).filter_map(|it| self.demand(it, context));
            accesses.map(|access| (param.ident.to_string(), access))
        });
        each.collect()
    }

    fn demand(&self, bound: &TypeParamBound, context: &Context) -> Option<Access> {
        let ty = self.bounded([bound], context, &mut Vec::new());
        Some(self.access(&ty)).filter(|access| *access != Access::Holds)
    }

    /// The fields of a struct, or of an enum's `variant`, each by its name or its position.
    pub fn fields(&self, owner: &Ty, variant: &str) -> Option<Vec<(String, Ty)>> {
        let Ty::Named(Name::Own(id), args) = owner else { return None };
        let fields = match &self.defs[*id].kind {
            DefKind::Struct(fields) => fields,
            DefKind::Enum(variants) => variants.get(variant)?,
            _ => return None,
        };
        let context = self.def_context(*id, args);
        let each = fields.iter().zip(fields.members()).map(|(field, name)| {
            (Names::field_name(&name), self.lower(&field.ty, &context, &mut Vec::new()))
        });
        Some(each.collect())
    }

    pub fn field_name(name: &FieldName) -> String {
        match name {
            FieldName::Named(name) => name.to_string(),
            FieldName::Unnamed(position) => position.index.to_string(),
        }
    }

    /// One of the project's types, with its parameters left for a caller to fill in.
    pub fn with_open_params(&self, id: DefId) -> Ty {
        let params = self.defs[id].generics.type_params();
        Ty::named(Name::Own(id), params.map(|it| Ty::Param(it.ident.to_string())).collect())
    }
}

/// The bounds of `impl Trait` or `dyn Trait`.
fn own_bounds(ty: &Type) -> Vec<&TypeParamBound> {
    match ty {
        Type::Reference(it) => own_bounds(&it.elem),
        Type::Paren(it) => own_bounds(&it.elem),
        Type::ImplTrait(it) => it.bounds.iter().collect(),
        Type::TraitObject(it) => it.bounds.iter().collect(),
        _ => Vec::new(),
    }
}
