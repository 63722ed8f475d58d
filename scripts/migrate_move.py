#!/usr/bin/env python3
"""Show that `migrate` on the release before a real move to jiff predicts what `check` finds after.

Exits 1 if a listed difference is not both found and predicted, and 2 if a run could not start.
"""

import argparse
import re
import sys
import tomllib
from pathlib import Path
from typing import Any

from migrate_accuracy import WORK, migrate, unpack
from rediscover import ROOT, one_line
from release_pairs import check


def matching(report: Any, pattern: str) -> list[Any]:
    return [it for it in report["findings"] if re.search(pattern, one_line(it["example"]))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeproof", type=Path, default=ROOT / "target/release/timeproof")
    timeproof = parser.parse_args().timeproof.resolve()
    listed = tomllib.loads((ROOT / "scripts/migrate_accuracy.toml").read_text(encoding="utf-8"))
    move = listed["move"]
    before = migrate(timeproof, unpack(f"{move['crate']}@{move['releases'][0]}"))
    _, after = check(timeproof, move, WORK / "reports/move")
    print("| Difference | Findings of `check` | Predicted at |\n|---|--:|---|")
    results, of_libraries = [], set[str]()
    for it in move["difference"]:
        found = matching(after, it["shows"])
        places = (place for each in matching(before, it["predicted"]) for place in each["places"])
        lines = [f"{it['file']}:{place['line']}" for place in places if place["file"] == it["file"]]
        print(f"| {it['name']} | {len(found)} | {', '.join(lines) or 'nowhere'} |")
        results.append(bool(found and lines))
        of_libraries.update(each["id"] for each in found)
    print("\nThe other findings of `check`, which are put down to the crate's own code:\n")
    for finding in after["findings"]:
        if finding["id"] not in of_libraries:
            print(f"    {one_line(finding['example'])}")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
