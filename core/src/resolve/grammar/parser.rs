//! A place among a phrase's tokens, and the means to try one form after another.

use alloc::vec::Vec;

use super::tokens::{Token, split};
use crate::resolve::error::{PhraseError, PhraseErrorKind};
use crate::resolve::period::Today;

/// Why a form gave no value.
pub(super) enum Miss {
    /// The words are not of this form, so another may be tried.
    OtherForm,
    /// They are, but make no sense.
    Fault(PhraseError),
}

impl From<PhraseError> for Miss {
    fn from(error: PhraseError) -> Miss {
        Miss::Fault(error)
    }
}

pub(super) type Read<T> = Result<T, Miss>;

/// Each method that reads one token, or fixed words, stays in place when it misses. A form that
/// reads more is tried with [`Parser::optional`] or [`Parser::any`], which go back.
pub(super) struct Parser<'a> {
    pub today: Today,
    phrase: &'a str,
    tokens: Vec<Token<'a>>,
    next: usize,
    /// The first token that no form has got past.
    furthest: usize,
}

impl<'a> Parser<'a> {
    pub fn new(phrase: &'a str, today: Today) -> Parser<'a> {
        Parser { today, phrase, tokens: split(phrase), next: 0, furthest: 0 }
    }

    pub fn position(&self) -> usize {
        self.tokens.get(self.next).map_or(self.phrase.len(), |token| token.position)
    }

    pub fn peek(&self) -> Option<&str> {
        self.tokens.get(self.next).map(|token| token.text.as_str())
    }

    pub fn end(&self) -> Read<()> {
        require(self.next == self.tokens.len())
    }

    /// The next token's value, if it has one.
    pub fn token<T>(&mut self, value: impl FnOnce(&str) -> Option<T>) -> Read<T> {
        let value = self.tokens.get(self.next).and_then(|token| value(&token.text));
        let value = value.ok_or(Miss::OtherForm)?;
        self.next += 1;
        self.furthest = self.furthest.max(self.next);
        Ok(value)
    }

    /// Misses unless the next token is somewhere in `list`. This spares most calls splitting theirs.
    pub fn may_be_in(&self, list: &str) -> Read<()> {
        require(self.peek().is_some_and(|text| list.contains(text)))
    }

    /// Reads the first of some choices that is there, as in `"ago|from now"`.
    pub fn words(&mut self, choices: &str) -> Read<()> {
        self.may_be_in(choices)?;
        let start = self.next;
        // Between short words, a set of characters is quicker to find than a lone one.
        for choice in choices.split(['|']) {
            let is_next = |word| self.token(|text| (text == word).then_some(())).is_ok();
            if choice.split([' ']).all(is_next) {
                return Ok(());
            }
            self.next = start;
        }
        Err(Miss::OtherForm)
    }

    /// Whether such [words](Parser::words) were there to read.
    pub fn take(&mut self, choices: &str) -> bool {
        self.words(choices).is_ok()
    }

    /// The value beside the first [words](Parser::words) of a table that are there.
    pub fn look_up<T: Copy>(&mut self, table: &[(&str, T)]) -> Read<T> {
        let row = table.iter().find(|(choices, _)| self.take(choices));
        row.map(|&(_, value)| value).ok_or(Miss::OtherForm)
    }

    pub fn optional<T>(&mut self, form: impl FnOnce(&mut Self) -> Read<T>) -> Read<Option<T>> {
        let start = self.next;
        match form(self) {
            Err(Miss::OtherForm) => {
                self.next = start;
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    /// The first of some forms that the words have.
    pub fn any<T>(&mut self, forms: &[fn(&mut Self) -> Read<T>]) -> Read<T> {
        let found = forms.iter().find_map(|form| self.optional(form).transpose());
        found.unwrap_or(Err(Miss::OtherForm))
    }

    /// The same, for forms that read to the phrase's end. A fault in one counts only if no later
    /// one reads: `1 week before last night` is not one o'clock in the week before last.
    pub fn any_whole<T>(&mut self, forms: &[fn(&mut Self) -> Read<T>]) -> Read<T> {
        let (start, mut miss) = (self.next, Miss::OtherForm);
        for form in forms {
            self.next = start;
            match (form(self), &miss) {
                (Ok(read), _) => return Ok(read),
                (Err(first), Miss::OtherForm) => miss = first,
                _ => {}
            }
        }
        Err(miss)
    }

    pub fn explain(&self, miss: Miss) -> PhraseError {
        let kind = PhraseErrorKind::NotUnderstood;
        match (miss, self.tokens.get(self.furthest)) {
            (Miss::Fault(error), _) => error,
            (_, Some(token)) => {
                kind.at(token.position, format_args!("unexpected {:?}", token.written))
            }
            (_, None) => kind.at(self.phrase.len(), "the phrase ends too soon"),
        }
    }
}

pub(super) fn require(is_this_form: bool) -> Read<()> {
    if is_this_form { Ok(()) } else { Err(Miss::OtherForm) }
}
