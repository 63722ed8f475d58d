//! A rule says for which cases two sides differ: those that meet each of a few conditions.

mod feature;
mod parsed;
pub mod title;

use anyhow::{Context, Result, bail};
pub use feature::{Feature, Measure, times};
pub use parsed::{is_near_miss, is_surely_near_miss, parsed, reprinted};
use timeproof_kit::args::{read_value, write_value};
use timeproof_kit::shape::{MONTHS, Shape, WEEKDAYS};
use timeproof_kit::value::{DAY, Date, DateTime, Text, Time, Value, read};

use crate::catalog::Op;
use crate::suggest::unknown;
use crate::types::tags::Tags;
use crate::types::{DAYS, DELTA, Param, STAMP};

/// Stands for the value that a case's text gives.
const READ: Param =
    Param { name: "@read", ty: STAMP, is_year: false, switches: &[], defaults: &[] };

/// What a condition asks of a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Test {
    Present,
    AtLeast(i128),
    AtMost(i128),
    /// Its number is that of one of these bits.
    Among(u16),
}

impl Test {
    /// Whether a feature with this number passes.
    pub fn passes(self, number: i128) -> bool {
        match self {
            Test::Present => true,
            Test::AtLeast(least) => number >= least,
            Test::AtMost(most) => number <= most,
            Test::Among(bits) => (0..16).contains(&number) && bits >> number & 1 == 1,
        }
    }
}

/// One test of one feature.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Condition(pub Feature, pub Test);

/// Whether a case with these `tags` meets all `conditions`.
pub fn holds(conditions: &[Condition], op: Op, args: &[Value], tags: Tags) -> bool {
    conditions.iter().all(|it| it.0.of(op, args, tags).is_some_and(|number| it.1.passes(number)))
}

/// The same conditions, but with a range of the number itself for a size whose sign they settle.
pub fn signed(conditions: &[Condition]) -> Vec<Condition> {
    let sign = |at: usize| {
        let mut own = conditions.iter().filter(|it| it.0 == Feature::Measure(Measure::Whole, at));
        own.find_map(|it| match it.1 {
            Test::AtLeast(0..) => Some(1),
            Test::AtMost(..=0) => Some(-1),
            _ => None,
        })
    };
    let of_number = |Condition(feature, test): &Condition| {
        let &Feature::Measure(Measure::Size, at) = feature else { return None };
        let test = match (sign(at)?, *test) {
            (-1, Test::AtLeast(least)) => Test::AtMost(-least),
            (-1, Test::AtMost(most)) => Test::AtLeast(-most),
            (_, same) => same,
        };
        Some(Condition(Feature::Measure(Measure::Whole, at), test))
    };
    conditions.iter().map(|it| of_number(it).unwrap_or_else(|| it.clone())).collect()
}

/// The tags that `conditions` ask for.
pub fn tags_of(conditions: &[Condition]) -> Tags {
    conditions.iter().fold(Tags::NONE, |tags, condition| match condition.0 {
        Feature::Tag(tag) => tags | tag,
        _ => tags,
    })
}

impl Feature {
    /// Whether it is a specifier or a choice, which says what code runs, and not on what values.
    pub fn picks_code(&self, op: Op) -> bool {
        match *self {
            Feature::Tag(tag) => Tags::ANY_SPECIFIER.contains(tag),
            Feature::Measure(_, at) => matches!(op.params[at].ty.shape, Shape::Choice(_)),
            _ => false,
        }
    }

    /// If it is a measure: which, and of what.
    pub fn measure(&self, op: Op) -> Option<(Measure, Param)> {
        match *self {
            Feature::Measure(measure, at) => Some((measure, op.params[at])),
            Feature::Read(measure) => Some((measure, READ)),
            Feature::Apart(at, _) => {
                let ty = if op.params[at].ty.shape == Shape::Date { DAYS } else { DELTA };
                Some((Measure::Whole, Param { ty, ..op.params[at] }))
            }
            _ => None,
        }
    }

    /// If it is a measure, what a ledger calls it: `date.day`, or `end-start`.
    fn name(&self, op: Op) -> Option<String> {
        let (measure, param) = self.measure(op)?;
        Some(match *self {
            Feature::Apart(_, from) => format!("{}-{}", param.name, op.params[from].name),
            _ => format!("{}{}", param.name, Measure::ALL[measure as usize].1),
        })
    }
}

impl Condition {
    /// As a ledger's `when` has it: `date.day >= 29`, `date.weekday in Mon Fri` or `text has "PDT"`. A tag and a near miss have
    /// keys of their own.
    pub fn write(&self, op: Op) -> Option<String> {
        let (sign, ends) = match self {
            Condition(Feature::Word(at, word), _) => {
                return Some(format!("{} has {}", op.params[*at].name, serde_json::json!(word)));
            }
            Condition(_, Test::AtLeast(end)) => (">=", vec![*end]),
            Condition(_, Test::AtMost(end)) => ("<=", vec![*end]),
            Condition(_, among @ Test::Among(_)) => {
                ("in", (0..16).filter(|&it| among.passes(it)).collect())
            }
            _ => return None,
        };
        let (measure, param) = self.0.measure(op)?;
        let end = |end| write_end(shape_of(measure, param.ty.shape), end, sign == "<=");
        let end = Vec::from_iter(ends.into_iter().map(end)).join(" ");
        Some(format!("{} {sign} {end}", self.0.name(op)?))
    }

    /// Reads what [`Condition::write`] writes.
    pub fn read(op: Op, text: &str) -> Result<Condition> {
        let (name, rest) = text.trim_start().split_once(' ').unwrap_or_default();
        let (sign, end) =
            rest.trim_start().split_once(' ').context("it is not like `date.day >= 29`")?;
        let mut features = Vec::from_iter(Measure::ALL.map(|(it, _)| Feature::Read(it)));
        for (at, param) in op.params.iter().enumerate() {
            if sign == "has" && name == param.name {
                let word = serde_json::from_str(end).context("put the word in double quotes")?;
                return Ok(Condition(Feature::Word(at, word), Test::Present));
            }
            features.extend(Measure::ALL.map(|(it, _)| Feature::Measure(it, at)));
        }
        features.extend(feature::pairs(op, &Vec::from_iter(times(op))));
        let named = features.into_iter().filter_map(|feature| {
            let (measure, Param { ty, .. }) = feature.measure(op)?;
            measure.of(ty, &ty.simplest().unwrap_or("".into()))?;
            Some((feature.name(op)?, feature, shape_of(measure, ty.shape)))
        });
        let named: Vec<_> = named.collect();
        let found = named.iter().find(|(each, ..)| each == name);
        let (_, feature, shape) =
            found.ok_or_else(|| unknown("measure", name, named.iter().map(|it| it.0.as_str())))?;
        let number = |end: &str| {
            let read =
                [end, end.trim()].into_iter().find_map(|end| read_end(*shape, end, sign == "<="));
            read.with_context(|| format!("`{end}` is not {shape}"))
        };
        let test = match (sign, feature) {
            (">=", _) => Test::AtLeast(number(end)?),
            ("<=", _) => Test::AtMost(number(end)?),
            ("in", Feature::Measure(Measure::Month | Measure::Weekday, _)) => {
                let mut names = end.split([' ', ',']).filter(|it| !it.is_empty());
                Test::Among(names.try_fold(0, |bits, it| number(it).map(|at| bits | 1 << at))?)
            }
            _ => bail!("`{sign}` is not `>=`, `<=` or `has`, nor `in` after a month or a weekday"),
        };
        Ok(Condition(feature.clone(), test))
    }
}

/// How a measure of an argument of this shape is written.
pub fn shape_of(measure: Measure, shape: Shape) -> Shape {
    const NUMBER: Shape = Shape::Int(i128::MIN, i128::MAX);
    match (measure, shape) {
        (Measure::Whole, Shape::Instant | Shape::Stamp) | (Measure::Utc, _) => Shape::DateTime,
        (Measure::Whole | Measure::Size, Shape::Int(..) | Shape::Set(_)) => NUMBER,
        (Measure::Whole | Measure::Size, Shape::Duration(..)) => {
            Shape::Duration(i128::MIN, i128::MAX)
        }
        (Measure::Whole | Measure::Size, _) => shape,
        (Measure::Offset | Measure::OffsetSize, _) => Shape::Offset,
        (Measure::Month, _) => Shape::Choice(MONTHS),
        (Measure::Weekday, _) => Shape::Choice(WEEKDAYS),
        _ => NUMBER,
    }
}

/// An end that takes in a whole day is written as a date, so that it reads alike for any type.
fn write_end(shape: Shape, number: i128, is_last: bool) -> String {
    let value = match shape {
        Shape::Date => Value::Date(Date::from_days(number as i64)),
        Shape::Time => Value::Time(Time::from_nanos(number)),
        Shape::DateTime if (number + i128::from(is_last)) % DAY == 0 => {
            Value::Date(DateTime::from_nanos(number).date)
        }
        Shape::DateTime => Value::DateTime(DateTime::from_nanos(number)),
        _ => Value::Int(number),
    };
    write_value(shape, &value, &mut Text::default()).as_str().into_owned()
}

fn read_end(shape: Shape, text: &str, is_last: bool) -> Option<i128> {
    let time = if is_last { Time::LAST } else { Time::MIDNIGHT };
    match shape {
        Shape::Date => Some(read::date(text)?.days().into()),
        Shape::Time => Some(read::time(text)?.nanos()),
        Shape::DateTime => {
            let at = read::datetime(text).or(read::date(text).map(|date| DateTime { date, time }));
            Some(at?.nanos())
        }
        _ => read_value(shape, text)?.int(),
    }
}
