//! One of several parts of a run, which needs to know nothing of the others.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use anyhow::{Context, Result};

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// A run that is not divided.
    pub const WHOLE: Shard = Shard { index: 1, count: 1 };

    /// Which part it is, and of how many.
    pub fn position(self) -> (u32, u32) {
        (self.index, self.count)
    }

    /// Its part of a source of `cases`. Each `turn` deals the parts out afresh, so that no shard
    /// gets the case of every source that has only one.
    pub(super) fn part(self, cases: u64, turn: usize) -> Range<u64> {
        let count = u128::from(self.count);
        let part = (u128::from(self.index) + turn as u128) % count;
        let edge = |part| (u128::from(cases) * part / count) as u64;
        edge(part)..edge(part + 1)
    }
}

impl FromStr for Shard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Shard> {
        let read = |(index, count): (&str, &str)| {
            Some(Shard { index: index.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        let shard = text.split_once('/').and_then(read);
        let shard = shard.filter(|shard| (1..=shard.count).contains(&shard.index));
        shard.context("a shard is K/N, with K from 1 to N")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_hold_each_case_once() {
        for (cases, count, turn) in [(0, 3, 0), (1, 4, 2), (10, 3, 7), (u64::MAX, 7, 1), (5, 1, 9)]
        {
            let mut parts: Vec<_> =
                (1..=count).map(|index| Shard { index, count }.part(cases, turn)).collect();
            parts.sort_by_key(|part| (part.start, part.end));
            let end = parts.iter().try_fold(0, |end, part| (part.start == end).then_some(part.end));
            assert_eq!(end, Some(cases), "{parts:?}");
        }
    }
}
