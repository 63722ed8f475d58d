//! The English names of months and weekdays, and their look-up by first three letters.

use crate::{Month, Weekday};

pub(super) static MONTHS: Names<12> = Names::new(Month::NAMES);
pub(super) static WEEKDAYS: Names<7> = Names::new(Weekday::NAMES);

const SLOTS: usize = 32;
const VACANT: u8 = u8::MAX;

/// A list of names with a perfect hash of their abbreviations, so that finding one takes no search.
///
/// The hash is multiplicative (Knuth, TAOCP volume 3, 6.4). Its multiplier is found at compile
/// time.
pub(super) struct Names<const N: usize> {
    long: [&'static str; N],
    short: [[u8; 3]; N],
    multiplier: u32,
    slots: [u8; SLOTS],
}

impl<const N: usize> Names<N> {
    pub(super) const fn new(long: [&'static str; N]) -> Self {
        let mut names = Self { long, short: [[0; 3]; N], multiplier: 1, slots: [VACANT; SLOTS] };
        let mut index = 0;
        while index < N {
            let short = *long[index].as_bytes().first_chunk().expect("names have three letters");
            let slot = names.slot(short);
            if names.slots[slot] == VACANT {
                names.slots[slot] = index as u8;
                names.short[index] = short;
                index += 1;
            } else {
                names.multiplier = names.multiplier.wrapping_add(0x9E37_79B9);
                names.slots = [VACANT; SLOTS];
                index = 0;
            }
        }
        names
    }

    #[inline]
    const fn slot(&self, short: [u8; 3]) -> usize {
        (fold_case(short).wrapping_mul(self.multiplier) >> (u32::BITS - SLOTS.ilog2())) as usize
    }

    /// The index of the name that `short` abbreviates, in any case.
    #[inline]
    pub(super) fn find(&self, short: [u8; 3]) -> Option<usize> {
        let index = usize::from(self.slots[self.slot(short)]);
        (fold_case(*self.short.get(index)?) == fold_case(short)).then_some(index)
    }

    #[inline]
    pub(super) fn long(&self, index: usize) -> &'static str {
        self.long[index]
    }

    #[inline]
    pub(super) fn short(&self, index: usize) -> [u8; 3] {
        self.short[index]
    }
}

/// Setting bit 5 lowers a capital, and makes a letter of nothing else.
#[inline]
const fn fold_case([a, b, c]: [u8; 3]) -> u32 {
    u32::from_le_bytes([a, b, c, 0]) | 0x0020_2020
}
