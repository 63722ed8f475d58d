#!/usr/bin/env bash
# A wrapper around rustc. cargo-fuzz has every package instrumented, and libFuzzer then spends most
# of its time on a map of the harness. This keeps the instrumentation to the packages in $FUZZED,
# which have a + between them.
set -euo pipefail

kept=()
for argument; do
    [[ $argument == -Cpasses=sancov-module && +$FUZZED+ != *+${CARGO_PKG_NAME:-}+* ]] || kept+=("$argument")
done
exec "${kept[@]}"
