//! The types that a function's parameters may have.

#[cfg(feature = "chrono")]
mod chrono;
#[cfg(feature = "jiff")]
mod jiff;
mod kind;
mod std;
#[cfg(feature = "time")]
mod time;

use ::std::fmt::Debug;

pub use kind::Kind;
use timeproof_kit::value::Value;

/// The values of a case, grouped by the part that each group is for.
pub type Parts<'a, 'b> = dyn Iterator<Item = &'a [Value]> + 'b;

/// A type whose values can be drawn. To add one of your own, implement [`FromParts`].
#[diagnostic::on_unimplemented(
    message = "timeproof cannot draw a `{Self}`",
    note = "turn on timeproof-test's feature `chrono`, `jiff` or `time`, or implement `FromParts`"
)]
pub trait Argument: Debug + Sized {
    /// Appends the kind of each of its parts.
    #[doc(hidden)]
    fn kinds(kinds: &mut Vec<Kind>);

    /// Takes its parts. `None` if it cannot hold them.
    #[doc(hidden)]
    fn read(parts: &mut Parts) -> Option<Self>;
}

pub fn kinds_of<T: Argument>() -> Vec<Kind> {
    let mut kinds = Vec::new();
    T::kinds(&mut kinds);
    kinds
}

/// A type of your own, made from types that can be drawn.
///
/// ```
/// use timeproof_test::{FromParts, Int};
///
/// #[derive(Debug)]
/// struct Quarter(i16, u8);
///
/// impl FromParts for Quarter {
///     type Parts = (i16, Int<1, 4>);
///
///     fn from_parts((year, Int(number)): Self::Parts) -> Option<Self> {
///         Some(Quarter(year, number as u8))
///     }
/// }
///
/// timeproof_test::assert_same(|q: Quarter| q.1 * 3 - 2, |q: &Quarter| (q.1 - 1) * 3 + 1);
/// ```
pub trait FromParts: Debug + Sized {
    /// One type, or a tuple of up to eight.
    type Parts: Argument;

    /// `None` skips the case.
    fn from_parts(parts: Self::Parts) -> Option<Self>;
}

impl<T: FromParts> Argument for T {
    fn kinds(kinds: &mut Vec<Kind>) {
        T::Parts::kinds(kinds);
    }

    fn read(parts: &mut Parts) -> Option<T> {
        T::from_parts(T::Parts::read(parts)?)
    }
}

/// An integer from `LEAST` to `MOST`, as a part of a type of your own.
#[derive(Clone, Copy, Debug)]
pub struct Int<const LEAST: i64, const MOST: i64>(pub i64);

impl<const LEAST: i64, const MOST: i64> Argument for Int<LEAST, MOST> {
    fn kinds(kinds: &mut Vec<Kind>) {
        kinds.push(Kind::Int(LEAST.into(), MOST.into()));
    }

    fn read(parts: &mut Parts) -> Option<Self> {
        i64::read(parts).map(Int)
    }
}

/// Implements [`Argument`] for types of one part, which the kit converts.
macro_rules! arguments {
    ($($type:ty => $kind:expr,)*) => {$(
        impl $crate::Argument for $type {
            fn kinds(kinds: &mut Vec<$crate::argument::Kind>) {
                kinds.push($kind);
            }

            fn read(parts: &mut $crate::argument::Parts) -> Option<Self> {
                timeproof_kit::convert::FromValue::from_value(parts.next()?.first()?)
            }
        }
    )*};
}

use arguments;
