//! How much a difference can hurt.

use serde::{Deserialize, Serialize};

use super::Example;
use crate::kit::outcome::Kind;

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Harm {
    /// Another value, and no error to say so.
    Value,
    /// One side panics, crashes or hangs.
    Panic,
    /// One side accepts what the other rejects.
    Acceptance,
    /// Only an error's kind or text, or `Debug`, differs.
    Wording,
}

impl Harm {
    /// Every kind, the worst first.
    pub const ALL: [Harm; 4] = [Harm::Value, Harm::Panic, Harm::Acceptance, Harm::Wording];

    /// The harm of a mismatch.
    pub fn of(example: &Example) -> Harm {
        let mut words = example.op.split(['.', '_']);
        let shows_wording = words.any(|word| matches!(word, "debug" | "error"))
            || example
                .args
                .get("flags")
                .and_then(|it| it.as_str())
                .is_some_and(|it| it.ends_with('?'));
        match (example.subject.kind, example.reference.kind) {
            (Kind::Ok, Kind::Ok) if !shows_wording => Harm::Value,
            (Kind::Ok, Kind::Ok) | (Kind::Rejected, Kind::Rejected) => Harm::Wording,
            (Kind::Ok, Kind::Rejected) | (Kind::Rejected, Kind::Ok) | (Kind::Unsupported, _) => {
                Harm::Acceptance
            }
            _ => Harm::Panic,
        }
    }

    /// What a reader is told.
    pub fn phrase(self) -> &'static str {
        ["different value", "panic or crash", "accepted against rejected", "wording"][self as usize]
    }
}
