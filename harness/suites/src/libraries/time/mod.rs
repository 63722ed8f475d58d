//! time: each operation as the call that someone who leaves chrono would write.

mod input;
mod output;
mod prelude;

mod date;
mod datetime;
mod delta;
mod format;
mod law;
mod month;
mod offset;
mod parse;
mod round;
mod serde;
#[allow(clippy::module_inception, reason = "the suite has the library's name")]
mod time;
mod weekday;

use timeproof_kit::protocol::Greeting;

use super::{Library, joined, peer};
use crate::body::Operation;

pub static LIBRARY: Library = Library { greeting, operations: || joined(FILES), reads_tz: false };

/// Its years are those without the feature `large-dates`. It has no zones.
fn greeting() -> Greeting {
    peer::greeting("time", "0.3.55", Some((-9999, 9999)))
}

/// The operations that time has a counterpart for.
const FILES: &[&[Operation]] = &[
    date::OPERATIONS,
    datetime::OPERATIONS,
    delta::OPERATIONS,
    format::OPERATIONS,
    law::OPERATIONS,
    month::OPERATIONS,
    offset::OPERATIONS,
    parse::OPERATIONS,
    round::OPERATIONS,
    serde::OPERATIONS,
    time::OPERATIONS,
    weekday::OPERATIONS,
];
