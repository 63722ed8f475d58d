//! Ways to observe any value through the standard traits.

use std::fmt::{self, Debug, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde_json::de::StrRead;
use serde_json::{Deserializer, Serializer};
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::shape::steps;

use super::show::{HOLDS, Refusal, Show, Unsupported, list, maybe, with};

/// Flags of Rust's `format!`; `w` stands for the width.
pub const FLAGS: &[&str] = &["w", ">w", "*^w", "*<w", "0w", ".w", "+", "#", "#?", ">w?", ".w?"];

/// The most steps that a body may ask of an iterator, which may have billions.
const MOST_STEPS: usize = 5000;
const TOO_MANY_STEPS: Unsupported = Unsupported("this would take over 5,000 steps");

/// `==`, then `!=`.
pub fn equality<A: PartialEq<B>, B>(left: A, right: B) -> impl Show {
    (left == right, left != right)
}

/// `cmp` and `partial_cmp`, then `<`, `<=`, `>` and `>=`.
pub fn order<T: Ord>(left: T, right: T) -> impl Show {
    let signs = [left < right, left <= right, left > right, left >= right];
    (left.cmp(&right), maybe(left.partial_cmp(&right)), list(signs))
}

/// Whether two values hash alike. The hashes themselves may differ between libraries.
pub fn same_hash<T: Hash>(left: T, right: T) -> bool {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    hasher.hash_one(left) == hasher.hash_one(right)
}

/// Equality, order and hashing at once, for a minor type.
pub fn relation<T: Ord + Hash>(left: T, right: T) -> impl Show {
    (left == right, left.cmp(&right), same_hash(left, right))
}

/// The value after `change`, for the assigning operators.
pub fn changed<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

/// What a method returns, then the value that it changed.
pub fn mutated<T, R>(mut value: T, change: impl FnOnce(&mut T) -> R) -> (R, T) {
    (change(&mut value), value)
}

/// A law: `holds`, or the two sides that should have been equal.
pub fn equal<T: PartialEq + Debug>(left: T, right: T) -> impl Show {
    with(move |answer| match left == right {
        true => HOLDS.show(answer),
        false => format_args!("{left:?} is not {right:?}").show(answer),
    })
}

/// The value printed with the flags at this position of [`FLAGS`].
pub fn padded(value: impl Display + Debug, flags: usize, w: usize) -> impl Show {
    with(move |answer| match FLAGS[flags] {
        "w" => format_args!("[{value:w$}]").show(answer),
        ">w" => format_args!("[{value:>w$}]").show(answer),
        "*^w" => format_args!("[{value:*^w$}]").show(answer),
        "*<w" => format_args!("[{value:*<w$}]").show(answer),
        "0w" => format_args!("[{value:0w$}]").show(answer),
        ".w" => format_args!("[{value:.w$}]").show(answer),
        "+" => format_args!("[{value:+}]").show(answer),
        "#" => format_args!("[{value:#}]").show(answer),
        "#?" => format_args!("[{value:#?}]").show(answer),
        ">w?" => format_args!("[{value:>w$?}]").show(answer),
        ".w?" => format_args!("[{value:.w$?}]").show(answer),
        other => unreachable!("no such flags: {other}"),
    })
}

/// Gives a value that has only `Display` the same `Debug`.
pub struct OnlyDisplay<T>(pub T);

impl<T: Display> Display for OnlyDisplay<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Display> Debug for OnlyDisplay<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What an iterator gives at each step of `script`. A count of items is shown as `counted` makes
/// it.
pub fn walk<I, C: Show>(
    mut items: I,
    script: &str,
    counted: impl Fn(usize) -> C + Copy,
) -> impl Show
where
    I: DoubleEndedIterator<Item: Show> + ExactSizeIterator,
{
    list(steps(script).map(move |(step, number)| {
        let skip = number.and_then(|number| usize::try_from(number).ok());
        let skip = skip.filter(|&skip| skip <= MOST_STEPS).ok_or(TOO_MANY_STEPS)?;
        Ok::<_, Unsupported>(match step {
            "next" => Step::Item(items.next()),
            "next_back" => Step::Item(items.next_back()),
            "nth" => Step::Item(items.nth(skip)),
            "nth_back" => Step::Item(items.nth_back(skip)),
            "size_hint" => {
                Step::Hint(counted(items.size_hint().0), items.size_hint().1.map(counted))
            }
            _ => Step::Length(counted(items.len())),
        })
    }))
}

enum Step<T, C> {
    Item(Option<T>),
    Hint(C, Option<C>),
    Length(C),
}

impl<T: Show, C: Show> Show for Step<T, C> {
    fn show(self, answer: &mut Answer) -> Answered {
        match self {
            Step::Item(item) => maybe(item).show(answer),
            Step::Hint(least, most) => (least, maybe(most)).show(answer),
            Step::Length(length) => length.show(answer),
        }
    }
}

/// The calls that `items.take(count).rev()` makes: each walks back over every item beyond those
/// wanted. They are made here so that a faulty iterator, which grows as it goes, is not waited for.
pub fn first_reversed<I>(mut items: I, count: usize) -> impl Show
where
    I: DoubleEndedIterator<Item: Show> + ExactSizeIterator,
{
    let (is_short, mut steps_left) = (items.len() <= MOST_STEPS, MOST_STEPS);
    let reversed = (1..=count).rev().map_while(move |wanted| {
        let beyond = items.len().saturating_sub(wanted);
        steps_left = steps_left.checked_sub(beyond)?;
        items.nth_back(beyond)
    });
    is_short.then(|| list(reversed)).ok_or(TOO_MANY_STEPS)
}

/// The JSON that `serialize` writes.
pub fn to_json(
    serialize: impl FnOnce(&mut Serializer<&mut Vec<u8>>) -> serde_json::Result<()>,
) -> impl Show {
    with(move |answer| {
        serialize(&mut Serializer::new(&mut answer.text.0)).or_else(|error| error.refuse(answer))
    })
}

/// A value as JSON.
pub fn json(value: impl serde::Serialize) -> impl Show {
    to_json(move |serializer| value.serialize(serializer))
}

/// What `deserialize` makes of the whole of `json`.
pub fn from_json<T>(
    json: &str,
    deserialize: impl FnOnce(&mut Deserializer<StrRead>) -> serde_json::Result<T>,
) -> serde_json::Result<T> {
    let mut deserializer = Deserializer::from_str(json);
    let value = deserialize(&mut deserializer)?;
    deserializer.end().map(|()| value)
}
