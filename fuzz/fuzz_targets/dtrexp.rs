//! The fuzz target `dtrexp`, which `docs/fuzzing.md` describes.

#![no_main]

use timeproof_fuzz::run;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run("dtrexp", bytes));
