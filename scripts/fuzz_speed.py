#!/usr/bin/env python3
"""Races each fuzz target of the last commit against the last release's, and prints a table.

`docs/fuzzing.md` has the method. Exits 1 if a target misses a goal.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rediscover import ROOT
from speed import RELEASED, checkout

LEAST_RATIO = 5


def fuzz(folder: Path, target: str, *args: str) -> tuple[str, float]:
    """What libFuzzer printed, and its seconds of CPU time."""
    command = [str(folder / "fuzz/run.sh"), target, *args]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace") as child:
        log = "".join(child.stderr or [])
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"{log[-4000:]}\n{' '.join(command)} failed")
    return log, usage.ru_utime + usage.ru_stime


def corpus(folder: Path, target: str) -> Path:
    return folder / "fuzz/corpus" / target


def rate(folder: Path, target: str, seconds: int) -> float:
    shutil.rmtree(corpus(folder, target))
    log, cpu_seconds = fuzz(folder, target, str(seconds))
    return int(re.findall(r"number_of_executed_units: (\d+)", log)[-1]) / cpu_seconds


def edges(folder: Path, target: str) -> int:
    log, _ = fuzz(folder, target, "0", "-runs=0")
    return int(re.findall(r"cov: (\d+)", log)[-1])


def race(old: Path, new: Path, target: str, seconds: int) -> list[float]:
    """The new rate, its ratio to the old one, and the edges of the new and the old corpus."""
    with ThreadPoolExecutor(2) as pool:
        before, now = pool.map(lambda it: rate(it, target, seconds), [old, new])
    covered = edges(new, target)
    shutil.rmtree(corpus(new, target))
    shutil.copytree(corpus(old, target), corpus(new, target))
    return [now, now / before, covered, edges(new, target)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=sorted(os.listdir(ROOT / "fuzz/seeds")))
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    old, new = checkout(RELEASED), checkout("HEAD")
    # The first run builds, which must not be timed.
    for folder in (old, new):
        for target in options.targets:
            fuzz(folder, target, "0", "-runs=0")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Target | Executions a second | Times the last release's | Edges | The release's |")
    print("|---|--:|--:|--:|--:|")
    missed = False
    for target in options.targets:
        rounds = [race(old, new, target, options.seconds) for _ in range(options.rounds)]
        now, ratio, covered, before = map(statistics.median, zip(*rounds, strict=True))
        print(f"| `{target}` | {now:,.0f} | {ratio:.1f} | {covered:,.0f} | {before:,.0f} |")
        missed |= ratio < LEAST_RATIO or covered < before
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
