//! Whether two functions' outcomes agree.

use std::any::type_name;

use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::Value;

use crate::by_value;
use crate::function::Side;

/// The last year that jiff and time hold, and without its sign the first. jiff's instants end
/// within it.
const LAST_YEAR: i32 = 9999;

/// What the two functions' types say about how to compare their outcomes.
pub struct Judge {
    /// Whether each returns an `Option` or a `Result`.
    can_refuse: [bool; 2],
    same_type: bool,
    compares_errors: bool,
    /// Whether each stops at [`LAST_YEAR`].
    is_narrow: [bool; 2],
    same_types: bool,
}

impl Judge {
    pub fn new(sides: &[Side; 2], any_error: bool) -> Judge {
        let [old, new] = sides;
        let errors = error_type(old.gives).zip(error_type(new.gives));
        Judge {
            can_refuse: sides.each_ref().map(|side| {
                generics::<Option<()>>(side.gives).is_some() || error_type(side.gives).is_some()
            }),
            same_type: old.gives == new.gives,
            compares_errors: !any_error && errors.is_some_and(|(old, new)| are_alike(old, new)),
            is_narrow: sides.each_ref().map(|side| {
                [side.takes, side.gives].iter().any(|types| names_any(types, &["jiff", "time"]))
            }),
            same_types: (old.takes, old.gives) == (new.takes, new.gives),
        }
    }

    /// Turns each `None` and `Err` into a rejection, and takes each value out of its `Some` or `Ok`.
    pub fn unwrap(&self, mut outcomes: [Outcome; 2]) -> [Outcome; 2] {
        for (outcome, can_refuse) in outcomes.iter_mut().zip(self.can_refuse) {
            if !can_refuse || outcome.kind != Kind::Ok {
                continue;
            }
            let inside = |name: &str| outcome.text.strip_prefix(name)?.strip_suffix(')');
            *outcome = match inside("Some(").or(inside("Ok(")) {
                Some(value) => Outcome::new(Kind::Ok, value),
                // anyhow adds where the error was made, which is never the same place.
                None => match outcome.text.split_once("\n\nStack backtrace:") {
                    Some((error, _)) => Outcome::new(Kind::Rejected, format!("{error})")),
                    None => Outcome::new(Kind::Rejected, &outcome.text),
                },
            };
        }
        outcomes
    }

    pub fn agree(&self, args: &[Value], [old, new]: &[Outcome; 2]) -> bool {
        let same_text = || {
            old.text == new.text || !self.same_type && by_value::same(&old.text, &new.text, args)
        };
        match (old.kind, new.kind) {
            (Kind::Ok, Kind::Ok) => same_text(),
            (Kind::Rejected, Kind::Rejected) => !self.compares_errors || same_text(),
            // A release build gives a wrong value where a test's build has an overflow's panic.
            (Kind::Panic, Kind::Panic) => old.as_ref().would_wrap() == new.as_ref().would_wrap(),
            _ => false,
        }
    }

    /// Whether the outcomes differ only because one side's library ends: that side gave no value,
    /// and an argument or the other side's answer lies in its last year or beyond.
    pub fn is_past_a_limit(&self, args: &[Value], outcomes: &[Outcome; 2]) -> bool {
        let [old, new] = outcomes;
        let pairs = [(self.is_narrow[0], old, new), (self.is_narrow[1], new, old)];
        pairs.into_iter().any(|(is_narrow, own, other)| {
            let given = args.iter().filter_map(Value::wall_clock).map(|at| at.date.year);
            is_narrow
                && !self.same_types
                && own.kind != Kind::Ok
                && other.kind == Kind::Ok
                && !own.as_ref().is_overflow()
                && given.chain(by_value::years(&other.text)).any(|year| year.abs() >= LAST_YEAR)
        })
    }
}

/// What is between the angle brackets of `name`, if it is the same generic type as `T`.
fn generics<T>(name: &str) -> Option<&str> {
    let (path, rest) = name.split_once('<')?;
    rest.strip_suffix('>').filter(|_| type_name::<T>().split('<').next() == Some(path))
}

/// The `E` of a `Result<T, E>`.
fn error_type(name: &str) -> Option<&str> {
    let (both, mut depth) = (generics::<Result<(), ()>>(name)?, 0);
    let comma = both.find(|c| {
        depth += i32::from("<([".contains(c)) - i32::from(">)]".contains(c));
        c == ',' && depth == 0
    })?;
    Some(both[comma + 1..].trim())
}

/// Whether two types of error should hold the same: one type, or a user's old and new of one name.
fn are_alike(old: &str, new: &str) -> bool {
    let is_a_librarys = |name: &str| names_any(name, &["chrono", "jiff", "time"]);
    old == new
        || old.rsplit("::").next() == new.rsplit("::").next()
            && !is_a_librarys(old)
            && !is_a_librarys(new)
}

/// Whether a type's name has a path that begins with one of these crates.
fn names_any(name: &str, crates: &[&str]) -> bool {
    let paths = name.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
    paths.filter_map(|path| path.split_once("::")).any(|(first, _)| crates.contains(&first))
}
