//! Plain cases of an operation on text: each specifier on an everyday value, and near misses.
//!
//! Shrinking makes text short, but not readable, so a rule that holds one of these has it as its
//! example.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Stamp, Text, Value, read};

use crate::catalog::Op;
use crate::types::text::strftime::{
    FIRST_OF_BOTH, FIRST_OF_OFFSET, FIRST_OF_TIME, SPECIFIERS, print,
};
use crate::types::{self, Role, Type};

/// The first has no tags. Each of the others adds something that printing often gets wrong.
const VALUES: [&str; 8] = [
    "2001-02-03T04:05:06+00:00",
    "2001-02-03T04:05:06.400+00:00",
    "2001-02-03T04:05:06+01:00",
    "2001-02-03T04:05:06+05:30",
    "2001-02-03T04:05:06+05:30:15",
    "0987-02-03T04:05:06+00:00",
    "-0001-02-03T04:05:06+00:00",
    "1969-02-03T04:05:06.400+00:00",
];
const PARSED: &str = "2001-02-03T04:05:06.400+01:00";

/// The parts of a value that a format gives, as bits.
type Parts = u8;
const DATE: Parts = 1;
const TIME: Parts = 2;
const OFFSET: Parts = 4;
const USUAL: [(Parts, &str); 3] = [(DATE, "%Y-%m-%d"), (TIME, "%H:%M:%S"), (OFFSET, "%z")];

/// Formats, with bars between them.
const WELL_FORMED: [(Parts, &str); 6] = [
    (0, ""),
    (
        DATE,
        "%F|%y-%m-%d|%C%y-%m-%d|%D|%x|%v|%Y %b %d|%Y %B %d|%Y %h %d|\
            %Y-%m-%e|%Y-%j|%F %q|%F %a|%F %A|%G-%V-%a|%g-%V-%a|%G-%V-%u|\
            %G-%V-%w|%Y %U %a|%Y %W %a",
    ),
    (
        TIME,
        "%T|%R|%X|%r|%k:%M|%I:%M %p|%I:%M %P|%l:%M %p|%T.%f|%T%.f|\
            %T%.3f|%T%.6f|%T%.9f|%T.%3f|%T.%6f|%T.%9f",
    ),
    (OFFSET, "%:z|%::z|%:::z|%#z|%z %Z"),
    (DATE | TIME, "%c|%s"),
    (DATE | TIME | OFFSET, "%+"),
];

/// A format, and text that it does not print or that libraries read differently.
const NEAR_MISSES: [(Parts, &str, &str); 13] = [
    (DATE, "%Y-%m-%d", "2001-2-3"),
    (DATE, "%F %d", "2001-02-03 04"),
    (DATE, "%F %y", "1901-02-03 01"),
    (DATE, "%C%y-%m-%d", "1901-02-03"),
    (DATE, "%y-%m-%d", "69-02-03"),
    (TIME, "%H", "04"),
    (TIME, "%H %M", "04\u{a0}05"),
    (TIME, "%T", "23:59:60"),
    (TIME, "%H:%M:%S.%f", "04:05:12.3"),
    (OFFSET, "%z", "+01:00"),
    (OFFSET, "%:z", "+0100"),
    (DATE | TIME, "%s", "-1"),
    (DATE | TIME, "%s%.f", "981169506.4"),
];

/// The plain cases of `op`, the plainest first.
pub fn cases(op: Op) -> Vec<Vec<Value>> {
    let Some(ty) = op.params.iter().map(|param| param.ty).find(|ty| ty.is_format() || ty.is_read())
    else {
        return Vec::new();
    };
    match (ty.is_format(), op.reads_text()) {
        (true, false) => to_print(op, ty),
        (true, true) => to_parse(op, ty),
        (false, _) => in_grammar(op, ty),
    }
}

fn to_print(op: Op, ty: Type) -> Vec<Vec<Value>> {
    let names = match ty {
        _ if ty == types::DATE_FORMAT => &SPECIFIERS[..FIRST_OF_TIME],
        _ if ty == types::TIME_FORMAT => &SPECIFIERS[FIRST_OF_TIME..FIRST_OF_BOTH],
        _ if ty == types::DATE_TIME_FORMAT => &SPECIFIERS[..FIRST_OF_OFFSET],
        _ => SPECIFIERS,
    };
    let cases = VALUES.map(stamp).into_iter().flat_map(|value| {
        names.iter().filter_map(move |name| args(op, &format!("%{name}"), "", value))
    });
    cases.collect()
}

fn to_parse(op: Op, ty: Type) -> Vec<Vec<Value>> {
    let needed = match ty {
        _ if ty == types::DATE_FORMAT => DATE,
        _ if ty == types::TIME_FORMAT => TIME,
        _ if ty == types::DATE_TIME_FORMAT => DATE | TIME,
        _ => DATE | TIME | OFFSET,
    };
    let case = |parts: Parts, format: &str, text: Option<&str>| {
        let own = (format.to_owned(), text.map_or_else(|| printed(format), String::from));
        let pieces = USUAL.iter().filter(|(part, _)| needed & part != 0);
        let pieces = pieces.map(|&(part, usual)| match parts & part {
            0 => (usual.to_owned(), printed(usual)),
            _ => own.clone(),
        });
        let mut pieces: Vec<_> = pieces.collect();
        pieces.dedup();
        let (formats, texts): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
        let args = args(op, &formats.join(" "), &texts.join(" "), stamp(PARSED))?;
        (parts & needed == parts).then_some(args)
    };
    let well_formed = WELL_FORMED.iter().flat_map(|&(parts, formats)| {
        formats.split('|').filter_map(move |format| case(parts, format, None))
    });
    let near_misses =
        NEAR_MISSES.iter().filter_map(|&(parts, format, text)| case(parts, format, Some(text)));
    well_formed.chain(near_misses).collect()
}

/// The grammar's own text, and then that of other types, which some parsers take too.
fn in_grammar(op: Op, ty: Type) -> Vec<Vec<Value>> {
    let Role::Grammar(own) = ty.role else { return Vec::new() };
    let others = ["%F", "%T", "%FT%T", "%FT%T%:z"].map(|it| own.replace(own.trim_matches('"'), it));
    let formats = [own.to_owned()].into_iter().chain(others);
    formats.filter_map(|format| args(op, "", &printed(&format), stamp(PARSED))).collect()
}

/// The arguments of `op`: whichever of these it takes, and the simplest value for any other.
fn args(op: Op, format: &str, text: &str, value: Stamp) -> Option<Vec<Value>> {
    let args = op.params.iter().map(|param| match param.ty.shape {
        _ if param.ty.is_format() => Some(Value::Text(format.into())),
        _ if param.ty.is_read() => Some(Value::Text(text.into())),
        _ if param.ty.is_zone() => Some(Value::Text("UTC".into())),
        Shape::Date => Some(Value::Date(value.local().date)),
        Shape::Time => Some(Value::Time(value.local().time)),
        Shape::DateTime | Shape::Instant => Some(Value::DateTime(value.local())),
        Shape::Stamp => Some(Value::Stamp(value)),
        _ => param.ty.simplest(),
    });
    args.collect()
}

fn printed(format: &str) -> String {
    let mut text = Text::default();
    // The printer's own names of zones are arbitrary.
    print(&format.replace("%Z", "CET"), stamp(PARSED), &mut text);
    text.as_str().into_owned()
}

fn stamp(text: &str) -> Stamp {
    read::stamp(text).expect("the plain values are well formed")
}
