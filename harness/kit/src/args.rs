//! A case's arguments as JSON, in both directions.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value as Json};

use super::shape::{Parameter, Shape, steps};
use super::value::{Text, Value, read};

/// The `args` object of a request, a corpus line or a report.
pub type Args = Map<String, Json>;

/// The same object, borrowed from its line: building a tree for each request would halve a
/// subject's speed.
#[derive(Debug, Default)]
pub struct Given<'a>(Vec<(Str<'a>, &'a RawValue)>);

impl Given<'_> {
    /// Each name with its argument as text, for a subject that reads its own types.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.0.iter().map(|(name, json)| {
            let string = json.get().starts_with('"').then(|| serde_json::from_str(json.get()).ok());
            (&*name.0, string.flatten().map_or(json.get().into(), |Str(text)| text))
        })
    }
}

/// A JSON string, borrowed unless it has escapes.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Str<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl<'de: 'a, 'a> Deserialize<'de> for Given<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Given::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Given<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object of arguments")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// The largest integer that every JSON reader holds exactly.
const MAX_JSON_INT: i128 = 1 << 53;

/// Why `args` does not fit an operation.
#[derive(Debug)]
pub enum ArgError {
    /// The operation has no parameter of this name.
    Unknown(String),
    /// This parameter was not given.
    Missing(&'static str),
    /// This parameter was given a value that is not of its shape.
    Malformed(&'static str, Shape, String),
}

/// Reads the arguments, in the order of `params`.
pub fn read_args(params: &[impl Parameter], given: &Given) -> Result<Vec<Value>, ArgError> {
    if let Some((name, _)) =
        given.0.iter().find(|(name, _)| params.iter().all(|param| param.name() != name.0))
    {
        return Err(ArgError::Unknown(name.0.to_string()));
    }
    let mut missing = Vec::new();
    let values = params.iter().map(|param| {
        let found = given.0.iter().find(|(name, _)| name.0 == param.name());
        let shape = param.shape();
        let Some(json) = found.map(|(_, json)| json.get()) else {
            let default = param.default().and_then(|text| read_value(shape, text));
            missing.extend(default.is_none().then_some(param));
            return Ok(default.unwrap_or_else(|| param.stand_in()));
        };
        let value = match shape {
            Shape::Int(..) | Shape::Bool if !json.starts_with('"') => read_value(shape, json),
            Shape::Literal(_) => {
                read_value(shape, json).or_else(|| read_value(shape, json.trim_matches('"')))
            }
            _ => match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                Some(text) if !text.contains('\\') => read_value(shape, text),
                _ => serde_json::from_str(json).ok().and_then(|Str(text)| read_value(shape, &text)),
            },
        };
        value.ok_or_else(|| ArgError::Malformed(param.name(), shape, json.into()))
    });
    let values = values.collect::<Result<Vec<_>, _>>()?;
    match missing.iter().find(|param| param.is_used(&values)) {
        Some(param) => Err(ArgError::Missing(param.name())),
        None => Ok(values),
    }
}

/// Reads one value from its text.
pub fn read_value(shape: Shape, text: &str) -> Option<Value> {
    let position = |names: &[&str], name: &str| {
        let exact = names.iter().position(|each| *each == name);
        exact.or_else(|| names.iter().position(|each| each.eq_ignore_ascii_case(name)))
    };
    let number = match shape {
        Shape::Date => return read::date(text).map(Value::Date),
        Shape::Time => return read::time(text).map(Value::Time),
        Shape::DateTime => return read::datetime(text).map(Value::DateTime),
        Shape::Instant => return read::stamp(text).map(|stamp| Value::DateTime(stamp.utc)),
        Shape::Stamp => return read::stamp(text).map(Value::Stamp),
        Shape::Text => return Some(Value::Text(text.into())),
        Shape::Steps(names) => {
            let valid = steps(text).all(|(name, number)| names.contains(&name) && number.is_some());
            return valid.then(|| Value::Text(text.into()));
        }
        Shape::Offset => read::offset(text)?.into(),
        Shape::Duration(..) => read::duration(text)?,
        Shape::Int(..) => text.parse().ok()?,
        Shape::Bool => position(&["false", "true"], text)? as i128,
        Shape::Choice(names) | Shape::Literal(names) => position(names, text)? as i128,
        Shape::Set(names) => text
            .split_ascii_whitespace()
            .try_fold(0, |bits, name| Some(bits | 1 << position(names, name)?))?,
    };
    let (least, most) = shape.limits()?;
    (least..=most).contains(&number).then_some(Value::Int(number))
}

/// Writes the arguments as a JSON object.
pub fn write_args(params: &[impl Parameter], values: &[Value], out: &mut Text) {
    out.str("{");
    let args = params.iter().zip(values).filter(|(param, _)| param.is_used(values));
    let args = args.filter(|(param, value)| !param.is_declared() || value.int() != Some(0));
    for (position, (param, value)) in args.enumerate() {
        out.str(if position == 0 { "\"" } else { ",\"" }).str(param.name()).str("\":");
        let shape = param.shape();
        match (value, shape) {
            (Value::Text(text), _) => out.json(text),
            (Value::Int(position), Shape::Choice(names)) => out.json(names[*position as usize]),
            (Value::Int(position), Shape::Literal(names)) => out.str(names[*position as usize]),
            (Value::Int(number), Shape::Int(..) | Shape::Bool) if number.abs() <= MAX_JSON_INT => {
                write_value(shape, value, out)
            }
            _ => write_value(shape, value, out.str("\"")).str("\""),
        };
    }
    out.str("}");
}

/// Writes one value as text.
pub fn write_value<'a>(shape: Shape, value: &Value, out: &'a mut Text) -> &'a mut Text {
    match (value, shape) {
        (Value::Date(date), _) => out.date(*date),
        (Value::Time(time), _) => out.time(*time),
        (Value::DateTime(instant), Shape::Instant) => out.datetime(*instant).str("Z"),
        (Value::DateTime(datetime), _) => out.datetime(*datetime),
        (Value::Stamp(stamp), _) => out.stamp(*stamp),
        (Value::Text(text), _) => out.str(text),
        (Value::Int(seconds), Shape::Offset) => out.offset(*seconds as i32),
        (Value::Int(nanos), Shape::Duration(..)) => out.duration(*nanos),
        (Value::Int(truth), Shape::Bool) => out.str(if *truth == 0 { "false" } else { "true" }),
        (Value::Int(position), Shape::Choice(names) | Shape::Literal(names)) => {
            out.str(names[*position as usize])
        }
        (Value::Int(bits), Shape::Set(names)) => {
            let members = names.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
            for (position, (_, name)) in members.enumerate() {
                out.str(if position == 0 { "" } else { " " }).str(name);
            }
            out
        }
        (Value::Int(number), _) => out.int(*number),
    }
}

impl fmt::Display for ArgError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ArgError::Unknown(name) => write!(f, "unknown parameter `{name}`"),
            ArgError::Missing(name) => write!(f, "parameter `{name}` is missing"),
            ArgError::Malformed(name, shape, given) => {
                write!(f, "parameter `{name}` is {given}, but must be {shape}")
            }
        }
    }
}

impl std::error::Error for ArgError {}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let duration = |nanos: &i128| Text::default().duration(*nanos).as_str().into_owned();
        match self {
            Shape::Date => f.write_str("a real date, like 2024-02-29"),
            Shape::Time => f.write_str("a time, like 12:30:00.5"),
            Shape::DateTime => f.write_str("a date and time, like 2024-02-29T12:30:00"),
            Shape::Instant => f.write_str("an instant, like 2024-02-29T12:30:00Z"),
            Shape::Stamp => f.write_str("a time with an offset, like 2024-02-29T12:30:00+01:00"),
            Shape::Offset => f.write_str("an offset under 24 hours, like +01:00"),
            Shape::Duration(least, most) => {
                write!(f, "a duration from {} to {}", duration(least), duration(most))
            }
            Shape::Int(least, most) => write!(f, "an integer from {least} to {most}"),
            Shape::Bool => f.write_str("true or false"),
            Shape::Choice(names) | Shape::Literal(names) => write!(f, "one of {}", names.join(" ")),
            Shape::Set(names) => write!(f, "any of {}, with spaces between", names.join(" ")),
            Shape::Steps(names) => {
                write!(f, "a list of NAME or NAME=NUMBER, from {}", names.join(" "))
            }
            Shape::Text => f.write_str("a string"),
        }
    }
}
