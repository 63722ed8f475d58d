//! The real binary, used as a user would. Tests that build a crate or need Python are ignored
//! by default; `cargo test -- --ignored` runs them.

mod adapters;
mod bad_input;
mod bisect;
mod builds;
mod built_in_ledger;
mod children;
mod commands;
mod crates;
mod defined;
mod evidence;
mod floor;
mod formats;
mod functions;
mod fuzz;
mod gate;
mod ledger;
mod manual;
mod marks;
mod migrate;
mod output;
mod packages;
mod parameters;
mod peers;
mod python;
mod reach;
mod settings;
mod shards;
mod spellings;
mod storage;
mod suites;
mod support;
mod triage;
mod views;
