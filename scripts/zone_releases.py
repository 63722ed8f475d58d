#!/usr/bin/env python3
"""Writes the table of where each release of the zone data differs from the bundled one.

    scripts/zone_releases.py 2026f > harness/cases/src/types/zone/releases.txt

It downloads each release of PyPI's tzdata up to the one named, and needs a system whose own zone
files were built with `backzone`, as Debian's are.
"""

import functools
import io
import itertools
import re
import struct
import subprocess
import sys
import tempfile
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

SYSTEM = Path("/usr/share/zoneinfo")
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
WEEK = 7 * 86_400
YEAR = 53 * WEEK
# No zone has a change before 1800, or lists one after 2100.
FIRST, LAST = -170 * YEAR, 130 * YEAR

Zones = dict[str, bytes]


def published() -> dict[str, Zones]:
    """Each release on PyPI, oldest first."""
    listing = subprocess.check_output([*PIP, "index", "versions", "tzdata"], text=True)
    versions = listing.split("Available versions: ")[1].splitlines()[0].split(", ")
    releases = {}
    for version in reversed(versions):
        with tempfile.TemporaryDirectory() as folder:
            options = ["--quiet", "--no-deps", "--only-binary=:all:", "--dest", folder]
            subprocess.check_call([*PIP, "download", *options, f"tzdata=={version}"])
            with zipfile.ZipFile(next(Path(folder).iterdir())) as wheel:
                source = wheel.read("tzdata/__init__.py").decode()
                names = wheel.read("tzdata/zones").decode().split()
                zones = {name: wheel.read(f"tzdata/zoneinfo/{name}") for name in names}
        releases[re.findall(r'IANA_VERSION = "(\w+)"', source)[0]] = zones
    return releases


def listed(tzif: bytes) -> tuple[int, ...]:
    """The transitions after a file's second header (RFC 9636), in Unix seconds."""
    header = tzif.rindex(b"TZif")
    (count,) = struct.unpack_from(">I", tzif, header + 32)
    return tuple(at for at in struct.unpack_from(f">{count}q", tzif, header + 44) if at > FIRST)


def label(zone: ZoneInfo, at: int) -> object:
    local = datetime.fromtimestamp(at, zone)
    return local.utcoffset(), local.tzname(), bool(local.dst())


def day(at: int) -> str:
    return "" if at in (FIRST, LAST) else str((EPOCH + timedelta(seconds=at)).date())


@functools.cache
def spans(old: bytes | None, new: bytes) -> str:
    """When two files of a zone differ, as `FIRST..LAST` days. Spans under a year apart are one."""
    if old is None:
        return ".."
    if old == new:
        return ""
    changes = listed(old) + listed(new)
    probes = sorted({*range(FIRST, LAST, WEEK), *changes, *(at - 1 for at in changes), LAST})
    before, after = (ZoneInfo.from_file(io.BytesIO(tzif)) for tzif in (old, new))
    differing = {at for at in probes if label(before, at) != label(after, at)}
    stretches = [pair for pair in itertools.pairwise(probes) if not differing.isdisjoint(pair)]
    if old.splitlines()[-1] != new.splitlines()[-1]:
        stretches.append((max(changes, default=FIRST), LAST))
    merged: list[tuple[int, int]] = []
    for start, end in sorted(stretches):
        if merged and start - merged[-1][1] < YEAR:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return " ".join(f"{day(start)}..{day(end)}" for start, end in merged)


def main(bundled: str) -> None:
    releases = {name: zones for name, zones in published().items() if name <= bundled}
    heading = (SYSTEM / "tzdata.zi").read_text().split(maxsplit=8)
    if bundled not in releases:
        sys.exit(f"PyPI has no release {bundled}")
    if "backzone" not in heading or heading[2] not in releases:
        sys.exit(f"{SYSTEM} must be a published release up to {bundled}, built with backzone")

    print("# Made by scripts/zone_releases.py from the IANA time zone database (public domain).")
    print("# After the releases: a zone, the first and last release that hold one version of it,")
    print("# and the days on which that differs from the last release.")
    print(*releases)
    for zone, new in sorted(releases[bundled].items()):
        plain = releases[heading[2]].get(zone)
        if plain and (days := spans((SYSTEM / zone).read_bytes(), plain)):
            print(zone, "backzone backzone", days)
        versions = [(zones.get(zone), name) for name, zones in releases.items()]
        for old, run in itertools.groupby(versions, key=lambda version: version[0]):
            names = [name for _, name in run]
            if days := spans(old, new):
                print(zone, names[0], names[-1], days)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
