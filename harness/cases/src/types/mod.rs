//! The types of parameters. Each says in one place how it is written, drawn and shrunk, and what
//! tags its values have. The rest of the engine goes by these, and never by an operation's name.

mod adapt;
mod choice;
mod draw;
mod mix;
pub mod number;
pub mod point;
mod switches;
pub mod tags;
pub mod text;
pub mod zone;

use std::fmt;

pub use adapt::Examples;
pub use choice::{BOOL, MONTH, WEEKDAY, choice, seldom_other, usually_first};
pub use draw::{Draw, draw_args};
pub use number::{AMOUNT, DAY_NUMBER, DAYS, DELTA, FACTOR, MONTH_NUMBER, MONTHS, UTC_OFFSET, YEAR};
pub use point::{DATE, DATE_TIME, INSTANT, STAMP, TIME};
pub use switches::{Switch, clear_unused, fill_unused, long_lists, meant, used};
use tags::Tags;
pub use text::{DATE_FORMAT, DATE_TIME_FORMAT, FORMATTED, STAMP_FORMAT, TIME_FORMAT};
use timeproof_kit::shape::{Parameter, Shape};
use timeproof_kit::value::{Stamp, Value};
use zone::ZoneData;

/// A parameter type. Two are equal if their names and shapes are.
pub type Type = &'static TypeDef;

/// Draws one argument, perhaps to suit those that were drawn before it.
pub type Generator = &'static (dyn Fn(&mut Draw) -> Value + Sync);

/// All that the engine knows of a type.
pub struct TypeDef {
    /// What `timeproof ops` calls it.
    pub name: &'static str,
    /// How its values are held and written.
    pub shape: Shape,
    /// The text of the value that a case has if it leaves the argument out.
    pub default: Option<&'static str>,
    /// How its values are drawn. A change to that must raise the generator version.
    pub draw: Generator,
    /// Values that may be simpler than one of its own, the boldest first.
    pub shrink: fn(Type, &Value) -> Vec<Value>,
    /// The simplest value, for a type that is held as an integer.
    pub origin: i128,
    /// What is notable about one of its values.
    pub tags: fn(Type, &Value) -> Tags,
    /// What else the engine must know of it.
    pub role: Role,
    /// Whether its values may bring an offset from UTC, which can move a date by a day.
    pub has_offset: bool,
}

/// The part that a type plays in a case.
#[derive(Clone, Copy)]
pub enum Role {
    /// None in particular.
    Plain,
    /// A count of this many nanoseconds, which a side's precision may not hold.
    Subsecond(i128),
    /// How long a list to give, and so how much work to do.
    ListLength,
    /// A date that is drawn where it must stay, so `--years` does not move it.
    Pinned,
    /// A zone that each side looks up for itself.
    Zone(&'static dyn ZoneData),
    /// A zone for which a child's `TZ` is set.
    ProcessZone(&'static dyn ZoneData),
    /// A choice whose values a subject takes only if its greeting lists them, but for the first.
    /// That is the default, and the only one drawn; each other has draws of its own.
    Declared,
    /// A choice whose every value but the first leads through further code.
    Detour,
    /// A strftime format.
    Format,
    /// A choice that stands for the strftime format which this gives for its name.
    NamesFormat(fn(&'static str) -> &'static str),
    /// Text to parse with an earlier format.
    Formatted,
    /// Text in a fixed grammar, of which this strftime format prints a plain example.
    Grammar(&'static str),
}

impl TypeDef {
    /// A type that is shrunk and tagged as its shape suggests.
    pub const fn new(name: &'static str, shape: Shape, draw: Generator) -> TypeDef {
        TypeDef {
            name,
            shape,
            default: None,
            draw,
            shrink: shrink_by_shape,
            origin: 0,
            tags: tags_by_shape,
            role: Role::Plain,
            has_offset: false,
        }
    }

    /// The same, with the text of the value that a case has if it leaves the argument out.
    pub const fn or(self, default: &'static str) -> TypeDef {
        TypeDef { default: Some(default), ..self }
    }

    /// The same, in another role.
    pub const fn role(self, role: Role) -> TypeDef {
        TypeDef { role, ..self }
    }

    /// The same, for values that may bring an offset.
    pub const fn with_offset(self) -> TypeDef {
        TypeDef { has_offset: true, ..self }
    }

    /// The same, with other tags.
    pub const fn tagged(self, tags: fn(Type, &Value) -> Tags) -> TypeDef {
        TypeDef { tags, ..self }
    }

    /// Keeps a type that was made at run time for as long as the process lives. Cases refer to their
    /// types everywhere, and a run defines few.
    pub fn leak(self) -> Type {
        Box::leak(Box::new(self))
    }

    /// Whether this is a strftime format.
    pub fn is_format(&self) -> bool {
        matches!(self.role, Role::Format)
    }

    /// Whether this is text to parse with an earlier format.
    pub fn is_formatted(&self) -> bool {
        matches!(self.role, Role::Formatted)
    }

    /// Whether this is text that a subject must make sense of, and no format or name of a zone.
    pub fn is_read(&self) -> bool {
        matches!(self.shape, Shape::Text | Shape::Steps(_)) && !self.is_zone() && !self.is_format()
    }

    /// Whether this is text of which nobody has said what it is like.
    pub fn is_any_text(&self) -> bool {
        self.name == text::ANY
    }

    /// Whether this is a date, alone or with a time.
    pub fn is_point(&self) -> bool {
        matches!(self.shape, Shape::Date | Shape::DateTime | Shape::Instant | Shape::Stamp)
    }

    /// Whether this names a zone that each side looks up in its own data.
    pub fn is_looked_up(&self) -> bool {
        matches!(self.role, Role::Zone(_))
    }

    /// The data of the zones that this names, if it names zones.
    pub fn zones(&self) -> Option<&'static dyn ZoneData> {
        match self.role {
            Role::Zone(zones) | Role::ProcessZone(zones) => Some(zones),
            _ => None,
        }
    }

    /// Whether this names a time zone.
    pub fn is_zone(&self) -> bool {
        self.zones().is_some()
    }

    /// When it is best drawn among a user's parameters; the least comes first. A generator suits its
    /// value to those before it: a time to a zone, and a count to a time.
    pub fn turn_to_draw(&self) -> impl Ord + use<> {
        (!self.is_zone(), !self.is_point())
    }

    /// The value at which shrinking would like to end. Text has none.
    pub fn simplest(&self) -> Option<Value> {
        Some(match self.shape {
            Shape::Date => Value::Date(point::EPOCH.date),
            Shape::Time => Value::Time(point::EPOCH.time),
            Shape::DateTime | Shape::Instant => Value::DateTime(point::EPOCH),
            Shape::Stamp => Value::Stamp(Stamp { utc: point::EPOCH, offset: 0 }),
            Shape::Text | Shape::Steps(_) => return None,
            _ => Value::Int(self.origin),
        })
    }
}

impl PartialEq for TypeDef {
    #[inline]
    fn eq(&self, other: &TypeDef) -> bool {
        std::ptr::eq(self, other) || self.name == other.name && self.shape == other.shape
    }
}

impl fmt::Debug for TypeDef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

fn shrink_by_shape(ty: Type, value: &Value) -> Vec<Value> {
    match value {
        Value::Int(number) => number::shrink::near(ty, *number).map(Value::Int).collect(),
        Value::Text(text) => text::shrink::near(ty, text).into_iter().map(Value::Text).collect(),
        point => point::shrink::near(point),
    }
}

fn tags_by_shape(ty: Type, value: &Value) -> Tags {
    match value {
        Value::Int(number) => number::tags::of(ty, *number),
        Value::Text(text) => text::tags::of(text),
        point => point::tags::of(point),
    }
}

/// A named, typed parameter of an operation.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    /// Its key in a case's `args`.
    pub name: &'static str,
    /// What it takes.
    pub ty: Type,
    /// Whether its number is a year, which a side's range may not hold.
    pub is_year: bool,
    /// A case uses it only if all of these are on. They include the switches of each switch.
    pub switches: &'static [Switch],
    /// The value that it stands for where the switch at a position is false.
    pub defaults: &'static [(usize, Value)],
}

impl Param {
    /// A parameter that is a year only if its type is.
    pub fn new(name: &'static str, ty: Type) -> Param {
        Param { name, ty, is_year: ty == YEAR, switches: &[], defaults: &[] }
    }
}

impl Parameter for Param {
    fn name(&self) -> &'static str {
        self.name
    }

    fn shape(&self) -> Shape {
        self.ty.shape
    }

    fn default(&self) -> Option<&'static str> {
        self.ty.default
    }

    fn is_declared(&self) -> bool {
        matches!(self.ty.role, Role::Declared)
    }

    #[inline]
    fn is_used(&self, args: &[Value]) -> bool {
        self.switches.iter().all(|switch| switch.is_on(args))
    }

    fn stand_in(&self) -> Value {
        self.ty.simplest().unwrap_or_else(|| if self.ty.is_zone() { "UTC" } else { "" }.into())
    }
}

/// The engine's own types, among which a suite finds one by its name.
pub fn all() -> impl Iterator<Item = Type> {
    let choices = [BOOL, WEEKDAY, MONTH];
    [point::ALL, number::ALL, text::ALL].into_iter().flatten().copied().chain(choices)
}
