//! What bodies are written with: the macro that declares them, and ways to show what they give.
//!
//! A project that is generated around a crate gets a copy, so this imports only the kit.

pub mod observe;
pub mod plain;
pub mod show;

use timeproof_kit::outcome::Body;
use timeproof_kit::value::Value;

/// One library's code for an operation.
#[derive(Debug)]
pub struct Operation {
    /// `suite.name`.
    pub name: &'static str,
    /// One line on what it does, as written after the `///`.
    pub doc: &'static str,
    /// The name of each parameter, and of its type.
    pub params: &'static [(&'static str, &'static str)],
    /// How the library answers it.
    pub body: Body,
    /// The expression in that body.
    pub source: &'static str,
}

/// Turns an argument into a library's own type. `Library` is a marker that each library's bodies
/// define, so that they may implement this for types of std too.
pub trait Input<'a, Library>: Sized {
    /// `None` if the library cannot hold the value.
    fn build(value: &'a Value) -> Option<Self>;
}

/// Declares `OPERATIONS`, each as a line of doc, a name, typed parameters and a body.
///
/// A parameter's type is the name both of a type of the catalog and of an alias in the module
/// `input`, which must be in scope. The body gives something to [`show::Show`].
macro_rules! operations {
    ($(#[doc = $doc:literal] $name:literal ($($arg:ident: $type:ident),*) => $body:expr;)*) => {
        pub const OPERATIONS: &[$crate::body::Operation] = &[$(
            $crate::body::Operation {
                name: $name,
                doc: $doc,
                params: &[$((stringify!($arg), stringify!($type))),*],
                body: |args, answer| {
                    let [$($arg),*] = args else { unreachable!("one for each parameter") };
                    $(let Some($arg): Option<input::$type> =
                        $crate::body::Input::<input::Library>::build($arg)
                    else {
                        return answer.reject_as(timeproof_kit::outcome::INPUT_OUT_OF_RANGE);
                    };)*
                    answer.catching(|answer| $crate::body::show::give($body, answer))
                },
                source: stringify!($body),
            }
        ),*];
    };
}

pub(crate) use operations;
