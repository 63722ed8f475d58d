//! As much of a type as the scan needs, with the literals that a value of it may be.
//!
//! References and smart pointers are left out. `Result` is an `Option`, and every sequence and
//! iterator is a `List`.

use std::collections::{BTreeSet, HashMap};

use super::names::DefId;

/// A type with more parts than this loses its arguments, as `let a = (a, a)` doubles them.
const MOST_PARTS: usize = 64;

/// What each generic parameter stands for.
pub type Bindings = HashMap<String, Ty>;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ty {
    #[default]
    Unknown,
    /// No value, as of `return`, or within `None`.
    Never,
    /// Certainly not chrono's, and nor is what its methods give: a number, say.
    Plain,
    /// This very number. A `bool` is 0 or 1.
    Number(i128),
    /// A string. It is one of `formats`, unless it `is_open`.
    Text {
        formats: BTreeSet<String>,
        is_open: bool,
    },
    /// A signature's generic parameter.
    Param(String),
    Named(Name, Vec<Ty>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    /// A type of `chrono.txt` or `std.txt`.
    Known(&'static str),
    /// One that the project defines.
    Own(DefId),
    /// Another crate's type or trait, which may hide one of chrono's.
    Foreign(Access),
}

/// What code can do to a value that it knows only by some type or trait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// Keep, copy or compare it, as most of the standard library does.
    Holds,
    /// Print, parse or store it, by this method.
    Calls(&'static str),
    /// Who knows what.
    Any,
}

impl Ty {
    pub const STRING: Ty = Ty::Text { formats: BTreeSet::new(), is_open: true };
    /// What a value becomes where the scan cannot follow it.
    pub const HIDDEN: Ty = Ty::Named(Name::Foreign(Access::Any), Vec::new());

    pub fn named(name: Name, args: Vec<Ty>) -> Ty {
        let is_small = args.iter().map(Ty::parts).sum::<usize>() <= MOST_PARTS;
        Ty::Named(name, if is_small { args } else { Vec::new() })
    }

    pub fn known(name: &'static str, args: impl Into<Vec<Ty>>) -> Ty {
        Ty::named(Name::Known(name), args.into())
    }

    /// A string literal. Only one with a specifier is worth remembering.
    pub fn text(literal: String) -> Ty {
        match literal.contains('%') {
            true => Ty::Text { formats: [literal].into(), is_open: false },
            false => Ty::STRING,
        }
    }

    fn parts(&self) -> usize {
        1 + self.args().iter().map(Ty::parts).sum::<usize>()
    }

    /// Its name in the tables of known types.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Ty::Named(Name::Known(name), _) => Some(name),
            Ty::Text { .. } => Some("str"),
            _ => None,
        }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name() == Some(name)
    }

    pub fn args(&self) -> &[Ty] {
        match self {
            Ty::Named(_, args) => args,
            _ => &[],
        }
    }

    pub fn arg(&self, position: usize) -> Ty {
        self.args().get(position).cloned().unwrap_or_default()
    }

    /// Its first argument, if it is a `name`.
    pub fn inside(&self, name: &str) -> Ty {
        if self.is(name) { self.arg(0) } else { Ty::Unknown }
    }

    /// Whether it, or any type within it, is `wanted`.
    pub fn any(&self, wanted: &impl Fn(&Ty) -> bool) -> bool {
        wanted(self) || self.args().iter().any(|arg| arg.any(wanted))
    }

    /// Whether the two can be one type, whatever their arguments are.
    pub fn may_be(&self, other: &Ty) -> bool {
        match (self, other) {
            (Ty::Unknown | Ty::Param(_), _) | (_, Ty::Unknown | Ty::Never) => true,
            (Ty::Named(name, _), Ty::Named(same, _)) => name == same,
            (Ty::Plain, Ty::Plain | Ty::Number(_)) | (Ty::Text { .. }, Ty::Text { .. }) => true,
            _ => false,
        }
    }

    pub fn has_holes(&self) -> bool {
        self.any(&|ty| matches!(ty, Ty::Unknown | Ty::Never))
    }

    pub fn has_literals(&self) -> bool {
        self.any(&|ty| match ty {
            Ty::Text { formats, .. } => !formats.is_empty(),
            ty => matches!(ty, Ty::Number(_)),
        })
    }

    /// The same type, for a value that may also be any other.
    pub fn opened(self) -> Ty {
        match self {
            Ty::Never => Ty::Unknown,
            Ty::Number(_) => Ty::Plain,
            Ty::Text { formats, .. } => Ty::Text { formats, is_open: true },
            Ty::Named(name, args) => Ty::Named(name, args.into_iter().map(Ty::opened).collect()),
            other => other,
        }
    }

    /// The type of a value that is this or `other`.
    pub fn join(self, other: Ty) -> Ty {
        match (self, other) {
            (Ty::Never, only) | (only, Ty::Never) => only,
            (Ty::Text { mut formats, is_open }, Ty::Text { formats: more, is_open: also }) => {
                formats.extend(more);
                Ty::Text { formats, is_open: is_open || also }
            }
            (Ty::Named(name, args), Ty::Named(same, others)) if name == same => {
                Ty::named(name, pairs(args, others).map(|(a, b)| a.join(b)).collect())
            }
            (first, second) if first == second => first,
            (Ty::Unknown, only) | (only, _) => only.opened(),
        }
    }

    /// This declared type, with whatever more is known of its `value`.
    pub fn filled(self, value: Ty) -> Ty {
        match (self, value) {
            (declared, Ty::Never) if declared != Ty::Unknown => declared,
            (Ty::Unknown | Ty::Never, value)
            | (Ty::Plain, value @ Ty::Number(_))
            | (Ty::Text { .. }, value @ Ty::Text { .. }) => value,
            (Ty::Named(name, args), Ty::Named(same, others)) if name == same => {
                Ty::named(name, pairs(args, others).map(|(a, b)| a.filled(b)).collect())
            }
            (declared, _) => declared,
        }
    }

    /// This type, with its holes filled from what a context `wants`. That says nothing of values.
    pub fn guided(self, wants: &Ty) -> Ty {
        match (self, wants) {
            (Ty::Unknown, _) => wants.clone().opened(),
            (Ty::Named(name, args), Ty::Named(same, others)) if name == *same => {
                let args = pairs(args, others.clone()).map(|(a, b)| a.guided(&b));
                Ty::named(name, args.collect())
            }
            (own, _) => own,
        }
    }

    /// Notes what each parameter in this pattern must be for it to be `actual`.
    pub fn bind(&self, actual: &Ty, bindings: &mut Bindings) {
        match (self, actual) {
            (Ty::Param(name), _) => {
                let earlier = bindings.remove(name).unwrap_or(Ty::Never);
                bindings.insert(name.clone(), earlier.join(actual.clone()));
            }
            _ if self.is("Open") => self.arg(0).bind(actual, bindings),
            (Ty::Named(name, patterns), _) => {
                let is_alike = matches!(actual, Ty::Named(same, _) if name == same);
                for (position, pattern) in patterns.iter().enumerate() {
                    let part = if is_alike { actual.arg(position) } else { Ty::Unknown };
                    pattern.bind(&part, bindings);
                }
            }
            _ => {}
        }
    }

    /// This pattern, with each parameter replaced.
    pub fn with(&self, bindings: &Bindings) -> Ty {
        match self {
            Ty::Param(name) => bindings.get(name).cloned().unwrap_or_default(),
            Ty::Named(name, args) => {
                Ty::named(*name, args.iter().map(|arg| arg.with(bindings)).collect())
            }
            other => other.clone(),
        }
    }
}

/// Two lists side by side, with `Unknown` past the end of the shorter.
fn pairs(mut first: Vec<Ty>, mut second: Vec<Ty>) -> impl Iterator<Item = (Ty, Ty)> {
    let length = first.len().max(second.len());
    first.resize(length, Ty::Unknown);
    second.resize(length, Ty::Unknown);
    first.into_iter().zip(second)
}

/// What a function takes and gives, or the type of a constant.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// The type that it is a member of.
    pub owner: Ty,
    pub takes_self: bool,
    /// The parameters that `::<>` gives.
    pub generics: Vec<String>,
    /// All but `self`.
    pub params: Vec<Ty>,
    pub gives: Ty,
    /// Each bound of a generic parameter that lets it do more than hold a value.
    pub demands: Vec<(String, Access)>,
}
