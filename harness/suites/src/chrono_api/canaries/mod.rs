//! Faults in chrono's API.

mod clock;
mod date;
mod text;

use crate::canary::Canary;

pub const ALL: &[&[Canary]] = &[date::CANARIES, clock::CANARIES, text::CANARIES];
