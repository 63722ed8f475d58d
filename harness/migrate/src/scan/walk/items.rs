//! Items, blocks and statements.

use std::mem;
use std::path::Path;

use proc_macro2::Span;
use syn::{Block, Expr, FnArg, ImplItem, Item, Pat, Stmt, TraitItem};

use super::derives::DataType;
use super::{About, ItemKey, Walker};
use crate::scan::Function;
use crate::scan::attributes::{last_name, named};
use crate::scan::known::{chrono_type, within_chrono};
use crate::scan::names::{Body, Context, Generics, Meaning, Namespace, imports};
use crate::scan::operations::Behaviour;
use crate::scan::ty::{Access, Ty};

impl Walker<'_> {
    /// An item sees neither the variables nor the generic parameters around it.
    pub(super) fn bodies(&mut self, bodies: &[Body]) {
        let around = (mem::take(&mut self.context), mem::take(&mut self.locals));
        for (scope, stmt) in bodies {
            self.context = Context::of(*scope);
            self.locals.clear();
            match stmt {
                Stmt::Item(item) => self.item(item),
                other => _ = self.statement(other, &Ty::Unknown),
            }
        }
        (self.context, self.locals) = around;
    }

    fn item(&mut self, item: &Item) {
        let scope = self.context.scope;
        let free = |name: &syn::Ident| Some(ItemKey::Free(scope, name.to_string()));
        match item {
            Item::Fn(it) => {
                self.attributed(&it.attrs, &it.sig);
                let own = self.as_testable(&it.sig);
                let around = mem::replace(&mut self.within, own);
                self.function(&it.sig, Some(&it.block), free(&it.sig.ident));
                self.within = around;
            }
            Item::Const(it) => self.constant(&it.ty, &it.expr, free(&it.ident)),
            Item::Static(it) => {
                let is_fixed = matches!(it.mutability, syn::StaticMutability::None);
                self.constant(&it.ty, &it.expr, free(&it.ident).filter(|_| is_fixed));
            }
            Item::Type(it) => {
                self.add_generics(&it.generics);
                self.lower(&it.ty);
            }
            Item::Struct(it) => self.data_type(&DataType {
                name: &it.ident,
                attributes: &it.attrs,
                generics: &it.generics,
                variants: vec![(&[], &it.fields)],
                is_struct: true,
            }),
            Item::Enum(it) => self.data_type(&DataType {
                name: &it.ident,
                attributes: &it.attrs,
                generics: &it.generics,
                variants: it.variants.iter().map(|it| (&it.attrs[..], &it.fields)).collect(),
                is_struct: false,
            }),
            Item::Impl(it) => self.impl_block(it),
            Item::Trait(it) => self.trait_definition(it),
            Item::Use(it) => self.import(it),
            Item::ExternCrate(it) if it.ident == "chrono" => {
                self.record(it.ident.span(), "chrono".into(), Behaviour::default());
            }
            _ => {}
        }
    }

    /// The function, if `assert_same` can draw all of its arguments.
    fn as_testable(&self, signature: &syn::Signature) -> Option<Function> {
        const DRAWN: &str = "NaiveDate NaiveTime NaiveDateTime DateTime FixedOffset TimeDelta \
            StdDuration SystemTime Weekday Month Days Months str";
        let lower = |input: &FnArg| {
            let FnArg::Typed(syn::PatType { ty, .. }) = input else { return None };
            let is_integer =
                matches!(&**ty, syn::Type::Path(it) if is_integer(&last_name(&it.path)));
            let ty = self.names.lower(ty, &self.context, &mut Vec::new());
            let inner = if ty.is("Option") { ty.arg(0) } else { ty.clone() };
            let is_drawn = DRAWN.split_whitespace().any(|name| inner.is(name)) && !ty.has_holes();
            (is_integer || is_drawn).then_some(ty)
        };
        let params = signature.inputs.iter().map(lower).collect::<Option<Vec<_>>>()?;
        let is_plain = signature.asyncness.is_none()
            && signature.generics.type_params().next().is_none()
            && matches!(signature.output, syn::ReturnType::Type(..));
        (is_plain && (1..=4).contains(&params.len())).then(|| Function {
            name: signature.ident.to_string(),
            text_parameter: params.iter().position(|it| it.is("str")),
        })
    }

    pub(super) fn add_generics(&mut self, generics: &syn::Generics) {
        self.noting(|names, context, seen| {
            names.add_generics(generics, Generics::Bounded, context, seen)
        });
        for clause in generics.where_clause.iter().flat_map(|it| &it.predicates) {
            if let syn::WherePredicate::Type(it) = clause {
                self.lower(&it.bounded_ty);
            }
        }
    }

    fn import(&mut self, item: &syn::ItemUse) {
        for import in imports(item) {
            let meaning = self.names.imported(self.context.scope, &import.path, Namespace::Types);
            let Some(Meaning::Extern(path)) = meaning else { continue };
            if let Some((ty, _)) = chrono_type(&path) {
                self.mention(import.span, &ty);
            } else if within_chrono(&path).is_some() {
                self.record(import.span, path.join("::"), Behaviour::default());
            }
        }
    }

    fn impl_block(&mut self, block: &syn::ItemImpl) {
        self.add_generics(&block.generics);
        let owner = self.lower(&block.self_ty);
        self.context.params.insert("Self".into(), owner.clone());
        let access = block.trait_.as_ref().map_or(Access::Holds, |(_, path, _)| {
            self.noting(|names, context, seen| names.access(&names.path_type(path, context, seen)))
        });
        for member in &block.items {
            let key = |name: &syn::Ident| ItemKey::member(&owner, &name.to_string());
            match member {
                ImplItem::Fn(it) => {
                    self.attributed(&[&block.attrs[..], &it.attrs].concat(), &it.sig);
                    self.function(&it.sig, Some(&it.block), key(&it.sig.ident));
                }
                ImplItem::Const(it) => self.constant(&it.ty, &it.expr, key(&it.ident)),
                ImplItem::Type(it) => {
                    let ty = self.lower(&it.ty);
                    self.expose(it.ident.span(), "an associated type", &ty, access);
                }
                _ => {}
            }
        }
    }

    fn trait_definition(&mut self, definition: &syn::ItemTrait) {
        self.add_generics(&definition.generics);
        let name = syn::Path::from(definition.ident.clone());
        let own = self.noting(|names, context, seen| {
            let own = names.path_type(&name, context, seen);
            let parent = names.bounded(&definition.supertraits, context, seen);
            // A trait that extends `Datelike` has that trait's methods as well as its own.
            if crate::scan::known::CHRONO.has(&parent) { parent } else { own }
        });
        self.context.params.insert("Self".into(), own);
        for member in &definition.items {
            match member {
                TraitItem::Fn(it) => self.function(&it.sig, it.default.as_ref(), None),
                TraitItem::Const(syn::TraitItemConst { ty, default: Some((_, value)), .. }) => {
                    self.constant(ty, value, None);
                }
                _ => {}
            }
        }
    }

    fn constant(&mut self, ty: &syn::Type, value: &Expr, key: Option<ItemKey>) {
        let declared = self.lower(ty);
        let value = self.expr(value, &declared);
        if let Some(key) = key {
            self.learn(About::Result(key), value);
        }
    }

    fn function(&mut self, signature: &syn::Signature, body: Option<&Block>, key: Option<ItemKey>) {
        let (context, locals) = (self.context.clone(), self.locals.len());
        self.add_generics(&signature.generics);
        if signature.receiver().is_some() {
            let owner = self.context.params.get("Self").cloned().unwrap_or_default();
            self.bind_name("self".into(), signature.ident.span(), owner);
        }
        let params = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(it) => Some(it),
            FnArg::Receiver(_) => None,
        });
        for (position, param) in params.enumerate() {
            let mut ty = self.lower(&param.ty);
            self.parameter(param.colon_token.span, &ty);
            if let Some(key) = &key {
                ty = self.with_fact(ty, &About::Argument(key.clone(), position));
            }
            self.bind(&param.pat, ty);
        }
        let declared =
            self.noting(|names, context, seen| names.output(&signature.output, context, seen));
        if let Some(body) = body {
            let result = self.returning(signature.ident.span(), declared, |walker, wants| {
                walker.block(body, wants)
            });
            if let Some(key) = key {
                self.learn(About::Result(key), result);
            }
        }
        self.context = context;
        self.locals.truncate(locals);
    }

    /// What a function's or a closure's body gives, at its end or by `return`.
    pub(super) fn returning(
        &mut self,
        span: Span,
        declared: Ty,
        body: impl FnOnce(&mut Self, &Ty) -> Ty,
    ) -> Ty {
        let around = mem::replace(&mut self.returns, (declared.clone(), Ty::Never));
        let last = body(self, &declared);
        let returned = mem::replace(&mut self.returns, around).1;
        self.either(span, last, returned)
    }

    pub(super) fn block(&mut self, block: &Block, wants: &Ty) -> Ty {
        let (scope, locals) = (self.context.scope, self.locals.len());
        let ty = self.statements(&block.stmts, wants);
        self.context.scope = scope;
        self.locals.truncate(locals);
        ty
    }

    /// Their variables and items stay in scope afterwards, as those of a macro do.
    pub(super) fn statements(&mut self, stmts: &[Stmt], wants: &Ty) -> Ty {
        self.inner_items(stmts);
        let mut ty = Ty::Plain;
        for (position, stmt) in stmts.iter().enumerate() {
            let is_last = position + 1 == stmts.len();
            ty = self.statement(stmt, if is_last { wants } else { &Ty::Unknown });
        }
        ty
    }

    fn inner_items(&mut self, stmts: &[Stmt]) {
        let items = || stmts.iter().filter(|stmt| matches!(stmt, Stmt::Item(_)));
        if items().next().is_none() {
            return;
        }
        if self.blocks_met == self.blocks.len() {
            let scope = self.names.add_scope(self.context.scope, true);
            let bodies = self.names.declare(scope, items().cloned(), Path::new("/"));
            self.blocks.push((scope, bodies.into()));
        }
        let (scope, bodies) = self.blocks[self.blocks_met].clone();
        self.blocks_met += 1;
        self.context.scope = scope;
        self.bodies(&bodies);
    }

    pub(super) fn statement(&mut self, stmt: &Stmt, wants: &Ty) -> Ty {
        let (ty, semicolon) = match stmt {
            Stmt::Expr(expr, None) => return self.expr(expr, wants),
            Stmt::Expr(expr, semicolon) => (self.expr(expr, &Ty::Plain), *semicolon),
            Stmt::Macro(it) => (self.invocation(&it.mac, wants), it.semi_token),
            Stmt::Local(local) => (self.let_statement(local), None),
            Stmt::Item(_) => (Ty::Plain, None),
        };
        if semicolon.is_some() && ty != Ty::Never { Ty::Plain } else { ty }
    }

    fn let_statement(&mut self, local: &syn::Local) -> Ty {
        let (pattern, declared) = match &local.pat {
            Pat::Type(it) => (&*it.pat, self.lower(&it.ty)),
            pattern => (pattern, Ty::Unknown),
        };
        let Some(init) = &local.init else {
            // It has no value yet, whatever its type turns out to be.
            let noted = self.uses.len();
            self.bind(pattern, declared);
            self.uses.truncate(noted);
            return Ty::Plain;
        };
        if let Some((_, otherwise)) = &init.diverge {
            self.expr(otherwise, &Ty::Unknown);
        }
        self.bind_to(pattern, &init.expr, declared);
        if let [.., earlier, own] = &mut self.locals[..]
            && earlier.name == own.name
            && !named(&local.attrs, "cfg").is_empty()
        {
            own.ty = self.names.choose([&own.ty, &earlier.ty]).cloned().unwrap_or_default();
        }
        Ty::Plain
    }
}

fn is_integer(name: &str) -> bool {
    let bits = name.strip_prefix(['i', 'u']);
    name == "bool" || bits.is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok())
}
