//! A Rust type with nothing generic left in it: what it takes to draw, and how to write it.

use timeproof_engine::types::number::LARGEST;

use super::docs::{Docs, list, tagged};
use super::libraries;
use crate::api::Input;

/// The modules of std whose types reach outside the program, or tell how it runs.
const OUTSIDE: [&str; 8] = ["fs", "io", "net", "os", "process", "thread", "task", "ffi"];
const CHARACTERS: &str = "TZtzWPYMDHSdhms09 +-:./,é";

#[derive(Clone, Debug, PartialEq)]
pub enum Ty {
    Primitive(String),
    /// By the path at which it is defined, with its type arguments.
    Named(String, Vec<Ty>),
    Ref(Borrow, Box<Ty>),
    Tuple(Vec<Ty>),
    Slice(Box<Ty>),
    Array(Box<Ty>, usize),
    /// One that has no name here, such as `impl Iterator`, with the types that it yields.
    Opaque(Vec<Ty>),
    /// One that is no plain value. The text says what it is.
    Refused(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Borrow {
    Shared,
    Mutable,
    Static,
}

impl Ty {
    pub fn named(path: &str) -> Ty {
        Ty::Named(path.into(), Vec::new())
    }

    /// The crate and the name of a named type. core and alloc count as std.
    pub fn name(&self) -> (&str, &str) {
        let Ty::Named(path, _) = self else { return ("", "") };
        let krate = path.split("::").next().unwrap_or_default();
        let krate = if matches!(krate, "core" | "alloc") { "std" } else { krate };
        (krate, path.rsplit("::").next().unwrap_or_default())
    }

    /// The types directly inside it.
    pub fn parts(&self) -> &[Ty] {
        match self {
            Ty::Named(_, parts) | Ty::Tuple(parts) | Ty::Opaque(parts) => parts,
            Ty::Ref(_, inner) | Ty::Slice(inner) | Ty::Array(inner, _) => {
                std::slice::from_ref(inner)
            }
            _ => &[],
        }
    }

    /// The innermost type that sets `these` apart from `those`.
    pub fn first_unlike<'a>(these: &'a [Ty], those: &[Ty]) -> Option<&'a Ty> {
        let (this, that) = these.iter().zip(those).find(|(this, that)| this != that)?;
        let inner = Ty::first_unlike(this.parts(), that.parts());
        inner.filter(|_| this.name() == that.name()).or(Some(this))
    }

    pub fn unborrowed(&self) -> &Ty {
        if let Ty::Ref(_, inner) = self { inner } else { self }
    }

    /// The value inside an `Option` or a `Result`, under any of its aliases.
    pub fn peeled(&self) -> &Ty {
        let can_fail = self.name() == ("std", "Option") || self.name().1.ends_with("Result");
        self.parts().first().filter(|_| can_fail).unwrap_or(self)
    }

    pub fn is_unit(&self) -> bool {
        *self == Ty::Tuple(Vec::new())
    }

    pub fn is(&self, primitive: &str) -> bool {
        matches!(self, Ty::Primitive(name) if name == primitive)
    }

    /// Whether any of it is known only by its traits.
    pub fn is_hidden(&self) -> bool {
        matches!(self, Ty::Opaque(_)) || self.parts().iter().any(Ty::is_hidden)
    }

    /// As far as its name or its traits show.
    pub fn is_iterator(&self, docs: &Docs) -> bool {
        match self {
            Ty::Opaque(items) => !items.is_empty(),
            Ty::Named(path, _) => match docs.own(path) {
                Some((item, _)) => item.traits().any(|it| it == "Iterator"),
                None if self.name() == ("std", "Box") => self.parts()[0].is_iterator(docs),
                None => path.to_lowercase().contains("iter"),
            },
            _ => false,
        }
    }

    /// What in it is no plain value, if anything.
    pub fn risk(&self) -> Option<String> {
        match (self, self.name()) {
            (Ty::Refused(what), _) => Some(what.clone()),
            (Ty::Named(path, _), ("std", name)) => match path.split("::").nth(1) {
                Some("path") => Some("a path".into()),
                Some(module) if OUTSIDE.contains(&module) => Some("a handle".into()),
                _ if ["Instant", "Sender", "SyncSender", "Receiver", "Mutex", "RwLock"]
                    .contains(&name) =>
                {
                    Some("a handle".into())
                }
                // An error is often a boxed trait, and only its message is used.
                _ if name == "Result" => {
                    let is_refused =
                        |it: &Ty| it.parts().iter().any(|it| matches!(it, Ty::Refused(_)));
                    self.parts()
                        .iter()
                        .enumerate()
                        .filter(|(at, it)| *at == 0 || !is_refused(it))
                        .find_map(|it| it.1.risk())
                }
                _ => self.parts().iter().find_map(Ty::risk),
            },
            _ => self.parts().iter().find_map(Ty::risk),
        }
    }

    /// How it is drawn, or else what it is.
    pub fn input(&self, docs: &Docs) -> Result<Input, String> {
        if let Some(risk) = self.risk() {
            return Err(risk);
        }
        let parts = || self.parts().iter().map(|it| it.input(docs)).collect::<Result<Vec<_>, _>>();
        let part = || Ok::<_, String>(parts()?.swap_remove(0));
        let has = |primitive| self.parts().first().is_some_and(|it| it.is(primitive));
        let not_drawn = |name: &str| format!("`{name}`, which cannot be drawn");
        Ok(match (self, self.name()) {
            (Ty::Primitive(name), _) => primitive(name).ok_or_else(|| not_drawn(name))?,
            (Ty::Named(path, _), (_, name)) if docs.own(path).is_some() => {
                Input::Own(self.code(docs, "'_").ok_or_else(|| not_drawn(name))?)
            }
            (Ty::Ref(Borrow::Mutable, inner), _) if matches!(**inner, Ty::Slice(_)) => {
                Input::List(inner.parts()[0].input(docs)?.into())
            }
            (Ty::Slice(_), _) if has("u8") => Input::Bytes,
            (_, ("std", "String")) => Input::named("text"),
            (Ty::Ref(..), _) | (_, ("std", "Box" | "Cow" | "Rc" | "Arc")) => part()?,
            (Ty::Slice(_), _)
            | (_, ("std", "Vec" | "VecDeque" | "IntoIter" | "BTreeSet" | "HashSet")) => {
                Input::List(part()?.into())
            }
            (_, ("std", "BTreeMap" | "HashMap")) => Input::List(Input::Tuple(parts()?).into()),
            (Ty::Tuple(_), _) => Input::Tuple(parts()?),
            (&Ty::Array(_, length @ ..=8), _) => Input::Tuple(vec![part()?; length]),
            (_, ("std", "Range" | "RangeInclusive")) => Input::Tuple(vec![part()?; 2]),
            (_, ("std", "RangeFrom" | "RangeTo" | "NonZero")) => part()?,
            (_, ("std", name)) if name.starts_with("NonZero") => {
                primitive(&name["NonZero".len()..].to_lowercase()).ok_or_else(|| not_drawn(name))?
            }
            (_, ("std", "Option")) => Input::Optional(part()?.into()),
            (Ty::Named(..), (krate, name)) => {
                let argument = self.parts().first().map_or("", |it| it.name().1);
                libraries::input(krate, name, argument).ok_or_else(|| not_drawn(name))?
            }
            _ => return Err("a type that cannot be drawn".into()),
        })
    }

    /// How the generated program writes it, if it can, with `lifetime` for each of an own type's.
    pub fn code(&self, docs: &Docs, lifetime: &str) -> Option<String> {
        let parts = self.parts().iter().map(|it| it.code(docs, lifetime));
        let mut parts = parts.collect::<Option<Vec<_>>>()?;
        Some(match self {
            Ty::Primitive(name) => name.clone(),
            Ty::Named(defined_at, _) => {
                let path = match docs.own(defined_at) {
                    Some((item, paths)) => {
                        let params = list(&item.inner().1["generics"]["params"]).iter();
                        let lifetimes = params.filter(|it| tagged(&it["kind"]).0 == "lifetime");
                        parts.splice(..0, lifetimes.map(|_| lifetime.into()));
                        own_path(&paths[0])
                    }
                    None => libraries::public_path(defined_at)?,
                };
                if parts.is_empty() { path } else { format!("{path}<{}>", parts.join(", ")) }
            }
            Ty::Ref(Borrow::Mutable, _) => format!("&{lifetime} mut {}", parts[0]),
            Ty::Ref(..) => format!("&{lifetime} {}", parts[0]),
            Ty::Tuple(_) => {
                format!("({})", parts.iter().map(|it| format!("{it},")).collect::<String>())
            }
            Ty::Slice(_) => format!("[{}]", parts[0]),
            Ty::Array(_, length) => format!("[{}; {length}]", parts[0]),
            Ty::Opaque(_) | Ty::Refused(_) => return None,
        })
    }

    /// A word for it in an operation's name, which is the same for like types of different libraries.
    pub fn label(&self, docs: &Docs) -> String {
        use crate::api::Seen::*;
        match (self.unborrowed(), self.input(docs)) {
            (Ty::Primitive(name), _) => name.clone(),
            (Ty::Named(..), Ok(Input::Named(kind))) => kind,
            (_, Ok(Input::Instant(InUtc))) => "instant".into(),
            (_, Ok(Input::Instant(AtAnOffset))) => "stamp".into(),
            (_, Ok(Input::Instant(InAZone))) => "zoned".into(),
            (_, Ok(Input::Duration(0, _))) => "duration".into(),
            (_, Ok(Input::Duration(..))) => "signed_duration".into(),
            (named @ Ty::Named(..), _) => named.name().1.into(),
            (other, _) => {
                Vec::from_iter(other.parts().iter().map(|it| it.label(docs))).join("_") + "_"
            }
        }
    }
}

/// The code for a public path. Any name in it may have become a keyword since the crate's edition.
pub fn own_path(path: &str) -> String {
    format!("subject::r#{}", path.replace("::", "::r#"))
}

fn primitive(name: &str) -> Option<Input> {
    let bits =
        |digits: &str| if digits == "size" { Some(usize::BITS) } else { digits.parse().ok() };
    let largest = |bits: u32| if bits > 100 { LARGEST } else { (1 << bits) - 1 };
    Some(match (name, name.split_at_checked(1)?) {
        ("str", _) => Input::named("text"),
        ("bool", _) => Input::named("bool"),
        ("char", _) => Input::Choice(CHARACTERS.chars().map(String::from).collect()),
        ("f32" | "f64", _) => Input::Float,
        (_, ("u", digits)) => Input::Int(0, largest(bits(digits)?)),
        (_, ("i", digits)) => {
            let most = largest(bits(digits)? - 1);
            Input::Int((-most - 1).max(-LARGEST), most)
        }
        _ => return None,
    })
}
