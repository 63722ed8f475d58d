//! Has the compiler instrument a crate's own packages, and nothing else that is built with them.
//!
//! Stable cargo has no flags for one package alone. It does have a number of codegen units, and
//! keeps builds with different numbers apart. So a number marks the packages, and a wrapper around
//! rustc adds the flags where it sees the mark.

use std::path::{Path, PathBuf};

use anyhow::Result;
use timeproof_engine::subject::cache;

/// What the instrumented code records.
#[derive(Clone, Copy, PartialEq)]
pub enum Records {
    /// How often each line runs.
    Lines,
    /// The blocks that a case runs and what it compares, for the fuzzer.
    Traces,
}

/// The module that passes the compiler's calls on to the kit. It is compiled only for traces.
pub const HOOKS: (&str, &str) = ("src/trace_hooks.rs", include_str!("trace_hooks.rs.in"));
/// The line of `main.rs` that declares it.
pub const USE_HOOKS: &str = "\n#[cfg(timeproof_traces)]\nmod trace_hooks;\n";

/// Only what is built for a `--target` is instrumented. The rest runs during the build.
const WRAPPER: &str = r#"#!/bin/sh
case " $* " in
*" codegen-units=15 "*" --target "*) exec "$@" -Cinstrument-coverage ;;
*" codegen-units=17 "*" --target "*) exec "$@" --cfg timeproof_traces -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=3 -Cllvm-args=-sanitizer-coverage-trace-pc-guard \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cllvm-args=-sanitizer-coverage-prune-blocks=0 ;;
esac
exec "$@"
"#;

/// The program for `RUSTC_WRAPPER`.
pub fn wrapper() -> Result<PathBuf> {
    cache::script("rustc", WRAPPER)
}

/// The values of `--config` that have one package instrumented.
pub fn settings(package: &str, records: Records) -> Vec<String> {
    let values: &[_] = match records {
        Records::Lines => &["codegen-units=15"],
        // The optimiser would merge and rewrite the very comparisons that the fuzzer needs to see.
        Records::Traces => &["codegen-units=17", "opt-level=0"],
    };
    let key = toml::Value::from(package);
    values.iter().map(|value| format!("profile.release.package.{key}.{value}")).collect()
}

/// Whether the toolchain has the runtime that counts lines. Those from rustup always do.
pub fn can_count(toolchain: &Path, host: &str) -> bool {
    let libraries = toolchain.join("lib/rustlib").join(host).join("lib").read_dir();
    let mut names = libraries.into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.any(|name| name.to_string_lossy().starts_with("libprofiler_builtins"))
}
