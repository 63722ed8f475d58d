//! Matches the sides' functions by path, and makes an operation of each that all can be asked.
//!
//! A side's program gets a plan: for each operation, a tree that says which function to call, and
//! how to build its arguments from a case. `arguments` describes its nodes.

mod arguments;
mod constructors;
mod guesses;
mod labels;
mod matching;
mod size;
mod switches;
mod views;
mod ways;

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat;
use std::path::Path;

use anyhow::{Result, ensure};
pub use arguments::Part;
use arguments::{Arguments, Failure};
use constructors::Recipes;
use matching::changed;
use serde_json::{Map, Value as Json, json};
use size::{MOST_PARAMS, SIZES};
pub use switches::LONGEST_LIST;
use timeproof_engine::catalog::Catalog;
use ways::Way;

use crate::api::{Api, By, Function};
use crate::reach::shared::Changes;
use crate::side::Side;

/// A function that every side has, and may be called.
pub struct Shared<'a> {
    /// Its operation's name.
    pub name: String,
    /// Its position in each side's functions.
    pub positions: Vec<usize>,
    pub functions: Vec<&'a Function>,
}

/// A call of one shared function.
#[derive(Clone)]
pub struct Operation {
    /// Its entry in a greeting's `define`.
    pub definition: Json,
    /// Its position among the shared functions.
    pub function: usize,
    pub parts: Vec<Part>,
    pub ways: Vec<Way>,
    pub tree: Json,
    pub never_given: Vec<String>,
    /// The parameters whose types are only guessed.
    pub guessed: Vec<String>,
}

impl Operation {
    /// Whether it takes text itself, and not only by way of a constructor.
    pub fn is_parser(&self) -> bool {
        let mut params = self.definition["params"].as_object().into_iter().flatten();
        params.any(|(name, ty)| {
            is_text(ty)
                && !self.guessed.contains(name)
                && self.parts.iter().all(|part| !part.params.contains(name))
        })
    }
}

/// Whether a definition's type is text of any grammar.
pub fn is_text(ty: &Json) -> bool {
    ty == "text" || ty["samples"].is_array()
}

/// What has become of each function of the sides. The first side is the subject.
pub struct Plan<'a> {
    apis: Vec<&'a Api>,
    pub shared: Vec<Shared<'a>>,
    /// By name.
    pub operations: BTreeMap<String, Operation>,
    /// Those that only the subject lacks, each with what has become of it.
    pub removed: BTreeMap<String, String>,
    /// Those that only the subject has.
    pub new: Vec<String>,
    /// Those whose required parameters can no longer be passed by their old names, with the names.
    pub renamed: Vec<String>,
    /// Each with the reason.
    pub left_out: BTreeMap<String, String>,
    /// Those that the user does not want called.
    pub excluded: BTreeSet<String>,
}

impl<'a> Plan<'a> {
    pub fn new(
        sides: &'a [Side],
        catalog: &Catalog,
        has_not_finite: bool,
        is_excluded: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        let mut plan = Plan {
            apis: sides.iter().map(|side| &side.api).collect(),
            shared: Vec::new(),
            operations: BTreeMap::new(),
            removed: BTreeMap::new(),
            new: Vec::new(),
            renamed: Vec::new(),
            left_out: BTreeMap::new(),
            excluded: BTreeSet::new(),
        };
        let name_of = |path: &str| {
            let name = format!("{}.{path}", sides[0].greeting.name.replace('-', "_"));
            // A file called `date.py` may have a function `year`.
            if catalog.get(&name).is_some() { format!("own.{name}") } else { name }
        };
        plan.match_functions(name_of);
        plan.match_members(name_of);
        let excluded = plan.shared.extract_if(.., |it| is_excluded(&it.name));
        plan.excluded = excluded.map(|it| it.name).collect();
        let repeats_excluded =
            |it: &Function| it.repeats.iter().any(|path| is_excluded(&name_of(path)));
        plan.shared.retain(|it| !repeats_excluded(it.functions[0]));
        for (side, (path, why)) in sides.iter().flat_map(|it| repeat(it).zip(&it.api.unloaded)) {
            let name = name_of(path);
            ensure!(
                is_excluded(&name),
                "subject `{}`: cannot import {name}:\n{why}To go on without it, pass --exclude {name}",
                side.spec
            );
            plan.excluded.insert(name);
        }
        plan.match_keywords();
        plan.build_operations(has_not_finite, name_of);
        Ok(plan)
    }

    fn build_operations(&mut self, has_not_finite: bool, name_of: impl Fn(&str) -> String) {
        let recipes = Recipes::new(&self.apis, &self.shared);
        for (function, Shared { name, functions, .. }) in self.shared.iter().enumerate() {
            if functions.iter().all(|it| it.is_ready_made) {
                continue;
            }
            let mut tries = SIZES.into_iter().map(|size| {
                let mut arguments = Arguments::new(&recipes, size);
                arguments.has_not_finite = has_not_finite;
                arguments.operation(function).map(|tree| (tree, arguments))
            });
            let fitting = tries.find(|it| !matches!(it, Err(Failure::TooLarge)));
            match fitting.unwrap_or(Err(Failure::TooLarge)) {
                Ok((
                    tree,
                    Arguments {
                        params, only_if, defaults, parts, ways, never_given, guessed, ..
                    },
                )) => {
                    let mut definition =
                        json!({ "op": name, "doc": functions[0].doc, "params": params });
                    if let Some(path) = &functions[0].passes_on_to {
                        definition["family"] = name_of(path).into();
                    }
                    for (key, entries) in [("only_if", only_if), ("defaults", defaults)] {
                        if !entries.is_empty() {
                            definition[key] = entries.into();
                        }
                    }
                    self.operations.insert(
                        name.clone(),
                        Operation { definition, function, parts, ways, tree, never_given, guessed },
                    );
                }
                Err(Failure::Unlike(why)) => {
                    _ = self.removed.insert(name.clone(), changed(name, &why))
                }
                Err(Failure::NotDrawn(why)) => _ = self.left_out.insert(name.clone(), why),
                Err(Failure::TooLarge) => {
                    self.left_out
                        .insert(name.clone(), format!("it takes over {MOST_PARAMS} values"));
                }
            }
        }
    }

    /// Has each operation name the changed code under its function, under what makes its arguments,
    /// and under the getters that show its result.
    pub fn name_changes(&mut self, changes: &Changes) {
        for operation in self.operations.values_mut() {
            let sides = || self.apis.iter().zip(&self.shared[operation.function].functions);
            let results = sides().filter_map(|(api, it)| api.types.get(it.makes.as_ref()?));
            let getters =
                results.flat_map(|it| &it.views).filter(|it| it.by != By::Field).map(|it| &it.name);
            let called = operation.parts.iter().map(|it| it.function).chain([operation.function]);
            let paths = called.flat_map(|at| &self.shared[at].functions).flat_map(|it| &it.paths);
            let labels = changes.under(paths.chain(getters));
            if !labels.is_empty() {
                operation.definition["changes"] = json!(labels);
            }
        }
    }

    pub fn leave_out(&mut self, name: &str, why: &str) {
        self.operations.remove(name);
        self.left_out.insert(name.into(), why.into());
    }

    /// Keeps an operation, but has every side decline its cases.
    pub fn decline(&mut self, name: &str, why: &str) {
        self.operations.entry(name.into()).and_modify(|it| it.tree = json!({ "declines": why }));
    }

    /// Whether the sides' date libraries hold different years.
    pub fn is_across_libraries(&self) -> bool {
        self.apis.iter().any(|api| api.years != self.apis[0].years)
    }

    /// What the program of one side is to do. It shows values through these shared `getters`, or
    /// through none if they are not known yet.
    pub fn of_side(&self, side: usize, getters: Option<&BTreeSet<usize>>, zones: &Path) -> Json {
        let tree = |op: &Operation| {
            let mut tree = self.localized(&op.tree, side);
            let functions = &self.shared[op.function].functions;
            // These decide how a result is shown, so the sides must not each go by their own.
            tree["is_setter"] = functions.iter().all(|it| it.is_setter).into();
            tree["is_class"] = functions.iter().all(|it| it.is_class).into();
            tree["traits"] = functions[functions.len() - 1].traits.clone().into();
            tree
        };
        let calls = self.operations.iter().map(|(name, op)| (name.clone(), tree(op)));
        let mut ops = Map::from_iter(calls);
        for name in self.removed.keys().filter(|_| side > 0) {
            ops.insert(name.clone(), json!({ "says": "it is there" }));
        }
        for name in &self.excluded {
            ops.insert(name.clone(), json!({ "declines": "it is excluded" }));
        }
        json!({
            "ops": ops,
            "views": self.views(side, getters),
            "enums": self.names_of_types(|own, other| own.is_enum && other.is_enum),
            "errors": self.names_of_types(|own, other| own.is_enum == other.is_enum),
            "classes": self.classes(),
            "has_plain_days": self.is_across_libraries(),
            "tells_fixed_offsets": self.apis.iter().all(|api| api.libraries == ["jiff"]),
            "is_reference": side > 0,
            "zones": zones,
        })
    }

    /// Every number in a tree is a shared function, which each side has in a place of its own.
    fn localized(&self, node: &Json, side: usize) -> Json {
        match node {
            Json::Number(shared) => {
                self.shared[shared.as_u64().unwrap_or_default() as usize].positions[side].into()
            }
            Json::Array(nodes) => nodes.iter().map(|it| self.localized(it, side)).collect(),
            Json::Object(nodes) => {
                nodes.iter().map(|(key, it)| (key, self.localized(it, side))).collect()
            }
            leaf => leaf.clone(),
        }
    }
}
