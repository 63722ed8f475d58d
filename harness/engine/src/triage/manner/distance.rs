//! In which part two values differ, and by how much.

use std::cmp::Reverse;

use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Time, Value, read};

use super::offsets::Offsets;
use crate::catalog::Op;
use crate::types::text::pieces;

/// Follows an amount if the answers also differ further on, where a second fault may lie.
pub const LATER_PARTS: &str = ", and in later parts";
/// Follows the start of an answer that is too long to give whole.
const CUT: &str = " and more, with the hash ";
/// A clock change may account for an amount if it is within so many days.
const NEAR: i64 = 2;
/// In bytes. A longer edit is like an odd amount: it is spelled out only if it recurs.
const SHORT_EDIT: usize = 6;
const LONGEST_EDIT: usize = 60;
/// In nanoseconds, from the longest.
pub const UNITS: [(i128, &str); 7] = [
    (DAY, " d"),
    (3600 * SECOND, " h"),
    (60 * SECOND, " min"),
    (SECOND, " s"),
    (1_000_000, " ms"),
    (1000, " us"),
    (1, " ns"),
];

/// The words of a [`Manner`](super::Manner).
#[derive(Default, PartialEq)]
pub struct Distance {
    pub what: String,
    pub by: String,
    pub exact: String,
}

impl Distance {
    /// That of the two answers to a case.
    pub fn between(op: Op, args: &[Value], texts: [&str; 2]) -> Distance {
        // The last word before a cut may be half of one, and a hash differs whenever anything does.
        let starts = texts.map(|it| it.split_once(CUT).and_then(|it| it.0.rsplit_once(' ')));
        let texts = match starts {
            [Some((ours, _)), Some((theirs, _))] if ours != theirs => [ours, theirs],
            _ => texts,
        };
        let [ours, theirs] = texts.map(|text| text.split(' '));
        let is_as_long = ours.clone().count() == theirs.clone().count();
        // A space in place of `T` makes two words of one value, and the first is no date by itself.
        if !is_as_long && has_spaced_time(texts[0]) != has_spaced_time(texts[1]) {
            return of_separators(texts).unwrap_or_else(|| of_texts(texts));
        }
        let differing = ours.zip(theirs).filter(|(a, b)| a != b);
        let mut each = differing.map(|words| of_values(op, args, words.into()));
        match each.next().flatten() {
            Some(first) => {
                let is_all = is_as_long && each.all(|it| it.as_ref() == Some(&first));
                first.with_later_parts(!is_all)
            }
            None => of_texts(texts),
        }
    }

    /// Only a small or round amount stands in `by`, since any other may change from case to case.
    fn new(what: &str, amount: String) -> Distance {
        match size(&amount) {
            None | Some((1..=12 | 24 | 30 | 60 | 100 | 400 | 1000 | 3600 | 86_400, _)) => {
                Distance { what: what.into(), by: amount, exact: String::new() }
            }
            _ => {
                let by = if amount.starts_with('+') && amount != "+0" { "more" } else { "less" };
                Distance { what: what.into(), by: by.into(), exact: amount }
            }
        }
    }

    fn of_nanos(what: &str, nanos: i128, offsets: &Offsets) -> Distance {
        let (size, unit) = unit_of(nanos);
        let exact = amount(nanos / size, unit);
        match offsets.explain(nanos) {
            Some(by) => Distance { what: what.into(), by: by.into(), exact },
            None => Distance::new(what, exact),
        }
    }

    fn with_later_parts(mut self, has_them: bool) -> Distance {
        for amount in [&mut self.by, &mut self.exact] {
            *amount += if has_them && !amount.is_empty() { LATER_PARTS } else { "" };
        }
        self
    }
}

/// Whether a date is followed by a space and a time.
fn has_spaced_time(text: &str) -> bool {
    let mut neighbours = text.split(' ').zip(text.split(' ').skip(1));
    neighbours
        .any(|(date, time)| time.find(':').is_some_and(|at| at <= 2) && read::date(date).is_some())
}

/// For two texts that first differ in what stands between a date and its time.
fn of_separators(texts: [&str; 2]) -> Option<Distance> {
    let [ours, theirs] = different_pieces(texts);
    let firsts @ (["T", " "] | [" ", "T"]) = [*ours.first()?, *theirs.first()?] else {
        return None;
    };
    let edit = Distance::new("text", format!("`{}` for `{}`", firsts[0], firsts[1]));
    Some(edit.with_later_parts(ours.len().max(theirs.len()) > 1))
}

/// For two words that are dates, times, offsets or durations, or a user's plain integers.
fn of_values(op: Op, args: &[Value], [ours, theirs]: [&str; 2]) -> Option<Distance> {
    let integer = |word: &str| word.parse::<i128>().ok().filter(|it| it.to_string() == word);
    if let Some((ours, theirs)) = integer(ours).zip(integer(theirs)).filter(|_| op.is_defined()) {
        return Some(Distance::new("number", amount(ours.saturating_sub(theirs), "")));
    }
    if let Some((ours, theirs)) = read::duration(ours).zip(read::duration(theirs)) {
        let (nanos, offsets) = (ours.saturating_sub(theirs), Offsets::of(op, args, &[], NEAR));
        return (nanos != 0).then(|| Distance::of_nanos("duration", nanos, &offsets));
    }
    let is_date = [ours, theirs].map(|it| read::date(it).is_some());
    let ((ours, our_offset), (theirs, their_offset)) = point(ours).zip(point(theirs))?;
    // A date is no midnight, so a time on that day is no amount away from it.
    if is_date[0] != is_date[1] && ours.date == theirs.date {
        let [ours, theirs] = is_date.map(|it| if it { "date" } else { "datetime" });
        return Some(Distance::new("text", format!("`{ours}` for `{theirs}`")));
    }
    if ours.time.is_leap() != theirs.time.is_leap() {
        let by = if ours.time.is_leap() { "gained" } else { "lost" };
        return Some(Distance::new("leap second", by.into()));
    }
    let offsets = |days| Offsets::of(op, args, &[ours, theirs], days);
    let (wall, shift) =
        (ours.nanos() - theirs.nanos(), i128::from(our_offset - their_offset) * SECOND);
    if wall == 0 || wall == shift {
        // A side may have the offset of another season.
        return (shift != 0).then(|| Distance::of_nanos("offset", shift, &offsets(366)));
    }
    let years = i128::from(ours.date.year) - i128::from(theirs.date.year);
    let in_our_year = DateTime { date: Date { year: ours.date.year, ..theirs.date }, ..theirs };
    // A week date that is read in another year falls on another day, too.
    if years != 0 && ours == in_our_year || op.parses() && wall.abs() > 366 * DAY {
        return Some(Distance::new("year", amount(years, "")));
    }
    let offsets = offsets(NEAR);
    // Across a clock change, a slip has its own amount on the wall clock or else in elapsed time.
    let plainness = |nanos: i128| (offsets.explain(nanos).map(Reverse), unit_of(nanos).0);
    let nanos = if plainness(wall - shift) > plainness(wall) { wall - shift } else { wall };
    let what = match nanos.abs() {
        ..SECOND => "fraction",
        size if size % DAY == 0 => "date",
        _ => "time",
    };
    Some(Distance::of_nanos(what, nanos, &offsets))
}

/// Whether two answers lie one or two clock changes further apart than the amount `by`.
pub fn is_a_change_from(by: &str, op: Op, args: &[Value], texts: [&str; 2]) -> bool {
    let rests = || {
        let (ours, theirs) = texts[0].split(' ').zip(texts[1].split(' ')).find(|(a, b)| a != b)?;
        let ((ours, our_offset), (theirs, their_offset)) = point(ours).zip(point(theirs))?;
        let wall = (ours.nanos() - theirs.nanos()).checked_sub(nanos_in(by)?)?;
        let elapsed = wall - i128::from(our_offset - their_offset) * SECOND;
        Some(([wall, wall / 2, elapsed], Offsets::of(op, args, &[ours, theirs], NEAR)))
    };
    rests().is_some_and(|(rests, offsets)| rests.into_iter().any(|it| offsets.is_change(it)))
}

/// Whether so many nanoseconds take a date in `answer` past an end of a library's calendar.
pub fn leaves_the_calendar(answer: &str, nanos: i128) -> bool {
    let start = |year| DateTime { date: Date { year, month: 1, day: 1 }, time: Time::MIDNIGHT };
    let ends = [Date::MIN.year, -9999, 1, 10_000, Date::MAX.year + 1].map(|it| start(it).nanos());
    let mut dates = answer.split(' ').filter_map(point).map(|it| it.0.nanos());
    dates.any(|at| ends.iter().any(|&end| (at < end) != (at.saturating_add(nanos) < end)))
}

/// An amount of time, such as `-2 d`.
pub fn nanos_in(by: &str) -> Option<i128> {
    let (count, unit) = size(by)?;
    let nanos = i128::try_from(count).ok()?.checked_mul(nanos_of(unit)?)?;
    Some(if by.starts_with('-') { -nanos } else { nanos })
}

/// One duration or wall clock less another, in nanoseconds, and the same for their offsets, in seconds.
pub fn apart(word: &str, other: &str) -> Option<(i128, i32)> {
    let times = point(word).zip(point(other)).map(|(a, b)| (a.0.nanos() - b.0.nanos(), a.1 - b.1));
    times.or_else(|| Some((read::duration(word)?.saturating_sub(read::duration(other)?), 0)))
}

/// The wall clock and the offset that a word gives.
fn point(word: &str) -> Option<(DateTime, i32)> {
    let epoch = DateTime { date: Date::EPOCH, time: Time::MIDNIGHT };
    let clock = read::datetime(word)
        .or_else(|| Some(DateTime { date: read::date(word)?, ..epoch }))
        .or_else(|| Some(DateTime { time: read::time(word)?, ..epoch }));
    clock
        .map(|clock| (clock, 0))
        .or_else(|| read::stamp(word).map(|stamp| (stamp.local(), stamp.offset)))
        .or_else(|| Some((epoch, read::offset(word)?)))
}

/// For any two texts, by what is left of them without their common start and end.
fn of_texts(texts: [&str; 2]) -> Distance {
    if let [Ok(ours), Ok(theirs)] = texts.map(str::parse::<i128>) {
        return Distance::new("number", amount(ours.saturating_sub(theirs), ""));
    }
    let differing = different_pieces(texts);
    let firsts = differing.each_ref().map(|it| it.first().copied().unwrap_or_default());
    // Digits that one side cuts off are no amount. Outside a fraction, one digit may match by chance.
    let common = pieces(texts[0]).zip(pieces(texts[1])).take_while(|(a, b)| a == b);
    let is_fraction = common.last().is_some_and(|(piece, _)| piece == ".");
    let is_cut =
        |short: &str, long: &str| (is_fraction || short.len() > 1) && long.starts_with(short);
    let is_amount = !is_cut(firsts[0], firsts[1]) && !is_cut(firsts[1], firsts[0]);
    let [ours, theirs] = firsts.map(|it| it.parse::<i128>().ok().filter(|_| is_amount));
    let has_later_parts = differing[0].len() > 1;
    let shapes = differing.map(shape);
    match ours.zip(theirs) {
        Some((a, b)) if a != b && shapes[0] == shapes[1] => {
            Distance::new("number", amount(a - b, "")).with_later_parts(has_later_parts)
        }
        _ => {
            let (edit, other) = (format!("`{}` for `{}`", shapes[0], shapes[1]), "other".into());
            match shapes[0].len().max(shapes[1].len()) {
                _ if shapes[0] == shapes[1] => Distance::new("text", other),
                ..=SHORT_EDIT => Distance::new("text", edit),
                length if length <= LONGEST_EDIT => {
                    Distance { exact: edit, ..Distance::new("text", other) }
                }
                _ => Distance::new("text", other),
            }
        }
    }
}

/// What is left of two texts without their common start and end, with `#` for each number.
pub fn edit(texts: [&str; 2]) -> [String; 2] {
    different_pieces(texts).map(shape)
}

fn shape(pieces: Vec<&str>) -> String {
    let is_number = |piece: &str| piece.starts_with(|c: char| c.is_ascii_digit());
    pieces.into_iter().map(|piece| if is_number(piece) { "#" } else { piece }).collect()
}

fn different_pieces(texts: [&str; 2]) -> [Vec<&str>; 2] {
    let [ours, theirs] = texts.map(|text| pieces(text).collect::<Vec<_>>());
    let start = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
    let ends = ours[start..].iter().rev().zip(theirs[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    [ours, theirs].map(|all| all[start..all.len() - end].to_vec())
}

/// The greatest unit of which `nanos` is a multiple.
fn unit_of(nanos: i128) -> (i128, &'static str) {
    UNITS.into_iter().find(|(size, _)| nanos % size == 0).unwrap_or(UNITS[6])
}

fn amount(count: i128, unit: &str) -> String {
    format!("{count:+}{unit}")
}

/// The count and the unit of an amount, in either direction.
pub fn size(by: &str) -> Option<(u128, &str)> {
    let amount = by.trim_end_matches(LATER_PARTS).strip_prefix(['+', '-'])?;
    let (count, unit) = amount.split_once(' ').unwrap_or((amount, ""));
    Some((count.parse().ok()?, unit))
}

/// A [`size`] as one number, whatever its unit.
pub fn magnitude((count, unit): (u128, &str)) -> f64 {
    count as f64 * nanos_of(unit).unwrap_or(1) as f64
}

fn nanos_of(unit: &str) -> Option<i128> {
    UNITS.iter().find(|it| it.1.trim() == unit).map(|it| it.0)
}
