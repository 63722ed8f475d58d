//! What a rule can say of a case. Each feature is a number, or is just present or absent.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, DateTime, Stamp, Time, Value};

use super::parsed::{is_near_miss, is_surely_near_miss, parsed};
use crate::catalog::Op;
use crate::types::tags::Tags;
use crate::types::text::pieces;
use crate::types::text::strftime::{Token, tokens};
use crate::types::{Param, Role, STAMP, Type, meant};

/// A longer piece of text is a value, not a keyword.
const LONGEST_WORD: usize = 40;
/// The dates and times of a case that are set against each other. More would make rules by chance.
const MOST_APART: usize = 6;

/// One fact about a case. Of two that fit equally well, a rule takes the first in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// It has this tag.
    Tag(Tags),
    /// A measure of the argument at this position.
    Measure(Measure, usize),
    /// The date or time at the first position, less that at the second.
    Apart(usize, usize),
    /// A measure of the value that a correct parser reads from its text.
    Read(Measure),
    /// Its format does not print its text.
    NearMiss,
    /// The text at this position has this word.
    Word(usize, String),
}

/// A number that an argument has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Measure {
    /// A number itself, a date's days, or the nanoseconds of a wall clock.
    Whole,
    /// A number without its sign.
    Size,
    Offset,
    OffsetSize,
    Utc,
    Month,
    Day,
    Ordinal,
    Weekday,
    Hour,
    Minute,
    Second,
    /// The seconds that an offset has beyond its minutes.
    OffsetSecond,
    Nanosecond,
    /// The white space at both ends of a text.
    Padding,
    /// The most digits that a text has in a row.
    Digits,
}

impl Measure {
    /// Each, with what a ledger writes after a parameter's name.
    pub const ALL: [(Measure, &str); 16] = [
        (Measure::Whole, ""),
        (Measure::Size, ".size"),
        (Measure::Offset, ".offset"),
        (Measure::OffsetSize, ".offset.size"),
        (Measure::Utc, ".utc"),
        (Measure::Month, ".month"),
        (Measure::Day, ".day"),
        (Measure::Ordinal, ".ordinal"),
        (Measure::Weekday, ".weekday"),
        (Measure::Hour, ".hour"),
        (Measure::Minute, ".minute"),
        (Measure::Second, ".second"),
        (Measure::OffsetSecond, ".offset.second"),
        (Measure::Nanosecond, ".nanosecond"),
        (Measure::Padding, ".padding"),
        (Measure::Digits, ".digits"),
    ];

    /// Its least and greatest number, unless those are its type's.
    pub fn limits(self) -> Option<(i128, i128)> {
        Some(match self {
            Measure::Whole | Measure::Offset | Measure::Utc | Measure::Month | Measure::Weekday => {
                return None;
            }
            Measure::Day => (1, 31),
            Measure::Ordinal => (1, 366),
            Measure::Hour => (0, 23),
            Measure::Second => (0, 60),
            Measure::Minute | Measure::OffsetSecond => (0, 59),
            _ => (0, i128::MAX),
        })
    }

    /// This measure of a value, if its type has it.
    pub fn of(self, ty: Type, value: &Value) -> Option<i128> {
        let (date, time) = (|| Some(value.wall_clock()?.date), || value.time());
        // A leap second has a tag, and must not count as the second after it.
        let unleaped = |time: Time| Time { nano: time.nano.min(999_999_999), ..time };
        let nanos = |at: DateTime| DateTime { time: unleaped(at.time), ..at }.nanos();
        Some(match (self, value) {
            (Measure::Whole, Value::Int(number)) => *number,
            (Measure::Whole, Value::Date(date)) => date.days().into(),
            (Measure::Whole, Value::Time(time)) => unleaped(*time).nanos(),
            (Measure::Whole, _) => nanos(value.wall_clock()?),
            (Measure::Size, Value::Int(number)) if ty.shape.limits()?.0 < 0 => number.abs(),
            (Measure::Offset, Value::Stamp(stamp)) => stamp.offset.into(),
            (Measure::OffsetSize, Value::Stamp(stamp)) => stamp.offset.abs().into(),
            (Measure::Utc, Value::Stamp(stamp)) => nanos(stamp.utc),
            (Measure::Month, _) => i128::from(date()?.month) - 1,
            (Measure::Day, _) => date()?.day.into(),
            (Measure::Ordinal, _) => date()?.ordinal().into(),
            (Measure::Weekday, _) => date()?.weekday().into(),
            (Measure::Hour, _) => time()?.hms().0.into(),
            (Measure::Minute, _) => time()?.hms().1.into(),
            (Measure::Second, Value::Int(offset)) if ty.shape == Shape::Offset => offset.abs() % 60,
            (Measure::OffsetSecond, Value::Stamp(stamp)) => (stamp.offset.abs() % 60).into(),
            (Measure::Second, _) => (time()?.hms().2 + u32::from(time()?.is_leap())).into(),
            (Measure::Nanosecond, _) => (time()?.nano % 1_000_000_000).into(),
            (Measure::Padding, Value::Text(text)) if ty.is_read() => {
                (text.len() - text.trim().len()) as i128
            }
            (Measure::Digits, Value::Text(text)) if ty.is_read() && !ty.is_formatted() => {
                text.split(|c: char| !c.is_ascii_digit()).map(str::len).max()? as i128
            }
            _ => return None,
        })
    }

    /// `value` with this measure changed to `number`, if that is a value which could be drawn.
    pub fn set(self, ty: Type, value: &Value, number: i128) -> Option<Value> {
        let mut at = value.wall_clock().unwrap_or(DateTime::from_seconds(0));
        at.time = value.time().unwrap_or(at.time);
        let mut offset = Measure::Offset.of(ty, value).unwrap_or(0);
        let (step, Date { year, month, day }) = (number - self.of(ty, value)?, at.date);
        match (self, value) {
            (_, Value::Text(_)) => return None,
            (_, Value::Int(old)) => {
                let new = old + if self != Measure::Whole && *old < 0 { -step } else { step };
                let (least, most) = ty.shape.limits()?;
                // A longer list begins with the same wrong item, and could take minutes to make.
                let is_slow = matches!(ty.role, Role::ListLength) && new > *old;
                let is_right = self.of(ty, &Value::Int(new)) == Some(number);
                return ((least..=most).contains(&new) && is_right && !is_slow)
                    .then_some(Value::Int(new));
            }
            (Measure::Whole, Value::Date(_)) | (Measure::Ordinal | Measure::Weekday, _) => {
                at.date = at.date.plus_days(step as i64);
            }
            (Measure::Month, _) => at.date = Date::clamped(year, number as u8 + 1, day),
            (Measure::Day, _) => at.date = Date::clamped(year, month, number as u8),
            (Measure::Offset, _) => offset = number,
            (Measure::OffsetSize | Measure::OffsetSecond, _) => {
                offset += if offset < 0 { -step } else { step }
            }
            (Measure::Hour, _) => at = at.plus_seconds(step as i64 * 3600),
            (Measure::Minute, _) => at = at.plus_seconds(step as i64 * 60),
            (Measure::Second, _) => at = at.plus_seconds(step as i64),
            (Measure::Nanosecond, _) => at.time.nano = (i128::from(at.time.nano) + step) as u32,
            (Measure::Utc, _) => at = DateTime::from_nanos(number).plus_seconds(offset as i64),
            _ => at = DateTime::from_nanos(number),
        }
        let stamp = Stamp::from_local(at, offset as i32);
        let changed = match value {
            Value::Date(_) => Value::Date(at.date),
            Value::Time(_) => Value::Time(at.time),
            Value::DateTime(_) => Value::DateTime(at),
            _ => Value::Stamp(stamp),
        };
        let is_drawn = (Date::MIN..=Date::MAX).contains(&stamp.utc.date);
        (is_drawn && self.of(ty, &changed) == Some(number)).then_some(changed)
    }
}

impl Feature {
    /// Every feature of a case, with its number.
    pub fn all(op: Op, args: &[Value]) -> Vec<(Feature, i128)> {
        let mut all: Vec<_> = Tags::of(op, args).each().map(|it| (Feature::Tag(it), 0)).collect();
        // A rule about one place in a list would leave the same cause to a rule for each other.
        for (position, param) in op.params.iter().enumerate().filter(|(_, it)| !it.is_item()) {
            let Some(value) = meant(op.params, args, position) else { continue };
            all.extend(Measure::ALL.iter().filter_map(|&(measure, _)| {
                Some((Feature::Measure(measure, position), measure.of(param.ty, value)?))
            }));
            let mut words = words(param.ty, value);
            words.sort_unstable();
            words.dedup();
            all.extend(words.into_iter().map(|word| (Feature::Word(position, word.into()), 0)));
        }
        let times = Vec::from_iter(
            times(op).filter(|&at| meant(op.params, args, at).is_some()).take(MOST_APART),
        );
        all.extend(
            pairs(op, &times).filter_map(|it| Some((it.clone(), it.of(op, args, Tags::NONE)?))),
        );
        if let Some(read) = parsed(op, args).map(Value::Stamp) {
            let measures = Measure::ALL.iter().map(|&(it, _)| it).filter(|it| *it != Measure::Utc);
            all.extend(measures.filter_map(|it| Some((Feature::Read(it), it.of(STAMP, &read)?))));
        }
        all.extend(is_surely_near_miss(op, args).then_some((Feature::NearMiss, 0)));
        all
    }

    /// Its number in a case with these `tags`, if the case has it.
    pub fn of(&self, op: Op, args: &[Value], tags: Tags) -> Option<i128> {
        match self {
            Feature::Tag(tag) => tags.contains(*tag).then_some(0),
            Feature::Measure(measure, at) => {
                measure.of(op.params[*at].ty, meant(op.params, args, *at)?)
            }
            Feature::Apart(at, from) => {
                let whole = |at: usize| {
                    let value = meant(op.params, args, at)?;
                    // Two times in one leap second are apart too.
                    let leap = value.time().map_or(0, |it| it.nano.saturating_sub(999_999_999));
                    Some(Measure::Whole.of(op.params[at].ty, value)? + i128::from(leap))
                };
                Some(whole(*at)? - whole(*from)?)
            }
            Feature::Read(measure) => measure.of(STAMP, &Value::Stamp(parsed(op, args)?)),
            Feature::NearMiss => is_near_miss(op, args).then_some(0),
            Feature::Word(at, word) => words(op.params[*at].ty, meant(op.params, args, *at)?)
                .contains(&word.as_str())
                .then_some(0),
        }
    }
}

/// The positions of the dates and times that are in no list.
pub fn times(op: Op) -> impl Iterator<Item = usize> {
    let is_time = |it: &Param| (it.ty.is_point() || it.ty.shape == Shape::Time) && !it.is_item();
    (0..op.params.len()).filter(move |&at| is_time(&op.params[at]))
}

/// How far each of `times` is from each earlier one of its type.
pub fn pairs(op: Op, times: &[usize]) -> impl Iterator<Item = Feature> {
    let all = times.iter().flat_map(move |&at| times.iter().map(move |&from| (at, from)));
    let alike = all.filter(move |&(at, from)| from < at && op.params[at].ty == op.params[from].ty);
    alike.map(|(at, from)| Feature::Apart(at, from))
}

fn words(ty: Type, value: &Value) -> Vec<&str> {
    let mut words = match (value, ty.shape) {
        (Value::Text(name), _) if ty.is_zone() => vec![name.as_str()],
        // A specifier with no flag has a tag.
        (Value::Text(format), _) if ty.is_format() => tokens(format)
            .filter_map(|(token, text)| {
                matches!(token, Token::Specifier(_, Some(_))).then_some(text)
            })
            .collect(),
        (Value::Text(steps), Shape::Steps(_)) => {
            steps.split(|c: char| !c.is_ascii_alphabetic()).filter(|it| !it.is_empty()).collect()
        }
        // Its numbers are read as a value.
        (Value::Text(text), _) if ty.is_formatted() => {
            pieces(text).filter(|it| !it.starts_with(|c: char| c.is_ascii_digit())).collect()
        }
        // A lone digit stands in nearly any field, so it means nothing.
        (Value::Text(text), _) => {
            pieces(text).filter(|it| !matches!(it.as_bytes(), [b'0'..=b'9'])).collect()
        }
        (Value::Int(bits), Shape::Set(names)) => {
            (0..names.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| names[bit]).collect()
        }
        _ => Vec::new(),
    };
    words.retain(|word| word.len() <= LONGEST_WORD);
    words
}
