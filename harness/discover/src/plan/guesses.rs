//! Python's parameters that do not say what they take. A guess binds no side.

use serde_json::json;

use super::arguments::{Arguments, Failure, Node};
use super::switches::Tried;
use crate::api::{Input, Keywords, is_outside_name};

/// One keyword that a function refuses spoils the whole call.
const MOST_KEYWORDS: usize = 3;

/// What the parameters that are being added belong to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Within {
    Call,
    Guess,
    GuessedObject,
}

impl Arguments<'_> {
    /// Each of the `guesses` that the sides with an annotation take too.
    pub fn guess(&mut self, name: &str, guesses: &[(String, Input)], inputs: &[&Input]) -> Node {
        let (before, mut nodes) = (self.params.len(), Vec::<(&String, Tried)>::new());
        // An annotation is matched with each guess of a group.
        let has_groups = inputs.iter().all(|it| matches!(it, Input::Guess(_)));
        let singly = guesses.iter().flat_map(|guess| match &guess.1 {
            Input::Guess(group) if !has_groups => &group[..],
            _ => std::slice::from_ref(guess),
        });
        for (member, guess) in singly {
            let each = inputs.iter().map(|&input| match input {
                Input::Guess(_) => Some(guess),
                Input::OneOf(own) => own.iter().find(|it| it.0 == *member).map(|it| &it.1),
                only => Some(only),
            });
            let Some(each) = each.collect::<Option<Vec<_>>>() else { continue };
            let is_whole = |it: &&Input| matches!(it, Input::Int(..));
            if nodes.iter().any(|(known, _)| *known == member)
                || *guess == Input::Float && each.iter().any(is_whole)
            {
                continue;
            }
            let may_be_text = guess.has_text() || matches!(guess, Input::Choice(_));
            if !may_be_text || !is_outside_name(name) {
                match self.guessing(guess, |it| it.node(&format!("{name}.{member}"), &each)) {
                    Err(Failure::TooLarge) => return Err(Failure::TooLarge),
                    tried => nodes.extend(tried.ok().map(|tried| (member, tried))),
                }
            }
        }
        if self.within == Within::Call {
            self.never_give(&format!("{name}: other types"));
        }
        let (chosen, nodes) = self.choose(&format!("{name}.type"), nodes)?;
        self.guessed.extend(self.params.keys().skip(before).cloned());
        Ok(json!({ "member": chosen, "members": nodes, "as guess": null }))
    }

    /// Gives no object inside a guessed one, since a class may be a guess for its own parameter.
    fn guessing(
        &mut self,
        guess: &Input,
        node: impl FnOnce(&mut Self) -> Node,
    ) -> Result<Tried, Failure> {
        let (has_objects, outer) = (!guess.own_types().is_empty(), self.within);
        if has_objects && outer == Within::GuessedObject || self.size.largest_guess == 0 {
            return Err(Failure::NotDrawn(String::new()));
        }
        // Each of a group of guesses has room of its own.
        let most =
            if matches!(guess, Input::Guess(_)) { usize::MAX } else { self.size.largest_guess };
        self.within = outer.max(if has_objects { Within::GuessedObject } else { Within::Guess });
        let tried = self.attempt_within(most, |it| it.by_recipes(node));
        self.within = outer;
        tried
    }

    /// A few of the keywords that the reference names.
    pub fn keywords(&mut self, name: &str, sides: &[&[Keywords]]) -> Node {
        let (before, named) = (self.params.len(), sides.last().into_iter().copied().flatten());
        let node =
            self.list_of_at_most(MOST_KEYWORDS.min(self.size.longest_list), name, |own, name| {
                let mut ways = Vec::new();
                for Keywords { ty, names, input } in named.clone() {
                    let may_be_text = input.has_text() || matches!(input, Input::Guess(_));
                    let is_safe =
                        |it: &&String| !may_be_text || !is_outside_name(&format!("{name}.{it}"));
                    let names = Vec::from_iter(names.iter().filter(is_safe));
                    let each =
                        sides.iter().map(|all| Some(&all.iter().find(|it| it.ty == *ty)?.input));
                    let Some(inputs) = each.collect::<Option<Vec<_>>>() else {
                        return Err(Failure::Unlike(format!("only one side takes `{ty}`")));
                    };
                    let pair = |it: &mut Self| {
                        let key = it.draw(&format!("{name}.{ty}.key"), json!({ "choice": names }));
                        Ok(json!([key, it.node(&format!("{name}.{ty}"), &inputs)?]))
                    };
                    match (!names.is_empty()).then(|| own.guessing(input, pair)) {
                        None => {}
                        Some(Err(Failure::NotDrawn(_))) => own.never_give(&format!("{name}.{ty}")),
                        Some(tried) => ways.push((ty, tried?)),
                    }
                }
                let (chosen, nodes) = own.choose(&format!("{name}.type"), ways)?;
                Ok(json!({ "member": chosen, "members": nodes }))
            })?;
        self.guessed.extend(self.params.keys().skip(before).cloned());
        Ok(node)
    }
}
