#!/usr/bin/env python3
"""Times `check` beside an earlier revision's, on the operations that both draw alike.

It also shows how the peak of memory grows with the number of cases.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from rediscover import ROOT

RELEASED = "612e216"


@dataclass
class Run:
    comparisons: dict[str, int]
    cpu_seconds: float
    peak_megabytes: float

    def rate(self) -> float:
        return sum(self.comparisons.values()) / self.cpu_seconds


def checkout(revision: str) -> Path:
    folder = ROOT / "target/speed" / revision
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def build(revision: str) -> Path:
    folder = checkout(revision)
    subprocess.run(["cargo", "build", "--locked", "--release"], cwd=folder, check=True)
    return folder / "target/release/timeproof"


def first_draws(program: Path, ops: list[str]) -> dict[str, int]:
    """A digest for each operation. A child's peak of memory is never below this process's own."""
    patterns = [f"--op={suite}.*" for suite in {op.split(".")[0] for op in ops}]
    command = [str(program), "record", "core", "--cases=100", *patterns]
    digests: dict[str, int] = {}
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        for case in map(json.loads, child.stdout or []):
            digests[case["op"]] = hash((digests.get(case["op"]), json.dumps(case["args"])))
    return digests


def check(program: Path, subject: str, ops: list[str], cases: int) -> Run:
    with tempfile.TemporaryDirectory() as out:
        flags = [f"--cases={cases}", f"--out={out}", "--no-corpus", "--no-opinions"]
        command = [str(program), "check", subject, *flags, *(f"--op={op}" for op in ops)]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        # This counts the child's own children too.
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            raise SystemExit(f"{program} check {subject} did not pass")
        report = json.loads(Path(out, "report.json").read_text(encoding="utf-8"))
    counts = {op["op"]: op["comparisons"] for op in report["operations"] if op["comparisons"]}
    return Run(counts, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def race(programs: list[Path], subject: str, ops: list[str], cases: int) -> list[float]:
    """The rate of each. They run at once on one core, so that any other load slows them alike."""
    with ThreadPoolExecutor(len(programs)) as pool:
        runs = pool.map(lambda each: check(each, subject.format(each), ops, cases), programs)
        return [run.rate() for run in runs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", type=Path, default=ROOT / "target/release/timeproof")
    parser.add_argument("--old", type=Path, help=f"a binary; the default is to build {RELEASED}")
    parser.add_argument("--op", action="append", help="only these operations")
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    programs = [options.old or build(RELEASED), options.new]

    # An operation may have gained cases beside its old ones, as cron's have with each dialect.
    counts = [check(each, "core", options.op or [], 100).comparisons for each in programs]
    ops = [op for op, count in counts[0].items() if counts[1].get(op) == count]
    old, new = (first_draws(each, ops) for each in programs)
    # Suite `local` spends its time in starting processes.
    ops = [op for op in ops if old[op] == new[op] and not op.startswith("local.")]
    print(f"{len(ops)} operations. Comparisons for each second of CPU time:")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    for name, subject in [("built in", "core"), ("through a pipe", "exec:'{}' serve core")]:
        rounds = [race(programs, subject, ops, options.cases) for _ in range(options.rounds)]
        before, now = map(statistics.mean, zip(*rounds, strict=True))
        print(f"{name:16}{before:12,.0f} before{now:12,.0f} now{now / before:8.2f} times")
    os.sched_setaffinity(0, cores)
    for cases in [options.cases, 10 * options.cases]:
        peak = check(options.new, "core", ops, cases).peak_megabytes
        print(f"{cases:,} cases of each take {peak:.0f} MB at the peak")


if __name__ == "__main__":
    main()
