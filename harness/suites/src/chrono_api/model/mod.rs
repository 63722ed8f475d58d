//! A third opinion on the calendar, and the judge wherever the ledger says that chrono is wrong.

mod calendar;
#[cfg(feature = "chrono")]
mod century;
mod instant;

use crate::body::Operation;

pub const OPERATIONS: &[&[Operation]] = &[
    calendar::OPERATIONS,
    #[cfg(feature = "chrono")]
    century::OPERATIONS,
    instant::OPERATIONS,
];
