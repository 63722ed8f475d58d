//! How two outcomes differ, in few enough words that one fault has few manners.
//!
//! Ledgers store these words in `differs`, so a change to them needs a new ledger format.

mod distance;
mod message;
mod offsets;

use std::collections::BTreeSet;
use std::fmt;

use distance::Distance;
pub use distance::{
    LATER_PARTS, UNITS, apart, edit, is_a_change_from, leaves_the_calendar, magnitude, nanos_in,
    size,
};
use message::without_values;
pub use offsets::OF_OFFSETS;
use serde::{Deserialize, Serialize};
use timeproof_kit::outcome::{Kind, OutcomeRef};
use timeproof_kit::value::Value;

use crate::catalog::Op;
use crate::types::tags::{EXPLAINED, Tags};
use crate::types::text::pieces;

/// A way of differing. An empty `by` or `what` stands for any, and sorts first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Manner {
    /// For two values, how far the subject's is from the reference's: `+1 d`, or just `more`.
    pub by: String,
    /// For two values, the part that differs: `date`. Otherwise the messages, without their values.
    pub what: String,
    /// The kinds of the subject's outcome and of the reference's.
    pub kinds: (Kind, Kind),
    /// The tag by which the run itself explains the mismatch, if any.
    pub explained: Tags,
    /// The amount itself, where `by` only says of what sort it is.
    pub exact: String,
    /// Whether offsets account for its amount, which is then another in each zone.
    pub follows_offsets: bool,
}

impl Manner {
    /// How the outcomes of a case with these `tags` differ.
    pub fn of(op: Op, args: &[Value], tags: Tags, [ours, theirs]: [OutcomeRef; 2]) -> Manner {
        let (kinds, explained) = ((ours.kind, theirs.kind), tags & EXPLAINED);
        let texts = [ours, theirs].map(|said| str::from_utf8(said.text).unwrap_or_default());
        let Distance { what, by, exact } = match kinds {
            _ if explained != Tags::NONE => Default::default(),
            // What a drawn format prints has no fixed parts.
            (Kind::Ok, Kind::Ok) if op.takes(|ty| ty.is_format()) && !op.parses() => {
                Distance { what: "text".into(), ..Distance::default() }
            }
            (Kind::Ok, Kind::Ok) => Distance::between(op, args, texts),
            _ => {
                let sides = [ours, theirs].into_iter().zip(texts);
                // What a panic has cut short does not matter.
                let worst = if kinds.0 == Kind::Panic || kinds.1 == Kind::Panic {
                    Kind::Panic
                } else {
                    Kind::Rejected
                };
                let messages = sides.filter(|(said, _)| said.kind == worst);
                let messages: Vec<_> =
                    messages.map(|(_, text)| without_values(text, args)).collect();
                Distance { what: messages.join(" / "), ..Distance::default() }
            }
        };
        let follows_offsets = OF_OFFSETS.contains(&by.trim_end_matches(LATER_PARTS));
        Manner { by, what, kinds, explained, exact, follows_offsets }
    }

    /// The same without its exact amount.
    pub fn rough(&self) -> Manner {
        Manner { exact: String::new(), ..self.clone() }
    }

    /// The same with its exact amount in place of the sort.
    pub fn spelled_out(&self) -> Manner {
        Manner { by: self.exact.clone(), follows_offsets: false, ..self.rough() }
    }

    /// The same for only the first part that differs, if later ones do too.
    pub fn of_first_part(&self) -> Option<Manner> {
        let by = self.by.strip_suffix(LATER_PARTS)?.into();
        Some(Manner { by, exact: self.exact.replace(LATER_PARTS, ""), ..self.clone() })
    }

    /// What all the mismatches of one rule have in common. One slip in arithmetic may move any part
    /// of a value, but a parser reads each part with code of its own. And one change to a parser
    /// swaps many pairs of refusals.
    pub fn class(&self, op: Op) -> Manner {
        let (by, what) = (self.by_of_class(op), self.what_of_class(op).into());
        Manner { by, what, exact: String::new(), follows_offsets: false, ..*self }
    }

    /// Whether it is of this class.
    pub fn is_of(&self, class: &Manner, op: Op) -> bool {
        (self.kinds, self.explained) == (class.kinds, class.explained)
            && self.what_of_class(op) == class.what
            && self.by_of_class(op) == class.by
    }

    /// A user's own text has few features, so a mark that comes or goes must tell causes apart. A
    /// word need not: one slip may swap the names of all months.
    fn by_of_class(&self, op: Op) -> String {
        let is_word = |piece: &str| piece.len() > 1 && piece != "for";
        let is_spelled_out = op.is_defined() && op.reads_text() && self.by.starts_with('`');
        if !is_spelled_out || pieces(&self.by).any(is_word) {
            return String::new();
        }
        // Only the marks that one side alone has, wherever they stand.
        let [ours, theirs] =
            [1, 3].map(|at| BTreeSet::from_iter(self.by.split('`').nth(at).unwrap_or("").chars()));
        ours.symmetric_difference(&theirs).filter(|&&mark| mark != '#').collect()
    }

    /// Whether a side has timed out.
    pub fn hangs(&self) -> bool {
        self.kinds.0 == Kind::Timeout || self.kinds.1 == Kind::Timeout
    }

    fn what_of_class(&self, op: Op) -> &str {
        match self.kinds {
            (Kind::Ok, Kind::Ok) if !op.parses() => "",
            (Kind::Rejected, Kind::Rejected) => "",
            _ => &self.what,
        }
    }

    /// Whether both sides give a value.
    pub fn has_values(&self) -> bool {
        self.kinds == (Kind::Ok, Kind::Ok)
    }

    /// Whether it has a message that says more than any unrelated code might.
    pub fn is_telling(&self, op: Op) -> bool {
        let fewest_words = if op.parses() { 2 } else { 3 };
        let is_telling =
            |it: &str| it.split(' ').count() >= fewest_words && !it.ends_with("overflow");
        self.kinds.0 != self.kinds.1 && self.what.split(" / ").any(is_telling)
    }

    /// Whether it says just how far apart the answers are.
    pub fn is_precise(&self) -> bool {
        let by = self.by.trim_end_matches(LATER_PARTS);
        self.follows_offsets || !["", "more", "less", "other"].contains(&by)
    }

    /// Whether it is the manner that a ledger writes as `text`, with or without an amount.
    pub fn is(&self, text: &str) -> bool {
        let rest = text.strip_prefix(&self.what);
        let is_own = |amount: &str| amount == self.by || !amount.is_empty() && amount == self.exact;
        rest.is_some_and(|rest| rest.is_empty() || rest.strip_prefix(": ").is_some_and(is_own))
    }
}

impl fmt::Display for Manner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.what, if self.by.is_empty() { "" } else { ": " }, self.by)
    }
}
