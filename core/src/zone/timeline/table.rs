//! A sorted list of changes, and the search in it.

use alloc::vec::Vec;

use super::{RegimeId, Span};

/// Which regime is in force when: `regimes[i]` ends at `changes[i]`, and the last one never does.
#[derive(PartialEq, Eq)]
pub(in crate::zone) struct Table {
    changes: Vec<i64>,
    regimes: Vec<RegimeId>,
}

impl Table {
    /// A table that stays in one regime, with room for `capacity` changes.
    pub fn new(first: RegimeId, capacity: usize) -> Table {
        let mut regimes = Vec::with_capacity(capacity + 1);
        regimes.push(first);
        Table { changes: Vec::with_capacity(capacity), regimes }
    }

    /// Puts `regime` in force from `instant` on, in place of whatever the table had there.
    #[inline]
    pub fn change(&mut self, instant: i64, regime: RegimeId) {
        while self.changes.pop_if(|last| *last >= instant).is_some() {
            self.regimes.pop();
        }
        self.changes.push(instant);
        self.regimes.push(regime);
    }

    /// The same, less each change to the regime that is in force. A search for the next real one
    /// would otherwise visit every year of a rule that never ends daylight saving time.
    pub fn without_idle_changes(mut self) -> Table {
        let mut pairs = self.regimes.windows(2);
        if pairs.clone().fold(true, |all, pair| all & (pair[0] != pair[1])) {
            return self;
        }
        self.changes.retain(|_| pairs.next().is_some_and(|pair| pair[0] != pair[1]));
        self.regimes.dedup();
        self
    }

    /// The span that never ends.
    #[inline]
    pub fn last_span(&self) -> Span {
        self.span(self.changes.len())
    }

    #[inline]
    pub fn span_at(&self, instant: i64) -> Span {
        self.span(self.changes.partition_point(|&change| change <= instant))
    }

    #[inline]
    fn span(&self, index: usize) -> Span {
        Span {
            start: index.checked_sub(1).map_or(i64::MIN, |previous| self.changes[previous]),
            end: self.changes.get(index).copied().unwrap_or(i64::MAX),
            regime: self.regimes[index],
        }
    }
}
