#!/usr/bin/env python3
"""Copy the last commit to a new folder, ready for `cargo publish`, and package it there."""

import argparse
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def package(folder: Path) -> list[Path]:
    """The `.crate` files."""
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    # A package is built with its own profiles, so it would lose the workspace's overflow checks.
    # They cannot stay in a member's manifest: cargo would warn of them on every command.
    workspace = (folder / "Cargo.toml").read_text("utf-8")
    with (folder / "harness/Cargo.toml").open("a", encoding="utf-8") as manifest:
        manifest.write(workspace[workspace.index("\n[profile.") :])
    flags = ["--workspace", "--exclude=timeproof-fuzz", "--no-verify", "--allow-dirty", "--quiet"]
    subprocess.run(["cargo", "package", *flags, "--target-dir=target"], cwd=folder, check=True)
    return sorted(folder.glob("target/package/*.crate"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    print(*package(parser.parse_args().folder), sep="\n")
