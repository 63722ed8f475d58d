//! chrono's behaviour on jiff's and time's types, for the remedies that take more than a line.
//!
//! A user gets these very files as one module, so they import only each other, std, serde and the
//! target library.

mod clock;
mod fields;
mod format;
mod jiff_types;
mod length;
mod parse;
mod print;
mod reader;
mod stored;
mod time_types;

pub use clock::*;
pub use jiff_types::*;
pub use length::*;
pub use parse::*;
pub use print::*;
pub use stored::*;
