//! rustdoc's JSON for a crate, and for those that it re-exports from: what is public, and where.
//!
//! It is read loosely, since its format has a new version with nearly every Rust release.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use cargo_metadata::Package;
use serde_json::Value as Json;

use super::libraries::LIBRARIES;

const MOST_CRATES: usize = 12;
/// Of the modules in a path. Modules that re-export each other have paths without end.
const DEEPEST: usize = 6;
/// Of the paths to one item.
const MOST_PATHS: usize = 8;

/// One entry of a crate's index.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub krate: &'a Json,
    pub json: &'a Json,
}

const TYPES: [&str; 4] = ["struct", "enum", "trait", "type_alias"];

/// A public item: its crate's position, its id there, and each path to it, the shortest first.
struct Export {
    krate: usize,
    id: Json,
    paths: Vec<String>,
}

pub struct Docs {
    /// The date libraries that the crate is built with.
    pub libraries: Vec<Package>,
    /// Those of the crates that were read.
    pub folders: Vec<PathBuf>,
    /// The crate itself comes first.
    crates: Vec<Json>,
    /// By whether it is a value rather than a type, and by the path at which it is defined.
    exports: BTreeMap<(bool, String), Export>,
    /// What it re-exports from crates that were not read: each public path, and the defining one.
    pub foreign: BTreeMap<String, String>,
    /// The public path of each.
    pub macros: BTreeSet<String>,
}

impl<'a> Item<'a> {
    pub fn name(self) -> &'a str {
        self.json["name"].as_str().unwrap_or_default()
    }

    /// What it is, such as `function`, and the details.
    pub fn inner(self) -> (&'a str, &'a Json) {
        tagged(&self.json["inner"])
    }

    /// Another item of its crate.
    pub fn get(self, id: &Json) -> Option<Item<'a>> {
        Some(Item { json: self.krate["index"].get(id.to_string())?, ..self })
    }

    pub fn all(self, ids: &'a Json) -> impl Iterator<Item = Item<'a>> {
        list(ids).iter().filter_map(move |id| self.get(id))
    }

    /// Whether it is a type with a `Cell`, a lock or the like in it.
    pub fn changes_behind_a_reference(self) -> bool {
        let mut blocks = self.all(&self.inner().1["impls"]).map(|it| it.inner().1);
        blocks.any(|it| it["trait"]["path"] == "Freeze" && it["is_negative"] == true)
    }

    /// The names of those that a type has.
    pub fn traits(self) -> impl Iterator<Item = &'a str> {
        let blocks = self.all(&self.inner().1["impls"]);
        blocks.filter_map(|it| it.inner().1["trait"]["path"].as_str()?.rsplit("::").next())
    }

    pub fn has_attribute(self, name: &str) -> bool {
        self.json["attrs"].to_string().contains(name)
    }
}

/// The variant and the content of one of rustdoc's enums.
pub fn tagged(json: &Json) -> (&str, &Json) {
    let entry = json.as_object().and_then(|object| object.iter().next());
    entry.map_or((json.as_str().unwrap_or_default(), &Json::Null), |(tag, inner)| (tag, inner))
}

pub fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// Where the item of this id in `krate` is defined, like `chrono::naive::date::NaiveDate`.
pub fn defined_at(krate: &Json, id: &Json) -> String {
    let segments = list(&krate["paths"][id.to_string()]["path"]).iter().filter_map(Json::as_str);
    Vec::from_iter(segments).join("::")
}

impl Docs {
    /// Reads the first of `packages`, which depends on the others.
    pub fn read(packages: &[Package], describe: impl Fn(&Package) -> Result<Json>) -> Result<Docs> {
        let is_library = |package: &&Package| LIBRARIES.iter().any(|it| package.name == it.name);
        // They are in order, so of two versions the newer stays.
        let libraries = packages[1..].iter().filter(is_library).map(|it| (&it.name, it.clone()));
        let mut docs = Docs {
            libraries: BTreeMap::from_iter(libraries).into_values().collect(),
            folders: Vec::new(),
            crates: Vec::new(),
            exports: BTreeMap::new(),
            foreign: BTreeMap::new(),
            macros: BTreeSet::new(),
        };
        let (mut next, mut read) = (packages.first(), BTreeSet::new());
        while let Some(package) = next.filter(|_| read.len() < MOST_CRATES) {
            read.insert(&package.id);
            docs.crates.push(describe(package)?);
            docs.folders.extend(package.manifest_path.parent().map(PathBuf::from));
            docs.find_exports();
            let is_source = |package: &&Package| {
                let own = |target: &cargo_metadata::Target| {
                    target.is_lib().then(|| target.name.replace('-', "_"))
                };
                let name = package.targets.iter().find_map(own).unwrap_or_default();
                // A whole crate that is only passed on, such as serde, is not this one's to answer for.
                let is_kin =
                    package.source.is_none() || package.name.starts_with(packages[0].name.as_str());
                let takes_from = |(public, defined): (&String, &String)| {
                    defined.split("::").next() == Some(&name)
                        && (is_kin || *defined != name || public.ends_with('*'))
                };
                !read.contains(&package.id)
                    && !is_library(package)
                    && docs.foreign.iter().any(takes_from)
            };
            next = packages.iter().rfind(is_source);
        }
        Ok(docs)
    }

    /// Whether it is to answer the operations of the API that has `telltale`. One that only passes
    /// that type on from a date library has an API of its own, unless it `prefers` the other.
    pub fn has_api(&self, telltale: &str, library: &str, prefers: bool) -> bool {
        let is_own = self.exports.values().any(|it| it.paths.iter().any(|path| path == telltale));
        let passes_on = self.foreign.contains_key(telltale)
            || self.foreign.get("*").is_some_and(|it| it == library);
        is_own || passes_on && (prefers || self.exports.is_empty())
    }

    /// The public type or trait that is defined at this path, with its public paths.
    pub fn own(&self, defined_at: &str) -> Option<(Item<'_>, &[String])> {
        self.item(self.exports.get(&(false, defined_at.into()))?)
    }

    /// Its path in the crate, if a type is the crate's own and callers cannot name it.
    pub fn unnamed<'a>(&self, defined_at: &'a str) -> Option<&'a str> {
        let (krate, path) = defined_at.split_once("::")?;
        (krate == root(&self.crates[0]).name() && self.own(defined_at).is_none()).then_some(path)
    }

    /// Each public function and constant that is not of a type, with its public paths.
    pub fn values(&self) -> impl Iterator<Item = (Item<'_>, &[String])> {
        self.exports.iter().filter(|((is_value, _), _)| *is_value).filter_map(|it| self.item(it.1))
    }

    /// Each public enum, with its public paths.
    pub fn enums(&self) -> impl Iterator<Item = (Item<'_>, &[String])> {
        self.exports.values().filter_map(|it| self.item(it)).filter(|it| it.0.inner().0 == "enum")
    }

    /// Each `impl` that is written in the source, or derived.
    pub fn impls(&self) -> impl Iterator<Item = Item<'_>> {
        let all = self.crates.iter().flat_map(|krate| {
            let index = krate["index"].as_object().into_iter().flat_map(|it| it.values());
            index.map(move |json| Item { krate, json })
        });
        all.filter(|item| {
            let (kind, inner) = item.inner();
            kind == "impl"
                && item.json["crate_id"] == 0
                && inner["is_synthetic"] != true
                && inner["blanket_impl"].is_null()
        })
    }

    fn item<'a>(&'a self, export: &'a Export) -> Option<(Item<'a>, &'a [String])> {
        Some((root(&self.crates[export.krate]).get(&export.id)?, &export.paths))
    }

    /// Goes through the modules level by level, so that a name hides what a glob brings in.
    fn find_exports(&mut self) {
        let (mut exports, mut foreign) = (BTreeMap::new(), BTreeMap::new());
        let mut macros = BTreeSet::new();
        let (mut taken, mut visited) = (BTreeSet::new(), BTreeSet::new());
        let mut modules =
            std::collections::VecDeque::from([(0, root(&self.crates[0]), String::new())]);
        while let Some((krate, module, prefix)) = modules.pop_front() {
            if !visited.insert((krate, module.json["id"].to_string(), prefix.clone())) {
                continue;
            }
            let (_, inner) = module.inner();
            for entry in module.all(&inner["items"]) {
                let (kind, used) = entry.inner();
                let is_glob = kind == "use" && used["is_glob"] == true;
                let name =
                    if is_glob { "*" } else { used["name"].as_str().unwrap_or(entry.name()) };
                let id = if kind == "use" { &used["id"] } else { &entry.json["id"] };
                let (path, defined) = (format!("{prefix}{name}"), defined_at(module.krate, id));
                let Some((krate, item)) = self.find(krate, module, id) else {
                    let kind = &module.krate["paths"][id.to_string()]["kind"];
                    if ["module", "function"].iter().chain(&TYPES).any(|it| kind == it) {
                        foreign.insert(path, defined);
                    }
                    continue;
                };
                match item.inner().0 {
                    "module" if is_glob => modules.push_front((krate, item, prefix.clone())),
                    "module" if path.split("::").count() < DEEPEST => {
                        modules.push_back((krate, item, path + "::"));
                    }
                    "macro" | "proc_macro" => _ = macros.insert(path),
                    kind if (is_value(kind) || TYPES.contains(&kind))
                        && !is_glob
                        && name != "_"
                        && taken.insert((is_value(kind), path.clone())) =>
                    {
                        let id = item.json["id"].clone();
                        let export = exports.entry((is_value(kind), defined));
                        let export = export.or_insert(Export { krate, id, paths: Vec::new() });
                        export.paths.extend((export.paths.len() < MOST_PATHS).then_some(path));
                    }
                    _ => {}
                }
            }
        }
        (self.exports, self.foreign, self.macros) = (exports, foreign, macros);
    }

    /// The item that an id in the crate of `from` stands for, in whichever crate defines it.
    fn find<'a>(&'a self, krate: usize, from: Item<'a>, id: &Json) -> Option<(usize, Item<'a>)> {
        if let Some(item) = from.get(id).filter(|it| it.json["crate_id"] == 0) {
            return Some((krate, item));
        }
        let wanted = &from.krate["paths"][id.to_string()];
        self.crates.iter().enumerate().find_map(|(position, krate)| {
            let is_it = |it: &Json| {
                it["crate_id"] == 0 && it["path"] == wanted["path"] && it["kind"] == wanted["kind"]
            };
            let (id, _) = krate["paths"].as_object()?.iter().find(|(_, it)| is_it(it))?;
            Some((position, Item { krate, json: krate["index"].get(id)? }))
        })
    }
}

fn is_value(kind: &str) -> bool {
    matches!(kind, "function" | "constant" | "static")
}

fn root(krate: &Json) -> Item<'_> {
    Item { krate, json: &krate["index"][krate["root"].to_string()] }
}
