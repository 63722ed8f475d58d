//! What the project declares, and what a name means where it is written.

mod choice;
mod declare;
mod macros;
mod members;
mod resolve;
mod types;

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub use declare::{Body, imports};
pub use macros::Macros;
pub use resolve::{Meaning, segments};
pub use types::{Context, Generics, Mentions};

use super::sources::Sources;
use super::ty::Ty;

pub type ScopeId = usize;
pub type DefId = usize;

/// A type and a value may have one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Types,
    Values,
}

/// All that the project declares.
pub struct Names {
    pub sources: Sources,
    pub macros: Macros,
    pub crates: Vec<Crate>,
    pub scopes: Vec<Scope>,
    pub defs: Vec<Def>,
    impls: Vec<Impl>,
    /// For the name of a method, a constant or a type, each `impl` or trait that has it.
    members: HashMap<String, Vec<(usize, Member)>>,
    /// For the name of a field, each struct that has it.
    holders: HashMap<String, Vec<DefId>>,
    /// Each name that anything is declared or imported by. No glob can bring in another of ours.
    declared: HashSet<String>,
    lookups: RefCell<resolve::Lookups>,
    /// What each type alias stands for, once that has been asked.
    aliases: RefCell<HashMap<DefId, Ty>>,
    choice: choice::Choice,
}

/// A library, a binary or a test.
pub struct Crate {
    pub root: ScopeId,
    /// What the name of each dependency means.
    pub externs: HashMap<String, Meaning>,
}

/// A module, or a block that has items.
#[derive(Default)]
pub struct Scope {
    pub krate: usize,
    parent: Option<ScopeId>,
    is_block: bool,
    items: HashMap<(Namespace, String), Vec<Visible<Meaning>>>,
    imports: HashMap<String, Vec<Visible<Vec<String>>>>,
    globs: Vec<Visible<Vec<String>>>,
}

/// Something that a glob from outside its module brings in only if it `is_public`.
struct Visible<T> {
    it: T,
    is_public: bool,
}

/// An item that has a name.
pub struct Def {
    pub scope: ScopeId,
    pub name: String,
    pub generics: syn::Generics,
    pub kind: DefKind,
}

pub enum DefKind {
    Struct(syn::Fields),
    Enum(HashMap<String, syn::Fields>),
    Alias(Box<syn::Type>),
    Trait,
    Value(Member),
}

/// A function, a constant or an associated type, without its body.
#[derive(Clone)]
pub enum Member {
    Function(Rc<syn::Signature>),
    Typed(Rc<syn::Type>),
}

/// An `impl` block, or a trait.
struct Impl {
    scope: ScopeId,
    generics: syn::Generics,
    /// A trait's is its own name.
    owner: syn::Type,
    kind: ImplKind,
    lowered: OnceCell<Ty>,
}

#[derive(Clone, Copy, PartialEq)]
enum ImplKind {
    /// `impl Type`
    Inherent,
    /// `impl Trait for Type`
    OfTrait,
    /// `trait Trait`
    Trait,
}

impl Names {
    pub fn new(sources: Sources) -> Names {
        Names {
            sources,
            macros: Macros::default(),
            crates: Vec::new(),
            scopes: Vec::new(),
            defs: Vec::new(),
            impls: Vec::new(),
            members: HashMap::new(),
            holders: HashMap::new(),
            declared: HashSet::new(),
            lookups: RefCell::default(),
            aliases: RefCell::default(),
            choice: choice::Choice::default(),
        }
    }

    /// Adds an empty crate, and gives its root.
    pub fn add_crate(&mut self) -> ScopeId {
        let root = self.scopes.len();
        self.scopes.push(Scope { krate: self.crates.len(), ..Scope::default() });
        self.crates.push(Crate { root, externs: HashMap::new() });
        root
    }

    /// Adds an empty module or block.
    pub fn add_scope(&mut self, parent: ScopeId, is_block: bool) -> ScopeId {
        let krate = self.scopes[parent].krate;
        self.scopes.push(Scope { krate, parent: Some(parent), is_block, ..Scope::default() });
        self.scopes.len() - 1
    }

    /// Whether the crate of `scope` depends on chrono, or on one of the project's crates that may.
    pub fn has_chrono(&self, scope: ScopeId) -> bool {
        let lists_it = |krate: usize| {
            let mut externs = self.crates[krate].externs.values();
            externs.any(|it| matches!(it, Meaning::Extern(path) if path[0] == "chrono"))
        };
        let own = self.scopes[scope].krate;
        let mut externs = self.crates[own].externs.values();
        lists_it(own)
            || externs
                .any(|it| matches!(it, Meaning::Module(root) if lists_it(self.scopes[*root].krate)))
    }

    /// A scope, and then each around it.
    fn outward(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&it| self.scopes[it].parent)
    }
}
