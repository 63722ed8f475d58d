//! Text whose grammar a user names: by a format, by samples, or not at all.

use anyhow::{Result, ensure};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Text, Value};

use super::OFTEN;
use super::strftime::{Token, print, tokens};
use crate::types::{self, Draw, Role, Type, TypeDef};

/// The name of the type that [`any_text`] gives.
pub const ANY: &str = "Text";

/// The ways in which programs commonly write a time, beside those that have a type of their own.
pub const COMMON_FORMATS: [&str; 14] = [
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d.%m.%Y",
    "%D",
    "%Y%m%d",
    "%F %T",
    "%F %R",
    "%e %B %Y",
    "%b %e, %Y",
    "%G-W%V-%u",
    "%Y-%j",
    "%I:%M %p",
    "%R",
    "%s",
];
const UNITS: [&str; 12] =
    ["ns", "ms", "s", "m", "h", "d", "w", "y", " seconds", " min", " days", " months"];

fn new(name: &'static str, draw: impl Fn(&mut Draw) -> Value + Sync + 'static) -> TypeDef {
    TypeDef::new(name, Shape::Text, Box::leak(Box::new(draw)))
}

/// What a strftime format prints, and near misses.
pub fn in_format(format: &str) -> Result<Type> {
    let has = |wanted: fn(Token) -> bool| tokens(format).any(|(token, _)| wanted(token));
    // No text would be well formed, and two sides that refuse it all would seem to agree.
    ensure!(!has(|it| matches!(it, Token::Broken)), "`{format}` has a specifier that is not known");
    ensure!(
        has(|it| matches!(it, Token::Specifier(..))),
        "`{format}` has no specifier, such as %Y"
    );
    let format: &str = format.to_owned().leak();
    let draw = move |draw: &mut Draw| draw.text(OFTEN, |draw, out| draw.in_format(format, out));
    Ok(new("InFormat", draw).role(Role::Grammar(format)).leak())
}

/// These texts, the same with other numbers, and near misses. There must be at least one.
pub fn samples(samples: Vec<String>) -> Type {
    let draw = move |draw: &mut Draw| {
        let sample = &samples[draw.below(samples.len())];
        draw.text(OFTEN, |draw, out| draw.renumbered(sample, out))
    };
    new("Samples", draw).leak()
}

/// Text in any grammar that the engine knows, or in one of `others`.
pub fn any_text(others: impl IntoIterator<Item = Type>) -> Type {
    use types::text::*;
    let mut grammars =
        vec![DATE_TEXT, DATE_TEXT, TIME_TEXT, DATE_TIME_TEXT, STAMP_TEXT, STAMP_TEXT];
    grammars
        .extend([RFC2822_TEXT, OFFSET_TEXT, WEEKDAY_TEXT, MONTH_TEXT].into_iter().chain(others));
    let draw = move |draw: &mut Draw| match draw.below(100) {
        0..25 => draw.text(OFTEN, |draw, out| {
            print(draw.pick(&COMMON_FORMATS), draw.printable_stamp(), out)
        }),
        25..35 => draw.text(OFTEN, Draw::duration_text),
        35..38 => draw.text(OFTEN, |draw, out| _ = out.int(draw.sign() * draw.magnitude(40))),
        38 => draw.text(OFTEN, |_, _| {}),
        _ => (draw.pick(&grammars).draw)(draw),
    };
    new(ANY, draw).leak()
}

impl Draw<'_> {
    /// Half of the time, `sample` with some of its numbers replaced by others of the same width.
    fn renumbered(&mut self, sample: &str, out: &mut Text) {
        let (is_changed, at) = (self.chance(50), self.printable_stamp().local());
        for run in sample.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            if !(is_changed && run[0].is_ascii_digit() && self.chance(50)) {
                out.0.extend_from_slice(run);
                continue;
            }
            let number = match run.len() {
                4 => at.date.year.rem_euclid(10_000).into(),
                2 if self.chance(60) => {
                    self.pick(&[0, 1, 2, 2, 12, 23, 24, 28, 29, 29, 30, 31, 59, 60, 69])
                }
                width => self.between(0, 10_i128.pow(width.min(18) as u32) - 1),
            };
            out.str(&format!("{number:00$}", run.len().min(18)));
        }
    }

    /// Like `PT90S` or `1h 30m`.
    fn duration_text(&mut self, out: &mut Text) {
        if self.chance(40) {
            out.duration(self.duration());
            return;
        }
        let (parts, gap) = (self.pick(&[1, 1, 2, 3]), self.pick(&["", " "]));
        for part in 0..parts {
            out.str(if part == 0 { "" } else { gap }).int(self.magnitude(9)).str(self.pick(&UNITS));
        }
    }
}
