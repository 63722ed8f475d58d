//! Suite `calendar`: other calendars, and festivals.

mod canaries;
mod draw;
mod law;
mod operations;
mod sweeps;
pub mod types;

use crate::suite::Suite;

/// Only published tables can check these.
const NOT_IN_ICU: [&str; 16] = [
    "calendar.age",
    "calendar.asalha_bucha",
    "calendar.autumnal_equinox",
    "calendar.awk_phansa",
    "calendar.hana_matsuri",
    "calendar.japanese_new_year",
    "calendar.khao_phansa",
    "calendar.magha_bucha",
    "calendar.matariki",
    "calendar.obon",
    "calendar.qingming",
    "calendar.setsubun",
    "calendar.shichi_go_san",
    "calendar.tanabata",
    "calendar.vernal_equinox",
    "calendar.visakha_bucha",
];

pub static SUITE: Suite = Suite {
    operations: &[operations::OPERATIONS],
    reference: |op| if NOT_IN_ICU.contains(&op) { "corpus" } else { "icu_calendar" },
    types: types::ALL,
    sweeps: &sweeps::ALL,
    canaries: &[canaries::CANARIES],
    ..Suite::EMPTY
};
