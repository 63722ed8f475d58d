#!/usr/bin/env bash
# A wrapper around rustc. cargo-fuzz has every package instrumented, and libFuzzer then spends most
# of its time on a map of the harness. This keeps the instrumentation to the packages and the
# targets in $FUZZED, which have a + between them.
set -euo pipefail

kept=()
for argument; do
    if [[ $argument != -Cpasses=sancov-module ]]; then
        kept+=("$argument")
    elif [[ +$FUZZED+ == *+${CARGO_BIN_NAME:-${CARGO_PKG_NAME:-}}+* ]]; then
        # src/lib.rs opens and shuts this gate.
        kept+=("$argument" -Cllvm-args=-sanitizer-coverage-gated-trace-callbacks)
    fi
done
exec "${kept[@]}"
