#!/usr/bin/env python3
"""Install timeproof outside the checkout, and run each of the README's jobs with it.

The last commit is installed by its git URL, and from the packages that `package.py` makes.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from package import package
from rediscover import ROOT

# Only what cargo builds is kept here, so that a second run is quicker.
BUILDS = ROOT / "target/installed"

MANIFEST = '[package]\nname = "{}"\nversion = "1.2.0"\nedition = "2021"\n\n[dependencies]\n{}\n'
LEAP_YEAR = """pub fn is_leap(year: i32) -> bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
}
"""
RENEWAL = """from datetime import date, timedelta

def renewal(start: date) -> date:
    return start + timedelta(days=30 if start.month != 2 else 28)
"""
APPLICATION = """pub fn read(text: &str) -> Option<chrono::NaiveDate> {
    chrono::NaiveDate::parse_from_str(text, "%d/%m/%y").ok()
}
"""
ASSERTION = """#[test]
#[should_panic(expected = "the functions differ")]
fn a_slip_is_caught() {
    timeproof_test::assert_same(is_leap, |year: i32| year % 4 == 0);
}
"""

# Each with the exit status that it must give. `FINDING` is the first of the job before.
JOBS = [
    ("check --profile quick", 0),
    ("check jiff --against chrono --op date.parse_from_str --format '%d/%m/%y'", 1),
    ("check path:new.py --against path:old.py", 1),
    ("check 'exec:python3 new_rule.py' --against 'exec:python3 old_rule.py'", 1),
    ("fuzz path:mylib --against git:mylib#v1.2.0 --time 3s", 1),
    ("check path:mylib --against git:mylib#v1.2.0", 1),
    ("bisect FINDING --subject path:mylib --good v1.2.0 --bad HEAD", 0),
    ("migrate myapp --to jiff", 1),
    ("check time --against chrono --op 'date.*' --profile quick", 1),
    *((f"check {name} --op 'date.*' --profile quick", 0) for name in ["python", "java", "node"]),
    ("check npm:luxon@3.7.2 --op 'date.*' --profile quick", 0),
    ("check python:pendulum==3.3.0 --op 'date.*' --profile quick", 0),
    ("check crate:chrono@0.4.45 --against chrono --op 'date.iter*' --profile quick", 1),
]


def run(*command: str | Path, cwd: Path) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def from_git(folder: Path) -> tuple[list[str | Path], str]:
    """The flags of `cargo install`, and how a manifest depends on `timeproof-test`."""
    url = ROOT.as_uri()
    return ["--locked", "--git", url, "timeproof"], f"timeproof-test.git = {json.dumps(url)}"


def from_packages(folder: Path) -> tuple[list[str | Path], str]:
    """The same. The packages name each other by version alone, so they are patched in."""
    patches = "[patch.crates-io]\n"
    for crate in package(folder / "checkout"):
        name = crate.stem.rpartition("-")[0]
        with tarfile.open(crate) as archive:
            archive.extractall(folder / "packages", filter="data")
        place = (folder / "packages" / crate.stem).rename(folder / "packages" / name)
        patches += f"{name}.path = {json.dumps(str(place))}\n"
    write(folder, {"patches.toml": patches})
    dependency = f'timeproof-test = "*"\n{patches}'
    return ["--config", "patches.toml", "--path", "packages/timeproof"], dependency


SOURCES: dict[str, Callable[[Path], tuple[list[str | Path], str]]] = {
    "git": from_git,
    "package": from_packages,
}


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def write_projects(folder: Path, dependency: str) -> None:
    """What a user brings: each as it was, and with a slip."""
    manual = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    rule = next(it for it in re.findall(r"```python\n(.*?)```", manual, re.S) if "billing" in it)
    files = {
        "old.py": RENEWAL,
        "new.py": RENEWAL.replace("28", "29"),
        "old_rule.py": rule,
        "new_rule.py": rule.replace("start.day, last", "start.day, 28"),
        "myapp/Cargo.toml": MANIFEST.format("myapp", 'chrono = "0.4"'),
        "myapp/src/lib.rs": APPLICATION,
        "mytest/Cargo.toml": MANIFEST.format("mytest", dependency),
        "mytest/src/lib.rs": LEAP_YEAR + ASSERTION,
        "mylib/Cargo.toml": MANIFEST.format("mylib", ""),
    }
    write(folder, files)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    run(*git, "init", "--quiet", cwd=folder / "mylib")
    for tag, source in [("v1.2.0", LEAP_YEAR), ("v1.2.1", LEAP_YEAR.replace("400", "800"))]:
        write(folder, {"mylib/src/lib.rs": source})
        for step in [["add", "."], ["commit", "--quiet", "-m", tag], ["tag", tag]]:
            run(*git, *step, cwd=folder / "mylib")


def failures(source: str, folder: Path) -> int:
    flags, dependency = SOURCES[source](folder)
    build = ["--quiet", f"--target-dir={BUILDS / source}"]
    run("cargo", "install", *build, "--root", folder, *flags, cwd=folder)
    write_projects(folder, dependency)
    run("cargo", "test", *build, cwd=folder / "mytest")
    report, count = folder / "reports/latest/report.json", 0
    for job, wanted in JOBS:
        if "FINDING" in job:
            job = job.replace("FINDING", json.loads(report.read_bytes())["findings"][0]["id"])
        command = [str(folder / "bin/timeproof"), *shlex.split(job)]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        print(f"{source}: exit {done.returncode}: timeproof {job}", flush=True)
        if done.returncode != wanted:
            print(f"It should exit {wanted}.", done.stdout, done.stderr, sep="\n")
            count += 1
    if not json.loads(report.read_bytes())["overflow_checks"]:
        print(f"{source}: the built-in subjects have no overflow checks")
        count += 1
    return count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SOURCES)
    only = parser.parse_args().only
    count = 0
    for source in [only] if only else SOURCES:
        with tempfile.TemporaryDirectory() as folder:
            count += failures(source, Path(folder))
    return 1 if count else 0


if __name__ == "__main__":
    sys.exit(main())
