//! jiff: each operation as the call that someone who leaves chrono would write.

mod input;
mod output;
mod prelude;

mod date;
mod datetime;
mod delta;
mod format;
mod iso;
mod law;
mod local;
mod month;
mod offset;
mod parse;
mod round;
mod serde;
pub mod shifting;
mod time;
mod weekday;
mod zone;
mod zoned;

use timeproof_kit::protocol::Greeting;

use super::{Library, joined, peer};
use crate::body::Operation;
use crate::tzdata;

pub static LIBRARY: Library = Library { greeting, operations: || joined(FILES), reads_tz: false };

/// jiff's dates reach years -9999 and 9999, but its instants stop a day short of their ends.
fn greeting() -> Greeting {
    Greeting { tzdb: tzdata::version(), ..peer::greeting("jiff", "1.1.1", Some((-9998, 9998))) }
}

/// The operations that jiff has a counterpart for.
const FILES: &[&[Operation]] = &[
    date::OPERATIONS,
    datetime::OPERATIONS,
    delta::OPERATIONS,
    format::OPERATIONS,
    iso::OPERATIONS,
    law::OPERATIONS,
    local::OPERATIONS,
    month::OPERATIONS,
    offset::OPERATIONS,
    parse::OPERATIONS,
    round::OPERATIONS,
    serde::OPERATIONS,
    shifting::OPERATIONS,
    time::OPERATIONS,
    weekday::OPERATIONS,
    zone::OPERATIONS,
    zoned::OPERATIONS,
];
