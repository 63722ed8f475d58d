//! Python enforces no annotation, so a subject whose annotation has changed can still be given all
//! that the reference's callers pass.

use serde_json::json;

use super::arguments::{Arguments, Node};
use crate::api::Input;

impl Arguments<'_> {
    /// A value that the reference has `taken`. The `subject` reads it by its own annotation only
    /// if that holds the very same values, as a set holds those of a list.
    pub fn labelled(&mut self, name: &str, label: &str, taken: &Input, subject: &Input) -> Node {
        let own = subject.unlabelled();
        if self.are_alike(own, taken) {
            return self.node(name, &[own, taken][2 - self.recipes.apis.len()..]);
        }
        if matches!(taken, Input::Guess(none) if none.is_empty()) && own != taken {
            return self.on_every_side(name, subject);
        }
        let mut taken = taken.clone();
        if let Input::Guess(guesses) = &mut taken
            && !matches!(own, Input::Guess(_))
        {
            guesses.push(("annotated".into(), subject.clone()));
        }
        self.lent(name, label, &taken)
    }

    /// A value that every side reads by this `label`.
    pub fn lent(&mut self, name: &str, label: &str, input: &Input) -> Node {
        Ok(json!({ "read as": label, "value": self.on_every_side(name, input)? }))
    }

    pub fn on_every_side(&mut self, name: &str, input: &Input) -> Node {
        match input {
            Input::Labelled(label, inner) => self.lent(name, label, inner),
            _ => self.node(name, &vec![input; self.recipes.apis.len()]),
        }
    }

    fn are_alike(&self, own: &Input, taken: &Input) -> bool {
        use Input::*;
        match (own, taken) {
            (Own(a), Own(b)) => self.recipes.of(&[a, b]).is_ok(),
            (Optional(a), Optional(b)) | (List(a), List(b)) => self.are_alike(a, b),
            (ListOr(kind, a), ListOr(other, b)) => kind == other && self.are_alike(a, b),
            (Tuple(a), Tuple(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| self.are_alike(a, b))
            }
            (OneOf(a), OneOf(b)) => {
                let are_alike =
                    |(a, b): (&(_, _), &(_, _))| a.0 == b.0 && self.are_alike(&a.1, &b.1);
                a.len() == b.len() && a.iter().zip(b).all(are_alike)
            }
            (Guess(_), _) => false,
            _ => own == taken,
        }
    }
}
