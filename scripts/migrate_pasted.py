#!/usr/bin/env python3
"""Do what `migrate` says, in a small crate: paste its module, remedy and test, and run them.

The test must fail after the plain move, and pass with the remedy. Exits 1 if it does not.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from migrate_accuracy import WORK, migrate
from rediscover import ROOT

MANIFEST = f"""[workspace]
[package]
name = "pasted"
edition = "2021"
[dependencies]
chrono = {{ version = "0.4", features = ["serde"] }}
jiff = "1"
serde = {{ version = "1", features = ["derive"] }}
time = {{ version = "0.3.55", features = ["formatting"] }}
timeproof-test = {{ path = "{ROOT}/harness/test", features = ["chrono", "jiff", "time"] }}
"""
BEFORE = """pub fn stamp(time: chrono::NaiveTime) -> String { time.format("%T%.f").to_string() }
#[derive(serde::Serialize)]
pub struct Stored { pub at: chrono::NaiveDateTime }
"""
AFTER = """mod compat;
pub fn stamp(time: {time}) -> Option<String> {{ {stamp} }}
#[derive(serde::Serialize)]
pub struct Moved {{ {attribute} pub at: Option<{datetime}> }}
"""
# Each library's types, and the plain move.
TARGETS = {
    "jiff": ("jiff::civil::Time", "jiff::civil::DateTime", 'time.strftime("%T%.f").to_string()'),
    "time": ("time::Time", "time::PlainDateTime", "time.to_string()"),
}


def test_output(crate: Path) -> str:
    env = os.environ | {"CARGO_TARGET_DIR": str(WORK / "pasted-target")}
    done = subprocess.run(
        ["cargo", "test", "--lib"], cwd=crate, env=env, capture_output=True, text=True
    )
    return done.stdout + done.stderr


def follow(timeproof: Path, target: str) -> bool:
    crate = WORK / "pasted"
    shutil.rmtree(crate, ignore_errors=True)
    (crate / "src").mkdir(parents=True)
    (crate / "Cargo.toml").write_text(MANIFEST, encoding="utf-8")
    (crate / "src/lib.rs").write_text(BEFORE, encoding="utf-8")
    report = migrate(timeproof, crate, target)
    shutil.copy(WORK / "reports/pasted/timeproof-compat.rs", crate / "src/compat.rs")
    remedies = {
        it["places"][0]["line"]: it["remedy"] for it in report["findings"] if "remedy" in it
    }
    time, datetime, plain = TARGETS[target]
    kept = BEFORE.replace("fn stamp", "fn stamp_with_chrono") + report["project"]["guard"]
    for stamp, result in [
        (f"Some({plain})", "0 passed; 1 failed"),
        (remedies[1], "1 passed; 0 failed"),
    ]:
        moved = AFTER.format(time=time, datetime=datetime, stamp=stamp, attribute=remedies[3])
        (crate / "src/lib.rs").write_text(moved + kept, encoding="utf-8")
        if result not in (output := test_output(crate)):
            print(f"{target}: with `{stamp}`, expected {result}:\n{output}", file=sys.stderr)
            return False
        print(f"{target}: with `{stamp}`, {result}")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeproof", type=Path, default=ROOT / "target/release/timeproof")
    timeproof = parser.parse_args().timeproof.resolve()
    return 0 if all(follow(timeproof, target) for target in TARGETS) else 1


if __name__ == "__main__":
    sys.exit(main())
