#!/usr/bin/env python3
"""Count the uses of chrono that `timeproof migrate` finds, against those that the compiler sees.

`docs/migrate.md` has the method. The result is a Markdown table. Exits 1 if a goal is missed on any
crate, and 2 if a crate could not be built or scanned.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from rediscover import ROOT

WORK = ROOT / "target/migrate-accuracy"
CHRONO = "chrono@0.4.46"
LEAST_FOUND, MOST_WRONG = 0.9, 0.05

# A trait's `impl` cannot be deprecated, so calls through traits are read from the MIR.
WRAPPER = """#!/bin/sh
exec "$@" --force-warn deprecated --emit=mir -Zmir-include-spans=on -Zmir-opt-level=0 \\
    -Ztrim-diagnostic-paths=no
"""
UNSTABLE = {"RUSTC_BOOTSTRAP": "1", "RUSTFLAGS": "-Zalways-encode-mir"}
MIR_CALL = re.compile(r"= (.*chrono(?:_tz)?::.*) -> .*; +// .*at (\S+\.rs):(\d+):\d+: (\d+):\d+")
MIR_VALUE = re.compile(r"let .*chrono(?:_tz)?::.*; +// .*at (\S+\.rs):\d+:\d+: (\d+):\d+")
COMPARED_NAME = re.compile(r"(assert_(?:eq|ne)!\(\s*)(\w+,)")
THROUGH_A_TRAIT = re.compile(
    r"^<&?chrono::\S+ as \S+::(Add|Sub|Mul|Div|Neg|PartialEq|PartialOrd|Ord|ToString|FromStr"
    r"|Default|Display)(Assign)?\b|^\S+::new_display::<&*chrono::|^core::str::.*::parse::<chrono::"
)


class Token(NamedTuple):
    """Where a deprecation warning ends."""

    file: str
    line: int
    first_column: int
    end_column: int


class Lines(NamedTuple):
    """The lines that one call spans."""

    file: str
    first: int
    last: int

    def has(self, file: str, line: int) -> bool:
        return self.file == file and self.first <= line <= self.last


def cargo(folder: Path, *args: str, env: dict[str, str] | None = None) -> str:
    done = subprocess.run(
        ["cargo", *args], cwd=folder, env=os.environ | (env or {}), capture_output=True, text=True
    )
    if done.returncode != 0:
        print(f"cargo {' '.join(args)} failed in {folder}:\n{done.stderr}", file=sys.stderr)
        sys.exit(2)
    return done.stdout


def unpack(release: str) -> Path:
    """A copy of a published crate, from whichever registry cargo is set up to use."""
    name, version = release.split("@")
    copy, fetcher = WORK / f"{name}-{version}", WORK / "fetcher"
    if copy.exists():
        return copy
    (fetcher / "src").mkdir(parents=True, exist_ok=True)
    (fetcher / "src/lib.rs").touch()
    manifest = f'[workspace]\n[package]\nname = "fetcher"\n[dependencies]\n{name} = "={version}"\n'
    (fetcher / "Cargo.toml").write_text(manifest, encoding="utf-8")
    listing = cargo(fetcher, "metadata", "--format-version=1", "--filter-platform=host-tuple")
    found = (it for it in json.loads(listing)["packages"] if it["name"] == name)
    shutil.copytree(Path(next(found)["manifest_path"]).parent, copy)
    (copy / "Cargo.lock").unlink(missing_ok=True)
    with (copy / "Cargo.toml").open("a", encoding="utf-8") as file:
        file.write("\n[workspace]\n")
    return copy


def deprecated_chrono() -> Path:
    """A copy of chrono in which every item is deprecated, as each inherits that from the crate."""
    copy = unpack(CHRONO)
    text = (copy / "src/lib.rs").read_text(encoding="utf-8")
    if not text.startswith("#![deprecated]"):
        (copy / "src/lib.rs").write_text(f"#![deprecated]\n{text}", encoding="utf-8")
    return copy


def compile_events(crate: Path) -> list[Any]:
    """What cargo says of the crate's own targets, when it is checked with the deprecated chrono."""
    # Cargo tells two copies of one package apart only by their wrappers' paths.
    wrapper, target = WORK / f"{crate.name}.sh", WORK / "target"
    wrapper.write_text(WRAPPER, encoding="utf-8")
    wrapper.chmod(0o755)
    output = cargo(
        crate,
        *["check", "--message-format=json", "--all-targets", "--all-features"],
        *["--config", f"patch.crates-io.chrono.path={json.dumps(str(deprecated_chrono()))}"],
        env=UNSTABLE | {"RUSTC_WORKSPACE_WRAPPER": str(wrapper), "CARGO_TARGET_DIR": str(target)},
    )
    events = map(json.loads, output.splitlines())
    return [it for it in events if it.get("manifest_path") == str(crate / "Cargo.toml")]


def warnings(crate: Path) -> set[Token]:
    """Each warning about chrono, but for those in other crates' macros and in generated files."""
    tokens = set[Token]()
    for message in (it["message"] for it in compile_events(crate) if "message" in it):
        if re.match(r"use of deprecated .*`chrono", message["message"]):
            span = next(it for it in message["spans"] if it["is_primary"])
            first = span["column_start"] if span["line_start"] == span["line_end"] else 1
            file = os.path.normpath(span["file_name"])
            tokens.add(Token(file, span["line_end"], first, span["column_end"]))
    return {it for it in tokens if not it.file.startswith("/")}


def typed_lines(crate: Path) -> dict[Lines, bool]:
    """Each call or value with a type of chrono's, and whether it is an operator or the like."""
    copy = crate.with_name(f"{crate.name}-mir")
    if not copy.exists():
        shutil.copytree(crate, copy)
        # `assert_eq!(a, b)` leaves nothing on its line in the MIR, unless `a` is borrowed there.
        for file in copy.rglob("*.rs"):
            text = file.read_text(encoding="utf-8")
            file.write_text(COMPARED_NAME.sub(r"\1*&\2", text), encoding="utf-8")
    found = dict[Lines, bool]()
    for file in (Path(name) for it in compile_events(copy) for name in it.get("filenames", [])):
        mir = file.with_name(f"{file.stem.removeprefix('lib')}.mir")
        text = mir.read_text(encoding="utf-8") if mir.exists() else ""
        for source, last in MIR_VALUE.findall(text):
            found.setdefault(Lines(os.path.normpath(source), int(last), int(last)), False)
        for call, source, first, last in MIR_CALL.findall(text):
            lines = Lines(os.path.normpath(source), int(first), int(last))
            found[lines] = found.get(lines, False) or bool(THROUGH_A_TRAIT.search(call))
    return {it: is_trait for it, is_trait in found.items() if not it.file.startswith("/")}


def migrate(timeproof: Path, crate: Path, target: str = "jiff") -> Any:
    out = WORK / "reports" / crate.name
    command = [str(timeproof), "migrate", str(crate), "--to", target, "--out", str(out)]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    if not (out / "report.json").exists():
        sys.exit(2)
    return json.loads((out / "report.json").read_text(encoding="utf-8"))


def measure(timeproof: Path, release: str, is_verbose: bool) -> bool:
    """Prints one crate's row, and says whether it meets the goals."""
    crate = unpack(release)
    tokens, calls = warnings(crate), typed_lines(crate)
    report = migrate(timeproof, crate)
    uses = {(it["file"], it["line"], it["column"]) for it in report["project"]["uses"]}
    places = {(file, line) for file, line, _ in uses}

    def is_found(it: Token) -> bool:
        return any((it.file, it.line, at) in uses for at in range(it.first_column, it.end_column))

    missed = sorted(it for it in tokens if not is_found(it))
    through_traits = [it for it, is_trait in calls.items() if is_trait]
    missed_calls = sorted(it for it in through_traits if not any(it.has(*at) for at in places))
    unwarned = places - {(it.file, it.line) for it in tokens}
    wrong = sorted(at for at in unwarned if not any(it.has(*at) for it in calls))
    findings = report["findings"]
    cells = [
        release.replace("@", " "),
        share(len(tokens) - len(missed), len(tokens)),
        share(len(through_traits) - len(missed_calls), len(through_traits)),
        share(len(wrong), len(places)),
        str(len(report["project"]["unchecked"])),
        share(sum("remedy" in it for it in findings), len(findings)),
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    lists: dict[str, list[Any]] = {"missed": missed, "missed call": missed_calls, "wrong": wrong}
    for word, rows in lists.items():
        for file, line, *rest in rows if is_verbose else []:
            source = (crate / file).read_text(encoding="utf-8").splitlines()[line - 1].strip()
            print(f"{word} {file}:{line} {rest} {source}", file=sys.stderr)
    is_enough = bool(tokens) and len(tokens) - len(missed) >= LEAST_FOUND * len(tokens)
    return is_enough and len(wrong) <= MOST_WRONG * len(places)


def share(part: int, whole: int) -> str:
    return f"{part} of {whole}" + (f" ({part / whole:.1%})" if whole else "")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeproof", type=Path, default=ROOT / "target/release/timeproof")
    parser.add_argument("--crate", default="", help="only the crates whose names match this")
    parser.add_argument("--verbose", action="store_true", help="list each miss and wrong place")
    options = parser.parse_args()
    listed = tomllib.loads((ROOT / "scripts/migrate_accuracy.toml").read_text(encoding="utf-8"))
    print("| Crate | Uses found | Through traits | Wrong places | Unchecked | With a remedy |")
    print("|---|--:|--:|--:|--:|--:|")
    results = [
        measure(options.timeproof.resolve(), release, options.verbose)
        for release in listed["tuned"] + listed["held_out"]
        if re.search(options.crate, release)
    ]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
