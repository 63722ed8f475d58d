//! How a suite declares parameter types of its own.

use timeproof_cases::types::{Generator, TypeDef};
use timeproof_kit::shape::Shape;

/// A type that [`types!`] is about to name.
pub const fn new(shape: Shape, draw: Generator) -> TypeDef {
    TypeDef::new("", shape, draw)
}

/// The same, for text.
pub const fn text(draw: Generator) -> TypeDef {
    new(Shape::Text, draw)
}

/// Declares each type under the name by which `operations!` asks for it, and lists them in `ALL`.
macro_rules! types {
    ($($(#[$doc:meta])* $name:ident = $definition:expr;)*) => {
        $(
            $(#[$doc])*
            #[allow(non_upper_case_globals, reason = "it has the name of the alias that bodies use")]
            pub static $name: timeproof_cases::types::Type =
                &timeproof_cases::types::TypeDef { name: stringify!($name), ..$definition };
        )*

        /// The suite's own types.
        pub static ALL: &[timeproof_cases::types::Type] = &[$($name),*];
    };
}

/// The same, with the Rust type that the core's bodies get for each: `Name: RustType = definition`.
/// Those become aliases in a module `input`, beside all the shared ones.
macro_rules! own_types {
    ($($(#[$doc:meta])* $name:ident$(<$life:lifetime>)?: $alias:ty = $definition:expr;)*) => {
        $crate::own_types::types! { $($(#[$doc])* $name = $definition;)* }

        #[allow(dead_code, reason = "the core may have no body that takes the type")]
        pub mod input {
            pub use $crate::input::*;

            $(pub type $name$(<$life>)? = $alias;)*
        }
    };
}

pub(crate) use own_types;
pub(crate) use types;
