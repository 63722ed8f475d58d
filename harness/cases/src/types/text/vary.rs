//! Changes to text whose grammar is known only by examples.

use crate::types::Draw;

/// In bytes. Joining texts again and again would only make them slow.
const LONGEST: usize = 400;
/// The numbers at which the fields of a date or a time begin and end.
const EDGES: [u32; 24] =
    [0, 1, 2, 5, 6, 7, 9, 10, 11, 12, 13, 23, 24, 28, 29, 30, 31, 32, 52, 53, 59, 60, 365, 366];
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKS: [&str; 12] = [" ", " ", "-", "+", ",", ".", ":", "/", "T", "Z", "e", "0"];

/// The runs of ASCII letters or digits in `text`, and each other character.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let sort = |c: char| c.is_ascii_alphanumeric().then_some(c.is_ascii_digit());
        let first = text.chars().next()?;
        let length = match sort(first) {
            None => first.len_utf8(),
            run => text.find(|c| sort(c) != run).unwrap_or(text.len()),
        };
        let piece;
        (piece, text) = text.split_at(length);
        Some(piece)
    })
}

impl Draw<'_> {
    /// `text` with a few changes, which may take from an `other` example or from `words`.
    pub(crate) fn varied(&mut self, text: &str, other: &str, words: &[String]) -> String {
        let mut text = text.to_owned();
        for _ in 0..self.pick(&[1, 1, 1, 2, 2, 3]) {
            match self.below(10) {
                0 => self.damage(&mut text),
                1..=3 => text = self.with_other_numbers(&text),
                4..=5 => text = self.mixed(&text, other),
                _ => text = self.with_another_piece(&text, other, words),
            }
        }
        text.truncate(text.floor_char_boundary(LONGEST));
        text
    }

    fn with_other_numbers(&mut self, text: &str) -> String {
        let is_number = |piece: &str| piece.starts_with(|c: char| c.is_ascii_digit());
        let count = pieces(text).filter(|piece| is_number(piece)).count();
        let (chosen, more, mut seen) = (self.below(count.max(1)), self.pick(&[0, 0, 50]), 0);
        let changed = pieces(text).map(|piece| {
            seen += usize::from(is_number(piece));
            if !is_number(piece) || seen != chosen + 1 && !self.chance(more) {
                return piece.to_owned();
            }
            let width = piece.len().min(18);
            let number = match self.below(10) {
                0..4 if width == 4 => self.year().rem_euclid(10_000).into(),
                0..5 => self.pick(&EDGES).into(),
                5 => piece.parse::<u64>().map_or(0, i128::from) + self.sign(),
                _ => self.between(0, 10_i128.pow(width as u32) - 1),
            };
            format!("{:01$}", number.abs(), if self.chance(85) { width } else { 0 })
        });
        changed.collect()
    }

    /// With one of the other's fields, with its end, or with all of it after.
    fn mixed(&mut self, text: &str, other: &str) -> String {
        if self.chance(60) {
            let [mut own, others] = [text, other].map(|it| Vec::from_iter(it.split(' ')));
            let at = self.below(own.len());
            let any = self.pick(&others);
            own[at] = others.get(at).filter(|_| self.chance(60)).unwrap_or(&any);
            return own.join(" ");
        }
        if self.chance(30) {
            return [text, other].join(self.pick(&[" ", " ", "", ",", "T"]));
        }
        let [own, others] = [text, other].map(|it| Vec::from_iter(pieces(it)));
        own[..self.below(own.len() + 1)].concat() + &others[self.below(others.len() + 1)..].concat()
    }

    fn with_another_piece(&mut self, text: &str, other: &str, words: &[String]) -> String {
        let [mut own, others] = [text, other].map(|it| Vec::from_iter(pieces(it)));
        let piece = match self.below(10) {
            0..4 if !words.is_empty() => {
                // The first words are the likeliest.
                let most = self.below(words.len());
                &words[self.below(most + 1)]
            }
            0..7 if !others.is_empty() => self.pick(&others),
            _ => self.pick(&MARKS),
        };
        // A word most likely belongs where another word stands.
        let is_word = |piece: &str| piece.starts_with(char::is_alphabetic);
        let places = Vec::from_iter((0..own.len()).filter(|&at| is_word(own[at])));
        if is_word(piece) && !places.is_empty() && self.chance(60) {
            let at = self.pick(&places);
            // One letter stands for a unit, and the source may not name each by itself.
            let letter = self.below(LETTERS.len());
            let is_any = own[at].len() == 1 && self.chance(40);
            own[at] = if is_any { &LETTERS[letter..=letter] } else { piece };
        } else {
            self.slip(&mut own, piece);
        }
        own.concat()
    }
}
