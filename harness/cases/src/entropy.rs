//! The choices that generators make, from splitmix64 or from a fuzzer's bytes.

use std::hint::select_unpredictable;
use std::vec;

/// A supply of choices. It is no trait, so that a generator needs no call for each one.
#[derive(Debug)]
pub struct Entropy {
    own: SplitMix64,
    /// Made one choice ahead: a generator branches on each choice, and would wait for it.
    ready: u64,
    /// For a seeded case, its operation's generator and its index.
    place: Option<(SplitMix64, u64)>,
    /// What is left of a fuzzer's input, if the choices are that.
    bytes: Option<vec::IntoIter<u8>>,
}

impl From<SplitMix64> for Entropy {
    #[inline]
    fn from(mut own: SplitMix64) -> Entropy {
        Entropy { ready: own.next_bits(), own, place: None, bytes: None }
    }
}

impl Entropy {
    /// The choices of the case at `index`, among those that come from `root`.
    #[inline]
    pub fn of_case(root: SplitMix64, index: u64) -> Entropy {
        Entropy { place: Some((root, index)), ..root.fork(index).into() }
    }

    /// The choices that a fuzzer's `bytes` stand for. Past their end, each is 0.
    pub fn of_bytes(bytes: &[u8]) -> Entropy {
        Entropy { bytes: Some(Vec::from(bytes).into_iter()), ..SplitMix64(0).into() }
    }

    /// Whether a fuzzer's bytes have all been used.
    pub fn is_spent(&self) -> bool {
        self.bytes.as_ref().is_some_and(|bytes| bytes.len() == 0)
    }

    /// A number from 0 to `most`, inclusive.
    #[inline]
    pub fn up_to(&mut self, most: u64) -> u64 {
        match &mut self.bytes {
            None => scale(self.next_bits(), most),
            Some(bytes) => read_up_to(bytes, most),
        }
    }

    /// The same for two numbers, with no branch on the `count` of them that are wanted. The others
    /// must have 0 as their `most`, and use up no choice.
    #[inline(always)]
    pub fn up_to_each(&mut self, most: [u64; 2], count: u8) -> [u64; 2] {
        if let Some(bytes) = &mut self.bytes {
            return [read_up_to(bytes, most[0]), read_up_to(bytes, most[1])];
        }
        let mut ahead = self.own;
        let [first, second, third] = [self.ready, ahead.next_bits(), ahead.next_bits()];
        self.ready = select_unpredictable(
            count == 0,
            first,
            select_unpredictable(count == 1, second, third),
        );
        self.own.0 = self.own.0.wrapping_add(GAMMA.wrapping_mul(count.into()));
        [scale(first, most[0]), scale(second, most[1])]
    }

    /// One of `choices`, if there are any.
    pub fn choose<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.up_to(choices.len().checked_sub(1)? as u64) as usize)
    }

    /// A seed that runs of `span` neighbouring cases share, for an argument that is dear to load.
    pub fn shared(&mut self, span: u64) -> u64 {
        match self.place {
            Some((root, index)) => root.fork(!(index / span)).0,
            None if self.bytes.is_some() => self.up_to(u32::MAX.into()),
            None => self.next_bits(),
        }
    }

    #[inline]
    fn next_bits(&mut self) -> u64 {
        std::mem::replace(&mut self.ready, self.own.next_bits())
    }
}

/// Takes as many bytes as `most` has, the highest first. A stored input's meaning rests on this.
#[cold]
fn read_up_to(bytes: &mut vec::IntoIter<u8>, most: u64) -> u64 {
    let width = (u64::BITS - most.leading_zeros()).div_ceil(8) as usize;
    let number = bytes.take(width).fold(0, |number, byte| number << 8 | u64::from(byte));
    most.checked_add(1).map_or(number, |count| number % count)
}

/// Steele, Lea and Flood's SplitMix64. It is written out here because a seed's meaning must not
/// hang on a dependency.
#[derive(Clone, Copy, Debug)]
pub struct SplitMix64(pub u64);

const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

impl SplitMix64 {
    /// The next 64 bits.
    #[inline]
    pub fn next_bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }

    /// A number from 0 to `most`, inclusive.
    #[inline]
    pub fn up_to(&mut self, most: u64) -> u64 {
        scale(self.next_bits(), most)
    }

    /// A generator of its own for each `key`, reached in one step.
    #[inline]
    pub fn fork(self, key: u64) -> SplitMix64 {
        SplitMix64(SplitMix64(self.0.wrapping_add(key.wrapping_mul(GAMMA))).next_bits())
    }

    /// A generator of its own for each `text`. Its state is also a digest that never changes.
    pub fn absorb(self, text: &str) -> SplitMix64 {
        text.bytes().fold(self, |state, byte| state.fork(byte.into()))
    }
}

/// Maps 64 random bits onto `0..=most`.
#[inline]
pub fn scale(bits: u64, most: u64) -> u64 {
    (u128::from(bits).wrapping_mul(u128::from(most) + 1) >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splitmix64_gives_its_published_sequence() {
        let mut random = SplitMix64(1_234_567);
        let first = [(); 3].map(|()| random.next_bits());
        assert_eq!(
            first,
            [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423]
        );
    }

    #[test]
    fn a_choice_takes_only_the_bytes_that_it_needs() {
        let mut entropy = Entropy::of_bytes(&[7, 1, 2, 0xAB, 0xCD]);
        let choices = [0, 4, 999, u64::MAX, 9].map(|most| entropy.up_to(most));
        assert_eq!(choices, [0, 7 % 5, 0x0102, 0xABCD, 0]);
        assert!(entropy.is_spent());
    }
}
