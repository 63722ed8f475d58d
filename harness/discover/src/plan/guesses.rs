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
    /// Each of the `guesses` that there is room for.
    pub fn guess(&mut self, name: &str, guesses: &[(String, Input)]) -> Node {
        let (before, mut nodes) = (self.params.len(), Vec::new());
        for (member, guess) in guesses {
            let may_be_text = guess.has_text() || matches!(guess, Input::Choice(_));
            if !may_be_text || !is_outside_name(name) {
                let node = |it: &mut Self| it.on_every_side(&format!("{name}.{member}"), guess);
                match self.guessing(guess, node) {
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
        Ok(json!({ "member": chosen, "members": nodes }))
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
        let most = if matches!(guess.unlabelled(), Input::Guess(_)) {
            usize::MAX
        } else {
            self.size.largest_guess
        };
        self.within = outer.max(if has_objects { Within::GuessedObject } else { Within::Guess });
        let tried = self.attempt_within(most, |it| it.by_recipes(node));
        self.within = outer;
        tried
    }

    /// A few of the keywords that the reference names.
    pub fn keywords(&mut self, name: &str, named: &[Keywords]) -> Node {
        let before = self.params.len();
        let most = MOST_KEYWORDS.min(self.size.longest_list);
        let node = self.list_of(most, json!({ "int": [0, most] }), name, |own, name| {
            let mut ways = Vec::new();
            for Keywords { ty, names, input } in named {
                let may_be_text = input.has_text() || matches!(input.unlabelled(), Input::Guess(_));
                let is_safe =
                    |it: &&String| !may_be_text || !is_outside_name(&format!("{name}.{it}"));
                let names = Vec::from_iter(names.iter().filter(is_safe));
                let pair = |it: &mut Self| {
                    let key = it.draw(&format!("{name}.{ty}.key"), json!({ "choice": names }));
                    Ok(json!([key, it.on_every_side(&format!("{name}.{ty}"), input)?]))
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
