#!/usr/bin/env python3
"""Score triage on runs whose causes are known, as `docs/findings.md` describes.

The result is a Markdown table. Exits 1 if a goal is missed, and 2 if a run could not verify.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from rediscover import ROOT, one_line
from triage import planted, slips

LEAST_LEADING, MOST_FOR_A_CAUSE, MOST_HOLDING_TWO = 0.95, 1.4, 0.02
HALVES = ["tuning", "held-out"]

# Gives the true causes of each of some examples.
Oracle = Callable[[list[Any]], list[set[str]]]


def check(timeproof: Path, flags: list[str]) -> list[Any]:
    """The new findings of a run."""
    with tempfile.TemporaryDirectory() as out:
        command = [str(timeproof), "check", *flags, "--no-corpus", "--no-opinions", "--out", out]
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode not in (0, 1):
            print(shlex.join(command), "could not verify", file=sys.stderr)
            sys.exit(2)
        report = json.loads(Path(out, "report.json").read_text(encoding="utf-8"))
    return [finding for finding in report["findings"] if finding["status"] == "new"]


def score(findings: list[Any], causes: list[str], oracle: Oracle) -> Counter[str]:
    """Counts causes and findings, and says on stderr what went wrong."""
    tally = Counter(causes=len(causes))
    led: defaultdict[str, list[str]] = defaultdict(list)
    for finding in findings:
        parts = finding["causes"]
        examples = [each for part in parts for each in (part["example"], *part.get("pins", []))]
        of_lead, *of_all = oracle([finding["example"], *examples])
        of_all = [each for each in of_all if each]
        if not of_all:
            tally["unlabelled"] += 1
            continue
        tally["findings"] += 1
        common = set.intersection(*of_all)
        if not common:
            tally["holding two"] += 1
            print(f"two in one: {finding['title']}: {set.union(*of_all)}", file=sys.stderr)
        # A narrow fault's cases may all have a wide one too, which then leads a finding of its own.
        for cause in of_lead & common or of_lead:
            led[cause].append(finding["title"])
    for cause in causes:
        tally["leading"] += bool(led[cause])
        if len(led[cause]) != 1:
            print(f"{cause} leads:", *led[cause], sep="\n    ", file=sys.stderr)
    return tally


def by_pattern(patterns: dict[str, str], examples: list[Any]) -> list[set[str]]:
    lines = [one_line(example) for example in examples]
    return [{name for name, it in patterns.items() if re.search(it, line, re.S)} for line in lines]


def runs(
    timeproof: Path, half: int, seed: int
) -> Iterator[tuple[str, list[str], list[str], Oracle]]:
    """Each run's group, its flags, its causes and its oracle."""
    subject = timeproof.parent / "examples" / "planted"
    for mixture in planted.mixtures(subject, half, seed):
        flags = ["exec:" + shlex.join([str(subject), *mixture.faults]), "--against", "core"]
        flags += ["--cases=20000", *(f"--op={op}" for op in mixture.ops)]
        yield mixture.group, flags, mixture.faults, partial(planted.causes, subject, mixture.faults)
    real = tomllib.loads((ROOT / "scripts/triage/real.toml").read_text(encoding="utf-8"))
    for run in real[HALVES[half]]:
        flags, causes = shlex.split(run["check"]), run["causes"]
        yield run["group"], flags, list(causes), partial(by_pattern, causes)
    for copy, causes in slips.copies(HALVES[half]):
        flags = [f"path:{copy}", "--against=chrono", "--cases=20000"]
        yield "Slips in chrono's source", flags, list(causes), partial(by_pattern, causes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeproof", type=Path, default=ROOT / "target/release/timeproof")
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--seed", type=int, default=0, help="draws other plants and mixtures")
    parser.add_argument("--group", default="", help="only the groups whose names have this")
    options = parser.parse_args()
    timeproof = options.timeproof.resolve()
    groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for group, flags, causes, oracle in runs(timeproof, HALVES.index(options.half), options.seed):
        if re.search(options.group, group):
            groups[group] += score(check(timeproof, flags), causes, oracle)
    total = groups["All"] = sum(groups.values(), Counter[str]())
    print("| Runs | Causes | Lead a finding | Findings for each | Hold two | Unlabelled |")
    print("|---|--:|--:|--:|--:|--:|")
    for group, it in groups.items():
        print(
            f"| {group} | {it['causes']} | {it['leading'] / it['causes']:.1%} "
            f"| {it['findings'] / it['causes']:.2f} | {it['holding two']} of {it['findings']} "
            f"| {it['unlabelled']} |"
        )
    is_met = (
        total["leading"] >= LEAST_LEADING * total["causes"]
        and total["findings"] <= MOST_FOR_A_CAUSE * total["causes"]
        and total["holding two"] <= MOST_HOLDING_TWO * total["findings"]
    )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
