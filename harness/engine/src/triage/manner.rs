//! How two outcomes differ, in few enough words that one fault has few manners.
//!
//! Ledgers store these words in `differs`, so a change to them needs a new ledger format.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use timeproof_kit::outcome::{Kind, NO_REASON, OutcomeRef};
use timeproof_kit::value::{DAY, Date, DateTime, SECOND, Time, Value, read};

use crate::catalog::Op;
use crate::types::tags::{EXPLAINED, Tags};
use crate::types::text::pieces;

const MESSAGE_WORDS: usize = 9;
/// The characters of the longest edit that is spelled out.
const LONGEST_EDIT: usize = 6;
const UNITS: [(i128, &str); 7] = [
    (DAY, " d"),
    (3600 * SECOND, " h"),
    (60 * SECOND, " min"),
    (SECOND, " s"),
    (1_000_000, " ms"),
    (1000, " us"),
    (1, " ns"),
];

/// A way of differing. An empty `by` or `what` stands for any, and sorts first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Manner {
    /// For two values, how far the subject's is from the reference's: `+1 d`, or just `more`.
    pub by: String,
    /// For two values, the part that differs: `date`. Otherwise the messages, without their values.
    pub what: String,
    /// The kinds of the subject's outcome and of the reference's.
    pub kinds: (Kind, Kind),
    /// The tag by which the run itself explains the mismatch, if any.
    pub explained: Tags,
}

impl Manner {
    /// How the outcomes of a case with these `tags` differ.
    pub fn of(op: Op, args: &[Value], tags: Tags, [ours, theirs]: [OutcomeRef; 2]) -> Manner {
        let (kinds, explained) = ((ours.kind, theirs.kind), tags & EXPLAINED);
        let texts = [ours, theirs].map(|said| str::from_utf8(said.text).unwrap_or_default());
        let (what, by) = match kinds {
            _ if explained != Tags::NONE => Default::default(),
            // What a drawn format prints has no fixed parts.
            (Kind::Ok, Kind::Ok) if op.takes(|ty| ty.is_format()) && !op.parses() => {
                ("text".into(), String::new())
            }
            (Kind::Ok, Kind::Ok) => {
                let (what, by) = exactly(op, texts);
                (what.into(), roughly(by))
            }
            _ => {
                let sides = [ours, theirs].into_iter().zip(texts);
                // What a panic has cut short does not matter.
                let worst = if kinds.0 == Kind::Panic || kinds.1 == Kind::Panic {
                    Kind::Panic
                } else {
                    Kind::Rejected
                };
                let messages = sides.filter(|(said, _)| said.kind == worst);
                let messages: Vec<_> =
                    messages.map(|(_, text)| without_values(text, args)).collect();
                (messages.join(" / "), String::new())
            }
        };
        Manner { by, what, kinds, explained }
    }

    /// What all the mismatches of one rule have in common. One slip in arithmetic may move any part
    /// of a value, but a parser reads each part with code of its own. And one change to a parser
    /// swaps many pairs of refusals.
    pub fn class(&self, op: Op) -> Manner {
        Manner { by: self.by_of_class(op), what: self.what_of_class(op).into(), ..*self }
    }

    /// Whether it is of this class.
    pub fn is_of(&self, class: &Manner, op: Op) -> bool {
        (self.kinds, self.explained) == (class.kinds, class.explained)
            && self.what_of_class(op) == class.what
            && self.by_of_class(op) == class.by
    }

    /// A user's own text has few features, so a mark that comes or goes must tell causes apart. A
    /// word need not: one slip may swap the names of all months.
    fn by_of_class(&self, op: Op) -> String {
        let is_word = |piece: &str| piece.len() > 1 && piece != "for";
        let is_spelled_out = op.is_defined() && op.reads_text() && self.by.starts_with('`');
        if !is_spelled_out || pieces(&self.by).any(is_word) {
            return String::new();
        }
        // Only the marks that one side alone has, wherever they stand.
        let [ours, theirs] =
            [1, 3].map(|at| BTreeSet::from_iter(self.by.split('`').nth(at).unwrap_or("").chars()));
        ours.symmetric_difference(&theirs).filter(|&&mark| mark != '#').collect()
    }

    /// Whether a side has timed out.
    pub fn hangs(&self) -> bool {
        self.kinds.0 == Kind::Timeout || self.kinds.1 == Kind::Timeout
    }

    fn what_of_class(&self, op: Op) -> &str {
        match self.kinds {
            (Kind::Ok, Kind::Ok) if !op.parses() => "",
            (Kind::Rejected, Kind::Rejected) => "",
            _ => &self.what,
        }
    }

    /// Whether both sides give a value.
    pub fn has_values(&self) -> bool {
        self.kinds == (Kind::Ok, Kind::Ok)
    }

    /// Whether it has a message that says more than any unrelated code might.
    pub fn is_telling(&self, op: Op) -> bool {
        let fewest_words = if op.parses() { 2 } else { 3 };
        let is_telling =
            |it: &str| it.split(' ').count() >= fewest_words && !it.ends_with("overflow");
        self.kinds.0 != self.kinds.1 && self.what.split(" / ").any(is_telling)
    }

    /// Whether it says just how far apart the answers are.
    pub fn is_precise(&self) -> bool {
        !["", "more", "less", "other"].contains(&self.by.as_str())
    }

    /// Whether it is the manner that a ledger writes as `text`, with or without its `by`.
    pub fn is(&self, text: &str) -> bool {
        let rest = text.strip_prefix(&self.what);
        rest.is_some_and(|rest| rest.is_empty() || rest.strip_prefix(": ") == Some(&self.by))
    }
}

impl fmt::Display for Manner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.what, if self.by.is_empty() { "" } else { ": " }, self.by)
    }
}

/// The plain words of a message's innermost reason: `a: b: the reason, but found "x"`.
fn without_values(message: &str, args: &[Value]) -> String {
    let message = message.replace("n't", "nt");
    let (mut unquoted, mut rest) = (String::new(), message.as_str());
    while let Some(start) = rest.find(['`', '"', '\'']) {
        let (quoted, after) =
            rest[start + 1..].split_once(&rest[start..=start]).unwrap_or_default();
        // A quoted word that is not from the case names a field or a parameter.
        let is_name =
            quoted.len() > 2 && quoted.chars().all(|c| c.is_ascii_lowercase() || c == ' ');
        let is_echo = || args.iter().filter_map(Value::text).any(|text| text.contains(quoted));
        unquoted = unquoted + &rest[..start] + if is_name && !is_echo() { quoted } else { "" };
        rest = after;
    }
    unquoted += rest.split(" at line ").next().unwrap_or_default();
    let reasons = unquoted.split(": ").map(|reason| {
        let words = reason.split([',', '(', ';']).next().unwrap_or_default().split([' ', '\n']);
        // Further on, a capital begins a name: that of a weekday, a month or a zone.
        let plain = words.enumerate().filter(|(position, word)| {
            let is_plain = |c: char| c.is_lowercase() || *position == 0 && c.is_alphabetic();
            word.len() > 1 && word.chars().all(|c| is_plain(c) || c == '_')
        });
        plain.map(|(_, word)| word).take(MESSAGE_WORDS).collect::<Vec<_>>()
    });
    let reasons: Vec<_> = reasons.collect();
    let reason = reasons.iter().rfind(|words| words.len() > 1).unwrap_or(&reasons[0]);
    if reason.is_empty() { NO_REASON.into() } else { reason.join(" ") }
}

/// The part of two values that differs, and by how much.
pub fn exactly(op: Op, texts: [&str; 2]) -> (&'static str, String) {
    of_values(texts, op.parses()).unwrap_or_else(|| of_texts(texts))
}

/// For answers whose first different words are dates, times, offsets or durations.
fn of_values([ours, theirs]: [&str; 2], are_parsed: bool) -> Option<(&'static str, String)> {
    let (ours, theirs) = ours.split(' ').zip(theirs.split(' ')).find(|(a, b)| a != b)?;
    if let Some((ours, theirs)) = read::duration(ours).zip(read::duration(theirs)) {
        return (ours != theirs).then(|| ("duration", in_units(ours.saturating_sub(theirs))));
    }
    let ((ours, our_offset), (theirs, their_offset)) = point(ours).zip(point(theirs))?;
    let (nanos, years) =
        (ours.nanos() - theirs.nanos(), i128::from(ours.date.year) - i128::from(theirs.date.year));
    let in_our_year = DateTime { date: Date { year: ours.date.year, ..theirs.date }, ..theirs };
    Some(if ours.time.is_leap() != theirs.time.is_leap() {
        ("leap second", if ours.time.is_leap() { "gained" } else { "lost" }.into())
    } else if our_offset != their_offset {
        ("offset", in_units(i128::from(our_offset - their_offset) * SECOND))
    } else if years != 0 && ours == in_our_year || are_parsed && nanos.abs() > 366 * DAY {
        // A week date that is read in another year falls on another day, too.
        ("year", amount(years, ""))
    } else if nanos == 0 {
        return None;
    } else if ours.time == theirs.time {
        ("date", in_units(nanos))
    } else {
        (if nanos.abs() < SECOND { "fraction" } else { "time" }, in_units(nanos))
    })
}

/// How far apart two durations are, or two times at one offset.
pub fn nanos_apart(word: &str, other: &str) -> Option<i128> {
    let times = point(word).zip(point(other)).filter(|(a, b)| a.1 == b.1);
    let nanos = times.map(|(a, b)| (a.0.nanos(), b.0.nanos()));
    let (a, b) = nanos.or_else(|| read::duration(word).zip(read::duration(other)))?;
    Some(a.saturating_sub(b).saturating_abs())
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
fn of_texts(texts: [&str; 2]) -> (&'static str, String) {
    if let [Ok(ours), Ok(theirs)] = texts.map(str::parse::<i128>) {
        return ("number", amount(ours.saturating_sub(theirs), ""));
    }
    let differing = different_pieces(texts);
    let [ours, theirs] = differing.each_ref().map(|it| it.first()?.parse::<i128>().ok());
    let shapes = differing.map(shape);
    match ours.zip(theirs) {
        Some((a, b)) if a != b && shapes[0] == shapes[1] => ("number", amount(a - b, "")),
        _ if shapes[0] != shapes[1] && shapes.iter().all(|it| it.len() <= LONGEST_EDIT) => {
            ("text", format!("`{}` for `{}`", shapes[0], shapes[1]))
        }
        _ => ("text", "other".into()),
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

fn in_units(nanos: i128) -> String {
    let (size, unit) = UNITS.into_iter().find(|(size, _)| nanos % size == 0).unwrap_or(UNITS[6]);
    amount(nanos / size, unit)
}

fn amount(count: i128, unit: &str) -> String {
    format!("{count:+}{unit}")
}

/// The count and the unit of an amount, in either direction.
pub fn size(by: &str) -> Option<(u128, &str)> {
    let amount = by.strip_prefix(['+', '-'])?;
    let (count, unit) = amount.split_once(' ').unwrap_or((amount, ""));
    Some((count.parse().ok()?, unit))
}

/// Only a small or round amount is given, since any other changes from case to case.
fn roughly(by: String) -> String {
    match size(&by) {
        None | Some((1..=12 | 24 | 30 | 60 | 100 | 400 | 1000 | 3600 | 86_400, _)) => by,
        _ => if by.starts_with('+') && by != "+0" { "more" } else { "less" }.into(),
    }
}
