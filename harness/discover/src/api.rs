//! The public functions of a crate or a module, in terms that belong to no language.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A text parameter of one of these names is taken to be a path, a command or an address.
const OUTSIDE_WORDS: [&str; 14] = [
    "path",
    "file",
    "filename",
    "filepath",
    "fname",
    "dir",
    "directory",
    "folder",
    "cmd",
    "command",
    "url",
    "uri",
    "host",
    "addr",
];

const COLLECTING_WORDS: [&str; 6] = ["add", "push", "insert", "append", "include", "exclude"];

const ARITHMETIC_WORDS: [&str; 6] = ["add", "sub", "plus", "minus", "shift", "subtract"];

pub fn is_outside_name(name: &str) -> bool {
    name.to_lowercase().split(['_', '.']).any(|word| OUTSIDE_WORDS.contains(&word))
}

/// What one side offers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Api {
    /// Its program knows each by its position here.
    pub functions: Vec<Function>,
    /// Its own types, by a name that only this side uses.
    #[serde(default)]
    pub types: BTreeMap<String, OwnType>,
    /// The modules of a package that could not be imported, by path, each with the error.
    #[serde(default)]
    pub unloaded: BTreeMap<String, String>,
    /// The years that its date library holds, if they are few.
    pub years: Option<(i32, i32)>,
    /// The date libraries that it is built with.
    #[serde(default)]
    pub libraries: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Function {
    /// Each way to reach it from the root, like `parser.Date.from_str`. The shortest comes first.
    pub paths: Vec<String>,
    /// The paths by which another side may know it, if its class has no public name there.
    pub aliases: Vec<String>,
    pub doc: String,
    pub params: Vec<Param>,
    /// Why it is never called, if it is not.
    pub left_out: Option<String>,
    /// Why it is not called either, unless the other side's annotations make up for it.
    pub untyped: Option<String>,
    /// The own type that it returns, if it can stand as that type's constructor.
    pub makes: Option<String>,
    /// Whether it returns a list or an iterator of those, of which a case takes one.
    pub makes_several: bool,
    /// Whether it is a class, which is called to make one of its own objects.
    pub is_class: bool,
    /// Whether it is only a ready-made value for other functions, and no operation.
    pub is_ready_made: bool,
    /// Whether it may be gone with no harm, as when it only replaces a default.
    pub is_optional: bool,
    /// Whether callers are only meant to go through its result, which may have no end.
    pub is_iterated: bool,
    /// What its code shows to be meant in a Python collection that it returns, such as the order.
    pub traits: Vec<String>,
    /// The path of the method that does the work, if this is the same for a reference to its type.
    pub passes_on_to: Option<String>,
    /// The path of the generic function that it repeats for one more type.
    pub repeats: Option<String>,
    /// Whether its result is an option, or may be an error.
    pub may_refuse: bool,
    /// Whether it is read as a field is, and so may show a value though it cannot be tried by itself.
    pub is_property: bool,
    /// Whether it changes one setting of its first parameter.
    pub is_setter: bool,
    /// Whether its source shows it to be a setter that adds to a collection.
    pub is_collecting: bool,
    /// Whether it may change its first parameter, whatever it returns.
    pub changes_self: bool,
    /// Whether it matters only if the other side has more than that in its place: an import, a
    /// constant that the module reads itself, or a derived `==`.
    pub is_incidental: bool,
}

/// A function's parameter, or a type's field.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Param {
    /// What a caller goes by, and so the other side must have: its position, or else its name.
    pub key: String,
    pub name: String,
    pub input: Input,
    /// Whether a caller may go by its name in place of its position.
    pub may_be_named: bool,
    /// The arguments that would give its default, by what their names add to its own.
    #[serde(default)]
    pub default: BTreeMap<String, String>,
}

/// What a parameter takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// The type that has this name in a greeting's `define`.
    Named(String),
    /// A point in time.
    Instant(Seen),
    /// Python's `datetime`.
    NaiveOrAware,
    Int(i128, i128),
    Float,
    /// Text, or bytes that are none.
    Bytes,
    /// Between two numbers of nanoseconds.
    Duration(i128, i128),
    /// Months, days and a duration.
    Span,
    Choice(Vec<String>),
    Optional(Box<Input>),
    /// A parameter with a default, which a caller may leave out.
    Omissible(Box<Input>),
    Tuple(Vec<Input>),
    List(Box<Input>),
    /// The same items in either of the Python collections with these names.
    ListOr([String; 2], Box<Input>),
    /// One of [`Api::types`].
    Own(String),
    /// The members of a union, each with the name of its type.
    OneOf(Vec<(String, Input)>),
    /// The types that are tried for a parameter that names none.
    Guess(Vec<(String, Input)>),
    /// One of Python's, with a name for its type that the other side can read a value by.
    Labelled(String, Box<Input>),
    /// Python's `**`.
    Keywords(Vec<Keywords>),
    /// What cannot be drawn, where a call can do without it.
    Unknown,
}

/// The keywords whose values are of one type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keywords {
    pub ty: String,
    pub names: Vec<String>,
    pub input: Input,
}

/// Where an instant is seen from. Each can stand for those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Seen {
    InUtc,
    AtAnOffset,
    InAZone,
}

/// A struct or an enum of the crate itself, or a class of the module.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnType {
    /// A Python class may have none.
    pub paths: Vec<String>,
    /// Those of the functions and objects that lead to a Python class.
    pub aliases: Vec<String>,
    pub is_enum: bool,
    /// Whether its public fields are all that it holds.
    pub is_open: bool,
    /// Whether a Python class seems to have only public attributes, so that its methods tell no more.
    pub hides_nothing: bool,
    /// The names of its variants, or of its public fields, if they are known.
    pub members: Option<Vec<String>>,
    /// The special methods by which a Python class is compared and hashed.
    pub operators: Vec<String>,
    /// Those that a caller can write out, each with its fields. A struct is its own one variant.
    pub variants: Vec<(String, Vec<Param>)>,
    pub views: Vec<View>,
}

/// One way to see into a value of an own type.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct View {
    /// Its number in the side's program.
    pub id: usize,
    pub name: String,
    pub by: By,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum By {
    Field,
    Display,
    /// The function at this position.
    Getter(usize),
    Debug,
}

impl Api {
    /// Its type that has one of the paths of another side's, or is reached alike if one has no path.
    pub fn counterpart(&self, ty: &OwnType) -> Option<&OwnType> {
        let meet = |a: &[String], b: &[String]| a.iter().any(|path| b.contains(path));
        let is_reached_alike = |own: &&OwnType| {
            (own.paths.is_empty() || ty.paths.is_empty()) && meet(&own.aliases, &ty.aliases)
        };
        let all = || self.types.values();
        all().find(|own| meet(&own.paths, &ty.paths)).or_else(|| all().find(is_reached_alike))
    }
}

impl Function {
    /// The last part of its path.
    pub fn name(&self) -> &str {
        self.paths[0].rsplit('.').next().unwrap_or_default()
    }

    /// Whether, as a setter, it seems to add to what earlier calls have given it.
    pub fn collects(&self) -> bool {
        let is_named_so = self.name().split('_').any(|word| COLLECTING_WORDS.contains(&word));
        self.is_collecting || is_named_so && !self.params[1..].iter().all(|it| it.input.is_amount())
    }

    /// Whether it is news if only one side has it.
    pub fn would_be_missed(&self) -> bool {
        !self.is_incidental && !self.is_ready_made && !self.is_optional && self.repeats.is_none()
    }

    /// Whether it is found under the own type of this name.
    pub fn is_member_of(&self, ty: &str) -> bool {
        let ty = ty.split('<').next().and_then(|it| it.rsplit([':', '.', '#']).next());
        self.paths.iter().any(|path| path.split('.').any(|part| Some(part) == ty))
    }

    /// Whether it seems to add an amount to a value of the own type of this name, or to take one away.
    pub fn is_arithmetic(&self, ty: &str) -> bool {
        let is_amount =
            |input: &Input| input.is_amount() || *input.unlabelled() == Input::Own(ty.into());
        let is_operator = ["add", "sub"].contains(&self.name().trim_matches('_'));
        self.name().split('_').any(|word| ARITHMETIC_WORDS.contains(&word))
            && (is_operator && !self.is_setter || self.params.iter().all(|it| is_amount(&it.input)))
    }

    /// Why it is never called, if it is not.
    pub fn why_left_out(&self) -> Option<String> {
        let takes_path =
            self.params.iter().any(|it| it.input.has_text() && is_outside_name(&it.name));
        let risk = takes_path.then(|| "its text may be a path, a command or an address".into());
        self.left_out.clone().or(risk)
    }
}

impl Param {
    pub fn new(key: impl Into<String>, name: impl Into<String>, input: Input) -> Param {
        Param {
            key: key.into(),
            name: name.into(),
            input,
            may_be_named: false,
            default: BTreeMap::new(),
        }
    }

    /// Whether it gets what callers pass for another side's.
    pub fn stands_for(&self, other: &Param) -> bool {
        self.key == other.key || self.may_be_named && self.name == other.key
    }

    pub fn has_default(&self) -> bool {
        matches!(self.input, Input::Omissible(_))
    }
}

impl OwnType {
    /// Whether no variant has a field.
    pub fn is_bare(&self) -> bool {
        self.variants.iter().all(|(_, fields)| fields.is_empty())
    }
}

impl Input {
    pub fn named(name: &str) -> Input {
        Input::Named(name.into())
    }

    pub fn unlabelled(&self) -> &Input {
        if let Input::Labelled(_, inner) = self { inner } else { self }
    }

    pub fn is_amount(&self) -> bool {
        matches!(
            self.unlabelled(),
            Input::Int(..) | Input::Float | Input::Duration(..) | Input::Span
        )
    }

    pub fn has_text(&self) -> bool {
        match self {
            Input::Named(name) => name == "text",
            Input::Bytes => true,
            Input::Optional(inner)
            | Input::Omissible(inner)
            | Input::Labelled(_, inner)
            | Input::ListOr(_, inner)
            | Input::List(inner) => inner.has_text(),
            Input::Tuple(items) => items.iter().any(Input::has_text),
            Input::OneOf(members) => members.iter().any(|(_, member)| member.has_text()),
            _ => false,
        }
    }

    /// The own types that it names, and does not just guess.
    pub fn own_types(&self) -> Vec<&str> {
        match self {
            Input::Own(ty) => vec![ty],
            Input::Optional(inner)
            | Input::Omissible(inner)
            | Input::Labelled(_, inner)
            | Input::ListOr(_, inner)
            | Input::List(inner) => inner.own_types(),
            Input::Tuple(items) => items.iter().flat_map(Input::own_types).collect(),
            Input::OneOf(members) => members.iter().flat_map(|(_, it)| it.own_types()).collect(),
            _ => Vec::new(),
        }
    }
}
