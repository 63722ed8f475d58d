//! The parameters that say which others a case uses: a list's length, a variant, or whether an
//! option has a value.

use std::ops::Range;

use serde_json::{Value as Json, json};

use super::arguments::{Arguments, Failure, Node, TZINFO};

/// The items of a list that are made in every way. The others have only their recipe.
const VARIED_ITEMS: usize = 3;

pub type Tried = (Json, Range<usize>);

impl Arguments<'_> {
    /// A node, with the positions of its parameters. If it fails, it leaves none behind.
    pub fn attempt(&mut self, node: impl FnOnce(&mut Self) -> Node) -> Result<Tried, Failure> {
        let mut tried = self.clone();
        let tried_out = (node(&mut tried)?, self.params.len()..tried.params.len());
        *self = tried;
        Ok(tried_out)
    }

    /// The parameter that picks one of `ways`, if there are several, and their nodes by name.
    pub fn choose(
        &mut self,
        name: &str,
        ways: Vec<(&String, Tried)>,
    ) -> Result<(Json, Json), Failure> {
        let chosen = match Vec::from_iter(ways.iter().map(|way| way.0))[..] {
            [] => return Err(Failure::NotDrawn("nothing makes one of its arguments".into())),
            [_] => Json::Null,
            ref names => self.draw(name, json!({ "choice": names })),
        };
        let sizes = || ways.iter().map(|(_, (_, span))| span.len());
        self.spare += sizes().sum::<usize>() - sizes().max().unwrap_or(0);
        for (way, (_, span)) in ways.iter().filter(|_| !chosen.is_null()) {
            self.restrict(span.clone(), &chosen, way.as_str().into());
        }
        Ok((chosen, ways.into_iter().map(|(way, (node, _))| (way, node)).collect()))
    }

    pub fn list(&mut self, name: &str, item: impl Fn(&mut Self, &str) -> Node) -> Node {
        self.list_of_at_most(self.size.longest_list, name, item)
    }

    pub fn list_of_at_most(
        &mut self,
        most: usize,
        name: &str,
        item: impl Fn(&mut Self, &str) -> Node,
    ) -> Node {
        let length = self.draw(&format!("{name}.length"), json!({ "int": [0, most] }));
        let item = |at: usize| {
            let item = |own: &mut Self| item(own, &format!("{name}.{at}"));
            self.only_if(&length, at + 1, |own| match at < VARIED_ITEMS {
                true => item(own),
                false => own.by_recipes(item),
            })
        };
        let items = (0..most).map(item).collect::<Node>()?;
        Ok(json!({ "length": length, "items": items }))
    }

    /// A node whose parameters are used only if a `switch` has this `value`.
    pub fn only_if(
        &mut self,
        switch: &Json,
        value: impl Into<Json>,
        node: impl FnOnce(&mut Self) -> Node,
    ) -> Node {
        let before = self.params.len();
        let node = node(self)?;
        self.restrict(before..self.params.len(), switch, value.into());
        Ok(node)
    }

    /// Has the parameters in `span` used only if a `switch` has this `value`.
    pub fn restrict(&mut self, span: Range<usize>, switch: &Json, value: Json) {
        for name in self.params.keys().take(span.end).skip(span.start).filter(|it| *it != TZINFO) {
            let conditions = self.only_if.entry(name).or_insert_with(|| json!({}));
            conditions[switch.as_str().unwrap_or_default()] = value.clone();
        }
    }
}
