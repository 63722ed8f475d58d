#!/usr/bin/env python3
"""Check pairs of published releases with no code written, as `docs/functions.md` describes.

The result is a Markdown table. Exits 1 if a goal is missed, and 2 if a run could not start.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from rediscover import ROOT, one_line

LEAST_COMPARED, LEAST_FOUND = 0.7, 0.8
TIME_OR_TEXT = re.compile('"(date|time|datetime|instant|stamp|offset|zone|duration|text)"')


def check(timeproof: Path, pair: Any, out: Path) -> tuple[int, Any]:
    """The exit status and the report of one plain run."""
    old, new = (f"crate:{pair['crate']}@{it}{pair.get('options', '')}" for it in pair["releases"])
    command = [str(timeproof), "check", new, "--against", old, "--no-settings", "--out", str(out)]
    status = subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode
    if not (out / "report.json").exists():
        sys.exit(2)
    return status, json.loads((out / "report.json").read_text(encoding="utf-8"))


def count_functions(report: Any) -> Counter[str]:
    """Each function that is left out counts against the share, whatever it takes."""
    types = {it["op"]: json.dumps(list(it["params"].values())) for it in report["define"]}
    counts = Counter[str]()
    for operation in report["operations"]:
        if operation["op"] not in types or TIME_OR_TEXT.search(types[operation["op"]]):
            counts["functions"] += 1
            counts["compared"] += (
                operation["status"] == "compared" and "below_floor" not in operation
            )
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeproof", type=Path, default=ROOT / "target/release/timeproof")
    parser.add_argument("--crate", default="", help="only the crates whose names match this")
    parser.add_argument("--out", type=Path, help="keep each pair's reports in this folder")
    options = parser.parse_args()
    pairs = tomllib.loads((ROOT / "scripts/release_pairs.toml").read_text(encoding="utf-8"))
    total = Counter[str]()
    print("| Crate | Releases | Exit | Compared | Changes found | Missed |")
    print("|---|---|--:|--:|--:|---|")
    for pair in pairs["pair"]:
        if not re.search(options.crate, pair["crate"]):
            continue
        with tempfile.TemporaryDirectory() as scratch:
            out = (options.out or Path(scratch)) / "-".join([pair["crate"], *pair["releases"]])
            status, report = check(options.timeproof.resolve(), pair, out)
        causes = [cause for finding in report["findings"] for cause in finding["causes"]]
        lines = [one_line(cause["example"]) for cause in causes]
        changes = pair.get("changes", {})
        missed = [
            change
            for change, pattern in changes.items()
            if not (pattern and any(re.search(pattern, line) for line in lines))
        ]
        counts = count_functions(report)
        counts.update(changes=len(changes), found=len(changes) - len(missed))
        counts.update(false_alarms=not (changes or pair.get("is_changed")) and status != 0)
        total += counts
        print(
            f"| {pair['crate']} | {' to '.join(pair['releases'])} | {status} "
            f"| {counts['compared']} of {counts['functions']} "
            f"| {counts['found']} of {counts['changes']} | {'; '.join(missed)} |",
            flush=True,
        )
    print(
        f"| All | | | {total['compared']} of {total['functions']} "
        f"| {total['found']} of {total['changes']} | |"
    )
    is_met = (
        total["compared"] >= LEAST_COMPARED * total["functions"]
        and total["found"] >= LEAST_FOUND * total["changes"]
        and not total["false_alarms"]
    )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
