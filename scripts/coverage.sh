#!/usr/bin/env bash
# The share of the core's source that its own tests run; with `gate`, that the gate alone runs.
# Further arguments go to cargo-llvm-cov, such as --show-missing-lines or --html.
set -euo pipefail
cd "$(dirname "$0")/.."

test_code='core/src/(.*/)?(tests|testing|properties|rfc_examples)(/|\.rs$)'
core=(--package timeproof-core --ignore-filename-regex "$test_code")
if [ "${1:-}" = gate ]; then
    export CARGO_LLVM_COV_TARGET_DIR=$PWD/target/gate-coverage
    cargo llvm-cov clean --profraw-only
    # Threads would slow each other at the shared counters.
    cargo llvm-cov run --no-report --package timeproof -- \
        check --jobs 1 --timeout 60s --out "$CARGO_LLVM_COV_TARGET_DIR/report"
    cargo llvm-cov report "${core[@]}" "${@:2}"
else
    CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo llvm-cov "${core[@]}" --all-features --lib \
        --fail-under-lines 100 --fail-under-regions 99 "$@"
fi
