name: mutants

on:
  pull_request:
    paths: ["core/**"]
  schedule:
    - cron: "41 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  changed-lines:
    if: ${{ github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          # The merge commit, and the base that it is compared with.
          fetch-depth: 2
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-mutants@27.1.0,cargo-nextest,cargo-llvm-cov
      - run: rustup component add llvm-tools
      - run: scripts/coverage.sh --show-missing-lines
      - run: git diff HEAD^ > "$RUNNER_TEMP/change.diff"
      - run: scripts/mutants.py --diff "$RUNNER_TEMP/change.diff"

  shard:
    if: ${{ github.event_name != 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-mutants@27.1.0,cargo-nextest
      - run: scripts/mutants.py --shard ${{ matrix.shard }}/${{ strategy.job-total }}
      - if: ${{ failure() }}
        uses: actions/upload-artifact@v4
        with:
          name: mutants-${{ matrix.shard }}
          path: target/mutants/job-*/*/*/mutants.out
