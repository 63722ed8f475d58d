#!/usr/bin/env bash
# Fuzzes one target from its seeds, with its dictionary: fuzz/run.sh TARGET [SECONDS] [LIBFUZZER-FLAG]...
set -euo pipefail
cd "$(dirname "$0")/.."

target=${1:?name a target: $(cd fuzz/seeds && echo *)}
seconds=${2:-300}
case ${TIMEPROOF_SUBJECT:-core} in
chrono | chrono-tz | dtrexp | icu_calendar | jiff | time) FUZZED=$TIMEPROOF_SUBJECT ;;
canary:* | model) FUZZED=timeproof-core+timeproof-suites ;;
*) FUZZED=timeproof-core+availability ;;
esac
# Cargo cannot see what a wrapper does, so each choice has a folder of its own.
export FUZZED RUSTC_WRAPPER=$PWD/fuzz/instrument.sh CARGO_TARGET_DIR=target/fuzz/$FUZZED
mkdir -p "fuzz/corpus/$target"
# libFuzzer searches its list of rare features for each one that it meets, and a chain meets thousands.
own=()
[[ $target == sequence ]] && own=(-entropic_feature_frequency_threshold=8)
# libFuzzer adds what it finds to the first folder, which git ignores. A few inputs take far
# longer than the rest, and would take most of the time if they were not picked less often.
exec cargo fuzz run --sanitizer none --codegen-units 16 "$target" "fuzz/corpus/$target" "fuzz/seeds/$target" -- \
    -dict="fuzz/dictionaries/$target.dict" -max_total_time="$seconds" -max_len=400 -timeout=10 \
    -entropic_scale_per_exec_time=1 -print_final_stats=1 "${own[@]}" "${@:3}"
