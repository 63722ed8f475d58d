//! Follows a path through modules, imports and globs.

use std::collections::{HashMap, HashSet};

use super::{DefId, DefKind, Names, Namespace, ScopeId, Visible};
use crate::scan::known::{chrono_type, is_in_glob, within_chrono};

/// For one name. It bounds the depth of a chain of imports.
const MOST_QUESTIONS: usize = 20_000;

/// What a path names.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Module(ScopeId),
    Def(DefId),
    /// A member or a variant of one of the project's types.
    Member(DefId, String),
    /// A path into another crate, or a name of the standard prelude.
    Extern(Vec<String>),
}

/// The same, unless the path leads nowhere.
pub type Resolved = Option<Meaning>;

/// A name in a scope, and whether the asker sees what is private there.
type Question = (ScopeId, Namespace, String, bool);

#[derive(Default)]
pub struct Lookups {
    answered: HashMap<Question, Resolved>,
    /// The questions that the outermost one has led to. Globs may go round in a circle.
    asked: HashSet<Question>,
}

/// The names in a path, after `::` if it starts so.
pub fn segments(path: &syn::Path) -> Vec<String> {
    let names = path.segments.iter().map(|segment| segment.ident.to_string());
    path.leading_colon.map(|_| "::".into()).into_iter().chain(names).collect()
}

impl Names {
    /// What `path` means in `scope`, where its last segment is in `space`.
    pub fn resolve(&self, scope: ScopeId, path: &[String], space: Namespace) -> Resolved {
        let root = self.crates[self.scopes[scope].krate].root;
        let space_of = |rest: &[String]| if rest.is_empty() { space } else { Namespace::Types };
        let (first, mut rest) = path.split_first()?;
        let mut meaning = match first.as_str() {
            "crate" | "::" => Meaning::Module(root),
            "self" => Meaning::Module(self.module_of(scope)),
            "super" => self.parent_of(scope)?,
            name => self.lexical(scope, name, space_of(rest)),
        };
        while let Some((name, after)) = rest.split_first() {
            meaning = match meaning {
                Meaning::Module(module) if name == "super" => self.parent_of(module)?,
                Meaning::Module(module) => match self.look(scope, module, name, space_of(after)) {
                    None if module == root => self.external(scope, name),
                    found => found?,
                },
                Meaning::Def(def) => Meaning::Member(def, name.clone()),
                Meaning::Member(..) => return None,
                Meaning::Extern(path) => Meaning::Extern([path, vec![name.clone()]].concat()),
            };
            rest = after;
        }
        Some(meaning)
    }

    /// A dependency, or whatever else the project does not declare.
    pub(super) fn external(&self, scope: ScopeId, name: &str) -> Meaning {
        let externs = &self.crates[self.scopes[scope].krate].externs;
        externs.get(name).cloned().unwrap_or_else(|| Meaning::Extern(vec![name.into()]))
    }

    fn module_of(&self, scope: ScopeId) -> ScopeId {
        self.outward(scope).find(|&it| !self.scopes[it].is_block).unwrap_or(scope)
    }

    fn parent_of(&self, scope: ScopeId) -> Resolved {
        Some(Meaning::Module(self.module_of(self.scopes[self.module_of(scope)].parent?)))
    }

    /// The first segment of a path: from the blocks around it, its module, or another crate.
    fn lexical(&self, scope: ScopeId, name: &str, space: Namespace) -> Meaning {
        let blocks = self.outward(scope).take_while(|&it| self.scopes[it].is_block);
        let mut scopes = blocks.chain([self.module_of(scope)]);
        let found = scopes.find_map(|it| self.look(scope, it, name, space));
        found.unwrap_or_else(|| self.external(scope, name))
    }

    /// What `asker` finds by `name` in `scope`.
    fn look(&self, asker: ScopeId, scope: ScopeId, name: &str, space: Namespace) -> Resolved {
        let sees_private = self.outward(asker).any(|it| it == scope);
        let question = (scope, space, name.to_owned(), sees_private);
        let mut lookups = self.lookups.borrow_mut();
        if let Some(answer) = lookups.answered.get(&question) {
            return answer.clone();
        }
        let is_outermost = lookups.asked.is_empty();
        if lookups.asked.len() > MOST_QUESTIONS || !lookups.asked.insert(question.clone()) {
            return None;
        }
        drop(lookups);
        let answer = self.search(&question);
        let mut lookups = self.lookups.borrow_mut();
        if is_outermost {
            lookups.asked.clear();
        }
        // An inner question may have found nothing only because it met the circle.
        if is_outermost || answer.is_some() {
            lookups.answered.insert(question, answer.clone());
        }
        answer
    }

    fn search(&self, (id, space, name, sees_private): &Question) -> Resolved {
        let scope = &self.scopes[*id];
        let is_seen = |it: &&Visible<Vec<String>>| it.is_public || *sees_private;
        let items = scope.items.get(&(*space, name.clone()));
        let own = items.into_iter().flatten().filter(|item| item.is_public || *sees_private);
        let imports = scope.imports.get(name).into_iter().flatten().filter(is_seen);
        // Another crate's name seems to be in both namespaces, so beside an item it is in the other.
        let imports =
            imports.filter_map(|import| self.imported(*id, &import.it, *space)).filter(|it| {
                items.is_none()
                    || !matches!(it, Meaning::Extern(path) if chrono_type(path).is_none())
            });
        let named = self.choose(own.map(|item| item.it.clone()).chain(imports));
        if items.is_some() {
            return named;
        }
        // Nearly all names in code are of locals or of the prelude, and need no search.
        let may_be_globbed = self.declared.contains(name)
            || name.starts_with(char::is_uppercase)
            || name.starts_with("ts_")
            || matches!(&**name, "format" | "naive" | "offset" | "parse" | "prelude" | "strftime");
        let globs = scope.globs.iter().filter(is_seen).filter(|_| may_be_globbed);
        named.or_else(|| {
            self.choose(globs.filter_map(|glob| {
                match self.imported(*id, &glob.it, Namespace::Types)? {
                    Meaning::Module(module) => self.look(*id, module, name, *space),
                    Meaning::Def(def) => {
                        let DefKind::Enum(variants) = &self.defs[def].kind else { return None };
                        variants.contains_key(name).then(|| Meaning::Member(def, name.clone()))
                    }
                    Meaning::Extern(path) => is_in_glob(&path, name)
                        .then(|| Meaning::Extern([path, vec![name.clone()]].concat())),
                    Meaning::Member(..) => None,
                }
            }))
        })
    }

    /// The path of a `use`. In the 2015 edition it starts at the crate's root.
    pub fn imported(&self, scope: ScopeId, path: &[String], space: Namespace) -> Resolved {
        let krate = &self.crates[self.scopes[scope].krate];
        let meaning = self.resolve(scope, path, space);
        let is_unexplained = matches!(&meaning, Some(Meaning::Extern(it))
            if it == path && within_chrono(it).is_none() && !krate.externs.contains_key(&it[0]));
        let from_root = || self.resolve(krate.root, path, space);
        if is_unexplained && scope != krate.root { from_root().or(meaning) } else { meaning }
    }
}
