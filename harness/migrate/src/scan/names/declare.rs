//! Notes the items of files and blocks, and follows `mod` into further files.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::{Expr, Ident, ImplItem, Item, Stmt, TraitItem, UseTree, Visibility};

use super::{Def, DefKind, Impl, ImplKind, Meaning, Member, Names, Namespace, ScopeId, Visible};
use crate::scan::attributes;

/// Modules within modules. Only a `#[path]` that leads back to itself comes near it.
const DEEPEST_MODULE: usize = 64;

/// Something to walk, and the scope that it is in.
pub type Body = (ScopeId, Stmt);

/// One name, or `*`, of a `use`.
pub struct Import {
    pub name: String,
    pub path: Vec<String>,
    pub span: Span,
}

impl Names {
    /// Declares a file's items in `scope`. Its own modules are in `folder`.
    pub fn declare_file(&mut self, scope: ScopeId, path: &Path, folder: &Path) -> Vec<Body> {
        let items = self.sources.parse(path, syn::parse2::<syn::File>).map(|file| file.items);
        self.declare(scope, items.into_iter().flatten().map(Stmt::Item), folder)
    }

    /// Declares the items among `stmts`, and gives all that is to be walked.
    pub fn declare(
        &mut self,
        scope: ScopeId,
        stmts: impl IntoIterator<Item = Stmt>,
        folder: &Path,
    ) -> Vec<Body> {
        let mut bodies = Vec::new();
        for stmt in stmts {
            match stmt {
                Stmt::Item(Item::Mod(module)) => bodies.extend(self.module(scope, module, folder)),
                Stmt::Item(Item::Macro(syn::ItemMacro { ident: Some(name), mac, .. })) => {
                    self.define_macro(scope, &name, mac.tokens);
                }
                Stmt::Item(Item::Macro(syn::ItemMacro { mac, .. }))
                | Stmt::Macro(syn::StmtMacro { mac, .. })
                | Stmt::Expr(Expr::Macro(syn::ExprMacro { mac, .. }), _) => {
                    let stmts = self.enter_macro(scope, &mac);
                    bodies.extend(self.declare(scope, stmts, folder));
                    self.macros.leave();
                }
                // A branch of `cfg_if!`.
                Stmt::Expr(Expr::Block(branch), _)
                    if branch.block.stmts.iter().all(|it| matches!(it, Stmt::Item(_))) =>
                {
                    bodies.extend(self.declare(scope, branch.block.stmts, folder));
                }
                Stmt::Item(mut item) => {
                    self.item(scope, &mut item);
                    bodies.push((scope, Stmt::Item(item)));
                }
                other => bodies.push((scope, other)),
            }
        }
        bodies
    }

    fn module(&mut self, parent: ScopeId, module: syn::ItemMod, folder: &Path) -> Vec<Body> {
        let (scope, name) = (self.add_scope(parent, false), module.ident.unraw().to_string());
        self.name(parent, Namespace::Types, &module.ident, &module.vis, Meaning::Module(scope));
        let paths = attributes::named(&module.attrs, "path");
        let paths =
            Vec::from_iter(paths.iter().filter_map(attributes::string).map(|it| it.value()));
        if let Some((_, items)) = module.content {
            let folder = folder.join(paths.first().unwrap_or(&name));
            return self.declare(scope, items.into_iter().map(Stmt::Item), &folder);
        }
        // A `#[path]` starts at the file's own folder, unless it is within an inline module.
        let own = self.sources.folder_of(module.ident.span());
        let given = paths.iter().filter_map(|path| {
            let file = own.iter().map(PathBuf::as_path).chain([folder]).map(|it| it.join(path));
            let file = file.into_iter().find(|it| it.exists())?;
            Some((file.parent()?.to_owned(), file))
        });
        let usual = [folder.join(format!("{name}.rs")), folder.join(&name).join("mod.rs")];
        let usual = usual.into_iter().find(|it| it.exists()).map(|it| (folder.join(&name), it));
        let is_redirected = module.attrs.iter().any(|it| it.path().is_ident("path"));
        let files = Vec::from_iter(given.chain(usual.filter(|_| !is_redirected)));

        let is_optional = !attributes::named(&module.attrs, "cfg").is_empty();
        let problem = if self.outward(scope).count() > DEEPEST_MODULE {
            format!("is within more than {DEEPEST_MODULE} modules")
        } else if files.is_empty() && !is_optional {
            "has no file".into()
        } else if self.sources.errors.iter().any(|it| it.ends_with(" modules")) {
            // Two modules that each lead back to their file would double at every level.
            return Vec::new();
        } else {
            return files
                .iter()
                .flat_map(|(at, file)| self.declare_file(scope, file, at))
                .collect();
        };
        let place = self.sources.locate(module.ident.span()).map(|it| format!("{it}: "));
        self.sources.errors.insert(format!("{}`mod {name}` {problem}", place.unwrap_or_default()));
        Vec::new()
    }

    fn item(&mut self, scope: ScopeId, item: &mut Item) {
        let none = syn::Generics::default();
        let typed = |ty: &syn::Type| Member::Typed(Rc::new(ty.clone()));
        let function = |sig: &syn::Signature| Member::Function(Rc::new(sig.clone()));
        let (name, vis, generics, kind) = match item {
            Item::Fn(it) => (&it.sig.ident, &it.vis, &none, DefKind::Value(function(&it.sig))),
            Item::Const(it) => (&it.ident, &it.vis, &none, DefKind::Value(typed(&it.ty))),
            Item::Static(it) => (&it.ident, &it.vis, &none, DefKind::Value(typed(&it.ty))),
            Item::Type(it) => (&it.ident, &it.vis, &it.generics, DefKind::Alias(it.ty.clone())),
            Item::Union(it) => {
                (&it.ident, &it.vis, &it.generics, DefKind::Struct(it.fields.clone().into()))
            }
            Item::Struct(it) => {
                for name in it.fields.iter().filter_map(|field| field.ident.as_ref()) {
                    self.holders.entry(name.to_string()).or_default().push(self.defs.len());
                }
                (&it.ident, &it.vis, &it.generics, DefKind::Struct(it.fields.clone()))
            }
            Item::Enum(it) => {
                let variants =
                    it.variants.iter().map(|it| (it.ident.to_string(), it.fields.clone()));
                (&it.ident, &it.vis, &it.generics, DefKind::Enum(variants.collect()))
            }
            Item::Trait(it) => {
                let members = it.items.iter().filter_map(|member| match member {
                    TraitItem::Fn(it) => Some((&it.sig.ident, function(&it.sig))),
                    TraitItem::Const(it) => Some((&it.ident, typed(&it.ty))),
                    _ => None,
                });
                let owner = syn::TypePath { qself: None, path: it.ident.clone().into() };
                // Its `Self` is a generic parameter, bounded by the traits that it extends.
                let own = Ident::new("Self", it.ident.span()).into();
                let own = syn::TypeParam { bounds: it.supertraits.clone(), ..own };
                let mut generics = it.generics.clone();
                generics.params.push(own.into());
                self.add_impl(scope, &generics, owner.into(), ImplKind::Trait, members);
                (&it.ident, &it.vis, &it.generics, DefKind::Trait)
            }
            Item::Impl(it) => {
                it.items = self.with_macros_expanded(scope, std::mem::take(&mut it.items));
                let members = it.items.iter().filter_map(|member| match member {
                    ImplItem::Fn(it) => Some((&it.sig.ident, function(&it.sig))),
                    ImplItem::Const(it) => Some((&it.ident, typed(&it.ty))),
                    ImplItem::Type(it) => Some((&it.ident, typed(&it.ty))),
                    _ => None,
                });
                let kind = if it.trait_.is_some() { ImplKind::OfTrait } else { ImplKind::Inherent };
                return self.add_impl(scope, &it.generics, (*it.self_ty).clone(), kind, members);
            }
            Item::Use(it) => return self.import(scope, it),
            Item::ExternCrate(it) => return self.extern_crate(scope, it),
            _ => return,
        };
        let meaning = Meaning::Def(self.defs.len());
        if matches!(kind, DefKind::Value(_) | DefKind::Struct(_)) {
            self.name(scope, Namespace::Values, name, vis, meaning.clone());
        }
        if !matches!(kind, DefKind::Value(_)) {
            self.name(scope, Namespace::Types, name, vis, meaning);
        }
        self.defs.push(Def { scope, name: name.to_string(), generics: generics.clone(), kind });
    }

    fn name(
        &mut self,
        scope: ScopeId,
        space: Namespace,
        name: &Ident,
        vis: &Visibility,
        it: Meaning,
    ) {
        self.declared.insert(name.to_string());
        let visible = Visible { it, is_public: is_public(vis) };
        self.scopes[scope].items.entry((space, name.to_string())).or_default().push(visible);
    }

    fn add_impl<'a>(
        &mut self,
        scope: ScopeId,
        generics: &syn::Generics,
        owner: syn::Type,
        kind: ImplKind,
        members: impl Iterator<Item = (&'a Ident, Member)>,
    ) {
        for (name, member) in members {
            self.members.entry(name.to_string()).or_default().push((self.impls.len(), member));
        }
        let (generics, lowered) = (generics.clone(), OnceCell::new());
        self.impls.push(Impl { scope, generics, owner, kind, lowered });
    }

    fn import(&mut self, scope: ScopeId, item: &syn::ItemUse) {
        for Import { name, path, .. } in imports(item) {
            let visible = Visible { it: path, is_public: is_public(&item.vis) };
            if name == "*" {
                self.scopes[scope].globs.push(visible);
            } else {
                self.declared.insert(name.clone());
                self.scopes[scope].imports.entry(name).or_default().push(visible);
            }
        }
    }

    fn extern_crate(&mut self, scope: ScopeId, item: &syn::ItemExternCrate) {
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name);
        let meaning = self.external(scope, &item.ident.to_string());
        self.crates[self.scopes[scope].krate].externs.insert(name.to_string(), meaning.clone());
        self.name(scope, Namespace::Types, name, &item.vis, meaning);
    }
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}

/// Each name that a `use` brings in.
pub fn imports(item: &syn::ItemUse) -> Vec<Import> {
    let start = Vec::from_iter(item.leading_colon.map(|_| "::".to_owned()));
    let (mut waiting, mut found) = (vec![(start, &item.tree)], Vec::new());
    while let Some((mut path, tree)) = waiting.pop() {
        let (last, name) = match tree {
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                match &*it.tree {
                    UseTree::Glob(_) => {
                        found.push(Import { name: "*".into(), path, span: it.ident.span() })
                    }
                    rest => waiting.push((path, rest)),
                }
                continue;
            }
            UseTree::Group(it) => {
                waiting.extend(it.items.iter().map(|tree| (path.clone(), tree)));
                continue;
            }
            UseTree::Glob(it) => {
                found.push(Import { name: "*".into(), path, span: it.star_token.span });
                continue;
            }
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        let name = name.or(path.last().cloned()).unwrap_or_default();
        found.push(Import { name, path, span: last.span() });
    }
    found
}
