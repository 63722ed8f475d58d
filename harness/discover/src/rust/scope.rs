//! Reads rustdoc's types, and chooses one type for each generic parameter.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::docs::{Docs, Item, defined_at, list, tagged};
use super::libraries::ANY_ZONE;
use super::ty::{Borrow, Ty};
use crate::api::{Input, Seen};

/// Of aliases, defaults and implementors within each other.
const DEEPEST: usize = 6;
/// A result that is known only by these traits can still be shown.
const SHOWN: [&str; 6] =
    ["Iterator", "DoubleEndedIterator", "ExactSizeIterator", "FusedIterator", "Display", "Debug"];

/// What the generic parameters stand for in one item.
#[derive(Clone)]
pub struct Scope<'a> {
    pub docs: &'a Docs,
    krate: &'a Json,
    /// By name. `Self` and the like of `Self::Output` are among them.
    bound: BTreeMap<String, Ty>,
    depth: usize,
    /// Here `impl Trait` is a generic parameter, and not a hidden type.
    is_parameter: bool,
    /// Which of the types that have one of the crate's traits stands for it. Past the last, the first does.
    pub implementor: usize,
}

impl<'a> Scope<'a> {
    pub fn of(docs: &'a Docs, item: Item<'a>) -> Scope<'a> {
        Scope {
            docs,
            krate: item.krate,
            bound: BTreeMap::new(),
            depth: 0,
            is_parameter: false,
            implementor: 0,
        }
    }

    pub fn bind(&mut self, name: &str, ty: Ty) {
        self.bound.insert(name.into(), ty);
    }

    /// The scope inside the definition `item`, with `args` for its parameters, and then their
    /// defaults. It also gives all of those.
    pub fn inside(&self, item: Item<'a>, args: &[Ty]) -> (Scope<'a>, Vec<Ty>) {
        let own = self.bound.iter().filter(|(name, _)| name.starts_with("Self"));
        let bound = own.map(|(name, ty)| (name.clone(), ty.clone())).collect();
        let mut scope = Scope { krate: item.krate, bound, depth: self.depth + 1, ..self.clone() };
        let mut all = Vec::new();
        for (position, (name, param)) in type_params(&item.inner().1["generics"]).enumerate() {
            let ty = args.get(position).cloned().unwrap_or_else(|| scope.ty(&param["default"]));
            scope.bind(name, ty.clone());
            all.push(ty);
        }
        (scope, all)
    }

    /// Chooses a type for each parameter of a function or an `impl`, and gives them in order.
    pub fn choose(&mut self, generics: &'a Json) -> Vec<Ty> {
        let mut chosen = Vec::new();
        // A bound may name a later parameter.
        for _ in 0..2 {
            chosen.clear();
            for (name, param) in type_params(generics) {
                let clauses =
                    list(&generics["where_predicates"]).iter().map(|it| &it["bound_predicate"]);
                let clauses = clauses.filter(|it| it["type"]["generic"] == name);
                let bounds = clauses.chain([param]).flat_map(|it| list(&it["bounds"]));
                let ty = self.meeting(&Vec::from_iter(bounds));
                self.bind(name, ty.clone());
                chosen.push(ty);
            }
        }
        chosen
    }

    /// The type of a function's parameter.
    pub fn parameter(&self, json: &Json) -> Ty {
        Scope { is_parameter: true, ..self.clone() }.ty(json)
    }

    pub fn ty(&self, json: &Json) -> Ty {
        let (kind, inner) = tagged(json);
        let boxed = |json| Box::new(self.ty(json));
        let bound = |name: &str| self.bound.get(name).cloned().unwrap_or(Ty::Opaque(Vec::new()));
        let text = |json: &Json| json.as_str().unwrap_or_default().to_owned();
        match kind {
            _ if self.depth > DEEPEST => Ty::Opaque(Vec::new()),
            "primitive" if inner == "never" => Ty::Refused("no value at all".into()),
            "primitive" => Ty::Primitive(text(inner)),
            "resolved_path" => self.path(inner),
            "generic" => bound(&text(inner)),
            "qualified_path" => bound(&format!(
                "{}::{}",
                text(&inner["self_type"]["generic"]),
                text(&inner["name"])
            )),
            "borrowed_ref" => {
                let borrow = match (inner["is_mutable"] == true, inner["lifetime"] == "'static") {
                    (true, _) => Borrow::Mutable,
                    (_, true) => Borrow::Static,
                    _ => Borrow::Shared,
                };
                Ty::Ref(borrow, boxed(&inner["type"]))
            }
            "tuple" => Ty::Tuple(list(inner).iter().map(|it| self.ty(it)).collect()),
            "slice" => Ty::Slice(boxed(inner)),
            "array" => {
                Ty::Array(boxed(&inner["type"]), text(&inner["len"]).parse().unwrap_or(usize::MAX))
            }
            "impl_trait" if self.is_parameter => self.meeting(&Vec::from_iter(list(inner))),
            "impl_trait" => self.hidden(list(inner).iter().map(|it| &it["trait_bound"]["trait"])),
            "dyn_trait" => {
                let traits = || list(&inner["traits"]).iter().map(|it| &it["trait"]);
                let mut own = traits().filter(|_| self.is_parameter);
                own.find_map(|it| self.implementor(&self.path(it)))
                    .unwrap_or_else(|| self.hidden(traits()))
            }
            "function_pointer" => Ty::Refused("a callback".into()),
            "raw_pointer" => Ty::Refused("a raw pointer".into()),
            _ => Ty::Opaque(Vec::new()),
        }
    }

    /// A type or a trait, with any alias of the crate's own resolved.
    pub fn path(&self, path: &Json) -> Ty {
        let (defined, args) = (defined_at(self.krate, &path["id"]), self.args(path));
        let local = self.krate["index"]
            .get(path["id"].to_string())
            .map(|json| Item { krate: self.krate, json });
        let Some(item) = self.docs.own(&defined).map(|(item, _)| item).or(local) else {
            return Ty::Named(defined, args);
        };
        let (inside, args) = self.inside(item, &args);
        match item.inner() {
            ("type_alias", alias) => inside.ty(&alias["type"]),
            _ => Ty::Named(defined, args),
        }
    }

    fn args(&self, path: &Json) -> Vec<Ty> {
        let args = list(&path["args"]["angle_bracketed"]["args"]).iter();
        args.filter_map(|arg| Some(self.ty(arg.get("type")?))).collect()
    }

    /// The types that a trait's bound gives to its associated types, as in `Item = u8`.
    fn associated(&self, path: &Json) -> Vec<Ty> {
        let constraints = list(&path["args"]["angle_bracketed"]["constraints"]).iter();
        constraints.map(|it| self.ty(&it["binding"]["equality"]["type"])).collect()
    }

    fn hidden<'b>(&self, traits: impl Iterator<Item = &'b Json>) -> Ty {
        let traits = Vec::from_iter(traits.map(|path| (self.path(path), path)));
        let find = |names: &[&str]| traits.iter().find(|(it, _)| names.contains(&it.name().1));
        match find(&SHOWN) {
            _ if find(&["Fn", "FnMut", "FnOnce"]).is_some() => Ty::Refused("a callback".into()),
            _ if find(&["Future"]).is_some() => Ty::Refused("a future".into()),
            Some((_, path)) => Ty::Opaque(self.associated(path)),
            None => Ty::Refused("a value that is known only by a trait".into()),
        }
    }

    /// A type that can be drawn, and is likely to meet all `bounds`. The compiler has the last word.
    fn meeting(&self, bounds: &[&Json]) -> Ty {
        let paths = bounds.iter().filter_map(|it| it["trait_bound"].get("trait"));
        let traits = Vec::from_iter(paths.map(|path| (self.path(path), path)));
        let has = |name: &str| traits.iter().any(|(it, _)| it.name().1 == name);
        let text = Ty::Ref(Borrow::Shared, Ty::Primitive("str".into()).into());
        let offered = traits.iter().map(|(bound, path)| match (bound.name(), bound.parts()) {
            (("std", "Fn" | "FnMut" | "FnOnce"), _) => Some(Ty::Refused("a callback".into())),
            (("std", "AsRef" | "Borrow"), [target]) => {
                Some(Ty::Ref(Borrow::Shared, target.clone().into()))
            }
            (("std", "Into" | "TryInto"), [target]) => Some(target.clone()),
            (("std", "IntoIterator"), _) => {
                Some(Ty::Named("alloc::vec::Vec".into(), self.associated(path)))
            }
            (("std", "Iterator"), _) => {
                Some(Ty::Named("alloc::vec::IntoIter".into(), self.associated(path)))
            }
            (("chrono", "TimeZone"), _) => Some(Ty::named(ANY_ZONE)),
            (("chrono", "Datelike" | "Timelike"), _) => {
                Some(Ty::named(match (has("Datelike"), has("Timelike")) {
                    (true, true) => "chrono::NaiveDateTime",
                    (true, false) => "chrono::NaiveDate",
                    _ => "chrono::NaiveTime",
                }))
            }
            _ => bound.risk().map(Ty::Refused).or_else(|| self.implementor(bound)),
        });
        let offered = Vec::from_iter(offered.flatten());
        let risky = offered.iter().find(|it| it.risk().is_some());
        let printed = (has("ToString") || has("Display")).then_some(&text);
        risky.or(offered.first()).or(printed).cloned().unwrap_or(Ty::Opaque(Vec::new()))
    }

    /// A type that has the crate's own trait. The first shows most of it: one with a zone, if there is any.
    fn implementor(&self, bound: &Ty) -> Option<Ty> {
        let Ty::Named(defined, _) = bound else { return None };
        let (item, _) = self.docs.own(defined).filter(|_| self.depth < 2)?;
        let types = item.all(&item.inner().1["implementations"]).filter_map(|each| {
            let mut scope = Scope { depth: self.depth + 1, ..Scope::of(self.docs, each) };
            scope.choose(&each.inner().1["generics"]);
            let ty = scope.ty(&each.inner().1["for"]);
            let rank = match ty.input(self.docs).ok()? {
                Input::Instant(Seen::InAZone) => 0,
                Input::Instant(_) => 1,
                Input::Own(_) => 3,
                _ => 2,
            };
            // Those with no arguments of their own are the likeliest to be whole.
            Some(((rank, !ty.parts().is_empty() && rank == 3, ty.label(self.docs)), ty))
        });
        let mut types = Vec::from_iter(types);
        types.sort_by(|a, b| a.0.cmp(&b.0));
        types.dedup_by(|a, b| a.0 == b.0);
        types.get(self.implementor).or(types.first()).map(|(_, ty)| ty.clone())
    }
}

/// The names and the details of the type parameters that a caller can write.
fn type_params(generics: &Json) -> impl Iterator<Item = (&str, &Json)> {
    let all = list(&generics["params"]).iter();
    let types = all.filter_map(|it| Some((it["name"].as_str()?, it["kind"].get("type")?)));
    types.filter(|(_, param)| param["is_synthetic"] != true)
}
