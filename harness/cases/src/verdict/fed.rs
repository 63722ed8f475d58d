//! Whether a function ever got text that it could read.
//!
//! Counting values does not show that. A function has values for an empty list and without an
//! option, and it may answer `None` to whatever it cannot read.

use timeproof_kit::outcome::{Kind, NO_REASON, Outcome};
use timeproof_kit::shape::Parameter;
use timeproof_kit::value::Value;

use crate::types::Param;

/// Whether a case has text as `arg`. Many functions take a blank one for none.
pub fn has_text(param: &Param, arg: &Value, args: &[Value]) -> bool {
    param.is_used(args) && arg.text().is_some_and(|text| !text.trim().is_empty())
}

/// What the cases of one operation have shown so far.
#[derive(Clone, Debug, Default)]
pub struct Fed {
    /// For each parameter, whether a case with text for it gave a value. Empty until any case has.
    valued: Vec<bool>,
    first: Option<Outcome>,
    has_other_outcomes: bool,
    /// The first that is more than `None`, or than the mark of an abstract method.
    error: Option<String>,
}

impl Fed {
    /// Takes in a case, with each side's outcome.
    pub fn note(&mut self, params: &[Param], args: &[Value], said: &[Outcome]) {
        for outcome in said.iter().filter(|it| it.kind != Kind::Unsupported) {
            self.has_other_outcomes |= self.first.get_or_insert_with(|| outcome.clone()) != outcome;
            let is_meant =
                outcome.text == NO_REASON || outcome.text.starts_with("NotImplementedError");
            if outcome.kind == Kind::Rejected && !is_meant {
                self.error.get_or_insert_with(|| outcome.text.clone());
            }
            if outcome.kind == Kind::Ok {
                self.valued.resize(params.len(), false);
                for (at, param) in params.iter().enumerate() {
                    self.valued[at] |= has_text(param, &args[at], args);
                }
            }
        }
    }

    /// Takes in that the cases which gave a value never got as far as the text at this position.
    pub fn was_not_read(&mut self, position: usize) {
        self.valued.get_mut(position).into_iter().for_each(|is_valued| *is_valued = false);
    }

    /// An error that it gave, if it never gave a value, as when a file or a setting is missing.
    pub fn only_errors(&self) -> Option<String> {
        let error = self.error.as_ref().filter(|_| self.valued.is_empty())?;
        Some(format!("it gave no value, but errors such as {error:?}"))
    }

    /// Why the values show too little of what it does with its text, if there are any and they do.
    /// The `optional` parameters may take no text at all.
    pub fn lack(&self, params: &[Param], optional: &[String]) -> Option<String> {
        let is_read = |it: &Param| it.ty.is_read() && optional.iter().all(|name| name != it.name);
        let texts = || params.iter().zip(&self.valued).filter(|(param, _)| is_read(param));
        let is_fed = |param: &Param| texts().any(|(other, valued)| *valued && other.is_like(param));
        if let Some((param, _)) = texts().find(|(param, _)| !is_fed(param)) {
            return Some(format!("it accepted no text for `{}`", param.name));
        }
        // Whoever has given samples knows what the function reads.
        let is_guessed = texts().any(|(param, _)| param.ty.is_any_text());
        (is_guessed && !self.has_other_outcomes).then(|| "every text gave the same answer".into())
    }
}
