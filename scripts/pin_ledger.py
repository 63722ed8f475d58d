#!/usr/bin/env python3
"""Give `pins` and `differs` to each built-in ledger entry that has no pins yet.

Each argument is the flags of one `check`, whose subject must be the subject of its entries. Start
it with `PATH=FOLDER` to put another Python or Java first. Name every release and reference that an
entry speaks of: a case is pinned only if all those runs answer it alike. Then rebuild, and
repeat the runs on other seeds, to see that no pin is stale and no manner was missed.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rediscover import ROOT

KNOWN = re.compile(r"known (\{.*\}): the entry at (\S+) covers (\[.*\]), which differ by (\".*\")$")
PINS = 4
# Of each entry's cases, a run keeps about one in this many once it has enough.
THINNING = 64
# A manner that is seen less often than this suggests that there are more.
SETTLED = 10


@dataclass
class Seen:
    manners: Counter[str] = field(default_factory=Counter)
    # For each run, some cases with their outcomes and their manner.
    runs: defaultdict[str, dict[str, tuple[str, str]]] = field(
        default_factory=lambda: defaultdict(dict)
    )


def observe(timeproof: Path, run: str, entries: defaultdict[str, Seen]) -> None:
    flags, environment = shlex.split(run), dict(os.environ)
    if flags[0].startswith("PATH="):
        environment["PATH"] = flags.pop(0).removeprefix("PATH=") + os.pathsep + environment["PATH"]
    with tempfile.TemporaryDirectory() as out:
        command = [
            str(timeproof),
            "check",
            *flags,
            "--no-opinions",
            "--out",
            out,
            "--log=/dev/stderr",
        ]
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as child:
            for line in child.stderr or []:
                if found := KNOWN.match(line):
                    case, place, outcomes, manner = found.groups()
                    entries[place].manners[json.loads(manner)] += 1
                    kept = entries[place].runs[run]
                    if len(kept) < THINNING * PINS or zlib.crc32(case.encode()) % THINNING == 0:
                        kept.setdefault(case, (outcomes, manner))
    print(f"exit {child.returncode}: {run}", file=sys.stderr)


def differs(manners: Counter[str], entry: str) -> list[str]:
    """Each manner, or its part before the colon if another seed or zone may bring other amounts."""
    # These already say what the answer is.
    if re.search("^(habit|rewrites|within|offset_seconds) = ", entry, re.MULTILINE):
        return []
    # Two lists of fires may part in any way.
    if re.search(r"^ops = .*(rrule|cron)\.", entry, re.MULTILINE) and "ok/ok" in entry:
        return []
    has_zones = re.search(r"^ops = .*(zone|local)\.", entry, re.MULTILINE)
    by_part: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for manner, count in manners.items():
        by_part[manner.split(": ")[0]][manner] = count
    if "" in by_part or any(sum(counts.values()) < SETTLED for counts in by_part.values()):
        return []
    texts = []
    for part, counts in by_part.items():
        is_vague = len(counts) > 1 and any(it.endswith(("more", "less", "other")) for it in counts)
        is_settled = len(counts) <= 3 and min(counts.values()) >= SETTLED
        texts += list(counts) if is_settled and not is_vague and not has_zones else [part]
    return sorted(texts)


def pins(seen: Seen) -> list[Any]:
    """Cases that every run answers alike, of as many operations and manners as there are."""
    first, *others = seen.runs.values()
    alike = [case for case in first if all(run.get(case) == first[case] for run in others)]
    alike = [case for case in alike if len(case + first[case][0]) < 500]
    alike.sort(key=lambda case: zlib.crc32(case.encode()))
    turns = Counter[tuple[str, str]]()

    def turn(case: str) -> int:
        turns[key := (json.loads(case)["op"], first[case][1])] += 1
        return turns[key]

    chosen = sorted(alike, key=turn)[:PINS]
    sides = ["subject", "reference"]
    return [
        json.loads(it) | dict(zip(sides, json.loads(first[it][0]), strict=True)) for it in chosen
    ]


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, str):
        escaped = (
            c if " " <= c <= "~" else f"\\U{ord(c):08X}" for c in value.replace("\\", "\\\\")
        )
        return '"' + "".join(escaped).replace('"', '\\"').replace("\\U0000", "\\u") + '"'
    return json.dumps(value)


def pin(path: Path, entries: dict[str, Seen]) -> None:
    text, written = path.read_text(encoding="utf-8"), 0
    pieces = []
    for entry in re.finditer(r"^\[\[known\]\]\n(.+\n)+", text, re.MULTILINE):
        line, block = text.count("\n", 0, entry.start()) + 1, entry.group()
        seen = entries.get(f"{path.relative_to(ROOT)}:{line}")
        # Another release of the zone data may give yet another answer.
        if seen is None or "\npins = " in block or '"zone-data"' in block:
            continue
        if "\ndiffers = " not in block and (texts := differs(seen.manners, block)):
            row = f"\ndiffers = [{', '.join(map(toml, texts))}]\nverdict = "
            block = block.replace("\nverdict = ", row)
        if rows := [f"    {toml(each)},\n" for each in pins(seen)]:
            block += f"pins = [\n{''.join(rows)}]\n"
        pieces += [text[written : entry.start()], block]
        written = entry.end()
    if pieces:
        path.write_text("".join(pieces) + text[written:], encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeproof", type=Path, default=ROOT / "target/release/timeproof")
    parser.add_argument("runs", nargs="+")
    options = parser.parse_args()
    entries: defaultdict[str, Seen] = defaultdict(Seen)
    for run in options.runs:
        observe(options.timeproof, run, entries)
    for path in sorted(ROOT.glob("corpus/**/*.toml")):
        pin(path, entries)


if __name__ == "__main__":
    main()
