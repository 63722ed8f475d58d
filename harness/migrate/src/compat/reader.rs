//! Reads fields from text.

use super::clock::Civil;
use super::fields::Fields;
use super::format::{Item, MONTHS, WEEKDAYS, items, width};

/// A method that gives `None` has refused the text.
pub struct Reader<'a> {
    pub rest: &'a str,
    pub fields: Fields,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Reader { rest: text, fields: Fields::default() }
    }

    /// The value, if all of the text has been read.
    pub fn finish<T: Civil>(self) -> Option<T> {
        self.fields.resolve().filter(|_| self.rest.is_empty())
    }

    pub fn read(&mut self, format: &str) -> Option<()> {
        for item in items(format)? {
            match item {
                Item::Literal(space) if space.is_whitespace() => self.rest = self.rest.trim_start(),
                Item::Literal(literal) => self.rest = self.rest.strip_prefix(literal)?,
                Item::Number(letter, _) => self.number(letter)?,
                Item::Named(name) => self.named(name)?,
            }
        }
        Some(())
    }

    fn number(&mut self, letter: char) -> Option<()> {
        self.rest = self.rest.trim_start();
        let number = match letter {
            'Y' | 'G' if self.word("-") => -self.digits(1, usize::MAX)?,
            'Y' | 'G' if self.word("+") => self.digits(1, usize::MAX)?,
            's' => self.digits(1, usize::MAX)?,
            _ => self.digits(1, width(letter))?,
        };
        self.fields.set(letter, number)
    }

    fn named(&mut self, name: &str) -> Option<()> {
        let (letter, number) = match name {
            "a" | "A" => ('u', self.name(&WEEKDAYS, name == "A")? + 1),
            "b" | "B" => ('m', self.name(&MONTHS, name == "B")? + 1),
            "p" | "P" => ('p', ["am", "pm"].iter().position(|it| self.word(it))? as i64),
            "Z" => {
                self.rest = self.rest.trim_start_matches(|it: char| !it.is_whitespace());
                return Some(());
            }
            "+" => {
                self.read("%Y -%m -%d")?;
                self.rest = self.rest.strip_prefix(['T', 't', ' '])?;
                self.read("%H :%M :%S%.f ")?;
                (
                    'z',
                    if self.word("utc") || self.word("z") { 0 } else { self.offset(true, false)? },
                )
            }
            _ if name.ends_with('z') => {
                self.rest = self.rest.trim_start();
                let is_lax = name == "#z";
                ('z', if is_lax && self.word("z") { 0 } else { self.offset(true, is_lax)? })
            }
            _ if name.starts_with('.') && !self.word(".") => return Some(()),
            _ => ('f', self.fraction(name.trim_matches(['.', 'f']).parse().ok())?),
        };
        self.fields.set(letter, number)
    }

    /// Just `count` digits of a second, or any number of them, as nanoseconds.
    fn fraction(&mut self, count: Option<usize>) -> Option<i64> {
        let before = self.rest.len();
        let digits = self.digits(count.unwrap_or(1), count.unwrap_or(9))?;
        let nanos = digits * 10_i64.pow((9 + self.rest.len() - before) as u32);
        if count.is_none() {
            self.rest = self.rest.trim_start_matches(|it: char| it.is_ascii_digit());
        }
        Some(nanos)
    }

    /// Steps over `word` in any case, if that comes next.
    fn word(&mut self, word: &str) -> bool {
        let is_next = self.rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        self.rest = &self.rest[if is_next { word.len() } else { 0 }..];
        is_next
    }

    /// The position of the name whose first three letters come next.
    pub fn name(&mut self, names: &[&str], may_be_long: bool) -> Option<i64> {
        let position = names.iter().position(|it| self.word(&it[..3]))?;
        if may_be_long {
            self.word(&names[position][3..]);
        }
        Some(position as i64)
    }

    pub fn digits(&mut self, least: usize, most: usize) -> Option<i64> {
        let count = self.rest.bytes().take(most).take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(count);
        self.rest = rest;
        digits.parse().ok().filter(|_| count >= least)
    }

    pub fn two_digits(&mut self, letter: char) -> Option<()> {
        let number = self.digits(2, 2)?;
        self.fields.set(letter, number)
    }

    /// White space that must be there.
    pub fn space(&mut self) -> Option<()> {
        self.rest = self.rest.strip_prefix(char::is_whitespace)?.trim_start();
        Some(())
    }

    /// A sign, hours and minutes, as seconds.
    pub fn offset(&mut self, may_have_colon: bool, may_lack_minutes: bool) -> Option<i64> {
        let sign = [1, -1, -1][["+", "-", "\u{2212}"].iter().position(|it| self.word(it))?];
        let hours = self.digits(2, 2)?;
        if may_have_colon {
            self.rest = self.rest.trim_start_matches(|it: char| it == ':' || it.is_whitespace());
        }
        let minutes = if may_lack_minutes && self.rest.is_empty() { 0 } else { self.digits(2, 2)? };
        (minutes < 60).then_some(sign * (hours * 3600 + minutes * 60))
    }

    /// The zone of RFC 2822 text.
    pub fn mail_zone(&mut self) -> Option<()> {
        let after = self.rest.trim_start_matches(|it: char| it.is_ascii_alphabetic());
        let name = self.rest[..self.rest.len() - after.len()].to_lowercase();
        self.rest = after;
        let hours = |count: i64| count * 3600;
        let seconds = match name.as_str() {
            "" if after.starts_with(['+', '-']) => self.offset(false, false)?,
            "edt" => hours(-4),
            "est" | "cdt" => hours(-5),
            "cst" | "mdt" => hours(-6),
            "mst" | "pdt" => hours(-7),
            "pst" => hours(-8),
            name if name == "gmt" || name == "ut" || name.len() == 1 && name != "j" => 0,
            _ => return None,
        };
        self.fields.set('z', seconds)
    }

    /// Steps over any comments in brackets, which may nest.
    pub fn comments(&mut self) {
        let (mut chars, mut depth) = (self.rest.chars(), 0);
        while let Some(next) = chars.next() {
            match (next, depth) {
                ('(', _) => depth += 1,
                (space, 0) if space.is_whitespace() => {}
                (_, 0) => return,
                (')', 1) => (depth, self.rest) = (0, chars.as_str()),
                (')', _) => depth -= 1,
                ('\\', _) => _ = chars.next(),
                _ => {}
            }
        }
    }
}
