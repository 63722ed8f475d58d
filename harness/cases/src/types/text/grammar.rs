//! The fixed grammars: ISO 8601 and RFC 3339, RFC 2822, offsets and names.

use timeproof_kit::value::{Stamp, Text, Value};

use super::OFTEN;
use super::format::Fields;
use crate::types::Draw;
use crate::types::text::strftime::print;

const RFC2822_ZONES: [&str; 18] = [
    "GMT", "UT", "UTC", "EST", "EDT", "CST", "CDT", "MST", "MDT", "PST", "PDT", "gmt", "Z", "A",
    "J", "y", "CEST", "-0000",
];
const COMMENTS: [&str; 7] = [" (CET)", "(a(b)c)", " (a\\)b)", " () (é)", " (open", " (a))", " (\\"];

impl Draw<'_> {
    pub(super) fn iso_text(&mut self, fields: Fields) -> Value {
        self.text(OFTEN, |draw, out| draw.iso(fields, out))
    }

    fn iso(&mut self, fields: Fields, out: &mut Text) {
        let stamp = self.printable_stamp();
        if fields != Fields::Time {
            self.print_mostly("%F", &["%-Y-%-m-%-d", "%Y - %m - %d", "%Y%m%d", "+%F"], stamp, out);
        }
        if matches!(fields, Fields::DateTime | Fields::Stamp) {
            self.print_mostly("T", &[" ", " ", "t", "  ", " T ", ""], stamp, out);
        }
        if fields != Fields::Date {
            self.print_mostly("%T", &["%R", "%-H:%-M:%-S", "%H : %M : %S", "%R:60"], stamp, out);
            self.print_mostly("%.f", &["%.9f", "%.9f123", "%.3f4", ".5", ".", ",%3f"], stamp, out);
        }
        if fields == Fields::Stamp {
            match self.below(10) {
                0..5 => print("%:z", stamp, out),
                5 | 6 => _ = out.str("Z"),
                7 => self.offset_text(out.str(" ")),
                _ => self.offset_text(out),
            }
        }
    }

    pub(super) fn rfc2822_text(&mut self, out: &mut Text) {
        let stamp = self.printable_stamp();
        self.print_mostly(
            "%a, ",
            &["", "", "", "%a,", "%a ", "%A, ", "Mon, ", " %a , "],
            stamp,
            out,
        );
        self.print_mostly(
            "%d %b ",
            &["%-d %b ", "%e %b ", "%d\r\n %b\t", "%d %B ", "%d%b"],
            stamp,
            out,
        );
        self.print_mostly("%Y ", &["%y ", "%y ", "0%y ", "1%y ", "0%Y ", "%-Y "], stamp, out);
        self.print_mostly(
            "%T ",
            &["%R ", "%R ", "%H : %M : %S ", "%R:60 ", "%T%.f ", "%T"],
            stamp,
            out,
        );
        match self.below(10) {
            0..6 => print("%z", stamp, out),
            6..9 => _ = out.str(self.pick(&RFC2822_ZONES)),
            _ => self.offset_text(out),
        }
        if self.chance(15) {
            out.str(self.pick(&COMMENTS));
        }
    }

    pub(super) fn offset_text(&mut self, out: &mut Text) {
        if self.chance(12) {
            out.str(self.pick(&["Z", "Z", "z", "UTC", "utc", "GMT", ""]));
            return;
        }
        let offset = self.offset();
        let size = offset.unsigned_abs();
        let (hours, minutes) = match self.below(10) {
            0 => self.pick(&[(24, 0), (23, 60), (24, 1), (99, 59), (0, 60), (0, 0)]),
            _ => (size / 3600, size / 60 % 60),
        };
        out.str(if offset < 0 { self.pick(&["-", "-", "-", "\u{2212}"]) } else { "+" }).two(hours);
        let colon = self.pick(&[":", ":", ":", ":", "", "", " ", " : ", "::"]);
        match self.below(10) {
            0 => out,
            1 | 2 => out.str(colon).two(minutes).str(colon).two(size % 60),
            _ => out.str(colon).two(minutes),
        };
    }

    pub(super) fn name_text(&mut self, names: &[&str], out: &mut Text) {
        let name = self.pick(names);
        let length = self.pick(&[3, 3, 9, 9, 9, 4, 2]).min(name.len());
        out.str(&name[..length]);
        if self.chance(30) {
            let letter = self.below(length);
            out.0[letter] ^= b'a' - b'A';
        }
    }

    fn print_mostly(&mut self, usual: &str, unusual: &[&str], stamp: Stamp, out: &mut Text) {
        let format = if self.chance(82) { usual } else { self.pick(unusual) };
        print(format, stamp, out);
    }
}
