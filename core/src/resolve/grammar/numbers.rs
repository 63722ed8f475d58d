//! Reads numbers, in digits and in words.

use core::ops::RangeInclusive;

use super::parser::{Parser, Read};

/// 1 to 19.
const SMALL: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const SMALL_ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth \
    eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth";

/// From 20 up.
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const TENS_ORDINALS: &str = "twentieth thirtieth";

impl Parser<'_> {
    /// A number written with so many digits, which must be at most 9.
    pub fn digits(&mut self, lengths: RangeInclusive<usize>) -> Read<u32> {
        self.token(|text| text.parse().ok().filter(|_| lengths.contains(&text.len())))
    }

    /// `12`, `twelve`, `forty-five`. One too great for an `i64` saturates.
    pub fn cardinal(&mut self) -> Read<i64> {
        self.any(&[Self::any_digits, |p| p.tens_and(SMALL), Self::tens, |p| p.place(SMALL, 19)])
    }

    /// `3rd`, `third`, `twenty-first`.
    pub fn ordinal(&mut self) -> Read<i64> {
        self.any(&[
            Self::suffixed_digits,
            |p| p.tens_and(SMALL_ORDINALS),
            |p| Ok(10 + 10 * p.place(TENS_ORDINALS, 2)?),
            |p| p.place(SMALL_ORDINALS, 19),
        ])
    }

    fn any_digits(&mut self) -> Read<i64> {
        self.token(|text| {
            let is_number = text.starts_with(|c: char| c.is_ascii_digit());
            is_number.then(|| text.parse().unwrap_or(i64::MAX))
        })
    }

    fn suffixed_digits(&mut self) -> Read<i64> {
        let number = self.any_digits()?;
        self.words(match (number % 100, number % 10) {
            (11..=13, _) | (_, 0 | 4..) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            _ => "rd",
        })?;
        Ok(number)
    }

    fn tens(&mut self) -> Read<i64> {
        Ok(10 + 10 * self.place(TENS, 8)?)
    }

    fn tens_and(&mut self, ones: &str) -> Read<i64> {
        Ok(self.tens()? + self.place(ones, 9)?)
    }

    /// The place of the next word in a list, from 1 to `last`.
    fn place(&mut self, list: &str, last: i64) -> Read<i64> {
        self.may_be_in(list)?;
        let mut places = (1..=last).zip(list.split([' ']));
        self.token(|text| places.find(|&(_, word)| word == text).map(|(place, _)| place))
    }
}
