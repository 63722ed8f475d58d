//! The choices that generators make, from splitmix64 or from a fuzzer's bytes.

/// A supply of choices.
pub trait Entropy {
    /// A number from 0 to `most`, inclusive.
    fn up_to(&mut self, most: u64) -> u64;

    /// A seed that runs of `span` neighbouring cases share, for an argument that is dear to load.
    fn shared(&mut self, span: u64) -> u64;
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

impl Entropy for SplitMix64 {
    #[inline]
    fn up_to(&mut self, most: u64) -> u64 {
        scale(self.next_bits(), most)
    }

    fn shared(&mut self, _span: u64) -> u64 {
        self.next_bits()
    }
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
}
