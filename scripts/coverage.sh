#!/usr/bin/env bash
# The share of the core's source that its own tests run; with `gate`, that the gate alone runs.
# Further arguments go to cargo-llvm-cov, such as --show-missing-lines or --html.
set -euo pipefail
cd "$(dirname "$0")/.."

not_the_core='/(harness|tests|testing)/|/(tests|testing|properties|rfc_examples)\.rs$'
if [ "${1:-}" = gate ]; then
    # Threads would slow each other at the shared counters.
    cargo llvm-cov run --ignore-filename-regex "$not_the_core" --dep-coverage timeproof-core \
        -p timeproof "${@:2}" -- check --jobs 1 --timeout 60s --out target/gate-coverage
else
    CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo llvm-cov --ignore-filename-regex "$not_the_core" \
        -p timeproof-core --all-features --lib --fail-uncovered-lines 0 --fail-under-regions 99 "$@"
fi
