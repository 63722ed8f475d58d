//! From a type as it is written to what the scan knows of it.

use proc_macro2::Span;
use syn::{GenericArgument, PathArguments, ReturnType, Type, TypeParamBound, WherePredicate};

use super::{DefId, DefKind, Meaning, Names, Namespace, ScopeId, segments};
use crate::scan::known::{CHRONO, chrono_type, is_error, standard_type};
use crate::scan::ty::{Access, Bindings, Name, Ty};

/// Aliases of aliases.
const DEEPEST_ALIAS: usize = 32;
/// Associated types that name each other. They are worked out anew each time.
const DEEPEST_ASSOCIATED: usize = 3;

/// Where a type is written.
#[derive(Clone, Default)]
pub struct Context {
    pub scope: ScopeId,
    /// What `Self` and each generic parameter are.
    pub params: Bindings,
    aliases: usize,
}

/// How a generic parameter is seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Generics {
    /// By a caller, who fills it in.
    Open,
    /// By the body, which knows only its bounds.
    Bounded,
}

/// Each place that names one of chrono's types.
pub type Mentions = Vec<(Span, Ty)>;

impl Context {
    pub fn of(scope: ScopeId) -> Context {
        Context { scope, ..Context::default() }
    }
}

impl Names {
    pub fn lower(&self, ty: &Type, context: &Context, seen: &mut Mentions) -> Ty {
        let mut lower = |ty| self.lower(ty, context, seen);
        match ty {
            Type::Reference(it) => lower(&it.elem),
            Type::Ptr(it) => lower(&it.elem),
            Type::Paren(it) => lower(&it.elem),
            Type::Group(it) => lower(&it.elem),
            Type::Array(it) => Ty::known("List", [lower(&it.elem)]),
            Type::Slice(it) => Ty::known("List", [lower(&it.elem)]),
            Type::Tuple(it) => Ty::known("Tuple", Vec::from_iter(it.elems.iter().map(lower))),
            Type::Never(_) => Ty::Never,
            Type::BareFn(it) => {
                let params = Vec::from_iter(it.inputs.iter().map(|it| lower(&it.ty)));
                Ty::known("Fn", [params, vec![self.output(&it.output, context, seen)]].concat())
            }
            Type::ImplTrait(it) => self.bounded(&it.bounds, context, seen),
            Type::TraitObject(it) => self.bounded(&it.bounds, context, seen),
            Type::Path(syn::TypePath { qself: None, path }) => {
                self.type_at(path, true, context, seen)
            }
            Type::Path(syn::TypePath { qself: Some(qself), path }) => {
                // Such as `<Tz as TimeZone>::Offset`, which is only noted.
                lower(&qself.ty);
                self.path_type(path, context, seen);
                Ty::Unknown
            }
            _ => Ty::Unknown,
        }
    }

    pub fn output(&self, output: &ReturnType, context: &Context, seen: &mut Mentions) -> Ty {
        match output {
            ReturnType::Type(_, ty) => self.lower(ty, context, seen),
            ReturnType::Default => Ty::Plain,
        }
    }

    /// The trait that `path` names, or the type in an expression, where what is left out is inferred.
    pub fn path_type(&self, path: &syn::Path, context: &Context, seen: &mut Mentions) -> Ty {
        self.type_at(path, false, context, seen)
    }

    fn type_at(
        &self,
        path: &syn::Path,
        has_defaults: bool,
        context: &Context,
        seen: &mut Mentions,
    ) -> Ty {
        let (names, Some(last)) = (segments(path), path.segments.last()) else {
            return Ty::Unknown;
        };
        let mut args = self.arguments(&last.arguments, context, seen);
        if let Some(param) = context.params.get(&names[0]) {
            return match &names[1..] {
                [] => param.clone(),
                [member] if member == "Offset" && CHRONO.has(param) => {
                    seen.push((last.ident.span(), Ty::known("Offset", [])));
                    Ty::known("Offset", [])
                }
                [member] if member == "Item" && param.is("List") => param.arg(0),
                [member] if matches!(param, Ty::Named(Name::Own(_), _)) => {
                    self.associated_type(param, member, context.aliases)
                }
                _ => Ty::Unknown,
            };
        }
        match self.resolve(context.scope, &names, Namespace::Types) {
            Some(Meaning::Def(id)) => {
                if has_defaults {
                    args.extend(self.defaults(id, args.len(), context.aliases));
                }
                self.def_type(id, args, context.aliases)
            }
            Some(Meaning::Extern(path)) => {
                let ty = extern_type(&path, args);
                if chrono_type(&path).is_some() {
                    seen.push((last.ident.span(), ty.clone()));
                }
                ty
            }
            _ => Ty::Unknown,
        }
    }

    /// Those of a type's parameters, after the `given` ones.
    fn defaults(&self, id: DefId, given: usize, aliases: usize) -> Vec<Ty> {
        let def = &self.defs[id];
        let Some(context) = Names::deeper(Context::of(def.scope), aliases) else {
            return Vec::new();
        };
        let written = def.generics.type_params().skip(given).map_while(|it| it.default.as_ref());
        written.map(|it| self.lower(it, &context, &mut Vec::new())).collect()
    }

    /// One of the project's types, or what its alias stands for.
    pub fn def_type(&self, id: DefId, args: Vec<Ty>, aliases: usize) -> Ty {
        let DefKind::Alias(ty) = &self.defs[id].kind else { return Ty::named(Name::Own(id), args) };
        if aliases <= DEEPEST_ALIAS && !self.aliases.borrow().contains_key(&id) {
            // This stands in while it is worked out, in case it leads back to itself.
            self.aliases.borrow_mut().insert(id, Ty::Unknown);
            let open = self.def_context(id, self.with_open_params(id).args());
            let pattern =
                self.lower(ty, &Context { aliases: aliases + 1, ..open }, &mut Vec::new());
            self.aliases.borrow_mut().insert(id, pattern);
        }
        let pattern = self.aliases.borrow().get(&id).cloned().unwrap_or_default();
        pattern.with(&self.def_context(id, &args).params)
    }

    /// The inside of a type's definition, where its parameters are `args`.
    pub fn def_context(&self, id: DefId, args: &[Ty]) -> Context {
        let (def, own) = (&self.defs[id], Ty::named(Name::Own(id), args.into()));
        let names = def.generics.type_params().map(|it| it.ident.to_string());
        let params = names.enumerate().map(|(position, name)| (name, own.arg(position)));
        let params = params.chain([("Self".into(), own.clone())]).collect();
        Context { params, ..Context::of(def.scope) }
    }

    /// The context of an associated type, which may name another.
    pub(super) fn deeper(context: Context, aliases: usize) -> Option<Context> {
        (aliases < DEEPEST_ASSOCIATED).then_some(Context { aliases: aliases + 1, ..context })
    }

    pub fn arguments(&self, of: &PathArguments, context: &Context, seen: &mut Mentions) -> Vec<Ty> {
        match of {
            PathArguments::None => Vec::new(),
            PathArguments::AngleBracketed(it) => self.angled(it, context, seen),
            PathArguments::Parenthesized(it) => {
                let params =
                    Vec::from_iter(it.inputs.iter().map(|it| self.lower(it, context, seen)));
                [params, vec![self.output(&it.output, context, seen)]].concat()
            }
        }
    }

    pub fn angled(
        &self,
        of: &syn::AngleBracketedGenericArguments,
        context: &Context,
        seen: &mut Mentions,
    ) -> Vec<Ty> {
        let types = of.args.iter().filter_map(|argument| match argument {
            GenericArgument::Type(ty) | GenericArgument::AssocType(syn::AssocType { ty, .. }) => {
                Some(self.lower(ty, context, seen))
            }
            _ => None,
        });
        types.collect()
    }

    /// The most telling of the bounds, as a type.
    pub fn bounded<'a>(
        &self,
        bounds: impl IntoIterator<Item = &'a TypeParamBound>,
        context: &Context,
        seen: &mut Mentions,
    ) -> Ty {
        let traits = bounds.into_iter().filter_map(|bound| match bound {
            TypeParamBound::Trait(it) => Some(self.path_type(&it.path, context, seen)),
            _ => None,
        });
        let (foreign, known): (Vec<_>, Vec<_>) =
            traits.partition(|ty| matches!(ty, Ty::Named(Name::Foreign(_), _)));
        let best = known.into_iter().min_by_key(|ty| (!CHRONO.has(ty), ty.is("Timelike")));
        let mut telling = foreign.into_iter().filter(|ty| self.access(ty) != Access::Holds);
        best.unwrap_or_else(|| match (telling.next(), telling.next()) {
            (Some(only), None) => only,
            (Some(_), Some(_)) => Ty::HIDDEN,
            (None, _) => Ty::Named(Name::Foreign(Access::Holds), Vec::new()),
        })
    }

    /// What can be done to a value that is known only as `ty`.
    pub fn access(&self, ty: &Ty) -> Access {
        match ty {
            Ty::Named(Name::Foreign(access), _) => *access,
            // It may extend any trait, or be implemented for all that have one.
            Ty::Named(Name::Own(id), _) if matches!(self.defs[*id].kind, DefKind::Trait) => {
                Access::Any
            }
            _ => Access::Holds,
        }
    }

    /// Adds generic parameters to `context`.
    pub fn add_generics(
        &self,
        generics: &syn::Generics,
        how: Generics,
        context: &mut Context,
        seen: &mut Mentions,
    ) {
        let names = || generics.type_params().map(|it| it.ident.to_string());
        let unbounded = |name| if how == Generics::Open { Ty::Param(name) } else { Ty::Unknown };
        context.params.extend(names().map(|name| (name.clone(), unbounded(name))));
        for (param, name) in generics.type_params().zip(names()) {
            let ty = self.bounded(bounds_of(generics, param), context, seen);
            // A closure or an iterator is known by its shape, whoever looks.
            if how == Generics::Bounded || ty.is("Fn") || ty.is("List") {
                context.params.insert(name, ty);
            }
        }
    }
}

/// Those beside a generic parameter, and those in the `where` clause.
pub fn bounds_of<'a>(
    generics: &'a syn::Generics,
    param: &'a syn::TypeParam,
) -> impl Iterator<Item = &'a TypeParamBound> {
    let clauses = generics.where_clause.iter().flat_map(|it| &it.predicates);
    let more = clauses.filter_map(|clause| {
        let WherePredicate::Type(it) = clause else { return None };
        let is_about = matches!(&it.bounded_ty, Type::Path(ty) if ty.path.is_ident(&param.ident));
        is_about.then_some(&it.bounds)
    });
    param.bounds.iter().chain(more.flatten())
}

/// A type or a trait of another crate.
fn extern_type(path: &[String], mut args: Vec<Ty>) -> Ty {
    let name = match (chrono_type(path).map(|it| it.0).or_else(|| standard_type(path)), path.last())
    {
        (Some(Ty::Named(Name::Known(name), _)), _) => name,
        (Some(other), _) => return other,
        (None, last) => match last.map_or("", String::as_str) {
            "Fn" | "FnMut" | "FnOnce" => "Fn",
            "Iterator" | "IntoIterator" | "DoubleEndedIterator" | "ExactSizeIterator" => "List",
            "Into" | "AsRef" | "Borrow" => "Into",
            "Future" => "Pointer",
            _ => return Ty::named(Name::Foreign(access_through(path)), args),
        },
    };
    match name {
        "Pointer" | "Lazy" if !args.is_empty() => return args.remove(0),
        "Option" if args.get(1).is_some_and(|it| it.any(&|it| CHRONO.has(it) && !is_error(it))) => {
            return Ty::named(Name::Foreign(Access::Any), args);
        }
        // The type of any other `Result`'s error, and a map's hasher, do not matter.
        "Option" | "List" | "Cell" => args.resize(1, Ty::Unknown),
        "Map" => args.resize(2, Ty::Unknown),
        "DateTime" | "Date" => args.resize(1, Ty::Unknown),
        _ => {}
    }
    Ty::known(name, args)
}

fn access_through(path: &[String]) -> Access {
    const PRELUDE: &str =
        "Clone Copy Default Eq From Ord PartialEq PartialOrd Send Sized Sync Unpin";
    let (first, last) = (path.first().map_or("", String::as_str), path.last());
    match last.map_or("", String::as_str) {
        "Display" | "ToString" => Access::Calls("to_string"),
        "Debug" => Access::Calls("debug"),
        "FromStr" => Access::Calls("from_str"),
        "Serialize" => Access::Calls("serialize"),
        "Deserialize" | "DeserializeOwned" => Access::Calls("deserialize"),
        _ if matches!(first, "std" | "core" | "alloc") => Access::Holds,
        _ if PRELUDE.split(' ').any(|it| it == first) => Access::Holds,
        _ => Access::Any,
    }
}
