//! The parameters that say which others a case uses: a list's length, a variant, or whether an
//! option has a value.

use std::ops::Range;

use serde_json::{Value as Json, json};

use super::arguments::{Arguments, Failure, Node, TZINFO};
use super::size::SMALLEST;

/// The items of a list that are made in every way. The others have only their recipe.
const VARIED_ITEMS: usize = 3;

/// More than the usual size of a page or a batch. A list within a list is never so long.
pub const LONGEST_LIST: u64 = 1100;

pub type Tried = (Json, Range<usize>);

impl Arguments<'_> {
    /// A node, with the positions of its parameters. If it fails, it leaves none behind.
    pub fn attempt(&mut self, node: impl FnOnce(&mut Self) -> Node) -> Result<Tried, Failure> {
        let (before, spare, sorts) =
            (self.params.len(), self.spare, self.params.get(TZINFO).cloned());
        let lengths =
            [self.parts.len(), self.never_given.len(), self.guessed.len(), self.ways.len()];
        let node = node(self).and_then(|node| self.ensure_room().map(|()| node));
        if node.is_err() {
            for name in Vec::from_iter(self.params.keys().skip(before).rev().cloned()) {
                self.params.shift_remove(&name);
                self.only_if.shift_remove(&name);
                self.defaults.shift_remove(&name);
            }
            self.params.extend(sorts.map(|sorts| (TZINFO.into(), sorts)));
            self.parts.truncate(lengths[0]);
            self.never_given.truncate(lengths[1]);
            self.guessed.truncate(lengths[2]);
            self.ways.truncate(lengths[3]);
            self.spare = spare;
        }
        Ok((node?, before..self.params.len()))
    }

    /// The same for a node that is not drawn if it has more than so many parameters.
    pub fn attempt_within(
        &mut self,
        most: usize,
        node: impl FnOnce(&mut Self) -> Node,
    ) -> Result<Tried, Failure> {
        let (outer, own) = (self.room, self.params.len().saturating_add(most));
        self.room = outer.min(own);
        let tried = self.attempt(node);
        self.room = outer;
        match tried {
            Err(Failure::TooLarge) if own <= outer => Err(Failure::NotDrawn(String::new())),
            tried => tried,
        }
    }

    /// The same for one of several ways. It fails only if a smaller size may have room for it.
    pub fn optional(
        &mut self,
        node: impl FnOnce(&mut Self) -> Node,
    ) -> Result<Option<Tried>, Failure> {
        match self.attempt(node) {
            Err(Failure::TooLarge) if self.size != SMALLEST => Err(Failure::TooLarge),
            tried => Ok(tried.ok()),
        }
    }

    pub fn ensure_room(&self) -> Result<(), Failure> {
        if self.params.len() > self.room { Err(Failure::TooLarge) } else { Ok(()) }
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
        let most = self.size.longest_list;
        let outer = json!({ "length": [most, LONGEST_LIST] });
        let lengths = if self.is_in_list { json!({ "int": [0, most] }) } else { outer };
        self.list_of(most, lengths, name, item)
    }

    /// A list with so many items of its own, whose length is of the type `lengths`.
    pub fn list_of(
        &mut self,
        most: usize,
        lengths: Json,
        name: &str,
        item: impl Fn(&mut Self, &str) -> Node,
    ) -> Node {
        let length = self.draw(&format!("{name}.length"), lengths);
        let was_in_list = std::mem::replace(&mut self.is_in_list, true);
        let item = |at: usize| {
            let item = |own: &mut Self| item(own, &format!("{name}.{at}"));
            self.only_if(&length, at + 1, |own| match at < VARIED_ITEMS {
                true => item(own),
                false => own.by_recipes(item),
            })
        };
        let items = (0..most).map(item).collect::<Node>();
        self.is_in_list = was_in_list;
        Ok(json!({ "length": length, "items": items? }))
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

    /// Has a parameter stand for `value` where `switch` is false, if that leaves one of this name out.
    pub fn set_default(&mut self, switch: &Json, name: &str, value: &str) {
        let is_its_own =
            |switch: &&str| self.only_if.get(name).is_some_and(|it| it[switch] == true);
        if let Some(switch) = switch.as_str().filter(is_its_own) {
            self.defaults.entry(switch).or_insert_with(|| json!({}))[name] = value.into();
        }
    }

    /// Has the parameters in `span` used only if a `switch` has this `value`.
    pub fn restrict(&mut self, span: Range<usize>, switch: &Json, value: Json) {
        for name in self.params.keys().take(span.end).skip(span.start).filter(|it| *it != TZINFO) {
            let conditions = self.only_if.entry(name).or_insert_with(|| json!({}));
            conditions[switch.as_str().unwrap_or_default()] = value.clone();
        }
    }
}
