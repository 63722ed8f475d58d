//! The `timeproof` command.

mod cli;

use std::process::ExitCode;

use clap::Parser;
use timeproof_engine::report::Verdict;

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let verdict = cli::Cli::parse().run().unwrap_or_else(|error| {
        cli::complain(&format!("{error:#}"));
        Verdict::Incomplete
    });
    verdict.exit_status().into()
}
