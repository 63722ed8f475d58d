//! Text: printed from a value by some grammar, and then often damaged.

mod custom;
mod damage;
mod format;
mod grammar;
pub mod shrink;
pub mod strftime;
pub mod tags;
mod vary;

pub use custom::{ANY, COMMON_FORMATS, any_text, in_format, samples};
use format::Fields;
pub use format::RFC2822;
use strftime::WEEKDAY_NAMES;
use timeproof_kit::shape::{MONTHS, Shape};
use timeproof_kit::value::{Text, Value};
pub use vary::pieces;

use super::{Draw, Generator, Role, Type, TypeDef};

/// Room for nearly any text, so that a reused string does not grow again.
const CAPACITY: usize = 256;
/// How often in 100 a text to parse is damaged.
pub const OFTEN: usize = 40;
/// The same for a format, since a damaged one mostly hides all else.
pub const SELDOM: usize = 5;

/// A strftime format that mostly names the fields of a date.
pub static DATE_FORMAT: Type = &format("DateFormat", &|draw| draw.format(Fields::Date));
/// The same, for a time.
pub static TIME_FORMAT: Type = &format("TimeFormat", &|draw| draw.format(Fields::Time));
/// The same, for both.
pub static DATE_TIME_FORMAT: Type =
    &format("DateTimeFormat", &|draw| draw.format(Fields::DateTime));
/// The same, with an offset.
pub static STAMP_FORMAT: Type =
    &format("StampFormat", &|draw| draw.format(Fields::Stamp)).with_offset();
/// Text that fits an earlier format, or nearly.
pub static FORMATTED: Type =
    &TypeDef::new("Formatted", Shape::Text, &|draw| draw.text(OFTEN, Draw::formatted))
        .role(Role::Formatted);

/// An ISO 8601 date, well formed or nearly. So is each text below.
pub static DATE_TEXT: Type = &grammar("DateText", "%F", &|draw| draw.iso_text(Fields::Date));
/// An ISO 8601 time.
pub static TIME_TEXT: Type = &grammar("TimeText", "%T", &|draw| draw.iso_text(Fields::Time));
/// An ISO 8601 date and time.
pub static DATE_TIME_TEXT: Type =
    &grammar("DateTimeText", "%FT%T", &|draw| draw.iso_text(Fields::DateTime));
/// RFC 3339.
pub static STAMP_TEXT: Type =
    &grammar("StampText", "%FT%T%:z", &|draw| draw.iso_text(Fields::Stamp)).with_offset();
/// RFC 2822.
pub static RFC2822_TEXT: Type =
    &grammar("Rfc2822Text", "%a, %d %b %Y %T %z", &|draw| draw.text(OFTEN, Draw::rfc2822_text))
        .tagged(tags::spaced)
        .with_offset();
/// An offset.
pub static OFFSET_TEXT: Type =
    &grammar("OffsetText", "%:z", &|draw| draw.text(OFTEN, Draw::offset_text));
/// A weekday's name, or the start of one.
pub static WEEKDAY_TEXT: Type = &TypeDef::new("WeekdayText", Shape::Text, &|draw| {
    draw.text(OFTEN, |draw, out| draw.name_text(&WEEKDAY_NAMES, out))
});
/// A month's name, or the start of one.
pub static MONTH_TEXT: Type = &TypeDef::new("MonthText", Shape::Text, &|draw| {
    draw.text(OFTEN, |draw, out| draw.name_text(MONTHS, out))
});

#[rustfmt::skip]
pub(super) static ALL: &[Type] = &[
    DATE_FORMAT, TIME_FORMAT, DATE_TIME_FORMAT, STAMP_FORMAT, FORMATTED,
    DATE_TEXT, TIME_TEXT, DATE_TIME_TEXT, STAMP_TEXT, RFC2822_TEXT, OFFSET_TEXT, WEEKDAY_TEXT, MONTH_TEXT,
];

const fn format(name: &'static str, draw: Generator) -> TypeDef {
    let ty = TypeDef::new(name, Shape::Text, draw).role(Role::Format);
    ty.tagged(|_, format| tags::of_format(format.text().unwrap_or_default()))
}

const fn grammar(name: &'static str, example: &'static str, draw: Generator) -> TypeDef {
    TypeDef::new(name, Shape::Text, draw).role(Role::Grammar(example))
}

impl Draw<'_> {
    /// What `write` writes, damaged in `percent` of 100 draws.
    pub fn text(&mut self, percent: usize, write: impl FnOnce(&mut Self, &mut Text)) -> Value {
        let mut text = self.empty_text();
        write(self, &mut text);
        let mut text = text.into_string();
        if self.chance(percent) {
            (0..self.pick(&[1, 1, 1, 2, 3])).for_each(|_| self.damage(&mut text));
        }
        Value::Text(text)
    }

    /// A buffer that an earlier case has left, so that drawing allocates nothing.
    pub fn empty_text(&mut self) -> Text {
        Text(self.spare.pop().unwrap_or_else(|| String::with_capacity(CAPACITY)).into_bytes())
    }

    /// Gives a string back, for a later [`Draw::empty_text`].
    pub fn reuse(&mut self, mut text: String) {
        text.clear();
        self.spare.push(text);
    }
}
