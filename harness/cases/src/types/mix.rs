//! Numbers from several distributions, each with its share of 100 draws.
//!
//! A `match` on the share says the same, but no processor can predict its branches, and they would
//! take most of a draw's time. A table has none.

use std::hint::select_unpredictable;

use super::Draw;

/// One choice: `least + step * n`, where `n` comes from `list`, or else is any number up to `most`.
#[derive(Clone, Copy)]
pub struct Term {
    least: i32,
    step: i32,
    most: u32,
    list: &'static [i32],
    is_listed: bool,
    is_drawn: bool,
}

/// Always this number. It uses up no choice.
pub const fn just(number: i32) -> Term {
    Term { is_drawn: false, ..between(number, number) }
}

/// As [`Draw::between`].
pub const fn between(least: i32, most: i32) -> Term {
    let most = most.abs_diff(least);
    Term { least, step: 1, most, list: &[0], is_listed: false, is_drawn: true }
}

/// As [`Draw::pick`].
pub const fn pick(list: &'static [i32]) -> Term {
    Term { list, is_listed: true, ..between(0, list.len() as i32 - 1) }
}

/// As [`Draw::nudge`].
pub const NUDGE: Term = pick(&[0, 0, 1, -1]);
/// For a sum of just one term.
pub const ZERO: Term = just(0);

impl Term {
    #[inline(always)]
    fn at(&self, choice: usize) -> i32 {
        let listed = self.list[select_unpredictable(self.is_listed, choice, 0)];
        self.least + self.step * select_unpredictable(self.is_listed, listed, choice as i32)
    }

    pub const fn times(self, factor: i32) -> Term {
        Term { least: self.least * factor, step: self.step * factor, ..self }
    }

    pub const fn plus(self, number: i32) -> Term {
        Term { least: self.least + number, ..self }
    }
}

/// Sums of two terms, and the one that each roll from 0 to 99 leads to.
#[derive(Clone, Copy)]
pub struct Mix {
    sums: [[Term; 2]; 16],
    by_roll: [(u8, u8); 100],
}

/// Each sum is taken by the rolls below its own number that no earlier one takes. Any rolls that
/// are left give 0.
pub const fn mix(shares: &[(usize, Term, Term)]) -> Mix {
    let mut mix = Mix { sums: [[ZERO; 2]; 16], by_roll: [(shares.len() as u8, 0); 100] };
    let (mut at, mut roll) = (0, 0);
    while at < shares.len() {
        let (end, first, second) = shares[at];
        mix.sums[at] = [first, second];
        while roll < end {
            mix.by_roll[roll] = (at as u8, first.is_drawn as u8 + second.is_drawn as u8);
            roll += 1;
        }
        at += 1;
    }
    mix
}

impl Draw<'_> {
    /// A roll from 0 to 99, and a number of the sum that it leads to.
    #[inline(always)]
    pub(super) fn draw_from(&mut self, mix: &Mix) -> (usize, i32) {
        let roll = self.below(100);
        let (at, count) = mix.by_roll[roll];
        let [first, second] = &mix.sums[usize::from(at % 16)];
        let [one, other] = self.entropy.up_to_each([first.most.into(), second.most.into()], count);
        (roll, first.at(one as usize) + second.at(other as usize))
    }
}
