//! A set of small numbers.

/// A set of the numbers below `64 * WORDS`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

/// Enough for the days of a year.
pub(super) type DayBits = Bits<6>;

/// Enough for the years 0 to 10,000.
pub(super) type YearBits = Bits<157>;

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Bits([0; WORDS]);

    #[inline]
    pub fn has(&self, number: u32) -> bool {
        self.0[number as usize / 64] >> (number % 64) & 1 == 1
    }

    /// Puts `first..=last` in the set, or takes it out. A backward range is empty.
    #[inline]
    pub fn set(&mut self, first: u32, last: u32, is_member: bool) {
        // A stride sets thousands of years, mostly one at a time.
        if first == last && is_member {
            self.0[first as usize / 64] |= 1 << (first % 64);
            return;
        }
        for index in first / 64..=last / 64 {
            let from_first = u64::MAX << first.saturating_sub(index * 64);
            let to_last = u64::MAX >> (index * 64 + 63).saturating_sub(last);
            let word = &mut self.0[index as usize];
            let mask = from_first & to_last;
            *word = if is_member { *word | mask } else { *word & !mask };
        }
    }

    /// The first number from `start` on that is in the set, or that is not.
    pub fn find(&self, start: u32, is_member: bool) -> Option<u32> {
        (start / 64..WORDS as u32).find_map(|index| {
            let word = self.0[index as usize];
            let candidates = if is_member { word } else { !word };
            let found = candidates & u64::MAX << start.saturating_sub(index * 64);
            (found != 0).then(|| index * 64 + found.trailing_zeros())
        })
    }

    /// The members, in ascending order.
    pub fn members(&self) -> impl Iterator<Item = u32> {
        core::iter::successors(self.find(0, true), |member| self.find(member + 1, true))
    }
}

impl<const WORDS: usize> FromIterator<u32> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Self {
        let mut bits = Self::EMPTY;
        numbers.into_iter().for_each(|number| bits.0[number as usize / 64] |= 1 << (number % 64));
        bits
    }
}
