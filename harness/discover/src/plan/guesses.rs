//! Python's parameters that do not say what they take. A guess binds no side.

use serde_json::json;

use super::arguments::{Arguments, Failure, Node};
use crate::api::{Input, Keywords, is_outside_name};

/// One keyword that a function refuses spoils the whole call.
const MOST_KEYWORDS: usize = 3;

impl Arguments<'_> {
    /// Each of the usual types that the sides with an annotation take too.
    pub fn guess(&mut self, name: &str, usual: &[(String, Input)], inputs: &[&Input]) -> Node {
        let is_safe = |it: &&(String, Input)| !it.1.has_text() || !is_outside_name(name);
        let members = Vec::from_iter(usual.iter().filter(is_safe).cloned());
        let any = Input::OneOf(members.clone());
        let inputs = inputs.iter().map(|&it| if matches!(it, Input::Guess(_)) { &any } else { it });
        let inputs = Vec::from_iter(inputs);
        let node = self.guessing(|it| it.one_of(name, &members, &inputs, false));
        self.never_give(&format!("{name}: other types"));
        node.map_err(|_| Failure::NotDrawn(format!("`{name}` cannot be drawn")))
    }

    fn guessing(&mut self, node: impl FnOnce(&mut Self) -> Node) -> Node {
        let (node, span) = self.attempt(node)?;
        self.guessed.extend(self.params.keys().skip(span.start).cloned());
        Ok(node)
    }

    /// A few of the keywords that the reference names.
    pub fn keywords(&mut self, name: &str, sides: &[&[Keywords]]) -> Node {
        let named = sides.last().into_iter().copied().flatten();
        self.list_of_at_most(MOST_KEYWORDS, name, |own, name| {
            let mut ways = Vec::new();
            for Keywords { ty, names, input } in named.clone() {
                let is_safe = |it: &&String| !input.has_text() || !is_outside_name(it);
                let names = Vec::from_iter(names.iter().filter(is_safe));
                let each = sides.iter().map(|all| Some(&all.iter().find(|it| it.ty == *ty)?.input));
                let Some(inputs) = each.collect::<Option<Vec<_>>>() else {
                    return Err(Failure::Unlike(format!("only one side takes `{ty}`")));
                };
                let pair = |it: &mut Self| {
                    let key = it.draw(&format!("{name}.{ty}.key"), json!({ "choice": names }));
                    Ok(json!([key, it.guessing(|it| it.node(&format!("{name}.{ty}"), &inputs))?]))
                };
                match (!names.is_empty()).then(|| own.attempt(pair)) {
                    None => {}
                    Some(Err(Failure::NotDrawn(_))) => own.never_give(&format!("{name}.{ty}")),
                    Some(tried) => ways.push((ty, tried?)),
                }
            }
            let (chosen, nodes) = own.choose(&format!("{name}.type"), ways)?;
            Ok(json!({ "member": chosen, "members": nodes }))
        })
    }
}
