"""Copies of chrono with slips in their source, which reach any number of operations."""

import json
import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path

from rediscover import ROOT


def copies(half: str) -> Iterator[tuple[Path, dict[str, str]]]:
    """The folder of each copy in one half of the benchmark, and the patterns of its slips."""
    command = ["cargo", "metadata", "--format-version=1", "--locked"]
    packages = json.loads(subprocess.check_output(command, cwd=ROOT))["packages"]
    manifest = next(Path(it["manifest_path"]) for it in packages if it["name"] == "chrono")
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for number, slips in enumerate(listed[half]):
        copy = ROOT / f"target/slips/{half}-{number}"
        shutil.copytree(manifest.parent, copy, dirs_exist_ok=True)
        with (copy / "Cargo.toml").open("a", encoding="utf-8") as file:
            file.write("\n[workspace]\n")
        for name, slip in slips.items():
            path, old, new = slip["edit"]
            text = (copy / "src" / path).read_text(encoding="utf-8")
            if text.count(old) != 1:
                raise ValueError(f"{name}: {path} does not have {old!r} exactly once")
            (copy / "src" / path).write_text(text.replace(old, new), encoding="utf-8")
        yield copy, {name: slip["shows"] for name, slip in slips.items()}
