//! Numbers from several distributions, each with its share of 100 draws.
//!
//! A `match` on the share says the same, but no processor can predict its branches, which cost
//! a tenth of a draw's time. A table has none.

use super::Draw;

/// One choice: `least + step * n`, where `n` comes from `list`, or else is any number up to `most`.
#[derive(Clone, Copy)]
pub struct Term {
    least: i32,
    step: i32,
    most: u32,
    list: &'static [i32],
    is_drawn: bool,
}

/// As [`Draw::between`].
pub const fn between(least: i32, most: i32) -> Term {
    Term { least, step: 1, most: most.abs_diff(least), list: &[], is_drawn: true }
}

/// As [`Draw::pick`].
pub const fn pick(list: &'static [i32]) -> Term {
    Term { list, ..between(0, list.len() as i32 - 1) }
}

/// As [`Draw::nudge`].
pub const NUDGE: Term = pick(&[0, 0, 1, -1]);
/// It uses up no choice, and only another such may follow it.
pub const ZERO: Term = Term { is_drawn: false, ..between(0, 0) };

impl Term {
    pub const fn times(self, factor: i32) -> Term {
        Term { least: self.least * factor, step: self.step * factor, ..self }
    }

    pub const fn plus(self, number: i32) -> Term {
        Term { least: self.least + number, ..self }
    }
}

/// Sums of two terms, and the one that each roll from 0 to 99 leads to.
pub struct Mix {
    by_roll: [u8; 100],
    sums: [Sum; 16],
    numbers: [i32; 64],
}

/// For each term, a choice `n` gives `numbers[first + (n & mask)] + step * n`. So a list has no
/// `step`, and a range has no `mask`.
#[derive(Clone, Copy)]
struct Sum {
    most: [u32; 2],
    step: [i32; 2],
    first: [u8; 2],
    mask: [u8; 2],
    choices: u8,
}

/// Each sum is taken by the rolls below its own number that no earlier one takes. Any rolls that
/// are left give 0.
pub const fn mix(shares: &[(usize, Term, Term)]) -> Mix {
    let zero = Sum { most: [0; 2], step: [0; 2], first: [0; 2], mask: [0; 2], choices: 0 };
    let mut mix = Mix { by_roll: [shares.len() as u8; 100], sums: [zero; 16], numbers: [0; 64] };
    let (mut at, mut roll, mut used) = (0, 0, 1);
    while at < 2 * shares.len() {
        let ((end, one, other), sum, side) = (shares[at / 2], &mut mix.sums[at / 2], at % 2);
        let Term { least, step, most, list, is_drawn } = [one, other][side];
        (sum.most[side], sum.first[side]) = (most, used as u8);
        sum.choices += is_drawn as u8;
        if list.is_empty() {
            (sum.step[side], mix.numbers[used]) = (step, least);
            used += 1;
        }
        while used < sum.first[side] as usize + list.len() {
            mix.numbers[used] = least + step * list[used - sum.first[side] as usize];
            (sum.mask[side], used) = (u8::MAX, used + 1);
        }
        while roll < end {
            (mix.by_roll[roll], roll) = (at as u8 / 2, roll + 1);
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
        let Sum { most, step, first, mask, choices } =
            &mix.sums[usize::from(mix.by_roll[roll] % 16)];
        let chosen = self.entropy.up_to_each([most[0].into(), most[1].into()], *choices);
        let term = |side: usize| {
            let place = first[side] + (chosen[side] as u8 & mask[side]);
            mix.numbers[usize::from(place % 64)] + step[side] * chosen[side] as i32
        };
        (roll, term(0) + term(1))
    }
}
