//! Makes a value of an own type in other ways than by its recipe. A rule from `Rule::monthly` may
//! take code that none from `Rule::daily` does.

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json, json};

use super::Operation;
use super::arguments::{Arguments, Node};
use super::constructors::Recipe;

/// No further way takes an operation past this many parameters.
const ROOM: usize = 184;
/// The choice of no last step.
const NOTHING: &str = "nothing";

/// A function that a case calls only if one of its parameters says so.
#[derive(Clone)]
pub struct Way {
    /// Its position among the shared functions.
    pub function: usize,
    switch: String,
    value: String,
}

impl Arguments<'_> {
    /// A value of each side's own type in `types`: usually by its recipe, and else in another way.
    pub fn in_any_way(&mut self, name: &str, types: &[&str], usual: &Recipe) -> Node {
        let recipes = self.recipes;
        let (mut node, span) = self.attempt(|it| it.constructed(name, types, usual))?;
        if self.has_ways {
            let first = (recipes.name_of(usual), span);
            let make = |own: &mut Self, name: &str, it: &Recipe| own.constructed(name, types, it);
            let others = recipes.others(types, usual);
            self.ways(&mut node, (name, "made_by"), first, others, make);
        }
        let mut then = self.settings(name, usual.setters())?;
        if self.has_ways {
            let (mut step, first) = (json!({}), (NOTHING.into(), 0..0));
            let call = |own: &mut Self, name: &str, it: &Recipe| {
                own.setting(name, it.function().expect("a step is a call"))
            };
            self.ways(&mut step, (name, "then"), first, recipes.steps(types, usual), call);
            then.extend(step.get("by").is_some().then_some(step));
        }
        node["then"] = then.into();
        Ok(node)
    }

    /// Adds each of `others` that can be drawn to the `node` of the `first` way.
    fn ways(
        &mut self,
        node: &mut Json,
        (owner, switch): (&str, &str),
        first: (String, std::ops::Range<usize>),
        others: Vec<Recipe>,
        make: impl Fn(&mut Self, &str, &Recipe) -> Node,
    ) {
        let (mut spans, mut nodes, mut functions) = (vec![first], Map::new(), Vec::new());
        for recipe in others {
            let mut name = self.recipes.name_of(&recipe);
            while spans.iter().any(|(taken, _)| *taken == name) {
                name.push('_');
            }
            let place = format!("{owner}.{name}");
            let most = ROOM.saturating_sub(self.params.len());
            let tried =
                self.attempt_within(most, |it| it.by_recipes(|it| make(it, &place, &recipe)));
            let Ok((node, span)) = tried else {
                self.never_give(&format!("{owner}: {name}"));
                continue;
            };
            // It adds nothing to what a case must have room for.
            self.spare += span.len();
            functions.extend(recipe.function().map(|function| (function, name.clone())));
            nodes.insert(name.clone(), node);
            spans.push((name, span));
        }
        if nodes.is_empty() {
            return;
        }
        let names = Vec::from_iter(spans.iter().map(|(name, _)| name));
        let by = self.draw(&format!("{owner}.{switch}"), json!({ "usually": names }));
        self.spare += 1;
        for (name, span) in spans {
            self.restrict(span, &by, name.into());
        }
        let switch = || by.as_str().unwrap_or_default().to_owned();
        let way = |(function, value)| Way { function, switch: switch(), value };
        self.ways.extend(functions.into_iter().map(way));
        (node["by"], node["ways"]) = (by, nodes.into());
    }

    /// A node in which each value is made by its recipe alone.
    pub fn by_recipes(&mut self, node: impl FnOnce(&mut Self) -> Node) -> Node {
        let had_ways = std::mem::replace(&mut self.has_ways, false);
        let node = node(self);
        self.has_ways = had_ways;
        node
    }
}

impl Operation {
    /// Leaves the ways through these shared `functions` out of its cases. Its tree keeps them, so
    /// that a stored case can be replayed with no study.
    pub fn drop_ways(&mut self, functions: &BTreeSet<usize>) {
        for Way { switch, value, .. } in
            self.ways.iter().filter(|it| functions.contains(&it.function))
        {
            let Some(Json::Array(values)) =
                self.definition["params"].get_mut(switch).map(|ty| &mut ty["usually"])
            else {
                continue;
            };
            values.retain(|it| it != value);
            let only_if = self.definition["only_if"].as_object().cloned().unwrap_or_default();
            for (param, _) in only_if.iter().filter(|(_, when)| when[switch] == *value) {
                for key in ["params", "only_if", "defaults"] {
                    self.definition
                        .get_mut(key)
                        .and_then(Json::as_object_mut)
                        .map(|all| all.shift_remove(param));
                }
            }
        }
    }
}
