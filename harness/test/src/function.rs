//! A user's function, whatever its parameters.

use std::any::type_name;
use std::borrow::Borrow;
use std::fmt::{Debug, Write};
use std::marker::PhantomData;

use timeproof_kit::outcome::{Answer, Outcome, Outcomes};
use timeproof_kit::value::Value;

use crate::argument::{Argument, Kind, Parts, kinds_of};

/// A function or closure of one to four parameters, each an [`Argument`] or a reference to one,
/// whose result has `Debug`. `Marker` only tells the implementations apart.
#[diagnostic::on_unimplemented(
    message = "timeproof cannot call `{Self}`",
    note = "it needs 1 to 4 parameters that implement `Argument`, and a result with `Debug`",
    note = "for a date library's types, turn on timeproof-test's feature `chrono`, `jiff` or `time`",
    note = "for a type of your own, implement `timeproof_test::FromParts`"
)]
pub trait Function<Marker> {
    #[doc(hidden)]
    type Arguments: Argument;
    #[doc(hidden)]
    type Output: Debug;

    /// The kinds of each parameter's parts.
    #[doc(hidden)]
    fn kinds() -> Vec<Vec<Kind>>;

    #[doc(hidden)]
    fn show(arguments: &Self::Arguments) -> Vec<String>;

    #[doc(hidden)]
    fn call(&self, arguments: Self::Arguments) -> Self::Output;
}

/// What a parameter may refer to.
pub trait Referent {
    type Owned: Argument + Borrow<Self>;
}

impl<T: Argument> Referent for T {
    type Owned = T;
}

impl Referent for str {
    type Owned = String;
}

/// Marks a parameter that is a reference.
pub struct ByReference<T: ?Sized>(PhantomData<T>);

/// Implements [`Function`] for each way of taking these parameters by value or by reference.
macro_rules! functions {
    ([$($done:tt)*] $name:ident: $T:ident $($rest:tt)*) => {
        functions!([$($done)* ($name, $T, [Argument], $T, $T, $T, $name)] $($rest)*);
        functions!(
            [$($done)* ($name, $T, [Referent + ?Sized], &$T, $T::Owned, ByReference<$T>, $name.borrow())]
            $($rest)*
        );
    };
    ([$(($name:ident, $T:ident, [$($bound:tt)*], $taken:ty, $owned:ty, $marker:ty, $passed:expr))*]) => {
        impl<F, R: Debug, $($T),*> Function<(R, $($marker),*)> for F
        where
            F: Fn($($taken),*) -> R,
            $($T: $($bound)*),*
        {
            type Arguments = ($($owned,)*);
            type Output = R;

            fn kinds() -> Vec<Vec<Kind>> {
                vec![$(kinds_of::<$owned>()),*]
            }

            fn show(($($name,)*): &Self::Arguments) -> Vec<String> {
                vec![$(format!("{:?}", $name)),*]
            }

            fn call(&self, ($($name,)*): Self::Arguments) -> R {
                self($($passed),*)
            }
        }
    };
}

functions!([] a: A);
functions!([] a: A b: B);
functions!([] a: A b: B c: C);
functions!([] a: A b: B c: C d: D);

/// Calls a function on a case, and writes the result's `Debug`.
type Call<'a> = dyn Fn(&mut Parts, &mut Answer) + 'a;

/// One of the two functions, without its types.
pub(crate) struct Side<'a> {
    /// The kinds of each parameter's parts.
    pub kinds: Vec<Vec<Kind>>,
    /// The name of the tuple of its parameters' types.
    pub takes: &'static str,
    /// The name of its result's type.
    pub gives: &'static str,
    /// Whether its parameters' types can hold a case.
    pub holds: fn(&mut Parts) -> bool,
    /// The `Debug` of each argument of a case that it holds.
    pub show: fn(&mut Parts) -> Vec<String>,
    call: Box<Call<'a>>,
}

impl<'a> Side<'a> {
    pub fn of<Marker, F: Function<Marker> + 'a>(function: F) -> Side<'a> {
        const HELD: &str = "`from_parts` took these parts a moment ago";
        Side {
            kinds: F::kinds(),
            takes: type_name::<F::Arguments>(),
            gives: type_name::<F::Output>(),
            holds: |parts| F::Arguments::read(parts).is_some(),
            show: |parts| F::show(&F::Arguments::read(parts).expect(HELD)),
            call: Box::new(move |parts, answer| {
                let result = function.call(F::Arguments::read(parts).expect(HELD));
                write!(answer.text, "{result:?}").expect("the result's `Debug` failed");
            }),
        }
    }

    /// Its result's `Debug`, or its panic, for a case that it holds.
    pub fn call(&self, parts: &mut Parts) -> Outcome {
        let mut outcomes = Outcomes::default();
        let body = |_: &[Value], answer: &mut Answer| {
            (self.call)(parts, answer);
            Ok(())
        };
        outcomes.answer(body, [&[][..]].into_iter());
        outcomes.get(0).into()
    }
}
