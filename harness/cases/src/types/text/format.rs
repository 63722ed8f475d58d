//! strftime formats, and text that nearly fits one.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Stamp, Text, Value};

use super::SELDOM;
use crate::types::text::strftime::{
    FIRST_OF_BOTH, FIRST_OF_OFFSET, FIRST_OF_TIME, SPECIFIERS, print,
};
use crate::types::{Draw, Role};

/// In place of a format: RFC 2822, with all its obsolete forms.
pub const RFC2822: &str = "RFC2822";

/// Which fields a format or a text is to have.
#[derive(Clone, Copy, PartialEq)]
pub enum Fields {
    Date,
    Time,
    DateTime,
    /// Both, and an offset.
    Stamp,
}

/// Specifiers that are enough to parse a value: one from each list.
type Recipe = &'static [&'static [&'static str]];

const DATES: [Recipe; 9] = [
    &[&["Y"], &["m", "m", "b", "B", "h"], &["d", "e"]],
    &[&["Y"], &["m", "m", "b", "B", "h"], &["d", "e"]],
    &[&["F", "F", "D", "x", "v"]],
    &[&["y"], &["m", "b"], &["d", "e"]],
    &[&["C"], &["y"], &["m"], &["d"]],
    &[&["Y", "y"], &["j"]],
    &[&["Y"], &["U", "W"], &["a", "A", "w", "u"]],
    &[&["G", "G", "g"], &["V"], &["a", "A", "w", "u"]],
    &[&["a", "A"], &["d", "e"], &["b", "B"], &["Y"]],
];
const TIMES: [Recipe; 6] = [
    &[&["H", "k"], &["M"]],
    &[&["H", "k"], &["M"], &["S"]],
    &[&["T", "T", "X", "R", "r"]],
    &[&["I", "l"], &["M"], &["S"], &["p", "P"]],
    &[&["T"], FRACTIONS],
    &[&["H"], &["M"], &["S"], FRACTIONS],
];
const WHOLES: [Recipe; 4] = [&[&["c"]], &[&["s"]], &[&["s"], FRACTIONS], &[&["+"]]];
const FRACTIONS: &[&str] = &["f", ".f", ".f", ".3f", ".6f", ".9f", "3f", "6f", "9f"];
const OFFSETS: Recipe = &[&["z", "z", ":z", ":z", ":z", "#z", "::z", ":::z", "Z"]];

const LITERALS: [&str; 20] = [
    " ", " ", " ", " ", "-", "-", "/", ":", ":", "", "", ".", ", ", "T", "  ", "%t", "%n", "%%",
    "年", "\u{2003}",
];
const ODD_LITERALS: [&str; 16] = [
    "%", "%Q", "%-", "%:", "%.", "%.3", "%.4f", "%::::z", "%#", "%#Y", "%Ey", "%é", "%^a", "%4Y",
    "0", "7",
];

impl Draw<'_> {
    pub(super) fn format(&mut self, fields: Fields) -> Value {
        self.text(SELDOM, |draw, out| draw.specifiers(fields, out))
    }

    /// Either enough to parse a value that has these fields, or any few specifiers.
    fn specifiers(&mut self, fields: Fields, out: &mut Text) {
        let own = match fields {
            Fields::Date => &SPECIFIERS[..FIRST_OF_TIME],
            Fields::Time => &SPECIFIERS[FIRST_OF_TIME..FIRST_OF_BOTH],
            Fields::DateTime => &SPECIFIERS[..FIRST_OF_OFFSET],
            _ => SPECIFIERS,
        };
        let (date, time, whole) = (self.pick(&DATES), self.pick(&TIMES), self.pick(&WHOLES));
        let offset = if fields == Fields::Stamp { OFFSETS } else { &[] };
        let recipes: [Recipe; 3] = match (self.below(100), fields) {
            (0..35, _) => [&[]; 3],
            (_, Fields::Date) => [date, &[], &[]],
            (_, Fields::Time) => [time, &[], &[]],
            (35..47, _) => [whole, offset, &[]],
            _ => [date, time, offset],
        };
        for choices in recipes.into_iter().flatten() {
            let name = self.pick(choices);
            self.specifier(name, out);
        }
        let extra = if out.0.is_empty() {
            self.pick(&[1, 1, 1, 2, 3])
        } else {
            self.pick(&[0, 0, 0, 1, 2])
        };
        for _ in 0..extra {
            let name = if self.chance(8) { self.pick(SPECIFIERS) } else { self.pick(own) };
            self.specifier(name, out);
        }
        if self.chance(12) {
            out.str(if self.chance(50) { self.pick(&LITERALS) } else { self.pick(&ODD_LITERALS) });
        }
    }

    fn specifier(&mut self, name: &str, out: &mut Text) {
        let joins = out.0.is_empty() || name.starts_with('.');
        if !joins || self.chance(8) {
            out.str(if self.chance(1) { self.pick(&ODD_LITERALS) } else { self.pick(&LITERALS) });
        }
        // A padding flag on anything but a number is an error.
        const NUMBERS: &[u8] = b"YCyqmdewuUWGgVjHkIlMSfs";
        let is_number = (name.len() == 1)
            & NUMBERS.iter().fold(false, |any, it| any | (*it == name.as_bytes()[0]));
        let flagged = self.chance(if is_number { 15 } else { 1 });
        if flagged { out.str(self.pick(&["%-", "%_", "%0"])) } else { out.str("%") }.str(name);
    }

    /// A value printed with the earlier format.
    pub(super) fn formatted(&mut self, out: &mut Text) {
        let format = self.params.iter().zip(self.earlier).find_map(|(param, value)| {
            match (param.ty.role, param.ty.shape) {
                (Role::Format, _) => value.text(),
                (Role::NamesFormat(format_of), Shape::Choice(names)) => {
                    Some(format_of(names[value.int()? as usize]))
                }
                _ => None,
            }
        });
        self.in_format(format.unwrap_or_default(), out);
    }

    /// A value printed with `format`, or now and then parts of two.
    pub(super) fn in_format(&mut self, format: &str, out: &mut Text) {
        let mut stamp = self.printable_stamp();
        match format {
            RFC2822 => self.rfc2822_text(out),
            "%z" if self.chance(70) => self.offset_text(out),
            // Fields of two values contradict each other.
            format if self.chance(8) => {
                let (first, rest) = format.split_at(format.rfind('%').unwrap_or(0));
                print(first, stamp, out);
                stamp.utc =
                    stamp.utc.plus_seconds(self.pick(&[1, 3600, 43_200, 86_400, 366 * 86_400]));
                print(rest, stamp, out);
            }
            format => print(format, stamp, out),
        }
    }

    /// Any instant, but more often one that the common grammars can write.
    pub fn printable_stamp(&mut self) -> Stamp {
        let stamp = self.stamp();
        if self.chance(35) {
            return stamp;
        }
        let mut local = stamp.local();
        if !(0..=9999).contains(&local.date.year) {
            local.date.year = 2000 + local.date.year % 400;
        }
        Stamp::from_local(local, stamp.offset / 60 * 60)
    }
}
