//! Simpler text: shorter, with smaller numbers, and a format together with the text that it parses.

use std::ops::Range;

use timeproof_kit::args::read_value;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{DateTime, Stamp, Text, Value};

use crate::types::number::shrink::halving;
use crate::types::text::strftime::{print, tokens};
use crate::types::{Param, STAMP_FORMAT, Type};

/// Longer text is left as it is.
const LONGEST: usize = 1 << 16;
/// Longer text is only cut in halves and quarters, until it is this short.
const SHORT: usize = 120;
/// The most bytes that one specifier in the middle of a format is taken to have parsed.
const LONGEST_FIELD: usize = 12;

/// Texts of the same type that may be simpler.
pub fn near(ty: Type, text: &str) -> Vec<String> {
    if text.len() > LONGEST {
        return Vec::new();
    }
    let pieces: Vec<&str> = match ty.shape {
        Shape::Steps(_) => text.split_inclusive(' ').collect(),
        _ if ty.is_format() => tokens(text).map(|(_, text)| text).collect(),
        _ => text.split_inclusive(|_| true).collect(),
    };
    let mut texts = Vec::new();
    let lengths = std::iter::successors(Some(pieces.len()), |length| Some(length / 2));
    for length in lengths.take_while(|&length| length > 0 && length >= pieces.len() / SHORT) {
        let starts =
            (0..=pieces.len() - length).step_by(if pieces.len() > SHORT { length } else { 1 });
        texts.extend(
            starts.map(|start| pieces[..start].concat() + &pieces[start + length..].concat()),
        );
    }
    if pieces.len() <= SHORT && ty.is_format() {
        let alone = pieces.iter().map(|&piece| piece.to_owned());
        texts.splice(..0, alone);
        let flags =
            text.match_indices(['-', '_', '0']).filter(|(at, _)| text[..*at].ends_with('%'));
        texts.extend(flags.map(|(at, _)| replaced(text, at..at + 1, "")));
    } else if pieces.len() <= SHORT {
        texts.extend(smaller_numbers(text, ty.shape == Shape::Text));
    }
    texts
        .iter_mut()
        .filter(|_| matches!(ty.shape, Shape::Steps(_)))
        .for_each(|steps| steps.truncate(steps.trim_end().len()));
    texts.retain(|text| read_value(ty.shape, text).is_some());
    texts
}

/// Each run of digits, made smaller. A parser may need it to `keep_width`.
fn smaller_numbers(text: &str, keep_width: bool) -> impl Iterator<Item = String> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.flat_map(move |run| {
        let (start, width) = (run.as_ptr().addr() - text.as_ptr().addr(), run.len());
        let numbers = [0, 1].into_iter().chain(halving(run.parse().unwrap_or(0), 0, 1));
        numbers.map(move |number| {
            replaced(
                text,
                start..start + width,
                &format!("{number:00$}", if keep_width { width } else { 1 }),
            )
        })
    })
}

/// Cuts a part from a format, and each part from the text that it might have parsed.
pub fn with_format<'a>(
    params: &[Param],
    args: &'a [Value],
) -> impl Iterator<Item = Vec<Value>> + use<'a> {
    let find = |wanted: fn(Type) -> bool| {
        let position = params.iter().position(|param| wanted(param.ty))?;
        Some((position, args[position].text().filter(|text| text.len() <= SHORT)?))
    };
    let pair = find(|ty| ty.is_format()).zip(find(|ty| ty.is_formatted()));
    pair.into_iter().flat_map(move |((format_at, format), (text_at, text))| {
        let cut = cuts(format, text).map(|(from_format, from_text)| {
            (replaced(format, from_format, ""), replaced(text, from_text, ""))
        });
        reprinted(format).chain(cut).map(move |(format, text)| {
            let mut args = args.to_vec();
            (args[format_at], args[text_at]) = (Value::Text(format), Value::Text(text));
            args
        })
    })
}

/// Each simpler format, with a plain value printed by it: enough for a fault that any text shows.
fn reprinted(format: &str) -> impl Iterator<Item = (String, String)> + use<> {
    let epoch = Stamp { utc: DateTime::from_seconds(0), offset: 0 };
    near(STAMP_FORMAT, format).into_iter().map(move |format| {
        let mut text = Text::default();
        print(&format, epoch, &mut text);
        (format, text.as_str().into_owned())
    })
}

fn cuts(format: &str, text: &str) -> impl Iterator<Item = (Range<usize>, Range<usize>)> + use<> {
    let ends = tokens(format).scan(0, |end, (_, token)| {
        *end += token.len();
        Some(*end - token.len()..*end)
    });
    let parts: Vec<_> = ends.collect();
    let places: Vec<_> = (0..=text.len()).filter(|&at| text.is_char_boundary(at)).collect();
    let mut cuts = Vec::new();
    for part in parts.iter().skip(1) {
        cuts.extend(places.iter().map(|&at| (part.start..format.len(), at..text.len())));
    }
    for part in parts.iter().skip(1).rev() {
        cuts.extend(places.iter().map(|&at| (0..part.start, 0..at)));
    }
    for part in &parts {
        let literal = &format[part.clone()];
        for (first, &start) in places.iter().enumerate() {
            let ends = places[first + 1..].iter().take_while(|&&end| end - start <= LONGEST_FIELD);
            let fits =
                ends.filter(|&&end| literal.starts_with('%') || text[start..end] == *literal);
            cuts.extend(fits.map(|&end| (part.clone(), start..end)));
        }
    }
    cuts.into_iter()
}

fn replaced(text: &str, range: Range<usize>, with: &str) -> String {
    [&text[..range.start], with, &text[range.end..]].concat()
}
