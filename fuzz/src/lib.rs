//! What the fuzz targets share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Tracing comparisons doubles the time of an execution, and libFuzzer keeps their values for later
/// ones. So only one in this many is traced.
const TRACE_ONE_IN: u64 = 8;

/// LLVM's gate, which `instrument.sh` asks for: comparisons are traced while it is not zero.
#[allow(unsafe_code, reason = "the instrumented code finds it by name")]
#[unsafe(export_name = "__sancov_should_track")]
static IS_TRACING: AtomicU64 = AtomicU64::new(0);

/// One execution of the target of this name.
pub fn run(target: &str, bytes: &[u8]) {
    static EXECUTIONS: AtomicU64 = AtomicU64::new(0);
    IS_TRACING.store(EXECUTIONS.fetch_add(1, Relaxed).is_multiple_of(TRACE_ONE_IN).into(), Relaxed);
    timeproof_suites::fuzz::run(target, bytes);
}
