//! How much a difference can hurt.

use serde::{Deserialize, Serialize};
use timeproof_kit::outcome::Kind;

use crate::catalog::Case;
use crate::triage::Mismatch;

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
    pub fn of(mismatch: &Mismatch) -> Harm {
        let Mismatch { case: Case { op, args }, ours, theirs } = mismatch;
        match (ours.kind, theirs.kind) {
            (Kind::Ok, Kind::Ok) if !op.rules.gives_wording(op, args) => Harm::Value,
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
