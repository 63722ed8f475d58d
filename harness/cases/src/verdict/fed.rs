//! Whether a function ever got text that it could read.
//!
//! Counting values does not show that. A function has values for an empty list and without an
//! option, and it may answer `None` to whatever it cannot read.

use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::shape::Parameter;
use timeproof_kit::value::Value;

use crate::types::Param;

/// What the cases of one operation have shown so far.
#[derive(Clone, Debug, Default)]
pub struct Fed {
    /// For each parameter, whether a case that used it gave a value. Empty until any case has.
    valued: Vec<bool>,
    first: Option<Outcome>,
    has_other_outcomes: bool,
}

impl Fed {
    /// Takes in a case, with each side's outcome.
    pub fn note(&mut self, params: &[Param], args: &[Value], said: &[Outcome]) {
        for outcome in said.iter().filter(|it| it.kind != Kind::Unsupported) {
            self.has_other_outcomes |= self.first.get_or_insert_with(|| outcome.clone()) != outcome;
            if outcome.kind == Kind::Ok {
                self.valued.resize(params.len(), false);
                let each = self.valued.iter_mut().zip(params);
                each.for_each(|(is_valued, param)| *is_valued |= param.is_used(args));
            }
        }
    }

    /// Why the values show too little of what it does with its text, if there are any and they do.
    pub fn lack(&self, params: &[Param]) -> Option<String> {
        let texts = || params.iter().zip(&self.valued).filter(|(param, _)| param.ty.is_read());
        let is_fed = |param: &Param| texts().any(|(other, valued)| *valued && other.is_like(param));
        if let Some((param, _)) = texts().find(|(param, _)| !is_fed(param)) {
            return Some(format!("no case with text for `{}` gave a value", param.name));
        }
        // Whoever has given samples knows what the function reads.
        let is_guessed = texts().any(|(param, _)| param.ty.is_any_text());
        (is_guessed && !self.has_other_outcomes).then(|| "every text gave the same answer".into())
    }
}
