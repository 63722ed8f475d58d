#!/usr/bin/env python3
"""Put cargo-mutants' mutants of the core to its own tests, and the survivors to the quick gate.

Exits 0 if each viable mutant is caught or proved equivalent in `equivalent_mutants.toml`, 1 if one
is not, and 2 if the run could not be made.
"""

import argparse
import difflib
import json
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target/mutants"
PROOFS = ROOT / "scripts/equivalent_mutants.toml"
CARGO_MUTANTS = ["cargo", "mutants", "--package=timeproof-core", "--all-features"]
# The package of each round's tests, how to run them, and what picks them out.
ROUNDS = {
    "tests": ("timeproof-core", "nextest", ["--lib"]),
    "gate": ("timeproof", "cargo", ["--test=cli", "gate::the_core_passes_on_every_operation"]),
}
# Unoptimised, a mutant builds in seconds.
ENVIRONMENT = {
    "CARGO_INCREMENTAL": "1",
    "CARGO_PROFILE_DEV_OPT_LEVEL": "0",
    "CARGO_PROFILE_DEV_DEBUG": "0",
    "PROPTEST_MAX_SHRINK_ITERS": "0",
    "RUST_BACKTRACE": "0",
}
# The tests that are most likely to fail go first, and the first failure or hang ends the run.
NEXTEST = """
[profile.default]
test-threads = 1
fail-fast = true
slow-timeout = { period = "20s", terminate-after = 1 }
overrides = [
    { filter = "test(/^MODULE::/) - test(properties)", priority = 2 },
    { filter = "test(/^MODULE::/)", priority = 1 },
    { filter = "test(/^(calendar|cron|dtrexp|resolve|rrule|zone)::/)", priority = -1 },
]
"""
UNVIABLE, PROVED, MISSED = "unviable", "proved equivalent", "MISSED"
# A mutant may allocate without end.
MEMORY_LIMIT = 8 << 30


@dataclass(frozen=True)
class Mutant:
    name: str
    file: str
    line: int
    # Its function and its changed line. Unlike the name, this outlasts edits elsewhere in the file.
    change: str

    @property
    def module(self) -> str:
        return Path(Path(self.file).parts[2]).stem


def give_up(why: str) -> NoReturn:
    print(f"mutants.py: {why}", file=sys.stderr)
    sys.exit(2)


def describe(entry: dict[str, Any]) -> Mutant:
    lines = (ROOT / entry["file"]).read_text("utf-8").splitlines()
    start, end = entry["span"]["start"], entry["span"]["end"]
    before = lines[start["line"] - 1][: start["column"] - 1]
    line = before + entry["replacement"] + lines[end["line"] - 1][end["column"] - 1 :]
    if not line.strip():
        line = entry["name"].split(": ", 1)[1]
    function = (entry["function"] or {"function_name": "const"})["function_name"]
    return Mutant(entry["name"], entry["file"], start["line"], f"{function}: {line.strip()}")


def list_mutants(*flags: str) -> list[Mutant]:
    command = [*CARGO_MUTANTS, "--list", "--json", *flags]
    listed = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE)
    if listed.returncode:
        give_up("cargo-mutants could not list the mutants")
    return sorted(map(describe, json.loads(listed.stdout or "[]")), key=lambda it: it.name)


def read_proofs(every: list[Mutant]) -> set[tuple[str, str]]:
    entries = tomllib.loads(PROOFS.read_text("utf-8")).get("equivalent", [])
    proved = {(entry["file"], change) for entry in entries for change in entry["changes"]}
    if stale := proved - {(mutant.file, mutant.change) for mutant in every}:
        give_up(f"{PROOFS.name} proves mutants that no longer exist: {sorted(stale)}")
    return proved


def copy_checkout(job: int) -> Path:
    """Each job edits a copy of its own, beside a build folder that later runs use again."""
    copy = WORK / f"job-{job}/checkout"
    shutil.rmtree(copy, ignore_errors=True)
    ignored = shutil.ignore_patterns("target", ".git")
    return Path(shutil.copytree(ROOT, copy, True, ignored, copy_function=shutil.copy))


def select(mutants: list[Mutant], checkout: Path) -> list[str]:
    """Flags for just these mutants. Names do not filter a struct's fields, so lines must too."""
    names = ["^" + re.sub(r"[^\w<>]", r"\\\g<0>", mutant.name) + "$" for mutant in mutants]
    config, diff = checkout / "chosen.toml", checkout / "chosen.diff"
    config.write_text(f"examine_re = {json.dumps(names)}\n", "utf-8")
    with diff.open("w", encoding="utf-8") as out:
        for file in sorted({mutant.file for mutant in mutants}):
            lines = (checkout / file).read_text("utf-8").splitlines(keepends=True)
            chosen = {mutant.line for mutant in mutants if mutant.file == file}
            marked = ["?\n" if at in chosen else line for at, line in enumerate(lines, 1)]
            out.writelines(difflib.unified_diff(marked, lines, f"a/{file}", f"b/{file}"))
    return [f"--config={config}", f"--in-diff={diff}"]


def run(command: list[str], checkout: Path) -> int:
    environment = os.environ | ENVIRONMENT | {"CARGO_TARGET_DIR": str(checkout.parent / "target")}
    return subprocess.run(command, cwd=checkout, env=environment).returncode


def require_pass(name: str, checkout: Path) -> None:
    """Or every mutant would seem to be caught. cargo-mutants' own baseline knows only the core."""
    package, _, which = ROUNDS[name]
    if run(["cargo", "test", "--quiet", "--all-features", "-p", package, *which], checkout):
        give_up(f"round `{name}` fails with no mutant")


def run_round(name: str, checkout: Path, mutants: list[Mutant]) -> dict[str, str]:
    """cargo-mutants' word for what became of each mutant. They are all of one module."""
    (package, tool, which), module = ROUNDS[name], mutants[0].module
    out = checkout.parent / name / module
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    (checkout / ".config").mkdir(exist_ok=True)
    (checkout / ".config/nextest.toml").write_text(NEXTEST.replace("MODULE", module), "utf-8")
    flags = [f"--test-package={package}", f"--test-tool={tool}", *select(mutants, checkout)]
    flags += [f"--cargo-arg={argument}" for argument in which]
    flags += ["--in-place", "--baseline=skip", "--timeout=600", f"--output={out}"]
    status = run([*CARGO_MUTANTS, *flags], checkout)
    # 2 and 3 say that a mutant was missed, or hung.
    if status not in {0, 2, 3}:
        give_up(f"cargo-mutants exited with {status}; its logs are in {out}")
    return {
        mutant: word
        for word in ["caught", "timeout", "missed", "unviable"]
        for mutant in (out / f"mutants.out/{word}.txt").read_text("utf-8").splitlines()
    }


def judge(job: int, mutants: list[Mutant], rounds: list[str]) -> dict[Mutant, str]:
    checkout, fates = copy_checkout(job), dict.fromkeys(mutants, MISSED)
    for name in rounds:
        survivors = [mutant for mutant in mutants if fates[mutant] == MISSED]
        if survivors:
            require_pass(name, checkout)
        words: dict[str, str] = {}
        for _, group in groupby(survivors, lambda it: it.module):
            words |= run_round(name, checkout, list(group))
        caught = f"caught by the {name}"
        meanings = {"caught": caught, "timeout": caught, "missed": MISSED, "unviable": UNVIABLE}
        for mutant in survivors:
            if mutant.name not in words:
                give_up(f"cargo-mutants did not try {mutant.name}")
            fates[mutant] = meanings[words[mutant.name]]
    return fates


def shard(text: str) -> slice:
    number, count = map(int, text.split("/"))
    if not 1 <= number <= count:
        raise ValueError(text)
    return slice(number - 1, None, count)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--diff", type=Path, metavar="FILE", help="only the lines that it changes")
    parser.add_argument("--sample", type=int, metavar="N", help="only this many, drawn at random")
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    parser.add_argument("--shard", type=shard, default="1/1", metavar="K/N", help="counted from 1")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--no-gate", action="store_true", help="stop after the core's own tests")
    args = parser.parse_args()
    if missing := [tool for tool in ["cargo-mutants", "cargo-nextest"] if not shutil.which(tool)]:
        give_up(f"it needs `cargo install --locked {' '.join(missing)}`")

    every = list_mutants()
    proved = read_proofs(every)
    chosen = list_mutants(f"--in-diff={args.diff.resolve()}") if args.diff else every
    if args.sample is not None:
        chosen = random.Random(args.seed).sample(chosen, min(args.sample, len(chosen)))
    chosen = sorted(chosen, key=lambda it: it.name)[args.shard]
    if not chosen and not args.diff:
        give_up("no mutant was chosen")

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
    rounds = ["tests"] if args.no_gate else list(ROUNDS)
    with ThreadPoolExecutor(args.jobs) as pool:
        jobs = pool.map(lambda n: judge(n, chosen[n :: args.jobs], rounds), range(args.jobs))
        fates = {mutant: fate for job in jobs for mutant, fate in job.items()}

    for mutant in chosen:
        if fates[mutant] == MISSED:
            fates[mutant] = PROVED if (mutant.file, mutant.change) in proved else MISSED
            print(f"{fates[mutant]}: {mutant.name}\n    {mutant.change}")
    counts = Counter(fates.values())
    viable = len(chosen) - counts.pop(UNVIABLE, 0)
    print(f"\n{len(chosen)} of {len(every)} mutants were tried, and {viable} were viable.")
    for fate, count in counts.most_common():
        print(f"{count:6} {count / viable:6.1%} {fate}")
    return 1 if MISSED in counts else 0


if __name__ == "__main__":
    sys.exit(main())
