//! Notes what the sides did on the first cases of a source, in whatever order its batches come.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::ledger::drawn::MOST_DRAWN;
use super::ledger::marks::Marks;

/// The marks of the batches of one source.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    /// The indices that were asked, in order.
    asked: Vec<Range<u64>>,
    /// The marks of each batch that did not simply agree, by its first index. Text takes least room.
    batches: BTreeMap<u64, String>,
}

impl Seen {
    /// Notes a batch.
    pub fn add(&mut self, marks: Marks) {
        if !marks.signs.is_empty() {
            self.batches.insert(marks.asked.start, marks.to_string());
        }
        self.add_asked(marks.asked);
    }

    /// Takes in another shard's batches.
    pub fn merge(&mut self, other: Seen) {
        self.batches.extend(other.batches);
        other.asked.into_iter().for_each(|asked| self.add_asked(asked));
    }

    /// The marks from the first case that was asked, up to the next that was not.
    pub fn marks(&self) -> Marks {
        let asked = self.asked.first().cloned().unwrap_or_default();
        let batches = self.batches.range(asked.clone());
        let batches = batches.flat_map(|(&from, text)| Marks::read(text, from, MOST_DRAWN));
        Marks { asked, signs: batches.flat_map(|marks| marks.signs).collect() }
    }

    fn add_asked(&mut self, asked: Range<u64>) {
        self.asked.push(asked);
        self.asked.sort_by_key(|it| (it.start, it.end));
        self.asked.dedup_by(|later, earlier| {
            let is_joined = earlier.end == later.start;
            earlier.end = if is_joined { later.end } else { earlier.end };
            is_joined
        });
    }
}
